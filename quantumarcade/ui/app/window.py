"""The main window: its menus, files, settings and players, and how it starts and closes."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QPaintEvent, QResizeEvent

from quantumarcade.engine.game import Game
from quantumarcade.games import GAMES
from quantumarcade.quantum.backends import Backend
from quantumarcade.sound import set_muted
from quantumarcade.text import tr
from quantumarcade.ui.app.languages import language_for, offer_languages
from quantumarcade.ui.app.logs import log
from quantumarcade.ui.app.pages import PageBuilder
from quantumarcade.ui.app.safekeeping import Safekeeping
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.app.tabs import TabbedWindow
from quantumarcade.ui.app.top_bar import ABOUT, HOME, JOBS, KEYS, LAB, LEARN, SETTINGS
from quantumarcade.widgets.motion import set_reduced_motion
from quantumarcade.widgets.page import Commands, Page
from quantumarcade.widgets.theme import apply_theme

if TYPE_CHECKING:
    from quantumarcade.ui.app.files import Files
    from quantumarcade.ui.app.menus import Menus
    from quantumarcade.ui.players.picker import PlayerPicker

_TALLEST_FRAME = 48  # its real height is unknown until the window is shown


class MainWindow(TabbedWindow):
    first_painted = Signal()
    language_changed = Signal()  # another window must take this one's place

    def __init__(self, services: Services, games: Mapping[str, Game] = GAMES) -> None:
        apply_theme(services.settings.now.theme)
        super().__init__(services, games, PageBuilder(services, games, lambda: self.menus.items.values()))
        self._applied = services.settings.now
        self._language = language_for(services.language)
        self._painted = False
        self.waiting_file: Path | None = None  # until it is known who opened it
        self._may_close = not services.gate.is_booth
        self.has_started = False
        self.knows_its_player = False  # from the window before it
        self.returns_as_booth = False  # once it has closed
        self.safekeeping = Safekeeping(self, services.folder, self.banner, games)
        self.setWindowTitle(tr("Quantum Arcade"))
        self.setMinimumSize(1024, 640)
        self.resize(1366, 768)
        self._connect()

        settings = services.settings.now
        self._apply_settings()
        if not self.restoreGeometry(QByteArray.fromHex(settings.geometry.encode(errors="ignore"))):
            self.resize(self.screen().availableSize().boundedTo(self.size()))
        self.safekeeping.show_notices()

    def _connect(self) -> None:
        self.services.settings.changed.connect(self._apply_settings)
        self.services.players.changed.connect(self._follow_players)
        self.services.gate.refused.connect(self.banner.add)
        self.top_bar.backend_chosen.connect(partial(self._if_allowed, self._choose_backend))
        self.top_bar.next_backend_chosen.connect(partial(self._if_allowed, self._send_next_to))
        self.top_bar.help.clicked.connect(lambda: self.commands()["help"]())
        self.top_bar.menu_wanted.connect(lambda corner: self.menus.pop_up_left_of(corner))
        self.top_bar.mute.clicked.connect(lambda: self.commands()["mute"]())
        self.top_bar.messages.clicked.connect(self.banner.unfold)
        self.top_bar.player.clicked.connect(lambda: self.ask_who_plays())
        self.top_bar.language.clicked.connect(self._offer_languages)
        self.banner.folded.connect(self.top_bar.show_messages)
        self._builder.open_wanted.connect(lambda: self.files.ask_to_open())
        self._builder.booth_wanted.connect(self._become_a_booth)
        self.page_shown.connect(self._refresh_menus)
        self.first_painted.connect(self._finish_starting)

    # These two are built on first use, to keep them out of the start-up.

    @cached_property
    def files(self) -> "Files":
        from quantumarcade.ui.app.files import Files

        files = Files(lambda: self.services.player.saves, self)
        files.match_opened.connect(self.start)
        files.lesson_opened.connect(lambda lesson, text, name: self.learn().open_own(lesson, text, name))
        files.circuit_opened.connect(lambda text, source: self.lab().import_text(text, source))
        files.assignment_opened.connect(lambda assignment: self.classroom().take(assignment))
        files.hand_in_opened.connect(lambda path: self.classroom().show_results_of(path))
        files.event_opened.connect(self._open_in_workshop)
        files.match_saved.connect(lambda match, name: self.tabs[match.game.id].say_saved(name))
        files.refused.connect(self.banner.add)
        files.warned.connect(self.banner.add)
        return files

    @cached_property
    def menus(self) -> "Menus":
        from quantumarcade.ui.app.menus import Menus

        return Menus(self, self.commands)

    # Starting

    @property
    def _is_shared(self) -> bool:
        return len(self.services.players.all) > 1 and not (self.services.gate.is_booth or self.knows_its_player)

    def resume(self, file: Path | None = None) -> None:
        """Opens the file, or else the tab that was open last time. A shared device first asks who is there."""
        name = self.services.settings.now.tab
        if self._is_shared:
            self.waiting_file = file
        elif file:
            self.open_file(file)
        elif name in self.games or name in (LEARN, LAB):
            self.services.workers.simulator.wake()  # Qiskit loads while the tab is being built
            self.show_tab(name)

    def fill_a_small_screen(self) -> None:
        """At the first start, where the title bar would push the window's lower edge off the screen."""
        room = self.screen().availableSize() - self.size()
        if not self.services.settings.now.geometry and room.height() < _TALLEST_FRAME:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _finish_starting(self) -> None:
        log.info("The window is up")
        self.has_started = True
        self._refresh_menus()
        self.setAcceptDrops(not self.services.gate.is_booth)
        self.safekeeping.start_retrying()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_settings)
        QGuiApplication.styleHints().accessibility().contrastPreferenceChanged.connect(self._apply_settings)
        self.services.workers.simulator.wake()
        self.services.folder.mention_copies()
        self.look_at_saves()
        self.refresh_home()
        if self._is_shared:
            self.ask_who_plays().closed.connect(self._open_first_file)

    def _open_first_file(self) -> None:
        if self.waiting_file and self._speaks_rightly:  # or else the next window opens it
            self.open_file(self.waiting_file)
            self.waiting_file = None

    # Players

    def ask_who_plays(self) -> "PlayerPicker":
        from quantumarcade.ui.players.picker import PlayerPicker

        return PlayerPicker(self.services.players, self.services.gate, self.banner.add, self)

    def _follow_players(self) -> None:
        current = self.services.players.current
        if current.id != self.services.who.id:
            self.seat(current)
        elif current != self.services.who:
            self.services.who = current
            self.refresh_home()
        if not self._speaks_rightly:
            self.language_changed.emit()

    # Languages

    @property
    def _speaks_rightly(self) -> bool:
        return language_for(self.services.language) == self._language

    def _offer_languages(self) -> None:
        globe = self.top_bar.language
        corner = globe.mapToGlobal(globe.rect().bottomLeft())
        offer_languages(self.services.language, self.choose_language, self, corner)

    def choose_language(self, code: str) -> None:
        if not self.services.gate.is_booth:
            self.services.players.set_language(self.services.who, code)
            return
        self.services.booth_language = code
        if not self._speaks_rightly:
            self.language_changed.emit()

    def make_way(self) -> bool:
        """Closes for another window, without a booth's PIN. It stays if some work is not saved."""
        if not self.services.folder.save_all():
            self.banner.add(tr("The language can't change until saving works again."))
            return False
        self._may_close = True
        return self.close()

    # Files

    def open_file(self, path: Path) -> None:
        self.files.open(path)

    def receive_file(self, path: Path) -> None:
        """From the desktop, while the window is open."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self._at_a_booth_ask(tr("Files need the PIN."), partial(self.open_file, path))

    def _open_in_workshop(self, path: Path) -> None:
        name = next(name for name, game in self.games.items() if game.workshop)
        self.show_tab(name)
        tab = self.tabs[name]
        tab.open_workshop()
        assert tab.workshop
        tab.workshop.open_file(path)

    # Menus and settings

    def commands(self) -> Commands:
        """What the menus can do now."""
        settings = self.services.settings
        page = self.current_page
        earlier = self.services.player.saves.earlier
        commands: dict[str, Callable[[], object]] = {
            "open": lambda: self.files.ask_to_open(),
            "settings": lambda: self.show_tab(SETTINGS),
            "jobs": lambda: self.show_tab(JOBS),
            "menu": self.top_bar.menu.click,
            "keys": lambda: self.show_tab(KEYS),
            "about": lambda: self.show_tab(ABOUT),
            "quit": self.close,
            "next_tab": lambda: self.show_tab(self.top_bar.neighbour(self.current_name, 1)),
            "previous_tab": lambda: self.show_tab(self.top_bar.neighbour(self.current_name, -1)),
            "reduce_motion": lambda: settings.change(reduce_motion=not settings.now.reduce_motion),
            "mute": lambda: settings.change(muted=not settings.now.muted),
        }
        if not self.services.gate.is_booth:
            commands["players"] = self.ask_who_plays
            commands["full_screen"] = lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        if earlier.is_dir():
            commands["earlier"] = lambda: self.files.ask_to_open(str(earlier))
        if tab := self.current_tab:
            commands |= {"new": self.open_setup, "save": lambda: self.files.ask_to_save(tab.match)}
        return {**commands, **(page.commands() if isinstance(page, Page) else {})}

    def report_crash(self) -> None:
        saved = [tab.presenter.save() for tab in self.tabs.values()]
        self.safekeeping.report_crash(all(saved))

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

    def _if_allowed(self, use: Callable[[Backend], None], backend: Backend) -> None:
        """A booth's visitors don't reach IonQ's free simulator either, since it takes the owner's key."""
        if backend.is_paid or (backend.is_remote and self.services.gate.is_booth):
            self.services.gate.ask(tr("{backend} needs the PIN.", backend=backend.name), partial(use, backend), self)
        else:
            use(backend)

    def _at_a_booth_ask(self, why: str, then: Callable[[], object]) -> None:
        if self.services.gate.is_booth:
            self.services.gate.ask(why, then, self)
        else:
            then()

    def _choose_backend(self, backend: Backend) -> None:
        self.services.settings.change(backend=backend)

    def _send_next_to(self, backend: Backend) -> None:
        if isinstance(page := self.current_page, Page):
            page.send_next_to(backend)

    # Events

    def setVisible(self, visible: bool) -> None:
        if visible and self.current_name == HOME:  # nothing was resumed or opened
            self.show_page(HOME)
        super().setVisible(visible)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._refresh_menus()
        elif event.type() == QEvent.Type.ActivationChange and self.has_started and self.isActiveWindow():
            self.refresh_home()  # the day may have changed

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

    def _become_a_booth(self) -> None:
        self.returns_as_booth = self.close()

    def _close_booth(self) -> None:
        self._may_close = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close and self.services.gate.lock.is_shut:
            event.ignore()
            self.services.gate.ask(tr("Quitting needs the PIN."), self._close_booth, self)
            return
        self.end_review()
        self.services.settings.change(geometry=bytes(self.saveGeometry().data()).hex())
        if not self.safekeeping.prepare_to_quit():
            event.ignore()
            return
        for page in self.findChildren(Page):
            page.stop()
        self.services.close()
