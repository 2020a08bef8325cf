"""Gives each window a data folder of its own, so that no file has two writers."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo
from shiboken6 import Shiboken

from quantumarcade.storage.folder import DataFolder
from quantumarcade.text import one_line, tr


class _Lock:
    """One try for a folder's lock. On a full or read-only disk it is neither held nor refused."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.taken_from = ""  # another computer, whose name was in the lock
        self._path = folder / "lock"
        self._file = QLockFile(str(self._path))
        self._file.setStaleLockTime(0)  # age says nothing
        with suppress(OSError):  # the first write reports it
            folder.mkdir(parents=True, exist_ok=True)
        self.is_held = self._file.tryLock(0) or self._take_over()
        self.is_refused = not self.is_held and self._file.error() == QLockFile.LockError.LockFailedError
        self._content = self._sign() if self.is_held else b""

    @property
    def is_intact(self) -> bool:
        """False once the file has been deleted, or replaced by another window's."""
        try:
            return self.is_held and self._path.read_bytes() == self._content
        except (FileNotFoundError, NotADirectoryError):
            return False
        except OSError:  # some shares let nobody read a locked file
            return True

    def release(self) -> None:
        if self.is_intact:
            self._file.unlock()
        elif self.is_held:
            Shiboken.invalidate(self._file)  # Qt would delete whichever lock has that name now
        self.is_held = False

    def _take_over(self) -> bool:
        """Qt clears only the lock of a process that it knows has ended, which it can't know of another computer's.

        A running window also holds the system's own lock on the file, and then the removal fails.
        """
        host = ""
        with suppress(OSError, IndexError):
            host = self._path.read_text(encoding="utf-8", errors="replace").splitlines()[2]
        if not self._file.removeStaleLockFile():
            return False
        if host != QSysInfo.machineHostName():
            self.taken_from = one_line(host, 64)
        return self._file.tryLock(0)

    def _sign(self) -> bytes:
        """A line of its own tells this lock from any later one. Windows allows neither that, nor deleting it."""
        with suppress(OSError), self._path.open("ab") as file:
            file.write(os.urandom(8).hex().encode() + b"\n")
        with suppress(OSError):
            return self._path.read_bytes()
        return b""


class FolderLock:
    """Holds the first of `home`, `home/copy-2`, `home/copy-3`... that no other window holds."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._is_released = False
        self._lock = _first_free(_folders(home))
        # Where a full or read-only disk allows no lock, the saves can still be read.
        self.folder = DataFolder(self._lock.folder if self._lock.is_held else home, home, self._claim)
        # Not logged: a copy that only hands a file over would print it.
        if self.folder.is_a_copy:
            self.folder.notices.append(tr("Quantum Arcade is already open. This window has its own saved games."))
        if host := self._lock.taken_from:
            self.folder.notices.append(
                tr("Quantum Arcade was left open on {host}. This window has taken over its saved games.", host=host)
            )

    def release(self) -> None:
        self._is_released = True
        self._lock.release()

    def _claim(self) -> Path | None:
        """Takes the lock again if it has gone. If another window was quicker, this one moves to an empty folder."""
        if self._is_released:
            return None
        if self._lock.is_intact:
            return self._lock.folder
        self._lock.release()
        self._lock = _Lock(self.folder.path)
        if not self._lock.is_refused:
            return self._lock.folder
        self._lock = _first_free(filter(_is_empty, _folders(self._home)))
        return self._lock.folder if self._lock.is_held else None


def _folders(home: Path) -> Iterator[Path]:
    yield home
    yield from (home / f"copy-{number}" for number in count(2))


def _first_free(folders: Iterator[Path]) -> _Lock:
    return next(lock for lock in map(_Lock, folders) if not lock.is_refused)


def _is_empty(folder: Path) -> bool:
    try:
        return not any(folder.iterdir())
    except OSError:
        return True
