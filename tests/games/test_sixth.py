"""The sample game in tests/sixth: its folder is all that it takes. The conformance suite covers it too."""

import shutil
from importlib import import_module

import pytest

from quantumarcade.cli.match import play_matches
from quantumarcade.cli.replay import replay
from quantumarcade.cli.self_test.playthrough import Playthrough
from quantumarcade.engine.events import Ending, Resigned
from quantumarcade.engine.session import Session
from quantumarcade.games import GAMES
from quantumarcade.ui.app.top_bar import LAB
from quantumarcade.widgets.table.game_view import Takeover
from tests.driving import drawn, scripted
from tests.sixth import GAME
from tests.sixth.events import CoinLanded, CoinTossed, TargetReached
from tests.sixth.narrator import NARRATOR
from tests.sixth.rules import H
from tests.sixth.view.view import View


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
    panel = arcade.tab.reviewer.panel
    arcade.wait(lambda: panel.review)
    assert [each.change for each in panel.review.choices] == [0, 0, 0]
    assert panel.review.accuracy == 1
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


def test_its_events_and_its_ending_are_told():
    match = scripted("sixth", "toss", drawn(0), "toss h:0", drawn(1), target=1)
    scene = Session(match).scene_for(0)
    assert scene.history == [(CoinTossed(0, ()),), (CoinLanded(0, 0),), (CoinTossed(1, (H,)),), (CoinLanded(1, 1),)]
    assert [NARRATOR.story(events, scene.sides) for events in scene.history] == [
        "You tossed the coin as it was.",
        "The coin read 0.",
        "Bolt tossed the coin with H q0.",
        "The coin read 1: Bolt scored.",
    ]
    assert scene.ending == Ending.win(1, TargetReached(1))
    assert NARRATOR.why(scene.ending, scene.sides) == "The target of 1 point is reached."


def test_a_player_can_resign_with_the_coin_in_the_air(qtbot):
    view = View()
    qtbot.addWidget(view)
    view.present(Session(scripted("sixth", "toss h:0", Resigned(0))).scene_for(0), Takeover())
    assert view.status.headline == "Bolt wins"
    assert view.status.prompt == "You resigned."


def test_a_copy_under_another_name_uses_only_its_own_modules(tmp_path, monkeypatch):
    shutil.copytree(GAME.file(""), tmp_path / "seventh", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.syspath_prepend(tmp_path)
    copy = import_module("seventh").GAME
    monkeypatch.setitem(GAMES, copy.id, copy)
    assert play_matches("seventh", ["hard", "random"], 1, 1, [], None)["wins"] == [1, 0]
    for name in ("rules", "bot", "coach", "narrator", "view.track", "view.view"):
        origins = {getattr(each, "__module__", "") for each in vars(import_module(f"seventh.{name}")).values()}
        assert not [origin for origin in origins if origin.startswith("tests.")]
