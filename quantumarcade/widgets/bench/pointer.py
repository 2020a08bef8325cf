"""Mouse and touch on the bench: drag and drop, or click a gate and then a slot.

The drag is followed by hand, not by QDrag: that blocks in its own event loop, differs on each
system, and does nothing without a screen.
"""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip

from quantumarcade.quantum.circuit import Op
from quantumarcade.sound import Sound, play
from quantumarcade.widgets.bench.columns import Columns, Slot
from quantumarcade.widgets.bench.draft import Draft, Edit
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.palette import Ghost, Palette
from quantumarcade.widgets.paint import grown


@dataclass
class _Grip:
    """A press on a palette tile, or on one end of a gate of the draft."""

    start: QPoint
    index: int
    wire: int | None = None  # None: in the palette
    ghost: Ghost | None = None  # once the press has become a drag


class Pointer(QObject):
    placed = Signal(object)
    clicked = Signal(object)
    began = Signal()

    def __init__(self, draft: Draft, palette: Palette, editor: CircuitEditor) -> None:
        super().__init__(editor)
        self._draft = draft
        self._palette = palette
        self._editor = editor
        self._grip: _Grip | None = None
        palette.installEventFilter(self)
        editor.viewport().installEventFilter(self)
        editor.installEventFilter(self)

    @property
    def busy(self) -> bool:
        return self._grip is not None or self._palette.armed is not None

    def arm(self, index: int | None) -> None:
        self._palette.armed = index
        self._palette.update()
        self._show_open_slots(index)

    def cancel(self) -> None:
        self.let_go()
        self._draft.show_preview(None)

    def let_go(self) -> None:
        if self._grip and self._grip.ghost:
            self._grip.ghost.hide()
            self._grip.ghost.deleteLater()
        self._grip = None
        self._palette.put_back()
        self.arm(None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if watched is self._editor:
            # A popup, a dialog or another program has taken over, and the release will never come here.
            if kind == QEvent.Type.FocusOut and self.busy:
                self.cancel()
        elif kind == QEvent.Type.Leave and not self._grip and watched is not self._palette:
            self._editor.wires_pointed.emit(())
            if self._palette.armed is not None:
                self._draft.show_preview(None)
        elif kind == QEvent.Type.Hide and not event.spontaneous() and self.busy:
            self.cancel()
        elif isinstance(event, QMouseEvent):
            at = event.globalPosition().toPoint()
            if kind == QEvent.Type.MouseMove:
                if self._grip and Qt.MouseButton.LeftButton not in event.buttons():
                    self.cancel()
                self._move(at)
            elif kind == QEvent.Type.MouseButtonRelease:
                if event.button() == Qt.MouseButton.LeftButton:
                    self._release(at)
            elif event.button() == Qt.MouseButton.LeftButton:
                self._press(at)
            elif event.button() == Qt.MouseButton.RightButton:
                self._right_click(at)
            return True
        return False

    def _in_editor(self, at: QPoint) -> QPointF:
        return QPointF(self._editor.viewport().mapFromGlobal(at))

    def _slot(self, at: QPoint) -> Slot | None:
        return self._editor.grid.slot_at(self._in_editor(at))

    def _target(self, at: QPoint) -> Slot | None:
        """Where a held gate would go."""
        wire = self._editor.wire_elsewhere(at)
        return self._slot(at) if wire is None else Slot(wire, self._columns().next_free[wire])

    def aim_armed(self, at: QPoint, places: bool) -> None:
        """For a gate that was clicked, while the pointer is outside the editor."""
        if self._palette.armed is None:
            return
        edit = self._placement(self._palette.armed, self._target(at))
        if places:
            self._finish(edit)
        else:
            self._draft.show_preview(edit)

    def _tile(self, at: QPoint) -> int | None:
        return self._palette.index_at(QPointF(self._palette.mapFromGlobal(at)))

    def _columns(self) -> Columns:
        """Without the preview, whose gates shift under the pointer."""
        return self._editor.settled

    def _placement(self, tile: int, slot: Slot | None) -> Edit | None:
        return self._columns().placement(self._palette.tiles[tile], slot) if slot else None

    def _press(self, at: QPoint) -> None:
        editor = self._editor
        slot = self._slot(at)
        tile = self._tile(at)
        if self._grip or (self._draft.preview and self._draft.preview.is_ghost):
            self.cancel()
        editor.setFocus(Qt.FocusReason.MouseFocusReason)
        self.began.emit()
        if tile is not None and self._draft.setup.locked:
            self._draft.refused.emit(self._draft.setup.locked)
        elif tile is not None:
            self._grip = _Grip(at, tile)
        elif self._palette.armed is not None:
            self._finish(self._placement(self._palette.armed, slot))
        elif editor.cursor_slot and editor.selected is not None and self._on_remove_button(editor.cursor_slot, at):
            self._finish(self._columns().removal(editor.selected, editor.cursor_slot.wire))
        elif slot and (index := self._columns().draft_at(slot)) is not None:
            self._grip = _Grip(at, index, slot.wire)
        elif slot:
            self.clicked.emit(slot)

    def _on_remove_button(self, slot: Slot, at: QPoint) -> bool:
        return grown(self._editor.grid.remove_button(slot), 1).contains(self._in_editor(at))

    def _right_click(self, at: QPoint) -> None:
        slot = self._slot(at)
        if self.busy:
            self.cancel()
        elif slot and (index := self._columns().draft_at(slot)) is not None:
            self._finish(self._columns().removal(index, slot.wire))

    def _move(self, at: QPoint) -> None:
        grip = self._grip
        if grip is None:
            self._hover(at)
            return
        if grip.ghost is None and (at - grip.start).manhattanLength() >= QApplication.startDragDistance():
            self._lift(grip)
        if grip.ghost:
            grip.ghost.follow(at)
            grip.ghost.show()
            self._scroll_towards(self._in_editor(at))
            self._draft.show_preview(self._drop_edit(grip, at))

    def _hover(self, at: QPoint) -> None:
        slot = self._slot(at)
        armed = self._palette.armed
        hand = Qt.CursorShape.OpenHandCursor
        arrow = Qt.CursorShape.ArrowCursor
        self._palette.hover(self._tile(at))
        self._palette.setCursor(arrow if self._tile(at) is None or self._draft.setup.locked else hand)
        if armed is not None:
            self._draft.show_preview(self._placement(armed, slot))
            return
        on_gate = slot is not None and self._editor.columns.draft_at(slot) is not None
        self._editor.viewport().setCursor(hand if on_gate else arrow)
        self._editor.wires_pointed.emit((slot.wire,) if slot else ())

    def _lift(self, grip: _Grip) -> None:
        QToolTip.hideText()
        play(Sound.LIFT)
        self.arm(None)
        self._editor.set_cursor(None)
        self._editor.wires_pointed.emit(())
        if grip.wire is None:
            grip.ghost = self._palette.lift(grip.index)
            self._show_open_slots(grip.index)
        else:
            op = self._draft.ops[grip.index]
            if self._draft.setup.is_free_form and grip.wire not in op.targets:
                op = Op("anti" if grip.wire in op.anti else "control", 0)
            grip.ghost = Ghost(self._editor.window(), op, with_angle=True)

    def _show_open_slots(self, tile: int | None) -> None:
        slots: list[Slot] = []
        if tile is not None and not self._palette.tiles[tile].is_control:
            columns = self._columns()
            for wire, column in enumerate(columns.next_free):
                if not self._draft.refusal(columns.placement(self._palette.tiles[tile], Slot(wire, column))):
                    slots.append(Slot(wire, column))
        self._editor.offer_slots(slots)

    def _scroll_towards(self, point: QPointF) -> None:
        lane = self._editor.grid.lane
        if grown(lane, 12).contains(point):
            for bar, inside_start, inside_end in (
                (self._editor.horizontalScrollBar(), point.x() - lane.left(), lane.right() - point.x()),
                (self._editor.verticalScrollBar(), point.y() - lane.top(), lane.bottom() - point.y()),
            ):
                bar.setValue(bar.value() + 10 * ((inside_end < 14) - (inside_start < 14)))

    def _drop_edit(self, grip: _Grip, at: QPoint) -> Edit | None:
        slot = self._target(at)
        columns = self._columns()
        if grip.wire is None:
            return self._placement(grip.index, slot)
        if slot is None:
            window = self._editor.window()
            return columns.removal(grip.index, grip.wire) if window.rect().contains(window.mapFromGlobal(at)) else None
        return columns.move(grip.index, grip.wire, slot)

    def _release(self, at: QPoint) -> None:
        grip = self._grip
        if grip is None:
            return
        if grip.ghost:
            self._finish(self._drop_edit(grip, at))
            return
        self._grip = None
        if grip.wire is None:
            self.arm(None if self._palette.armed == grip.index else grip.index)
        else:
            self.clicked.emit(Slot(grip.wire, self._columns().draft[grip.index]))

    def _finish(self, edit: Edit | None) -> None:
        self.let_go()
        if edit is None:
            self._draft.show_preview(None)
        elif self._draft.commit(edit):
            self.placed.emit(edit)
