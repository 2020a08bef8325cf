"""Coin Race: a whole game, to copy into quantumarcade/games/. docs/development.md walks through it.

Home imports this file, so it imports nothing heavy: the rules, the bots, the coach and the view load on first use.
"""

from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.options import Whole
from quantumarcade.engine.rules import HUMAN, Options
from quantumarcade.text import phrase, tr_plural


def _summarise(options: Options) -> str:
    return tr_plural("The first to {count} point wins.", "The first to {count} points wins.", options["target"])


# `phrase` marks a text for translation. Whoever shows it translates it.
GAME = Game(
    package=__name__,
    title=phrase("Coin Race"),
    tab=phrase("Coins"),
    idea=phrase("Superposition"),
    pitch=phrase("The coin starts as 0 or 1, behind an H. Two gates to make it read 1."),
    length=phrase("2 players · 1 minute"),
    seat_counts=range(2, 3),
    default_seats=(HUMAN, "easy"),
    options=(Whole("target", phrase("Target"), default=3, low=1, high=9),),
    presets=(Preset("classic", phrase("Classic"), {}), Preset("quick", phrase("Quick"), {"target": 1})),
    summarise=_summarise,
)
