"""What the window asks of a coach in a worker. They take names, not objects, so that a call can be sent there."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice
from quantumarcade.engine.game import Game
from quantumarcade.engine.record import load_match
from quantumarcade.engine.review import Review, review


def hint(package: str, seen: Any, dice: Dice) -> tuple[str, Advice]:
    game: Game = import_module(package).GAME
    move = game.coach.choose(seen, dice)
    return str(move), game.coach.advise(seen, move)


def review_record(package: str, record: str, seat: int, report: Callable[[float], None]) -> Review:
    return review(load_match(record, lambda _: import_module(package).GAME), seat, report)
