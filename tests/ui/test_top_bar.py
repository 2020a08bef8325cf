"""The top bar's buttons, the menu of presets, and the banner over a table."""

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication

from quantumarcade.ui.play.setup_panel import SetupPanel
from quantumarcade.widgets.theme import font
from tests.driving import scripted


def test_one_click_mutes_and_the_button_says_so(arcade):
    mute = arcade.window.top_bar.mute
    sounding = mute.icon().pixmap(26).toImage()
    arcade.click_on(mute)
    assert (arcade.services.settings.now.muted, mute.accessibleName()) == (True, "Turn the sound on")
    assert mute.icon().pixmap(26).toImage() != sounding
    arcade.click_on(mute)
    assert (arcade.services.settings.now.muted, mute.accessibleName()) == (False, "Mute")


def test_a_preset_is_one_click_away_and_the_unfinished_game_is_kept(arcade):
    def choose(text):
        arcade.click_on(arcade.view.preset_button)
        menu = QApplication.activePopupWidget()
        actions = {each.text(): each for each in menu.actions()}
        actions[text].trigger()
        menu.close()
        return " ".join(actions)

    arcade.start(old := scripted("connect_four", "drop 3", seats=["human", "human"], names=["Ann", "Bo"]))
    headline = old.game.headline
    assert "earlier work" in choose(headline.name)
    new = arcade.match
    assert (new.game.preset_of(new.options), new.seats, new.names, new.log) == (headline, old.seats, old.names, [])
    assert len(list(arcade.services.player.saves.earlier.iterdir())) == 1
    assert "earlier work" not in choose("Opponents and options…")
    panel = QApplication.activePopupWidget()
    assert isinstance(panel, SetupPanel)
    panel.close()


def test_a_banner_that_covers_a_page_folds_into_the_bar_and_comes_back(arcade):
    window = arcade.window
    banner = window.banner
    banner.add("The disk is full.")
    assert not banner.folding.isActive()
    window.resize(window.minimumSize())
    arcade.wait(banner.folding.isActive)
    arcade.move(window.mapToGlobal(QPoint(500, 600)))
    banner.folding.timeout.emit()
    assert (banner.isVisible(), banner.messages) == (False, ["The disk is full."])
    arcade.click_on(window.top_bar.messages)
    assert (banner.isVisible(), window.top_bar.messages.isVisible()) == (True, False)


def test_a_banner_never_resizes_a_table(arcade):
    arcade.start(scripted("connect_four"))
    arcade.window.banner.add("The disk is full.")
    QApplication.processEvents()
    assert arcade.view.size() == arcade.window.size() - QSize(0, 48)
    assert arcade.window.banner.folding.isActive()


def test_each_weight_is_the_bundled_font(arcade):
    faces = [QFontInfo(each) for each in (font(14), font(14, bold=True), font(14, heavy=True))]
    assert [(each.family(), each.weight()) for each in faces] == [("Inter", 400), ("Inter", 600), ("Inter", 800)]
    assert arcade.window.top_bar.backend.fontInfo().family() == "Inter"
