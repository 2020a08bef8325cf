"""The bots of bluff. Each has a strategy for the whole rally, and rolls its dice on the line that applies."""

from collections.abc import Callable
from functools import partial

import numpy as np

from quantumarcade.dice import Dice
from quantumarcade.games.teleport.bluff import habits
from quantumarcade.games.teleport.bluff.rally import Answer, Contest, Move
from quantumarcade.games.teleport.bluff.solver import HANDS, Numbers, Stakes, solve, suspicion

_TRUST = 0.9  # the most that the hard bot relies on a habit
Strategy = Callable[[Contest, Stakes], Numbers]  # for whichever side is to move


def follow(strategy: Strategy, contest: Contest, dice: Dice) -> Move:
    rally = contest.rally
    stakes = habits.stakes_now(contest)
    chances = strategy(contest, stakes)
    if rally.claim:
        return (
            Answer.TEST
            if dice.random() < chances[HANDS.index(rally.spare), stakes.heard(rally.claim)]
            else Answer.TRUST
        )
    totals = np.cumsum(chances[HANDS.index(rally.hand)])
    return stakes.plays[int(np.searchsorted(totals, dice.random() * totals[-1], side="right"))]


def careless(contest: Contest, stakes: Stakes) -> Numbers:
    return np.full(suspicion(stakes).shape, 0.5) if contest.rally.claim else habits.any_play()


def brash(contest: Contest, stakes: Stakes) -> Numbers:
    """Always claims the top order, and expects the same of others."""
    return habits.testing_above(stakes, 0, stakes.points.max()) if contest.rally.claim else habits.greedy(stakes)


def careful(contest: Contest, stakes: Stakes) -> Numbers:
    """Seldom lies, and tests when its own cards make the claim doubtful."""
    if contest.rally.claim:
        return habits.testing_above(stakes, 0.45)
    return 0.75 * habits.honest(stakes) + 0.25 * habits.greedy(stakes)


def watchful(contest: Contest, stakes: Stakes, is_blind: bool = False) -> Numbers:
    """The equilibrium, which leans against a habit as far as the rival has shown one."""
    stakes = habits.stakes_now(contest, is_blind)
    if contest.rally.claim:
        guess = habits.guess_sending(contest, is_blind)
        return solve(stakes, sending=guess.habit, trust=_TRUST * guess.chance).testing
    guess = habits.guess_testing(contest, is_blind)
    return solve(stakes, testing=guess.habit, trust=_TRUST * guess.chance).sending


_STRATEGIES: dict[str, Strategy] = {
    "random": careless,
    "easy": brash,
    "medium": careful,
    "hard": watchful,
    "classical": partial(watchful, is_blind=True),
}
BOTS = {level: partial(follow, strategy) for level, strategy in _STRATEGIES.items()}
