"""The folder that holds settings, saves and logs, and safe writing into it."""

import logging
import os
import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from quantumarcade.errors import BadInput
from quantumarcade.listeners import Listeners
from quantumarcade.text import tr
from quantumarcade.textfiles import read_own_text, write_atomically

log = logging.getLogger(__name__)
T = TypeVar("T")


def default_home() -> Path:
    if chosen := os.environ.get("QUANTUMARCADE_HOME"):
        return Path(chosen).expanduser().absolute()
    return _user_data() / "QuantumArcade"


def _user_data() -> Path:
    """The folder that Qt calls GenericDataLocation."""
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    chosen = os.environ.get("XDG_DATA_HOME", "")
    if chosen.startswith("/"):  # the standard says to ignore a relative one
        return Path(chosen)
    return Path(os.environ.get("HOME") or "/", ".local", "share")


def unused_path(folder: Path, like: Path) -> Path:
    stem = f"{like.stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    paths = (folder / f"{stem}{f'_{n}' if n else ''}{like.suffix}" for n in count())
    return next(path for path in paths if not path.exists())


class DataFolder:
    """Reads and writes the app's own files. What goes wrong becomes a notice, and never stops play."""

    def __init__(self, path: Path, home: Path | None = None, may_write: Callable[[], bool] = lambda: True) -> None:
        """A second window's `path` lies inside the first one's, which is `home`."""
        self.path = path
        self.home = home or path
        self.notices: list[str] = []  # not yet shown
        self.noticed = Listeners()
        self._may_write = may_write
        self._untouchable: set[Path] = set()
        self._failing: set[Path] = set()

    @property
    def is_a_copy(self) -> bool:
        return self.path != self.home

    def notify(self, message: str) -> None:
        log.warning("%s", message)
        self.notices.append(message)
        self.noticed.emit()

    def read(self, name: str, parse: Callable[[str], T]) -> T | None:
        """None if there is no such file, or if it could not be used and was set aside."""
        path = self.path / name
        if not os.path.lexists(path):
            return None
        try:
            return parse(read_own_text(path))
        except BadInput as error:
            self._set_aside(path, str(error))
        except Exception as error:
            log.exception("Could not load %s", path)
            self._set_aside(path, f"{type(error).__name__}: {error}.")
        return None

    def _set_aside(self, path: Path, cause: str) -> None:
        try:
            (self.path / "set-aside").mkdir(exist_ok=True)
            kept = path.rename(unused_path(self.path / "set-aside", path))
            outcome = tr("It is kept, unchanged, as {path}", path=kept)
        except OSError:
            self._untouchable.add(path)
            outcome = tr("It stays as it is, so nothing will be saved in its place.")
        self.notify(" ".join((tr("{name} can't be opened.", name=path.name), cause, outcome)))

    def write(self, name: str | Path, text: str) -> bool:
        """A failure is reported once, until that file has been written again."""
        path = self.path / name
        if path in self._untouchable:
            return False
        try:
            if not self._may_write():
                raise OSError(0, tr("the disk is full or read-only, or another window is using the folder"))
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text)
        except OSError as error:
            if not self._failing:
                self.notify(
                    tr(
                        "Nothing can be saved in {folder}: {cause}. Play on, and keep games with Save as.",
                        folder=self.path,
                        cause=error.strerror,
                    )
                )
            self._failing.add(path)
            return False
        self._failing.discard(path)
        return True
