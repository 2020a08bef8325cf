"""Opens the window, and opens it anew for another language, since every widget holds its words."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from quantumarcade.storage.folder import DataFolder
from quantumarcade.ui.app import logs
from quantumarcade.ui.app.languages import language_for, speak
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.running.workers import Workers


class Opener(QObject):
    opened = Signal()  # `window` is a new one, and not yet shown

    def __init__(self, folder: DataFolder, workers: Workers, is_booth: bool) -> None:
        super().__init__()
        self._folder = folder
        self._workers = workers
        self._is_booth = is_booth
        self.window: MainWindow

    def open(self, file: Path | None = None, booth_language: str | None = None) -> None:
        """With a `booth_language`, even an empty one, it follows a window that has just closed."""
        services = Services(self._folder, self._workers, is_booth=self._is_booth, booth_language=booth_language or "")
        speak(language_for(services.language))
        window = self.window = MainWindow(services)
        window.knows_its_player = booth_language is not None
        window.language_changed.connect(self._open_anew, Qt.ConnectionType.QueuedConnection)
        self.opened.emit()
        try:
            if self._is_booth:
                _open_booth(window)
            else:
                window.resume(file)
        except Exception:
            # A fault in one game must not keep the player out of the others.
            logs.log.exception("Could not open the game")
            window.report_crash()
        if not self._is_booth:
            window.fill_a_small_screen()
        window.show()

    def _open_anew(self) -> None:
        old = self.window
        QGuiApplication.setQuitOnLastWindowClosed(False)
        if old.make_way():
            self._folder.forget_listeners()
            self.open(old.waiting_file, old.services.booth_language)
            old.deleteLater()
        QGuiApplication.setQuitOnLastWindowClosed(True)


def _open_booth(window: MainWindow) -> None:
    from quantumarcade.ui.app.booth import Booth

    Booth(window)
