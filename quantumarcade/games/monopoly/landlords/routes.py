"""Every way to travel that differs in its odds, and where each leads under each sabotage."""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from quantumarcade.games.monopoly.boards import SQUARES
from quantumarcade.games.monopoly.landlords.plans import SABOTAGE_CARDS, Plan, Sabotage
from quantumarcade.games.monopoly.market import WIDTH
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.exact import Exact

Numbers = NDArray[np.float64]
ATTACKS: tuple[Op | None, ...] = (None, *(Op(card, wire) for card in SABOTAGE_CARDS for wire in range(WIDTH)))
# One wire's cards, before and after the column. Any others act like one of these, and cost at least as much.
_WAYS = (("", ""), ("x", ""), ("h", ""), ("h", "h"), ("xh", "h"), ("hz", "h"))


def _route(ways: tuple[tuple[str, str], ...]) -> Plan:
    before, after = (tuple(Op(card, wire) for wire, way in enumerate(ways) for card in way[side]) for side in range(2))
    return Plan(before, after)


def _routes_with(hand: str) -> tuple[Plan, ...]:
    every = map(_route, product(_WAYS, repeat=WIDTH))
    return tuple(sorted((each for each in every if each.cards <= Counter(hand)), key=lambda each: each.cards.total()))


@cache
def _flip_chance(cards: tuple[str, ...]) -> float:
    return round(Exact(Circuit(1, tuple(Op(card, 0) for card in cards))).chance_of_one(0), 9)


def flip_chance(plan: Plan, wire: int, attack: Op | None = None) -> float:
    """That the wire's bit of the square changes. With these cards, it is the same from 0 as from 1."""
    column = (attack,) if attack else ()
    return _flip_chance(tuple(op.name for op in (*plan.before, *column, *plan.after) if op.target == wire))


@cache
def _flip_odds(route: Plan) -> Numbers:
    """By attack, and by the bits that change."""
    flips = np.array([[flip_chance(route, wire, attack) for wire in range(WIDTH)] for attack in ATTACKS])[:, None]
    bits = np.arange(SQUARES)[:, None] >> np.arange(WIDTH) & 1
    odds: Numbers = np.where(bits, flips, 1 - flips).prod(axis=2)
    return odds


def landing_odds(plan: Plan, origin: int) -> Numbers:
    """By attack, and by square."""
    return _flip_odds(Plan(plan.before, plan.after))[:, np.arange(SQUARES) ^ origin]


class Repertoire:
    """Some plans of one merchant against one rival, as arrays with a row for each."""

    def __init__(self, plans: tuple[Plan, ...], origin: int, rival: int) -> None:
        self.plans = plans
        self.odds = np.array([landing_odds(plan, origin) for plan in plans])
        self.attacks = np.array([ATTACKS.index(plan.attack_on(rival)) for plan in plans])
        self.shields = np.array([len(plan.after) for plan in plans])


@cache
def plans_with(hand: str, rival: int) -> tuple[Plan, ...]:
    """Those with the fewest cards for travel come first."""
    sabotages = [Sabotage(rival, attack) if attack else None for attack in ATTACKS]
    every = (replace(route, sabotage=sabotage) for route in _routes_with(hand) for sabotage in sabotages)
    return tuple(plan for plan in every if plan.cards <= Counter(hand))


@lru_cache(maxsize=128)
def repertoire(hand: str, origin: int, rival: int) -> Repertoire:
    return Repertoire(plans_with(hand, rival), origin, rival)
