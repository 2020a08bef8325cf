"""What can happen in Teleport Roulette, and why a duel ends. Sends are numbered from 1.

No event holds a send's real shots: only the observation of a duel that was played to its end does.
"""

from dataclasses import dataclass, replace

from quantumarcade.engine.events import Event, Reason

HIDDEN = "?"


def as_glimpsed(gates: str, glimpse: int | None) -> str:
    """A turn's gates as everybody but their owner knows them."""
    return "".join(gate if place == glimpse else HIDDEN for place, gate in enumerate(gates))


@dataclass(frozen=True)
class QubitSent(Event):
    seat: int
    gates: str  # added before the send
    glimpse: int | None  # the place of the one that everybody saw

    def seen_by(self, seat: int | None) -> "QubitSent":
        if seat == self.seat:
            return self
        return replace(self, gates=as_glimpsed(self.gates, self.glimpse))


@dataclass(frozen=True)
class SendArrived(Event):
    sender: int
    number: int


@dataclass(frozen=True)
class SendLost(Event, Reason):
    """Noise destroyed the state, so the sender loses."""

    sender: int
    number: int


@dataclass(frozen=True)
class BetPlaced(Event):
    """A seat chose to measure, which is a bet on 1."""

    seat: int


@dataclass(frozen=True)
class QubitMeasured(Event, Reason):
    """The majority of the shots settles the bet."""

    measurer: int
    zeros: int
    ones: int

    @property
    def shots(self) -> int:
        return self.zeros + self.ones


@dataclass(frozen=True)
class TargetReached(Reason):
    """A send arrived with enough points to win."""

    points: int
