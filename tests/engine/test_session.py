import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending, Resigned, TimedOut
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import dump_match, load_match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import MovesDue, Session
from quantumarcade.errors import BadInput, IllegalMove, StaleStep
from quantumarcade.quantum.measurement import Measure
from tests import auction, toy
from tests.auction.rules import BidsShown
from tests.driving import drawn, scripted


def counting():
    return Session(Match(toy.GAME, {}, ("human", "easy"), Seeds(3, secret=5)))


def bidding(*seats):
    return Session(Match(auction.GAME, {}, seats or ("human", "easy", "human"), Seeds(3, secret=5)))


def reloaded(session):
    return Session(load_match(dump_match(session.match), lambda _: session.match.game))


def test_it_says_whom_or_what_it_waits_for():
    session = counting()
    assert session.pending == MovesDue(people=(0,), bots=())
    session.submit(0, 0, "up")
    assert session.pending == MovesDue(people=(), bots=(1,))
    session.submit(1, 1, "measure")
    assert isinstance(session.pending, Measure)


def test_a_move_for_another_seat_is_refused():
    session = counting()
    with pytest.raises(IllegalMove, match="not your turn"):
        session.submit(1, 0, "up")


def test_a_repeated_move_is_refused_even_when_the_turn_has_come_round_again():
    session = counting()
    session.submit(0, 0, "up")
    session.submit(1, 1, "up")
    with pytest.raises(StaleStep):
        session.submit(0, 0, "up")
    assert session.match.log == ["up", "up"]


def test_a_repeated_result_is_refused_even_when_another_measurement_is_due():
    session = counting()
    session.submit(0, 0, "measure")
    session.resolve(1, drawn(0))
    session.submit(1, 2, "measure")
    with pytest.raises(StaleStep):
        session.resolve(1, drawn(0))


def test_a_bots_answer_to_a_move_that_was_taken_back_is_refused():
    session = counting()
    session.submit(0, session.step, "up")
    asked_at = session.step
    session.undo(session.step)
    session.submit(0, session.step, "roll")
    with pytest.raises(StaleStep):
        session.submit(1, asked_at, "up")


def test_a_secret_turn_takes_its_moves_in_any_order_and_reveals_them_together():
    session = bidding()
    assert session.pending == MovesDue(people=(0, 2), bots=(1,))
    session.submit(2, 0, "7")
    session.submit(0, 0, "5")
    assert session.pending == MovesDue(people=(), bots=(1,))
    assert session.scene_for(None).history == []
    session.submit(1, 0, "6")
    assert session.scene_for(None).events == (BidsShown(((0, 5), (1, 6), (2, 7))),)
    assert not session.match.can_undo


def test_a_sealed_move_cannot_be_changed():
    session = bidding()
    session.submit(2, 0, "7")
    with pytest.raises(StaleStep, match="already in"):
        session.submit(2, 0, "8")
    assert session.scene_for(2).own_sealed_move == "7"
    assert not session.scene_for(2).can_move


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_two_matches_that_differ_in_a_sealed_move_look_the_same_to_the_others(viewer):
    scenes = []
    for bid in "18":
        session = bidding()
        session.submit(2, 0, bid)
        scenes.append(session.scene_for(viewer))
    assert scenes[0] == scenes[1]
    assert scenes[0].sealed == (2,)


def test_seats_that_choose_at_once_get_different_dice():
    session = bidding()
    assert session.decision_for(0).dice.seed() != session.decision_for(1).dice.seed()


def test_the_saved_log_has_a_text_for_each_seat_and_keeps_sealed_moves_apart():
    session = bidding()
    for seat, bid in ((2, "7"), (0, "5"), (1, "6")):
        session.submit(seat, 0, bid)
    session.resolve(1, drawn(1))
    session.submit(1, 2, "4")
    saved = json.loads(dump_match(session.match))
    assert saved["log"][:3] == ["5", "6", "7"]
    assert saved["sealed"] == [None, "4", None]
    assert reloaded(session).pending == MovesDue(people=(0, 2), bots=())


def test_bots_play_secret_turns_to_the_end():
    session = bidding("easy", "hard", "random")
    assert play_out(session, Dice(1)).winners
    assert [past.index for past in session.recollection_for(1).steps] == [0, 1, 2, 3]


def test_resigning_in_the_rivals_turn_gives_the_rival_the_win_for_good():
    session = counting()
    session.submit(0, 0, "up")
    session.resign(0, 1)
    assert session.pending == Ending.win(1, Resigned(0))
    assert not session.match.can_undo
    assert reloaded(session).pending == session.pending
    with pytest.raises(IllegalMove, match="already over"):
        session.resign(1, session.step)


def test_a_lone_player_resigns_to_the_house():
    session = Session(scripted("blackjack"))
    session.resign(0, 0)
    assert session.pending == Ending.win(1, Resigned(0))
    assert session.sides[1].name == "Dealer"


def test_the_house_cannot_resign():
    with pytest.raises(IllegalMove, match="not in the game"):
        Session(scripted("blackjack")).resign(1, 0)


def test_only_a_seat_that_is_waited_for_times_out():
    session = counting()
    with pytest.raises(IllegalMove, match="not waiting"):
        session.time_out(1, 0)
    session.time_out(0, 0)
    assert reloaded(session).pending == Ending.win(1, TimedOut(0))


def test_when_one_of_three_times_out_the_others_sealed_moves_are_played():
    session = bidding()
    session.submit(0, 0, "5")
    session.submit(1, 0, "6")
    session.time_out(2, 0)
    assert session.scene_for(0).history == [(TimedOut(2),), (BidsShown(((0, 5), (1, 6))),)]
    assert reloaded(session).match.log == session.match.log


def test_a_sealed_move_that_a_forfeit_makes_illegal_is_chosen_again():
    session = bidding()
    session.submit(0, 0, "9")
    session.resign(2, 0)
    assert session.pending == MovesDue(people=(0,), bots=(1,))


def test_a_measurement_comes_first_if_others_play_on():
    session = bidding()
    for seat in range(3):
        session.submit(seat, 0, "1")
    assert not session.can_resign(0)


@given(st.lists(st.tuples(st.sampled_from("ssssssmmrtu"), st.integers(-1, 4), st.integers(0, 9), st.booleans())))
def test_whatever_is_tried_a_refusal_changes_nothing_and_a_reload_changes_nothing(attempts):
    session = bidding("human", "easy", "human", "human")
    for kind, seat, number, is_stale in attempts:
        before = dump_match(session.match)
        step = session.step - is_stale
        is_taken = False
        with suppress(BadInput):
            match kind:
                case "s":
                    session.submit(seat, step, str(number))
                case "m":
                    session.resolve(step, drawn(number % 2))
                case "r":
                    session.resign(seat, step)
                case "t":
                    session.time_out(seat, step)
                case "u":
                    session.undo(step)
            is_taken = True
        assert not (is_taken and is_stale)
        assert is_taken == (dump_match(session.match) != before)
        again = reloaded(session)
        assert again.match.state == session.match.state
        assert again.pending == session.pending
