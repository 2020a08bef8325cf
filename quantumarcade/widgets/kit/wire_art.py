"""Where things stand in a tray of wires, and how they look. All is in pixels here, as the editor's scrolling is."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize

from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.exact import chance_of_one
from quantumarcade.quantum.explain import ket
from quantumarcade.quantum.gates import Vector
from quantumarcade.text import percent
from quantumarcade.widgets.bench import drawing
from quantumarcade.widgets.bench.columns import Columns, Slot
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.grid import Grid
from quantumarcade.widgets.bench.setup import Setup, Wire
from quantumarcade.widgets.kit.art import draw_glow, draw_ket, stamp
from quantumarcade.widgets.kit.cards import draw_chip
from quantumarcade.widgets.kit.dial import draw_dial_face, draw_needle
from quantumarcade.widgets.paint import CENTRE, WRAP, Painter, grown, square, text_width
from quantumarcade.widgets.theme import seat_colour

_START_WIDTH = 30  # in units, after a wire's name


class TrayGrid(Grid):
    """Gates shrink until the fixed columns and a few more fit. Only past that does the tray scroll."""

    lowest_row = 34

    def __init__(self, size: QSize, setup: Setup, scroll: QPoint, unit: float, fixed: int) -> None:
        self.size = size
        self.wires = len(setup.wires)
        self.scroll = scroll
        self.unit = unit
        self._most_columns = fixed + setup.slots
        self.state_width = (46 if size.width() < 400 * unit else 88) * unit  # beside the dial
        self.row = max(round(self.lowest_row * unit), min(round(68 * unit), size.height() // max(1, self.wires)))
        self._top = max(0, size.height() - self.height) // 2
        self.dial_radius = min(19 * unit, self.row * 0.42)
        self.name_height = min(33 * unit, self.row * 0.8)
        longest = max((text_width(wire.name, 15, heavy=True) for wire in setup.wires), default=0)
        self.name_width = self.name_height if longest < 20 else (longest + 24) * unit
        self.name_width += _START_WIDTH * unit * any(wire.start for wire in setup.wires)
        left = self.name_width + 8 * unit
        right = size.width() - 2 * self.dial_radius - self.state_width - 2 * unit
        self.lane = QRectF(left, 0, max(1, right - left), size.height())
        widest = min(round(48 * unit), self.row)
        self.pitch = max(
            round(27 * unit), min(widest, int(self.lane.width() - 12) // max(1, fixed + min(setup.slots, 4)))
        )
        self.tile = round(self.pitch * 0.82)

    @property
    def height(self) -> int:
        return self.row * self.wires

    def width(self, columns: int) -> int:
        return self.pitch * min(columns, self._most_columns) + 11

    def dial(self, wire: int) -> QPointF:
        return QPointF(self.lane.right() + self.dial_radius, self.y(wire))

    @property
    def dials_strip(self) -> QRect:
        return QRectF(self.lane.right(), 0, 2 * self.dial_radius + 2, self.size.height()).toRect()

    def shows(self, wire: int) -> bool:
        return -self.row < self.y(wire) < self.size.height() + self.row


def _wire_colour(wire: Wire) -> str:
    return "table_dim" if wire.seat is None else seat_colour(wire.seat)


def draw_wires(painter: Painter, grid: TrayGrid, setup: Setup, dials: int, lit: tuple[int, ...]) -> None:
    for index, wire in enumerate(setup.wires):
        if not grid.shows(index):
            continue
        y = grid.y(index)
        role = _wire_colour(wire)
        if index in lit:
            painter.box(QRectF(0, y - grid.row / 2 + 1, grid.size.width(), grid.row - 2), 10 * grid.unit, "text/12")
        name = QRectF(4 * grid.unit, y - grid.name_height / 2, grid.name_width, grid.name_height)
        end = grid.dial(index) if index < dials else QPointF(grid.size.width() - 8 * grid.unit, y)
        painter.line(name.center(), end, f"{role}/60" if wire.spare else role, 2 * grid.unit, dashed=wire.spare)
        painter.use("tray", role, 2 * grid.unit, dashed=wire.spare)
        if wire.seat is None or name.width() > name.height():
            painter.drawRoundedRect(name, name.height() / 2, name.height() / 2)
        else:
            painter.seat_shape(name.center(), name.height() / 2, wire.seat)
        if wire.start:
            draw_ket(painter, QPointF(name.right() - 22 * grid.unit, y), wire.start, 17 * grid.unit, "text")
            name.adjust(4 * grid.unit, 0, -(_START_WIDTH + 2) * grid.unit, 0)
        painter.text(name, wire.name, round(name.height() * 0.48), "table_dim" if wire.spare else "text", heavy=True)
        if index < dials:
            draw_dial_face(painter, grid.dial(index), grid.dial_radius)
    below = grid.y(grid.wires - 1) + grid.row * 0.45
    room = QRectF(10 * grid.unit, below, grid.size.width() - 20 * grid.unit, 54 * grid.unit)
    painter.text(room, setup.hint, round(14 * grid.unit), "table_dim", align=CENTRE | WRAP)


def draw_slots(painter: Painter, grid: TrayGrid, free: Sequence[Slot], offered: Sequence[Slot]) -> None:
    """The offered ones would take the card that is being held."""
    painter.setClipRect(grid.lane)
    for slot in free:
        is_offered = slot in offered
        edge = "mark" if is_offered else "mark/55"
        painter.box(grid.rect(slot), grid.tile * 0.2, "hole", edge, (2.2 if is_offered else 1.4) * grid.unit, True)
    painter.setClipping(False)


def _draw_gate(painter: Painter, grid: TrayGrid, op: Op, column: int, is_fixed: bool = False) -> None:
    if len(op.qubits) == 1:
        draw_chip(painter, grid.centre(Slot(op.target, column)), grid.tile, op, is_fixed)
    else:
        painter.box(grown(grid.rect(Slot(op.target, column)), -2), grid.tile * 0.2, "tray")
        drawing.draw_op(painter, grid, op, column, is_fixed)


def draw_fixed_gates(painter: Painter, grid: TrayGrid, columns: Columns) -> None:
    painter.setClipRect(grid.lane)
    for piece, column in columns.fixed:
        rect = grid.rect(Slot(piece.qubits[-1], column))
        if any(map(grid.shows, piece.qubits)):
            _draw_gate(painter, grid, piece.op, column, is_fixed=not piece.bright)
            if piece.emblem:
                piece.emblem(painter, rect.topRight() + QPointF(-2, 4) * grid.unit, 9 * grid.unit)
            if piece.ringed:
                painter.box(grown(rect, 2 * grid.unit), grid.tile * 0.26, None, "text", 2 * grid.unit)
    painter.setClipping(False)


def _paint_glow(painter: Painter, radius: float) -> None:
    draw_glow(painter, QPointF(), radius, "bright_mix", 45)


def draw_draft(painter: Painter, grid: TrayGrid, columns: Columns, preview: Edit | None) -> None:
    for index, (op, column) in enumerate(zip(columns.ops, columns.draft, strict=True)):
        rect = grid.rect(Slot(op.target, column))
        is_previewed = preview is not None and (preview.is_ghost or index == preview.index)
        stamp(painter, rect.center(), grid.tile * 2.3, _paint_glow, grid.tile * 1.15)
        _draw_gate(painter, grid, op, column, is_fixed=is_previewed)
        if is_previewed:
            painter.box(rect, grid.tile * 0.2, None, "mark", 2.2 * grid.unit, dashed=True)
        if emblem := columns.setup.draft_emblem:
            emblem(painter, rect.bottomRight() + QPointF(-3, -5) * grid.unit, 9 * grid.unit)


def draw_needles(painter: Painter, grid: TrayGrid, needles: Sequence[Vector | None]) -> None:
    """A needle lags behind its state while it swings."""
    for wire, needle in enumerate(needles):
        if grid.shows(wire):
            draw_needle(painter, grid.dial(wire), grid.dial_radius, needle)


def draw_states(painter: Painter, grid: TrayGrid, states: Sequence[Vector | None], captions: Sequence[str]) -> None:
    unit = grid.unit
    for wire, state in enumerate(states):
        if not grid.shows(wire):
            continue
        caption = captions[wire] if wire < len(captions) else ""
        name = "?" if state is None else ket(state)[1:-1]
        chance = "" if name or state is None else percent(chance_of_one(state))
        centre = QPointF(grid.size.width() - grid.state_width / 2, grid.y(wire))
        stamp(
            painter, centre, grid.state_width + 8, _paint_state, name, chance, caption, grid.state_width, grid.row, unit
        )


def _paint_state(painter: Painter, name: str, chance: str, caption: str, width: float, row: int, unit: float) -> None:
    centre = QPointF(0, -7 * unit if caption else 0)
    room = square(centre, width)
    if name:
        draw_ket(painter, centre, name, min(17 * unit, row * 0.4), "text")
    painter.text(room, chance, round(14 * unit), heavy=True)
    painter.text(room.translated(0, min(19 * unit, row * 0.46)), caption, round(12 * unit), "table_dim", True)
