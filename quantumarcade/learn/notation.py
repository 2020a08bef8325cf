"""Gates as lessons write them: the games' notation, with `swap:0,1`, `measure:0` and the mystery `box`."""

import re
from dataclasses import replace

from quantumarcade.errors import BadInput
from quantumarcade.quantum.angles import write_angle
from quantumarcade.quantum.circuit import Box, Op, Ops, parse_op
from quantumarcade.quantum.gates import GATES
from quantumarcade.text import message, quoted

BOX = "box"
MEASURE = "measure"
SWAP = "swap"
_MOST_DOTS = 2  # of a gate in the palette


def box_on(wires: tuple[int, ...]) -> Op:
    """Closed: each case has its own gates for it."""
    return Op(BOX, wires[0], partners=wires[1:], box=Box("?", ()))


def parse_gate(text: str, box: Op | None = None) -> Op:
    """`box` is what that word places, where it may stand."""
    word = re.sub(r"\s*([:,])\s*", r"\1", text.strip().lower())
    if word == BOX:
        if box is None:
            raise BadInput(message("The box can't stand here."))
        return box
    name, _, wires = word.partition(":")
    if name == MEASURE and re.fullmatch(r"[0-9]{1,4}", wires):
        return Op(MEASURE, int(wires))
    if name == SWAP and re.fullmatch(r"[0-9]{1,4},[0-9]{1,4}", wires) and len({*map(int, wires.split(","))}) == 2:
        upper, lower = sorted(map(int, wires.split(",")))
        return Op(SWAP, upper, partners=(lower,))
    if name in (BOX, MEASURE, SWAP):
        raise BadInput(message("{word} should look like measure:0, swap:0,1 or box.", word=quoted(text)))
    return parse_op(word)


def write_gate(op: Op) -> str:
    return BOX if op.gate == BOX else str(op)


def write_gates(ops: Ops) -> list[str]:
    return [write_gate(op) for op in ops]


def parse_tile(entry: str) -> Op:
    """A gate of the palette, on wire 0 with its other ends below. A rotation with no angle takes any."""
    word = entry.strip().lower()
    if word == BOX:
        return box_on((0,))
    if word == MEASURE:
        return Op(MEASURE, 0)
    if word == SWAP:
        return Op(SWAP, 0, partners=(1,))
    dots = min(_MOST_DOTS, len(word) - len(word.lstrip("c")))
    takes_any_angle = word[dots:] in GATES and GATES[word[dots:]].takes_angle
    wires = ",".join(map(str, (*range(1, dots + 1), 0)))
    try:
        op = parse_op(f"{word}{'(0)' * takes_any_angle}:{wires}")
    except BadInput:
        raise BadInput(message("{entry} is no gate. Try h, cx, ry or ry(pi/3).", entry=quoted(entry))) from None
    return replace(op, angle=None) if takes_any_angle else op


def write_tile(tile: Op) -> str:
    return tile.name if tile.angle is None else f"{tile.name}({write_angle(tile.angle)})"


def takes_any_angle(tile: Op) -> bool:
    return tile.angle is None and tile.gate in GATES and GATES[tile.gate].takes_angle
