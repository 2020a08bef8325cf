from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from quantumarcade.cli.match import play_matches
from quantumarcade.engine.rules import Turn
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.games.monopoly.boards import is_board, read_board
from quantumarcade.jobs.local import run_measurement
from quantumarcade.storage.saves import read_match
from tests.driving import drawn, scripted

BOARD = [0, 100, -500, -600, 2000, 2100, -100, 300]


def market(seats=2, **options):
    return scripted("monopoly", seats=["human"] * seats, **{"board": BOARD, "turns": 2, "deal": "x"} | options)


def travel(match, *squares):
    """Plays a round of idle cards, after which the trading merchants land on these squares."""
    while isinstance(turn := match.awaiting, Turn):
        match.play(f"x p{turn.seat} q0")
    match.resolve(drawn(sum(square << 3 * place for place, square in enumerate(squares))))
    return match


@pytest.mark.parametrize(
    ("squares", "options", "winners", "reason"),
    [
        ((4, 1, 1), {}, (0,), "Citizenship"),
        ((4, 5, 1), {}, (1,), "Citizenship"),
        ((4, 1, 4), {}, (0, 2), "Citizenship"),
        ((4, 2, 3), {"rounds": 1}, (0,), "Citizenship"),
        ((2, 6, 3), {}, (1,), "other merchant is bankrupt"),
        ((3, 2, 3), {}, (1,), "Everyone went bankrupt"),
        ((2, 2, 3), {}, (0, 1), "Everyone went bankrupt"),
        ((7, 1, 7), {"rounds": 1}, (0, 2), "last round"),
    ],
)
def test_every_ending(squares, options, winners, reason):
    over = travel(market(3, **options), *squares).awaiting
    assert (over.winners, reason in over.reason) == (winners, True)


def test_only_those_who_played_the_last_round_can_win_it():
    match = travel(travel(market(3), 2, 0, 0), 3, 3)
    assert (match.scores, match.awaiting.winners) == ((0, -100, -100), (1, 2))


def test_the_bankrupt_lose_their_turns_and_their_qubits_and_the_opener_moves_on():
    match = travel(market(4, turns=3), 0, 2, 1, 7)
    order = []
    with pytest.raises(BadInput, match="p1 is not in the game"):
        match.play("x p1 q0")
    while isinstance(turn := match.awaiting, Turn):
        order.append(turn.seat)
        match.play("x p3 q1")
    assert order == [2, 3, 0]
    assert (turn.circuit.qubits, str(turn.circuit.ops[-1])) == (9, "x:7")
    match.resolve(drawn(0))
    assert match.awaiting == Turn(3)


def test_on_aer_an_h_card_turns_a_squares_minus_phase_back_into_1():
    match = travel(market(deal="xxxxhhhh", turns=4), 0b110, 0)
    for move in ("h p0 q0", "h p0 q1", "h p0 q2", "h p1 q2"):
        match.play(move)
    assert set(run_measurement(match.awaiting, "aer", 1).counts) == {0b110 | low << 3 for low in range(4)}


def test_a_deal_gives_eight_to_each_seat_then_the_replacements_and_stays_hidden():
    match = market(deal="xyzhstvch")
    assert match.state.merchants[0].hand == ("x", "y", "z", "h", "s", "t", "sx", "cx")
    match.play("v p1 q0")
    assert (match.log, match.state.merchants[0].hand[6]) == (["sx p1 q0"], "cx")
    assert match.observe(0).deal == ""


@pytest.mark.parametrize(("cards", "kinds"), [("classic", 4), ("plus", 8)])
def test_cards_are_drawn_evenly(cards, kinds):
    dealt = Counter(
        card for seed in range(150) for card in market(deal="", cards=cards, seed=seed).state.merchants[1].hand
    )
    assert len(dealt) == kinds
    assert chisquare(list(dealt.values())).pvalue > 0.001


def test_a_drawn_card_cannot_be_taken_back():
    match = market(deal="", turns=8)
    match.play(f"{match.state.merchants[0].hand[0]} p0 q0")
    assert not match.can_undo


@given(st.integers())
def test_drawn_boards(seed):
    assert sorted(market(board=None, seed=seed).state.board) == [-400, -300, -100, 0, 100, 300, 400, 600]
    harsh = market(board=None, economy="harsh", seed=seed).state.board
    assert -300 <= min(harsh) < 0 < max(harsh) <= 200


@pytest.mark.parametrize(
    "move", ["h p0 q0", "x p2 q0", "x p0 q3", "x p0", "cx p0 q0", "cx p0 q1 q1", "x p0 q0 q1", "pass"]
)
def test_refused_moves(move):
    with pytest.raises(BadInput):
        market(deal="xc").play(move)


@pytest.mark.parametrize(
    "text",
    [
        "0 100 -500 -600 2000 2100 -100 300",
        "$0;+$100;−$500;-600;2000;2100;-100;300",
        "0 100 -500 -600 2,000 2,100 -100 300",
        "$0, $100, −\u2060$500, -600, $2,000, +2,100, -100, 300",
        "0,\t100, -500,-600,2000,2100,-100,300,",
    ],
)
def test_a_board_as_a_teacher_types_it(text):
    assert read_board(text) == BOARD


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 4 5 6 7 8",
        "1 -2 3",
        "1 -2 3 4 5 6 1,500",
        "1,-2,3,4,5,6,1,000",
        "1,-2 3 4 5 6 1,500",
        "1 -2 3 4 5 6 1 000",
        "1 -2 3 4 5 6 7 8.5",
        "lots",
    ],
)
def test_other_boards_are_refused(text):
    assert not is_board(read_board(text))


def test_a_board_on_the_command_line(tmp_path):
    play_matches("monopoly", ["random"] * 2, 1, 1, ["board=" + ",".join(map(str, BOARD)), "deal=xh"], tmp_path)
    assert read_match(next(tmp_path.glob("*.qarcade")), find_game).state.board == tuple(BOARD)
