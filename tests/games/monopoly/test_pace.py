from dataclasses import replace

import pytest

from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.session import Session
from quantumarcade.errors import BadInput
from quantumarcade.games.monopoly import pace
from quantumarcade.games.monopoly.market import Market, Merchant
from quantumarcade.games.monopoly.rules import RULES
from tests.driving import scripted

TINY = (1, -1, 0, 0, 0, 0, 0, 0)


def market(played, wallets, board=TINY):
    return Market(board, 2, 0, "x", "", merchants=tuple(Merchant((), each) for each in wallets), round=played + 1)


@pytest.mark.parametrize(
    ("state", "is_stalled"),
    [
        (market(499, (500, 500)), False),
        (market(500, (495, 505)), True),
        (market(500, (480, 500)), False),  # at that pace, and with luck, a merchant goes bankrupt in time
        (market(500, (500, 500), (5, -5, 0, 0, 0, 0, 0, 0)), False),
        (market(9_999, (1, 500)), False),
        (market(10_000, (1, 500)), True),
        (replace(market(500, (500, 500)), rounds=600), False),
    ],
)
def test_only_a_game_that_is_going_nowhere_is_stalled(state, is_stalled):
    assert (RULES.stalemate(state) is not None) == is_stalled


def test_bots_stop_a_game_that_would_not_end_and_say_why(monkeypatch):
    monkeypatch.setattr(pace, "_ROUNDS_TO_JUDGE_BY", 2)
    monkeypatch.setattr(pace, "MOST_ROUNDS", 10)
    match = scripted("monopoly", seats=["random", "random"], board=list(TINY), turns=2)
    with pytest.raises(BadInput, match="After round 2, no end is in sight"):
        play_out(Session(match), Dice(1))
