"""A rough model of the hands to come: what a build usually wins, and so the chance to clear a table."""

import math
from functools import cache

import numpy as np

from quantumarcade.games.blackjack.run import charms
from quantumarcade.games.blackjack.run.gate_cards import CX, RY, RY_BACK, GateCard, H, X, Y, Z
from quantumarcade.games.blackjack.run.prospects import Aim
from quantumarcade.games.blackjack.run.state import Run
from quantumarcade.quantum.exact import Odds

# What each multiplies a hand's mean pay by, as the hard bot plays it.
_CHARM_GAINS = {
    charms.COOLING: 1.3,
    charms.PUMP: 1.3,
    charms.BELL: 1.3,
    charms.VIRTUAL_Z: 1.3,
    charms.ECHO: 1.3,
    charms.COHERENCE: 1.3,
    charms.POSTSELECTION: 1.3,
    charms.CORRECTION: 1.3,
    charms.BASIS: 1.3,
    charms.SUPERPOSITION: 1.3,
    charms.INTERFERENCE: 1.3,
    charms.ENTANGLEMENT: 1.3,
    charms.TILT: 1.3,
    charms.GLOW: 1.3,
}
_GATE_GAINS = {H: 1.0, X: 1.0, Y: 1.0, Z: 0.7, RY: 1.0, RY_BACK: 1.0, CX: 0.9}
_MEAN_PAY = 5.5  # of a hand with no charm and no boss, for each chip of base pay
_TIER_COST = 0.07
_EMPTY_HANDS = 0.2
_SPREAD = 0.65  # of the logarithm of a win's pay
_STEP = 0.05
_NEEDS = np.arange(400) * _STEP  # in mean hands


def mean_pay(run: Run) -> float:
    """Of a hand against the latest boss, which in the shop is the next one."""
    gates = sum(_gate_gain(run, card) for card in run.deck) / len(run.deck)
    boss = 1 if charms.CORRECTION in run.charms else 1 - _TIER_COST * run.bosses[-1].tier
    return _MEAN_PAY * run.base * gates * boss * math.prod(_CHARM_GAINS[charm] for charm in run.charms)


def _gate_gain(run: Run, card: GateCard) -> float:
    return _GATE_GAINS[card] + 0.4 * (charms.ECHO in run.charms and card in (X, Y))


@cache
def _clear_chances(hands: int) -> Odds:
    """That so many hands pay more than each of the _NEEDS."""
    pays = _NEEDS[1:]
    median = math.exp(-(_SPREAD**2) / 2) / (1 - _EMPTY_HANDS)
    wins = np.exp(-(np.log(pays / median) ** 2) / (2 * _SPREAD**2)) / pays
    one_hand = np.array([_EMPTY_HANDS, *(wins / wins.sum() * (1 - _EMPTY_HANDS))])
    sums: Odds = (_NEEDS == 0).astype(float)
    for _ in range(hands):
        sums = np.convolve(sums, one_hand)
    return np.clip(1 - np.cumsum(sums)[: len(_NEEDS)], 0, 1)


def clear_chance(need: Odds, hands: int, mean: float) -> Odds:
    """That so many hands with this mean pay bring in the chips that are needed."""
    return np.where(need <= 0, 1.0, np.interp(need / mean, _NEEDS, _clear_chances(hands)))


def clearing_the_table(run: Run, strength: float = 1) -> Aim:
    """The chance to clear this table, once this hand has paid."""
    mean = strength * mean_pay(run)
    return lambda pay: clear_chance(run.target - run.chips - pay, run.hands - run.hand_number, mean)
