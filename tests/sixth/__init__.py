"""A whole sixth game, which touches no shared code. docs/adding-a-game.md walks through it."""

from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.options import Whole
from quantumarcade.engine.rules import HUMAN

GAME = Game(
    package=__name__,
    title="Coin Race",
    tab="Coins",
    idea="Superposition",
    pitch="The coin starts as 0 or 1, behind an H. Two gates to make it read 1.",
    length="2 players · 1 minute",
    seat_counts=range(2, 3),
    default_seats=(HUMAN, "easy"),
    options=(Whole("target", "Target", 3, 1, 9),),
    presets=(Preset("Classic", {}), Preset("Quick", {"target": 1})),
    summarise=lambda options: f"The first to {options['target']} wins.",
)
