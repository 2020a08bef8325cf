"""The review's accuracy for each level of bot, against `easy`. `accuracy:GAME` runs one game's.

`hard` is the coach's own player, so its figure is high by construction.
"""

from collections import Counter
from statistics import fmean, stdev
from time import process_time

from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.match import Match
from quantumarcade.engine.review import review
from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.games import GAMES

GAMES_EACH = {"blackjack": 10, "teleport": 20}  # 4 of the longer games


def reviews_of(game, level):
    for seed in range(GAMES_EACH.get(game.id, 4)):
        seats = [level, "easy"][: len(game.default_seats)]
        session = Session(Match(game, game.headline.options, seats, Seeds(seed)))
        play_out(session, Dice(seed))
        began = process_time()
        yield review(session.recollection_for(0)), process_time() - began


def run(*games):
    for name in games or GAMES:
        for level in BOT_LEVELS:
            reviews, seconds = zip(*reviews_of(GAMES[name], level), strict=True)
            rated = [100 * each.accuracy for each in reviews if each.accuracy is not None]
            figure = f"{fmean(rated):.0f} ± {stdev(rated) / len(rated) ** 0.5:.0f}%" if len(rated) > 1 else "unrated"
            grades = Counter(choice.grade.name.lower() for each in reviews for choice in each.choices)
            print(
                f"{name}, {level}: {figure} in {len(rated)} of {len(reviews)} games; {dict(grades.most_common())}; "
                f"{fmean(seconds):.1f} s a review",
                flush=True,
            )
