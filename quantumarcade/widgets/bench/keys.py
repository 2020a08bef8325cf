"""The bench by keyboard alone: arrows move the cursor, and a gate's letter places it."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from quantumarcade.quantum.gates import GATES
from quantumarcade.text import tr
from quantumarcade.widgets.bench.columns import Columns, Slot
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.palette import Palette
from quantumarcade.widgets.bench.pointer import Pointer
from quantumarcade.widgets.bench.setup import Tile

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
_CONFIRM = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_PLAIN = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


class Keys(QObject):
    angle_wanted = Signal()
    cursor_moved = Signal()

    def __init__(self, draft: Draft, palette: Palette, editor: CircuitEditor, pointer: Pointer) -> None:
        super().__init__(editor)
        self._draft = draft
        self._palette = palette
        self._editor = editor
        self._pointer = pointer
        palette.installEventFilter(self)
        editor.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.modifiers() & ~_PLAIN or not self._draft.setup.wires:
            return False
        if event.key() == Qt.Key.Key_Escape and self._pointer.busy:
            self._pointer.cancel()
            return True
        if self._pointer.busy and self._palette.armed is None:
            return True  # keys would change the draft under a drag
        return self._on_palette(event) if watched is self._palette else self._on_editor(event)

    def _on_palette(self, event: QKeyEvent) -> bool:
        palette = self._palette
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            palette.focus_tile(palette.focused + ARROWS[event.key()][1])
        elif event.key() in _CONFIRM and palette.tiles:
            self._pointer.arm(palette.focused)
            self._editor.setFocus(Qt.FocusReason.TabFocusReason)
            self._go_to(self._cursor)
        else:
            return False
        return True

    @property
    def _cursor(self) -> Slot:
        return self._editor.cursor_slot or self._editor.clamped(Slot(self._draft.setup.first_wire, 1 << 20))

    def _on_editor(self, event: QKeyEvent) -> bool:
        key = event.key()
        cursor = self._cursor
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        # Shift decides, not the letter's case, so that Caps Lock changes nothing.
        letter = event.text().upper() if shift else event.text().lower()
        if key in ARROWS:
            goal = self._editor.stepped(cursor, *ARROWS[key])
            if shift:
                self._carry(cursor, goal)
            else:
                self._go_to(goal)
        elif key in _CONFIRM and self._palette.armed is not None:
            self._place(self._palette.tiles[self._palette.armed], cursor)
        elif key in _CONFIRM:
            self.angle_wanted.emit()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove(cursor, backwards=key == Qt.Key.Key_Backspace)
        elif tile := next((tile for tile in self._palette.tiles if tile.key == letter), None):
            self._place(tile, cursor)
        elif gate := next((gate for gate in GATES.values() if gate.key == letter), None):
            self._draft.refused.emit(tr("The palette has no {gate} gate.", gate=gate.label))
        else:
            return False
        return True

    def _columns(self) -> Columns:
        return self._editor.settled

    def _go_to(self, slot: Slot) -> None:
        self._draft.show_preview(None)
        self._editor.set_cursor(slot)
        if self._palette.armed is not None:
            tile = self._palette.tiles[self._palette.armed]
            self._draft.show_preview(self._columns().placement(tile, self._cursor))
        self.cursor_moved.emit()

    def _place(self, tile: Tile, cursor: Slot) -> None:
        self._pointer.let_go()
        edit = self._columns().placement(tile, cursor)
        if self._draft.commit(edit) and edit.index is not None:
            slot = self._editor.columns.slot_of(edit.index)
            # The cursor stays on a gate that has more to set, and otherwise moves on as in typing.
            if tile.is_control:
                slot = Slot(cursor.wire, slot.column)
            stays = tile.has_two_ends or tile.is_control or self._draft.setup.asks_about(edit.after[edit.index])
            self._go_to(slot if stays else Slot(slot.wire, slot.column + 1))
            if self._draft.setup.asks_about(edit.after[edit.index]):
                self.angle_wanted.emit()

    def _remove(self, cursor: Slot, backwards: bool) -> None:
        self._pointer.cancel()
        columns = self._columns()
        if columns.draft_at(cursor) is None and backwards:
            cursor = Slot(cursor.wire, cursor.column - 1)
        index = columns.draft_at(cursor)
        if index is not None and self._draft.commit(columns.removal(index, cursor.wire)):
            self._go_to(cursor)

    def _carry(self, cursor: Slot, goal: Slot) -> None:
        """Shift and an arrow move the gate, or the end of it that is under the cursor."""
        self._pointer.cancel()
        index = self._columns().draft_at(cursor)
        if index is None or not 0 <= goal.wire < len(self._draft.setup.wires):
            return
        edit = self._columns().move(index, cursor.wire, goal)
        if self._draft.commit(edit) and edit.index is not None:
            self._go_to(Slot(goal.wire, self._editor.columns.draft[edit.index]))
