"""A qubit's state as a flat dial: up is 0, down is 1, right is + and left is −."""

import math

from PySide6.QtCore import QPointF

from quantumarcade.quantum.gates import Vector
from quantumarcade.widgets.paint import Painter, square

_EQUATOR = 0.32  # its height over its width


def _tip(centre: QPointF, radius: float, arrow: Vector) -> QPointF:
    x, y, z = arrow
    return centre + QPointF(x, -z - y * _EQUATOR) * (radius * 0.84)


def draw_dial_face(painter: Painter, centre: QPointF, radius: float) -> None:
    painter.disc(centre, radius, "tray", "text/45", radius / 16)
    painter.use(None, "text/22", radius / 19)
    painter.drawEllipse(centre, radius, radius * _EQUATOR)


def draw_needle(painter: Painter, centre: QPointF, radius: float, arrow: Vector | None) -> None:
    """None is a state that the viewer may not know."""
    if arrow is None:
        painter.text(square(centre, 2 * radius), "?", round(radius * 1.1), "good", heavy=True)
        return
    tip = _tip(centre, radius, arrow)
    painter.line(centre, tip, "good", max(2, radius * 0.13))
    painter.disc(tip, max(2.6, radius * 0.2), "good")


def swung(start: Vector, end: Vector, share: float) -> Vector:
    """Part of the way between two states. Between opposite ones, it goes round the front of the sphere."""
    x, y, z = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    length = math.hypot(*start) + (math.hypot(*end) - math.hypot(*start)) * share
    missing = math.sqrt(max(0, length**2 - x * x - y * y - z * z))
    return x, y - missing, z
