"""The main window: Home and a tab for each game. A tab is built when it is first opened."""

from collections.abc import Callable, Mapping
from functools import cached_property
from importlib import import_module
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
from quantumarcade.text import tr
from quantumarcade.ui.app.banner import Banner
from quantumarcade.ui.app.logs import log, log_path
from quantumarcade.ui.app.pages import PageBuilder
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

# Loaded one by one once Home is up, so that the first tab opens fast.
_LOADED_AHEAD = ("numpy", "pyqtgraph", "quantumarcade.ui.play.tab")
_TALLEST_FRAME = 48  # its real height is unknown until the window is shown
_RETRY_MILLISECONDS = 5000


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
        self.retrying = QTimer(self)  # writes what the disk refused, or has lost
        self._warning = ""  # that work is not being saved
        self._may_lose_work = False
        self.top_bar = TopBar(games.values())
        self.banner = Banner()
        self._pages = QStackedWidget()
        self._lay_out()
        self._connect()

        settings = services.settings.now
        self._apply_settings()
        if not self.restoreGeometry(QByteArray.fromHex(settings.geometry.encode(errors="ignore"))):
            self.resize(self.screen().availableSize().boundedTo(self.size()))
        self._show_notices()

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
        self.top_bar.setup.clicked.connect(self.open_setup)
        self.top_bar.help.clicked.connect(lambda: self.commands()["help"]())
        self.top_bar.menu_wanted.connect(lambda corner: self.menus.pop_up_left_of(corner))
        self.services.folder.noticed.connect(self._show_notices)
        self.services.folder.warning_changed.connect(self._show_saving)
        self._builder.open_wanted.connect(lambda: self.files.ask_to_open())
        self._builder.jobs_wanted.connect(lambda: self.show_tab(JOBS))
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
        files.lesson_opened.connect(lambda lesson, name: self.learn().open_own(lesson, name))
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
        """Play means a new game. Continue shows an ending that came while Home was open."""
        self.show_tab(name)
        if isinstance(self.tabs[name].match.awaiting, Ending) and not self.home.cards[name].is_unfinished:
            self.tabs[name].rematch()

    def _practise(self, chapter: "Chapter") -> None:
        """An unfinished game is never pushed aside."""
        game = self.games[chapter.game]
        match = self.match_of(game)
        if match and match.in_progress:
            self.show_tab(game.id)
        else:
            self.start(Match(game, chapter.options, game.default_seats, self.services.seeds.for_a_match()))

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

    def open_setup(self) -> None:
        from quantumarcade.ui.play.setup_panel import SetupPanel

        if tab := self.current_tab:
            panel = SetupPanel(tab.match, self.services.seeds.for_a_match, not self.services.folder.warning, self)
            panel.chosen.connect(self.start)
            panel.adjustSize()
            bar = self.top_bar
            panel.move(bar.mapToGlobal(QPoint(bar.width() - panel.width() - 16, bar.height() - 6)))
            panel.show()

    def report_crash(self) -> None:
        saved = [tab.presenter.save() for tab in self.tabs.values()]
        self.services.folder.retry()
        is_safe = all(saved) and not self.services.folder.unsaved
        outcome = tr("Your games are saved.") if is_safe else tr("Use Save as to keep your game.")
        message = tr(
            "Something went wrong inside Quantum Arcade. {outcome} If it acts oddly, restart it. Details: {log}",
            outcome=outcome,
            log=log_path(self.services.folder.path),
        )
        if message not in self.banner.messages:
            # Later, since the fault may have come from the middle of painting.
            QTimer.singleShot(0, self, lambda: self.banner.add(message))

    def _add_tab(self, game: Game, opening: Match | None) -> None:
        tab = self._builder.game(game, opening)
        self.tabs[game.id] = tab
        tab.match_replaced.connect(lambda: self._show_page(self._current))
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
        setup = ""
        if tab:
            preset = tab.game.preset_of(tab.match.options)
            setup = tr(preset.name) if preset else tr("Custom")
        if isinstance(page, Page):
            page.take_focus()
        else:
            page.setFocus()
        self.top_bar.offers_one_offs = isinstance(page, Page) and page.chooses_backend
        self.top_bar.show_tab(name, setup, has_help="help" in self.commands())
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

    def _show_notices(self) -> None:
        notices = self.services.folder.notices
        while notices:
            self.banner.add(notices.pop(0))

    def _show_saving(self) -> None:
        """The title goes on saying so once the banner has gone."""
        warning = self.services.folder.warning
        self.setWindowTitle(tr("Quantum Arcade (not saved)") if warning else tr("Quantum Arcade"))
        all_clear = tr("Saving works again, and all that was waiting is saved.")
        if warning:
            self.banner.withdraw(all_clear)
        elif self._warning:
            self.banner.withdraw(self._warning)
            self.banner.add(all_clear)
        self._warning = warning

    def _apply_settings(self) -> None:
        before = self._applied
        now = self.services.settings.now
        self._applied = now
        apply_theme(now.theme)
        set_reduced_motion(now.reduce_motion)
        set_muted(now.muted)
        self._refresh_menus()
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
        self.retrying.timeout.connect(self.services.folder.retry)
        self.retrying.start(_RETRY_MILLISECONDS)
        self._load_ahead(_LOADED_AHEAD)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_settings)
        QGuiApplication.styleHints().accessibility().contrastPreferenceChanged.connect(self._apply_settings)
        self.services.workers.simulator.wake()
        self.services.folder.mention_copies()
        self._pick_up_remote_jobs(matches := self._matches())
        if self._current == HOME:
            self._show_progress(matches)

    def _load_ahead(self, modules: tuple[str, ...]) -> None:
        def load() -> None:
            import_module(modules[0])
            self._load_ahead(modules[1:])

        if modules:
            QTimer.singleShot(30, self, load)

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
        if not (self.services.folder.save_all() or self._may_lose_work):
            event.ignore()
            self._ask_before_quitting()
            return
        self.retrying.stop()
        for page in self.findChildren(Page):
            page.stop()
        self.services.close()

    def _ask_before_quitting(self) -> None:
        from quantumarcade.ui.app.quit_question import QuitQuestion

        if not any(each.isVisible() for each in self.findChildren(QuitQuestion)):
            question = QuitQuestion(self.services.folder, self.games, self)
            question.accepted.connect(self._quit_regardless)
            question.open()

    def _quit_regardless(self) -> None:
        self._may_lose_work = True
        self.close()
