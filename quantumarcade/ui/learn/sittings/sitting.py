"""What every kind of puzzle does with the desk: it follows the player's gates, and shows them in each case."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QMetaObject, QObject, Signal

from quantumarcade.classroom.work import Effort
from quantumarcade.engine.cast import Mood
from quantumarcade.learn import judge
from quantumarcade.learn.lesson import Case, Lesson
from quantumarcade.learn.notation import BOX, MEASURE, SWAP
from quantumarcade.learn.readings import Reading, as_shown, gates_to_match, reading_of, starts_to_try
from quantumarcade.quantum import density
from quantumarcade.quantum.circuit import Circuit, Ops
from quantumarcade.quantum.explain import explain_gate
from quantumarcade.quantum.gates import Vector
from quantumarcade.sound import Sound, play
from quantumarcade.text import tr
from quantumarcade.ui.learn.desk.desk import Desk
from quantumarcade.ui.learn.desk.wires import setup_for
from quantumarcade.ui.learn.sittings.hints import Hints
from quantumarcade.ui.learn.sittings.runs import Runs
from quantumarcade.ui.running.runner import JobRunner
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.bench.tiles import gate_tip
from quantumarcade.widgets.charts.chart import shots_caption
from quantumarcade.widgets.controls import Action, plain_tip


class Step(Enum):
    ASK = auto()  # a question hides the charts
    REVEAL = auto()  # its answer is on show
    BUILD = auto()
    RUN = auto()
    DONE = auto()


@dataclass(frozen=True)
class Speech:
    text: str
    title: str = ""
    mood: Mood = Mood.CALM


@dataclass(frozen=True)
class Onward:
    """Where a solved puzzle leads."""

    main: Action
    extras: Sequence[Action] = ()
    title: str = ""  # in place of "Solved!"
    text: str = ""  # after the explanation


@dataclass(frozen=True)
class Means:
    """What a sitting works with."""

    desk: Desk
    runs: Runs
    solver: JobRunner


class Sitting(QObject):
    solved = Signal(int, int)  # the stars, and the gates or experiments that it took
    edited = Signal()
    predicted = Signal(int)
    attempted = Signal()  # a run, or an accusation
    closing = Signal()

    lesson: Lesson
    shown: Lesson  # whose cases are the cards

    def __init__(self, means: Means) -> None:
        super().__init__(means.desk)
        desk = means.desk
        self.desk = desk
        self.runs = means.runs
        self.hints = Hints(desk, means.solver, self)
        self.step = Step.BUILD
        self.picked = 0
        self.had_a_hint = False
        self.allows_hints = True
        self._passing: Speech | None = None  # until the gates change
        self._ops: Ops = ()
        self._connections: list[QMetaObject.Connection] = [
            desk.bench.draft.changed.connect(self._draft_changed),
            desk.bench.draft.refused.connect(self.refuse),
            desk.bench.explained.connect(self._explain_fixed),
            desk.bench.gates.pointed.connect(self._show_speech),
            desk.cases.picked.connect(self.pick),
            desk.hint_button.clicked.connect(self.give_hint),
            self.runs.showed.connect(self._show_cases),
            self.runs.ended.connect(self.finish_run),
            self.runs.failed.connect(self._run_failed),
        ]
        self.hints.said.connect(lambda text: self.tell(Speech(text, tr("Hint"), Mood.THINKING)))
        self.hints.given.connect(self._count_hint)

    def bar_hints(self) -> None:
        self.allows_hints = False
        self.refresh()

    def close(self) -> None:
        self.closing.emit()
        for each in self._connections:
            QObject.disconnect(each)
        self.runs.stop()
        self.hints.forget()
        self.desk.tour.point(None)
        self.deleteLater()

    # What a kind of puzzle provides

    def finish_run(self) -> None:
        raise NotImplementedError

    def solution(self) -> Effort:
        """Once it is solved, for a lesson that can be handed in."""
        raise NotImplementedError

    def give_hint(self) -> None:
        """Where there are hints."""

    def offer(self) -> None:
        """Fills the question, the badges and the buttons."""
        raise NotImplementedError

    def speech(self) -> Speech:
        draft = self.desk.bench.draft
        if draft.edit and (text := self._what_it_did(draft.edit)):
            return Speech(text)
        return Speech(draft.setup.palette[-1].meaning)

    def task(self) -> tuple[str, str]:
        return self.lesson.title, self.lesson.text

    def readings(self) -> list[Reading]:
        ops = self.desk.bench.draft.shown
        cases = enumerate(self.shown.cases)
        return [reading_of(self.shown, case, ops, self.runs.shots.get(number)) for number, case in cases]

    @property
    def hides_dials(self) -> bool:
        return self.step is Step.ASK

    def circuit_on_show(self) -> tuple[Lesson, Case, Ops]:
        return self.shown, self.shown.cases[self.picked], self.desk.bench.draft.shown

    def setup(self) -> Setup:
        locked = {Step.BUILD: "", Step.RUN: tr("Wait for the shots.")}.get(self.step, tr("Press a button to go on."))
        return setup_for(self.shown, self.shown.cases[self.picked], self._starts, locked)

    # What they share

    @property
    def _starts(self) -> str:
        return "" if self.shown is self.lesson else starts_to_try(len(self.lesson.wires))[self.picked]

    def load(self, lesson: Lesson, step: Step) -> None:
        self.lesson = lesson
        self.shown = as_shown(lesson)
        self.step = step
        self.picked = 0
        self._ops = ()
        self.runs.stop()
        self.hints.forget()
        self.desk.editor.lesson = lesson
        self.desk.editor.dials = ()
        self.desk.bench.set_up(self.setup())
        self.desk.editor.horizontalScrollBar().setValue(0)
        self.go_to(step)

    def go_to(self, step: Step, speech: Speech | None = None) -> None:
        self.step = step
        self._passing = speech
        model = gates_to_match(self.lesson) if step not in (Step.ASK, Step.REVEAL) else None
        is_secret = model is None or len(model) <= self.lesson.par  # it may well be the solution
        self.desk.cases.show_model(() if model is None or is_secret else model, len(self.lesson.wires))
        self._dress()
        self.desk.take_focus()

    def pick(self, number: int) -> None:
        if self.step is not Step.REVEAL:
            self.picked = number
            self._dress()

    def _dress(self) -> None:
        """The player's gates stay as they are."""
        self.desk.bench.draft.setup = self.setup()
        self.desk.editor.lay_out()
        self.desk.bench.gates.update()
        self.refresh()

    def start_run(self, is_hurried: bool = False) -> None:
        ops = self.desk.bench.finished_ops()
        play(Sound.PRESS)
        self.hints.forget()
        self.go_to(Step.RUN, Speech(tr("Each shot starts afresh, and adds one result to a bar."), "", Mood.THINKING))
        self.runs.start([judge.job(self.shown, case, ops) for case in self.shown.cases], is_hurried)

    def celebrate(self, title: str, onward: Onward) -> None:
        play(Sound.WIN)
        self.desk.celebrate()
        self.go_to(
            Step.DONE, Speech(f"{self.lesson.explanation} {onward.text}".strip(), onward.title or title, Mood.HAPPY)
        )

    def tell(self, speech: Speech) -> None:
        self._passing = speech
        self.refresh()

    def refuse(self, reason: str) -> None:
        if self.step is Step.BUILD:
            self.desk.tutor.say(reason, tr("Not possible"), Mood.WORRIED)

    def _explain_fixed(self, text: str) -> None:
        if self.step is Step.BUILD:
            self.desk.tutor.say(text)

    def _count_hint(self) -> None:
        self.had_a_hint = True

    def _run_failed(self, cause: str) -> None:
        step = Step.REVEAL if self.step is Step.REVEAL else Step.BUILD
        self.go_to(step, Speech(cause, tr("That did not run"), Mood.WORRIED))

    def _draft_changed(self) -> None:
        draft = self.desk.bench.draft
        if draft.ops != self._ops:
            self._ops = draft.ops
            self.edited.emit()
            self.hints.forget()
        is_touched = draft.preview is not None and not draft.preview.is_ghost
        if self.step is Step.BUILD and (is_touched or not (self.hints.hint or self.hints.is_thinking)):
            self._passing = None
            self.runs.stop()
        self.refresh()

    def refresh(self) -> None:
        desk = self.desk
        is_building = self.step in (Step.BUILD, Step.RUN)
        desk.show_task(*self.task(), len(self.lesson.wires), len(self.lesson.palette) * is_building, is_building)
        desk.hint_button.setEnabled(self.step is Step.BUILD and self.allows_hints)
        desk.hint_button.setToolTip(
            plain_tip(tr("Hint") if self.allows_hints else tr("Hints are off for this homework."))
        )
        desk.bench.undo_button.setEnabled(self.step is Step.BUILD and desk.bench.draft.can_undo)
        self.offer()
        self._show_cases()
        self._show_dials()
        self._show_speech()

    def _show_cases(self) -> None:
        if self.step is Step.ASK:
            return
        lesson = self.lesson if self.step is Step.REVEAL else self.shown
        shots = self.runs.shots.get(max(self.runs.shots, default=0))
        caption = self.caption(shots_caption(shots) if shots else "")
        if len(lesson.wires) > 1:
            names = ", ".join(lesson.wires[wire] for wire in reversed(lesson.read))
            caption = tr("{caption} · Reads: {wires}", caption=caption, wires=names)
        self.desk.cases.show_readings(self.readings(), 0 if self.step is Step.REVEAL else self.picked, caption)

    def caption(self, measured: str) -> str:
        return measured or tr("Exact odds")

    def _show_dials(self) -> None:
        lesson, case, ops = self.circuit_on_show()
        wires = len(lesson.wires)

        def trace(columns: list[Ops]) -> list[list[Vector]]:
            is_drawn = lesson is self.lesson
            states = [density.ground_state(wires) if is_drawn else judge.state_after(lesson, case, ())]
            for column in columns:
                states.append(density.evolved(states[-1], judge.as_run(lesson, case, column)))
            return [judge.arrows_of(state) for state in states]

        arrows = [None] * wires if self.hides_dials else judge.arrows_of(judge.final_state(lesson, case, ops))
        self.desk.bench.show_dials(arrows)
        self.desk.editor.show_steps(None if self.step is Step.ASK else trace, with_draft=not self.hides_dials)

    def _show_speech(self) -> None:
        speech = self._passing or self.speech()
        hand = self.desk.bench.gates
        if self.step is Step.BUILD and hand.pointed_meaning:
            speech = Speech(hand.pointed_meaning)
        self.desk.tutor.say(speech.text, speech.title, speech.mood, is_spoken=not self.desk.bench.draft.preview)

    def _what_it_did(self, edit: Edit) -> str:
        if edit.index is None:
            return ""
        lesson = self.shown
        case = lesson.cases[self.picked]
        op = edit.after[edit.index]
        wire = lesson.wires[op.target]
        earlier = case.opened(case.before + edit.after[: edit.index])
        if op.gate == BOX:
            return tr("The box acts as the card in the gold frame says.") if len(lesson.cases) > 1 else ""
        if op.gate == MEASURE:
            return tr("Measuring leaves {wire} a plain 0 or 1. Its dial shows the average over all shots.", wire=wire)
        if op.gate == SWAP:
            return tr("{one} and {other} trade their states.", one=wire, other=lesson.wires[op.partners[0]])
        if lesson.noise or any(each.gate == MEASURE for each in earlier):  # `explain_gate` knows pure states only
            return gate_tip(op)
        # With no palette, it suggests no next gate.
        return explain_gate(Circuit(len(lesson.wires), earlier), op, (), lesson.wires.__getitem__)
