"""The games. A new one is a folder here and a name in `_NAMES`."""

from importlib import import_module
from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.game import Game
from quantumarcade.errors import BadInput
from quantumarcade.text import quoted, tr

_NAMES = ("blackjack", "monopoly", "teleport", "connect_four", "arena")

GAMES: dict[str, Game] = {name: import_module(f"{__name__}.{name}").GAME for name in _NAMES}


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise BadInput(
            tr("There is no game {name}. The games are: {known}.", name=quoted(name), known=", ".join(GAMES))
        )
    return GAMES[name]


def bot_move(package: str, level: str, seen: Any, dice: Dice) -> str:
    """Takes names, not objects, so that the call can be sent to another process."""
    game: Game = import_module(package).GAME
    return str(game.bots[level](seen, dice))
