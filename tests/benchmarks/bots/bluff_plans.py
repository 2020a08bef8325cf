"""Fixed plans for bluff, which a player could state in a sentence, and two rivals that no player could be."""

from dataclasses import replace
from functools import wraps

from quantumarcade.games.teleport.bluff.bots import follow, watchful
from quantumarcade.games.teleport.bluff.habits import favourites, greedy, honest, testing_above
from quantumarcade.games.teleport.bluff.rally import RALLIES, Answer, Claim
from quantumarcade.games.teleport.bluff.solver import equilibrium
from quantumarcade.games.teleport.bluff.square import Truth

ALWAYS, DOUBTFUL, IMPOSSIBLE, NEVER = 0, 0.45, 0.99, 2  # the suspicion from which to test


def plan(sides):
    """From a function that gives both a sender's and a receiver's strategy."""

    @wraps(sides)
    def bot(contest, dice):
        return follow(lambda contest, stakes: sides(contest, stakes)[bool(contest.rally.claim)], contest, dice)

    return bot


@plan
def saint(contest, stakes):
    """Tell the truth whenever the cards allow, and never test"""
    return honest(stakes), testing_above(stakes, NEVER)


@plan
def card_counter(contest, stakes):
    """Tell the truth, and test only what your own cards prove false"""
    return honest(stakes), testing_above(stakes, IMPOSSIBLE)


@plan
def cynic(contest, stakes):
    """Always claim the top order, and always test"""
    return greedy(stakes), testing_above(stakes, ALWAYS)


@plan
def shark(contest, stakes):
    """Always claim the top order, and test a top claim that your cards make doubtful"""
    return greedy(stakes), testing_above(stakes, DOUBTFUL, stakes.points.max())


@plan
def coin_tosser(contest, stakes):
    """Toss a coin whether to lie for the top order, and test a top claim that your cards make doubtful"""
    return (greedy(stakes) + honest(stakes)) / 2, testing_above(stakes, DOUBTFUL, stakes.points.max())


@plan
def hustler(contest, stakes):
    """Be honest and trusting for half the match, then always claim the top order and test a doubtful one"""
    if contest.rally.number <= RALLIES // 2:
        return honest(stakes), testing_above(stakes, IMPOSSIBLE)
    return greedy(stakes), testing_above(stakes, DOUBTFUL, stakes.points.max())


@plan
def chaser(contest, stakes):
    """Lie for the top order only when behind, and test a top claim that your cards make doubtful"""
    sending = greedy(stakes) if contest.lead(contest.mover) < 0 else honest(stakes)
    return sending, testing_above(stakes, DOUBTFUL, stakes.points.max())


PLANS = (saint, card_counter, cynic, shark, coin_tosser, hustler, chaser)


@plan
def unexploitable(contest, stakes):
    """Each rally's equilibrium, with no guess at the rival."""
    return equilibrium(stakes).sending, equilibrium(stakes).testing


def _best_reply(contest, stakes):
    """The hard bot's strategy for a rally depends only on what is public."""
    rally = contest.rally
    other_side = replace(contest, rally=replace(rally, claim=None if rally.claim else Claim(rally.top_order, "?")))
    theirs = watchful(other_side, stakes)
    return (stakes.gain_from_testing(theirs) > 0) * 1.0 if rally.claim else favourites(1e5 * stakes.for_sender(theirs))


def mind_reader(contest, dice):
    """In each rally, the best reply to the exact chances of the hard bot's moves."""
    return follow(_best_reply, contest, dice)


def report_habits(turns):
    print("\n| | Lies | Lies with the opposite state | Tests |\n|---|---|---|---|")
    for level in ("random", "easy", "medium", "hard"):
        claims = [
            replace(turn.seen.rally, claim=turn.move).truth for turn in turns[level] if isinstance(turn.move, Claim)
        ]
        answers = [turn.move for turn in turns[level] if isinstance(turn.move, Answer)]
        lies = 1 - claims.count(Truth.TRUE) / len(claims)
        opposites = claims.count(Truth.OPPOSITE) / len(claims)
        print(f"| `{level}` | {lies:.0%} | {opposites:.0%} | {answers.count(Answer.TEST) / len(answers):.0%} |")
