"""Bluff beyond the common table: `bluff[:GAMES]` solves every kind of rally, and tries to exploit the hard bot."""

from itertools import permutations
from statistics import fmean

from quantumarcade.games.teleport.bluff.rally import STAKES, Rally
from quantumarcade.games.teleport.bluff.solver import DEALS, LEGAL, chance_of_a_test, equilibrium, stakes_of
from quantumarcade.games.teleport.circuits import Noise
from tests.benchmarks.bots.bluff_plans import mind_reader, unexploitable
from tests.benchmarks.bots.duels import report


def solved(points):
    """How often good players lie and test, and the points that best replies to both would gain."""
    stakes = stakes_of(Rally(1, "0", tuple(zip("1+-", points, strict=True))), None, Noise(0.01, 100))
    play = equilibrium(stakes)
    hands = DEALS.sum(axis=1)
    plays = hands[:, None] * play.sending
    best_sender = hands @ (stakes.for_sender(play.testing) - 1e3 * ~LEGAL).max(axis=1)
    best_receiver = (plays * stakes.trusted).sum() - stakes.gain_from_testing(play.sending).clip(0).sum()
    return (
        (plays * (1 - stakes.truth)).sum(),
        (plays * chance_of_a_test(play.testing)).sum(),
        best_sender - best_receiver,
    )


def run(games="200"):
    for points in STAKES:
        lies, tests, gaps = zip(*map(solved, permutations(points)), strict=True)
        print(f"orders of {points}: lies {fmean(lies):.0%}, tests {fmean(tests):.0%}, gap {max(gaps):.3f} points")
    for rival in (unexploitable, mind_reader):
        report("teleport", "hard", rival, int(games), bluff=True)
