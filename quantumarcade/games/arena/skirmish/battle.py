"""A skirmish: its weapons, its kit and its start."""

import math
from dataclasses import dataclass
from typing import ClassVar

from quantumarcade.dice import Dice
from quantumarcade.games.arena.battle import Attack, Battle, Fighter
from quantumarcade.games.arena.cards import CARDS, HAND
from quantumarcade.games.arena.maps import MAPS, Cell, Map, distance
from quantumarcade.games.arena.skirmish.volley import Volley
from quantumarcade.games.arena.weapons import GRENADE, KNIFE, RIFLE, Ratings

HEALTH = 40
GRENADES = 2
HEAD_START = 1  # the health that the first fighter gives up
POINT_BLANK = 2  # cells
MID_RANGE = 4
# Every factor is a whole number of eighth turns from 0, so any card leaves it at one of five chances.
_NEARLY = 100 * math.sin(3 * math.pi / 8) ** 2
_STRENGTHS = {KNIFE: 90, RIFLE: 80, GRENADE: 70}
_FIRST_CARD = "h"  # in every hand. It is also the shield of all who wait, which evens out the first move
_DUEL = ((2, 3), (6, 3))  # in range on every map. From the corners, careful players wait for the storm


class PelletRatings(Ratings):
    """A fighter's shield qubit is the same against every weapon."""

    def strength(self, weapon: str) -> int:
        return _STRENGTHS[weapon]

    def keeps(self, weapon: str, field: Map, origin: Cell, target: Cell) -> float:
        if weapon == KNIFE:
            return 50 if field.is_water(origin) else 100
        if weapon == GRENADE:
            return 0 if field.is_water(target) else 100
        cells = distance(origin, target)
        return 100 if cells <= POINT_BLANK else _NEARLY if cells <= MID_RANGE else 50

    def exposure_at(self, field: Map, cell: Cell) -> int:
        return 50 if field.gives_cover(cell) else 100

    def exposure(self, weapon: str, field: Map, cell: Cell, target: Cell) -> int:
        return self.exposure_at(field, cell)


@dataclass(frozen=True)
class Skirmish(Battle):
    ratings: ClassVar[Ratings] = PelletRatings()
    attack_kind: ClassVar[type[Attack]] = Volley
    full_health: ClassVar[int] = HEALTH
    storm_damage: ClassVar[int] = 5


def skirmish_on(map_name: str, seats: int, setup: Dice) -> Skirmish:
    field = MAPS[map_name]
    others = setup.shuffled(card for card in CARDS if card != _FIRST_CARD)
    hand = (_FIRST_CARD, *others[: HAND - 1])
    first, *later = _DUEL if seats == 2 else map(field.start, range(seats))
    waiting = (Fighter(cell, hand, HEALTH, GRENADES, _FIRST_CARD) for cell in later)
    return Skirmish(field, (Fighter(first, hand, HEALTH - HEAD_START, GRENADES), *waiting))
