"""Where each merchant may land, and what that is worth."""

from functools import lru_cache

from quantumarcade.games.monopoly.market import WIDTH, Market, Play
from quantumarcade.quantum.circuit import Circuit
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.gates import Vector

Odds = tuple[float, ...]  # by square


@lru_cache(maxsize=64)
def odds_and_arrows(circuit: Circuit) -> tuple[Odds, tuple[Vector, ...]]:
    exact = Exact(circuit)
    return tuple(exact.odds().tolist()), tuple(map(exact.bloch, range(WIDTH)))


def _with(market: Market, seat: int, plays: tuple[Play, ...]) -> Circuit:
    return market.gateway(seat).then(tuple(play.op for play in plays if play.gateway == seat))


def landing_odds(market: Market, *plays: Play) -> dict[int, Odds]:
    """By seat, after these further cards."""
    return {seat: odds_and_arrows(_with(market, seat, plays))[0] for seat in market.trading}


def arrows(market: Market, *plays: Play) -> list[Vector]:
    return [arrow for seat in market.trading for arrow in odds_and_arrows(_with(market, seat, plays))[1]]


def expected_gain(market: Market, seat: int, *plays: Play) -> int:
    return gain_from(_with(market, seat, plays), market.board)


def gain_from(gateway: Circuit, board: tuple[int, ...]) -> int:
    """The gain to expect, in whole dollars."""
    odds = odds_and_arrows(gateway)[0]
    return round(round(sum(chance * gain for chance, gain in zip(odds, board, strict=True)), 6))
