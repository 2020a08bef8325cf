"""A detective's puzzle: one suspect is in the box, and single shots on Aer are the only evidence."""

from collections.abc import Callable
from dataclasses import replace

from quantumarcade.classroom.work import NEXT_EXPERIMENT, Effort
from quantumarcade.dice import Dice
from quantumarcade.engine.cast import Mood
from quantumarcade.jobs.worker import Call
from quantumarcade.learn import judge
from quantumarcade.learn.lesson import Lesson, stars_for, uses_of
from quantumarcade.learn.notation import write_gates
from quantumarcade.learn.readings import Reading, Verdict, reading_of
from quantumarcade.learn.solver import clue_for
from quantumarcade.sound import Sound, play
from quantumarcade.text import bit_string, tr, tr_plural
from quantumarcade.ui.learn.desk.heading import Badge
from quantumarcade.ui.learn.sittings.sitting import Means, Onward, Sitting, Speech, Step
from quantumarcade.widgets.controls import Action


class DetectiveSitting(Sitting):
    def __init__(self, means: Means, onward: Callable[[], Onward], lesson: Lesson, dice: Dice) -> None:
        super().__init__(means)
        self._onward = onward
        self._dice = dice
        self._open_a_case(lesson)

    def _open_a_case(self, lesson: Lesson) -> None:
        self._culprit = self._dice.below(len(lesson.cases))
        self.suspects = tuple(range(len(lesson.cases)))  # that fit all the evidence
        self.evidence: list[str] = []
        self._experiments: list[str] = []  # their gates, each ended by its mark
        self.stars = 0
        self.load(lesson, Step.BUILD)

    def readings(self) -> list[Reading]:
        readings = []
        for number, case in enumerate(self.lesson.cases):
            verdict = Verdict.NONE if number in self.suspects else Verdict.CLEARED
            if self.step is Step.DONE:
                verdict = Verdict.CULPRIT if number == self._culprit else Verdict.CLEARED
            readings.append(replace(reading_of(self.lesson, case, self.desk.bench.draft.shown), verdict=verdict))
        return readings

    def caption(self, measured: str) -> str:
        if self.evidence:
            return tr("Your shots so far: {results}", results=", ".join(self.evidence))
        return tr("What each suspect would read")

    def speech(self) -> Speech:
        ops = self.desk.bench.draft.shown
        if len(self.suspects) == 1 or len(self.evidence) == self.lesson.experiments:
            return Speech(tr("Click the culprit's card, and then accuse it."))
        if not uses_of(ops):
            return Speech(tr("Put the box on the wires. The cards show what each suspect would read."))
        return Speech(tr("A shot clears every suspect that could not have given its result. Make their bars differ!"))

    def offer(self) -> None:
        desk = self.desk
        lesson = self.lesson
        left = lesson.experiments - len(self.evidence)
        desk.ask("")
        desk.badges.show_badges(
            Badge(tr("Name it"), self.stars > 0),
            Badge(
                tr_plural("Proof in {count} shot", "Proof in {count} shots", lesson.par),
                self.stars > 0 and self._is_on_par,
                len(self.evidence) > lesson.par,
            ),
            Badge(tr("No hint"), self.stars > 0 and not self.had_a_hint, self.had_a_hint),
        )
        is_free = self.step is Step.BUILD
        can_accuse = is_free and bool(self.evidence) and self.picked in self.suspects
        accuse = Action("accuse", tr("Accuse"), self._accuse, enabled=can_accuse, tip=lesson.cases[self.picked].name)
        if self.step is Step.DONE:
            again = Action("again", tr("A new box"), lambda: self._open_a_case(lesson), primary=not self.stars)
            desk.buttons.offer([self._onward().main if self.stars else again])
            desk.extras.offer([again, *self._onward().extras][:2] if self.stars else [])
        elif left and len(self.suspects) > 1:
            detail = tr_plural("{count} shot left", "{count} shots left", left)
            can_shoot = is_free and uses_of(desk.bench.draft.ops) > 0
            desk.buttons.offer([Action("shoot", tr("One shot"), self._shoot, True, can_shoot, detail=detail)])
            desk.extras.offer(self.hints.actions() or [accuse] * bool(self.evidence))
        else:
            desk.buttons.offer([replace(accuse, primary=True, detail=accuse.tip)])
            desk.extras.offer([])

    @property
    def _is_on_par(self) -> bool:
        return len(self.suspects) == 1 and len(self.evidence) <= self.lesson.par

    def _shoot(self) -> None:
        ops = self.desk.bench.finished_ops()
        play(Sound.BREATH)
        self.hints.forget()
        self.go_to(Step.RUN, Speech(tr("One shot, through the real box…"), "", Mood.THINKING))
        self.runs.start([judge.job(self.lesson, self.lesson.cases[self._culprit], ops).with_shots(1)])

    def finish_run(self) -> None:
        lesson = self.lesson
        ops = self.desk.bench.draft.ops
        (shot,) = self.runs.shots[0].counts
        outcome = judge.outcome_read(lesson, shot)
        before = len(self.suspects)
        fitting = (
            each for each in self.suspects if judge.odds(lesson, lesson.cases[each], ops)[outcome] > judge.IMPOSSIBLE
        )
        self.suspects = tuple(fitting)
        if self.picked not in self.suspects:  # or the wires would show a result that the shot has ruled out
            self.picked = self.suspects[0]
        self._experiments += [*write_gates(ops), NEXT_EXPERIMENT]
        self.evidence.append(bit_string(outcome, len(lesson.read)))
        if len(self.suspects) == before:
            text = tr("Any of them could have read that, so it clears nobody.")
        elif len(self.suspects) == 1:
            text = tr("Only one suspect fits. Accuse it!")
        else:
            text = tr_plural("{count} suspect still fits.", "{count} suspects still fit.", len(self.suspects))
        if len(self.suspects) > 1 and len(self.evidence) == lesson.experiments:
            text = tr("That was your last shot. Click a card, and take your chance.")
        play(Sound.SNAP)
        self.go_to(Step.BUILD, Speech(text, tr("It read {result}.", result=self.evidence[-1])))

    def _accuse(self) -> None:
        name = self.lesson.cases[self._culprit].name
        self.hints.forget()
        self.attempted.emit()
        if self.picked != self._culprit:
            play(Sound.LOSE)
            text = tr("Your evidence fitted both. Next time, look for a shot that tells them apart.")
            self.go_to(Step.DONE, Speech(text, tr("It was “{name}”.", name=name), Mood.WORRIED))
            return
        self.stars = stars_for(self._is_on_par, not self.had_a_hint)
        title = tr("Case closed!") if len(self.suspects) == 1 else tr("A lucky guess, with no proof!")
        self.solved.emit(self.stars, len(self.evidence))
        self.celebrate(title, self._onward())

    def solution(self) -> Effort:
        answer = tuple(self._experiments[:-1])
        return Effort(answer, unaided=not self.had_a_hint, readings=tuple(self.evidence), accused=self._culprit)

    def give_hint(self) -> None:
        if self.step is not Step.BUILD:
            return
        if len(self.suspects) == 1 or len(self.evidence) == self.lesson.experiments:
            self.tell(self.speech())
            return
        ops = self.desk.bench.draft.ops if self.hints.hint else self.desk.bench.own_ops()
        call = Call(clue_for, (self.lesson, self.suspects, ops))
        self.hints.press(self.lesson, call, tr("That is a good experiment. Take your shot!"))
