"""Where one player's stars, saves and records go: a part of the data folder or, for a visitor, memory."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from quantumarcade.listeners import Listeners
from quantumarcade.storage.folder import EARLIER, DataFolder

T = TypeVar("T")


class PlayerFolder:
    """It reads and writes as the `DataFolder` does, by names within the player's own part."""

    def __init__(self, device: DataFolder, part: Path) -> None:
        self.last_call = Listeners()
        self._device = device
        self._part = part
        self._used: set[Path] = set()

    @property
    def path(self) -> Path:
        return self._device.path / self._part

    @property
    def home(self) -> Path:
        return self._device.home

    @property
    def cause(self) -> str:
        return self._device.cause

    @property
    def unsaved(self) -> dict[Path, str]:
        ours = ((name, text) for name, text in self._device.unsaved.items() if name.is_relative_to(self._part))
        return {name.relative_to(self._part): text for name, text in ours}

    def notify(self, message: str) -> None:
        self._device.notify(message)

    def read(self, name: str | Path, parse: Callable[[str], T]) -> T | None:
        """A player who comes back finds what the disk has not taken yet."""
        if waiting := self.unsaved.get(Path(name)):
            return parse(waiting)
        return self._device.read(self._use(name), parse)

    def write(self, name: str | Path, text: str, is_work: bool = True) -> bool:
        return self._device.write(self._use(name), text, is_work)

    def earlier_name(self, like: str) -> Path:
        return self._device.earlier_name(like, self._part).relative_to(self._part)

    def delete(self, name: Path) -> None:
        self._device.delete(self._part / name)

    def leave(self) -> None:
        """The player has gone, so the window stops watching over these files."""
        self._device.forget(self._used)

    def _use(self, name: str | Path) -> Path:
        self._used.add(self._part / name)
        return self._part / name


class VisitorFolder(PlayerFolder):
    """Nothing of it reaches the disk."""

    def __init__(self, device: DataFolder) -> None:
        super().__init__(device, Path("visitor"))
        self._texts: dict[Path, str] = {}

    def read(self, name: str | Path, parse: Callable[[str], T]) -> T | None:
        text = self._texts.get(Path(name))
        return None if text is None else parse(text)

    def write(self, name: str | Path, text: str, is_work: bool = True) -> bool:
        if Path(name).parent != EARLIER:  # a visitor has no way to open earlier work
            self._texts[Path(name)] = text
        return True

    def delete(self, name: Path) -> None:
        self._texts.pop(name, None)


Folder = DataFolder | PlayerFolder
