"""What happens in a run. A step may end a hand and deal the next, so a measurement's events carry the old one."""

from dataclasses import dataclass

from quantumarcade.engine.events import Event, Reason
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.run.bosses import Boss
from quantumarcade.games.blackjack.run.charms import Charm
from quantumarcade.games.blackjack.run.gate_cards import GateCard
from quantumarcade.games.blackjack.run.pay import Payout
from quantumarcade.games.blackjack.run.state import Offer, Run
from quantumarcade.quantum.circuit import Ops


@dataclass(frozen=True)
class TableBegan(Event):
    """Of every table but the first, whose first hand is the starting state."""

    table: int
    boss: Boss
    target: int


@dataclass(frozen=True)
class HandDealt(Event):
    number: int
    player_card: int
    dealer_card: int
    gates: tuple[GateCard, ...]


@dataclass(frozen=True)
class PlayerHit(Event):
    """The deck is rigged. The card comes with the measurement that follows."""

    gates: Ops


@dataclass(frozen=True)
class CardDrawn(Event):
    run: Run  # as it was measured: with the hit's starts and rigging, its gates unspent, and without the card
    card: int
    held: int  # with the card
    is_thrown_away: bool = False  # a bust that the Safety Net caught


@dataclass(frozen=True)
class CharmFired(Event):
    """It paid, gave a gate back, or caught a bust."""

    charm: Charm
    times: int = 1


@dataclass(frozen=True)
class PlayerStood(Event):
    """By choice, or because no card could fit."""

    held: int


@dataclass(frozen=True)
class DealerDrew(Event):
    run: Run  # as it was measured
    cards: tuple[int, ...]  # only the draws that the dealer needed


@dataclass(frozen=True)
class HandEnded(Event):
    run: Run  # with both sides' last cards, the last hit's starts and rigging, and the pay among its chips
    outcome: Outcome
    payout: Payout  # its total is what was paid: 0 for a lost hand


@dataclass(frozen=True)
class TableCleared(Event):
    table: int
    spare_hands: int
    bonus: int  # to the score, for them


@dataclass(frozen=True)
class OfferTaken(Event):
    offer: Offer


@dataclass(frozen=True)
class GateRemoved(Event):
    gate: GateCard


@dataclass(frozen=True)
class RunCleared(Reason):
    stake: int
    score: int


@dataclass(frozen=True)
class RunLost(Reason):
    table: int
    chips: int
    target: int
    score: int
