"""Solves a hand exactly.

The palette has no two-qubit gate, so a hit only sets three independent odds. A hand's worth is linear in
each of them, and biasing a qubit costs as many gates as making it certain. So the best hit leaves each value
qubit alone or forces it, and 27 plans cover every circuit. A scrambled deck has 51 plans: the shortest way
to each set of values that gates of right angles can make.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product

from quantumarcade.games.blackjack.cards import LOWEST, VALUE_QUBITS, VALUES
from quantumarcade.games.blackjack.classic import Move
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.hand import TARGET, Hit, Stand, dealer_draws, showdown
from quantumarcade.games.blackjack.modes import Mode
from quantumarcade.games.blackjack.scramble import ways_out
from quantumarcade.quantum.circuit import Op, Ops


@dataclass(frozen=True)
class Plan:
    """A way to rig the deck, and the values that it leaves possible."""

    ops: Ops
    values: tuple[int, ...]  # equally likely


@dataclass(frozen=True)
class Prospects:
    """The chances to win and to lose a hand. The rest is a tie."""

    win: float
    loss: float

    @property
    def worth(self) -> float:
        """Rounded, so that floating-point error never decides between equal moves."""
        return round(self.win - self.loss, 12)


def force(mode: Mode, qubit: int, bit: int) -> Ops:
    """The fewest gates that make a qubit of the plain deck certain."""
    if "h" in mode.palette and bit == 0:
        return (Op("h", qubit),)
    if "ry" in mode.palette:
        return (Op("ry", qubit, math.pi / 2 if bit else -math.pi / 2),)
    return (Op("sdg" if bit else "s", qubit), Op("sx", qubit))


@lru_cache(maxsize=256)
def plans(mode: Mode, gates_left: int) -> tuple[Plan, ...]:
    """Every affordable plan, cheapest first."""
    if mode.scrambles:
        return tuple(Plan(ops, values) for values, ops in ways_out(mode.scramble).items() if len(ops) <= gates_left)
    found = []
    for bits in product((None, 0, 1), repeat=len(VALUE_QUBITS)):
        forced = [(place, bit) for place, bit in enumerate(bits) if bit is not None]
        ops = tuple(op for place, bit in forced for op in force(mode, VALUE_QUBITS[place], bit))
        values = tuple(v for v in VALUES if all((v - LOWEST) >> place & 1 == bit for place, bit in forced))
        if len(ops) <= gates_left:
            found.append(Plan(ops, values))
    return tuple(sorted(found, key=lambda plan: len(plan.ops)))


@cache
def standing(player: int, dealer: int) -> Prospects:
    if dealer_draws(dealer, player):
        return _mean([standing(player, dealer + card) for card in VALUES])
    outcome = showdown(dealer, player)
    return Prospects(float(outcome is Outcome.WON), float(outcome is Outcome.LOST))


def solve(mode: Mode, player: int, dealer: int, gates_left: int, partial: bool = True) -> tuple[Move, Prospects]:
    """The move with the most wins less losses. Without `partial`, a card is rigged wholly or not at all."""
    return _solver(mode, dealer, partial)(player, gates_left)


@lru_cache(maxsize=64)
def _solver(mode: Mode, dealer: int, partial: bool) -> Callable[[int, int], tuple[Move, Prospects]]:
    """Its own cache is keyed by two numbers, since hashing a scramble at every step is slow."""
    allowed = [plan for plan in plans(mode, mode.budget) if partial or len(plan.values) in (1, len(VALUES))]

    @cache
    def best(player: int, gates_left: int) -> tuple[Move, Prospects]:
        if player > TARGET:
            return Stand(), Prospects(0, 1)
        choices: list[tuple[Move, Prospects]] = [(Stand(), standing(player, dealer))]
        # Among equals the first counts: straight to 16, and otherwise the cheapest.
        for plan in sorted(allowed, key=lambda plan: plan.values != (TARGET - player,)):
            left = gates_left - len(plan.ops)
            if left >= 0 and player + plan.values[0] <= TARGET:
                choices.append((Hit(plan.ops), _mean([best(player + card, left)[1] for card in plan.values])))
        return max(choices, key=lambda choice: choice[1].worth)

    return best


def _mean(cases: list[Prospects]) -> Prospects:
    return Prospects(sum(c.win for c in cases) / len(cases), sum(c.loss for c in cases) / len(cases))
