"""All that a view is told. It is built from one seat's observations, so a view has no secret to leak."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import HUMAN, Awaiting, Seen, Turn
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import isolated, one_line, phrase, tr

LEVEL_NAMES = {
    "random": phrase("Bot · random"),
    "easy": phrase("Bot · easy"),
    "medium": phrase("Bot · medium"),
    "hard": phrase("Bot · hard"),
}


@dataclass(frozen=True)
class Side:
    name: str
    is_bot: bool = False
    is_you: bool = False  # the only person at the table, addressed as "You"


@dataclass(frozen=True)
class Scene(Generic[Seen]):
    past: Sequence[Seen]  # the observation at each step, up to this one
    awaiting: Awaiting
    viewer: int | None
    sides: tuple[Side, ...]
    can_move: bool = False
    shots: Shots | None = None  # of the measurement that led here
    just_happened: bool = False  # one step on from the last scene: worth animating
    replaying: bool = False
    guided: bool = False  # the player has not been through this game's guide yet

    @property
    def seen(self) -> Seen:
        return self.past[-1]

    def watched_a_move_by(self, seat: int) -> bool:
        """Whether this seat's move, which led here, was made by other hands than the viewer's."""
        return self.just_happened and (self.replaying or self.sides[seat].is_bot)

    @property
    def mover(self) -> int | None:
        return self.awaiting.seat if isinstance(self.awaiting, Turn) else None


def seat_letter(seat: int) -> str:
    return chr(ord("A") + seat)


def sides_of(match: Match) -> tuple[Side, ...]:
    alone = match.seats.count(HUMAN) == 1
    sides = []
    for seat, (kind, name) in enumerate(zip(match.seats, match.names, strict=True)):
        if name := isolated(one_line(name, 40)):
            sides.append(Side(name, is_bot=kind != HUMAN))
        elif kind != HUMAN:
            twin = f" {seat_letter(seat)}" if match.seats.count(kind) > 1 else ""
            sides.append(Side(tr(LEVEL_NAMES[kind]) + twin, is_bot=True))
        elif alone:
            sides.append(Side(tr("You"), is_you=True))
        else:
            sides.append(Side(tr("Player {letter}", letter=seat_letter(seat))))
    if match.game.house:
        sides.append(Side(tr(match.game.house)))
    return tuple(sides)
