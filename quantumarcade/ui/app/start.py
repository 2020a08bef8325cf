"""Starts and ends the window's process."""

import gc
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QProcess, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from quantumarcade import __version__
from quantumarcade.assets import resource
from quantumarcade.sound import set_output
from quantumarcade.storage.folder import default_home
from quantumarcade.ui.app import logs
from quantumarcade.ui.app.folder_lock import FolderLock
from quantumarcade.ui.app.opener import Opener
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.running.workers import Workers

_SPEAKER_MILLISECONDS = 1000  # after the window's own late imports


class Application(QApplication):
    file_opened = Signal(object)  # macOS sends an event where other systems pass an argument

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def make_application() -> Application:
    existing = QApplication.instance()
    # `setStyle` would have PySide build its whole QStyle class before Home is painted.
    app = existing if isinstance(existing, Application) else Application(["quantumarcade", "-style", "Fusion"])
    app.setApplicationName("Quantum Arcade")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("quantumarcade")
    app.setWindowIcon(QIcon(str(resource("icons/app.svg"))))
    return app


def run_window(file: Path | None, is_booth: bool = False) -> int:
    # Every step is saved as it is made, so Ctrl+C may end the process on the spot.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = make_application()
    lock = FolderLock(default_home())
    folder = lock.folder
    if file and folder.is_a_copy and _handed_over(lock, file):
        return 0
    logs.open_log(folder.path)
    logs.log_native_faults(folder.path)
    workers = Workers()
    opener = Opener(folder, workers, is_booth)
    opener.opened.connect(lambda: _connect(opener.window))
    try:
        opener.open(file)
        opener.window.first_painted.connect(lambda: _warm_up(opener))
        opener.window.first_painted.connect(lambda: _listen_for_files(opener))
        opener.window.first_painted.connect(lambda: _connect_speaker(opener.window))
        gc.freeze()  # later collections skip all that was imported, and so never stall a drag
        gc.enable()
        code = app.exec()
    finally:
        workers.stop()
        lock.release()
    if opener.window.returns_as_booth:
        _start_a_booth()
    return code


def _start_a_booth() -> None:
    """In a process of its own, which has never held a player's work."""
    program = [] if getattr(sys, "frozen", False) else ["-m", "quantumarcade"]
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # or a packaged app takes itself for a worker of this one
    QProcess.startDetached(sys.executable, [*program, "--kiosk"])


def _connect(window: MainWindow) -> None:
    logs.install_crash_hook(window.report_crash)
    make_application().file_opened.connect(window.receive_file)


def _warm_up(opener: Opener) -> None:
    from quantumarcade.ui.app.warm_up import WarmUp

    WarmUp(opener.window.games.values(), opener)


def _connect_speaker(window: MainWindow) -> None:
    from quantumarcade.sound.speaker import Speaker

    app = make_application()
    speaker = Speaker(audible=app.platformName() != "offscreen")  # what nobody sees, nobody should hear
    set_output(speaker)
    app.aboutToQuit.connect(speaker.close)
    if not window.services.settings.now.muted:
        QTimer.singleShot(_SPEAKER_MILLISECONDS, window, speaker.warm_up)


# Qt's network library is imported late in both of these, to keep it out of the start-up.


def _handed_over(lock: FolderLock, file: Path) -> bool:
    from quantumarcade.ui.app.handover import hand_over

    if not hand_over(lock.folder.home, file):
        return False
    lock.release()
    with suppress(OSError):
        lock.folder.path.rmdir()  # unless a second window has used it before
    return True


def _listen_for_files(opener: Opener) -> None:
    from quantumarcade.ui.app.handover import FileReceiver

    folder = opener.window.services.folder
    if not folder.is_a_copy:
        receiver = FileReceiver(folder.home, opener)
        receiver.received.connect(lambda path: opener.window.receive_file(path))
        make_application().aboutToQuit.connect(receiver.close)
