import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quantumarcade.engine.class_code import read_code, write_code
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.engine.seeds import Seeds
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES, find_game
from quantumarcade.ui.play.setup_panel import SetupPanel


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_class_code_gives_the_same_start(game):
    for preset in game.presets:
        match = Match(game, preset.options, ["human"] * game.seat_counts[-1], Seeds(48213))
        again = read_code(f" {write_code(match).upper().replace('-', ' – ')} ", find_game, None)
        assert (again.state, again.options, again.seeds) == (match.state, match.options, match.seeds)


def test_a_code_keeps_its_meaning_and_a_slip_is_caught():
    match = Match(
        GAMES["monopoly"], {"rounds": 4, "board": [600, -100, 0, 0, 0, 0, 0, 1]}, ["human", "easy"], Seeds(48213)
    )
    code = write_code(match)
    assert re.fullmatch(r"monopoly-quick-48213.\+board=\[600,-100,0,0,0,0,0,1\]", code)
    assert read_code(code.replace("-", " ", 2), find_game, None).options == match.options
    with pytest.raises(BadInput, match="typing mistake"):
        read_code(code.replace("48213", "48231"), find_game, None)
    state = read_code("monopoly-quick-48213r", find_game, None).state
    assert state.board == (-300, 400, 600, -100, -400, 300, 0, 100)
    assert ("".join(state.merchants[0].hand), state.rounds, state.turns) == ("yhzyyhzx", 4, 8)


def test_the_teachers_code_starts_the_same_game_from_home(arcade):
    arcade.window.show_tab("monopoly")
    arcade.window.open_setup()
    panel = arcade.window.findChild(SetupPanel)
    panel.make_code.click()
    panel.presets["Harsh"].click()
    code = panel.code.text()
    panel.start_button.click()
    teachers = arcade.match
    arcade.window.show_tab("")
    lead = arcade.window.home.code_box
    for typed in (code[:-1], code):
        lead.code.setText(typed)
        arcade.click_on(lead.join)
        assert ("typing mistake" in arcade.banner) == (typed != code)
    assert (arcade.match is not teachers, arcade.match.state) == (True, teachers.state)


@given(st.data())
def test_a_code_carries_any_seats_and_the_ban_on_hints(data):
    game = data.draw(st.sampled_from(list(GAMES.values())))
    kinds = st.sampled_from(("human", *BOT_LEVELS))
    seats = data.draw(st.lists(kinds, min_size=game.seat_counts[0], max_size=game.seat_counts[-1]))
    match = Match(game, data.draw(st.sampled_from(game.presets)).options, seats, Seeds(48213))
    match.allows_hints = data.draw(st.booleans())
    again = read_code(write_code(match).upper(), find_game, None)
    assert (again.seats, again.allows_hints, again.code) == (match.seats, match.allows_hints, write_code(match))


def test_the_code_stays_whole_above_the_game_and_bars_hints_after_a_restart(arcade):
    board = [600, -100, 1000, -1000, 300, 400, -500, 100]
    match = Match(GAMES["monopoly"], {"board": board, "rounds": 3}, ["human", "hard", "easy", "medium"], Seeds(48213))
    match.allows_hints = False
    arcade.start(read_code(code := write_code(match), find_game, 5))
    arcade.restart()
    arcade.window.resize(1024, 640)
    arcade.settle()
    shown = arcade.tab.code_strip.code
    assert (shown.text(), shown.isVisible()) == (code, True)
    assert shown.height() >= shown.heightForWidth(shown.width())
    arcade.window.commands()["hint"]()
    assert not arcade.tab.hints.is_thinking
    assert not arcade.view.hint_button.press("hint")
    arcade.start(Match(GAMES["monopoly"], {}, ["human", "easy"], Seeds(1)))
    arcade.settle()
    assert (arcade.tab.code_strip.isVisible(), arcade.view.hint_button.press("hint")) == (False, True)


def test_the_codes_of_the_teaching_unit_can_be_typed():
    codes = re.findall(r"`(\w+-\w+-\d{5}\S+)`", (Path(__file__).parents[2] / "docs/teaching.md").read_text("utf-8"))
    assert [read_code(code, find_game, None).seats[-1] for code in codes] == ["human", "easy", "human", "easy"]
