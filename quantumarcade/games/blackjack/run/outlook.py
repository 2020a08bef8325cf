"""A rough model of the hands to come: what a build usually wins, and so the chance to clear a table."""

import math
from functools import cache

import numpy as np

from quantumarcade.games.blackjack.run import charms
from quantumarcade.games.blackjack.run.gate_cards import CX, RY, RY_BACK, GateCard, H, X, Y, Z
from quantumarcade.games.blackjack.run.prospects import Aim
from quantumarcade.games.blackjack.run.state import SHIELDED_HANDS, Run, target_of
from quantumarcade.quantum.exact import Odds

# What each multiplies the hard bot's mean pay by, with more for steadying the pay or blunting a boss.
_CHARM_GAINS = {
    charms.COOLING: 1.27,
    charms.PUMP: 1.25,
    charms.BELL: 1.35,
    charms.VIRTUAL_Z: 1.35,
    charms.ECHO: 1.3,
    charms.COHERENCE: 1.28,
    charms.POSTSELECTION: 1.3,
    charms.CORRECTION: 1.2,
    charms.BASIS: 1.3,
    charms.SUPERPOSITION: 1.5,
    charms.INTERFERENCE: 1.45,
    charms.ENTANGLEMENT: 1.45,
    charms.TILT: 1.3,
    charms.GLOW: 1.28,
}
_PAIR_GAINS = {  # on top of their own
    (charms.BELL, charms.ENTANGLEMENT): 1.3,
    (charms.BELL, charms.PUMP): 1.1,
    (charms.SUPERPOSITION, charms.ENTANGLEMENT): 0.85,
    (charms.SUPERPOSITION, charms.ECHO): 0.9,
    (charms.SUPERPOSITION, charms.PUMP): 0.9,
    (charms.ENTANGLEMENT, charms.ECHO): 0.9,
    (charms.INTERFERENCE, charms.BASIS): 0.9,
    (charms.INTERFERENCE, charms.GLOW): 0.9,
}
_GATE_GAINS = {H: 0.95, X: 1.15, Y: 1.15, Z: 0.75, RY: 1.05, RY_BACK: 1.0, CX: 1.1}
_MEAN_PAY = 9.4  # of a hand with no charm and no boss, for each chip of base pay
_TIER_COST = 0.06
_EMPTY_HANDS = 0.2
_SPREAD = 0.65  # of the logarithm of a win's pay
_STEP = 0.05
_NEEDS = np.arange(400) * _STEP  # in mean hands


def mean_pay(run: Run) -> float:
    """Of a hand against the latest boss, which in the shop is the next one."""
    gates = sum(_gate_gain(run, card) for card in run.deck) / len(run.deck)
    exposure = 1 - SHIELDED_HANDS / run.hands if charms.CORRECTION in run.charms else 1
    boss = 1 - _TIER_COST * run.bosses[-1].tier * exposure
    pairs = math.prod(gain for pair, gain in _PAIR_GAINS.items() if set(pair) <= set(run.charms))
    return _MEAN_PAY * run.base * gates * boss * pairs * math.prod(_CHARM_GAINS[charm] for charm in run.charms)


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


def next_tables_chance(run: Run) -> float:
    """From the shop."""
    need = np.array(float(target_of(run.table + 1, run.stake)))
    return float(clear_chance(need, run.hands, mean_pay(run)))


def clearing_the_table(run: Run, strength: float = 1) -> Aim:
    """The chance to clear this table, once this hand has paid."""
    mean = strength * mean_pay(run)
    return lambda pay: clear_chance(run.need - pay, run.hands - run.hand_number, mean)
