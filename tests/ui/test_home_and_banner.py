from PySide6.QtWidgets import QApplication

from quantumarcade.engine.events import Resigned
from quantumarcade.ui.app.top_bar import HOME, SETTINGS
from quantumarcade.ui.home.page import Home
from quantumarcade.widgets.paint import text_width
from tests.driving import drawn, scripted


def test_play_on_a_finished_game_starts_a_new_one_with_its_options(arcade):
    arcade.start(finished := scripted("teleport", Resigned(0), bluff=True))
    arcade.window.show_tab(HOME)
    arcade.click_on(arcade.window.home.cards["teleport"].play)
    assert (arcade.match.log, arcade.match.options) == ([], finished.options)
    assert len(list(arcade.services.player.saves.earlier.iterdir())) == 1


def test_no_title_is_cut_short_in_the_smallest_window(arcade):
    arcade.window.resize(1024, 640)
    arcade.wait(lambda: arcade.window.home.width() == 1024)
    for card in arcade.window.home.cards.values():
        assert text_width(card.title.shown(), 13, True) <= card.title.width()


def test_a_banner_covers_nothing_and_stays_behind_once_it_has_been_seen(arcade):
    window, banner = arcade.window, arcade.window.banner
    banner.add("Not shown yet.")
    banner.add("Shown.")
    QApplication.processEvents()
    banner.repaint()
    assert banner.geometry().bottom() < window.home.mapTo(window, window.home.rect().topLeft()).y()
    window.show_tab(SETTINGS)
    assert banner.messages == ["Not shown yet."]


def test_a_start_that_resumes_a_game_still_has_a_home_that_knows_of_it(arcade):
    arcade.start(scripted("blackjack", drawn(0, 1), "hit", drawn(2)))
    arcade.restart()
    assert not arcade.window.findChildren(Home)
    arcade.click_on(arcade.window.top_bar.tabs[HOME])
    assert arcade.window.home.isVisible()
    assert arcade.window.home.cards["blackjack"].play.text() == "Continue"
