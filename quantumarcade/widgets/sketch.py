"""Draws a small circuit from `room/drawing.py`'s picture of it, as a browser seat does."""

from PySide6.QtCore import QPointF, QRectF

from quantumarcade.documents import JsonObject
from quantumarcade.widgets.paint import LEFT, Painter, square, text_width
from quantumarcade.widgets.theme import bright

_PITCH = 52
_TILE = 42


def draw_sketch(painter: Painter, frame: QRectF, picture: JsonObject) -> None:
    """It shrinks to fit the frame."""
    wires = picture["wires"]
    left = max(text_width(name, 17, True) for name in wires) + 30
    scale = min(
        1.3, frame.height() / (_PITCH * len(wires) + 8), frame.width() / (left + _PITCH * picture["columns"] + 12)
    )
    painter.box(frame, 14, "tray", "tray_edge", 1.5)
    painter.save()
    painter.translate(frame.left(), frame.center().y() - _PITCH * (len(wires) - 1) * scale / 2)
    painter.scale(scale, scale)
    for wire, name in enumerate(wires):
        y = wire * _PITCH
        painter.text(QRectF(14, y - 14, left, 28), name, 17, "table_dim", True, LEFT)
        painter.line(QPointF(left, y), QPointF(frame.width() / scale - 14, y), "wire", 3)
    for gate in picture["gates"]:
        _draw_gate(painter, gate, left + _PITCH * (gate["column"] + 0.5))
    painter.restore()


def _draw_gate(painter: Painter, gate: JsonObject, x: float) -> None:
    role = bright(gate["family"])
    is_fixed = gate["index"] is None
    ends = [wire * _PITCH for wire in (*gate["targets"], *gate["controls"])]
    painter.line(QPointF(x, min(ends)), QPointF(x, max(ends)), role, 3)
    for wire in gate["controls"]:
        painter.disc(QPointF(x, wire * _PITCH), 8, role)
    for wire in gate["targets"]:
        tile = square(QPointF(x, wire * _PITCH), _TILE)
        if gate["label"] == "⊕":
            painter.disc(tile.center(), 16, "tray", role, 3)
            for reach in (QPointF(16, 0), QPointF(0, 16)):
                painter.line(tile.center() - reach, tile.center() + reach, role, 3)
            continue
        ink = role if is_fixed else "card_ink"
        painter.box(tile, 10, "card_ink" if is_fixed else role, role, 1.5)
        painter.text(tile.adjusted(1, 0, -1, -14 * bool(gate["angle"])), gate["label"], 21, ink, heavy=True)
        painter.text(tile.adjusted(1, 22, -1, 0), gate["angle"], 12, ink, bold=True)
