"""One lesson: build until the goal is met, predict, measure, and read why. Its tab runs the measurement."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from quantumarcade.learn.lesson import Lesson
from quantumarcade.quantum.angles import show_angle
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import bit_string, percent, tr
from quantumarcade.ui.learn.board import LessonBoard
from quantumarcade.ui.learn.stars import Stars
from quantumarcade.widgets.bench.bench import Bench
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from quantumarcade.widgets.bench.tiles import gate_tip
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, shots_caption
from quantumarcade.widgets.charts.histogram import Histogram
from quantumarcade.widgets.controls import Action, ActionRow, FitLabel, Panel, button, splitter
from quantumarcade.widgets.note_box import NoteBox
from quantumarcade.widgets.paint import TOP_LEFT, WRAP
from quantumarcade.widgets.table.note import Note


class Step(Enum):
    """How far the learner has come in one lesson."""

    BUILD = auto()
    PREDICT = auto()
    MEASURE = auto()
    DONE = auto()


class LessonPage(QWidget):
    closed = Signal()
    measure_wanted = Signal(object)
    edited = Signal()  # a measurement under way is out of date

    lesson: Lesson

    def __init__(self) -> None:
        super().__init__()
        self.board = LessonBoard()
        self.bench = Bench()
        self.histogram = Histogram()
        self.note = NoteBox()
        self.buttons = ActionRow()
        self.stars = Stars()
        self.hint = ActionRow("chip")
        self.headline = FitLabel(19, bold=True)
        self.prompt = FitLabel(13, "dim", align=TOP_LEFT | WRAP)
        self.back = button(tr("All lessons"), self.closed.emit, "flat")
        self.step = Step.BUILD
        self.guess = -1
        self._shots: Shots | None = None
        self._onward: Sequence[Action] = ()
        self._invitation = Note()
        self._is_guided = False
        self._lay_out()
        self.bench.draft.changed.connect(self._draft_changed)
        self.bench.draft.refused.connect(self.refuse)
        self.bench.explained.connect(lambda text: self.note.show_note(Note(tr("What that is"), text)))
        for source in (self.bench.editor, self.histogram.plot):
            source.wires_pointed.connect(self.bench.editor.light)
            source.wires_pointed.connect(self.histogram.plot.light)

    def _lay_out(self) -> None:
        panel = Panel()
        top = QHBoxLayout()
        panel.setMinimumWidth(280)
        top.addWidget(self.stars)
        top.addStretch()
        top.addWidget(self.back)
        self.note.heading.addWidget(self.hint)
        self.headline.setFixedHeight(27)
        self.prompt.setFixedHeight(44)
        self.buttons.setFixedHeight(38)
        side = QVBoxLayout(panel)
        side.setContentsMargins(14, 10, 14, 12)
        side.addLayout(top)
        for each in (self.headline, self.prompt, self.note, self.buttons):
            side.addWidget(each)
        upper = splitter(Qt.Orientation.Horizontal, (self.board, panel), (1014, 308))
        lower = splitter(Qt.Orientation.Horizontal, (self.bench, self.histogram), (784, 538))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(splitter(Qt.Orientation.Vertical, (upper, lower), (368, 312)))

    def begin(self, lesson: Lesson, kicker: str, onward: Sequence[Action], invitation: Note, is_guided: bool) -> None:
        """The lesson's texts are shown as they are. `onward` and `invitation` are for when it has been solved."""
        self.lesson = lesson
        self._onward = onward
        self._invitation = invitation
        self._is_guided = is_guided
        self.guess = -1
        self.board.kicker.setText(kicker.upper())
        self.board.title.setText(lesson.title)
        tip = tr("This gate is part of the puzzle, so it stays.")
        before, after = (tuple(Fixed(op, tip=tip) for op in ops) for ops in (lesson.before, lesson.after))
        tints = [
            "accent" * (len(lesson.open) < len(lesson.wires) and wire in lesson.open)
            for wire in range(len(lesson.wires))
        ]
        self.bench.set_up(
            Setup(
                tuple(Wire(name, tint=tint) for name, tint in zip(lesson.wires, tints, strict=True)),
                (before, ()),
                (after,),
                tuple(Tile.named(op.name, op.angle) for op in lesson.palette),
                refusal=lesson.refusal,
                first_wire=lesson.open[0],
            )
        )
        self._draft_changed()

    def take_focus(self) -> None:
        self.bench.editor.setFocus()

    def refuse(self, reason: str) -> None:
        self.note.tell(Note(tr("Not possible"), reason, is_problem=True))

    def show_shots(self, shots: Shots) -> None:
        self._shots = shots
        self.histogram.show_chart(self._chart())

    def finish(self) -> None:
        """The shots have all been shown."""
        self.step = Step.DONE
        self._refresh()
        self._focus_on(self.buttons, self._onward[0].name)

    def fail(self, message: str) -> None:
        self._draft_changed()
        self.refuse(message)

    def go_on(self) -> None:
        """For the shortcut."""
        if self.step is Step.PREDICT and self.guess < 0:
            self._focus_on(self.board.choices, "choice0")
        else:
            self.buttons.press_primary()

    def point_the_way(self) -> None:
        self._is_guided = True
        self._refresh()
        if self.step is Step.BUILD and not self.bench.guide.op:
            self.note.show_note(Note(tr("Hint"), tr("Take your gates off, and an arrow will show a way.")))

    def _focus_on(self, row: ActionRow, name: str) -> None:
        if self.isVisible() and (found := row.find_button(name)):
            found.setFocus()

    def _draft_changed(self) -> None:
        self._shots = None
        self.step = Step.PREDICT if self.lesson.is_met_by(self.bench.draft.ops) else Step.BUILD
        self.edited.emit()
        self._refresh()

    def _predict(self, choice: int) -> None:
        self.guess = choice
        self._refresh()
        self._focus_on(self.buttons, "measure")

    def _measure(self) -> None:
        ops = self.bench.finished_ops()
        if self.step is Step.PREDICT:
            self.step = Step.MEASURE
            self.take_focus()
            self._refresh()
            self.measure_wanted.emit(self.lesson.job(ops))

    def _refresh(self) -> None:
        lesson = self.lesson
        draft = self.bench.draft
        step = self.step
        arrows = lesson.arrows(draft.shown)
        self.bench.show_dials(arrows)
        self.board.spheres.show_arrows(lesson.wires, arrows)
        self.bench.status.setText(tr("Gates: {used} · par {par}", used=len(draft.ops), par=lesson.par))
        self.stars.show_stars(lesson.stars(len(draft.ops)) if step is Step.DONE else 0)
        self.histogram.show_chart(self._chart())
        self.note.show_note(self._note())
        self.hint.offer([Action("hint", tr("Hint"), self.point_the_way)] * (step is Step.BUILD))
        measure = Action("measure", tr("Measure"), self._measure, True, step is Step.PREDICT and self.guess >= 0)
        self.buttons.offer(self._onward if step is Step.DONE else [measure])
        self._show_words()
        follows = self._is_guided and step is Step.BUILD and draft.ops == lesson.solution[: len(draft.ops)]
        op = lesson.solution[len(draft.ops)] if follows else None
        self.bench.show_guide(op, self._pointing(op) if op else "")

    def _pointing(self, op: Op) -> str:
        gate = op.label
        wire = ", ".join(self.lesson.wires[control] for control in op.controls)
        if op.angle is None:
            if op.controls:
                return tr("Drag {gate} here, with its dot on {wire}", gate=gate, wire=wire)
            return tr("Drag {gate} here", gate=gate)
        angle = show_angle(op.angle)
        if op.controls:
            return tr("Drag {gate} here, with its dot on {wire}, at {angle}", gate=gate, wire=wire, angle=angle)
        return tr("Drag {gate} here, at {angle}", gate=gate, angle=angle)

    def _show_words(self) -> None:
        lesson = self.lesson
        prediction = self.lesson.prediction
        step = self.step
        choices = [
            Action(f"choice{index}", text, partial(self._predict, index), primary=index == self.guess)
            for index, text in enumerate(prediction.choices)
        ]
        self.board.choices.offer(choices if step is Step.PREDICT else ())
        if step is Step.BUILD:
            self.board.say("", lesson.text)
            self._show_status(
                tr("1 of 3: Build"), tr("Drag gates onto the wires, until the bars reach the dashed goal.")
            )
        elif step is Step.PREDICT:
            self.board.say(tr("Goal met! {question}", question=prediction.question), "")
            self._show_status(tr("2 of 3: Predict"), tr("Pick an answer, then measure. A wrong guess costs no stars."))
        elif step is Step.MEASURE:
            self.board.say(prediction.question, tr("You said: {guess}.", guess=prediction.choices[self.guess]))
            self._show_status(tr("3 of 3: Measure"), tr("Your circuit is really running, again and again."))
        else:
            self._show_verdict()

    def _show_verdict(self) -> None:
        lesson = self.lesson
        answer = lesson.prediction.choices[lesson.prediction.answer]
        if self.guess == lesson.prediction.answer:
            self.board.say(tr("Right: {answer}.", answer=answer), lesson.explanation)
        else:
            self.board.say(tr("Not quite. The answer: {answer}.", answer=answer), lesson.explanation, "mark")
        if len(self.bench.draft.ops) <= lesson.par:
            self._show_status(tr("Solved!"), tr("And with the fewest gates."))
        else:
            self._show_status(tr("Solved!"), tr("For three stars, get it down to par: {par}.", par=lesson.par))

    def _show_status(self, headline: str, prompt: str) -> None:
        self.headline.setText(headline)
        self.prompt.setText(prompt)

    def _note(self) -> Note:
        lesson = self.lesson
        draft = self.bench.draft
        if self.step is Step.DONE and self._invitation.text:
            return self._invitation
        if draft.edit and not lesson.noise:
            text = self.bench.explain(Circuit(len(lesson.wires), lesson.before), lesson.wires.__getitem__)
            later = tr("That is before the dim gates on the right.") if lesson.after and text else ""
            return Note(tr("What that does"), f"{text} {later}".strip())
        return Note(tr("Your gate"), gate_tip(draft.setup.palette[-1].op(), with_angle=False))

    def _chart(self) -> Chart:
        lesson = self.lesson
        shots = self._shots
        width = len(self.lesson.read)
        groups = []
        for outcome, chance in enumerate(lesson.odds(self.bench.draft.shown)):
            value = shots.share(outcome) if shots else chance
            goal = lesson.goal.get(outcome, 0)
            bits = bit_string(outcome, width)
            text = f"{shots.counts.get(outcome, 0):,}" if shots else percent(chance)
            bar = Bar(
                value,
                "accent" if self.step is Step.BUILD else "good",
                goal,
                text=text if value > 1e-9 else "",
                tip=tr("{bits}: the goal is {goal}", bits=bits, goal=percent(goal)),
            )
            if not shots and goal and percent(goal) != percent(chance) and self.step is Step.BUILD:
                bar = replace(bar, text=f"{percent(chance)} → {percent(goal)}")
            if shots and outcome in shots.draws:
                bar = replace(bar, mark=tr("one shot"))
            groups.append(Group((bar,), detail=bits, bit_wires=lesson.read[::-1]))
        goal_words = tr("Dashed: the least that will do.") if lesson.at_least else tr("Dashed: the goal.")
        caption = f"{shots_caption(shots)}." if shots else tr("Exact odds.")
        if width < len(lesson.wires):
            caption += " " + tr("Read: {wires}.", wires=", ".join(lesson.wires[wire] for wire in lesson.read[::-1]))
        return Chart(
            tr("Measured") if shots else tr("What it will read"), f"{caption} {goal_words}", tuple(groups), top=1
        )
