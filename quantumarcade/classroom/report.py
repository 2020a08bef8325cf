"""Students by lessons, from a pile of hand-ins. Every answer is judged again, and every won game is played again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from quantumarcade.classroom import marking
from quantumarcade.classroom.assignment import Assignment, Goal
from quantumarcade.classroom.collecting import Pile, Skipped, collect
from quantumarcade.classroom.hand_in import HandIn
from quantumarcade.classroom.marking import Verdict
from quantumarcade.classroom.material import lesson_in
from quantumarcade.classroom.work import Effort
from quantumarcade.engine.record import load_match
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.learn import judge
from quantumarcade.learn.course import course_lesson, lesson_names, title_of
from quantumarcade.learn.lesson import Lesson
from quantumarcade.quantum.circuit import Ops
from quantumarcade.storage.players import LONGEST_NAME, name_key
from quantumarcade.text import one_line, tr

_MISTAKES_SHOWN = 3
_MISTAKES_TRIED = 30


@dataclass(frozen=True)
class Mark:
    stars: int
    effort: Effort
    predicted_right: bool | None = None
    fault: str = ""
    is_judged: bool = True  # not so for stars that an earlier release stored without their answers

    @property
    def rank(self) -> tuple[int, bool, int, float]:
        """Of two with the same stars, the later one has had more attempts, and tells the whole story."""
        return self.stars, self.is_judged, self.effort.attempts, self.effort.seconds


@dataclass
class Student:
    name: str
    marks: dict[str, Mark] = field(default_factory=dict)
    games: dict[Goal, bool] = field(default_factory=dict)  # whether each that was set is won
    contests: dict[str, float] = field(default_factory=dict)  # points in a room

    @property
    def stars(self) -> int:
        return sum(mark.stars for mark in self.marks.values())

    @property
    def solved(self) -> int:
        return sum(mark.stars > 0 for mark in self.marks.values())

    def keep_best(self, key: str, mark: Mark) -> None:
        if key not in self.marks or mark.rank > self.marks[key].rank:
            self.marks[key] = mark


@dataclass
class Report:
    students: list[Student]
    lessons: dict[str, Lesson | None]  # in the order of the columns; None if nobody sent the lesson itself
    goals: list[Goal]
    skipped: list[Skipped]

    @cached_property
    def contests(self) -> list[str]:
        return list(dict.fromkeys(title for student in self.students for title in student.contests))

    def title_of(self, key: str) -> str:
        if key in lesson_names():
            return title_of(key)  # in the language of the moment, which for a file is English
        lesson = self.lessons[key]
        return lesson.title if lesson else one_line(key, 40)

    def marks_of(self, key: str) -> list[Mark]:
        return [student.marks[key] for student in self.students if key in student.marks]

    def predictions(self, key: str) -> Counter[int]:
        return Counter(mark.effort.prediction for mark in self.marks_of(key) if mark.effort.prediction is not None)

    def mistakes(self, key: str) -> list[tuple[Ops, int]]:
        """The commonest wrong circuits, each with how many students built it."""
        lesson = self.lessons[key]
        if lesson is None or lesson.experiments:
            return []
        tried: Counter[tuple[str, ...]] = Counter()
        for mark in self.marks_of(key):
            tried.update(list(dict.fromkeys((*mark.effort.wrong, () if mark.stars else mark.effort.answer))))
        wrong: Counter[Ops] = Counter()
        for gates, students in tried.most_common(_MISTAKES_TRIED):
            try:
                ops = marking.circuit_of(lesson, gates)
            except BadInput:
                continue
            if ops and not judge.solves(lesson, ops):
                wrong[ops] += students
        return wrong.most_common(_MISTAKES_SHOWN)


class _Marker:
    def __init__(self, pile: Pile) -> None:
        self._pile = pile
        self._students: dict[str, Student] = {}
        self._verdicts: dict[object, Verdict] = {}  # a class gives the same few answers again and again
        self._lessons: dict[str, Lesson | None] = {}
        self._goals: dict[Goal, None] = {}
        self._course = {name: place for place, name in enumerate(lesson_names())}

    def report(self) -> Report:
        pile = self._pile
        for assignment in (*pile.assignments, *(each.assignment for _, each in pile.hand_ins if each.assignment)):
            self._set(assignment)
        was_set = list(self._lessons)
        for path, hand_in in pile.hand_ins:
            self._mark(path, hand_in)
        for name, stars in pile.old_stars:
            for key, count in stars.items():
                self._lesson(key)
                self._student(name).keep_best(key, Mark(count, Effort(), is_judged=False))
        others = sorted(self._lessons.keys() - was_set, key=lambda key: (self._course.get(key, len(self._course)), key))
        students = [self._students[key] for key in sorted(self._students)]
        return Report(students, {key: self._lessons[key] for key in was_set + others}, list(self._goals), pile.skipped)

    def _set(self, assignment: Assignment) -> None:
        self._goals |= dict.fromkeys(assignment.games)
        for key in assignment.lessons:
            if key not in self._lessons:
                self._lessons[key] = lesson_in(assignment, key)

    def _student(self, name: str) -> Student:
        return self._students.setdefault(name_key(name), Student(one_line(name, LONGEST_NAME)))

    def _lesson(self, key: str) -> Lesson | None:
        if key not in self._lessons:
            self._lessons[key] = course_lesson(key).reworded(tr) if key in self._course else None
        return self._lessons[key]

    def _mark(self, path: Path, hand_in: HandIn) -> None:
        student = self._student(hand_in.name)
        for key, effort in hand_in.lessons.items():
            student.keep_best(key, self._judged(key, effort))
        student.contests |= {one_line(title, 80): points for title, points in hand_in.contests.items()}
        if assignment := hand_in.assignment:
            for place, goal in enumerate(assignment.games):
                record = hand_in.games.get(str(place))
                is_won = record is not None and self._is_won(path, goal, record, assignment.hints)
                student.games[goal] = is_won or student.games.get(goal, False)

    def _judged(self, key: str, effort: Effort) -> Mark:
        lesson = self._lesson(key)
        if lesson is None:
            return Mark(0, effort, fault=tr("This lesson is unknown. Put its assignment among the hand-ins."))
        case = (key, effort.answer, effort.readings, effort.accused)
        if case not in self._verdicts:
            self._verdicts[case] = marking.verdict_on(lesson, effort)
        verdict = self._verdicts[case]
        stars = marking.stars_of(lesson, effort, verdict)
        return Mark(stars, effort, marking.predicted_right(lesson, effort), verdict.fault)

    def _is_won(self, path: Path, goal: Goal, record: str, allows_hints: bool) -> bool:
        try:
            return goal.is_met_by(load_match(record, find_game), allows_hints)
        except BadInput as error:
            cause = tr("One of its games does not count, but the rest of it does. {cause}", cause=error)
            self._pile.skipped.append(Skipped(str(path), cause))
            return False


def make_report(paths: Sequence[Path]) -> Report:
    return _Marker(collect(paths)).report()
