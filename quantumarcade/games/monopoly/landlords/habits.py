"""Guesses a rival's next plan from those that they have revealed."""

from dataclasses import replace
from functools import lru_cache
from itertools import product

import numpy as np

from quantumarcade.games.monopoly.boards import SQUARES
from quantumarcade.games.monopoly.landlords.duel import payoffs, prospects_by_squares, repertoire_of
from quantumarcade.games.monopoly.landlords.plans import SABOTAGE_CARDS
from quantumarcade.games.monopoly.landlords.routes import ATTACKS, Numbers, Repertoire
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.games.monopoly.landlords.trips import trip_to

# A style of play is one of each: a way to judge plans, how keenly it prefers the best, and two likings.
_CARELESSNESS = (4, 30, 1000)  # in dollars: a plan that seems this much worse is played a third as often
_SHIELD_LIKINGS = (-3, 0, 3)
_SABOTAGE_LIKINGS = 6 * np.array(
    [
        *([attack is not None and attack.name == card for attack in ATTACKS] for card in ("", *SABOTAGE_CARDS)),
        *np.eye(len(ATTACKS)),
    ]
)  # by attack: for none in particular, for one card, or for one card on one wire
_WHIM = 0.03  # the chance that any style plays any plan at all


def gains(town: Town, seat: int) -> Numbers:
    """By square, for a merchant who lands there alone."""
    return np.array([trip_to(town, seat, square).gain for square in range(SQUARES)], dtype=float)


@lru_cache(maxsize=6)
def _styles(town: Town, rival: int, seat: int) -> Numbers:
    """By style, the chance of each of the rival's plans."""
    theirs = repertoire_of(town, rival, seat)
    table = payoffs(theirs, repertoire_of(town, seat, rival), prospects_by_squares(town, rival, seat))
    own_gains = theirs.odds @ gains(town, rival)
    judgements = (own_gains[:, 0], own_gains.mean(axis=1), own_gains.min(axis=1), table.mean(axis=1), table.min(axis=1))
    of_routes = [
        worths / carelessness + liking * theirs.shields
        for worths, carelessness, liking in product(judgements, _CARELESSNESS, _SHIELD_LIKINGS)
    ]
    appeals = (np.array(of_routes)[:, None] + _SABOTAGE_LIKINGS[:, theirs.attacks]).reshape(-1, len(theirs.plans))
    weights = np.exp(appeals - appeals.max(axis=1, keepdims=True))
    chances: Numbers = (1 - _WHIM) * weights / weights.sum(axis=1, keepdims=True) + _WHIM / len(theirs.plans)
    return chances


@lru_cache(maxsize=256)
def _fit(town: Town, rival: int, seat: int) -> Numbers:
    """By style, the chance of a plan that acts like the one that the rival revealed."""
    theirs = repertoire_of(town, rival, seat)
    plan = town.plan_of(rival)
    played = Repertoire((plan,), town.landlords[rival].square, seat)
    is_alike = (theirs.odds == played.odds).all(axis=(1, 2))
    if not plan.sabotage or plan.sabotage.victim == seat:
        is_alike &= theirs.attacks == played.attacks
    fit: Numbers = _styles(replace(town, plans=()), rival, seat) @ is_alike
    return fit


def likely_plans(town: Town, rival: int, seat: int) -> Numbers:
    """The chance of each plan in the rival's repertoire. A style counts as much as it explains the past."""
    styles = _styles(town.this_round, rival, seat)
    belief = np.ones(len(styles))
    for earlier in town.past:
        belief *= _fit(earlier, rival, seat)
    chances: Numbers = belief @ styles / belief.sum()
    return chances
