"""Two players on Aer, with seats swapped, through the code of `quantumarcade match`. Each core takes one seating."""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from statistics import fmean, median
from typing import Any, NamedTuple

from quantumarcade.cli.match import play_game
from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.games import GAMES
from quantumarcade.quantum.measurement import Result

LADDER = [(stronger, weaker) for weaker, stronger in pairwise(BOT_LEVELS)]
EARLY_MOVES = 3


class TimedTurn(NamedTuple):
    seen: Any
    move: Any
    seconds: float  # of CPU


class Played(NamedTuple):
    """A finished game."""

    winners: tuple[int, ...]
    state: Any
    turns: list[list[TimedTurn]]  # by seat
    measurements: int
    is_measured_early: bool  # before any seat's fourth move


def _timed(bot, turns):
    def move(seen, dice):
        started = time.process_time()
        chosen = bot(seen, dice)
        turns.append(TimedTurn(seen, chosen, time.process_time() - started))
        return chosen

    return move


def _is_measured_early(match):
    first = next((index for index, entry in enumerate(match.log) if isinstance(entry, Result)), None)
    return first is not None and all(
        sum(match.move_by(seat, index) is not None for index in range(first)) <= EARLY_MOVES
        for seat in range(len(match.seats))
    )


def played(game, options, players, numbers, seed=1):
    """A player is a level, or a bot function."""
    bots = [GAMES[game].bots[player] if isinstance(player, str) else player for player in players]
    games = []
    for number in numbers:
        turns = [[] for _ in bots]
        stand_ins = dict(enumerate(map(_timed, bots, turns)))
        match, ending = play_game(GAMES[game], options, ["random"] * len(bots), seed, number, stand_ins)
        measurements = sum(isinstance(entry, Result) for entry in match.log)
        games.append(Played(ending.winners, match.state, turns, measurements, _is_measured_early(match)))
    return games


_pool = ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))


def both_ways(game, one, other, games, seed=1, **options):
    """The games that `one` opened, and those that `other` did."""
    half = games // 2
    jobs = [
        _pool.submit(played, game, options, (one, other), range(half), seed),
        _pool.submit(played, game, options, (other, one), range(half, games), seed),
    ]
    return [job.result() for job in jobs]


def score(winners, seat):
    """A draw or a shared win counts half."""
    return float(winners == (seat,)) if len(winners) == 1 else 0.5


def share(games, seat):
    return fmean(score(game.winners, seat) for game in games)


def name_of(player):
    return player if isinstance(player, str) else player.__name__


def report(game, one, other, games, **options):
    first, second = both_ways(game, one, other, games, **options)
    draws = sum(len(each.winners) != 1 for each in first + second)
    print(
        f"{game} {options or ''} {name_of(one)} against {name_of(other)}, {games} games:",
        f"{(share(first, 0) + share(second, 1)) / 2:.1%}; {draws} drawn;",
        f"the first seat scored {share(first + second, 0):.1%}",
        flush=True,
    )


def report_thinking(game, seats=2, **options):
    games = played(game, options, ["hard", *["medium"] * (seats - 1)], range(4))
    times = [turn.seconds for each in games for turn in each.turns[0]]
    print(f"{game} {options or ''} hard thinks for {median(times):.2f} s a move (median), {max(times):.2f} s at most")
