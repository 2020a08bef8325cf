"""A qubit's state as an arrow in a sphere: up is 0, down is 1, and the way it faces is its phase."""

from PySide6.QtCore import QPointF

from quantumarcade.quantum.exact import chance_of_one
from quantumarcade.quantum.explain import is_entangled, ket
from quantumarcade.quantum.gates import Vector
from quantumarcade.text import percent, tr
from quantumarcade.widgets.paint import Painter

_TILT = 0.34  # the equator's height over its width
# Turned so that neither the X nor the Y axis points at the eye.
_COS = 0.8
_SIN = 0.6


def project(arrow: Vector, centre: QPointF, radius: float) -> QPointF:
    x, y, z = arrow
    towards_eye = x * _COS + y * _SIN
    return centre + QPointF(y * _COS - x * _SIN, towards_eye * _TILT - z * 0.94) * radius


def draw_sphere(painter: Painter, centre: QPointF, radius: float, fill: str | None = "raised") -> None:
    painter.disc(centre, radius, fill, "wire")
    painter.use(None, "wire/70")
    painter.drawEllipse(centre, radius, radius * _TILT)
    painter.drawLine(centre - QPointF(0, radius), centre + QPointF(0, radius))


def draw_arrow(painter: Painter, centre: QPointF, radius: float, arrow: Vector, role: str = "good") -> None:
    tip = project(arrow, centre, radius)
    weight = max(2, round(radius / 22))
    painter.line(centre, tip, role, weight)
    painter.disc(tip, weight * 1.4, role)


def describe(arrow: Vector) -> str:
    chance = tr("Reads 1 with chance {chance}.", chance=percent(chance_of_one(arrow)))
    if is_entangled(arrow):
        return chance + " " + tr("Entanglement, a measurement or noise has shortened its arrow.")
    meaning = tr("Arrow up is 0, down is 1, level is 50/50; the way it faces is the phase.")
    return f"{ket(arrow)} {chance} {meaning}".strip()
