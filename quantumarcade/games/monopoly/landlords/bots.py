"""The bots of landlords. Each picks one rival a round, and plans as if the two were alone."""

import math

import numpy as np

from quantumarcade.dice import Dice
from quantumarcade.games.monopoly.landlords.duel import equilibrium, payoffs, prospects_by_squares, repertoire_of
from quantumarcade.games.monopoly.landlords.habits import gains, likely_plans
from quantumarcade.games.monopoly.landlords.plans import Plan
from quantumarcade.games.monopoly.landlords.routes import ATTACKS, Numbers, Repertoire, plans_with, repertoire
from quantumarcade.games.monopoly.landlords.town import ROUNDS, Town
from quantumarcade.quantum.circuit import Op

_TRUST = 0.5  # in its guess at the rival's plan. For the rest, it fears the best reply


def _chosen(plans: tuple[Plan, ...], weights: Numbers, dice: Dice) -> Plan:
    totals = np.cumsum(weights)
    return plans[int(np.searchsorted(totals, dice.random() * totals[-1], side="right"))]


def _best(plans: tuple[Plan, ...], worths: Numbers, dice: Dice) -> Plan:
    return _chosen(plans, (worths >= worths.max() - 1e-6).astype(float), dice)


def richest_rival(town: Town, dice: Dice) -> int:
    return max(dice.shuffled(town.rivals_of(town.me)), key=town.fortune)


def random_bot(town: Town, dice: Dice) -> Plan:
    """It travels at random. Its sabotage never varies, so that a newcomer can see a shield work."""
    rival = dice.pick(town.rivals_of(town.me))
    return dice.pick([plan for plan in plans_with(town.hand, rival) if plan.attack_on(rival) == Op("x", 0)])


def easy_bot(town: Town, dice: Dice) -> Plan:
    """It expects the last round's sabotage again, heads for the square that pays most, and sabotages at random."""
    ours = repertoire_of(town, town.me, dice.pick(town.rivals_of(town.me)))
    suffered = town.past[-1].sabotage_of(town.me) if town.past else []
    expected = ATTACKS.index(suffered[0][1]) if suffered else 0
    gain = ours.odds @ gains(town, town.me)
    # Among equals, it would rather block that card than count on it.
    ties = gain[:, 0] / 1000 + (ours.attacks > 0) / 1e4 - ours.shields / 1e5
    return _best(ours.plans, gain[:, expected] + ties, dice)


def medium_bot(town: Town, dice: Dice) -> Plan:
    """Heads for the square that pays most, with the shields and the sabotage that suit it best."""
    rival = richest_rival(town, dice)
    ours = repertoire_of(town, town.me, rival)
    by_squares = prospects_by_squares(town.this_round, town.me, rival)
    on_average = payoffs(ours, repertoire_of(town, rival, town.me), by_squares).mean(axis=1)
    return _best(ours.plans, ours.odds[:, 0] @ gains(town, town.me) + on_average / 2, dice)


def hard_mix(town: Town, ours: Repertoire, rival: int) -> Numbers:
    """The chance of each plan. It plays to win, so it takes risks when behind and few when ahead."""
    swing = 40 + 150 * math.sqrt(ROUNDS - town.round)
    by_squares = np.arctan(prospects_by_squares(town.this_round, town.me, rival) / swing)
    table = payoffs(ours, repertoire_of(town, rival, town.me), by_squares)
    against_the_guess = table @ likely_plans(town, rival, town.me)
    return equilibrium((1 - _TRUST) * table + _TRUST * against_the_guess[:, None])[0]


def _mixed(town: Town, hand: str, dice: Dice) -> Plan:
    rival = richest_rival(town, dice)
    ours = repertoire(hand, town.landlords[town.me].square, rival)
    return _chosen(ours.plans, hard_mix(town, ours, rival), dice)


def hard_bot(town: Town, dice: Dice) -> Plan:
    return _mixed(town, town.hand, dice)


def classical_bot(town: Town, dice: Dice) -> Plan:
    """The hard bot without H and Z. It keeps X, which is the classical NOT."""
    return _mixed(town, "x" * town.hand.count("x"), dice)


BOTS = {"random": random_bot, "easy": easy_bot, "medium": medium_bot, "hard": hard_bot, "classical": classical_bot}
