"""Finds and reads the hand-ins under some paths. A data folder, which is only read, gives one for each player."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from quantumarcade.classroom import assignment, hand_in, homework, material, work
from quantumarcade.classroom.assignment import Assignment
from quantumarcade.classroom.hand_in import HandIn
from quantumarcade.errors import BadInput
from quantumarcade.storage import progress
from quantumarcade.storage.players import Player, is_data_folder, players_in
from quantumarcade.text import tr
from quantumarcade.textfiles import read_own_text

T = TypeVar("T")
MOST_FILES = 20_000  # of any kind, so that choosing a whole disk by mistake ends soon
_ARCHIVES = (".zip", ".7z", ".rar")


@dataclass(frozen=True)
class Skipped:
    file: str
    cause: str


@dataclass
class Pile:
    hand_ins: list[tuple[Path, HandIn]] = field(default_factory=list)
    assignments: list[Assignment] = field(default_factory=list)  # that lay among them as files
    old_stars: list[tuple[str, dict[str, int]]] = field(default_factory=list)  # by name, stored without answers
    skipped: list[Skipped] = field(default_factory=list)

    def read(self, path: Path, parse: Callable[[str], T]) -> T | None:
        try:
            if not path.is_file():
                raise BadInput(tr("It is not an ordinary file."))
            return parse(read_own_text(path))
        except BadInput as error:
            self.skipped.append(Skipped(str(path), str(error)))
            return None


def collect(paths: Iterable[Path]) -> Pile:
    pile = Pile()
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise BadInput(tr("{path}: there is no such file or folder.", path=path))
        found |= {each.resolve(): each for each in (_search(path, pile) if path.is_dir() else [path])}
    for path in found.values():
        if path.is_dir():
            _take_data_folder(path, pile)
        elif path.suffix.lower() == assignment.SUFFIX:
            pile.assignments += filter(None, [pile.read(path, material.parse_assignment)])
        elif read := pile.read(path, _parse_hand_in):
            pile.hand_ins.append((path, read))
    return pile


def _parse_hand_in(text: str) -> HandIn:
    read = hand_in.parse_hand_in(text)
    if read.assignment:
        material.check(read.assignment)
    return read


def _search(top: Path, pile: Pile) -> list[Path]:
    """A school's platform gives each student a folder, and may add a suffix of its own to each file."""

    def skip(error: OSError) -> None:
        pile.skipped.append(Skipped(error.filename, tr("The folder can't be read: {cause}.", cause=error.strerror)))

    found = []
    seen = 0
    for name, folders, files in os.walk(top, onerror=skip):
        folder = Path(name)
        seen += len(folders) + len(files)
        if seen > MOST_FILES:
            raise BadInput(tr("{folder} holds more than 20,000 files. Choose the hand-ins' own folder.", folder=top))
        folders[:] = sorted(each for each in folders if not each.startswith((".", "__MACOSX")))
        if is_data_folder(folder):
            found.append(folder)
            folders.clear()
            found += sorted(folder.glob(f"rooms/results/*/*{hand_in.SUFFIX}"))
        for file in sorted(each for each in files if not each.startswith(".")):
            if hand_in.SUFFIX in file.lower() or file.lower().endswith(assignment.SUFFIX):
                found.append(folder / file)
            elif file.lower().endswith(_ARCHIVES):
                pile.skipped.append(Skipped(str(folder / file), tr("It is an archive. Unpack it first.")))
    return found


def _take_data_folder(home: Path, pile: Pile) -> None:
    try:
        players = players_in(home)
    except BadInput as error:
        pile.skipped.append(Skipped(str(home / "players.json"), str(error)))
        return
    for player in players:
        has_worked = any((home / player.part / name).exists() for name in (work.FILE, progress.FILE))
        if player.name or has_worked or len(players) == 1:  # the first player of a shared computer is often nobody
            _take_player(home, player, pile)


def _take_player(home: Path, player: Player, pile: Pile) -> None:
    def read(name: str, parse: Callable[[str], T]) -> T | None:
        path = home / player.part / name
        return pile.read(path, parse) if path.exists() else None

    name = player.name or home.resolve().name  # or every nameless folder would merge into one student
    pile.hand_ins.append((home, HandIn(name, dict(read(work.FILE, work.parse_work) or {}))))
    pile.old_stars.append((name, read(progress.FILE, progress.parse_progress) or {}))
    for task in read(homework.FILE, _parse_homework) or ():
        pile.hand_ins.append((home, HandIn(name, {}, assignment=task.assignment, games=task.wins)))


def _parse_homework(text: str) -> list[homework.Task]:
    tasks = homework.parse_homework(text)
    for task in tasks:
        material.check(task.assignment)
    return tasks
