"""Leads through the puzzles that the generator makes: a chapter's practice, the daily puzzle, and Rush."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from quantumarcade.dice import Dice
from quantumarcade.engine.cast import Mood
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.jobs.worker import Call
from quantumarcade.learn.course import Chapter
from quantumarcade.learn.generator import daily_puzzle, generate
from quantumarcade.learn.lesson import Lesson
from quantumarcade.learn.recipes import GRADES
from quantumarcade.storage.puzzles import Day, Puzzles
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.learn.desk.rail import Stop
from quantumarcade.ui.learn.sittings.lesson import LessonSitting
from quantumarcade.ui.learn.sittings.rush import RushSitting
from quantumarcade.ui.learn.sittings.sitting import Means, Onward, Sitting
from quantumarcade.ui.running.pace import Pace
from quantumarcade.ui.running.runner import Job
from quantumarcade.widgets.controls import Action

_SOLVES_A_GRADE = 3  # each is a star on the grade's stop
_DAYS_ON_THE_ROAD = 7

Seat = Callable[[Callable[[], Sitting]], Sitting]  # clears the desk, and then begins a sitting


def result_line(day: date, result: Day, par: int) -> str:
    return tr_plural(
        "Quantum Arcade daily {date}: {stars} in {count} gate (par {par})",
        "Quantum Arcade daily {date}: {stars} in {count} gates (par {par})",
        result.gates,
        date=day.isoformat(),
        stars="★" * result.stars + "☆" * (3 - result.stars),
        par=par,
    )


class Endless(QObject):
    finished = Signal()
    failed = Signal(str)

    def __init__(self, means: Means, seat: Seat, puzzles: Puzzles, seeds: FreshSeeds, pace: Pace) -> None:
        super().__init__(means.desk)
        self._means = means
        self._seat = seat
        self._puzzles = puzzles
        self._seeds = seeds
        self._pace = pace
        self._job: Job[Lesson] | None = None

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _make(self, call: Call[Lesson], then: Callable[[Lesson], None]) -> None:
        self.stop()
        self._job = self._means.solver.submit(Job(call, lambda lesson: then(lesson.reworded(tr)), self.failed.emit))

    def daily_standing(self) -> str:
        today = date.today()
        if streak := self._puzzles.streak(today):
            if self._puzzles.result_of(today):
                return tr_plural("Done: {count} day in a row", "Done: {count} days in a row", streak)
            return tr_plural("Keep your {count}-day run", "Keep your {count}-day run", streak)
        return tr("The same for everybody")

    def rush_standing(self) -> str:
        best = self._puzzles.best_rush(is_timed=True)
        return tr("Best: {score}", score=best) if best else tr("Three minutes")

    def _next_grade(self, chapter: Chapter, lowest: int) -> int:
        unfinished = (
            each for each in range(lowest, GRADES) if self._puzzles.practised(chapter.id, each) < _SOLVES_A_GRADE
        )
        return next(unfinished, GRADES)

    def practise(self, chapter: Chapter, grade: int = 0) -> None:
        """Without a grade, at the first that still lacks a star."""
        grade = grade or self._next_grade(chapter, 1)

        def show_road() -> None:
            stops = [
                Stop(
                    str(each),
                    tr("Level {grade}", grade=each),
                    min(3, self._puzzles.practised(chapter.id, each)),
                    each == grade,
                    go=partial(self.practise, chapter, each),
                )
                for each in range(1, GRADES + 1)
            ]
            self._means.desk.rail.show_road(tr("Practice"), tr(chapter.title), stops)

        def count() -> None:
            self._puzzles.count_practice(chapter.id, grade)
            show_road()

        def onward() -> Onward:
            has_earned_it = grade < GRADES and self._puzzles.practised(chapter.id, grade) == _SOLVES_A_GRADE
            label = tr("Next level") if has_earned_it else tr("Another")
            return Onward(Action("next", label, partial(self.practise, chapter, grade + has_earned_it), primary=True))

        def begin(lesson: Lesson) -> None:
            lesson = replace(lesson, title=tr("Level {grade}", grade=grade), explanation=_on_par(lesson))
            sitting = self._seat(lambda: LessonSitting(self._means, onward, lesson))
            sitting.solved.connect(count, Qt.ConnectionType.SingleShotConnection)
            show_road()

        self._make(Call(generate, (chapter.id, grade, self._seeds.seed())), begin)

    def daily(self, day: date | None = None) -> None:
        today = date.today()
        day = day or today

        def show_road() -> None:
            stops = []
            for each in (today - timedelta(days=ago) for ago in reversed(range(_DAYS_ON_THE_ROAD))):
                result = self._puzzles.result_of(each)
                stars = result.stars if result else 0
                stops.append(Stop(str(each.day), each.isoformat(), stars, each == day, go=partial(self.daily, each)))
            self._means.desk.rail.show_road(tr("Daily puzzle"), self.daily_standing(), stops)

        def count(stars: int, gates: int) -> None:
            self._puzzles.count_daily(day, Day(stars, gates))
            show_road()

        def begin(lesson: Lesson) -> None:
            def line() -> str:
                result = self._puzzles.result_of(day)
                return result_line(day, result, lesson.par) if result else ""

            def copy() -> None:
                QGuiApplication.clipboard().setText(line())
                self._means.desk.tutor.say(line(), tr("Copied. Paste it to a friend!"), Mood.HAPPY)

            def onward() -> Onward:
                done = Action("next", tr("Done"), self.finished.emit)
                return Onward(Action("copy", tr("Copy result"), copy, primary=True), [done], text=line())

            lesson = replace(lesson, title=tr("The puzzle of {date}", date=day.isoformat()), explanation="")
            self._seat(lambda: LessonSitting(self._means, onward, lesson)).solved.connect(count)
            show_road()

        self._make(Call(daily_puzzle, (day,)), begin)

    def rush(self) -> None:
        def show_road(grade: int) -> None:
            grades = range(1, GRADES + 1)
            stops = [
                Stop(str(each), tr("Level {grade}", grade=each), 3 * (each < grade), each == grade) for each in grades
            ]
            self._means.desk.rail.show_road(tr("Rush"), tr("Level {grade}", grade=grade), stops)

        def begin() -> Sitting:
            sitting = RushSitting(self._means, self._puzzles, Dice(self._seeds.seed()), self._pace.beat)
            sitting.graded.connect(show_road)
            return sitting

        self._seat(begin)
        show_road(1)


def _on_par(lesson: Lesson) -> str:
    return tr_plural(
        "No circuit does it in fewer than {count} gate.", "No circuit does it in fewer than {count} gates.", lesson.par
    )
