"""The rotating log, and the hook that turns a bug into a message instead of a lost game."""

import faulthandler
import logging
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from quantumarcade import __version__

log = logging.getLogger("quantumarcade")


def log_path(folder: Path) -> Path:
    return folder / "logs" / "arcade.log"


class _LateFile(logging.Handler):
    """Opens the file for its first record. The import alone would be a thirtieth of the start-up."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._file: logging.Handler | None = None

    def emit(self, record: logging.LogRecord) -> None:
        if self._file is None:
            from logging.handlers import RotatingFileHandler

            self._file = logging.NullHandler()
            with suppress(OSError):  # a read-only folder is reported when the first save fails
                self._file = RotatingFileHandler(
                    self._path, maxBytes=500_000, backupCount=3, encoding="utf-8", errors="backslashreplace"
                )
            self._file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
            log.info("Quantum Arcade %s, Python %s, %s", __version__, sys.version.split()[0], sys.platform)
        self._file.handle(record)

    def close(self) -> None:
        if self._file:
            self._file.close()
        super().close()


def open_log(folder: Path) -> logging.Handler:
    with suppress(OSError):
        log_path(folder).parent.mkdir(exist_ok=True)
    handler = _LateFile(log_path(folder))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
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
