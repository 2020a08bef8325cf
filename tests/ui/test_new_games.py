"""The setup panel, the preset menu and Home's Play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from quantumarcade.engine.events import Resigned
from quantumarcade.ui.app.top_bar import HOME
from tests.driving import Hands, drawn, scripted
from tests.runs import lucky_run


def open_panel(arcade):
    arcade.window.open_setup()
    QApplication.processEvents()
    return QApplication.activePopupWidget()


def shown_fields(panel):
    return [key for key, field in panel.fields.items() if field.widget.isVisible()]


def test_the_panel_shows_the_options_that_apply_and_takes_an_opponent_from_the_keyboard(arcade):
    arcade.start(scripted("connect_four", gates=True))
    panel = open_panel(arcade)
    assert (next(iter(panel.presets)), shown_fields(panel)) == ("Clock", ["collapse", "gates", "clock"])
    assert "sees no further" in panel.seats[1].about.text()
    panel.fields["clock"].widget.setValue(5)
    assert (panel.presets["Clock"].isChecked(), shown_fields(panel)) == (True, ["clock"])
    hands = Hands(panel)
    panel.seats[0].name.setFocus()
    hands.key(Qt.Key.Key_Tab)
    assert panel.focusWidget().text() == "Bolt · easy"
    hands.key(Qt.Key.Key_Right)
    assert panel.seats[1].about.text() == "Duchess · medium: Plans for your reply, and may meddle if you split."
    hands.key(Qt.Key.Key_Tab)
    hands.key(Qt.Key.Key_Return)
    assert arcade.match.options == {"collapse": "full", "gates": False, "clock": 5}
    assert arcade.match.seats == ("human", "medium")


def test_only_unlocked_stakes_are_offered(arcade):
    arcade.services.player.records.enter(lucky_run())
    arcade.start(scripted("blackjack", drawn(0, 1), hands=2))
    panel = open_panel(arcade)
    assert (shown_fields(panel), panel.stakes.isVisible()) == (["hands"], False)
    panel.presets["The Run"].click()
    QApplication.processEvents()
    assert (shown_fields(panel), panel.stakes.isVisible()) == ([], True)
    assert [chip.isEnabled() for chip in panel.stakes.chips.values()] == [True, True, False, False]
    assert "Clear stake 2 to unlock stake 3." in panel.record.text()
    assert panel.record.geometry().bottom() < panel.make_code.y()
    panel.stakes.chips[1].click()
    panel.start_button.click()
    assert arcade.match.options == {"mode": "easy", "hands": 5, "run": True, "stake": 1}

    def choose(name):
        arcade.click_on(arcade.view.preset_button)
        menu = QApplication.activePopupWidget()
        games = {action.text(): action for action in menu.abouts}
        assert list(games)[:5] == ["The Run", "Stake 1", "Stake 2", "Stake 3", "Easy"]
        assert not games["Stake 3"].isEnabled()
        assert menu.abouts[games["Stake 3"]] == "Clear stake 2 to unlock stake 3."
        games[name].trigger()
        menu.close()
        return arcade.match.options["stake"]

    assert [choose(name) for name in ("The Run", "Stake 2", "The Run", "Hard", "The Run")] == [1, 2, 2, 1, 2]


def test_play_on_home_leads_to_the_headline_but_sweeps_no_game_away(arcade):
    def play():
        arcade.window.show_tab(HOME)
        arcade.click_on(arcade.window.home.cards["connect_four"])
        return arcade.match.options["clock"]

    arcade.start(scripted("connect_four"))
    assert play() == 0  # just set up
    arcade.window.show_tab(HOME)
    arcade.restart()
    assert play() == 5
    arcade.start(scripted("connect_four", "drop 1", seats=["human", "human"]))
    assert play() == 0
    arcade.start(scripted("connect_four", Resigned(0), seats=["human", "classical"], clock=3))
    assert (play(), arcade.match.seats) == (5, ("human", "random"))  # the next on the ladder
