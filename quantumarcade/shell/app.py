"""Starts and ends the window's process."""

import gc
import signal
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from quantumarcade import __version__
from quantumarcade.assets import resource
from quantumarcade.core.text import set_translator
from quantumarcade.shell import logs
from quantumarcade.shell.profile import Profile, default_home
from quantumarcade.shell.services import Services
from quantumarcade.shell.window import MainWindow
from quantumarcade.shell.workers import Workers


def make_application() -> QApplication:
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(["quantumarcade"])
    app.setApplicationName("Quantum Arcade")
    app.setApplicationVersion(__version__)
    app.setWindowIcon(QIcon(str(resource("icons/logo.svg"))))
    set_translator(lambda text: QCoreApplication.translate("", text))
    app.setStyle("Fusion")
    return app


def run_window(file: Path | None) -> int:
    # Every step is already saved, so Ctrl+C may end the process on the spot.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = make_application()
    profile = Profile(default_home())
    logs.open_log(profile.folder)
    logs.log_native_faults(profile.folder)
    workers = Workers()
    try:
        window = MainWindow(Services(profile, workers))
        logs.install_crash_hook(window.report_crash)
        try:
            window.open_file(file) if file else window.resume()
        except Exception:
            # A fault in one game must not keep the player out of the others.
            logs.log.exception("Could not open the game")
            window.report_crash()
        window.show()
        gc.freeze()  # later collections skip all that was imported, and so never stall a drag
        gc.enable()
        return app.exec()
    finally:
        workers.stop()
        profile.close()
