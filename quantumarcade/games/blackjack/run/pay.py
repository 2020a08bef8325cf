"""What a hand pays: base × multiplier, doubled for exactly 16 and again for a flush."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from quantumarcade.games.blackjack.cards import QUBITS, value
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.hand import TARGET
from quantumarcade.games.blackjack.run.charms import (
    BELL,
    ECHO,
    ENTANGLEMENT,
    GLOW,
    INTERFERENCE,
    SUPERPOSITION,
    TILT,
    VIRTUAL_Z,
    Charm,
)
from quantumarcade.games.blackjack.run.circuit import evolved, lead_in, noiseless_odds, odds, state_after
from quantumarcade.games.blackjack.run.feats import PAID_FEATS, feats
from quantumarcade.games.blackjack.run.gate_cards import GateCard, X, Y, Z, without
from quantumarcade.games.blackjack.run.state import Run
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.exact import Odds
from quantumarcade.text import phrase

PLAIN_MULTIPLIER = 3  # before unused gates and charms. With less, a gate is worth nearly as much kept as played
BASE_PAY = {INTERFERENCE: 5, GLOW: 1, TILT: 2}  # each time that the charm pays
MULTIPLIER_PAY = {SUPERPOSITION: 4, ENTANGLEMENT: 4}
DARING_STEP = 0.1  # each such chance to bust that a hit survives adds 1 to the multiplier
_WORTHS = np.array([value(card) for card in range(1 << QUBITS)])
_RETURNED_BY = {X: ECHO, Y: ECHO, Z: VIRTUAL_Z}


@dataclass(frozen=True)
class Bonus:
    """One named item of a payout, with its effect."""

    id: str  # "sixteen", "flush", "tie", "daring", or a charm's
    name: str  # a phrase
    base: int = 0  # added to the base
    multiplier: int = 0  # added to the multiplier
    factor: float = 1  # on the whole


SIXTEEN = Bonus("sixteen", phrase("Exactly 16"), factor=2)
FLUSH = Bonus("flush", phrase("Flush"), factor=2)
TIE = Bonus("tie", phrase("Tie"), factor=0.5)
DARING = Bonus("daring", phrase("Daring"))


@dataclass(frozen=True)
class Payout:
    """`base` and `multiplier` include what the bonuses add. `total` is their product times the bonuses' factors."""

    base: int
    multiplier: int
    bonuses: tuple[Bonus, ...]
    total: int

    @property
    def unused(self) -> int:
        """The gate cards that count towards the multiplier."""
        return self.multiplier - PLAIN_MULTIPLIER - sum(bonus.multiplier for bonus in self.bonuses)

    @property
    def daring(self) -> int:
        return sum(bonus.multiplier for bonus in self.bonuses if bonus.id == DARING.id)


def daring_for(run: Run, noiseless: Odds) -> NDArray[np.int64]:
    """What surviving adds to the multiplier, for each row of the cards' odds.

    The gates must make 16 likelier, or blind luck would clear runs. Noise is left out, or a gate that does nothing
    else could earn by it. Over the Safety Net, nothing is at risk.
    """
    totals = run.held + _WORTHS
    gain = (noiseless - noiseless_odds(run, ())) @ (totals == TARGET)
    is_gamble = (gain > 1e-6) & (not run.is_protected)
    return np.where(is_gamble, noiseless @ (totals > TARGET) / DARING_STEP + 1e-6, 0).astype(np.int64)


def daring_of(run: Run, ops: Ops) -> int:
    return int(daring_for(run, noiseless_odds(run, ops)))


def returner(run: Run, card: GateCard) -> Charm | None:
    """The charm that gives this card back after a hit."""
    charm = _RETURNED_BY.get(card)
    return charm if charm in run.charms else None


def earnings(run: Run, ops: Ops, card: int | None) -> tuple[Charm, ...]:
    """A charm for each time that it pays for this hit."""
    earned: tuple[Charm, ...] = ()
    if any(charm in run.charms for charm in PAID_FEATS):
        before = state_after(lead_in(run))
        earned = feats(before, evolved(before, ops), run.charms)
    return earned if card is None else earned + _cards_earnings(run, card)


def _cards_earnings(run: Run, card: int) -> tuple[Charm, ...]:
    return tuple(charm for charm in (TILT, *(GLOW,) * card.bit_count()) if charm in run.charms)


def after_hit(run: Run, ops: Ops, card: int | None) -> Run:
    """With the gates spent, the pay of charms and daring noted, and the card in hand."""
    spent = tuple(gate for gate in map(GateCard.of, ops) if not returner(run, gate))
    return replace(
        run,
        gates=without(run.gates, spent),
        earned=run.earned + earnings(run, ops, card),
        daring=run.daring + daring_of(run, ops),
        player=run.player if card is None else (*run.player, card),
    )


def payout(run: Run, ops: Ops | None = None, card: int | None = None) -> Payout:
    """What a win would pay after a hit with these gates and that card. With no `ops`, after standing now."""
    if ops is not None:
        run = after_hit(run, ops, card)
    bonuses = [_charms_bonus(charm, run.earned.count(charm)) for charm in run.charms if charm in run.earned]
    if run.daring:
        bonuses.append(replace(DARING, multiplier=run.daring))
    if run.held == TARGET:
        bonuses.append(SIXTEEN)
    if run.is_one_suit and len(run.player) > 1:
        bonuses += _flush_bonuses(run)
    base = run.base + sum(bonus.base for bonus in bonuses)
    multiplier = PLAIN_MULTIPLIER + len(run.gates) + sum(bonus.multiplier for bonus in bonuses)
    total = base * multiplier * math.prod(bonus.factor for bonus in bonuses)
    return Payout(base, multiplier, tuple(bonuses), int(total))


def payouts(run: Run, ops: Ops) -> list[Payout]:
    """What a win could pay after a hit with these gates, least first. None, if every card is a bust."""
    gated = after_hit(run, ops, None)
    kinds = {  # one card for each, since a drag asks at every step
        (run.held + value(card) == TARGET, card & 3 == run.player[0] & 3, _cards_earnings(run, card)): card
        for card, chance in enumerate(odds(run, ops).cards)
        if chance > 1e-9 and run.held + value(card) <= TARGET
    }
    hands = (
        replace(gated, player=(*run.player, card), earned=gated.earned + earned) for (*_, earned), card in kinds.items()
    )
    return sorted(map(payout, hands), key=lambda paid: paid.total)


def flush_factor(run: Run) -> float:
    return math.prod(bonus.factor for bonus in _flush_bonuses(run))


def _flush_bonuses(run: Run) -> list[Bonus]:
    return [FLUSH, Bonus(BELL.id, BELL.name, factor=1.5)] if BELL in run.charms else [FLUSH]


def _charms_bonus(charm: Charm, times: int) -> Bonus:
    return Bonus(charm.id, charm.name, times * BASE_PAY.get(charm, 0), times * MULTIPLIER_PAY.get(charm, 0))


def settlement(run: Run, outcome: Outcome) -> Payout:
    """What a finished hand pays. A tie pays half, rounded up."""
    won = payout(run)
    if outcome is Outcome.TIED:
        return replace(won, bonuses=(*won.bonuses, TIE), total=math.ceil(won.total * TIE.factor))
    return won if outcome is Outcome.WON else replace(won, total=0)
