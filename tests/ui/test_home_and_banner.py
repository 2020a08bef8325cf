from datetime import date, timedelta

from PySide6.QtWidgets import QApplication

from quantumarcade.engine.events import Resigned
from quantumarcade.games import GAMES, find_game
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.puzzles import Day
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.app.top_bar import HOME, SETTINGS
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.home.page import Home
from tests.driving import drawn, scripted


def test_play_on_a_finished_game_starts_a_new_one_with_its_options(arcade):
    arcade.start(finished := scripted("teleport", Resigned(0), bluff=True))
    arcade.window.show_tab(HOME)
    arcade.click_on(arcade.window.home.cards["teleport"])
    assert (arcade.match.log, arcade.match.options) == ([], finished.options)
    assert len(list(arcade.services.player.saves.earlier.iterdir())) == 1


def test_nothing_is_cut_short_in_the_smallest_window(arcade, cut):
    arcade.window.resize(1024, 640)
    arcade.wait(lambda: arcade.window.home.width() == 1024)
    for card in arcade.window.home.cards.values():
        card.setFocus()
        arcade.window.grab()
    assert cut == []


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
    assert arcade.window.home.cards["blackjack"].is_unfinished


CLOCK = GAMES["connect_four"].headline.options


def test_a_cabinet_leads_to_the_next_bot_on_the_ladder(arcade):
    won = scripted("connect_four", "drop 1", Resigned(1), seats=("human", "easy"), secret=1, **CLOCK)
    arcade.services.player.enter(won)
    arcade.restart()
    card = arcade.window.home.cards["connect_four"]
    assert (card.next_step, arcade.window.home.hero.invitation.speaker.id) == ("Duchess", "duchess")
    arcade.click_on(arcade.window.home.hero.buttons.find_button("go"))
    assert (arcade.match.seats, arcade.match.options["clock"]) == (("human", "medium"), 5)


def test_continue_names_the_game_last_played_from_the_first_frame(arcade):
    arcade.start(scripted("blackjack", drawn(0, 1), "hit", drawn(2)))
    arcade.start(scripted("connect_four", "drop 1", "drop 2"))
    arcade.window.show_tab("blackjack")
    arcade.window.show_tab(HOME)
    arcade.close()
    window = MainWindow(Services(DataFolder(arcade.home), arcade.workers))
    window.show_page(HOME)
    said = window.home.hero.invitation
    assert (said.title, said.detail) == ("Connect Four", "Against Bolt · rung 2 of 4")
    assert (window.has_started, window.home.cards["blackjack"].is_unfinished) == (False, True)
    window.deleteLater()
    arcade.launch()


def test_reviewing_a_recent_game_gives_the_unfinished_one_its_tab_back(arcade):
    arcade.start(scripted("connect_four", "drop 1", "drop 2"))
    arcade.tab.presenter.resign()
    arcade.start(unfinished := scripted("connect_four", "drop 5", "drop 6"))
    arcade.window.show_tab(HOME)
    assert arcade.window.home.note.pinned.title == "Lost to Bolt"
    arcade.click_on(arcade.window.home.note)
    assert (arcade.tab.reviewer.is_open, arcade.match.log[0]) == (True, "drop 1")
    arcade.window.show_tab(HOME)
    assert arcade.window.tabs["connect_four"].match is unfinished
    assert arcade.window.home.cards["connect_four"].is_unfinished


def test_only_the_last_ten_games_are_kept_and_each_can_be_opened(arcade):
    history = arcade.services.player.history
    for number in range(25):
        history.enter(scripted("connect_four", f"drop {number % 7 + 1}", Resigned(0)))
    assert len(list((arcade.home / "finished").iterdir())) == 11
    firsts = [history.match_of(each, find_game).log[0] for each in history.now.recent]
    assert firsts == [f"drop {number % 7 + 1}" for number in range(24, 14, -1)]


def test_the_daily_ticket_shows_the_streak_and_opens_the_puzzle(arcade):
    for ago in (1, 2, 4):
        arcade.services.player.puzzles.count_daily(date.today() - timedelta(days=ago), Day(2, 3))
    arcade.window.show_tab(HOME)
    assert arcade.window.home.daily.streak == 2
    arcade.click_on(arcade.window.home.daily)
    arcade.wait(lambda: arcade.window.current_page.sitting)
    assert date.today().isoformat() in arcade.window.current_page.sitting.lesson.title
