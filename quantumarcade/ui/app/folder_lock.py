"""Gives each window a data folder of its own, so that no file has two writers."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile

from quantumarcade.storage.folder import DataFolder
from quantumarcade.text import tr


class FolderLock:
    """Holds the first of `home`, `home/copy-2`, `home/copy-3`... that no other window holds."""

    def __init__(self, home: Path) -> None:
        path, self._lock = _first_free_folder(home)
        # On a full or read-only disk a crash's lock can't be cleared, nor a new one made. The saves can still be read.
        self._awaits_lock = path != home and not self._lock.isLocked()
        if self._awaits_lock:
            path = home
            self._lock = _lock_of(home)
        self.folder = DataFolder(path, home, self._may_write)
        if self.folder.is_a_copy:  # not logged: a copy that only hands a file over would print it
            self.folder.notices.append(tr("Quantum Arcade is already open. This window keeps its own saved games."))

    def release(self) -> None:
        self._lock.unlock()

    def _may_write(self) -> bool:
        return not self._awaits_lock or self._lock.isLocked() or self._lock.tryLock(0)


def _first_free_folder(home: Path) -> tuple[Path, QLockFile]:
    copies = (home / f"copy-{number}" for number in count(2))
    path = home
    while True:
        with suppress(OSError):  # the first write reports it
            path.mkdir(parents=True, exist_ok=True)
        lock = _lock_of(path)
        if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
            return path, lock
        path = next(copies)


def _lock_of(folder: Path) -> QLockFile:
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)  # stale only once its process is gone
    with suppress(OSError):
        if not (folder / "lock").stat().st_size:
            lock.setStaleLockTime(2000)  # a crash left it naming no process, so only its age can tell
    return lock
