"""The folder that holds settings, saves and logs, and safe writing into it."""

import logging
import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QIODevice, QLockFile, QObject, QSaveFile, QStandardPaths, Signal

from quantumarcade.documents import read_text
from quantumarcade.errors import BadInput
from quantumarcade.text import tr

log = logging.getLogger(__name__)
T = TypeVar("T")


def default_home() -> Path:
    if chosen := os.environ.get("QUANTUMARCADE_HOME"):
        return Path(chosen).expanduser().absolute()
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation), "QuantumArcade")


def write_atomically(path: Path, text: str | bytes) -> None:
    """The file holds either all of its old text or all of the new, whenever the power goes."""
    file = QSaveFile(str(path))
    data = text.encode() if isinstance(text, str) else text
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit()):
        raise OSError(0, file.errorString())


def unused_path(folder: Path, like: Path) -> Path:
    stem = f"{like.stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    paths = (folder / f"{stem}{f'_{n}' if n else ''}{like.suffix}" for n in count())
    return next(path for path in paths if not path.exists())


def _lock_of(folder: Path) -> QLockFile:
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)  # stale only once its process is gone
    with suppress(OSError):
        if not (folder / "lock").stat().st_size:
            lock.setStaleLockTime(2000)  # a crash left it naming no process, so only its age can tell
    return lock


class Profile(QObject):
    """A second copy of the app finds the folder locked and gets its own, so no file has two writers."""

    noticed = Signal()

    def __init__(self, home: Path) -> None:
        super().__init__()
        self.home = home
        self.notices: list[str] = []  # not yet shown
        self._untouchable: set[Path] = set()
        self._failing: set[Path] = set()
        for copy in count(1):
            self.folder = home if copy == 1 else home / f"copy-{copy}"
            with suppress(OSError):  # the first write reports it
                self.folder.mkdir(parents=True, exist_ok=True)
            self._lock = _lock_of(self.folder)
            if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
                break
        self.is_a_copy = self.folder != home
        # On a full or read-only disk a crash's lock can't be cleared, nor a new one made. The saves can still be read.
        self._awaits_lock = self.is_a_copy and not self._lock.isLocked()
        if self._awaits_lock:
            self.folder, self._lock = home, _lock_of(home)
        elif self.is_a_copy:  # not logged: a copy that only hands a file over would print it
            self.notices.append(tr("Quantum Arcade is already open. This window keeps its own saved games."))

    def close(self) -> None:
        self._lock.unlock()

    def notify(self, message: str) -> None:
        log.warning("%s", message)
        self.notices.append(message)
        self.noticed.emit()

    def read(self, name: str, parse: Callable[[str], T]) -> T | None:
        """None if there is no such file, or if it could not be used and was set aside."""
        path = self.folder / name
        if not os.path.lexists(path):
            return None
        try:
            return parse(read_text(path))
        except BadInput as error:
            self._set_aside(path, str(error))
        except Exception as error:
            log.exception("Could not load %s", path)
            self._set_aside(path, f"{type(error).__name__}: {error}.")
        return None

    def _set_aside(self, path: Path, cause: str) -> None:
        try:
            (self.folder / "set-aside").mkdir(exist_ok=True)
            kept = path.rename(unused_path(self.folder / "set-aside", path))
            fate = tr("It is kept, unchanged, as {path}", path=kept)
        except OSError:
            self._untouchable.add(path)
            fate = tr("It stays as it is, so nothing will be saved in its place.")
        self.notify(tr("{name} can't be opened. {cause} {fate}", name=path.name, cause=cause, fate=fate))

    def write(self, name: str | Path, text: str) -> bool:
        """A failure is reported once, until that file has been written again."""
        path = self.folder / name
        if path in self._untouchable:
            return False
        try:
            if self._awaits_lock and not (self._lock.isLocked() or self._lock.tryLock(0)):
                raise OSError(0, tr("the disk is full or read-only, or another window is using the folder"))
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text)
        except OSError as error:
            if not self._failing:
                self.notify(
                    tr(
                        "Nothing can be saved in {folder}: {cause}. Play on, and keep games with Save as.",
                        folder=self.folder,
                        cause=error.strerror,
                    )
                )
            self._failing.add(path)
            return False
        self._failing.discard(path)
        return True
