import pytest

from quantumarcade.engine.events import Ending
from quantumarcade.engine.sides import sides_of
from quantumarcade.games.connect_four.events import (
    BoardCollapsed,
    BoardFilled,
    CollapseCalled,
    CollapseLeftBothLines,
    CollapseLeftLine,
    HalvesFell,
    LineMade,
    PieceFell,
)
from quantumarcade.games.connect_four.narrator import NARRATOR
from quantumarcade.quantum.circuit import Op
from tests.driving import drawn, scripted
from tests.games.connect_four.positions import PEOPLE


def game(*log):
    return scripted("connect_four", *log, seats=PEOPLE, names=("Ann", "Bo"), gates=True, collapse="on_demand")


def drops(columns):
    return [f"drop {column}" for column in columns]


@pytest.mark.parametrize(
    ("log", "event", "line"),
    [
        (drops("44"), PieceFell(1, ((3, 1),)), "Bo: a solid piece in column 4."),
        (["split 5 2"], HalvesFell(0, ((4, 0), (1, 0))), "Ann: halves in columns 5 and 2."),
        (
            ["split 1 2", "x:0 split 1 1"],
            HalvesFell(1, ((0, 1), (0, 2)), Op("x", 0)),
            "Bo: X on A, then halves in columns 1 and 1.",
        ),
        (
            ["split 1 2", "split 3 4", "cx:1,0 drop 7"],
            PieceFell(0, ((6, 0),), Op("x", 0, controls=(1,))),
            "Ann: CX on B → A, then a solid piece in column 7.",
        ),
        (["split 1 2", "collapse"], CollapseCalled(1), "Bo: called the measurement."),
    ],
)
def test_a_move_yields_its_event_and_its_line_of_the_history(log, event, line):
    match = game(*log)
    assert match.events_for(None) == (event,)
    assert NARRATOR.story((event,), sides_of(match)) == line


def test_a_collapse_tells_of_the_board_and_the_gates_that_were_measured():
    match = game("split 1 2", "z:0 split 3 4", "collapse")
    event = BoardCollapsed(match.state.board, ((1, Op("z", 0)),), 0b10)
    match.resolve(drawn(0b10))
    assert match.events_for(None) == (event,)
    assert NARRATOR.story((event,), sides_of(match)) == "The measurement kept A in 1, B in 4."


@pytest.mark.parametrize(
    ("log", "ending", "words"),
    [
        (drops("1212121"), Ending.win(0, LineMade()), "That piece made four in a row."),
        (
            ["split 1 7", "collapse", drawn(0), *drops("12121")],
            Ending.win(0, LineMade()),
            "That piece made four in a row.",
        ),
        (
            ["split 1 7", *drops("212121"), "collapse", drawn(0)],
            Ending.win(0, CollapseLeftLine()),
            "The measurement left four in a row.",
        ),
        (
            ["split 1 7", "split 2 6", *drops("121212"), "collapse", drawn(0)],
            Ending.draw(CollapseLeftBothLines()),
            "The measurement gave both players four in a row.",
        ),
        (
            drops("111111222222333333544444455555666666777777"),
            Ending.draw(BoardFilled()),
            "The board is full of solid pieces, with no line.",
        ),
    ],
)
def test_each_ending_has_its_reason(log, ending, words):
    match = game(*log)
    assert match.awaiting == ending
    assert NARRATOR.why(ending, sides_of(match)) == words
