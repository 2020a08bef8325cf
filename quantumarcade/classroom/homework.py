"""The assignments that a player has opened, and the games won for them."""

from datetime import date

from msgspec import Struct

from quantumarcade.classroom.assignment import Assignment, check_outline
from quantumarcade.classroom.work import Work
from quantumarcade.documents import parse_document
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import dump_to_fit
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.player_folder import Folder

FORMAT = 1
FILE = "homework.json"


class Task(Struct):
    """An assignment, in one player's hands."""

    assignment: Assignment
    wins: dict[str, str] = {}  # saved games, by the goal's place in the assignment
    handed_in: date | None = None

    def has_won(self, place: int) -> bool:
        return str(place) in self.wins

    def done(self, work: Work) -> int:
        return sum(work.stars(key) > 0 for key in self.assignment.lessons) + len(self.wins)

    def is_complete(self, work: Work) -> bool:
        return self.done(work) >= self.assignment.size


class _Stored(Struct):
    tasks: list[Task] = []  # the latest first


def parse_homework(text: str) -> list[Task]:
    tasks = convert(parse_document(text, FORMAT), _Stored).tasks
    for task in tasks:
        check_outline(task.assignment)
    return tasks


class Homework:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.tasks = folder.read(FILE, parse_homework) or []

    @property
    def most_urgent(self) -> Task | None:
        """Of those not yet handed in."""
        waiting = (task for task in self.tasks if task.handed_in is None)
        return min(waiting, key=lambda task: task.assignment.due or date.max, default=None)

    def add(self, assignment: Assignment) -> Task:
        """Opening the same one again loses nothing."""
        task = next((each for each in self.tasks if each.assignment == assignment), Task(assignment))
        self.tasks = [task, *(each for each in self.tasks if each is not task)]
        self._store()
        return task

    def remove(self, task: Task) -> None:
        self.tasks = [each for each in self.tasks if each is not task]
        self._store()

    def note_handed_in(self, task: Task) -> None:
        task.handed_in = date.today()
        self._store()

    def bars_hints(self, lesson: str) -> bool:
        """However the lesson was reached, until that assignment is handed in."""
        strict = (task.assignment for task in self.tasks if task.handed_in is None and not task.assignment.hints)
        return any(lesson in assignment.lessons for assignment in strict)

    def enter(self, match: Match) -> None:
        """For a match that has just ended at this screen."""
        for task in self.tasks:
            for place, goal in enumerate(task.assignment.games):
                if not task.has_won(place) and goal.is_met_by(match, task.assignment.hints):
                    task.wins[str(place)], _ = dump_to_fit(match, 0)  # without the shots that decided nothing
                    self._store()

    def _store(self) -> None:
        self._folder.write(FILE, dump_document(FORMAT, _Stored(self.tasks)))
