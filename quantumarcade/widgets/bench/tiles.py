"""How one gate looks and what its tooltip says, in the palette and on a wire."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPixmap

from quantumarcade.core.angles import show_angle, show_degrees
from quantumarcade.core.circuit import Op
from quantumarcade.core.gates import GATES
from quantumarcade.core.text import tr
from quantumarcade.widgets.paint import Painter, blank_picture, grown
from quantumarcade.widgets.theme import themed_cache


def gate_colour(op: Op) -> str:
    return GATES[op.gate].family


def draw_tile(painter: Painter, rect: QRectF, op: Op, dim: bool = False, with_angle: bool = True) -> None:
    kind = Op(op.gate, 0, op.angle if with_angle else None, (0,) * len(op.controls))
    picture = _tile_picture(kind, round(rect.height()), dim, painter.device().devicePixelRatioF())
    painter.drawPixmap(rect.topLeft(), picture)


@themed_cache
def _tile_picture(op: Op, side: int, dim: bool, ratio: float) -> QPixmap:
    picture = blank_picture(QSize(side, side), ratio)
    with Painter(picture) as painter:
        _paint_tile(painter, grown(QRectF(0, 0, side, side), -0.5 * dim), op, dim)
    return picture


def _paint_tile(painter: Painter, rect: QRectF, op: Op, dim: bool) -> None:
    side = rect.height()
    painter.box(rect, side * 0.2, "raised" if dim else gate_colour(op), "line" if dim else None)
    ink = "dim" if dim else "ink"
    if op.angle is None or side < 27:
        sign = "" if op.angle is None or dim else "+" if op.angle > 0 else "−"  # no room for the angle itself
        painter.text(rect.adjusted(1, 0, -1, 0), op.label + sign, round(side * 0.44), ink, bold=True)
        return
    painter.text(rect.adjusted(1, 2, -1, -side * 0.45), op.label, round(side * 0.38), ink, bold=True)
    painter.text(rect.adjusted(1, side * 0.48, -1, -2), show_angle(op.angle), round(side * 0.31), ink, bold=True)


def draw_hidden_tile(painter: Painter, rect: QRectF) -> None:
    painter.box(grown(rect, -0.5), rect.height() * 0.2, "background", "wire")
    painter.text(rect, "?", round(rect.height() * 0.44), "dim", bold=True)


def gate_tip(op: Op, with_angle: bool = True) -> str:
    name = op.label
    if op.angle is not None and with_angle:
        name += f" {show_angle(op.angle)} ({show_degrees(op.angle)})"
    if op.controls and op.gate != "x":
        meaning = tr("Acts as {gate}, but only when the qubit under the dot is 1.", gate=GATES[op.gate].label)
    elif op.controls:
        meaning = tr("Flips the qubit under the ⊕ when every qubit under a dot is 1. It can entangle them.")
    else:
        meaning = tr(GATES[op.gate].meaning)
    return f"{name}: {meaning}"
