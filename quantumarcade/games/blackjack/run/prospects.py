"""What a hit or a stand is worth, to somebody with an aim.

The next card's odds and the dealer's are exact. A later hit of the same hand has starts that nobody knows yet, so it is
estimated: three gates in four are taken to be the right ones to set a value wire, and its daring is left out.
"""

from collections.abc import Callable
from functools import cache, cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from quantumarcade.games.blackjack.cards import LOWEST, QUBITS, VALUES, total
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.hand import TARGET, dealer_draws, showdown
from quantumarcade.games.blackjack.run.charms import BASIS, BELL, COOLING, GLOW, TILT
from quantumarcade.games.blackjack.run.circuit import dealers_odds
from quantumarcade.games.blackjack.run.feats import PAID_FEATS
from quantumarcade.games.blackjack.run.pay import (
    BASE_PAY,
    MULTIPLIER_PAY,
    SIXTEEN,
    TIE,
    daring_for,
    flush_factor,
    payout,
)
from quantumarcade.games.blackjack.run.plans import Counts, Plans
from quantumarcade.games.blackjack.run.state import Run
from quantumarcade.quantum.exact import Odds

Aim = Callable[[Odds], Odds]  # what each of these payouts for the hand would be worth
_TOTALS = np.arange(TARGET + VALUES[-1] + 1)
_CARDS = np.arange(1 << QUBITS)
_ONES = np.array([card.bit_count() for card in range(1 << QUBITS)])
_FEAT_PAY = np.array([[BASE_PAY.get(charm, 0), MULTIPLIER_PAY.get(charm, 0)] for charm in PAID_FEATS])
_USEFUL_GATES = 0.75

# A value wire is 0, 1 or even, so the three make 27 patterns. Changing one wire takes one gate.
_WIRE_ODDS = np.array([[1, 0], [0, 1], [0.5, 0.5]])
_PATTERNS = np.array(list(product(range(3), repeat=3)))
_PATTERN_ODDS = np.array([np.einsum("i,j,k->ijk", *_WIRE_ODDS[pattern]).ravel() for pattern in _PATTERNS])
_START_ODDS = np.array([0.25, 0.25, 0.5])[_PATTERNS].prod(axis=1)
_CHANGES = (_PATTERNS[:, None] != _PATTERNS[None]).sum(axis=2)


@cache
def _showdowns(dealer: int, values: tuple[float, ...]) -> Odds:
    """By the player's total: the chances to win, tie and lose, against a deck with these odds of each value."""

    @cache
    def chances(player: int, dealer: int) -> Odds:
        if player > TARGET:
            return np.array([0.0, 0.0, 1.0])
        if dealer_draws(dealer, player):
            mean: Odds = np.array(values) @ np.array([chances(player, dealer + card) for card in VALUES])
            return mean
        return np.array([float(outcome is showdown(dealer, player)) for outcome in Outcome])

    return np.array([chances(player, dealer) for player in range(len(_TOTALS))])


def showdowns(run: Run, more_cards: int = 0) -> Odds:
    """A row for each total that the player might stand on: the chances to win, tie and lose."""
    return _showdowns(total(run.dealer), tuple(map(dealers_odds(run, more_cards).of_value, VALUES)))


class Prospects:
    """Of one position."""

    def __init__(self, run: Run, aim: Aim, may_rig: bool = True) -> None:
        self._run = run
        self._aim = aim
        self._may_rig = may_rig
        self._showdowns = [showdowns(run, more_cards) for more_cards in range(3)]
        self._pay = payout(run)

    @cached_property
    def of_standing(self) -> float:
        return float(self._standing(np.array(float(self._pay.total)), np.array(self._run.held), more_cards=0))

    def of_hits(self, plans: Plans) -> Odds:
        worths: Odds = (plans.odds * self.of_cards(plans)).sum(axis=1)
        return worths

    def of_cards(self, plans: Plans) -> Odds:
        """For each plan, the worth of each card that might come."""
        bases, raises = (plans.feats @ _FEAT_PAY).T
        daring = daring_for(self._run, plans.noiseless)
        changes = np.column_stack([bases, raises + daring, plans.spent(self._run)])
        kinds, kind_of = np.unique(changes, axis=0, return_inverse=True)
        worths: Odds = self._of_cards(*kinds.T)[kind_of]
        return worths

    def _of_cards(self, bases: Counts, raises: Counts, spent: Counts) -> Odds:
        """A row for each kind of plan: what it adds to the base and the multiplier, and the gates that it spends."""
        run = self._run
        totals = run.held + LOWEST + (_CARDS >> 2)
        flushes = np.equal(_CARDS & 3, run.player[0] & 3) & run.is_one_suit
        glow = BASE_PAY[GLOW] * (GLOW in run.charms)
        tilt = BASE_PAY[TILT] * (TILT in run.charms)
        left = len(run.gates) - spent
        multipliers = self._pay.multiplier + raises - spent
        pay = (self._pay.base + bases[:, None] + glow * _ONES + tilt) * multipliers[:, None]
        worths = self._standing(pay * self._factors(totals, flushes), totals, more_cards=1)
        for base, rise in set(zip(bases.tolist(), raises.tolist(), strict=True)):
            rows = (bases == base) & (raises == rise)
            # The next two cards have five 1s between them, on average.
            later = self._later_hits(base + glow * QUBITS + 2 * tilt, rise, run.held + LOWEST, more_cards=2)
            worths[rows] = np.maximum(worths[rows], later[left[rows][:, None], flushes.astype(int), totals])
        if run.is_protected:
            again = self._later_hits(tilt, 0, run.held, more_cards=1)[-1, int(run.is_one_suit), run.held]
            worths[:, totals > TARGET] = max(again, self.of_standing)
        return worths

    def _standing(self, pay: Odds, totals: Counts, more_cards: int) -> Odds:
        win, tie, loss = self._showdowns[more_cards][totals].T
        worths: Odds = (
            win * self._aim(pay) + tie * self._aim(np.ceil(pay * TIE.factor)) + loss * self._aim(np.zeros(1))[0]
        )
        return worths

    def _later_hits(self, base: int, rise: int, lowest: int, more_cards: int) -> Odds:
        """The worth of hitting on fresh starts: by the gates left, by whether a flush is alive, and by the total."""
        run = self._run
        gates = np.arange(len(run.gates) + 1)
        multipliers = self._pay.multiplier + rise - len(run.gates) + gates
        pay = (self._pay.base + base) * multipliers[:, None, None] * self._factors(_TOTALS, np.array([[False], [True]]))
        best = self._standing(pay, _TOTALS, more_cards)
        hitting = np.zeros_like(best)
        same_suit = 0.5 if {BASIS, BELL, COOLING} & set(run.charms) else 0.25
        keeps_suit = np.array([[1, 0], [1 - same_suit, same_suit]])
        is_affordable = (gates * _USEFUL_GATES * self._may_rig)[:, None, None] >= _CHANGES
        gates_after = np.maximum(gates[:, None, None] - _CHANGES, 0)
        for held in reversed(range(lowest, TARGET - LOWEST + 1)):
            by_pattern = keeps_suit @ best[:, :, held + LOWEST :][:, :, : len(VALUES)] @ _PATTERN_ODDS.T
            by_start = by_pattern.swapaxes(0, 1)[:, gates_after, np.arange(len(_PATTERNS))] * is_affordable
            hitting[:, :, held] = (np.maximum(by_start.max(axis=3), best[:, :, held].T[:, :, None]) @ _START_ODDS).T
            best[:, :, held] = hitting[:, :, held]
        return hitting

    def _factors(self, totals: Counts, flushes: NDArray[np.bool_]) -> Odds:
        flush = flush_factor(self._run)
        return np.where(totals == TARGET, SIXTEEN.factor, 1.0) * np.where(flushes, flush, 1.0)
