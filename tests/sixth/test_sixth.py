"""Naming the game is all that it takes. The conformance suite covers it too."""

import pytest

from quantumarcade.cli.match import play_matches
from quantumarcade.cli.replay import replay
from quantumarcade.cli.self_test.playthrough import Playthrough
from quantumarcade.games import GAMES
from quantumarcade.ui.app.top_bar import LAB
from tests.sixth import GAME


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, GAME.id, GAME)


def test_it_gets_a_card_a_tab_saving_a_review_hints_and_the_lab(arcade):
    assert "sixth" in arcade.window.home.cards
    Playthrough(arcade.window, GAME, None).run()
    log = arcade.match.log
    arcade.restart()
    assert arcade.match.log == log
    arcade.press("review")
    page = arcade.tab.reviewer.page
    arcade.wait(lambda: page.review)
    assert page.headline.text() == "Good moves: 3 of 3"
    arcade.tab.rematch()
    for _ in range(4):
        arcade.tab.hints.climb()
        arcade.wait(lambda: not arcade.tab.hints.is_thinking)
    assert arcade.match.log[0].startswith("toss h:0")
    arcade.tab.open_in_lab()
    assert arcade.window.pages[LAB].page.sheet.names == ("coin",)


def test_it_gets_the_command_line(tmp_path):
    assert play_matches("sixth", ["hard", "random"], 2, 1, ["target=2"], tmp_path)["wins"] == [2, 0]
    assert replay(tmp_path / "sixth-0001.qarcade")["winners"] == [0]
