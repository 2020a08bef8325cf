import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from quantumarcade.ui.learn.lesson_page import Step

from quantumarcade.engine.class_code import read_code, write_code
from quantumarcade.engine.match import Match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES, find_game
from quantumarcade.ui.play.setup_panel import SetupPanel

DOCS = Path(__file__).parents[2] / "docs"


def solve(arcade, *gates, guess=0):
    page = arcade.window.current_page.page
    QApplication.processEvents()
    for gate, wire in gates:
        arcade.place(gate, wire)
    assert not page.buttons.find_button("measure").isEnabled()
    arcade.click_on(page.board.choices.find_button(f"choice{guess}"))
    arcade.click_on(page.buttons.find_button("measure"))
    arcade.wait(lambda: page.step is Step.DONE)
    return page


def test_home_leads_through_the_first_chapter_into_a_guided_game(arcade):
    arcade.click_on(arcade.window.home.welcome.learn)
    assert arcade.bench.guide.isVisible()
    for wire in (0, 0, 1):
        page = solve(arcade, ("x", wire))
        assert (page.stars.earned, page.histogram.title.text()) == (3, "Measured")
        arcade.click_on(page.buttons.find_button("game") or page.buttons.find_button("next"))
    arcade.settle()
    assert (arcade.match.game.id, arcade.view.tour.isVisible()) == ("blackjack", True)
    assert arcade.view.tour._arrow.isVisible()


def test_any_circuit_passes_and_the_best_stars_persist_until_they_are_reset(arcade):
    arcade.window.learn().open("flip")
    page = solve(arcade, *[("x", 0)] * 3)
    assert (page.stars.earned, page.board.lead.text()) == (2, "Not quite. The answer: Always 1.")
    arcade.window.learn().open("flip")
    assert solve(arcade, *[("x", 0)] * 5).stars.earned == 1
    arcade.restart()
    course = arcade.window.learn().course
    assert course.lessons["flip"].stars == 2
    for answer, stars in (("keep", 2), ("forget", 0)):
        assert course.buttons.press("reset") and course.buttons.press(answer)
        assert course.lessons["flip"].stars == stars
    arcade.restart()
    assert arcade.services.progress.stars == {}


def test_the_documented_lesson_opens_as_notepad_saves_it(arcade, tmp_path):
    text = re.search("```json\n(.*?)```", (DOCS / "lessons.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    (path := tmp_path / "mine.txt").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    arcade.window.open_file(path)
    assert solve(arcade, ("x", 1), ("h", 0)).stars.earned == 3
    path.write_text(text.replace('"x:1"', '"x:0"'))
    arcade.window.open_file(path)
    assert "mine.txt can't be opened. 'solution' does not meet" in arcade.banner


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_class_code_gives_the_same_start(game):
    for preset in game.presets:
        match = Match(game, preset.options, ["human"] * game.seat_counts[-1], Seeds(48213))
        again = read_code(f" {write_code(match).upper().replace('-', ' – ')} ", find_game, None)
        assert (again.state, again.options, again.seeds) == (match.state, match.options, match.seeds)


def test_a_code_keeps_its_meaning_and_a_slip_is_caught():
    match = Match(GAMES["monopoly"], {"rounds": 4, "board": [600, -100, 0, 0, 0, 0, 0, 1]}, ["human"] * 2, Seeds(48213))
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
    lead = arcade.window.home.welcome
    for typed in (code[:-1], code):
        lead.code.setText(typed)
        arcade.click_on(lead.join)
    assert "looks like" in lead.message.text()
    assert (arcade.match is not teachers, arcade.match.state) == (True, teachers.state)


def test_stars_that_could_not_be_saved_are_saved_at_the_end(arcade):
    (obstacle := arcade.home / "progress.json").mkdir()
    arcade.services.progress.earn("flip", 3)
    assert "Nothing can be saved" in arcade.banner
    obstacle.rmdir()
    arcade.restart()
    assert arcade.services.progress.stars == {"flip": 3}


def test_help_covers_a_lesson_and_gives_it_back_as_it_was(arcade):
    (learn := arcade.window.learn()).open("flip")
    QApplication.processEvents()
    arcade.place("x", 0)
    arcade.click_on(arcade.window.top_bar.help)
    assert "Predict" in learn.help.page.text.toPlainText()
    arcade.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert learn.help.page.isVisible()
    arcade.key(Qt.Key.Key_Escape)
    assert (learn.page.isVisible(), arcade.draft) == (True, "x:0")
