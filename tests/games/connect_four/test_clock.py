"""The rules of a game on the clock."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quantumarcade.engine.class_code import read_code, write_code
from quantumarcade.engine.events import Ending
from quantumarcade.engine.record import dump_match
from quantumarcade.engine.rules import Turn
from quantumarcade.engine.sides import sides_of
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES
from quantumarcade.games.connect_four.board import free_cells
from quantumarcade.games.connect_four.events import ClockPassed, LastMoverLostTie, LineMade
from quantumarcade.games.connect_four.narrator import NARRATOR
from quantumarcade.games.connect_four.outlook import outlook
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Measure
from tests.driving import drawn, scripted
from tests.games.connect_four.positions import BEFORE_A_TIE, careless_game, on_the_clock


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.integers(3, 7))
def test_pairs_are_measured_exactly_when_the_clock_runs_out_or_the_board_is_full(seed, clock):
    moves = 0
    since = 0
    measurements = 0
    for position, awaiting in careless_game(seed, clock):
        if measurements == 3:
            clock = 3
        if since == clock and not position.pairs:
            since = 0
        is_due = position.pairs > 0 and (since == clock or not free_cells(position.board))
        assert isinstance(awaiting, Measure) == is_due
        assert position.stocks == (("h", "x", "z"),) * 2
        if is_due:
            assert (position.countdown, awaiting.circuit.qubits) == (0, position.pairs)
            since = 0
            measurements += 1
        else:
            assert (position.countdown, awaiting) == (clock - since, Turn(moves % 2))
            moves += 1
            since += 1


def test_with_no_pair_the_clock_starts_again():
    match = on_the_clock(*(f"drop {column}" for column in "12345"))
    assert (match.events_for(None)[-1], match.state.countdown, match.awaiting) == (ClockPassed(), 5, Turn(1))
    assert match.can_undo


def test_the_third_measurement_says_that_the_clock_speeds_up():
    match = on_the_clock()
    stories = []
    for columns in ("1234", "5671", "2345"):
        for entry in (*(f"drop {column}" for column in columns), "split 6 7", drawn(0)):
            match.take(entry)
        stories.append(NARRATOR.story(match.events_for(None), sides_of(match)))
    assert ["speeds up" in story for story in stories] == [False, False, True]


def test_a_line_on_the_last_move_wins_before_the_measurement():
    log = [*["drop 1", "drop 2"] * 2, "drop 1", "split 6 7", "drop 1"]
    assert on_the_clock(*log, clock=7).awaiting == Ending.win(0, LineMade())


@pytest.mark.parametrize(("rivals_gate", "reading"), [("", 0), ("x:0", 0), ("z:0", 1)])
def test_z_turns_a_later_h_to_the_second_half_on_aer(rivals_gate, reading):
    match = on_the_clock("split 1 2", f"{rivals_gate} drop 7", "h:0 drop 7", clock=3)
    assert list(run_measurement(match.measuring(), AER, 1).counts) == [reading]


def test_a_tie_goes_against_whoever_moved_last():
    match = on_the_clock(*BEFORE_A_TIE, "drop 2", drawn(0b11))
    assert match.awaiting == Ending.win(0, LastMoverLostTie())


def test_the_outlook_gives_a_tie_to_the_same_seat_all_through_a_countdown():
    positions = [on_the_clock(*(*BEFORE_A_TIE, "drop 2")[:moves]).state for moves in range(5, 11)]
    assert {position.tie_winner for position in positions} == {0}
    last = positions[-1]
    chances = outlook(last.board, last.circuit(), last.tie_winner)
    assert (*chances.wins, chances.both) == pytest.approx((0.5, 0.25, 0))


@pytest.mark.parametrize(
    ("log", "options", "cause"),
    [
        (["split 1 2", "ry(pi/4):0 drop 1"], {}, "gates are H, X and Z"),
        (["split 1 2", "h:1 split 3 4"], {}, "no pair B"),
        (["split 1 2", "collapse"], {}, "the clock decides"),
        ([], {"gates": True}, "stock of gates"),
        ([], {"collapse": "on_demand"}, "on demand"),
        ([], {"clock": 2}, "from 3 to 7"),
    ],
)
def test_refusals(log, options, cause):
    with pytest.raises(BadInput, match=cause):
        scripted("connect_four", *log, **{"clock": 5, **options})


def test_a_classic_game_is_saved_with_the_options_that_the_first_release_knew():
    assert json.loads(dump_match(scripted("connect_four")))["options"] == {"collapse": "full", "gates": False}


def test_the_tab_opens_on_the_clock_against_the_first_bot_and_a_class_code_names_it():
    game = GAMES["connect_four"]
    assert (game.headline.id, game.opening_seats) == ("clock", ("human", "random"))
    code = write_code(on_the_clock())
    assert code.startswith("connect_four-clock-")
    match = read_code(code, GAMES.get, None)
    assert (match.state.clock, match.seats) == (5, ("human", "human"))
