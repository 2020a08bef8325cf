"""What happens at the card table. A card is its five bits, as in `cards`."""

from dataclasses import dataclass
from enum import Enum

from quantumarcade.engine.events import Event, Reason
from quantumarcade.games.blackjack.modes import Mode
from quantumarcade.quantum.circuit import Ops


class Outcome(Enum):
    """Of a hand, for the player."""

    WON = 1
    TIED = 0
    LOST = -1


@dataclass(frozen=True)
class HandDealt(Event):
    number: int
    player_card: int
    dealer_card: int


@dataclass(frozen=True)
class PlayerHit(Event):
    """The deck is rigged. The card comes with the measurement that follows."""

    gates: Ops
    mode: Mode  # with this hand's scramble, which par depends on


@dataclass(frozen=True)
class PlayerStood(Event):
    held: int


@dataclass(frozen=True)
class CardDrawn(Event):
    """By the player, whose total it raises."""

    card: int
    held: int


@dataclass(frozen=True)
class DealerDrew(Event):
    cards: tuple[int, ...]  # only the draws that the dealer needed


@dataclass(frozen=True)
class HandEnded(Event):
    outcome: Outcome
    held: int
    dealer: int


@dataclass(frozen=True)
class AllHandsPlayed(Reason):
    won: int
    lost: int
    tied: int
