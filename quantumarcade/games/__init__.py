"""The games. Each folder here is one."""

from importlib import import_module
from pkgutil import iter_modules

from quantumarcade.engine.game import Game
from quantumarcade.errors import BadInput
from quantumarcade.text import message, quoted


def _all_games() -> list[Game]:
    folders = [module.name for module in iter_modules(__path__) if module.ispkg]
    games: list[Game] = [import_module(f"{__name__}.{folder}").GAME for folder in folders]
    return sorted(games, key=lambda game: game.place)


GAMES = {game.id: game for game in _all_games()}


def find_game(name: str) -> Game:
    if name not in GAMES:
        known = ", ".join(GAMES)
        raise BadInput(message("There is no game {name}. The games are: {known}.", name=quoted(name), known=known))
    return GAMES[name]
