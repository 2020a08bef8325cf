"""One lesson: predict, see, build, run, and read why."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from quantumarcade.classroom.work import Effort
from quantumarcade.engine.cast import Mood
from quantumarcade.jobs.worker import Call
from quantumarcade.learn import judge
from quantumarcade.learn.lesson import Case, Lesson, Prediction, stars_for, uses_of
from quantumarcade.learn.notation import write_gates
from quantumarcade.learn.readings import Reading, Verdict, reading_of
from quantumarcade.learn.solver import Proof, hint_for
from quantumarcade.quantum.circuit import Ops
from quantumarcade.sound import Sound, play
from quantumarcade.text import percent, tr, tr_plural
from quantumarcade.ui.learn.desk.heading import Badge
from quantumarcade.ui.learn.desk.wires import setup_for
from quantumarcade.ui.learn.sittings.sitting import Means, Onward, Sitting, Speech, Step
from quantumarcade.widgets.bench.setup import Fixed, Setup
from quantumarcade.widgets.controls import Action


class LessonSitting(Sitting):
    def __init__(self, means: Means, onward: Callable[[], Onward], lesson: Lesson, is_guided: bool = False) -> None:
        super().__init__(means)
        self._onward = onward
        self.guess: int | None = None
        self.stars = 0
        self._is_guided = is_guided
        self._is_proved = True
        self._aims_for_par = False
        self.load(lesson, Step.ASK if lesson.prediction and not lesson.prediction.comes_last else Step.BUILD)

    def show_proof(self, proof: Proof | None) -> None:
        """None while the solver is at work."""
        self._is_proved = proof is not None and proof.is_proved and proof.fewest == self.lesson.par
        self.offer()

    @property
    def _asked(self) -> Prediction | None:
        """The prediction, while the circuit that it asks about is on the wires."""
        prediction = self.lesson.prediction
        return prediction if prediction and not prediction.comes_last and self.step in (Step.ASK, Step.REVEAL) else None

    @property
    def _guessed_wrong(self) -> bool:
        prediction = self.lesson.prediction
        return prediction is not None and self.guess not in (None, prediction.answer)

    @property
    def _is_unaided(self) -> bool:
        return not (self.had_a_hint or self._guessed_wrong)

    def task(self) -> tuple[str, str]:
        if self._asked and self.step is Step.REVEAL:
            return self.lesson.title, self._asked.question
        if self._asked and self._asked.gates is not None:
            return self.lesson.title, tr("First, a prediction about the circuit below.")
        return super().task()

    def setup(self) -> Setup:
        if not (asked := self._asked):
            return super().setup()
        setup = setup_for(self.lesson, self.lesson.cases[asked.case], "", tr("Answer the question first."))
        return replace(setup, before=(setup.before[0], tuple(Fixed(op, bright=True) for op in asked.gates or ())))

    def circuit_on_show(self) -> tuple[Lesson, Case, Ops]:
        if asked := self._asked:
            return self.lesson, self.lesson.cases[asked.case], asked.gates or ()
        return super().circuit_on_show()

    def readings(self) -> list[Reading]:
        if self._asked:
            return [reading_of(*self.circuit_on_show(), self.runs.shots.get(0)).without_goal()]
        return super().readings()

    def speech(self) -> Speech:
        ops = self.desk.bench.draft.shown
        if self.step is Step.ASK:
            return Speech(tr("Make a guess. The chart and the dials stay hidden until you have."), "", Mood.THINKING)
        usual = super().speech()
        if judge.solves(self.lesson, ops):
            title = tr("That would do it!") if self.desk.bench.draft.preview else tr("That does it. Press Run!")
            return Speech(usual.text, title, Mood.HAPPY)
        return usual

    def offer(self) -> None:
        desk = self.desk
        prediction = self.lesson.prediction
        if prediction and self.step is Step.ASK:
            choices = enumerate(prediction.choices)
            desk.ask(
                prediction.question, [Action(f"choice{k}", text, partial(self._predict, k)) for k, text in choices]
            )
        else:
            desk.ask("")
        main, extras = self._actions()
        desk.buttons.offer(main)
        desk.extras.offer(extras)
        self._show_badges()
        if not self._is_guided or self.step is not Step.BUILD:
            desk.tour.point(None)
        elif judge.solves(self.lesson, desk.bench.draft.ops):
            desk.point_at_button(tr("Now run your circuit."))
        else:
            desk.point_at_first_move(tr("Drag the card onto the line."))

    def _actions(self) -> tuple[list[Action], list[Action]]:
        """The big button, and the small ones over it."""
        ops = self.desk.bench.draft.ops
        if self.step is Step.ASK:
            return [], []
        if self.step is Step.REVEAL:
            return [Action("build", tr("On to the puzzle"), self._build, primary=True)], []
        if self.step is Step.DONE:
            onward = self._onward()
            again = [Action("again", tr("Try for par"), self._build)] * (len(ops) > self.lesson.par)
            return [onward.main], [*again, *onward.extras][:2]
        detail = tr_plural("{count} gate", "{count} gates", len(ops))
        is_met = judge.solves(self.lesson, ops)
        return [
            Action("run", tr("Run"), self._run, is_met, self.step is Step.BUILD, detail=detail)
        ], self.hints.actions()

    def _show_badges(self) -> None:
        lesson = self.lesson
        is_done = self.step is Step.DONE
        is_over_par = len(self.desk.bench.draft.ops) > lesson.par
        par = tr_plural("Par: {count} gate", "Par: {count} gates", lesson.par)
        has_predicted = self.guess is not None and self._is_unaided
        self.desk.badges.show_badges(
            Badge(tr("Solve"), is_done),
            Badge(
                par if self._is_proved else tr("Best known: {par}", par=lesson.par),
                is_done and not is_over_par,
                is_over_par,
            ),
            Badge(
                tr("Predict, no hint") if lesson.prediction else tr("No hint"),
                has_predicted or (is_done and self._is_unaided),
                not self._is_unaided,
            ),
        )

    def _predict(self, choice: int) -> None:
        prediction = self.lesson.prediction
        assert prediction
        self.guess = choice
        self.predicted.emit(choice)
        if prediction.comes_last:
            self.start_run()
            return
        play(Sound.REFUSED if self._guessed_wrong else Sound.LINE)
        mood = Mood.WORRIED if self._guessed_wrong else Mood.HAPPY
        self.go_to(Step.REVEAL, Speech(prediction.replies[choice], self._verdict_on_the_guess(prediction), mood))
        self.runs.start([judge.job(*self.circuit_on_show())])

    def _verdict_on_the_guess(self, prediction: Prediction) -> str:
        answer = prediction.choices[prediction.answer]
        if self._guessed_wrong:
            return tr("Not quite. The answer: {answer}.", answer=answer)
        return tr("Right: {answer}.", answer=answer)

    def _build(self) -> None:
        self.runs.stop()
        self.go_to(Step.BUILD)

    def _run(self) -> None:
        ops = self.desk.bench.finished_ops()
        self.attempted.emit()
        if self.lesson.prediction and self.guess is None and judge.solves(self.lesson, ops):
            self.go_to(Step.ASK)
        else:
            self.start_run()

    def finish_run(self) -> None:
        lesson = self.lesson
        ops = self.desk.bench.draft.ops
        if self.step is not Step.RUN:
            return
        if not judge.solves(lesson, ops):
            self.go_to(Step.BUILD, Speech(self._what_is_amiss(ops), tr("Not yet"), Mood.THINKING))
            return
        self._aims_for_par = True
        self.stars = stars_for(len(ops) <= lesson.par, self._is_unaided)
        title = tr("Solved!")
        if lesson.prediction and lesson.prediction.comes_last:
            title = self._verdict_on_the_guess(lesson.prediction)
        elif lesson.record:
            best = max(self.readings()[self.picked].columns, key=lambda column: column.goal)
            title = tr("You scored {yours}, against {record}!", yours=best.text, record=percent(lesson.record.chance))
        self.solved.emit(self.stars, len(ops))
        self.celebrate(title, self._onward())

    def solution(self) -> Effort:
        return Effort(tuple(write_gates(self.desk.bench.draft.ops)), unaided=self._is_unaided)

    def _what_is_amiss(self, ops: Ops) -> str:
        if uses_of(ops) < self.lesson.least_uses:
            return tr_plural(
                "The box must be used {count} time.", "The box must be used {count} times.", self.lesson.least_uses
            )
        failing = [each for each in self.readings() if each.verdict is Verdict.FAIL]
        if not failing:
            return tr("These inputs come out right, but some other input does not.")
        if failing[0].name:
            return tr("It still fails the case “{name}”. Click a case to follow it on the wires.", name=failing[0].name)
        if all(abs(each.height - each.goal) < 0.06 for each in failing[0].columns):
            return tr("The shots look close, but the exact goal is not met. Check the phase too.")
        return tr("The bars have not reached their dashed goals.")

    def give_hint(self) -> None:
        if self.step is Step.BUILD:
            ops = self.desk.bench.draft.ops if self.hints.hint else self.desk.bench.own_ops()
            self._aims_for_par |= judge.solves(self.lesson, ops)
            call = Call(hint_for, (self.lesson, ops, self._aims_for_par))
            self.hints.press(self.lesson, call, tr("Nothing is missing. Press Run!"))
