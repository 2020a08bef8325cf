"""The gates that a player has placed but not yet played, with their own undo."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Signal

from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.widgets.bench.setup import Setup


@dataclass(frozen=True)
class Edit:
    """One change to the draft, made or only previewed."""

    before: Ops
    after: Ops
    index: int | None = None  # of the gate that was placed or changed, in `after`
    removed: Op | None = None
    is_ghost: bool = False  # all its gates are only a suggestion
    problem: str = ""  # why it can't be made

    @property
    def baseline(self) -> Ops:
        """The draft to compare with: the same, but without the gate in question."""
        return self.before if self.index is None else without(self.after, self.index)


def inserted(ops: Ops, index: int, op: Op) -> Ops:
    return (*ops[:index], op, *ops[index:])


def without(ops: Ops, index: int) -> Ops:
    return ops[:index] + ops[index + 1 :]


def removal(ops: Ops, index: int) -> Edit:
    return Edit(ops, without(ops, index), removed=ops[index])


class Draft(QObject):
    changed = Signal()
    refused = Signal(str)
    committed = Signal(object)  # an Edit
    bounced = Signal()  # a drop was refused

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setup = Setup()
        self.preview: Edit | None = None
        self._done: list[Edit] = []
        self._undone: list[Edit] = []

    @property
    def ops(self) -> Ops:
        return self._done[-1].after if self._done else ()

    @property
    def shown(self) -> Ops:
        """During a drag, the draft as if the gate were dropped."""
        return self.preview.after if self.preview else self.ops

    @property
    def edit(self) -> Edit | None:
        """The change to explain."""
        return self.preview or (self._done[-1] if self._done else None)

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def reset(self, setup: Setup) -> None:
        self.setup = setup
        self.preview = None
        self._done = []
        self._undone = []

    def refusal(self, edit: Edit) -> str:
        return self.setup.locked or edit.problem or self.setup.refusal(edit.after)

    def show_preview(self, edit: Edit | None) -> None:
        reason = self.refusal(edit) if edit else ""
        allowed = None if reason else edit
        if self.setup.locked:  # it can still show a review's ghost, which no touch sends away
            allowed = self.preview
            if edit and edit.is_ghost:
                allowed = edit if edit.after else None
                reason = ""
        if allowed != self.preview:
            self.preview = allowed
            self.changed.emit()
        if reason:
            self.refused.emit(reason)

    def commit(self, edit: Edit) -> bool:
        if reason := self.refusal(edit):
            self.show_preview(None)
            self.refused.emit(reason)
            self.bounced.emit()
            return False
        self.preview = None
        if edit.after != self.ops:
            self._record(edit)
            self.committed.emit(edit)
        self.changed.emit()
        return True

    def _record(self, edit: Edit) -> None:
        self._done.append(edit)
        self._undone.clear()

    def undo(self) -> None:
        self._move_last(self._done, self._undone)

    def redo(self) -> None:
        self._move_last(self._undone, self._done)

    def _move_last(self, source: list[Any], destination: list[Any]) -> None:
        if source:
            destination.append(source.pop())
            self.preview = None
            self.changed.emit()
