"""The coach's figures for a game on the clock: chances to win, from the hard bot's search."""

from dataclasses import replace
from functools import lru_cache

from quantumarcade.dice import Dice
from quantumarcade.games.connect_four.clock.bots import WATCHER
from quantumarcade.games.connect_four.clock.futures import futures
from quantumarcade.games.connect_four.clock.pairs import Values
from quantumarcade.games.connect_four.clock.search import Search
from quantumarcade.games.connect_four.rules import Move, Place, Position

# Advice should hold against a rival who wakes up to gates, owe nothing to habit, and be the same every time.
_ADVISER = replace(WATCHER, habit=lambda position, move: 0, whim=0, opening_whim=0, watches=False)


@lru_cache(maxsize=256)  # a review asks about each position several times
def best_move(position: Position) -> Place:
    return _ADVISER(position, Dice(0))


def _chance(value: float) -> float:
    return (1 + value) / 2


def chances_after(position: Position, played: Place) -> dict[Move, float]:
    """The mover's chance to win after the best move that can be found, and after this one."""
    search = Search(position, _ADVISER.effort)
    return {move: _chance(search.value(move)) for move in (best_move(position), played)}


def chances_by_outcome(position: Position, seat: int) -> Values:
    """A seat's chance to win after each outcome of the measurement that is due."""
    values = futures(position, _ADVISER.effort.boards)[0]
    return (1 - values) / 2 if seat == position.mover else (1 + values) / 2
