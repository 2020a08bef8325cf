"""Small steps that the readers build gates from."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from quantumarcade.quantum.circuit import Box, Op, Ops
from quantumarcade.quantum.sheet import LONGEST_NAME

Controls = tuple[tuple[int, int], ...]  # each wire, and the value on which it lets the gate act

_INVERSES = {"s": "sdg", "sdg": "s", "t": "tdg", "tdg": "t", "sx": "sxdg", "sxdg": "sx"}


def under(controls: Controls, op: Op) -> Op:
    """With these controls, before those that it has."""
    if not controls:
        return op
    ones = tuple(wire for wire, value in controls if value)
    zeros = tuple(wire for wire, value in controls if not value)
    return replace(op, controls=ones + op.controls, anti=zeros + op.anti)


def holding(wires: Sequence[int], value: int) -> Controls:
    """The controls that ask these wires for a number. The first is its low bit."""
    return tuple((wire, value >> place & 1) for place, wire in enumerate(wires))


def undone(ops: Sequence[Op]) -> list[Op]:
    """The inverse of plain gates."""
    return [
        replace(op, gate=_INVERSES.get(op.gate, op.gate), angle=None if op.angle is None else -op.angle)
        for op in reversed(ops)
    ]


def phase_where(controls: Controls, phase: float) -> list[Op]:
    """Turns the phase of the states that meet the controls, of which there is at least one."""
    wire, value = controls[-1]
    flips = [Op("x", wire)] * (1 - value)
    return [under(controls[:-1], op) for op in (*flips, Op("p", wire, phase), *flips)]


def boxed(name: str, body: Iterable[Op], wires: Sequence[int]) -> Op:
    """A box on these wires, of gates that are on them."""
    place = {wire: number for number, wire in enumerate(wires)}
    own: Ops = tuple(op.rewired(place.__getitem__) for op in body)
    return Op("box", wires[0], partners=tuple(wires[1:]), box=Box(name[:LONGEST_NAME], own))
