"""The wires in the middle of the board. For landlords, they are one gateway with a sabotage column across it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize
from PySide6.QtGui import QPainterPath, QPaintEvent

from quantumarcade.games.monopoly.landlords.plans import SLOTS
from quantumarcade.games.monopoly.market import WIDTH
from quantumarcade.games.monopoly.squares import address
from quantumarcade.games.monopoly.view.art import draw_bits
from quantumarcade.games.monopoly.view.lanes import AFTER, BEFORE, COLUMN, FIRST_RIVAL, lane_of
from quantumarcade.widgets.bench import drawing
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.setup import Fixed, Setup
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit import wire_art
from quantumarcade.widgets.kit.art import TrayLook, draw_ket
from quantumarcade.widgets.kit.cards import draw_card_back, draw_chip
from quantumarcade.widgets.kit.dial import draw_dial_face
from quantumarcade.widgets.kit.part import scale_of
from quantumarcade.widgets.kit.wire_art import TrayGrid
from quantumarcade.widgets.kit.wires import WireEditor
from quantumarcade.widgets.paint import LEFT, Painter, grown, square
from quantumarcade.widgets.theme import colour

_HEADER = 28
_COLUMN = 66  # its width
_ELSEWHERE = QPointF(-999, -999)


@dataclass(frozen=True)
class Gateway:
    """What the tray shows besides the cards."""

    title: str
    column_name: str
    origin: int
    shielded: tuple[int, ...] = ()  # wires
    is_face_down: bool = True
    acting: Slot | None = None  # the card that the ghosts are passing


class _ClassicGrid(TrayGrid):
    lowest_row = 23  # so that four merchants' wires fit


class GatewayGrid(TrayGrid):
    """The lanes of one's own gateway share three rows. A rival's lane is not in the tray."""

    def __init__(self, size: QSize, setup: Setup, unit: float) -> None:
        super().__init__(size, setup, QPoint(), unit, 0)
        self.wires = WIDTH
        self._top = round(_HEADER * unit)
        self.row = max(1, (size.height() - self._top) // WIDTH)
        self.state_width = 80 * unit
        self.dial_radius = 18 * unit
        self.pitch = round(46 * unit)
        self.tile = round(38 * unit)
        self.lane = QRectF(92 * unit, 0, size.width() - 92 * unit - self.state_width - 38 * unit, size.height())
        self.column = QRectF(
            self.lane.center().x() - _COLUMN * unit / 2, unit, _COLUMN * unit, size.height() - 2 * unit
        )

    def width(self, columns: int) -> int:
        return 0

    def y(self, wire: int) -> float:
        return super().y(wire % WIDTH)

    def centre(self, slot: Slot) -> QPointF:
        lane = lane_of(slot.wire)
        if lane >= FIRST_RIVAL:
            return _ELSEWHERE
        if lane == COLUMN:
            return QPointF(self.column.center().x(), self.y(slot.wire))
        first = self.column.left() - SLOTS * self.pitch - 2 if lane == BEFORE else self.column.right() + 2
        return QPointF(first + (min(slot.column, SLOTS - 1) + 0.5) * self.pitch, self.y(slot.wire))

    def slot_at(self, point: QPointF) -> Slot | None:
        row = self.wire_at(point)
        if row is None:
            return None
        if self.column.left() <= point.x() <= self.column.right():
            return Slot(WIDTH * COLUMN + row, 0)
        wire = WIDTH * (BEFORE if point.x() < self.column.left() else AFTER) + row
        place = math.floor((point.x() - self.centre(Slot(wire, 0)).x()) / self.pitch + 0.5)
        return Slot(wire, place if 0 <= place < SLOTS else SLOTS)


class GatewayEditor(WireEditor):
    """Without a `gateway`, it is the kit's tray of wires, for the classic rules."""

    grid_kind = _ClassicGrid

    def __init__(self, draft: Draft, look: TrayLook) -> None:
        self.gateway: Gateway | None = None
        super().__init__(draft, look)
        self.rival_slot_on_screen: Callable[[int], QPoint] = lambda _: QPoint()  # by wire

    def show_gateway(self, gateway: Gateway | None) -> None:
        if gateway != self.gateway:
            self.gateway = gateway
            self.viewport().update()

    def make_grid(self, size: QSize, scroll: QPoint) -> TrayGrid:
        if self.gateway is None:
            return super().make_grid(size, scroll)
        return GatewayGrid(size, self._draft.setup, scale_of(self))

    def slot_on_screen(self, slot: Slot) -> QPoint:
        if self.gateway and lane_of(slot.wire) >= FIRST_RIVAL:
            return self.rival_slot_on_screen(slot.wire)
        return super().slot_on_screen(slot)

    def clamped(self, slot: Slot) -> Slot:
        slot = super().clamped(slot)
        if self.gateway is None:
            return slot
        if lane_of(slot.wire) == COLUMN:
            return self.clamped(Slot(slot.wire + WIDTH, 0))
        return Slot(slot.wire, min(slot.column, 0 if lane_of(slot.wire) >= FIRST_RIVAL else SLOTS - 1))

    def stepped(self, slot: Slot, wires: int, columns: int) -> Slot:
        """Left and right cross the column. Below the gateway come the rivals' columns."""
        goal = super().stepped(slot, wires, columns)
        if self.gateway is None:
            return goal
        lane, row = divmod(slot.wire, WIDTH)
        if lane == BEFORE and columns > 0 and self.clamped(goal) == slot:
            return Slot(WIDTH * AFTER + row, 0)
        if lane == AFTER and goal.column < 0:
            return Slot(WIDTH * BEFORE + row, SLOTS - 1)
        if lane < FIRST_RIVAL and row + wires >= WIDTH:
            return Slot(WIDTH * FIRST_RIVAL, 0)
        if lane == FIRST_RIVAL and row + wires < 0:
            return Slot(WIDTH * BEFORE + WIDTH - 1, 0)
        return slot if lane < FIRST_RIVAL and row + wires < 0 else goal

    def tip_at(self, point: QPointF) -> str:
        grid = self.grid
        slot = grid.slot_at(point)
        if self.gateway and slot and point.x() > grid.lane.right():
            return self.dial_tip(slot.wire % WIDTH)
        return super().tip_at(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        grid = self.grid
        if self.gateway is None or not isinstance(grid, GatewayGrid):
            super().paintEvent(event)
            return
        gateway = self.gateway
        preview = self._draft.preview
        with Painter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), colour(self.look.fill))
            self._paint_frame(painter, grid, gateway)
            wire_art.draw_slots(painter, grid, self._own_free_slots(), self.open_slots)
            self._paint_fixed_cards(painter, grid, gateway)
            wire_art.draw_draft(painter, grid, self.columns, preview)
            if gateway.acting:
                painter.box(
                    grown(grid.rect(gateway.acting), 4 * grid.unit), 10 * grid.unit, None, "text", 3 * grid.unit
                )
            if self.cursor_slot and not preview and self.hasFocus():
                drawing.draw_cursor(painter, grid, self.cursor_slot, self.selected_op)
            wire_art.draw_needles(painter, grid, self._needles())
            wire_art.draw_states(painter, grid, self.dials, self.captions)

    def _own_free_slots(self) -> list[Slot]:
        """A slot stays on show while no card is left for it, so that the gateway keeps its shape."""
        if self._draft.setup.locked:
            return []
        ends = enumerate(self.settled.next_free)
        return [Slot(wire, column) for wire, column in ends if lane_of(wire) in (BEFORE, AFTER) and column < SLOTS]

    def _paint_frame(self, painter: Painter, grid: GatewayGrid, gateway: Gateway) -> None:
        unit = grid.unit
        title = QRectF(10 * unit, 2 * unit, grid.column.left() - 14 * unit, 24 * unit)
        painter.text(title, gateway.title, round(17 * unit), align=LEFT, heavy=True)
        painter.box(grid.column, 10 * unit, "bad/12", "bad", 1.5 * unit, dashed=True)
        heading = QRectF(grid.column.left() + 2 * unit, 5 * unit, grid.column.width() - 4 * unit, 20 * unit)
        painter.text(heading, gateway.column_name, round(12 * unit), "bad", bold=True)
        for wire in range(WIDTH):
            y = grid.y(wire)
            if any(each % WIDTH == wire and lane_of(each) < FIRST_RIVAL for each in self.lit):
                painter.box(QRectF(0, y - grid.row / 2 + 1, grid.size.width(), grid.row - 2), 10 * unit, "text/14")
            draw_bits(painter, QPointF(10 * unit, y), address(gateway.origin), wire, 19 * unit)
            draw_ket(painter, QPointF(76 * unit, y), str(gateway.origin >> wire & 1), 17 * unit, "text")
            self._paint_wire(painter, grid, wire)
            draw_dial_face(painter, grid.dial(wire), grid.dial_radius)

    def _paint_wire(self, painter: Painter, grid: GatewayGrid, wire: int) -> None:
        """It runs as two strands wherever an H has split it."""
        columns = self.columns
        fixed = [(piece.op, column) for piece, column in columns.fixed if isinstance(piece, Fixed)]
        cards = [*fixed, *zip(columns.ops, columns.draft, strict=True)]
        splits = sorted(
            grid.centre(Slot(op.target, column)).x()
            for op, column in cards
            if op.name == "h" and op.target % WIDTH == wire and lane_of(op.target) < FIRST_RIVAL
        )
        stops = [grid.lane.left(), *splits, grid.dial(wire).x()]
        y = grid.y(wire)
        for stretch in range(len(stops) - 1):
            for offset in (-7, 7) if stretch % 2 else (0,):
                strand = QPainterPath(QPointF(stops[stretch], y + offset * grid.unit))
                strand.lineTo(stops[stretch + 1], y + offset * grid.unit)
                painter.curve(strand, "mix" if offset else "table_dim", 2.2 * grid.unit)

    def _paint_fixed_cards(self, painter: Painter, grid: GatewayGrid, gateway: Gateway) -> None:
        cards = [(piece, column) for piece, column in self.columns.fixed if isinstance(piece, Fixed)]
        for piece, column in cards:
            centre = grid.centre(Slot(piece.op.target, column))
            crowd = [each.op.target for each, _ in cards].count(piece.op.target)
            if lane_of(piece.op.target) == COLUMN and crowd > 1:
                across = (column - (crowd - 1) / 2) * grid.column.width() * 0.92 / crowd
                draw_chip(painter, centre + QPointF(across, 0), grid.column.width() * 0.88 / crowd, piece.op)
            else:
                draw_chip(painter, centre, grid.tile, piece.op)
        for wire in range(WIDTH):
            centre = grid.centre(Slot(WIDTH * COLUMN + wire, 0))
            if gateway.is_face_down:
                draw_card_back(painter, centre, grid.tile)
            if wire in gateway.shielded:
                badge = square(centre + QPointF(21, 11) * grid.unit, 22 * grid.unit)
                painter.glyph(shape("shield"), grown(badge, 2.5 * grid.unit), "card_ink")
                painter.glyph(shape("shield"), badge, "bright_mix")
