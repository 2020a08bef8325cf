"""What happens in a race, and why it ends. These hold values: narrator.py has the words."""

from dataclasses import dataclass

from quantumarcade.engine.events import Event, Reason
from quantumarcade.quantum.circuit import Ops


@dataclass(frozen=True)
class CoinTossed(Event):
    seat: int
    ops: Ops  # the gates that the player added


@dataclass(frozen=True)
class CoinLanded(Event):
    seat: int
    bit: int  # a 1 scores a point


@dataclass(frozen=True)
class TargetReached(Reason):
    target: int
