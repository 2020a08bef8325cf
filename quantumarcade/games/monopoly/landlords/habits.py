"""Guesses a rival's next plan from those that they have revealed."""

from dataclasses import replace
from functools import lru_cache
from itertools import product

import numpy as np

from quantumarcade.games.monopoly.boards import SQUARES
from quantumarcade.games.monopoly.landlords.duel import payoffs, prospects_by_squares, repertoire_of
from quantumarcade.games.monopoly.landlords.routes import ATTACKS, Numbers, Repertoire
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.games.monopoly.landlords.trips import trip_to

# A style of play is one of each: a way to judge plans, how keenly it prefers the best, and two likings.
_CARELESSNESS = (3, 15, 60)  # in dollars: a plan that seems this much worse is played a third as often
_SHIELD_LIKINGS = (-3, 0, 3)
_SABOTAGE_LIKINGS = ((0, 0, 0), (4, 0, 0), (0, 4, 0), (0, 0, 4))  # for none, X and Z
_WHIM = 0.03  # the chance that any style plays any plan at all
_KIND_OF_ATTACK = np.array([("", "x", "z").index(attack.name if attack else "") for attack in ATTACKS])


def gains(town: Town, seat: int) -> Numbers:
    """By square, for a merchant who lands there alone."""
    return np.array([trip_to(town, seat, square).gain for square in range(SQUARES)], dtype=float)


@lru_cache(maxsize=64)
def _styles(town: Town, rival: int, seat: int) -> Numbers:
    """By style, the chance of each of the rival's plans."""
    theirs = repertoire_of(town, rival, seat)
    table = payoffs(theirs, repertoire_of(town, seat, rival), prospects_by_squares(town, rival, seat))
    own_gains = theirs.odds @ gains(town, rival)
    judgements = (own_gains[:, 0], own_gains.mean(axis=1), own_gains.min(axis=1), table.mean(axis=1), table.min(axis=1))
    kinds = _KIND_OF_ATTACK[theirs.attacks]
    appeals = np.array(
        [
            worths / carelessness + shield_liking * theirs.shields + np.array(sabotage_likings)[kinds]
            for worths, carelessness, shield_liking, sabotage_likings in product(
                judgements, _CARELESSNESS, _SHIELD_LIKINGS, _SABOTAGE_LIKINGS
            )
        ]
    )
    weights = np.exp(appeals - appeals.max(axis=1, keepdims=True))
    chances: Numbers = (1 - _WHIM) * weights / weights.sum(axis=1, keepdims=True) + _WHIM / len(theirs.plans)
    return chances


def _like_the_played(town: Town, rival: int, seat: int) -> Numbers:
    """Which of the rival's plans act like the one that they revealed."""
    theirs = repertoire_of(town, rival, seat)
    plan = town.plan_of(rival)
    played = Repertoire((plan,), town.landlords[rival].square, seat)
    is_alike = (theirs.odds == played.odds).all(axis=(1, 2))
    if not plan.sabotage or plan.sabotage.victim == seat:
        is_alike &= theirs.attacks == played.attacks
    alike: Numbers = is_alike.astype(float)
    return alike


def likely_plans(town: Town, rival: int, seat: int) -> Numbers:
    """The chance of each plan in the rival's repertoire. A style counts as much as it explains the past."""
    styles = _styles(town.this_round, rival, seat)
    belief = np.ones(len(styles))
    for earlier in town.past:
        belief *= _styles(replace(earlier, plans=()), rival, seat) @ _like_the_played(earlier, rival, seat)
    chances: Numbers = belief @ styles / belief.sum()
    return chances
