"""Styles of sending and of testing, and which of them a rival's past rallies point to."""

from dataclasses import dataclass, replace

import numpy as np

from quantumarcade.games.teleport.bluff.rally import Answer, Contest
from quantumarcade.games.teleport.bluff.solver import (
    DEALS,
    HANDS,
    LEGAL,
    SOUNDS_LIKE,
    Numbers,
    Stakes,
    equilibrium,
    shares,
    stakes_of,
    suspicion,
)

_SOUND_PLAY = 0.3  # how likely it is, before any rally, that the rival has no habit
_SLIPS = 0.06  # anybody strays from their style now and then
_DOUBTS = (0, 0.3, 0.45, 0.6, 0.99, 2)  # a tester's styles: the least suspicion that makes them test
_BOLDNESS = (0, 0.5, 1)  # a sender's: how often they lie for the top order, when their cards can't make it


def favourites(scores: Numbers) -> Numbers:
    legal = np.where(LEGAL, scores, -np.inf)
    return shares(legal >= legal.max(axis=1, keepdims=True) - 0.02)


def any_play() -> Numbers:
    return shares(LEGAL.astype(float))


def honest(stakes: Stakes) -> Numbers:
    """The best true claim. A hand that has none tells the smallest lie."""
    return favourites(np.where(stakes.truth > 0, 100 * stakes.truth + stakes.points, stakes.passing - stakes.points))


def greedy(stakes: Stakes) -> Numbers:
    """The top order, with the cards that would best pass a test."""
    return favourites(10 * stakes.points + stakes.passing.round(1))


def testing_above(stakes: Stakes, doubt: float, least_points: float = 0) -> Numbers:
    points = stakes.points @ shares(SOUNDS_LIKE.T).T
    return ((suspicion(stakes) >= doubt) & (points >= least_points - 0.01)).astype(float)


def _sending_styles(stakes: Stakes) -> Numbers:
    bold = [share * greedy(stakes) + (1 - share) * honest(stakes) for share in _BOLDNESS]
    return np.array([equilibrium(stakes).sending, any_play(), *bold])


def _testing_styles(stakes: Stakes) -> Numbers:
    sound = equilibrium(stakes).testing
    wary = [testing_above(stakes, doubt, least) for doubt in _DOUBTS for least in (0, stakes.points.max())]
    return np.array([sound, np.full(sound.shape, 0.5), *wary])


@dataclass(frozen=True, eq=False)
class Guess:
    """At the rival's strategy in this rally."""

    habit: Numbers  # if they have one
    chance: float  # that they have
    overall: Numbers


def _guess(styles: Numbers, likelihoods: list[Numbers]) -> Guess:
    """The first style is sound play."""
    weights = np.full(len(styles), (1 - _SOUND_PLAY) / (len(styles) - 1))
    weights[0] = _SOUND_PLAY
    weights *= np.prod(likelihoods, axis=0)
    weights /= weights.sum()
    chance = weights[1:].sum()
    return Guess(np.tensordot(weights[1:] / chance, styles[1:], 1), float(chance), np.tensordot(weights, styles, 1))


def stakes_now(contest: Contest, is_blind: bool = False) -> Stakes:
    return stakes_of(contest.rally, contest.lead(contest.rally.sender), contest.noise, is_blind)


def _rallies_like_this(contest: Contest) -> list[Contest]:
    """The match as it stood in each earlier rally with the same sender."""
    earlier = (rally for rally in contest.past if rally.sender == contest.rally.sender)
    return [replace(contest, rally=rally, past=contest.past[: rally.number - 1]) for rally in earlier]


def guess_sending(contest: Contest, is_blind: bool = False) -> Guess:
    likelihoods = []
    for then in _rallies_like_this(contest):
        stakes = stakes_now(then, is_blind)
        assert then.rally.claim
        play = stakes.plays.index(then.rally.claim)
        # Plays that differ only in their spelling tell nothing about a style.
        alike = (stakes.points == stakes.points[play]) & (stakes.truth == stakes.truth[play])
        chances = _sending_styles(stakes)[:, HANDS.index(then.rally.hand)] @ alike
        likelihoods.append((1 - _SLIPS) * chances + _SLIPS / 3)
    guess = _guess(_sending_styles(stakes_now(contest, is_blind)), likelihoods)
    return replace(guess, overall=(1 - _SLIPS) * guess.overall + _SLIPS * any_play())


def guess_testing(contest: Contest, is_blind: bool = False) -> Guess:
    likelihoods = []
    for then in _rallies_like_this(contest):
        stakes = stakes_now(then, is_blind)
        assert then.rally.claim
        tests = _testing_styles(stakes)[:, HANDS.index(then.rally.spare), stakes.heard(then.rally.claim)]
        likelihoods.append((1 - _SLIPS) * (tests if then.rally.answer is Answer.TEST else 1 - tests) + _SLIPS / 2)
    return _guess(_testing_styles(stakes_now(contest, is_blind)), likelihoods)


def likely_plays(contest: Contest, sending: Numbers) -> Numbers:
    """The chance of each play, to a receiver who has heard the claim."""
    rally = contest.rally
    assert rally.claim
    weights = (DEALS[:, HANDS.index(rally.spare)] @ sending) * SOUNDS_LIKE[:, stakes_now(contest).heard(rally.claim)]
    chances: Numbers = weights / weights.sum()
    return chances
