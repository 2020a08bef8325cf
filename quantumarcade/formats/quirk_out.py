"""Writes a Quirk link."""

import json
import math
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import quote

from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm_out import refuse_tiles
from quantumarcade.formats.quirk_in import ANTI, CONTROL, FIXED, SPACER, TURNS, read_quirk
from quantumarcade.quantum.angles import write_angle
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.lowering import flattened, without_idle_conditions
from quantumarcade.text import Message, message

_IDS = {gate: name for name, gate in (FIXED | TURNS).items()} | {"swap": "Swap", "keep0": "|0⟩⟨0|", "keep1": "|1⟩⟨1|"}


def to_quirk(circuit: Circuit) -> str:
    refuse_tiles(op for op in circuit.ops if op.is_noise)
    columns: list[dict[int, object]] = []
    has_room = False  # controls apply to a whole column, so only plain gates may share one
    for op in _with_quantum_conditions(circuit):
        cells = (
            dict.fromkeys(op.controls, CONTROL) | dict.fromkeys(op.anti, ANTI) | dict.fromkeys(op.targets, _cell(op))
        )
        if has_room and len(cells) == 1 and op.target not in columns[-1]:
            columns[-1] |= cells
        else:
            columns.append(cells)
            has_room = len(cells) == 1
    if not any(circuit.qubits - 1 in column for column in columns):
        columns.append({circuit.qubits - 1: SPACER})  # Quirk has as many wires as are used
    document = {"cols": [each for column in columns for each in _written(column)]}
    disabled: list[Message] = []
    read_quirk(document, disabled.append)
    if disabled:
        raise BadInput(message("Quirk can't put a measured qubit back into superposition. OpenQASM can say that."))
    text = json.dumps(document, separators=(",", ":"), ensure_ascii=False)
    return "https://algassert.com/quirk#circuit=" + quote(text, safe="")


def _with_quantum_conditions(circuit: Circuit) -> Iterator[Op]:
    """Quirk has no classical bits: the measured wire itself is the control, for as long as it holds that bit."""
    holder: dict[int, int] = {}
    for op in flattened(without_idle_conditions(circuit.ops)):
        wires = {holder.get(bit, op.target): value for bit, value in op.when}
        if op.gate == "reset" or (wires and op.gate == "measure") or wires.keys() & set(op.qubits):
            raise BadInput(message("Quirk has no reset, and no `if` on a bit whose qubit has moved on. OpenQASM has."))
        ones, zeros = (tuple(wire for wire in wires if wires[wire] == value) for value in (1, 0))
        yield replace(op, controls=op.controls + ones, anti=op.anti + zeros, when=())
        holder = {bit: wire for bit, wire in holder.items() if wire not in op.targets}
        if op.gate == "measure":
            holder[op.written_bit] = op.target


def _cell(op: Op) -> object:
    if op.angle is None:
        return _IDS[op.gate]
    return {"id": _IDS[op.gate], "arg": f"{op.angle / math.pi:.15g}" if op.gate == "p" else write_angle(op.angle)}


def _written(column: dict[int, object]) -> list[list[object]]:
    """A formula is drawn as wide as it is long, so empty columns make room for it."""
    width = max(math.ceil((len(cell["arg"]) + 1) / 5) if isinstance(cell, dict) else 1 for cell in column.values())
    return [[column.get(wire, 1) for wire in range(max(column) + 1)], *([] for _ in range(width - 1))]
