"""A merchant's secret plan for one round, and its notation: `plan x:0 h:2 / h:2 / z p1 q0`."""

import re
from collections import Counter
from dataclasses import dataclass

from quantumarcade.errors import UnreadableMove
from quantumarcade.quantum.circuit import Op, Ops, parse_op, split_move
from quantumarcade.text import message, quoted

CARDS = ("x", "h", "z")
SABOTAGE_CARDS = ("x", "z")
SLOTS = 2  # on one wire, on each side of the sabotage column
_SABOTAGE = re.compile(r"([a-z]+) p([0-9]) q([0-9])")


@dataclass(frozen=True)
class Sabotage:
    """A card in a rival's sabotage column."""

    victim: int
    op: Op

    def __str__(self) -> str:
        return f"{self.op.name} p{self.victim} q{self.op.target}"


@dataclass(frozen=True)
class Plan:
    """The gates before and after the sabotage column of one's own gateway."""

    before: Ops = ()
    after: Ops = ()
    sabotage: Sabotage | None = None

    def __post_init__(self) -> None:
        # Gates on different wires commute, so plans that differ only in that order are one plan.
        for side in ("before", "after"):
            object.__setattr__(self, side, tuple(sorted(getattr(self, side), key=lambda op: op.target)))

    def __str__(self) -> str:
        sabotage = (self.sabotage,) if self.sabotage else ()
        return " ".join(map(str, ("plan", *self.before, "/", *self.after, "/", *sabotage)))

    def attack_on(self, rival: int) -> Op | None:
        return self.sabotage.op if self.sabotage and self.sabotage.victim == rival else None

    @property
    def cards(self) -> Counter[str]:
        thrown = (self.sabotage.op,) if self.sabotage else ()
        return Counter(op.name for op in (*self.before, *self.after, *thrown))


def parse_plan(text: str) -> Plan:
    """Parts that are empty at the end may be left out."""
    words = split_move(text.replace("/", " / "))
    before, after, thrown, *_ = (part.split() for part in f"{' '.join(words[1:])}//".split("/"))
    found = _SABOTAGE.fullmatch(" ".join(thrown))
    if words[:1] != ["plan"] or words.count("/") > 2 or (thrown and not found):
        raise UnreadableMove(message("{text} is not a plan. Try plan x:0 h:2 / h:2 / z p1 q0.", text=quoted(text)))
    sabotage = Sabotage(int(found[2]), parse_op(f"{found[1]}:{found[3]}")) if found else None
    return Plan(tuple(map(parse_op, before)), tuple(map(parse_op, after)), sabotage)
