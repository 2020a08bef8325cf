"""`skirmish[:GAMES]` gives the first seat's score on the other maps, and seats six."""

from statistics import fmean

from tests.benchmarks.bots.duels import played, share


def run(games="400"):
    for name in ("depot", "crossing"):
        ended = played("arena", {"skirmish": True, "map": name}, ("hard", "hard"), range(int(games)))
        moves = fmean(len(game.turns[0]) for game in ended)
        print(f"{name}, {games} games: the first seat scored {share(ended, 0):.1%} in {moves:.1f} moves", flush=True)
    ended = played("arena", {"skirmish": True}, ["hard"] * 6, range(5))
    longest = max(turn.seconds for game in ended for turns in game.turns for turn in turns)
    print(f"six hard bots: {longest:.2f} s a move at most")
