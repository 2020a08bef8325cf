"""The rotating log, and the hook that turns a bug into a message instead of a lost game."""

import faulthandler
import logging
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from quantumarcade import __version__

log = logging.getLogger("quantumarcade")


def log_path(folder: Path) -> Path:
    return folder / "logs" / "arcade.log"


def open_log(folder: Path) -> logging.Handler:
    handler: logging.Handler = logging.NullHandler()
    with suppress(OSError):  # a read-only profile is reported when the first save fails
        log_path(folder).parent.mkdir(exist_ok=True)
        handler = RotatingFileHandler(
            log_path(folder), maxBytes=500_000, backupCount=3, encoding="utf-8", errors="backslashreplace"
        )
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.info("Quantum Arcade %s, Python %s, %s", __version__, sys.version.split()[0], sys.platform)
    return handler


def log_native_faults(folder: Path) -> None:
    qInstallMessageHandler(
        lambda kind, _, text: log.log(
            logging.DEBUG if kind == QtMsgType.QtDebugMsg else logging.WARNING, "Qt: %s", text
        )
    )
    with suppress(OSError):
        faulthandler.enable(log_path(folder).with_name("crash.log").open("a"))


def install_crash_hook(on_crash: Callable[[], None]) -> None:
    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        log.critical("Unexpected error", exc_info=(kind, error, trace))
        on_crash()

    sys.excepthook = hook
    threading.excepthook = lambda fault: log.critical("Unexpected error in a thread", exc_info=fault.exc_value)
