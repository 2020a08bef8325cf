"""Quantum Arena: a short tactics game in which a circuit works out the damage."""

from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.options import Choice
from quantumarcade.engine.rules import HUMAN
from quantumarcade.games.arena.maps import MAPS
from quantumarcade.text import phrase, tr

GAME = Game(
    package=__name__,
    place=5,
    title=phrase("Quantum Arena"),
    tab=phrase("Arena"),
    idea=phrase("Circuits that calculate"),
    pitch=phrase("Move, aim and fire. A circuit multiplies the damage, and your gate cards bend its factors."),
    length=phrase("2 to 6 players · 10 minutes"),
    seat_counts=range(2, 7),
    default_seats=(HUMAN, "easy"),
    options=(Choice("map", phrase("Map"), "lakeside", {key: each.name for key, each in MAPS.items()}, in_form=False),),
    presets=tuple(Preset(key, each.name, {"map": key}) for key, each in MAPS.items()),
    keys=(
        (phrase("Arrows, Enter"), phrase("Choose a cell")),
        (phrase("1 to 4"), phrase("Move, knife, rifle, grenade")),
    ),
    summarise=lambda options: tr(MAPS[options["map"]].about),
    workshop=phrase("Workshop"),
)
