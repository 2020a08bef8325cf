"""One player's stores. Each is read on first use, to keep it out of the start-up."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from quantumarcade.classroom.homework import Homework
from quantumarcade.classroom.work import Work
from quantumarcade.engine.match import Match
from quantumarcade.storage.history import History
from quantumarcade.storage.player_folder import PlayerFolder
from quantumarcade.storage.progress import Progress
from quantumarcade.storage.puzzles import Puzzles
from quantumarcade.storage.records import Records
from quantumarcade.storage.saves import Saves

if TYPE_CHECKING:
    from quantumarcade.storage.own_lessons import OwnLessons


class Belongings:
    def __init__(self, folder: PlayerFolder, guided_before: Iterable[str] = ()) -> None:
        self.folder = folder
        self.saves = Saves(folder)
        self.progress = Progress(folder)
        self.history = History(folder, guided_before)

    @cached_property
    def records(self) -> Records:
        return Records(self.folder)

    @cached_property
    def puzzles(self) -> Puzzles:
        return Puzzles(self.folder)

    @cached_property
    def own_lessons(self) -> "OwnLessons":
        from quantumarcade.storage.own_lessons import OwnLessons

        return OwnLessons(self.folder)

    @cached_property
    def work(self) -> Work:
        return Work(self.folder)

    @cached_property
    def homework(self) -> Homework:
        return Homework(self.folder)

    def enter(self, match: Match) -> None:
        """For a match that has just ended at this screen."""
        self.records.enter(match)
        self.homework.enter(match)
        self.history.enter(match)
