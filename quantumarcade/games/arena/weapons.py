"""Whom each weapon can hit, and how terrain and distance set the event's constraint and exposures."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from quantumarcade.games.arena.damage_event import Constraint, DamageEvent, Player, Source
from quantumarcade.games.arena.maps import CELLS, Cell, Map, distance
from quantumarcade.text import phrase

KNIFE = "knife"
RIFLE = "rifle"
GRENADE = "grenade"
GRENADES = 4
FIRST_SEATS_GRENADES = 2  # moving first is worth about that much
THROW = 3  # cells

# Exposures, in percent
IN_THE_OPEN = 75
IN_COVER = 40
_AT_THE_EDGE = 0.7  # the share of that which is left at the edge of a blast

# What constraints keep, in percent
_WADING = 40
_DROWNED = 25
_LOST_PER_CELL = 12
_FARTHEST = 25


@dataclass(frozen=True)
class Weapon:
    name: str
    damage: int
    reach: str
    constraint: str
    unconstrained: str  # the constraint's name while it keeps 100%


WEAPONS = {
    KNIFE: Weapon(phrase("Knife"), 27, phrase("next cell"), phrase("wading"), phrase("firm footing")),
    RIFLE: Weapon(phrase("Rifle"), 24, phrase("a line"), phrase("range"), phrase("close range")),
    GRENADE: Weapon(phrase("Grenade"), 32, phrase("an area"), phrase("in water"), phrase("dry ground")),
}
_DIRECTIONS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
_BLASTS = {target: tuple(cell for cell in CELLS if distance(cell, target) <= 1) for target in CELLS}


@dataclass(frozen=True)
class Strike:
    """An attack before any cards."""

    weapon: str
    origin: Cell
    target: Cell
    keeps: float  # the weapon's constraint
    exposures: tuple[tuple[int, int], ...]  # seat and percent, for each player hit
    area: tuple[Cell, ...]
    strength: int

    @property
    def victims(self) -> tuple[int, ...]:
        return tuple(seat for seat, _ in self.exposures)

    @property
    def constraint(self) -> str:
        weapon = WEAPONS[self.weapon]
        return weapon.constraint if self.keeps < 100 else weapon.unconstrained

    def event(self) -> DamageEvent:
        source = Source(WEAPONS[self.weapon].name, self.strength, True, (Constraint(self.constraint, self.keeps),))
        return DamageEvent((source,), tuple(Player("", True, exposure) for _, exposure in self.exposures))


class Ratings:
    """The three factors of an attack, in percent. These are the classic ones."""

    def strength(self, weapon: str) -> int:
        return WEAPONS[weapon].damage

    def keeps(self, weapon: str, field: Map, origin: Cell, target: Cell) -> float:
        if weapon == KNIFE:
            return _WADING if field.is_water(origin) else 100
        if weapon == GRENADE:
            return _DROWNED if field.is_water(target) else 100
        return max(_FARTHEST, 100 - _LOST_PER_CELL * (distance(origin, target) - 1))

    def exposure_at(self, field: Map, cell: Cell) -> int:
        return IN_COVER if field.gives_cover(cell) else IN_THE_OPEN

    def exposure(self, weapon: str, field: Map, cell: Cell, target: Cell) -> int:
        if weapon == KNIFE:  # crates are no cover against it
            return IN_THE_OPEN
        return round(self.exposure_at(field, cell) * (_AT_THE_EDGE if weapon == GRENADE and cell != target else 1))


def strikes(field: Map, origin: Cell, seats: Mapping[Cell, int], has_grenade: bool, ratings: Ratings) -> list[Strike]:
    """Every attack from here that hits somebody. `seats` has everyone still in, the attacker too."""

    def strike(weapon: str, target: Cell, area: tuple[Cell, ...]) -> Strike:
        hit = sorted((seats[cell], ratings.exposure(weapon, field, cell, target)) for cell in area if cell in seats)
        keeps = ratings.keeps(weapon, field, origin, target)
        return Strike(weapon, origin, target, keeps, tuple(hit), area, ratings.strength(weapon))

    found = []
    for direction in _DIRECTIONS:
        line = _line_of_fire(field, origin, direction)
        first = next((cell for cell in line if cell in seats), None)
        if first is None:
            continue
        if first == line[0]:
            found.append(strike(KNIFE, first, (first,)))
        found.append(strike(RIFLE, first, line))
    if has_grenade:
        near = {cell for each in seats for cell in _BLASTS[each]}
        targets = (cell for cell in sorted(near) if field.is_open(cell) and distance(origin, cell) <= THROW)
        found += [strike(GRENADE, target, _BLASTS[target]) for target in targets]
    return found


@lru_cache(maxsize=4096)
def _line_of_fire(field: Map, origin: Cell, direction: Cell) -> tuple[Cell, ...]:
    """As far as a crate or the field's edge."""
    across, down = direction
    line = []
    cell = (origin[0] + across, origin[1] + down)
    while field.is_open(cell):
        line.append(cell)
        cell = (cell[0] + across, cell[1] + down)
    return tuple(line)
