"""Builds each page but Home, and a game's pop-ups. Their code is imported only now, to keep it out of the start-up."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.game import Game
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.app.top_bar import ABOUT, CLASS, JOBS, KEYS, LAB, LEARN, ROOM, SETTINGS

if TYPE_CHECKING:
    from quantumarcade.engine.match import Match
    from quantumarcade.ui.play.preset_menu import PresetMenu
    from quantumarcade.ui.play.setup_panel import SetupPanel
    from quantumarcade.ui.play.tab import GameTab


class PageBuilder(QObject):
    """Its signals pass on what the pages want of the window."""

    open_wanted = Signal()
    page_wanted = Signal(str)
    failed = Signal(str)
    lesson_wanted = Signal(object, str)  # the Material of a new one, and its title
    booth_wanted = Signal()
    seat_wanted = Signal(object, bool)  # a room's Address, and whether to ask for another name first
    room_left = Signal()
    review_wanted = Signal(object)  # a finished Match
    practice_wanted = Signal(object)  # a Chapter
    route_wanted = Signal(object, str)  # a Route, and the lesson to open
    goal_chosen = Signal(object, bool)  # a game's Goal, and whether hints are allowed

    def __init__(
        self, services: Services, games: Mapping[str, Game], shortcuts: Callable[[], Iterable[QAction]]
    ) -> None:
        super().__init__()
        self._services = services
        self._games = games
        self._shortcuts = shortcuts
        self.by_name: dict[str, Callable[[], QWidget]] = {
            LEARN: self._learn,
            LAB: self._lab,
            CLASS: self._class,
            ROOM: self._room,
            SETTINGS: self._settings,
            JOBS: self._jobs,
            KEYS: self._keys,
            ABOUT: self._about,
        }

    def game(self, game: Game, opening: "Match | None") -> "GameTab":
        from quantumarcade.ui.play.tab import GameTab

        services = self._services
        return GameTab(
            game,
            opening,
            services.player,
            services.settings,
            services.dispatcher,
            services.workers.bots,
            services.seeds,
        )

    def setup_panel(self, tab: "GameTab", window: QWidget) -> "SetupPanel":
        from quantumarcade.ui.play.setup_panel import SetupPanel

        services = self._services
        is_saving = not services.folder.warning
        return SetupPanel(
            tab.match, tab.view.narrator, services.player.records, services.seeds.for_a_match, is_saving, window
        )

    def preset_menu(self, tab: "GameTab", window: QWidget) -> "PresetMenu":
        from quantumarcade.ui.play.preset_menu import PresetMenu

        services = self._services
        return PresetMenu(
            tab.match, services.player.records, services.seeds.for_a_match, not services.folder.warning, window
        )

    def _learn(self) -> QWidget:
        from quantumarcade.ui.learn.tab import LearnTab

        services = self._services
        page = LearnTab(services.player, services.dispatcher, services.workers.bots, services.seeds)
        page.lab_wanted.connect(self._show_lab)
        page.failed.connect(self.failed)
        page.open_wanted.connect(self.open_wanted)
        page.game_wanted.connect(self.practice_wanted)
        return page

    def _lab(self) -> QWidget:
        from quantumarcade.ui.lab.tab import LabTab

        page = LabTab(
            self._services.player.saves,
            self._services.dispatcher,
            self._services.workers,
            lambda: self._services.who.name,
        )
        page.open_wanted.connect(self.open_wanted)
        page.lesson_wanted.connect(self.lesson_wanted)
        return page

    def _show_lab(self) -> None:
        self.page_wanted.emit(LAB)

    def _class(self) -> QWidget:
        from quantumarcade.ui.classroom.tab import ClassTab

        services = self._services
        page = ClassTab(
            services.folder,
            services.player,
            services.players,
            services.gate,
            services.dispatcher,
            services.workers.bots,
        )
        page.open_wanted.connect(self.open_wanted)
        page.route_wanted.connect(self.route_wanted)
        page.goal_chosen.connect(self.goal_chosen)
        page.lock.booth_wanted.connect(self.booth_wanted)
        page.seat_wanted.connect(lambda address: self.seat_wanted.emit(address, False))
        page.wanted_back.connect(lambda: self.page_wanted.emit(CLASS))
        return page

    def _room(self) -> QWidget:
        from quantumarcade.ui.room.seat import SeatPage

        page = SeatPage(self._services.player, self._services.dispatcher, self._services.workers.bots)
        page.called.connect(self._show_room)
        page.again_wanted.connect(self.seat_wanted)
        page.left.connect(self.room_left)
        page.review_wanted.connect(self.review_wanted)
        return page

    def _show_room(self) -> None:
        self.page_wanted.emit(ROOM)

    def _settings(self) -> QWidget:
        from quantumarcade.ui.settings.page import SettingsPage

        page = SettingsPage(self._services.settings, self._services.dispatcher)
        page.account.jobs_wanted.connect(lambda: self.page_wanted.emit(JOBS))
        return page

    def _jobs(self) -> QWidget:
        from quantumarcade.ui.settings.jobs_page import JobsPage

        return JobsPage(self._services.dispatcher)

    def _keys(self) -> QWidget:
        from quantumarcade.ui.settings.keys_page import KeysPage

        return KeysPage(self._shortcuts(), self._games.values())

    def _about(self) -> QWidget:
        from quantumarcade.ui.settings.about_page import AboutPage

        return AboutPage()
