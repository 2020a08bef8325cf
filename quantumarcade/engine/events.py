"""What happened in a step, as data. Animation, sound, speech and the history all start from these."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar


class Event:
    """A game's events are frozen dataclasses that hold values, never sentences."""

    def seen_by(self, seat: int | None) -> "Event | None":
        """As much of it as that seat may know, if anything. None is the public."""
        return self


Events = tuple[Event, ...]
Kind = TypeVar("Kind", bound=Event)


def find_event(events: Iterable[Event], kind: type[Kind]) -> Kind | None:
    """The first of that kind."""
    return next((event for event in events if isinstance(event, kind)), None)


class Reason:
    """Why a match ended. Like an event, it is a frozen dataclass of values."""


@dataclass(frozen=True)
class Forfeit(Event, Reason):
    """A seat left the match. It is a log entry and an event, and may be the reason for the ending."""

    seat: int


class Resigned(Forfeit):
    pass


class TimedOut(Forfeit):
    pass


@dataclass(frozen=True)
class Ending:
    winners: tuple[int, ...]  # empty for a draw; several share a win
    reason: Reason

    @staticmethod
    def win(seat: int, reason: Reason) -> "Ending":
        return Ending((seat,), reason)

    @staticmethod
    def draw(reason: Reason) -> "Ending":
        return Ending((), reason)
