from collections import Counter
from statistics import median

from quantumarcade.games.arena.maps import MAPS
from quantumarcade.games.arena.planner import planned, temper_of
from tests.benchmarks.bots.duels import LADDER, played, report, report_thinking, share
from tests.benchmarks.bots.skirmish_plans import PLANS


def hard_without_cards(battle, dice):
    return planned(battle, dice, temper_of("classical", battle))


def plans_for(options):
    return PLANS


def run(games=200):
    for name in MAPS:
        matches = played("arena", {"map": name}, ("hard", "hard"), range(games))
        rounds = [match.state.round for match in matches]
        moves = (str(turn.move).split() for match in matches for turns in match.turns for turn in turns)
        weapons = Counter(words[2] for words in moves if words[2:3] not in ([], ["shield"]))
        print(
            f"arena {name}, hard against itself, {games} games: turns each: median {median(rounds)},",
            f"{min(rounds)} to {max(rounds)}, {sum(6 <= each <= 15 for each in rounds) / games:.0%} within 6 to 15;",
            f"the first seat scored {share(matches, 0):.1%};",
            ", ".join(f"{weapon} {count / weapons.total():.0%}" for weapon, count in weapons.most_common()),
            flush=True,
        )
        for rival in (hard_without_cards, "random", "easy"):
            report("arena", "hard", rival, games, map=name)
    for pair in (*LADDER, ("easy", "easy"), ("medium", "medium")):
        report("arena", *pair, games)
    report_thinking("arena", seats=6)
