from dataclasses import replace

from quantumarcade.engine.seeds import Seeds
from quantumarcade.games.arena.battle import Battle, Fighter
from quantumarcade.games.arena.maps import MAPS
from quantumarcade.games.arena.skirmish.battle import skirmish_on
from tests.driving import drawn, scripted


def cell(name):
    return "abcdefghi".index(name[0]), int(name[1]) - 1


def battle(*places, hand=("x", "z", "h"), field="lakeside", changes=(), **more):
    """Fighters on these cells. `changes` are each fighter's other fields."""
    fighters = [Fighter(cell(place), hand) for place in places]
    for seat, values in enumerate(changes):
        fighters[seat] = replace(fighters[seat], **values)
    return Battle(MAPS[field], tuple(fighters), **more)


def on_field(arcade, name):
    field = arcade.view.field
    return field.on_screen(field.ground.centre(cell(name)))


def skirmish(*log, seats=("human", "random"), **more):
    """On Lakeside, seat 0 starts on c4 with H, Z and X, in line with seat 1 on g4."""
    seed = next(each for each in range(99) if _opening_hand(each) == ("h", "z", "x"))
    return scripted("arena", *log, seats=seats, seed=seed, skirmish=True, **more)


def _opening_hand(seed):
    return skirmish_on("lakeside", 2, Seeds(seed).setup_dice()).fighters[0].hand


def pellets(*shots):
    return drawn(*shots, *[0] * (10 - len(shots)))
