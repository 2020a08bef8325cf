"""Tells when a game without a last round would outlast the longest game that has one."""

import math

from quantumarcade.games.monopoly.market import CITIZENSHIP, START, Market

MOST_ROUNDS = 10_000
_ROUNDS_TO_JUDGE_BY = 500
_LUCK = 4  # standard deviations


def is_stalled(market: Market) -> bool:
    """It errs towards playing on: every wallet is granted the fastest one's pace, either way, and great luck too."""
    played = market.round - 1
    left = MOST_ROUNDS - played
    if played < _ROUNDS_TO_JUDGE_BY:
        return False
    if left <= 0:
        return True
    pace = max(abs(merchant.wallet - START) for merchant in market.merchants) / played
    spread = math.sqrt(left * sum(gain**2 for gain in market.board) / len(market.board))
    wallets = [market.merchants[seat].wallet for seat in market.trading]
    return pace * left + _LUCK * spread < min(*wallets, CITIZENSHIP - max(wallets))
