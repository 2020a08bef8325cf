"""A range of the circuit: drag over empty slots, Shift+click, or Ctrl+Shift and the arrows."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from quantumarcade.quantum.circuit import Ops
from quantumarcade.widgets.bench.bench import Bench
from quantumarcade.widgets.bench.columns import Slot, span
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.grid import Grid
from quantumarcade.widgets.bench.keys import ARROWS
from quantumarcade.widgets.paint import Painter, grown

_SHIFT = Qt.KeyboardModifier.ShiftModifier
_EXTEND = _SHIFT | Qt.KeyboardModifier.ControlModifier


class Selection(QObject):
    changed = Signal()

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._bench = bench
        self._editor = bench.editor
        self.corners: tuple[Slot, Slot] | None = None
        self._pressed: Slot | None = None
        for watched in (self._editor, self._editor.viewport()):
            watched.installEventFilter(self)  # after the bench's own filters, so it is asked first
        self._editor.overlays.append(self._paint)
        bench.draft.changed.connect(lambda: self.select(None))

    def select(self, corners: tuple[Slot, Slot] | None) -> None:
        if corners != self.corners:
            self.corners = corners
            if corners:
                self._editor.set_cursor(None)
            self._editor.viewport().update()
            self.changed.emit()

    def select_all(self) -> None:
        self._editor.setFocus()
        self.select((Slot(0, 0), self._editor.clamped(Slot(1 << 20, max(1, *self._editor.settled.next_free) - 1))))

    @property
    def indices(self) -> list[int]:
        """Of every gate with an end in the range; without a range, of the gate under the cursor."""
        columns = self._editor.settled
        if self.corners is None:
            return [] if self._editor.selected is None else [self._editor.selected]
        wires = span(each.wire for each in self.corners)
        across = span(each.column for each in self.corners)
        return [
            index
            for index, op in enumerate(columns.ops)
            if columns.draft[index] in across and any(wire in wires for wire in op.qubits)
        ]

    @property
    def ops(self) -> Ops:
        return tuple(self._bench.draft.ops[index] for index in self.indices)

    def cut_out(self) -> tuple[Ops, Ops, Ops]:
        """What comes before the selection, the selection, and what follows.

        It takes in whatever else its gates' wires carry in its columns, since that can't pass to either side.
        """
        columns = self._editor.settled
        if not (chosen := set(self.indices)):
            return columns.ops, (), ()
        across = span(columns.draft[index] for index in chosen)
        beside = {index for index, op in enumerate(columns.ops) if columns.draft[index] in across}
        wires: set[int] = set()
        while (reached := {wire for index in chosen for wire in columns.ops[index].qubits}) != wires:
            wires = reached
            chosen = {index for index in beside if wires.intersection(columns.ops[index].qubits)}
        others = tuple(columns.ops[index] for index in sorted(beside - chosen))
        inside = tuple(columns.ops[index] for index in sorted(chosen))
        return columns.ahead_of(across[0]) + others, inside, columns.from_column(across[-1] + 1)

    def delete(self) -> None:
        ops = self._bench.draft.ops
        gone = set(self.indices)
        self._bench.draft.commit(Edit(ops, tuple(op for index, op in enumerate(ops) if index not in gone)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return event.type() == QEvent.Type.KeyPress and not self._bench.is_held and self._key(event)
        return isinstance(event, QMouseEvent) and watched is not self._editor and self._mouse(event)

    def _extend(self, anchor: Slot, slot: Slot) -> None:
        slot = self._editor.clamped(slot)
        self.select((anchor, slot))
        self._editor.reveal(slot)

    def _key(self, event: QKeyEvent) -> bool:
        if event.key() in ARROWS and event.modifiers() & _EXTEND == _EXTEND:
            anchor, end = self.corners or (self._editor.cursor_slot or Slot(0, 0),) * 2
            wires, columns = ARROWS[event.key()]
            self._extend(anchor, Slot(end.wire + wires, end.column + columns))
            return True
        if self.corners and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.delete()
            return True
        if self.corners and event.key() in (*ARROWS, Qt.Key.Key_Escape):
            self._editor.set_cursor(self.corners[1])
            self.select(None)
        return False

    def _mouse(self, event: QMouseEvent) -> bool:
        slot = self._editor.grid.slot_at(event.position())
        if event.type() == QEvent.Type.MouseMove and Qt.MouseButton.LeftButton in event.buttons():
            if self._pressed and slot and not self._bench.is_held and (self.corners or slot != self._pressed):
                left_of_lane = event.position().x() < self._editor.grid.lane.left()
                self._extend(self._editor.clamped(self._pressed), Slot(slot.wire, 0) if left_of_lane else slot)
            return False
        self._pressed = None
        if event.type() != QEvent.Type.MouseButtonPress or event.button() != Qt.MouseButton.LeftButton:
            return False
        anchor = self.corners[0] if self.corners else self._editor.cursor_slot
        if slot and anchor and event.modifiers() & _SHIFT:
            self._extend(anchor, slot)
            return True
        self.select(None)
        self._pressed = None if self._bench.is_held else slot
        return False

    def _paint(self, painter: Painter, grid: Grid) -> None:
        if self.corners:
            painter.setClipRect(grid.lane)
            area = grid.rect(self.corners[0]).united(grid.rect(self.corners[1]))
            painter.box(grown(area, 3), 8, "accent/20", "accent_text", 2)
            painter.setClipping(False)
