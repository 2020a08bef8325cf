"""Rush: ever harder puzzles without the live odds, until three strikes or three minutes are up."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal

from quantumarcade.dice import Dice
from quantumarcade.engine.cast import Mood
from quantumarcade.jobs.worker import Call
from quantumarcade.learn import judge
from quantumarcade.learn.course import course_lesson, lesson_names
from quantumarcade.learn.generator import generate
from quantumarcade.learn.lesson import Lesson
from quantumarcade.learn.readings import Reading
from quantumarcade.learn.recipes import GRADES
from quantumarcade.quantum.explain import gate_list
from quantumarcade.sound import Sound, play
from quantumarcade.storage.puzzles import Puzzles
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.learn.desk.heading import Badge
from quantumarcade.ui.learn.sittings.sitting import Means, Sitting, Speech, Step
from quantumarcade.ui.running.runner import Job
from quantumarcade.widgets.controls import Action

TICKS = 1800  # tenths of a second
STRIKES = 3
_PUZZLES_A_GRADE = 4
_TOPICS = ("bits", "coins", "phase", "links")  # each grade goes through these in turn


class RushSitting(Sitting):
    graded = Signal(int)

    def __init__(self, means: Means, puzzles: Puzzles, dice: Dice, beat: int) -> None:
        """`beat` is how many milliseconds a solved puzzle stays on show."""
        super().__init__(means)
        self._solver = means.solver
        self._puzzles = puzzles
        self._dice = dice
        self._making: Job[Lesson] | None = None
        self._clock = QTimer(self, interval=100)
        self._clock.timeout.connect(self.tick)
        self._pause = QTimer(self, singleShot=True, interval=beat)
        self._pause.timeout.connect(self._next)
        self._is_timed = True
        self._best = puzzles.best_rush(is_timed=True)
        self._news = tr("Solve as many as you can, without seeing the odds. Three wrong runs or skips end it.")
        self.score = 0
        self.strikes = 0
        self.ticks = TICKS
        self.load(course_lesson(lesson_names()[0]), Step.ASK)

    def close(self) -> None:
        self._stop()
        super().close()

    def _stop(self) -> None:
        self._clock.stop()
        self._pause.stop()
        if self._making:
            self._making.cancel()
        self._making = None

    @property
    def grade(self) -> int:
        return min(GRADES, 1 + self.score // _PUZZLES_A_GRADE)

    def _begin(self, is_timed: bool) -> None:
        self._is_timed = is_timed
        self._best = self._puzzles.best_rush(is_timed)
        self.score = 0
        self.strikes = 0
        self.ticks = TICKS
        self._next()

    def _next(self) -> None:
        if self.strikes == STRIKES:
            self._end()
        elif self._making is None:
            topic = _TOPICS[(self.score + self.strikes) % len(_TOPICS)]
            call = Call(generate, (topic, self.grade, self._dice.seed()))
            self._making = self._solver.submit(Job(call, self._take_up, self._end))

    def _take_up(self, lesson: Lesson) -> None:
        self._making = None
        self.load(
            replace(lesson.reworded(tr), title=tr("Puzzle {number}", number=self.score + self.strikes + 1)), Step.BUILD
        )
        self.graded.emit(self.grade)
        if self._is_timed:
            self._clock.start()

    def tick(self) -> None:
        """The clock counts only the time that the player can think in."""
        if self.step is not Step.BUILD or not self.desk.isVisible():
            return
        self.ticks -= 1
        if self.ticks <= 0:
            play(Sound.ALARM)
            self._end()
        elif self.ticks % 10 == 0:
            self._show_score()
            if self.ticks <= 50:
                play(Sound.TICK)

    def _end(self, fault: str = "") -> None:
        self._stop()
        if self.score > self._best:
            self._news = tr_plural("A new best: {count} puzzle!", "A new best: {count} puzzles!", self.score)
            self.desk.celebrate()
        else:
            self._news = tr_plural("You solved {count} puzzle.", "You solved {count} puzzles.", self.score)
        self._news = fault or self._news
        self.desk.bench.own_ops()
        self.go_to(Step.ASK)

    @property
    def hides_dials(self) -> bool:
        return self.step is Step.ASK or (self.step is Step.BUILD and bool(self.desk.bench.draft.shown))

    def task(self) -> tuple[str, str]:
        return (tr("Rush"), tr("The puzzles grow harder as you go.")) if self.step is Step.ASK else super().task()

    def readings(self) -> list[Reading]:
        return [each.goal_only() if self.hides_dials else each for each in super().readings()]

    def caption(self, measured: str) -> str:
        return tr("No odds until you run it") if self.hides_dials else super().caption(measured)

    def speech(self) -> Speech:
        if self.step is Step.ASK:
            return Speech(tr("Rush uses the gates of the first six chapters."))
        return Speech(tr_plural("{count} gate will do.", "{count} gates will do.", self.lesson.par))

    def _show_score(self) -> None:
        seconds = -(-self.ticks // 10)
        self.desk.badges.show_badges(
            Badge(
                tr("Time"),
                is_lost=seconds <= 10,
                figure=f"{seconds // 60}:{seconds % 60:02}" if self._is_timed else "∞",
            ),
            Badge(tr("Best: {score}", score=max(self._best, self.score)), figure=str(self.score)),
            Badge(tr("Strikes"), is_lost=self.strikes > 0, figure="×" * self.strikes + "·" * (STRIKES - self.strikes)),
        )

    def offer(self) -> None:
        desk = self.desk
        self._show_score()
        desk.hint_button.setEnabled(False)
        modes = (("timed", tr("Three minutes"), True), ("untimed", tr("No clock"), False))
        starts = [
            Action(name, label, partial(self._begin, is_timed), is_timed, detail=tr("Best: {score}", score=best))
            for name, label, is_timed in modes
            for best in [self._puzzles.best_rush(is_timed)]
        ]
        desk.ask(self._news if self.step is Step.ASK else "", starts)
        run = Action("run", tr("Run"), lambda: self.start_run(is_hurried=True), True, self.step is Step.BUILD)
        onward = Action("next", tr("Next"), self._next, True, not self._pause.isActive())
        skip = Action("skip", tr("Skip"), self._strike, tip=tr("It costs a strike."))
        desk.buttons.offer({Step.ASK: [], Step.DONE: [onward]}.get(self.step, [run]))
        desk.extras.offer([skip] * (self.step is Step.BUILD))

    def finish_run(self) -> None:
        if not judge.solves(self.lesson, self.desk.bench.draft.ops):
            self._strike()
            return
        self.score += 1
        self._puzzles.count_rush(self._is_timed, self.score)
        play(Sound.LINE)
        self._pause.start()
        self.go_to(Step.DONE, Speech(tr("On to the next."), tr("Right!"), Mood.HAPPY))

    def _strike(self) -> None:
        self.strikes += 1
        self.desk.bench.own_ops()
        play(Sound.REFUSED)
        text = tr("One way was {gates}. The clock waits while you look.", gates=gate_list(self.lesson.solution))
        self.go_to(Step.DONE, Speech(text, tr("Strike {number}", number=self.strikes), Mood.WORRIED))
