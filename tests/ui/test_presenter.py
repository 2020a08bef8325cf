"""Resigning and secret turns, in the real window."""

import pytest
from PySide6.QtCore import Qt

from quantumarcade.engine.events import Ending, Resigned
from quantumarcade.engine.match import Match, SecretMoves
from quantumarcade.engine.seeds import Seeds
from quantumarcade.games import GAMES
from quantumarcade.ui.play.presenter import Phase
from tests import auction
from tests.driving import drawn, scripted


@pytest.mark.parametrize("game", GAMES)
def test_resigning_asks_first_and_survives_a_restart(arcade, game):
    arcade.start(scripted(game, seats=["human", *["easy"] * (GAMES[game].seat_counts[0] - 1)]))
    arcade.settle()
    arcade.click_on(arcade.view.resign_button)
    arcade.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert arcade.phase is Phase.TURN
    arcade.window.menus.items["resign"].trigger()
    arcade.press("resign")
    arcade.restart()
    assert arcade.match.awaiting == Ending.win(1, Resigned(0))
    assert arcade.view.status.prompt == "You resigned."
    assert not arcade.view.resign_button.isVisible()


def test_playing_on_keeps_the_gates_on_the_bench(arcade):
    arcade.start(scripted("blackjack", drawn(0, 1)))
    arcade.place("h", 2)
    arcade.click_on(arcade.view.resign_button)
    arcade.press("play_on")
    assert arcade.draft == "h:2"


def test_at_a_shared_screen_the_person_to_move_resigns_and_the_others_play_on(arcade):
    arcade.start(scripted("monopoly", seats=["human"] * 3, names=["Ada"]))
    arcade.click_on(arcade.view.resign_button)
    assert arcade.note.startswith("Ada would lose")
    arcade.press("resign")
    assert arcade.match.log == [Resigned(0)]
    assert arcade.tab.presenter.mover == 1


def test_nobody_resigns_while_a_measurement_runs(arcade):
    with arcade.frozen_worker():
        arcade.start(scripted("blackjack"))
        assert not arcade.view.resign_button.isEnabled()


def test_a_new_game_and_a_class_code_each_get_a_secret_of_their_own(arcade):
    arcade.window.show_tab("arena")
    secrets = [arcade.match.seeds.secret]
    for _ in range(2):
        arcade.window.home.code_box.code.setText("arena-lakeside-119q")
        arcade.window.home.code_box.join.click()
        assert arcade.match.seeds.setup == 119
        secrets.append(arcade.match.seeds.secret)
    assert len(set(secrets) - {None}) == 3


@pytest.fixture
def sale(arcade, monkeypatch):
    monkeypatch.setitem(GAMES, "auction", auction.GAME)
    arcade.restart()
    return lambda *seats: arcade.start(Match(auction.GAME, {}, seats, Seeds(1, 2)))


def test_people_take_a_secret_turn_one_after_another_behind_the_curtain(arcade, sale):
    sale("human", "easy", "human")
    arcade.click_on(arcade.tab.curtain.lift)
    arcade.place("x", 0)
    arcade.press("bid")
    arcade.wait(lambda: len(arcade.match.sealed) == 2)
    arcade.restart()
    assert arcade.tab.curtain.title.text() == "Pass the screen to Player C"
    assert arcade.view.scene.own_sealed_move == ""
    arcade.click_on(arcade.tab.curtain.lift)
    assert arcade.draft == ""
    arcade.press("bid")
    arcade.settle()
    assert isinstance(arcade.match.log[0], SecretMoves)
    assert dict(arcade.match.log[0].by_seat).items() >= {(0, "1"), (2, "0")}


def test_a_bots_sealed_move_leaves_a_persons_gates_alone(arcade, sale):
    with arcade.frozen_worker(arcade.workers.bots):
        sale("human", "easy", "hard")
        arcade.place("x", 0)
    arcade.wait(lambda: len(arcade.match.sealed) == 2)
    assert arcade.draft == "x:0"
    arcade.press("bid")
    arcade.settle()
    assert "You bid 1" in arcade.view.history[0]
