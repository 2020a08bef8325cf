"""What a game puts on the bench: wires, fixed gates, a palette, and the rule for what may be added."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain

from quantumarcade.quantum.circuit import Box, Op, Ops
from quantumarcade.quantum.gates import GATES, KINDS, NOISES
from quantumarcade.widgets.controls import Emblem

_FIRST_CHANCE = 0.1  # of a noise tile


@dataclass(frozen=True)
class Wire:
    name: str
    meaning: str = ""
    tip: str = ""
    seat: int | None = None  # whose badge stands before the name
    spare: bool = False  # not in use yet, so dashed
    tint: str = ""  # a colour behind the wire, to group it with its neighbours
    start: str = ""  # on a table, the name of the state that `Setup.preparation` gives it
    full_name: str = ""  # for the Lab, where there are no badges or tints


@dataclass(frozen=True)
class Fixed:
    """A gate that the player can't move."""

    op: Op
    bright: bool = False  # just played, so drawn in its colour
    tip: str = ""
    seat: int | None = None  # who played it
    emblem: Emblem | None = None  # on a table, a small picture of whoever put it there
    ringed: bool = False

    @property
    def qubits(self) -> tuple[int, ...]:
        return self.op.qubits


Section = tuple[Fixed, ...]  # begins in a column of its own


@dataclass(frozen=True)
class Tile:
    """A gate in the palette."""

    gate: str
    controlled: bool = False
    angle: float | None = None  # a rotation's angle, if the player may not choose it
    caption: str = ""  # on its card, in the game's terms
    meaning: str = ""  # in place of the gate's usual tooltip
    has_second_dot: bool = False
    pinned: Op | None = None  # it places just this, whichever wire it is dropped on
    box: Box | None = None
    height: int = 1  # of a box, in wires
    box_key: str = ""

    @staticmethod
    def named(name: str, angle: float | None = None) -> "Tile":
        """Such as `h` or `cx`."""
        return Tile(name.removeprefix("c"), name.startswith("c"), angle)

    def op(self, target: int = 0, other: int = -1, third: int = -2) -> Op:
        """`other` is the wire of its control, or of a swap's second end."""
        if self.pinned:
            return self.pinned
        if self.box:
            return Op("box", target, partners=tuple(range(target + 1, target + self.height)), box=self.box)
        if self.gate in NOISES:
            return Op(self.gate, target, error=_FIRST_CHANCE)
        is_open = self.angle is None and self.gate in GATES and GATES[self.gate].takes_angle
        angle = math.pi / 2 if is_open else self.angle
        partners = (other,) * (self.gate == "swap")
        return Op(self.gate, target, angle, (other, third)[: self.dots], partners=partners)

    @property
    def dots(self) -> int:
        return self.controlled + self.has_second_dot

    @property
    def other_ends(self) -> int:
        return self.dots + (self.gate == "swap")

    @property
    def has_two_ends(self) -> bool:
        return self.other_ends > 0

    @property
    def is_control(self) -> bool:
        """It is no gate itself, but joins one."""
        return self.gate in ("control", "anti")

    @property
    def key(self) -> str:
        if self.pinned:
            return "b"
        if self.controlled:
            return "c" if self.gate == "x" and not self.has_second_dot else "C"
        return self.box_key or KINDS[self.gate].key

    def makes(self, op: Op) -> bool:
        return (self.gate, self.dots) == (op.gate, len(op.controls)) and self.angle in (None, op.angle)


@dataclass(frozen=True)
class Setup:
    """Everything on the bench but the player's own gates."""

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
    preparation: Ops = ()  # comes first of all, and is not drawn
    slots: int = 1  # on a table, the most gates of the draft that one wire can take
    draft_emblem: Emblem | None = None  # on a table, a small picture on each of the player's gates
    partners: tuple[int, ...] = ()  # by wire, where a gate with two ends prefers its other one
    is_free_form: bool = False  # controls come and go singly, and any gate can be turned

    def angle_is_free(self, op: Op) -> bool:
        chosen = self.is_free_form or any(tile.makes(op) and tile.angle is None for tile in self.palette)
        return op.angle is not None and chosen

    def asks_about(self, op: Op) -> bool:
        """It has an angle, a chance or a text for the player to set."""
        return self.angle_is_free(op) or (self.is_free_form and (op.is_noise or op.gate == "note"))

    def ops_around(self, draft: Ops) -> Ops:
        """The whole circuit."""
        pieces = chain(*self.before, map(Fixed, draft), *self.after)
        return (*self.preparation, *(piece.op for piece in pieces))
