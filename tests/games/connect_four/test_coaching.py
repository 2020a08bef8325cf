"""The reasons that the coach gives."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quantumarcade.dice import Dice
from quantumarcade.engine.review import Fortune, Grade, review
from quantumarcade.engine.session import Session
from quantumarcade.games.connect_four.bits import Surface
from quantumarcade.games.connect_four.bot import random_bot
from quantumarcade.games.connect_four.coach import COACH
from quantumarcade.games.connect_four.coaching.fours import Four, threats
from quantumarcade.games.connect_four.rules import RULES
from tests.driving import drawn
from tests.games.connect_four.positions import BEFORE_A_STEP, BEFORE_A_TIE, clock_turns, on_the_clock, positions


def drops(columns):
    return [f"drop {column}" for column in columns]


@given(clock_turns() | positions())
@settings(max_examples=30)
def test_threats_are_those_that_the_bots_see(position):
    surface = Surface.of(position)
    assert list(threats(position.board, position.mover)) == surface.winning_columns(surface.my_firm)


@pytest.mark.parametrize("clock", [0, 5])
@pytest.mark.parametrize(
    ("log", "played", "best", "words", "seats"),
    [
        (drops("121212"), "drop 7", "drop 1", "You missed a win: a piece in column 1 made four.", [0]),
        (drops("12121"), "drop 7", "drop 1", "You left column 1 open, where your rival can finish four.", [0]),
        (BEFORE_A_STEP, "drop 4", "drop 7", "Your rival can now finish four on top of your piece in column 4.", [1]),
    ],
)
def test_a_fault_names_its_cause(clock, log, played, best, words, seats):
    position = on_the_clock(*log, clock=clock).state
    fault = COACH.fault(position, RULES.parse_move(played), RULES.parse_move(best))
    assert words in str(fault.reason)
    assert [four.seat for four in fault.sketch] == seats


def test_two_threats_are_both_sketched():
    fault = COACH.fault(on_the_clock(*drops("334"), clock=0).state, *map(RULES.parse_move, drops("45")))
    assert str(fault.reason) == "You let your rival make two threats at once, from column 2."
    assert [four.line[0] for four in fault.sketch] == [(0, 0), (1, 0)]


def test_a_gate_left_to_the_rival_is_named():
    position = on_the_clock(*drops("112237"), "split 4 6", "drop 7", "drop 6", clock=0).state
    position = replace(position, clock=5, countdown=2, has_gates=True)
    fault = COACH.fault(position, RULES.parse_move("drop 1"), RULES.parse_move("z:0 drop 1"))
    assert str(fault.reason) == "You left your rival H on pair A, which then wins the measurement 100% of the time."
    assert fault.sketch == (Four(0, ((0, 0), (1, 0), (2, 0), (3, 0)), is_measured=True),)


def test_a_review_carries_the_cause_of_a_blunder():
    found = review(Session(on_the_clock(*BEFORE_A_STEP, "drop 4", "drop 4")).recollection_for(0))
    blunder = found.choices[-1]
    assert (blunder.grade, blunder.sketch) == (Grade.BLUNDER, (Four(1, ((0, 1), (1, 1), (2, 1), (3, 1))),))
    assert "on top of your piece in column 4" in str(blunder.why)


@pytest.mark.parametrize(
    ("log", "move", "idea", "reason"),
    [
        (drops("121212"), "drop 1", "You can win at once.", "It makes four, and wins."),
        (drops("12121"), "drop 1", "Your rival threatens", "It blocks your rival's four in column 1."),
        (drops("334477"), "drop 5", "two threats", "You then have two threats, and can win in column 2 or 6."),
        (BEFORE_A_STEP, "drop 7", "Careful", "Keep out of column 4"),
        ((*drops("11223"), "split 7 4"), "h:0 drop 4", "could give you four", "takes away the half that blocks"),
    ],
)
def test_a_hint_gives_the_real_reason(log, move, idea, reason):
    advice = COACH.advise(on_the_clock(*log).state, RULES.parse_move(move))
    assert idea in str(advice.idea)
    assert reason in str(advice.reason)


@given(clock_turns() | positions(), st.integers(0, 1000))
@settings(max_examples=25)
def test_a_hint_has_two_sentences_at_most_and_a_fault_one(position, seed):
    dice = Dice(seed)
    move, other = (random_bot(position, dice) for _ in range(2))
    assert str(COACH.advise(position, move).reason).count(".") <= 2
    assert str(COACH.fault(position, move, other).reason).count(". ") == 0


@pytest.mark.parametrize(
    ("bit", "fortune", "event"),
    [
        (0, Fortune.LUCKY, "Pair A fell your way: it stayed in column 5"),
        (1, Fortune.UNLUCKY, "Pair A fell against you: it stayed in column 1"),
    ],
)
def test_a_measurement_with_no_four_is_judged_by_how_the_halves_fell(bit, fortune, event):
    match = on_the_clock(*drops("3747"), "split 5 1", drawn(bit))
    (draw,) = review(Session(match).recollection_for(0)).draws
    assert (draw.fortune, str(draw.event), draw.chance) == (fortune, event, 0.5)


def test_a_lost_tie_is_put_down_to_the_last_move():
    before = on_the_clock(*BEFORE_A_TIE, "drop 2").state
    luck = COACH.luck(before, RULES.resolve(before, drawn(3), Dice(0)).state, 1, 0.5)
    assert str(luck.event) == "You both got four, and you lost because you moved last"
