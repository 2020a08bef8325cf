"""A live lesson on Learn's own desk. The host hears of each draft and each try."""

from collections.abc import Callable

from msgspec import structs
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedLayout, QWidget

from quantumarcade.classroom.assignment import Assignment
from quantumarcade.classroom.work import Effort
from quantumarcade.dice import Dice
from quantumarcade.learn import judge
from quantumarcade.learn.course import lesson_names
from quantumarcade.learn.notation import write_gates
from quantumarcade.room import wire
from quantumarcade.room.live import only_lesson
from quantumarcade.text import tr
from quantumarcade.ui.learn.desk.desk import Desk
from quantumarcade.ui.learn.desk.rail import Stop
from quantumarcade.ui.learn.logbook import Logbook
from quantumarcade.ui.learn.sittings.detective import DetectiveSitting
from quantumarcade.ui.learn.sittings.lesson import LessonSitting
from quantumarcade.ui.learn.sittings.runs import Runs
from quantumarcade.ui.learn.sittings.sitting import Means, Onward, Sitting, Step
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.runner import JobRunner
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.page import Commands

_REST_MILLISECONDS = 600  # of a draft, before the host hears of it


class LessonSeat(QWidget):
    def __init__(
        self, player: Belongings, dispatcher: Dispatcher, solver: JobRunner, send: Callable[[wire.FromSeat], object]
    ) -> None:
        super().__init__()
        self._player = player
        self._seeds = dispatcher.seeds
        self._send = send
        self.desk = Desk()
        self.desk.rail.back.hide()
        self.sitting: Sitting | None = None
        self._means = Means(self.desk, Runs(dispatcher, self), solver)
        self._task = 0
        self._key = ""
        self._so_far = Effort()
        self._solution: Effort | None = None
        self._resting = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._resting.timeout.connect(self._send_draft)
        QStackedLayout(self).addWidget(self.desk)

    def begin(self, task: int, assignment: Assignment) -> None:
        self.leave()
        lesson = only_lesson(assignment)
        self._task = task
        self._key = assignment.lessons[0]
        self._so_far = Effort()
        wait = Action("next", tr("Well done!"), lambda: None, enabled=False, detail=tr("Wait for the teacher"))
        if lesson.experiments:
            sitting: Sitting = DetectiveSitting(self._means, lambda: Onward(wait), lesson, Dice(self._seeds.seed()))
        else:
            sitting = LessonSitting(self._means, lambda: Onward(wait), lesson)
        self.sitting = sitting
        if self._key in lesson_names():
            Logbook(sitting, self._player.work, self._key)
        if not assignment.hints:
            sitting.bar_hints()
        sitting.edited.connect(self._resting.start)
        sitting.predicted.connect(self._predicted)
        sitting.hints.given.connect(self._hinted)
        sitting.attempted.connect(self._attempted)
        sitting.solved.connect(self._solved)
        self._show_road(0)

    def leave(self) -> None:
        self._resting.stop()
        self._solution = None
        if self.sitting:
            self.sitting.close()
        self.sitting = None

    def commands(self) -> Commands:
        if self.sitting is None or self.sitting.step is not Step.BUILD:
            return {"play": self.desk.press_on}
        bench = self.desk.bench
        return {"play": self.desk.press_on, "undo": bench.undo, "redo": bench.redo, "hint": self.desk.hint_button.click}

    def say_again(self) -> None:
        """The line was down, and may have missed it."""
        if self._solution:
            self._send(wire.Attempt(self._task, self._solution))

    def _show_road(self, stars: int) -> None:
        assert self.sitting
        self.desk.rail.show_road(
            tr("Live lesson"), tr("The whole class"), [Stop("1", self.sitting.lesson.title, stars, True)]
        )

    @property
    def _gates(self) -> tuple[str, ...]:
        return tuple(write_gates(self.desk.bench.draft.ops))

    def _send_draft(self) -> None:
        self._send(wire.Draft(self._task, self._gates))

    def _predicted(self, choice: int) -> None:
        self._so_far.prediction = choice

    def _hinted(self) -> None:
        self._so_far.hints += 1

    def _attempted(self) -> None:
        assert self.sitting
        lesson = self.sitting.lesson
        if not (lesson.experiments or judge.solves(lesson, self.desk.bench.draft.ops)):
            self._send(wire.Attempt(self._task, structs.replace(self._so_far, answer=self._gates)))

    def _solved(self, stars: int) -> None:
        assert self.sitting
        so_far = self._so_far
        self._solution = structs.replace(self.sitting.solution(), hints=so_far.hints, prediction=so_far.prediction)
        self.say_again()
        if self._key in lesson_names():
            self._player.progress.earn(self._key, stars)
        self._show_road(stars)
