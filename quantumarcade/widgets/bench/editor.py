"""The circuit on screen: shows the draft, scrolls, and says what lies under a point."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.exact import chance_of_one
from quantumarcade.quantum.gates import Vector
from quantumarcade.text import percent, tr
from quantumarcade.widgets import bloch
from quantumarcade.widgets.bench import drawing
from quantumarcade.widgets.bench.columns import Columns, Slot
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.grid import Grid
from quantumarcade.widgets.bench.tiles import gate_tip
from quantumarcade.widgets.controls import answer_tooltip
from quantumarcade.widgets.paint import Painter, blank_picture
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.theme import theme_name


def _wire_in_words(name: str, gates: str, arrow: Vector | None) -> str:
    if arrow is None:
        return f"{name}: {gates}." if gates else tr("{wire}: no gates.", wire=name)
    chance = percent(chance_of_one(arrow))
    if gates:
        return tr("{wire}: {gates}; reads 1 with chance {chance}.", wire=name, gates=gates, chance=chance)
    return tr("{wire}: no gates; reads 1 with chance {chance}.", wire=name, chance=chance)


class CircuitEditor(QAbstractScrollArea):
    wires_pointed = Signal(object)
    moved = Signal()  # scrolled or resized
    aimed = Signal()  # the cursor or the open slots have changed

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.columns = Columns(draft.setup, ())
        self._settled = self.columns
        self.overlays: list[Callable[[Painter, Grid], None]] = []
        self.dials: Sequence[Vector | None] = ()  # None: not known to the viewer
        self.cursor_slot: Slot | None = None
        self.open_slots: Sequence[Slot] = ()
        self.lit: tuple[int, ...] = ()
        # On a table, a gate may also be dropped on the thing that a wire stands for, at this point of the screen.
        self.wire_elsewhere: Callable[[QPoint], int | None] = lambda _: None
        self._fixed_picture = QPixmap()
        self._painted: object = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Circuit"))
        self.setMinimumHeight(110)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        draft.changed.connect(self.lay_out)

    @property
    def grid(self) -> Grid:
        scroll = QPoint(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        return self.make_grid(self.viewport().size(), scroll)

    def make_grid(self, size: QSize, scroll: QPoint) -> Grid:
        return Grid(size, self._draft.setup, bool(self.dials), scroll)

    @property
    def settled(self) -> Columns:
        """The columns without the preview, whose gates shift under the pointer."""
        if self._settled.setup is not self._draft.setup or self._settled.ops is not self._draft.ops:
            self._settled = Columns(self._draft.setup, self._draft.ops)
        return self._settled

    def lay_out(self) -> None:
        self.columns = Columns(self._draft.setup, self._draft.shown) if self._draft.preview else self.settled
        if self.cursor_slot:
            self.cursor_slot = self.clamped(self.cursor_slot) if self.columns.next_free else None
        self._fit_scroll_bars()
        self.viewport().update()

    def _fit_scroll_bars(self) -> None:
        """Each bar is decided from the whole area: letting one react to the other can flicker for ever."""
        area = self.size()
        thickness = self.horizontalScrollBar().sizeHint().height()
        whole = self.make_grid(area, QPoint())
        tall = whole.height > area.height()
        wide = whole.width(self.columns.count) > whole.lane.width() - thickness * tall
        on = Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        off = Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        for needed, policy, set_policy in (
            (wide, self.horizontalScrollBarPolicy(), self.setHorizontalScrollBarPolicy),
            (tall, self.verticalScrollBarPolicy(), self.setVerticalScrollBarPolicy),
        ):
            if policy != (on if needed else off):
                set_policy(on if needed else off)
        grid = self.grid
        for bar, content, room, step in (
            (self.horizontalScrollBar(), grid.width(self.columns.count), int(grid.lane.width()), grid.pitch),
            (self.verticalScrollBar(), grid.height, grid.size.height(), grid.row),
        ):
            bar.setRange(0, max(0, content - room))
            bar.setPageStep(room)
            bar.setSingleStep(step // 2)

    def show_dials(self, dials: Sequence[Vector | None]) -> None:
        had_dials = bool(self.dials)
        self.dials = dials
        if had_dials != bool(dials):
            self._fit_scroll_bars()
        if not self._draft.preview:
            self.setAccessibleDescription(self._in_words())
        self.viewport().update()

    def light(self, wires: tuple[int, ...]) -> None:
        if wires != self.lit:
            self.lit = wires
            self.viewport().update()

    def clamped(self, slot: Slot) -> Slot:
        """The nearest slot that holds a gate of the draft or could take one."""
        wire = min(max(0, slot.wire), len(self.columns.next_free) - 1)
        # In free form it roams, to reach the place for a control.
        last = max(self.columns.next_free) if self._draft.setup.is_free_form else self.columns.next_free[wire]
        return Slot(wire, min(max(self.columns.first_free[wire], slot.column), last))

    def stepped(self, slot: Slot, wires: int, columns: int) -> Slot:
        """Where an arrow key leads."""
        return Slot(slot.wire + wires, slot.column + columns)

    def offer_slots(self, slots: Sequence[Slot]) -> None:
        """Those that would take the gate that is being held."""
        self.open_slots = slots
        self.viewport().update()
        self.aimed.emit()

    def set_cursor(self, slot: Slot | None) -> None:
        self.cursor_slot = slot and self.clamped(slot)
        if self.cursor_slot:
            self.reveal(self.cursor_slot)
            if self.hasFocus():
                announce(self, self.describe(self.cursor_slot))
        self.viewport().update()
        self.aimed.emit()

    @property
    def selected(self) -> int | None:
        """The draft's gate under the cursor."""
        return self.columns.draft_at(self.cursor_slot) if self.cursor_slot else None

    @property
    def selected_op(self) -> Op | None:
        index = self.selected
        return None if index is None else self.columns.ops[index]

    def reveal(self, slot: Slot) -> None:
        grid = self.grid
        rect = grid.rect(slot).adjusted(-8, -4, grid.pitch, 4)
        for bar, short, over in (
            (self.horizontalScrollBar(), rect.left() - grid.lane.left(), rect.right() - grid.lane.right()),
            (self.verticalScrollBar(), rect.top() - grid.lane.top(), rect.bottom() - grid.lane.bottom()),
        ):
            bar.setValue(bar.value() + round(min(0, short) or max(0, over)))

    def slot_on_screen(self, slot: Slot) -> QPoint:
        return self.viewport().mapToGlobal(self.grid.centre(slot).toPoint())

    def describe(self, slot: Slot) -> str:
        wire = self.columns.setup.wires[slot.wire]
        contents = self._gate_tip(slot) or tr("Empty slot.")
        return f"{wire.full_name or wire.name} {wire.meaning}. {contents}"

    def _in_words(self) -> str:
        """Each wire with its latest gates, and its chance of reading 1."""
        columns = self.columns
        lines = []
        fixed = [(column, piece.op) for piece, column in columns.fixed[-200:]]
        placed = sorted([*fixed, *zip(columns.draft[-200:], columns.ops[-200:], strict=True)], key=lambda each: each[0])
        for index, wire in enumerate(columns.setup.wires[:32]):
            gates = [op.title if index in op.targets else tr("control") for _, op in placed if index in op.qubits]
            arrow = self.dials[index] if index < len(self.dials) else None
            name = wire.full_name or f"{wire.name} {wire.meaning}".strip()
            if wire.start:
                name = tr("{wire}, which starts as {state}", wire=name, state=f"|{wire.start}⟩")
            lines.append(_wire_in_words(name, ", ".join(gates[-12:]), arrow))
        return " ".join(lines)

    def _gate_tip(self, slot: Slot) -> str:
        if (index := self.columns.draft_at(slot)) is not None:
            return tr("{gate}\nDrag it to move it. Right-click to remove it.", gate=gate_tip(self.columns.ops[index]))
        if piece := self.columns.fixed_at(slot):
            why = piece.tip or tr("The game placed this gate; it stays.")
            return f"{gate_tip(piece.op)}\n{why}"
        return ""

    def tip_at(self, point: QPointF) -> str:
        grid = self.grid
        slot = grid.slot_at(point)
        if slot is None:
            return ""
        if point.x() < grid.lane.left():
            return self.columns.setup.wires[slot.wire].tip
        if point.x() > grid.lane.right():
            return self.dial_tip(slot.wire)
        return self._gate_tip(slot)

    def dial_tip(self, wire: int) -> str:
        if wire >= len(self.dials):
            return ""
        arrow = self.dials[wire]
        return tr("Hidden gates decide this state.") if arrow is None else bloch.describe(arrow)

    def _tip(self, event: QHelpEvent) -> str:
        return self.tip_at(QPointF(event.pos()))

    def viewportEvent(self, event: QEvent) -> bool:
        return answer_tooltip(self, event, self._tip) or super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        grid = self.grid
        preview = self._draft.preview
        with Painter(self.viewport()) as painter:
            painter.drawPixmap(0, 0, self._fixed_parts(grid))
            drawing.draw_draft(painter, grid, self.columns, preview)
            for overlay in self.overlays:
                overlay(painter, grid)
            if self.cursor_slot and not preview and self.hasFocus():
                drawing.draw_cursor(painter, grid, self.cursor_slot, self.selected_op)
            drawing.draw_dials(painter, grid, self.dials)

    def _fixed_parts(self, grid: Grid) -> QPixmap:
        ratio = self.devicePixelRatioF()
        has_dial = [arrow is not None for arrow in self.dials]
        fixed = (
            self.columns.setup.wires,
            self.columns.fixed,
            self.open_slots,
            self.columns.setup.dials_heading,
            self.columns.setup.hint,
        )
        looks = (fixed, grid.size, grid.scroll, has_dial, self.lit, ratio, theme_name())
        if looks != self._painted:
            self._painted = looks
            self._fixed_picture = blank_picture(grid.size, ratio, "panel")
            with Painter(self._fixed_picture) as painter:
                drawing.draw_fixed_parts(painter, grid, self.columns, self.dials, self.lit)
                drawing.draw_open_slots(painter, grid, self.open_slots)
        return self._fixed_picture

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_keys = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if by_keys and self.columns.setup.wires:
            self.set_cursor(self.cursor_slot or Slot(self.columns.setup.first_wire, 0))
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()
        self.aimed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        across = self.horizontalScrollBar()
        down = self.verticalScrollBar()
        at_end = [bar for bar in (across, down) if bar.value() == bar.maximum() and (bar is across or bar.value())]
        self._fit_scroll_bars()
        for bar in at_end:  # where the next gate goes
            bar.setValue(bar.maximum())
        self.moved.emit()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()
        self.moved.emit()
