"""Whom each weapon can hit, and how terrain and distance set the event's constraint and exposures."""

from collections.abc import Mapping
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Strike:
    """An attack before any cards."""

    weapon: str
    origin: Cell
    target: Cell
    keeps: int  # the weapon's constraint
    exposures: tuple[tuple[int, int], ...]  # seat and percent, for each player hit
    area: tuple[Cell, ...]

    @property
    def victims(self) -> tuple[int, ...]:
        return tuple(seat for seat, _ in self.exposures)

    @property
    def constraint(self) -> str:
        weapon = WEAPONS[self.weapon]
        return weapon.constraint if self.keeps < 100 else weapon.unconstrained

    def event(self) -> DamageEvent:
        weapon = WEAPONS[self.weapon]
        source = Source(weapon.name, weapon.damage, True, (Constraint(self.constraint, self.keeps),))
        return DamageEvent((source,), tuple(Player("", True, exposure) for _, exposure in self.exposures))


def exposure_at(field: Map, cell: Cell) -> int:
    return IN_COVER if field.gives_cover(cell) else IN_THE_OPEN


def strikes(field: Map, origin: Cell, seats: Mapping[Cell, int], has_grenade: bool) -> list[Strike]:
    """Every attack from here that hits somebody. `seats` has everyone still in, the attacker too."""
    found = []
    for direction in _DIRECTIONS:
        line = _line_of_fire(field, origin, direction)
        hit = [cell for cell in line if cell in seats]
        if not hit:
            continue
        if hit[0] == line[0]:  # crates are no cover against a knife
            keeps = _WADING if field.is_water(origin) else 100
            found.append(Strike(KNIFE, origin, hit[0], keeps, ((seats[hit[0]], IN_THE_OPEN),), (hit[0],)))
        keeps = max(_FARTHEST, 100 - _LOST_PER_CELL * (distance(origin, hit[0]) - 1))
        exposures = tuple(sorted((seats[cell], exposure_at(field, cell)) for cell in hit))
        found.append(Strike(RIFLE, origin, hit[0], keeps, exposures, tuple(line)))
    if has_grenade:
        near = {(cell[0] + x, cell[1] + y) for cell in seats for x in (-1, 0, 1) for y in (-1, 0, 1)}
        targets = (cell for cell in sorted(near) if field.is_open(cell) and distance(origin, cell) <= THROW)
        found += [_blast(field, origin, target, seats) for target in targets]
    return found


def _line_of_fire(field: Map, origin: Cell, direction: Cell) -> list[Cell]:
    """As far as a crate or the field's edge."""
    across, down = direction
    line = []
    cell = (origin[0] + across, origin[1] + down)
    while field.is_open(cell):
        line.append(cell)
        cell = (cell[0] + across, cell[1] + down)
    return line


_BLASTS = {target: tuple(cell for cell in CELLS if distance(cell, target) <= 1) for target in CELLS}


def _blast(field: Map, origin: Cell, target: Cell, seats: Mapping[Cell, int]) -> Strike:
    exposures = sorted(
        (seats[cell], round(exposure_at(field, cell) * (1 if cell == target else _AT_THE_EDGE)))
        for cell in _BLASTS[target]
        if cell in seats
    )
    keeps = _DROWNED if field.is_water(target) else 100
    return Strike(GRENADE, origin, target, keeps, tuple(exposures), _BLASTS[target])
