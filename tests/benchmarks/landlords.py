"""Landlords beyond the common table: `landlords[:GAMES]` seats three and four, and tries to exploit the hard bot."""

from statistics import fmean

from tests.benchmarks.bots.duels import played, report
from tests.benchmarks.bots.landlords_plans import mind_reader, unexploitable

OPTIONS = {"landlords": True}


def run(games="200"):
    for rival in (unexploitable, mind_reader):
        report("monopoly", "hard", rival, int(games), **OPTIONS)
    for seats in (3, 4):
        ended = played("monopoly", OPTIONS, ["hard"] * seats, range(2 * int(games)))
        shares = [fmean((seat in each.winners) / (len(each.winners) or 1) for each in ended) for seat in range(seats)]
        longest = max(turn.seconds for each in ended for turns in each.turns for turn in turns)
        wins = ", ".join(f"{share:.1%}" for share in shares)
        print(
            f"{seats} hard bots, {len(ended)} games: the seats win {wins}; {longest:.2f} s a plan at most", flush=True
        )
