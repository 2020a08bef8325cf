from dataclasses import replace

from quantumarcade.games.arena.battle import Battle, Fighter
from quantumarcade.games.arena.maps import MAPS


def cell(name):
    return "abcdefghi".index(name[0]), int(name[1]) - 1


def battle(*places, hand=("x", "z", "h"), field="lakeside", changes=(), **more):
    """Fighters on these cells. `changes` are each fighter's other fields."""
    fighters = [Fighter(cell(place), hand) for place in places]
    for seat, values in enumerate(changes):
        fighters[seat] = replace(fighters[seat], **values)
    return Battle(MAPS[field], tuple(fighters), **more)
