"""A lesson as JSON that a browser only has to draw. All of its physics is worked out here."""

import math
from collections.abc import Sequence
from dataclasses import asdict

from quantumarcade.documents import JsonObject
from quantumarcade.learn import judge
from quantumarcade.learn.lesson import Case, Lesson
from quantumarcade.learn.notation import BOX, MEASURE, SWAP, takes_any_angle, write_tile
from quantumarcade.learn.readings import Reading, as_shown, gates_to_match
from quantumarcade.quantum.angles import show_angle, write_angle
from quantumarcade.quantum.circuit import Op, Ops, Packer
from quantumarcade.quantum.explain import ket
from quantumarcade.quantum.gates import KINDS
from quantumarcade.text import tr

_ANGLES = [step * math.pi / 8 for step in range(-8, 9) if step]


def _face(op: Op) -> JsonObject:
    label = {BOX: "?", MEASURE: "M", SWAP: "×"}.get(op.gate) or KINDS[op.gate].label
    return {"label": label, "angle": "" if op.angle is None else show_angle(op.angle), "family": KINDS[op.gate].family}


def _name(op: Op) -> str:
    if op.gate == BOX:
        return tr("Mystery box")
    return tr("Measure") if op.gate == MEASURE else op.label


def circuit_picture(lesson: Lesson, case: Case, ops: Ops) -> JsonObject:
    """The case's own gates come before and after. Only the player's have an `index`."""
    packer = Packer(len(lesson.wires))
    gates: list[JsonObject] = []

    def add(part: Ops, first_column: int, is_own: bool = False) -> None:
        packer.free = [first_column] * len(packer.free)
        for index, op in enumerate(part):
            face = _face(op) | ({"label": "⊕"} if op.gate == "x" and op.controls else {})
            place = {"column": packer.column_for(op.qubits), "targets": op.targets, "controls": op.controls}
            gates.append(face | place | {"name": _name(op), "index": index if is_own else None})

    add(case.before, 0)
    add(ops, max(packer.free), is_own=True)
    free = max(packer.free)
    add(case.after, free + 1)  # with room for the next gate
    return {"wires": lesson.wires, "gates": gates, "columns": max(packer.free), "free": free}


def _tile(tile: Op) -> JsonObject:
    """A page writes a gate as its `word`, any angle in brackets, a colon, and as many wires as it has `ends`."""
    angles = [[write_angle(each), show_angle(each)] for each in _ANGLES] if takes_any_angle(tile) else []
    ends = 0 if tile.gate == BOX else len(tile.qubits)
    about = {
        "word": BOX if tile.gate == BOX else write_tile(tile),
        "ends": ends,
        "dots": len(tile.controls),
        "angles": angles,
    }
    return _face(tile) | about | {"name": _name(tile), "label": "C" * len(tile.controls) + _face(tile)["label"]}


def _card(reading: Reading) -> JsonObject:
    return {
        "name": reading.name,
        "verdict": reading.verdict.name.lower(),
        "verdict_words": reading.verdict.words,
        "goal": reading.goal,
        "columns": list(map(asdict, reading.columns)),
        "table": reading.table,
        "top": reading.top,
        "spoken": reading.in_words(),
    }


def desk_picture(lesson: Lesson, ops: Ops, picked: int, readings: Sequence[Reading]) -> JsonObject:
    shown = as_shown(lesson)
    case = shown.cases[picked]
    arrows = judge.arrows_of(judge.final_state(shown, case, ops))
    goal = readings[picked].goal_arrow
    model = gates_to_match(lesson)
    is_secret = model is None or len(model) <= lesson.par  # it may well be the solution
    return {
        "title": lesson.title,
        "text": lesson.text,
        "par": lesson.par,
        "is_detective": lesson.experiments > 0,
        "open": lesson.open,
        "reads": ", ".join(lesson.wires[wire] for wire in reversed(shown.read)),
        "palette": list(map(_tile, lesson.palette)),
        "circuit": circuit_picture(shown, case, ops),
        "model": None if is_secret or model is None else circuit_picture(lesson, Case(None), model),
        "dials": [
            {
                "x": arrow[0],
                "y": arrow[1],
                "z": arrow[2],
                "name": ket(arrow),
                "goal": goal if wire in shown.read else None,
            }
            for wire, arrow in enumerate(arrows)
        ],
        "picked": picked,
        "cases": list(map(_card, readings)),
    }
