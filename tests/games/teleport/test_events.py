import pytest

from quantumarcade.engine.events import Ending
from quantumarcade.engine.sides import sides_of
from quantumarcade.games.teleport.events import (
    BetPlaced,
    QubitMeasured,
    QubitSent,
    SendArrived,
    SendLost,
    TargetReached,
)
from quantumarcade.games.teleport.narrator import NARRATOR
from quantumarcade.quantum.measurement import Result
from tests.driving import drawn, scripted

BET = ["send", drawn(0), "measure"]


def duel(*log):
    return scripted("teleport", *log, seats=("human", "human"), names=("Ann", "Bo"), target=5)


def read(zeros, ones):
    return Result({0: zeros, 1: ones}, ())


@pytest.mark.parametrize(
    ("log", "event", "line"),
    [
        (["send"], QubitSent(0, "", None), "Ann: sent with no gates."),
        (["send", drawn(0), "send h"], QubitSent(1, "h", 0), "Bo: sent with H."),
        (["send", drawn(0)], SendArrived(0, 1), "Send 1 arrived."),
        (["send", drawn(0), "send", drawn(4)], SendLost(1, 2), "Send 2 was lost."),
        (BET, BetPlaced(1), "Bo: measured."),
        ([*BET, read(23, 1000)], QubitMeasured(1, 23, 1000), "The qubit read 1 in 1,000 of 1,023 shots."),
        ([*BET, read(1, 0)], QubitMeasured(1, 1, 0), "The qubit read 1 in 0 of 1 shot."),
    ],
)
def test_a_step_yields_its_event_and_its_line_of_the_history(log, event, line):
    match = duel(*log)
    assert match.events_for(None) == (event,)
    assert NARRATOR.story((event,), sides_of(match)) == line


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_a_send_tells_each_viewer_the_gates_that_it_observes(viewer):
    match = duel("send htx")
    (event,) = match.events_for(viewer)
    assert event.gates == match.observe(viewer).gates


def test_the_history_marks_hidden_gates():
    glimpsed = QubitSent(0, "htx", 1).seen_by(1)
    assert NARRATOR.story((glimpsed,), sides_of(duel())) == "Ann: sent with ? T ?."


@pytest.mark.parametrize(
    ("log", "ending", "words"),
    [
        (["send", drawn(1)], Ending.win(1, SendLost(0, 1)), "Ann made send 1, and noise destroyed the state."),
        (["send xxxxx", drawn(0)], Ending.win(0, TargetReached(5)), "The send arrived with 5 points."),
        ([*BET, read(1, 2)], Ending.win(1, QubitMeasured(1, 1, 2)), "Bo bet on a 1, and it came up in 2 of 3 shots."),
        ([*BET, read(2, 2)], Ending.draw(QubitMeasured(1, 2, 2)), "Bo bet on a 1, and it came up in 2 of 4 shots."),
    ],
)
def test_each_ending_has_its_reason(log, ending, words):
    match = duel(*log)
    assert match.awaiting == ending
    assert NARRATOR.why(ending, sides_of(match)) == words
