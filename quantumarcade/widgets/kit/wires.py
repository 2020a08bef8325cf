"""A tray of qubit wires, each with its name, its gates, a slot for the next, and a dial."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent

from quantumarcade.quantum.gates import Vector
from quantumarcade.text import tr
from quantumarcade.widgets.bench import drawing
from quantumarcade.widgets.bench.columns import Columns, Slot
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.editing import Editing
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.kit import wire_art
from quantumarcade.widgets.kit.art import TrayLook, draw_tray
from quantumarcade.widgets.kit.buttons import ToolButton
from quantumarcade.widgets.kit.dial import swung
from quantumarcade.widgets.kit.hand import Hand
from quantumarcade.widgets.kit.part import Layer, area_of, put, scale_of, scaled_painter
from quantumarcade.widgets.kit.wire_art import TrayGrid
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import Painter, grown
from quantumarcade.widgets.theme import colour

_SWING_TIME = 280


class WireEditor(CircuitEditor):
    grid_kind = TrayGrid

    def __init__(self, draft: Draft, look: TrayLook) -> None:
        super().__init__(draft)
        self.look = look
        self.captions: Sequence[str] = ()  # under each state's name: what it means in this game
        self._swung_from: Sequence[Vector | None] = ()
        self._swing = Tween(self, self._update_dials)
        self._since_change = QTimer(self, singleShot=True, interval=_SWING_TIME)
        self._fixed = Layer(self.viewport(), self._paint_fixed)
        self._measured: Setup | None = None
        self._fixed_columns = 0
        self.setMinimumHeight(0)

    def make_grid(self, size: QSize, scroll: QPoint) -> TrayGrid:
        setup = self._draft.setup
        if setup is not self._measured:
            self._measured = setup
            self._fixed_columns = Columns(replace(setup, locked=""), ()).count - 1
        return self.grid_kind(size, setup, scroll, scale_of(self), self._fixed_columns)

    def show_dials(self, dials: Sequence[Vector | None]) -> None:
        if dials != self.dials:
            self._swung_from = self.dials
            # A drag that changes them again in mid-swing would paint twice a step, so then they keep up at once.
            is_hurried = self._draft.preview is not None and self._since_change.isActive()
            self._swing.play(_SWING_TIME, wanted=self.isVisible() and not is_hurried)
            self._since_change.start()
        super().show_dials(dials)

    def _update_dials(self) -> None:
        self.viewport().update(self.tray_grid.dials_strip)

    def _needles(self) -> list[Vector | None]:
        needles = list(self.dials)
        if self._swing.is_playing:
            for wire, (start, end) in enumerate(zip(self._swung_from, self.dials, strict=False)):
                if start and end:
                    needles[wire] = swung(start, end, self._swing.part())
        return needles

    def _free_slots(self) -> list[Slot]:
        """Where some card of the hand may go."""
        setup = self._draft.setup
        columns = self.settled
        ends = enumerate(zip(columns.first_free, columns.next_free, strict=True))
        slots = (Slot(wire, column) for wire, (first, column) in ends if column < first + setup.slots)
        tiles = dict.fromkeys(setup.palette)
        return [slot for slot in slots if any(not self._draft.refusal(columns.placement(tile, slot)) for tile in tiles)]

    def _paint_fixed(self, painter: Painter) -> None:
        painter.resetTransform()
        painter.fillRect(self.viewport().rect(), colour(self.look.fill))
        grid = self.tray_grid
        wire_art.draw_wires(painter, grid, self.columns.setup, len(self.dials), self.lit)
        wire_art.draw_slots(painter, grid, self._free_slots(), self.open_slots)
        wire_art.draw_fixed_gates(painter, grid, self.columns)

    @property
    def tray_grid(self) -> TrayGrid:
        grid = self.grid
        assert isinstance(grid, TrayGrid)
        return grid

    def paintEvent(self, event: QPaintEvent) -> None:
        grid = self.tray_grid
        preview = self._draft.preview
        looks = (
            self.columns.setup,
            self.columns.fixed,
            self._draft.ops,
            self.open_slots,
            grid.scroll,
            len(self.dials),
            self.lit,
        )
        with Painter(self.viewport()) as painter:
            self._fixed.draw(painter, looks)
            if grid.dials_strip.contains(event.rect()):  # a frame of the swing
                wire_art.draw_needles(painter, grid, self._needles())
                return
            wire_art.draw_draft(painter, grid, self.columns, preview)
            if self.cursor_slot and not preview and self.hasFocus():
                drawing.draw_cursor(painter, grid, self.cursor_slot, self.selected_op)
            wire_art.draw_needles(painter, grid, self._needles())
            wire_art.draw_states(painter, grid, self.dials, self.captions)


class WireTray(Editing):
    """Its hand of cards and its undo button stand elsewhere on the table."""

    editor: WireEditor
    gates: Hand

    def __init__(self, look: TrayLook, hand: type[Hand] = Hand, editor: type[WireEditor] = WireEditor) -> None:
        draft = Draft()
        super().__init__(draft, hand(draft), editor(draft, look), ToolButton("undo", tr("Undo")))
        self.editor.setParent(self)
        self.angle_editor.raise_()

    def show_states(self, dials: Sequence[Vector | None], captions: Sequence[str]) -> None:
        self.editor.captions = captions
        self.show_dials(dials)

    def dial_on_table(self, wire: int) -> QPointF:
        return self._on_table(self.editor.tray_grid.dial(wire))

    def _on_table(self, point: QPointF) -> QPointF:
        return self.editor.viewport().mapTo(self.parentWidget() or self, point) / scale_of(self)

    def next_slot(self, wire: int) -> QPointF:
        """Where a card would land, in the table's units."""
        slot = Slot(wire, self.editor.settled.next_free[wire])
        return self._on_table(self.editor.grid.centre(slot))

    def resizeEvent(self, event: QResizeEvent) -> None:
        put(self.editor, grown(area_of(self), -7))

    def paintEvent(self, event: QPaintEvent) -> None:
        area: QRectF = area_of(self)
        with scaled_painter(self) as painter:
            draw_tray(painter, area, self.editor.look)
