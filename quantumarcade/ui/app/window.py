"""The main window: Home and a tab for each game. A tab is built when it is first opened."""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QEvent, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from quantumarcade.engine.events import Ending
from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Match
from quantumarcade.games import GAMES
from quantumarcade.quantum.backends import Backend
from quantumarcade.sound import set_muted
from quantumarcade.storage.saves import is_worth_keeping
from quantumarcade.text import tr
from quantumarcade.ui.app.banner import Banner
from quantumarcade.ui.app.logs import log
from quantumarcade.ui.app.pages import PageBuilder
from quantumarcade.ui.app.safekeeping import Safekeeping
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.app.top_bar import ABOUT, HOME, JOBS, KEYS, LAB, LEARN, SETTINGS, TopBar
from quantumarcade.widgets.motion import set_reduced_motion
from quantumarcade.widgets.page import Commands, Page
from quantumarcade.widgets.theme import apply_theme

if TYPE_CHECKING:
    from quantumarcade.learn.course import Chapter
    from quantumarcade.ui.app.files import Files
    from quantumarcade.ui.app.menus import Menus
    from quantumarcade.ui.home.page import Home
    from quantumarcade.ui.lab.tab import LabTab
    from quantumarcade.ui.learn.tab import LearnTab
    from quantumarcade.ui.play.tab import GameTab

_TALLEST_FRAME = 48  # its real height is unknown until the window is shown


class MainWindow(QMainWindow):
    first_painted = Signal()

    def __init__(self, services: Services, games: Mapping[str, Game] = GAMES) -> None:
        super().__init__()
        self.services = services
        self.games = games
        self._builder = PageBuilder(services, games, lambda: self.menus.items.values())
        apply_theme(services.settings.now.theme)
        self._applied = services.settings.now
        self.pages: dict[str, QWidget] = {}  # all but Home and the games, once opened
        self.tabs: dict[str, GameTab] = {}
        self._current = HOME
        self._painted = False
        self.has_started = False
        self.top_bar = TopBar(games.values())
        self.banner = Banner()
        self.safekeeping = Safekeeping(self, services.folder, self.banner, games)
        self._pages = QStackedWidget()
        self._lay_out()
        self._connect()

        settings = services.settings.now
        self._apply_settings()
        if not self.restoreGeometry(QByteArray.fromHex(settings.geometry.encode(errors="ignore"))):
            self.resize(self.screen().availableSize().boundedTo(self.size()))
        self.safekeeping.show_notices()

    def _lay_out(self) -> None:
        self.setWindowTitle(tr("Quantum Arcade"))
        self.setMinimumSize(1024, 640)
        self.resize(1366, 768)
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.top_bar)
        column.addWidget(self._pages, 1)
        self.banner.setParent(page)
        self.banner.room_wanted.connect(column.setSpacing)
        self.setCentralWidget(page)

    def _connect(self) -> None:
        self.top_bar.tab_chosen.connect(self.show_tab)
        settings = self.services.settings
        settings.changed.connect(self._apply_settings)
        self.top_bar.backend_chosen.connect(lambda backend: settings.change(backend=backend))
        self.top_bar.next_backend_chosen.connect(self._send_next_to)
        self.top_bar.help.clicked.connect(lambda: self.commands()["help"]())
        self.top_bar.menu_wanted.connect(lambda corner: self.menus.pop_up_left_of(corner))
        self.top_bar.mute.clicked.connect(lambda: self.commands()["mute"]())
        self.top_bar.messages.clicked.connect(self.banner.unfold)
        self.banner.folded.connect(self.top_bar.show_messages)
        self._builder.open_wanted.connect(lambda: self.files.ask_to_open())
        self._builder.page_wanted.connect(self.show_tab)
        self._builder.failed.connect(self.banner.add)
        self._builder.lesson_wanted.connect(lambda material, title: self.learn().make_lesson(material, title))
        self._builder.practice_wanted.connect(self._practise)
        self.first_painted.connect(self._finish_starting)

    # These three are built on first use, to keep them out of the start-up.

    @cached_property
    def home(self) -> "Home":
        from quantumarcade.ui.home.page import Home

        home = Home(self.games.values(), self.services.seeds.for_a_match)
        home.game_chosen.connect(self._play)
        home.welcome.learn.clicked.connect(lambda: self.learn().go_on())
        home.welcome.match_made.connect(self.start)
        home.welcome.show_stars(sum(self.services.progress.stars.values()))
        self._pages.addWidget(home)
        return home

    @cached_property
    def files(self) -> "Files":
        from quantumarcade.ui.app.files import Files

        files = Files(self.services.saves, self)
        files.match_opened.connect(self.start)
        files.lesson_opened.connect(lambda lesson, text, name: self.learn().open_own(lesson, text, name))
        files.circuit_opened.connect(lambda text, source: self.lab().import_text(text, source))
        files.event_opened.connect(self._open_in_workshop)
        files.match_saved.connect(lambda match, name: self.tabs[match.game.id].say_saved(name))
        files.refused.connect(self.banner.add)
        files.warned.connect(self.banner.add)
        return files

    @cached_property
    def menus(self) -> "Menus":
        from quantumarcade.ui.app.menus import Menus

        return Menus(self, self.commands)

    @property
    def current_tab(self) -> "GameTab | None":
        return self.tabs.get(self._current)

    @property
    def current_page(self) -> QWidget:
        return self._pages.currentWidget() or self.home

    def resume(self) -> None:
        """Opens the tab that was open last time."""
        name = self.services.settings.now.tab
        if name in self.games or name in (LEARN, LAB):
            self.show_tab(name)

    def fill_a_small_screen(self) -> None:
        """At the first start, where the title bar would push the window's lower edge off the screen."""
        room = self.screen().availableSize() - self.size()
        if not self.services.settings.now.geometry and room.height() < _TALLEST_FRAME:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def show_tab(self, name: str) -> None:
        if name != self._current:
            self.banner.leave_behind()
        if name == HOME:
            self._show_progress(self._matches())
        elif name in self._builder.by_name:
            self._add_page(name)
        elif name not in self.tabs:
            self._add_tab(self.games[name], None)
        self._show_page(name)
        self.services.settings.change(tab=name)

    def _play(self, name: str) -> None:
        """Play means a new game of the headline preset. Continue shows an ending that came while Home was open."""
        from quantumarcade.ui.play.new_games import headline_instead

        was_open = name in self.tabs  # if so, a game without a move may have just been set up
        self.show_tab(name)
        tab = self.tabs[name]
        is_over = isinstance(tab.match.awaiting, Ending)
        is_untouched = not (was_open or is_worth_keeping(tab.match))
        if self.home.cards[name].is_unfinished or not (is_over or is_untouched):
            return
        if headline := headline_instead(tab.match, self.services.records, self.services.seeds.for_a_match):
            tab.start(headline)
        elif is_over:
            tab.rematch()

    def _practise(self, chapter: "Chapter") -> None:
        """An unfinished game is never pushed aside."""
        game = self.games[chapter.game]
        match = self.match_of(game)
        if match and match.in_progress:
            self.show_tab(game.id)
        else:
            preset = next(each for each in game.presets if each.id == chapter.preset)
            self.start(Match(game, preset.options, game.opening_seats, self.services.seeds.for_a_match()))

    def start(self, match: Match) -> None:
        self.banner.clear_seen()
        if tab := self.tabs.get(match.game.id):
            if (ticket := tab.match.ticket) and ticket.backend.is_paid:
                self.banner.add(
                    tr("The last game's paid job may still be at IonQ. Cancel it in Jobs, or reopen that game.")
                )
            tab.start(match)
        else:
            self._add_tab(match.game, match)
        self.show_tab(match.game.id)

    def lab(self) -> "LabTab":
        """Shows it."""
        self.show_tab(LAB)
        return cast("LabTab", self.pages[LAB])

    def learn(self) -> "LearnTab":
        """Shows it."""
        self.show_tab(LEARN)
        return cast("LearnTab", self.pages[LEARN])

    def match_of(self, game: Game) -> Match | None:
        """Without opening its tab."""
        return self.tabs[game.id].match if game.id in self.tabs else self.services.saves.load(game)

    def open_file(self, path: Path) -> None:
        self.files.open(path)

    def _open_in_workshop(self, path: Path) -> None:
        name = next(name for name, game in self.games.items() if game.workshop)
        self.show_tab(name)
        tab = self.tabs[name]
        tab.open_workshop()
        assert tab.workshop
        tab.workshop.open_file(path)

    def receive_file(self, path: Path) -> None:
        """From the desktop, while the window is open."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.open_file(path)

    def commands(self) -> Commands:
        """What the menus can do now."""
        settings = self.services.settings
        page = self.current_page
        earlier = self.services.saves.earlier
        commands: dict[str, Callable[[], object]] = {
            "open": lambda: self.files.ask_to_open(),
            "settings": lambda: self.show_tab(SETTINGS),
            "jobs": lambda: self.show_tab(JOBS),
            "menu": self.top_bar.menu.click,
            "keys": lambda: self.show_tab(KEYS),
            "about": lambda: self.show_tab(ABOUT),
            "quit": self.close,
            "next_tab": lambda: self.show_tab(self.top_bar.neighbour(self._current, 1)),
            "previous_tab": lambda: self.show_tab(self.top_bar.neighbour(self._current, -1)),
            "full_screen": lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen),
            "reduce_motion": lambda: settings.change(reduce_motion=not settings.now.reduce_motion),
            "mute": lambda: settings.change(muted=not settings.now.muted),
        }
        if earlier.is_dir():
            commands["earlier"] = lambda: self.files.ask_to_open(str(earlier))
        if tab := self.current_tab:
            commands |= {"new": self.open_setup, "save": lambda: self.files.ask_to_save(tab.match)}
        return {**commands, **(page.commands() if isinstance(page, Page) else {})}

    def open_setup(self, corner: QPoint | None = None) -> None:
        """Above that point of the screen, or else under the top bar."""
        if tab := self.current_tab:
            panel = self._builder.setup_panel(tab, self)
            panel.chosen.connect(self.start)
            panel.pop_up(self.top_bar, corner)

    def _offer_presets(self, corner: QPoint) -> None:
        if tab := self.current_tab:
            menu = self._builder.preset_menu(tab, self)
            menu.chosen.connect(self.start)
            menu.panel_wanted.connect(lambda: self.open_setup(corner))
            menu.pop_up_above(corner)

    def report_crash(self) -> None:
        saved = [tab.presenter.save() for tab in self.tabs.values()]
        self.safekeeping.report_crash(all(saved))

    def _add_tab(self, game: Game, opening: Match | None) -> None:
        tab = self._builder.game(game, opening)
        self.tabs[game.id] = tab
        tab.match_replaced.connect(lambda: self._show_page(self._current))
        tab.view.setup_wanted.connect(self._offer_presets)
        tab.sheet_made.connect(lambda sheet: self.lab().open(sheet))
        self._pages.addWidget(tab)

    def _add_page(self, name: str) -> None:
        if name not in self.pages:
            self.pages[name] = self._builder.by_name[name]()
            self._pages.addWidget(self.pages[name])

    def _show_page(self, name: str) -> None:
        self._current = name
        tab = self.current_tab
        page = tab or self.pages.get(name) or self.home
        self._pages.setCurrentWidget(page)
        if tab:
            preset = tab.game.preset_of(tab.match.options)
            tab.view.show_preset(tr(preset.name) if preset else tr("Custom"))
        self.banner.float_over_page(tab is not None)
        if isinstance(page, Page):
            page.take_focus()
        else:
            page.setFocus()
        self.top_bar.offers_one_offs = isinstance(page, Page) and page.chooses_backend
        self.top_bar.show_tab(name, has_help="help" in self.commands())
        self._refresh_menus()

    def _matches(self) -> dict[str, Match | None]:
        return {name: self.match_of(game) for name, game in self.games.items()}

    def _show_progress(self, matches: Mapping[str, Match | None]) -> None:
        self.home.welcome.show_stars(sum(self.services.progress.stars.values()))
        for name, match in matches.items():
            self.home.show_progress(name, match is not None and match.in_progress)

    def _pick_up_remote_jobs(self, matches: Mapping[str, Match | None]) -> None:
        """Without waiting for a visit to their tabs."""
        for name, match in matches.items():
            if name not in self.tabs and match and match.ticket and match.ticket.backend.is_remote:
                self._add_tab(match.game, None)

    def _apply_settings(self) -> None:
        before = self._applied
        now = self.services.settings.now
        self._applied = now
        apply_theme(now.theme)
        set_reduced_motion(now.reduce_motion)
        set_muted(now.muted)
        self._refresh_menus()
        self.top_bar.show_muted(now.muted)
        self.top_bar.show_backends(now.backends, now.backend)
        for page in self.findChildren(Page) if now.backend != before.backend else ():
            page.backend_changed()

    def _refresh_menus(self) -> None:
        if self.has_started:
            self.menus.refresh()
            self.menus.items["reduce_motion"].setChecked(self.services.settings.now.reduce_motion)
            self.menus.items["mute"].setChecked(self.services.settings.now.muted)
            self.menus.items["full_screen"].setChecked(self.isFullScreen())

    def _send_next_to(self, backend: Backend) -> None:
        if isinstance(page := self.current_page, Page):
            page.send_next_to(backend)

    def _finish_starting(self) -> None:
        log.info("The window is up")
        self.has_started = True
        self._refresh_menus()
        self.setAcceptDrops(True)
        self.safekeeping.start_retrying()
        self._builder.load_ahead()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_settings)
        QGuiApplication.styleHints().accessibility().contrastPreferenceChanged.connect(self._apply_settings)
        self.services.workers.simulator.wake()
        self.services.folder.mention_copies()
        self._pick_up_remote_jobs(matches := self._matches())
        if self._current == HOME:
            self._show_progress(matches)

    def setVisible(self, visible: bool) -> None:
        if visible and self._current == HOME:  # nothing was resumed or opened
            self._show_page(HOME)
        super().setVisible(visible)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._refresh_menus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the file
        event.accept()
        self.files.drop(event.mimeData())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.banner.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.services.settings.change(geometry=bytes(self.saveGeometry().data()).hex())
        if not self.safekeeping.prepare_to_quit():
            event.ignore()
            return
        for page in self.findChildren(Page):
            page.stop()
        self.services.close()
