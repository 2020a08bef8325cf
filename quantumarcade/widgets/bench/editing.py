"""Placing gates: by drag, by clicks and by keys, with undo. A game sets it up and reads its draft."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.explain import explain_gate, undoes_last
from quantumarcade.quantum.gates import Vector
from quantumarcade.sound import Sound, play, play_gate
from quantumarcade.text import tr
from quantumarcade.widgets.bench.angle_editor import AngleEditor
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.draft import Draft, Edit, inserted, without
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.keys import Keys
from quantumarcade.widgets.bench.palette import Palette
from quantumarcade.widgets.bench.pointer import Pointer
from quantumarcade.widgets.bench.setup import Setup

_STARTS_OF_AN_ANGLE = frozenset("0123456789+-.,pπ")


class Editing(QWidget):
    """It holds the circuit. How that and the palette look, and where they stand, is a subclass's business."""

    explained = Signal(str)  # about a fixed piece that was clicked
    move_undo_wanted = Signal()  # undo, with nothing left to undo in the draft
    setting_wanted = Signal(int)  # the place in the draft of a tile with a chance or a text
    settling = Signal()  # whatever is being typed must now be taken or dropped

    def __init__(self, draft: Draft, gates: Palette, editor: CircuitEditor, undo_button: QPushButton) -> None:
        super().__init__()
        self.draft = draft
        self.draft.setParent(self)
        self.gates = gates
        self.editor = editor
        self.undo_button = undo_button
        self.undo_button.clicked.connect(self.undo)
        self.angle_editor = AngleEditor(self)
        self._can_undo_move = False
        self._turning: int | None = None  # the gate whose angle is being set
        self._turning_slot = Slot(0, 0)
        self._turning_among: Ops = ()  # the draft when that began
        self._pointer = Pointer(self.draft, self.gates, self.editor)
        keys = Keys(self.draft, self.gates, self.editor, self._pointer)

        self.editor.installEventFilter(self)  # after the keys' own filter, so it is asked first
        self.draft.changed.connect(self._enable_history_buttons)
        self.draft.changed.connect(self._close_outdated_angle)
        self.draft.committed.connect(self._sound)
        self.draft.bounced.connect(lambda: play(Sound.REFUSED))
        self._pointer.began.connect(self._settle_angle)
        self._pointer.placed.connect(self._placed)
        self._pointer.clicked.connect(self._clicked)
        keys.angle_wanted.connect(lambda: self._open_angle(typing=True))
        keys.cursor_moved.connect(self._close_angle)
        self.editor.moved.connect(self._position_angle_editor)
        self.angle_editor.previewed.connect(lambda angle: self.draft.show_preview(self._angle_edit(angle)))
        self.angle_editor.chosen.connect(self._choose_angle)
        self.angle_editor.unreadable.connect(lambda: self.draft.show_preview(None))
        self.angle_editor.refused.connect(self.draft.refused)
        self.angle_editor.closed.connect(self._close_angle)

    @property
    def is_held(self) -> bool:
        """A gate is being dragged, or waits for its slot."""
        return self._pointer.busy

    def aim_held(self, at: QPoint, places: bool) -> None:
        """Shows, or places, a clicked gate at a point of the screen that `wire_elsewhere` knows."""
        self._pointer.aim_armed(at, places)

    def set_up(self, setup: Setup) -> None:
        """Starts an empty draft."""
        self._pointer.let_go()
        self.draft.reset(setup)
        self._close_angle()
        self.editor.cursor_slot = None
        self.editor.lay_out()
        self.editor.horizontalScrollBar().setValue(self.editor.horizontalScrollBar().maximum())
        self.gates.focus_tile(self.gates.focused)
        self._enable_history_buttons()

    def show_dials(self, dials: Sequence[Vector | None]) -> None:
        self.editor.show_dials(dials)

    def place(self, *added: Op) -> bool:
        """Adds gates at the end of the draft, if the palette and the rules allow it."""
        for op in added:
            if not any(tile.makes(op) for tile in self.draft.setup.palette):
                self.draft.refused.emit(tr("The palette has no {gate} gate.", gate=op.label))
                return False
        ops = self.draft.ops
        return self.draft.commit(Edit(ops, ops + added, len(ops + added) - 1))

    def clear(self) -> None:
        self._stop_editing()
        if self.draft.ops:
            self.draft.commit(Edit(self.draft.ops, ()))

    def show_ghost(self, ops: Ops) -> None:
        """In place of the draft, until the player touches the bench."""
        self.draft.show_preview(Edit(self.own_ops(), ops, len(ops) - 1 if ops else None, is_ghost=True))
        if ops:
            self.editor.reveal(self.editor.columns.slot_of(len(ops) - 1))

    def finished_ops(self) -> Ops:
        """The draft, for playing or simulating. A ghost becomes the draft: the chart is showing it."""
        if (preview := self.draft.preview) and preview.is_ghost:
            self.draft.commit(preview)
        return self.own_ops()

    def own_ops(self) -> Ops:
        """The draft, for keeping. A ghost is dropped: the player has not accepted it."""
        self._settle_angle()
        self._pointer.cancel()
        return self.draft.ops

    def explain(self, base: Circuit, name: Callable[[int], str] = "q{}".format) -> str:
        """What the latest change does, when the draft follows `base`."""
        edit = self.draft.edit
        if edit and edit.removed:
            return tr("{gate} comes off {qubit}.", gate=edit.removed.title, qubit=name(edit.removed.target))
        if edit is None or edit.index is None:
            return ""
        return self.explain_op(base.then(edit.after[: edit.index]), edit.after[edit.index], name)

    def explain_op(self, earlier: Circuit, op: Op, name: Callable[[int], str] = "q{}".format) -> str:
        return explain_gate(
            earlier, op, [tile.gate for tile in self.draft.setup.palette if not tile.has_two_ends], name
        )

    def undo(self) -> None:
        self._stop_editing()
        if self.draft.can_undo:
            self.draft.undo()
        else:
            self.move_undo_wanted.emit()

    def allow_move_undo(self, allowed: bool) -> None:
        self._can_undo_move = allowed
        self._enable_history_buttons()

    def redo(self) -> None:
        self._stop_editing()
        self.draft.redo()

    def _stop_editing(self) -> None:
        self._pointer.cancel()
        self._close_angle()

    def _enable_history_buttons(self) -> None:
        self.undo_button.setEnabled(self.draft.can_undo or self._can_undo_move)

    def _sound(self, edit: Edit) -> None:
        if edit.index is not None:
            op = edit.after[edit.index]
            fixed = [piece.op for section in self.draft.setup.before for piece in section]
            play_gate(op.gate, undoes_last([*fixed, *edit.after[: edit.index]], op))
        elif edit.removed:
            play_gate(edit.removed.gate, undoes=True)

    def _placed(self, edit: Edit) -> None:
        if edit.index is None:
            self.editor.set_cursor(None)
            return
        slot = self.editor.columns.slot_of(edit.index)
        op = edit.after[edit.index]
        self.editor.reveal(slot)
        self.editor.set_cursor(slot if len(op.qubits) > 1 or self.draft.setup.asks_about(op) else None)
        self._open_angle(typing=len(edit.after) > len(edit.before))

    def _clicked(self, slot: Slot) -> None:
        """With a controlled gate selected, a click on another wire moves its control there."""
        if edit := self._other_end_moved(slot):
            if self.draft.commit(edit):
                self._placed(edit)
        elif piece := self.editor.columns.fixed_at(slot):
            self.explained.emit(piece.tip or tr("That gate is part of the game's circuit, so it stays."))
        elif not self.draft.setup.locked:
            self.editor.set_cursor(slot)
            self._open_angle()

    def _other_end_moved(self, slot: Slot) -> Edit | None:
        columns = self.editor.settled  # without a preview, whose gate may lie under the cursor
        cursor = self.editor.cursor_slot
        index = columns.draft_at(cursor) if cursor else None
        if index is None:
            return None
        qubits = columns.ops[index].qubits
        is_whole_box = columns.ops[index].box and len(qubits) == len(columns.ops[index].targets)
        if len(qubits) < 2 or slot.wire in qubits or is_whole_box:
            return None
        if self.draft.setup.is_free_form and (
            slot.column != columns.draft[index] or columns.draft_at(slot) is not None
        ):
            return None
        return columns.move(index, qubits[0], Slot(slot.wire, columns.draft[index]))

    def _open_angle(self, typing: bool = False) -> None:
        index = self.editor.selected
        if index is None or not self.draft.setup.asks_about(self.draft.ops[index]):
            return
        if self.draft.ops[index].angle is None:
            self.setting_wanted.emit(index)
            return
        self._turning = index
        self._turning_among = self.draft.ops
        self._turning_slot = self.editor.columns.slot_of(index)
        self.angle_editor.show_angle(self.draft.ops[index].angle or 0)
        self._position_angle_editor()
        self.angle_editor.show()
        self.angle_editor.raise_()
        if typing:
            self.angle_editor.box.setFocus(Qt.FocusReason.OtherFocusReason)
            self.angle_editor.box.selectAll()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click opens a gate's angle, and leaves the focus where Delete works. Typing an angle moves it on."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or self._turning is None:
            return False
        if watched is not self.editor or event.text() not in _STARTS_OF_AN_ANGLE:
            return False
        box = self.angle_editor.box
        box.setFocus(Qt.FocusReason.OtherFocusReason)
        box.selectAll()
        box.event(event)
        return True

    def _position_angle_editor(self) -> None:
        if self._turning is not None:
            self.put_beside(self.angle_editor, self._turning_slot)

    def put_beside(self, floating: QWidget, slot: Slot) -> None:
        grid = self.editor.grid
        size = floating.size()
        gate = grid.rect(slot)
        left = gate.right() + grid.pitch + 14  # the next slot stays free for a drop
        if left + size.width() > grid.lane.right() and gate.left() > size.width() + 10:
            left = gate.left() - size.width() - 10
        top = min(max(0, gate.center().y() - size.height() / 2), grid.size.height() - size.height())
        floating.move(self.editor.pos() + QPoint(round(left), round(top)))

    def _angle_edit(self, angle: float) -> Edit | None:
        ops = self.draft.ops
        index = self._turning
        if index is None:
            return None
        return Edit(ops, inserted(without(ops, index), index, replace(ops[index], angle=angle)), index)

    def _choose_angle(self, angle: float) -> None:
        if edit := self._angle_edit(angle):
            self.draft.commit(edit)

    def _settle_angle(self) -> None:
        """Keeps an angle that was typed without Enter, or is still held on the dial: the chart is showing it."""
        self.settling.emit()
        if self._turning is None:
            return
        if (angle := self.angle_editor.typed_angle()) is not None:
            self._choose_angle(angle)
        elif self.draft.preview:
            self.draft.commit(self.draft.preview)
        self._close_angle()

    def _close_outdated_angle(self) -> None:
        """The editor knows its gate by its place in the draft, so no other change may happen under it."""
        index = self._turning
        now = self.draft.ops
        then = self._turning_among
        if index is not None and (len(now) != len(then) or without(now, index) != without(then, index)):
            self._close_angle()

    def _close_angle(self) -> None:
        if self._turning is not None:
            self._turning = None
            if self.angle_editor.isAncestorOf(self.window().focusWidget()):
                self.editor.setFocus(Qt.FocusReason.OtherFocusReason)
            self.angle_editor.hide()
            self.draft.show_preview(None)
