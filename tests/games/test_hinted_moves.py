"""A match remembers which moves had a hint, whatever is undone, saved or tried again."""

import json

import pytest

from quantumarcade.engine.record import dump_match, load_match
from quantumarcade.engine.session import Session
from quantumarcade.errors import BadInput, IllegalMove, StaleStep
from quantumarcade.games import find_game
from tests.driving import scripted


def hinted_at_move_two():
    match = scripted("connect_four", "drop 1", "drop 2")
    match.note_hint(0)
    return match


def play(match, *moves):
    for move in moves:
        match.play(move)


def test_a_hint_outlasts_an_undo_but_belongs_to_its_position():
    match = hinted_at_move_two()
    play(match, "drop 3", "drop 4")
    match.undo()
    play(match, "drop 5", "drop 4")
    assert (match.hinted_moves(0), match.hinted_moves(1)) == ([2], [])
    match.undo()
    match.undo()
    play(match, "drop 7", "drop 2")
    assert match.hinted_moves(0) == []
    match.undo()
    play(match, "drop 1", "drop 2")
    assert match.hinted_moves(0) == [2]


def test_a_hint_for_a_move_that_was_undone_is_saved_too():
    match = hinted_at_move_two()
    match.undo()
    again = load_match(dump_match(match), find_game)
    play(again, "drop 1", "drop 2", "drop 3")
    assert again.hinted_moves(0) == [2]


def test_trying_again_keeps_the_hints_so_far_and_no_later_one():
    match = hinted_at_move_two()
    assert (match.up_to(2).hinted_moves(0), match.up_to(0).hinted_moves(0)) == ([2], [])


def test_only_a_game_with_hints_needs_the_key_and_format_2():
    plain = json.loads(dump_match(scripted("connect_four", "drop 1", "drop 2")))
    assert json.loads(dump_match(hinted_at_move_two())) == plain | {"format": 2, "hinted": [[2], []]}
    assert plain["format"] == 1
    warnings = []
    assert load_match(json.dumps(plain | {"hinted": "any"}), find_game, warnings.append).hinted_moves(0) == []
    assert "needs format 2" in str(*warnings)


@pytest.mark.parametrize("hinted", [[[0]], [[10**9]], [[], [], []], [1], [["1"]], [[True]], "all"])
def test_a_damaged_list_of_hints_is_refused_by_name(hinted):
    record = json.loads(dump_match(hinted_at_move_two())) | {"hinted": hinted}
    with pytest.raises(BadInput, match="hinted"):
        load_match(json.dumps(record), find_game)


def test_a_hint_is_noted_only_for_the_move_that_is_due():
    session = Session(scripted("connect_four", "drop 1", "drop 2"))
    with pytest.raises(StaleStep):
        session.note_hint(0, session.step - 1)
    with pytest.raises(IllegalMove):
        session.note_hint(1, session.step)
    session.note_hint(0, session.step)
    assert (session.match.hinted_moves(0), session.match.hinted_moves(1)) == ([2], [])
