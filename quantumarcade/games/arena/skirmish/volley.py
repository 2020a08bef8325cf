"""An attack that ten shots decide. Each is a pellet, which takes one health from everybody whose qubit reads 1."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache

from quantumarcade.games.arena.battle import Attack
from quantumarcade.games.arena.cards import arrow_after, card_op, chance_after, control_of
from quantumarcade.games.arena.circuit import prepared
from quantumarcade.quantum.circuit import Circuit
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.measurement import Measure, Result

PELLETS = 10


@lru_cache(maxsize=4096)
def hit_odds(chance: float) -> tuple[float, ...]:
    """By the number of pellets that hit."""
    return tuple(
        math.comb(PELLETS, hits) * chance**hits * (1 - chance) ** (PELLETS - hits) for hits in range(PELLETS + 1)
    )


@dataclass(frozen=True)
class Volley(Attack):
    @property
    def is_linked(self) -> bool:
        return any(control_of(card) is not None for card, _ in self.cards)

    @property
    def wires(self) -> tuple[int | None, ...]:
        """Those that take cards: the aim, and then each victim's shield."""
        return (None, *self.strike.victims)

    def factors(self) -> Exact:
        """Only those wires, as the multiplication finds them."""
        percents = (self.strike.keeps, *(percent for _, percent in self.strike.exposures))
        ops = [op for qubit, percent in enumerate(percents) for op in prepared(qubit, percent)]
        ops += [card_op(card, self.wires.index(seat), self.wires.index) for card, seat in self.shielding + self.cards]
        return Exact(Circuit(len(percents), tuple(ops)))

    def arrow(self, wire: int | None) -> Vector:
        return self.factors().bloch(self.wires.index(wire)) if self.is_linked else arrow_after(*self.factor(wire))

    def chance(self, wire: int | None) -> float:
        return round((1 - self.arrow(wire)[2]) / 2, 12) if self.is_linked else chance_after(*self.factor(wire))

    def pellet(self, seat: int) -> float:
        """The chance that one hits. A CX never touches the aim, so the factors just multiply."""
        return self.strike.strength / 100 * self.chance(None) * self.chance(seat)

    def expected(self) -> dict[int, float]:
        return {seat: PELLETS * self.pellet(seat) for seat in self.strike.victims}

    def knockout(self, seat: int, health: int) -> float:
        return sum(hit_odds(self.pellet(seat))[health:]) if health <= PELLETS else 0

    def wipeout(self, healths: dict[int, int]) -> float:
        """The chance that all these fighters fall. Linked ones are hit together, so it is no product."""
        if not healths.keys() <= set(self.strike.victims):
            return 0
        through = (
            self.factors().odds(tuple(map(self.wires.index, healths))) * self.chance(None) * self.strike.strength / 100
        )
        through[0] += 1 - through.sum()
        left = {tuple(healths.values()): 1.0}
        for _ in range(PELLETS):
            after: Counter[tuple[int, ...]] = Counter()
            for health, chance in left.items():
                for hits, share in enumerate(through):
                    after[tuple(max(0, each - (hits >> bit & 1)) for bit, each in enumerate(health))] += chance * share
            left = dict(after)
        return round(float(left.get((0,) * len(healths), 0)), 9)

    def job(self) -> Measure:
        return replace(super().job(), draws=PELLETS)

    def damage_from(self, result: Result) -> tuple[int, ...]:
        return tuple(sum(draw >> bit & 1 for draw in result.draws) for bit in range(len(self.strike.victims)))
