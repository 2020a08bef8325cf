"""The solver's hint in three rungs: in words, then on the wires, and then made."""

from PySide6.QtCore import QObject, Signal

from quantumarcade.jobs.worker import Call
from quantumarcade.learn.lesson import Lesson
from quantumarcade.learn.notation import BOX
from quantumarcade.learn.solver import Hint, changed
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.learn.desk.desk import Desk
from quantumarcade.ui.running.runner import Job, JobRunner
from quantumarcade.widgets.bench.draft import Edit, removal
from quantumarcade.widgets.controls import Action


class Hints(QObject):
    said = Signal(str)
    given = Signal()  # it has helped, which costs a star

    def __init__(self, desk: Desk, solver: JobRunner, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self._solver = solver
        self._job: Job[Hint | None] | None = None
        self._is_shown = False
        self.hint: Hint | None = None

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
        self.hint = None
        self._is_shown = False
        self._desk.editor.stray = None

    def actions(self) -> list[Action]:
        if self.hint is None:
            return []
        return [Action("next_rung", tr("Do it") if self._is_shown else tr("Show me"), self._climb, primary=True)]

    def press(self, lesson: Lesson, call: Call[Hint | None], all_is_well: str) -> None:
        def found(hint: Hint | None) -> None:
            self._job = None
            self.hint = hint
            if hint:
                self.given.emit()
            self.said.emit(_in_words(lesson, hint) if hint else all_is_well)

        def failed(cause: str) -> None:
            self._job = None
            self.said.emit(cause)

        if self.hint:
            self._climb()
        elif self._job is None:
            self._job = self._solver.submit(Job(call, found, failed))
            self.said.emit(tr("Let me look at your circuit…"))

    def _climb(self) -> None:
        hint = self.hint
        assert hint
        draft = self._desk.bench.draft
        ops = self._desk.bench.own_ops()
        if hint is not self.hint:  # an angle that was still being typed has changed the circuit
            return
        if self._is_shown:
            draft.commit(Edit(ops, changed(ops, hint), hint.index) if hint.adds else removal(ops, hint.index))
            return
        self._is_shown = True
        if hint.adds:
            draft.show_preview(Edit(ops, changed(ops, hint), hint.index, is_ghost=True))
            self.said.emit(tr("Try the dashed gate. The charts show what it would do."))
        else:
            self._desk.editor.stray = hint.index
            self.said.emit(tr("Take off the gate in the red ring: right-click it, or drag it away."))


def _in_words(lesson: Lesson, hint: Hint) -> str:
    wire = lesson.wires[hint.op.target]
    if not hint.adds:
        if hint.op.gate == BOX:
            return tr("It is too early for the box: something must come before it.")
        return tr("A gate on {wire} is in the way, or comes too soon.", wire=wire)
    if hint.op.gate == BOX:
        return tr_plural(
            "{count} gate is missing: the box.", "{count} gates are missing. The box can come next.", hint.to_go
        )
    return tr_plural(
        "{count} gate is missing, on {wire}.",
        "{count} gates are missing. The next can go on {wire}.",
        hint.to_go,
        wire=wire,
    )
