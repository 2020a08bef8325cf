"""Two players on Aer, with seats swapped. Each core takes one seating."""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from statistics import median

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import MovesDue, Session
from quantumarcade.games import GAMES
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER

LADDER = [(stronger, weaker) for weaker, stronger in pairwise(BOT_LEVELS)]


def play(game, options, players, numbers):
    """A player is a level, or a bot function."""
    bots = [GAMES[game].bots[player] if isinstance(player, str) else player for player in players]
    matches = [Match(GAMES[game], options, ["random"] * len(bots), Seeds(Dice(1, "game", n).seed())) for n in numbers]
    for number, match in zip(numbers, matches, strict=True):
        session = Session(match)
        seeds = Dice(1, "measurements", number)
        while not isinstance(pending := session.pending, Ending):
            if isinstance(pending, MovesDue):
                seat = pending.bots[0]
                decision = session.decision_for(seat)
                session.submit(seat, session.step, str(bots[seat](decision.seen, decision.dice)))
            else:
                session.resolve(session.step, run_measurement(pending, AER, seeds.seed()))
    return matches


def _played(*arguments):
    return [(match.awaiting.winners, match.state) for match in play(*arguments)]


_pool = ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))


def both_ways(game, one, other, games, **options):
    """Winners and last states: of the games that `one` opened, and of those that `other` did."""
    half = games // 2
    jobs = [
        _pool.submit(_played, game, options, (one, other), range(half)),
        _pool.submit(_played, game, options, (other, one), range(half, games)),
    ]
    return [job.result() for job in jobs]


def share(endings, seat):
    """A draw or a shared win counts half."""
    return sum(1 if winners == (seat,) else 0 if len(winners) == 1 else 0.5 for winners, _ in endings) / len(endings)


def report(game, one, other, games, **options):
    first, second = both_ways(game, one, other, games, **options)
    names = [player if isinstance(player, str) else player.__name__ for player in (one, other)]
    draws = sum(len(winners) != 1 for winners, _ in first + second)
    print(
        f"{game} {options or ''} {names[0]} against {names[1]}, {games} games:",
        f"{(share(first, 0) + share(second, 1)) / 2:.1%}; {draws} drawn;",
        f"the first seat scored {share(first + second, 0):.1%}",
        flush=True,
    )
    return first + second


def report_thinking(game, seats=2, **options):
    times = []

    def timed(seen, dice):
        started = time.perf_counter()
        move = GAMES[game].bots["hard"](seen, dice)
        times.append(time.perf_counter() - started)
        return move

    play(game, options, [timed, *["medium"] * (seats - 1)], range(4))
    print(f"{game} {options or ''} hard thinks for {median(times):.2f} s a move (median), {max(times):.2f} s at most")
