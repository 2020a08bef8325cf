"""Paints the circuit."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.exact import chance_of_one
from quantumarcade.quantum.explain import ket
from quantumarcade.quantum.gates import Vector
from quantumarcade.text import percent, tr
from quantumarcade.widgets.bench.columns import Columns, Slot, span
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.grid import HEADER, Grid
from quantumarcade.widgets.bench.setup import Fixed, Wire
from quantumarcade.widgets.bench.tiles import draw_dot, draw_tile, gate_colour
from quantumarcade.widgets.bloch import draw_arrow, draw_sphere
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import CENTRE, LEFT, RIGHT, WRAP, Painter, grown, square, text_width
from quantumarcade.widgets.theme import colour

_NOTE_HEIGHT = 16


def _dial(grid: Grid, wire: int) -> tuple[QPointF, float]:
    return QPointF(grid.lane.right() + 26, grid.y(wire)), min(19, max(10.5, grid.row / 2 - 4))


def _lane(grid: Grid) -> QRectF:
    return grid.lane.adjusted(0, -1, 0, 1)


def draw_fixed_parts(
    painter: Painter, grid: Grid, columns: Columns, dials: Sequence[Vector | None], lit: tuple[int, ...]
) -> None:
    """All that a drag leaves alone."""
    for index, wire in enumerate(columns.setup.wires):
        if not -grid.row < grid.y(index) < grid.size.height() + grid.row:
            continue
        _draw_wire(painter, grid, index, wire, index in lit)
        if index < len(dials):
            centre, radius = _dial(grid, index)
            draw_sphere(painter, centre, radius)
            if dials[index] is None:
                painter.text(square(centre, 2 * radius), "?", round(radius * 1.1), bold=True)
    if dials and grid.scroll.y() == 0:
        heading = QRectF(grid.lane.right(), 0, grid.size.width() - grid.lane.right() - 2, HEADER)
        painter.text(heading, columns.setup.dials_heading or tr("chance of 1"), 11, "dim", align=RIGHT)
    below = grid.y(grid.wires - 1) + grid.row / 2
    painter.text(QRectF(20, below, grid.size.width() - 40, 44), columns.setup.hint, 14, "dim", align=CENTRE | WRAP)
    painter.setClipRect(_lane(grid))
    for piece, column in columns.fixed:
        if abs(grid.centre(Slot(0, column)).x() - grid.lane.center().x()) < grid.lane.width() / 2 + grid.pitch:
            _draw_piece(painter, grid, piece, column)
    painter.setClipping(False)


def _draw_wire(painter: Painter, grid: Grid, index: int, wire: Wire, lit: bool) -> None:
    y = grid.y(index)
    row = QRectF(0, y - grid.row / 2, grid.size.width(), grid.row)
    if wire.tint:
        painter.fillRect(row, colour(f"{wire.tint}/13"))
    if lit:
        painter.box(row.adjusted(0, 1, 0, -1), 7, "mark/10")
    if wire.seat is not None:
        painter.badge(QPointF(13, y), 9, wire.seat)
    name = QRectF(4 + grid.badge_width, row.top(), grid.name_width, grid.row)
    painter.text(name, wire.name, 13, "mark" if lit else "text", True, LEFT)
    meaning = QRectF(name.right(), row.top(), grid.lane.left() - name.right() - 4, grid.row)
    painter.text(meaning, wire.meaning, 13, "dim", align=LEFT)
    if wire.spare:
        painter.line(QPointF(grid.lane.left(), y), QPointF(grid.lane.right(), y), "wire", 2, dashed=True)
    else:
        painter.fillRect(QRectF(grid.lane.left(), y - 1, grid.lane.width(), 2), colour("mark" if lit else "line"))


def _draw_piece(painter: Painter, grid: Grid, piece: Fixed, column: int) -> None:
    draw_op(painter, grid, piece.op, column, dim=not piece.bright)
    if piece.seat is not None:
        corner = QPointF(min(2.5, grid.pitch - grid.tile - 7), 3)  # clear of the next gate
        painter.badge(grid.rect(Slot(piece.op.target, column)).topRight() + corner, 6, piece.seat)


def draw_op(painter: Painter, grid: Grid, op: Op, column: int, dim: bool = False) -> None:
    if op.is_plain and not op.controls:  # most are, and a drag repaints them all
        draw_tile(painter, grid.rect(Slot(op.target, column)), op, dim)
        return
    role = "dim" if dim else gate_colour(op)
    wires = span(op.qubits)
    if op.gate == "barrier":
        _draw_barrier(painter, grid, op, column)
        return
    if op.text and grid.row - grid.tile >= _NOTE_HEIGHT:
        _draw_note_text(painter, grid.rect(Slot(op.target, column)), op.text)
    if len(wires) > 1:
        painter.line(grid.centre(Slot(wires[0], column)), grid.centre(Slot(wires[-1], column)), role, 2)
    for control in (*op.controls, *op.anti):
        draw_dot(painter, grid.rect(Slot(control, column)), role, hollow=control in op.anti)
    is_tall_box = op.box and op.is_one_block
    if op.box and is_tall_box:
        ends = grid.rect(Slot(op.target, column)).united(grid.rect(Slot(op.partners[-1], column)))
        _draw_tall_box(painter, ends, op.box.name)
    for wire in () if is_tall_box else op.targets:
        rect = grid.rect(Slot(wire, column))
        if op.gate == "swap":
            painter.glyph(shape("close"), square(rect.center(), max(18, grid.tile * 0.6)), role)
        elif op.gate == "x" and len(wires) > 1:
            centre = rect.center()
            radius = max(8, grid.tile * 0.36)
            painter.disc(centre, radius, "panel", role, 2)
            painter.line(centre - QPointF(radius, 0), centre + QPointF(radius, 0), role, 2)
            painter.line(centre - QPointF(0, radius), centre + QPointF(0, radius), role, 2)
        else:
            draw_tile(painter, rect, Op(op.gate, 0, op.angle, box=op.box) if len(wires) > 1 else op, dim)
    if op.when or (op.bit is not None and grid.row > 36):
        foot = grid.rect(Slot(wires[-1], column))
        tag = QRectF(foot.center().x() - grid.pitch / 2, foot.bottom() - 6, grid.pitch, 13)
        painter.box(tag, 4, "raised")
        painter.text(tag, _tag_text(op, is_narrow=grid.pitch < 44), 11)


def _draw_barrier(painter: Painter, grid: Grid, op: Op, column: int) -> None:
    reach = QPointF(0, grid.row / 2)
    for wire in op.targets:
        centre = grid.centre(Slot(wire, column))
        painter.fillRect(QRectF(centre - reach - QPointF(7, 0), centre + reach + QPointF(7, 0)), colour("dim/16"))
        painter.line(centre - reach, centre + reach, "dim", 2, dashed=True)


def _draw_note_text(painter: Painter, tile: QRectF, text: str) -> None:
    """In the gap under its wire."""
    strip = QRectF(tile.left() + 1, tile.bottom() - 2, min(340, text_width(text, 11, True) + 14), _NOTE_HEIGHT)
    painter.box(strip, 3, "paper", "sand")
    painter.text(strip.adjusted(6, 0, -4, 0), text, 11, "card_ink", True, LEFT)


def _draw_tall_box(painter: Painter, rect: QRectF, name: str) -> None:
    painter.box(rect, rect.width() * 0.2, "rotation+22>rotation")
    painter.save()
    painter.translate(rect.center())
    painter.rotate(-90)
    along = QRectF(4 - rect.height() / 2, -rect.width() / 2, rect.height() - 8, rect.width())
    painter.text(along, name, min(17, round(rect.width() * 0.5)), "ink", bold=True)
    painter.restore()


def _tag_text(op: Op, is_narrow: bool) -> str:
    if not op.when:
        return f"→c{op.bit}"
    return op.condition if is_narrow else tr("if {condition}", condition=op.condition)


def draw_draft(painter: Painter, grid: Grid, columns: Columns, preview: Edit | None) -> None:
    painter.setClipRect(_lane(grid))
    first = grid.scroll.x() // grid.pitch - 1
    last = first + grid.lane.width() // grid.pitch + 2
    for index, (op, column) in enumerate(zip(columns.ops, columns.draft, strict=True)):
        if not first <= column <= last:
            continue
        is_previewed = preview is not None and (preview.is_ghost or index == preview.index)
        if is_previewed:
            slot = grid.rect(columns.slot_of(index))
            painter.fillRect(slot, colour("panel"))
            painter.box(grown(slot, 3), 9, "accent/25", "accent", 2, dashed=True)
            painter.setOpacity(0.6)
        draw_op(painter, grid, op, column)
        if is_previewed:
            painter.setOpacity(1)
    painter.setClipping(False)


def draw_open_slots(painter: Painter, grid: Grid, slots: Sequence[Slot]) -> None:
    painter.setClipRect(_lane(grid))
    for slot in slots:
        painter.box(grown(grid.rect(slot), -1), 7, "panel", "accent/70", dashed=True)
    painter.setClipping(False)


def draw_cursor(painter: Painter, grid: Grid, slot: Slot, op: Op | None) -> None:
    """`op` is the gate under it."""
    painter.setClipRect(_lane(grid))
    ring = grid.rect(slot)
    for wire in op.targets if op and op.box and op.is_one_block and slot.wire in op.targets else ():
        ring = ring.united(grid.rect(Slot(wire, slot.column)))
    painter.box(grown(ring, 2.5), 9, None, "text", 2)
    if op:
        button = grid.remove_button(slot)
        painter.disc(button.center(), 7.5, "text")
        painter.glyph(shape("close"), grown(button, -3), "ink")
    painter.setClipping(False)


def draw_dials(painter: Painter, grid: Grid, dials: Sequence[Vector | None]) -> None:
    for wire, arrow in enumerate(dials):
        centre, radius = _dial(grid, wire)
        if arrow is not None and -grid.row < centre.y() < grid.size.height() + grid.row:
            text = QRectF(grid.size.width() - 71, centre.y() - 10, 65, 20)
            draw_arrow(painter, centre, radius, arrow)
            painter.text(text, ket(arrow), 13, "dim", align=LEFT)
            if not ket(arrow) and abs(arrow[0]) > 1e-6 > abs(arrow[1]):
                _draw_phase_sign(painter, QPointF(text.left() + 9, centre.y()), is_minus=arrow[0] < 0)
            painter.text(text, percent(chance_of_one(arrow)), 13, bold=True, align=RIGHT)


def _draw_phase_sign(painter: Painter, centre: QPointF, is_minus: bool) -> None:
    """On a disc, or it would read as the sign of the percentage."""
    painter.disc(centre, 7.5, "phase" if is_minus else None, None if is_minus else "wire")
    painter.text(square(centre, 15), "−" if is_minus else "+", 12, "ink" if is_minus else "dim", bold=True)
