"""How one gate looks and what its tooltip says, in the palette and on a wire."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPixmap

from quantumarcade.quantum.angles import show_angle, show_degrees
from quantumarcade.quantum.circuit import Box, Op
from quantumarcade.quantum.gates import KINDS
from quantumarcade.quantum.sweeps import show_chance
from quantumarcade.text import number, tr
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import CENTRE, WRAP, Painter, blank_picture, grown, square, text_width
from quantumarcade.widgets.theme import themed_cache


def key_name(key: str) -> str:
    """Of the key that places a gate."""
    return tr("Shift+{key}", key=key) if key.isupper() else key.upper()


def gate_colour(op: Op) -> str:
    return KINDS[op.gate].family


def draw_tile(painter: Painter, rect: QRectF, op: Op, dim: bool = False, with_angle: bool = True) -> None:
    setting = op.error if op.is_noise else op.angle
    looks = (op.gate, setting if with_angle else None, len(op.controls), op.box.name if op.box else None)
    picture = _tile_picture(*looks, round(rect.height()), dim, painter.device().devicePixelRatioF())
    painter.drawPixmap(rect.topLeft(), picture)


@themed_cache
def _tile_picture(
    gate: str, setting: float | None, controls: int, box: str | None, side: int, dim: bool, ratio: float
) -> QPixmap:
    op = Op(gate, 0, setting, (0,) * controls, box=None if box is None else Box(box, ()))
    picture = blank_picture(QSize(side, side), ratio)
    with Painter(picture) as painter:
        _paint_tile(painter, grown(QRectF(0, 0, side, side), -0.5 * dim), op, dim)
    return picture


def _paint_tile(painter: Painter, rect: QRectF, op: Op, dim: bool) -> None:
    side = rect.height()
    if op.gate in ("control", "anti", "swap"):
        _paint_connector(painter, rect, op.gate)
        return
    if op.is_mark:
        _paint_mark(painter, rect, op.gate)
        return
    role = gate_colour(op)
    painter.box(rect, side * 0.2, "raised" if dim else f"{role}+22>{role}", "line" if dim else None)
    ink = "dim" if dim else "ink"
    if op.is_noise and op.angle is not None and side >= 27:
        painter.text(rect.adjusted(1, 2, -1, -side * 0.45), op.label, round(side * 0.38), ink, bold=True)
        painter.text(
            rect.adjusted(1, side * 0.48, -1, -2),
            number(100 * op.angle, ".3g") + "%",
            round(side * 0.31),
            ink,
            bold=True,
        )
    elif op.gate == "measure":
        painter.glyph(shape("meter"), grown(rect, -side * 0.18), ink)
    elif op.gate in ("reset", "box"):
        name = op.box.name.partition("(")[0] if op.box else "|0⟩"
        if len(name) > 5:
            name = f"{name[:4]}\n{name[4:7]}{name[7:8] if len(name) == 8 else '…' * (len(name) > 8)}"
        painter.text(rect.adjusted(1, 0, -1, 0), name, round(side * 0.36), ink, True, CENTRE | WRAP)
    elif op.angle is None or side < 27:
        sign = ""  # in place of the angle, for which there is no room
        if op.angle and not op.is_noise and not dim and side >= 24:
            sign = "+" if op.angle > 0 else "−"
        painter.text(rect.adjusted(1, 0, -1, 0), op.label + sign, round(side * 0.44), ink, bold=True)
    else:
        painter.text(rect.adjusted(1, 2, -1, -side * 0.45), op.label, round(side * 0.38), ink, bold=True)
        painter.text(rect.adjusted(1, side * 0.48, -1, -2), _brief(op.angle, side), round(side * 0.31), ink, bold=True)


def _brief(angle: float, side: float) -> str:
    """Fewer digits rather than an ellipsis. The tooltip has them all."""
    whole = show_angle(angle)
    return whole if text_width(whole, 9, True) <= side - 2 else show_angle(round(angle, 1))


def _paint_mark(painter: Painter, rect: QRectF, kind: str) -> None:
    side = rect.height()
    if kind == "barrier":
        painter.box(grown(rect, -0.5), side * 0.2, "raised", "dim")
        reach = QPointF(0, side * 0.34)
        painter.line(rect.center() - reach, rect.center() + reach, "text", 2, dashed=True)
        return
    painter.box(grown(rect, -1), side * 0.08, "paper", "sand")
    for row, length in enumerate((0.56, 0.56, 0.32)):
        start = rect.topLeft() + QPointF(side * 0.22, side * (0.3 + 0.2 * row))
        painter.line(start, start + QPointF(side * length, 0), "paper_link", max(1.2, side / 20))


def _paint_connector(painter: Painter, rect: QRectF, kind: str) -> None:
    painter.box(grown(rect, -0.5), rect.height() * 0.2, "raised", "flip")
    reach = QPointF(0, rect.height() * 0.22)
    if kind == "swap":
        painter.line(rect.center() - reach, rect.center() + reach, "flip", 2)
        for end in (rect.center() - reach, rect.center() + reach):
            painter.glyph(shape("close"), square(end, rect.height() * 0.46), "flip")
    else:
        painter.line(rect.center(), rect.center() + reach * 1.8, "flip", 2)
        draw_dot(painter, rect, "flip", hollow=kind == "anti")


def draw_dot(painter: Painter, slot: QRectF, role: str, hollow: bool) -> None:
    radius = max(4, slot.height() * 0.17)
    if hollow:
        painter.disc(slot.center(), radius, "panel", role, 2)
    else:
        painter.disc(slot.center(), radius, role)


def gate_tip(op: Op, with_angle: bool = True) -> str:
    name = op.box.name if op.box else op.title
    if op.angle is not None and with_angle:
        name += f" {show_angle(op.angle)} ({show_degrees(op.angle)})"
    if op.is_noise and with_angle:
        name += f" {show_chance(op.error)}"
    gate = replace(op, controls=()).title
    if op.anti:
        meaning = tr("Acts as {gate}, but only when each hollow dot's qubit is 0 and each solid dot's is 1.", gate=gate)
    elif len(op.controls) > 1 and op.gate != "x":
        meaning = tr("Acts as {gate}, but only when every qubit under a dot is 1.", gate=gate)
    elif op.controls and op.gate != "x":
        meaning = tr("Acts as {gate}, but only when the qubit under the dot is 1.", gate=gate)
    elif op.controls:
        meaning = tr("Flips the qubit under the ⊕ when every qubit under a dot is 1. It can entangle them.")
    else:
        meaning = tr(KINDS[op.gate].meaning)
    if op.when:
        meaning += " " + tr("It acts only if {condition}, as measured earlier.", condition=op.condition)
    if op.bit is not None:
        meaning += " " + tr("The reading goes to the classical bit c{bit}.", bit=op.bit)
    return f"{name}: {op.text or meaning}"
