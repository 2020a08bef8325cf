"""The folder that holds settings, saves and logs, and safe writing into it."""

import logging
import os
import sys
import time
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from quantumarcade.errors import BadInput
from quantumarcade.listeners import Listeners
from quantumarcade.text import tr
from quantumarcade.textfiles import TooLarge, read_own_text, require_readable, write_atomically

log = logging.getLogger(__name__)
T = TypeVar("T")
EARLIER = Path("earlier")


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


def unused_path(folder: Path, like: Path, taken: Container[Path] = ()) -> Path:
    stem = f"{like.stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    paths = (folder / f"{stem}{f'_{n}' if n else ''}{like.suffix}" for n in count())
    return next(path for path in paths if not os.path.lexists(path) and path not in taken)


class DataFolder:
    """Reads and writes the app's own files. What goes wrong becomes a notice, and never stops play.

    A text that can't be written waits in memory, and is tried again with every later write. Only a file's newest text
    waits, so a retry never puts an older one over it.
    """

    def __init__(self, path: Path, home: Path | None = None, claim: Callable[[], Path | None] | None = None) -> None:
        """A second window's `path` lies inside the first one's, which is `home`.

        `claim` is asked before writing, and gives the folder that this window may write to now, if there is one.
        """
        self.path = path
        self.home = home or path
        self.notices: list[str] = []  # not yet shown
        self.warning = ""  # stands for as long as any text waits
        self.forget_listeners()
        self.cause = ""  # of the last failure
        self._claim = claim or (lambda: self.path)
        # All of these are by the name within the folder.
        self._waiting: dict[Path, str] = {}
        self._stored: dict[Path, str] = {}  # as last read or written, to put back if the folder is deleted
        self._expendable: set[Path] = set()  # waiting, but not worth a question
        self._untouchable: set[Path] = set()

    def forget_listeners(self) -> None:
        """When their window has closed."""
        self.noticed = Listeners()
        self.warning_changed = Listeners()
        self.last_call = Listeners()  # whoever is putting off a write makes it now

    @property
    def is_a_copy(self) -> bool:
        return self.path != self.home

    @property
    def unsaved(self) -> dict[Path, str]:
        """The work that would be lost by quitting now."""
        return {
            name: text
            for name, text in self._waiting.items()
            if name not in self._expendable and text != self._stored.get(name)
        }

    def notify(self, message: str) -> None:
        log.warning("%s", message)
        self.notices.append(message)
        self.noticed.emit()

    def mention_copies(self) -> None:
        """Says where a second window has left work, once for each time that it has."""
        if self.is_a_copy:
            return
        for saves in sorted(self.home.glob("copy-*/saves")):
            mentioned = saves.with_name("mentioned")
            with suppress(OSError):
                if not mentioned.exists() or mentioned.stat().st_mtime_ns < saves.stat().st_mtime_ns:
                    self.notify(
                        tr("A second window has saved work in {folder}. File, Open brings it here.", folder=saves)
                    )
                    mentioned.touch()

    def read(self, name: str | Path, parse: Callable[[str], T]) -> T | None:
        """None if there is no such file, or if it could not be used and was set aside."""
        path = self.path / name
        if not os.path.lexists(path):
            return None
        try:
            text = read_own_text(path)
            value = parse(text)
        except BadInput as error:
            self._refuse(Path(name), str(error))
        except Exception as error:
            log.exception("Could not load %s", path)
            self._refuse(Path(name), f"{type(error).__name__}: {error}.")
        else:
            self._stored[Path(name)] = text
            return value
        return None

    def write(self, name: str | Path, text: str, is_work: bool = True) -> bool:
        """True only if the text is now on the disk. Nobody is asked about losing one that is no work."""
        name = Path(name)
        if is_work:
            self._expendable.discard(name)
        elif name not in self.unsaved:
            self._expendable.add(name)
        self._waiting[name] = text
        self.retry()
        return name not in self._waiting

    def earlier_name(self, like: str, part: Path = Path()) -> Path:
        taken = {self.path / name for name in (*self._waiting, *self._stored)}  # a vanished file will be put back
        return unused_path(self.path / part / EARLIER, Path(like), taken).relative_to(self.path)

    def delete(self, name: Path) -> None:
        (self.path / name).unlink()
        self._stored.pop(name, None)

    def forget(self, names: Iterable[Path]) -> None:
        """These are no longer put back if they vanish."""
        for name in names:
            self._stored.pop(name, None)

    def erase(self, names: list[Path]) -> None:
        """Files or whole folders, with whatever waits to be written there. Raises OSError."""
        from shutil import rmtree  # late, to keep it out of the start-up

        for texts in (self._waiting, self._stored):
            for name in [each for each in texts if any(map(each.is_relative_to, names))]:
                del texts[name]
        for path in (self.path / name for name in names):
            if path.is_dir() and not path.is_symlink():
                rmtree(path)
            else:
                path.unlink(missing_ok=True)

    def retry(self) -> None:
        """Writes all that waits, and all that has vanished from the disk."""
        path = self._claim()
        if path and path != self.path:
            self._move_to(path)
        else:
            self._notice_losses()
        for name, text in list(self._waiting.items()):
            try:
                if path is None:
                    raise OSError(0, tr("the disk is full or read-only, or another window is using the folder"))
                self._put(name, text)
            except OSError as error:
                self._failed(name, error)
        if self.warning and not self._waiting:
            self.warning = ""
            self.warning_changed.emit()

    def save_all(self) -> bool:
        """True if no work is left unsaved."""
        self.last_call.emit()
        self.retry()
        return not self.unsaved

    def save_elsewhere(self, parent: Path) -> None:
        """Writes the unsaved work into a new folder there, laid out like this one. Raises BadInput."""
        self.last_call.emit()
        folder = unused_path(parent, Path("QuantumArcade"))
        faults = []
        for name, text in self.unsaved.items():
            try:
                _write_readable(folder / name, text)
            except OSError as error:
                faults.append(tr("{path} can't be written: {cause}.", path=folder / name, cause=error.strerror))
        if faults:
            raise BadInput(faults[0])

    def _put(self, name: Path, text: str) -> None:
        if name in self._untouchable and os.path.lexists(self.path / name):
            self.notify(tr("{name} is kept, unchanged, as {path}", name=name.name, path=self._set_aside(name)))
        self._untouchable.discard(name)
        _write_readable(self.path / name, text)
        self._stored[name] = self._waiting.pop(name)

    def _failed(self, name: Path, error: OSError) -> None:
        """A failure is reported once, until everything has been written again."""
        self.cause = error.strerror or str(error)
        if self.warning:
            return
        if isinstance(error, TooLarge):
            self.warning = tr("{name} can't be saved: {cause}.", name=name.name, cause=self.cause)
        else:
            self.warning = tr(
                "Nothing can be saved in {folder}: {cause}. Your work stays in this window, and saving is tried again.",
                folder=self.path,
                cause=self.cause,
            )
        self.notify(self.warning)
        self.warning_changed.emit()

    def _notice_losses(self) -> None:
        """Earlier work alone is no loss: people clear that out by hand."""
        if all(os.path.lexists(self.path / name) for name in self._stored if name.parent.name != EARLIER.name):
            return
        gone = [name for name in self._stored if not os.path.lexists(self.path / name)]
        self._waiting = {name: self._stored.pop(name) for name in gone} | self._waiting
        self.notify(
            tr(
                "Files have vanished from {folder}. This window can put back only those that it has used.",
                folder=self.path,
            )
        )

    def _move_to(self, path: Path) -> None:
        self.path = path
        self._waiting = self._stored | self._waiting
        self._stored = {}
        self._untouchable.clear()
        self.notify(tr("Another window has the data folder now. This one saves its work in {folder}", folder=path))

    def _refuse(self, name: Path, cause: str) -> None:
        self._stored.pop(name, None)
        try:
            outcome = tr("It is kept, unchanged, as {path}", path=self._set_aside(name))
        except OSError:
            self._untouchable.add(name)
            outcome = tr("It stays as it is, so nothing will be saved in its place.")
        self.notify(" ".join((tr("{name} can't be opened.", name=name.name), cause, outcome)))

    def _set_aside(self, name: Path) -> Path:
        (self.path / "set-aside").mkdir(exist_ok=True)
        return (self.path / name).rename(unused_path(self.path / "set-aside", name))


def _write_readable(path: Path, text: str) -> None:
    require_readable(text)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text)
