"""Builds each page that is neither Home nor a game. Its code is imported only now, to keep it out of the start-up."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from quantumarcade.engine.match import Match
from quantumarcade.ui.app.top_bar import ABOUT, JOBS, KEYS, LAB, LEARN, SETTINGS

if TYPE_CHECKING:
    from quantumarcade.learn.course import Chapter
    from quantumarcade.ui.app.window import MainWindow


def _learn(window: "MainWindow") -> QWidget:
    from quantumarcade.ui.learn.tab import LearnTab

    page = LearnTab(window.services)
    page.open_wanted.connect(window.files.ask_to_open)
    page.game_wanted.connect(partial(_practise, window))
    return page


def _practise(window: "MainWindow", chapter: "Chapter") -> None:
    """An unfinished game is never pushed aside."""
    game = window.games[chapter.game]
    if (match := window.match_of(game)) and match.in_progress:
        window.show_tab(game.id)
    else:
        window.start(Match(game, chapter.options, game.default_seats, window.services.fresh_seeds()))


def _lab(window: "MainWindow") -> QWidget:
    from quantumarcade.ui.lab.tab import LabTab

    page = LabTab(window.services)
    page.open_wanted.connect(window.files.ask_to_open)
    return page


def _settings(window: "MainWindow") -> QWidget:
    from quantumarcade.ui.settings.page import SettingsPage

    page = SettingsPage(window.services)
    page.account.jobs_wanted.connect(lambda: window.show_tab(JOBS))
    return page


def _jobs(window: "MainWindow") -> QWidget:
    from quantumarcade.ui.settings.jobs_page import JobsPage

    return JobsPage(window.services)


def _keys(window: "MainWindow") -> QWidget:
    from quantumarcade.ui.settings.keys_page import KeysPage

    return KeysPage(window.menus.items.values(), window.games.values())


def _about(window: "MainWindow") -> QWidget:
    from quantumarcade.ui.settings.about_page import AboutPage

    return AboutPage()


BUILDERS = {LEARN: _learn, LAB: _lab, SETTINGS: _settings, JOBS: _jobs, KEYS: _keys, ABOUT: _about}
