"""What the window says and asks when work is at risk: a disk that refuses it, a fault, or quitting."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.game import Game
from quantumarcade.storage.folder import DataFolder
from quantumarcade.text import tr
from quantumarcade.ui.app.banner import Banner
from quantumarcade.ui.app.logs import log_path

_RETRY_MILLISECONDS = 5000


class Safekeeping(QObject):
    def __init__(self, window: QWidget, folder: DataFolder, banner: Banner, games: Mapping[str, Game]) -> None:
        super().__init__(window)
        self.retrying = QTimer(self)  # writes what the disk refused, or has lost
        self._window = window
        self._folder = folder
        self._banner = banner
        self._games = games
        self._warning = ""  # that work is not being saved
        self._may_lose_work = False
        folder.noticed.connect(self.show_notices)
        folder.warning_changed.connect(self._show_saving)

    def start_retrying(self) -> None:
        self.retrying.timeout.connect(self._folder.retry)
        self.retrying.start(_RETRY_MILLISECONDS)

    def show_notices(self) -> None:
        notices = self._folder.notices
        while notices:
            self._banner.add(notices.pop(0))

    def report_crash(self, games_are_saved: bool) -> None:
        self._folder.retry()
        is_safe = games_are_saved and not self._folder.unsaved
        outcome = tr("Your games are saved.") if is_safe else tr("Use Save as to keep your game.")
        message = tr(
            "Something went wrong inside Quantum Arcade. {outcome} If it acts oddly, restart it. Details: {log}",
            outcome=outcome,
            log=log_path(self._folder.path),
        )
        if message not in self._banner.messages:
            # Later, since the fault may have come from the middle of painting.
            QTimer.singleShot(0, self, lambda: self._banner.add(message))

    def prepare_to_quit(self) -> bool:
        """False if work would be lost. It then asks what to do, and closes the window again if told to."""
        if self._folder.save_all() or self._may_lose_work:
            self.retrying.stop()
            return True
        self._ask_before_quitting()
        return False

    def _show_saving(self) -> None:
        """The title goes on saying so once the banner has gone."""
        warning = self._folder.warning
        self._window.setWindowTitle(tr("Quantum Arcade (not saved)") if warning else tr("Quantum Arcade"))
        all_clear = tr("Saving works again, and all that was waiting is saved.")
        if warning:
            self._banner.withdraw(all_clear)
        elif self._warning:
            self._banner.withdraw(self._warning)
            self._banner.add(all_clear)
        self._warning = warning

    def _ask_before_quitting(self) -> None:
        from quantumarcade.ui.app.quit_question import QuitQuestion

        if not any(each.isVisible() for each in self._window.findChildren(QuitQuestion)):
            question = QuitQuestion(self._folder, self._games, self._window)
            question.accepted.connect(self._quit_regardless)
            question.open()

    def _quit_regardless(self) -> None:
        self._may_lose_work = True
        self._window.close()
