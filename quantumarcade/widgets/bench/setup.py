"""What a game puts on the bench: wires, fixed gates, a palette, and the rule for what may be added."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from quantumarcade.core.circuit import Op, Ops
from quantumarcade.core.gates import GATES


@dataclass(frozen=True)
class Wire:
    name: str
    meaning: str = ""
    tip: str = ""
    seat: int | None = None  # whose badge stands before the name
    spare: bool = False  # not in use yet, so dashed
    tint: str = ""  # a colour behind the wire, to group it with its neighbours


@dataclass(frozen=True)
class Fixed:
    """A gate that the player can't move."""

    op: Op
    bright: bool = False  # just played, so drawn in its colour
    tip: str = ""
    seat: int | None = None  # who played it
    ringed: bool = False

    @property
    def qubits(self) -> tuple[int, ...]:
        return self.op.qubits


@dataclass(frozen=True)
class Hidden:
    """A gate that the viewer may not know."""

    qubits: tuple[int]
    tip: str


@dataclass(frozen=True)
class Block:
    """Several gates drawn as one, until a click opens it."""

    label: str
    qubits: tuple[int, ...]
    gates: tuple[Fixed, ...]
    tip: str
    planned: bool = False  # not run yet


Piece = Fixed | Hidden | Block
Section = tuple[Piece, ...]  # begins in a column of its own


@dataclass(frozen=True)
class Tile:
    """A gate in the palette."""

    gate: str
    controlled: bool = False
    angle: float | None = None  # a rotation's angle, if the player may not choose it

    def op(self, target: int = 0, control: int = -1) -> Op:
        angle = math.pi / 2 if self.angle is None and GATES[self.gate].takes_angle else self.angle
        return Op(self.gate, target, angle, (control,) if self.controlled else ())

    @property
    def key(self) -> str:
        return "c" if self.controlled else GATES[self.gate].key

    def makes(self, op: Op) -> bool:
        return (self.gate, self.controlled) == (op.gate, bool(op.controls)) and self.angle in (None, op.angle)


@dataclass(frozen=True)
class Setup:
    wires: tuple[Wire, ...] = ()
    before: tuple[Section, ...] = ()  # the draft carries on the last of these
    after: tuple[Section, ...] = ()
    palette: tuple[Tile, ...] = ()
    locked: str = ""  # why nothing can be placed now
    refusal: Callable[[Ops], str] = lambda _: ""  # why this draft is not allowed
    displaces: Callable[[Op, Op], bool] = lambda new, old: False  # placing one takes the other off
    first_wire: int = 0  # where the keyboard's cursor starts
    dials_heading: str = ""
    hint: str = ""  # for the empty space under very few wires
    is_hand: bool = False  # each tile can be used once
    figures_only: bool = False  # each wire ends in its chance of 1, without a sphere
    opened: frozenset[Block] = frozenset()

    def angle_is_free(self, op: Op) -> bool:
        return op.angle is not None and any(tile.makes(op) and tile.angle is None for tile in self.palette)
