from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from quantumarcade.cli.match import play_matches
from quantumarcade.dice import Dice
from quantumarcade.engine.decisions import bot_move, hint_for
from quantumarcade.engine.events import Ending, Resigned, TimedOut
from quantumarcade.engine.review import review
from quantumarcade.engine.rules import Turn
from quantumarcade.engine.session import Session
from quantumarcade.engine.sides import sides_of
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.games.monopoly.boards import is_board, read_board
from quantumarcade.games.monopoly.events import (
    CardDrawn,
    CardPlayed,
    CitizenshipReached,
    EveryoneBankrupt,
    GatewaysOpened,
    LastMerchantTrading,
    LastRoundPlayed,
    MerchantTravelled,
)
from quantumarcade.games.monopoly.market import Play
from quantumarcade.games.monopoly.narrator import NARRATOR
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.circuit import Op
from quantumarcade.storage.saves import read_match
from tests.driving import drawn, scripted

BOARD = [0, 100, -500, -600, 2000, 2100, -100, 300]


def market(seats=2, **options):
    return scripted("monopoly", seats=["human"] * seats, **{"board": BOARD, "turns": 2, "deal": "x"} | options)


def story(match):
    return NARRATOR.story(match.events_for(0), sides_of(match))


def travel(match, *squares):
    """Plays a round of idle cards, after which the trading merchants land on these squares."""
    while isinstance(turn := match.awaiting, Turn):
        match.play(f"x p{turn.seat} q0")
    match.resolve(drawn(sum(square << 3 * place for place, square in enumerate(squares))))
    return match


@pytest.mark.parametrize(
    ("squares", "options", "winners", "reason", "words"),
    [
        ((4, 1, 1), {}, (0,), CitizenshipReached(), "Citizenship"),
        ((4, 5, 1), {}, (1,), CitizenshipReached(), "Citizenship"),
        ((4, 1, 4), {}, (0, 2), CitizenshipReached(), "Citizenship"),
        ((4, 2, 3), {"rounds": 1}, (0,), CitizenshipReached(), "Citizenship"),
        ((2, 6, 3), {}, (1,), LastMerchantTrading(), "other merchant is bankrupt."),
        ((3, 2, 3), {}, (1,), EveryoneBankrupt(), "Everyone went bankrupt"),
        ((2, 2, 3), {}, (0, 1), EveryoneBankrupt(), "Everyone went bankrupt"),
        ((7, 1, 7), {"rounds": 1}, (0, 2), LastRoundPlayed(), "last round"),
    ],
)
def test_every_ending(squares, options, winners, reason, words):
    match = travel(market(3, **options), *squares)
    assert match.awaiting == Ending(winners, reason)
    assert words in NARRATOR.why(match.awaiting, sides_of(match))


def test_a_card_is_played_and_another_drawn():
    match = market(deal="x" * 16 + "z")
    gateway = match.state.gateway(1)
    match.play("x p1 q2")
    assert match.events_for(1) == (CardPlayed(0, Play(1, Op("x", 2)), gateway), CardDrawn(0, "z"))


@pytest.mark.parametrize(
    ("seats", "move", "words"),
    [
        (("human", "easy"), "cx p0 q0 q2", "You played CX on q0 → q2 of your own gateway."),
        (("human", "easy"), "x p1 q0", "You played X on q0 of Bolt's gateway."),
        (("easy", "human"), "x p0 q0", "Bolt played X on q0 of their own gateway."),
        (("easy", "human"), "x p1 q0", "Bolt played X on q0 of your gateway."),
        (("human", "human"), "x p1 q0", "Player A played X on q0 of Player B's gateway."),
    ],
)
def test_a_card_in_words(seats, move, words):
    assert story(scripted("monopoly", move, seats=seats, deal="xc")) == words


def test_a_round_tells_each_trip_and_nothing_of_the_cards_to_come():
    match = travel(travel(market(3), 1, 2, 7), 6, 0)
    assert match.events_for(0) == (
        GatewaysOpened(match.observe(0, -2), (500, 0, 800)),
        MerchantTravelled(0, origin=1, square=6, wallet_before=600, wallet=500),
        MerchantTravelled(2, origin=7, square=0, wallet_before=800, wallet=800),
    )
    assert match.events_for(0)[0].before.deal == ""


@pytest.mark.parametrize(
    ("square", "words"), [(0, "got $0 on 000."), (6, "paid $100 on 110."), (2, "paid $500 on 010, bankrupt.")]
)
def test_trips_in_words(square, words):
    match = scripted("monopoly", seats=("human", "easy"), board=BOARD, turns=2, deal="x")
    assert story(travel(match, square, square)) == f"You {words}\nBolt {words}"


@pytest.mark.parametrize(
    ("cards", "leaver", "order", "next_opener"),
    [
        (0, 0, [1, 2, 3, 1, 2], 2),
        (1, 0, [0, 1, 2, 3, 1], 1),
        (1, 1, [0, 2, 3, 0, 2], 2),
        (2, 3, [0, 1, 2, 0, 1], 1),
        (3, 1, [0, 1, 2, 3, 0], 2),
    ],
)
def test_the_others_play_on_in_their_order_when_a_merchant_leaves(cards, leaver, order, next_opener):
    match = market(4, turns=5)
    for _ in range(cards):
        match.play(f"x p{leaver} q0")
    match.forfeit(Resigned(leaver))
    assert match.state.order_of_play == order
    travel(match, 0, 0, 0)
    assert [seat for seat, _ in match.observe(0, -2).played] == order
    assert match.awaiting_at(-2).circuit.qubits == 9
    assert match.awaiting == Turn(next_opener)


def test_a_leavers_cards_stay_on_the_others_gateways():
    match = market(3, deal="h")
    match.play("h p2 q0")
    gateway = match.state.gateway(2)
    match.forfeit(Resigned(0))
    assert match.state.gateway(2) == gateway


def test_a_merchant_who_left_is_not_called_bankrupt():
    match = market(3)
    match.forfeit(Resigned(1))
    travel(match, 2, 0)
    assert match.awaiting == Ending.win(2, LastMerchantTrading(some_left=True))
    assert NARRATOR.why(match.awaiting, sides_of(match)) == "Every other merchant is bankrupt or has left the game."


def test_the_bankrupt_are_no_rivals_to_one_who_resigns():
    match = travel(market(3), 0, 2, 0)
    match.forfeit(Resigned(2))
    assert match.awaiting == Ending.win(0, Resigned(2))


@pytest.mark.parametrize("seed", range(24))
def test_bots_and_the_coach_play_on_through_forfeits_at_random_turns(seed):
    dice = Dice(seed, "forfeits")
    match = scripted("monopoly", seats=["human"] * (3 + seed % 2), seed=seed, turns=3, rounds=3)
    session = Session(match)
    left = set()
    while not isinstance(turn := match.awaiting, Ending):
        if not isinstance(turn, Turn):
            assert turn.circuit.qubits == 3 * len(match.state.trading)
            match.resolve(drawn(dice.below(1 << turn.circuit.qubits)))
        elif dice.below(4) == 0:
            leaver = dice.pick(match.state.trading)
            match.forfeit(dice.pick((Resigned, TimedOut))(leaver))
            left.add(leaver)
            if leaver != turn.seat and not isinstance(match.awaiting, Ending):
                assert match.awaiting == turn
        else:
            assert turn.seat not in left
            decision = session.decision_for(turn.seat)
            level = dice.pick(("random", "easy", "medium", "hint"))
            match.play(hint_for(decision).move if level == "hint" else bot_move(decision, level))
    assert turn.winners
    assert left.isdisjoint(turn.winners)
    assert match.up_to(len(match.log)).state == match.state
    moves = [index for index in range(len(match.log)) if match.move_by(0, index)]
    assert [choice.index for choice in review(session.recollection_for(0)).choices] == moves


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
    assert set(run_measurement(match.awaiting, AER, 1).counts) == {0b110 | low << 3 for low in range(4)}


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
