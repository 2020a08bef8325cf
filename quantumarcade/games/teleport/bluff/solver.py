"""One rally as a game of hidden cards, solved by counterfactual regret minimisation (CFR+).

A sender's strategy has a row for each hand, and a column for each play. A receiver's gives the chance to test, with a
row for each pair of spare cards, and a column for each thing that can be heard: a claim and a number of cards.
"""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement, permutations, product

import numpy as np
from numpy.typing import NDArray

from quantumarcade.games.teleport.bluff.circuits import chance_to_pass
from quantumarcade.games.teleport.bluff.rally import BONUS, DECK, HAND, RALLIES, Claim, Rally, top_stake
from quantumarcade.games.teleport.bluff.square import CARDS, STATES, after
from quantumarcade.games.teleport.circuits import Noise

Numbers = NDArray[np.float64]
HANDS = tuple(map("".join, combinations_with_replacement(CARDS, HAND)))
_ORDERS = 3
_SEQUENCES = tuple("".join(cards) for count in (1, 2) for cards in product(CARDS, repeat=count))
_PLAYS = tuple(product(range(_ORDERS), _SEQUENCES))
_HEARD = tuple(product(range(_ORDERS), (1, 2)))
LEGAL = np.array([[not Counter(cards) - Counter(hand) for _, cards in _PLAYS] for hand in HANDS])
SOUNDS_LIKE = np.array([[(order, len(cards)) == heard for heard in _HEARD] for order, cards in _PLAYS], float)
_ROUNDS = 300
_TINY = 1e-12
# Of a rally's top stake: what its sender gains on average, and how widely that varies, between good players.
_SENDERS_EDGE = 0.85
_SPREAD = 0.65


def _deals() -> Numbers:
    dealt = Counter((*sorted(cards[:HAND]), *sorted(cards[HAND:])) for cards in permutations(DECK, 2 * HAND))
    return np.array([[dealt[*hand, *spare] / dealt.total() for spare in HANDS] for hand in HANDS])


DEALS = _deals()  # the chance of each hand, with each pair of spare cards


def chance_to_win(seat: int, lead: float, played: int) -> float:
    """An estimate, after that many rallies."""
    to_come = range(played + 1, RALLIES + 1)
    drift = sum(top_stake(number) * (1 if number % 2 != seat else -1) for number in to_come) * _SENDERS_EDGE
    spread = max(0.3, _SPREAD * math.hypot(*map(top_stake, to_come)))
    return (1 + math.erf((lead + drift) / (spread * math.sqrt(2)))) / 2


@dataclass(frozen=True, eq=False)
class Stakes:
    """What each play comes to, for the sender."""

    plays: tuple[Claim, ...]
    points: Numbers  # of its claim
    truth: Numbers  # 1 for a true claim
    passing: Numbers
    trusted: Numbers  # the sender's prospects after each answer
    tested: Numbers

    def heard(self, claim: Claim) -> int:
        """The claim's cards may be face down."""
        alike = (
            index
            for index, each in enumerate(self.plays)
            if (each.state, len(each.cards)) == (claim.state, len(claim.cards))
        )
        return int(SOUNDS_LIKE[next(alike)].argmax())

    def for_sender(self, testing: Numbers) -> Numbers:
        """The prospects of each hand and play, against that receiver."""
        return self.trusted - chance_of_a_test(testing) * (self.trusted - self.tested)

    def gain_from_testing(self, sending: Numbers) -> Numbers:
        """For the receiver, weighted by how often each case comes up."""
        gains: Numbers = DEALS.T @ (sending * (self.trusted - self.tested)) @ SOUNDS_LIKE
        return gains


def chance_of_a_test(testing: Numbers) -> Numbers:
    """For each hand and play."""
    chances: Numbers = DEALS @ testing @ SOUNDS_LIKE.T / DEALS.sum(axis=1, keepdims=True)
    return chances


def stakes_of(rally: Rally, lead: int | None, noise: Noise, is_blind: bool = False) -> Stakes:
    """Prospects are the chance to win from the sender's `lead` or, without one, points.

    A blind player doesn't know the qubit's state, so takes it to have begun as any but the one that is claimed.
    """
    return _stakes(Rally(rally.number, rally.start, rally.orders), lead, noise, is_blind)


@lru_cache(maxsize=256)
def _stakes(rally: Rally, lead: int | None, noise: Noise, is_blind: bool) -> Stakes:
    def prospects(gains: Numbers) -> Numbers:
        if lead is None:
            return gains
        # The last term keeps play sensible in a match that is all but decided.
        return np.array([chance_to_win(rally.sender, lead + gain, rally.number) + gain * 1e-4 for gain in gains])

    plays = tuple(Claim(rally.orders[order][0], cards) for order, cards in _PLAYS)
    starts = [[each for each in STATES if each != play.state] if is_blind else [rally.start] for play in plays]
    cases = np.array(
        [
            [
                (after(start, play.cards) == play.state, chance_to_pass(start, play.cards, play.state, noise))
                for start in each
            ]
            for play, each in zip(plays, starts, strict=True)
        ]
    )
    truth = cases[..., 0]
    passing = cases[..., 1]
    points = np.array([float(rally.worth(play.state)) for play in plays])
    lost = ((1 - passing) * truth).mean(axis=1)
    caught = ((1 - passing) * (1 - truth)).mean(axis=1)
    passes = passing.mean(axis=1)
    tested = passes * prospects(points + BONUS) + lost * prospects(0 * points) + caught * prospects(-points)
    return Stakes(plays, points, truth.mean(axis=1), passes, prospects(points), tested)


@dataclass(frozen=True, eq=False)
class Strategies:
    sending: Numbers
    testing: Numbers


def solve(
    stakes: Stakes, sending: Numbers | None = None, testing: Numbers | None = None, trust: float = 0
) -> Strategies:
    """With a guess at one side's strategy, that side follows it with chance `trust`, and otherwise plays its best.

    The other side's strategy then gains from the guess, and gives little away if the guess is wrong.
    """
    send_regrets = np.zeros(LEGAL.shape)
    test_regrets = np.zeros((2, len(HANDS), len(_HEARD)))
    sends = np.zeros(LEGAL.shape)
    tests = np.zeros(test_regrets[0].shape)
    test = tests + 0.5
    for step in range(1, _ROUNDS + 1):
        send = shares((send_regrets + _TINY) * LEGAL)
        gain = stakes.gain_from_testing(send if sending is None else trust * sending + (1 - trust) * send)
        test_regrets = np.maximum(0, test_regrets + np.array([-test * gain, (1 - test) * gain]))
        test = (test_regrets[1] + _TINY) / (test_regrets.sum(axis=0) + 2 * _TINY)
        worths = stakes.for_sender(test if testing is None else trust * testing + (1 - trust) * test)
        send_regrets = np.maximum(0, send_regrets + worths - (worths * send).sum(axis=1, keepdims=True))
        sends += step * send
        tests += step * test
    return Strategies(shares(sends), tests / (_ROUNDS * (_ROUNDS + 1) / 2))


@lru_cache(maxsize=256)
def equilibrium(stakes: Stakes) -> Strategies:
    return solve(stakes)


def shares(weights: Numbers) -> Numbers:
    """Each row scaled to add up to 1."""
    rows: Numbers = weights / weights.sum(axis=1, keepdims=True)
    return rows


def suspicion(stakes: Stakes) -> Numbers:
    """For the receiver's cases: the chance that the sender's hand could not have made the claim true."""
    can_be_true = np.minimum(1, (LEGAL * stakes.truth) @ SOUNDS_LIKE)
    chances: Numbers = shares(DEALS.T) @ (1 - can_be_true)
    return chances
