"""The state of a battle, and what follows from it: where one can go, whom one can hit, where the storm is."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from quantumarcade.games.arena.cards import card_op, chance_after
from quantumarcade.games.arena.circuit import Layout, damage_job, shares
from quantumarcade.games.arena.maps import HEIGHT, WIDTH, Cell, Map, beside
from quantumarcade.games.arena.moves import Move, Played
from quantumarcade.games.arena.weapons import GRENADES, Ratings, Strike, strikes
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.measurement import Measure, Result

STEPS = 2  # water takes both
STORM_ROUNDS = (7, 9, 11, 13)  # when it takes each ring of the field, from the outside in


def in_storm(cell: Cell, round_number: int) -> bool:
    x, y = cell
    ring = min(x, y, WIDTH - 1 - x, HEIGHT - 1 - y)
    return round_number >= STORM_ROUNDS[ring]


@dataclass(frozen=True)
class Fighter:
    cell: Cell
    hand: tuple[str, ...]
    health: int = 100
    grenades: int = GRENADES
    shield: str = ""


@dataclass(frozen=True)
class Attack:
    """A strike, with the shields and cards that bend its factors."""

    strike: Strike
    shields: tuple[str, ...]  # of each victim
    cards: Played = ()

    def wire_of(self, seat: int | None) -> int:
        layout = Layout(self.strike.event())
        return layout.constraints[0] if seat is None else layout.exposures[self.strike.victims.index(seat)]

    @property
    def shielding(self) -> Played:
        return tuple((card, seat) for seat, card in zip(self.strike.victims, self.shields, strict=True) if card)

    def ops(self, cards: Played) -> Ops:
        return tuple(card_op(card, self.wire_of(seat), self.wire_of) for card, seat in cards)

    def job(self) -> Measure:
        return damage_job(self.strike.event(), 0, self.ops(self.shielding + self.cards))

    def factor(self, wire: int | None) -> tuple[float, tuple[str, ...]]:
        """A seat's exposure, or (None) the constraint: its percentage, and the shield and cards on it."""
        percent = self.strike.keeps if wire is None else dict(self.strike.exposures)[wire]
        return percent, tuple(card for card, on in self.shielding + self.cards if on == wire)

    def chance(self, wire: int | None) -> float:
        return chance_after(*self.factor(wire))

    def expected(self) -> dict[int, float]:
        base = self.strike.strength * self.chance(None)
        return {seat: base * self.chance(seat) for seat in self.strike.victims}

    def knockout(self, seat: int, health: int) -> float:
        """Roughly: measured damage scatters by a point or so."""
        return min(1, max(0, (self.expected()[seat] - health + 2) / 3))

    def damage_from(self, result: Result) -> tuple[int, ...]:
        return tuple(int(share + 0.5) for share in shares(result.counts, len(self.strike.victims)))


@dataclass(frozen=True)
class Report:
    """An attack that was made. The review tells its luck from this."""

    seat: int
    attack: Attack
    damage: tuple[int, ...] | None = None  # to each victim, once it has been measured


@dataclass(frozen=True)
class Battle:
    """Its class holds what sets one kind of battle apart from another."""

    ratings: ClassVar[Ratings] = Ratings()
    attack_kind: ClassVar[type[Attack]] = Attack
    full_health: ClassVar[int] = 100
    storm_damage: ClassVar[int] = 15

    field: Map
    fighters: tuple[Fighter, ...]
    mover: int = 0
    round: int = 1
    report: Report | None = None  # if the latest turn had an attack

    @property
    def standing(self) -> list[int]:
        return [seat for seat, fighter in enumerate(self.fighters) if fighter.health > 0]

    @property
    def pending(self) -> Attack | None:
        """The attack whose damage has yet to be measured."""
        return self.report.attack if self.report and self.report.damage is None else None

    def with_fighter(self, seat: int, fighter: Fighter) -> Self:
        return replace(self, fighters=(*self.fighters[:seat], fighter, *self.fighters[seat + 1 :]))

    def exposure_at(self, cell: Cell) -> int:
        return self.ratings.exposure_at(self.field, cell)

    def places(self, seat: int, at: Cell) -> dict[Cell, int]:
        """Who stands where, if this seat stood at `at`."""
        return {self.fighters[other].cell: other for other in self.standing if other != seat} | {at: seat}

    def reachable(self, seat: int) -> list[Cell]:
        start = self.fighters[seat].cell
        taken = self.places(seat, start)
        steps_left = {start: STEPS}
        edge = [start]
        for cell in edge:
            for step in beside(cell):
                if self.field.is_open(step) and step not in taken:
                    left = steps_left[cell] - (2 if self.field.is_water(step) else 1)
                    if left > steps_left.get(step, -1):
                        steps_left[step] = left
                        edge.append(step)
        return list(steps_left)

    def attacks(self, seat: int, origin: Cell) -> list[Attack]:
        """An attacker's own shield ends when their turn begins."""
        found = strikes(self.field, origin, self.places(seat, origin), self.fighters[seat].grenades > 0, self.ratings)
        return [
            self.attack_kind(each, tuple("" if hit == seat else self.fighters[hit].shield for hit in each.victims))
            for each in found
        ]

    def attack_of(self, move: Move) -> Attack | None:
        if move.target is None:
            return None
        for attack in self.attacks(self.mover, move.to):
            if (attack.strike.weapon, attack.strike.target) == (move.weapon, move.target):
                return replace(attack, cards=move.cards)
        return None
