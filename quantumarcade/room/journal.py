"""A room's facts on the disk, one to a line. Each is written before anybody hears of it, so a kill loses none."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.room.address import Address
from quantumarcade.room.facts import Fact
from quantumarcade.room.state import Room
from quantumarcade.text import tr
from quantumarcade.textfiles import write_atomically

FORMAT = 1
_facts = msgspec.json.Decoder(Fact)


class Head(Struct, frozen=True):
    format: int
    room: str  # tells this room from any other at its address
    host: str
    port: int
    opened: str  # the date and time, which also name its results

    @property
    def address(self) -> Address:
        return Address(self.host, self.port)


def _unreadable(path: Path, cause: object) -> BadInput:
    return BadInput(tr("The room can't be resumed from {path}: {cause}", path=path, cause=cause))


def read_head(path: Path) -> Head | None:
    """None if no room was left open."""
    try:
        with path.open("rb") as file:
            head = msgspec.json.decode(file.readline(1000), type=Head)
    except FileNotFoundError:
        return None
    except (OSError, msgspec.DecodeError) as error:
        raise _unreadable(path, error) from None
    if head.format > FORMAT:
        raise _unreadable(path, tr("A newer Quantum Arcade wrote it."))
    return head


class Journal:
    def __init__(self, path: Path, head: Head) -> None:
        """Goes on with the file if it is there."""
        self.path = path
        self.head = head
        self.room = Room()
        self._is_synced = True
        try:
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, msgspec.json.encode(head) + b"\n")
            self._file = path.open("r+b")
            self._replay()
        except OSError as error:
            raise BadInput(tr("{path} can't be written: {cause}.", path=path, cause=error.strerror)) from None

    def _replay(self) -> None:
        whole = len(self._file.readline())
        for number, line in enumerate(self._file, start=2):
            if not line.endswith(b"\n"):
                break  # a kill cut it short, so nobody has heard of it
            try:
                self.room.take(_facts.decode(line))
            except (BadInput, msgspec.DecodeError) as error:
                self._file.close()
                raise _unreadable(self.path, tr("Line {number}: {cause}", number=number, cause=error)) from None
            whole += len(line)
        self._file.seek(whole)
        self._file.truncate()

    def record(self, fact: Fact) -> None:
        """Raises BadInput for a fact that the room refuses, and JobFailed if the host must stop."""
        self.room.take(fact)
        try:
            self._file.write(msgspec.json.encode(fact) + b"\n")
            self._file.flush()
        except OSError as error:
            raise JobFailed(
                tr("The room has stopped, since it can't be saved: {cause}.", cause=error.strerror)
            ) from None
        self._is_synced = False

    def sync(self) -> None:
        """Against a power cut. It may take a while, so another thread calls it."""
        if not self._is_synced:
            self._is_synced = True
            with suppress(OSError, ValueError):
                os.fsync(self._file.fileno())

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
