"""What happens in a match of bluff. Each event holds its rally as it then stood."""

from dataclasses import dataclass, replace
from typing import Self

from quantumarcade.engine.events import Event, Reason
from quantumarcade.games.teleport.bluff.rally import Rally


@dataclass(frozen=True)
class RallyEvent(Event):
    rally: Rally

    def seen_by(self, seat: int | None) -> Self:
        return replace(self, rally=self.rally.seen_by(seat))


class Claimed(RallyEvent):
    pass


class Teleported(RallyEvent):
    """The sender has measured, and the receiver has the two bits."""


class Challenged(RallyEvent):
    """The receiver has chosen to test."""


@dataclass(frozen=True)
class RallyEnded(RallyEvent):
    shots: tuple[int, ...] = ()  # of a test: how many passed, and how many failed


@dataclass(frozen=True)
class MostPoints(Reason):
    most: int
    fewest: int
    rallies: int  # that were played
