"""Matches of bluff with chosen cards."""

from functools import cache

from quantumarcade.games.teleport.bluff.circuits import REPAIRS, passing_bit
from tests.driving import drawn, scripted


@cache
def secret_that_deals(hand, spare):
    def dealt(secret):
        rally = scripted("teleport", secret=secret, bluff=True).state.rally
        return rally.hand, rally.spare

    return next(secret for secret in range(1, 9999) if dealt(secret) == (hand, spare))


def bluff(*log, hand="hx", spare="xz", seats=("human", "easy"), **more):
    """The first rally starts at 0."""
    return scripted("teleport", *log, seats=seats, secret=secret_that_deals(hand, spare), bluff=True, **more)


def bits(repairs=""):
    return drawn(REPAIRS.index(repairs))


def shot(claim, passes):
    return drawn(passing_bit(claim) ^ (not passes))
