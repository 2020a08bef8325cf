"""A custom gate of Quirk's that is given by its matrix. The top wire is the low bit."""

import re

from quantumarcade.errors import BadInput
from quantumarcade.formats.quirk_formula import evaluate
from quantumarcade.formats.quirk_gates import Effect, Tile, in_a_box
from quantumarcade.text import message


def matrix_tile(name: str, text: str) -> Tile:
    from quantumarcade.formats.unitaries import gates_for, matrix_width  # late: a refusal should not wait for numpy

    cells = [re.sub(r"[{}]", "", row).split(",") for row in re.split(r"\}\s*+,\s*+\{", text)]
    height = matrix_width(cells)
    if function := re.search("a?(sin|cos|tan)", text.lower()):
        raise BadInput(message("In a matrix, Quirk's {name} works in degrees. Write its value.", name=function[0]))
    rows = [[evaluate(cell) for cell in row] for row in cells]
    filled = [(row, column) for row, values in enumerate(rows) for column, value in enumerate(values) if value]
    effect: Effect = "mixes" if len(filled) > len(rows) else "permutes"
    if all(row == column for row, column in filled):
        effect = "phases"
    # Cirq names every matrix as Quirk names its mystery gate.
    may_be_cirqs = name == "?" and height == 1 and rows[0][1] != rows[1][0]
    warning = message("The matrix is read as Quirk reads it. If Cirq wrote it, its rows and columns are exchanged.")
    return Tile(in_a_box(name, gates_for(rows), height), effect, height, warnings=(warning,) * may_be_cirqs)
