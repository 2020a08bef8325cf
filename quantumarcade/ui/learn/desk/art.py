"""Pictures that Learn's pages share: stars, spheres, and the country that the course leads through."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from quantumarcade.quantum.gates import Vector
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import GOLDEN, scattered
from quantumarcade.widgets.paint import Painter, brush, square

# The sphere is turned a little, so that |+⟩ is on the right as on every dial, and |i⟩ does not point at the eye.
_COS = math.cos(0.42)
_SIN = math.sin(0.42)
_EQUATOR = 0.32  # its height over its width
_POLES: dict[str, Vector] = {"0": (0, 0, 1), "1": (0, 0, -1), "+": (1, 0, 0), "−": (-1, 0, 0)}


def draw_stars(painter: Painter, area: QRectF, earned: int) -> None:
    for index in range(3):
        rect = square(QPointF(area.left() + area.width() * (index + 0.5) / 3, area.center().y()), area.width() / 3.1)
        if index < earned:
            painter.glyph(shape("star"), rect, "bright_mix")
        else:
            painter.glyph(shape("hollow_star"), rect, "bright_meter/55")


def draw_star_tag(painter: Painter, tag: QRectF, earned: int) -> None:
    painter.box(tag, tag.height() / 2, "card_ink")
    draw_stars(painter, tag.adjusted(tag.height() / 5, 0, -tag.height() / 5, 0), earned)


def _on_sphere(centre: QPointF, radius: float, arrow: Vector) -> QPointF:
    x, y, z = arrow
    return centre + QPointF(x * _COS + y * _SIN, -z * 0.95 - (y * _COS - x * _SIN) * _EQUATOR) * radius


def draw_sphere(painter: Painter, centre: QPointF, radius: float, names_poles: bool = False) -> None:
    painter.disc(centre, radius, "tray+6>tray", "text/45", min(1.6, radius / 14))
    painter.use(None, "text/24", min(1.3, radius / 16))
    painter.drawEllipse(centre, radius, radius * _EQUATOR)
    for name, pole in _POLES.items() if names_poles else ():
        painter.line(centre, _on_sphere(centre, radius, pole), "text/16", 1)
        painter.text(square(_on_sphere(centre, radius * 1.06 + 10, pole), 18), name, 15, "table_dim", heavy=True)


def draw_arrow(painter: Painter, centre: QPointF, radius: float, arrow: Vector | None) -> None:
    """None is a state that is not shown yet."""
    if arrow is None:
        painter.text(square(centre, 2 * radius), "?", round(min(44, radius * 1.1)), "table_dim", heavy=True)
        return
    tip = _on_sphere(centre, radius, arrow)
    weight = min(4.5, max(2, radius * 0.11))
    painter.line(centre, tip, "good", weight)
    painter.disc(tip, weight * 1.5, "good")


def draw_goal_arrow(painter: Painter, centre: QPointF, radius: float, arrow: Vector) -> None:
    tip = _on_sphere(centre, radius, arrow)
    painter.line(centre, tip, "mark", 1.8, dashed=True)
    painter.disc(tip, min(11, radius * 0.26), None, "mark", 2)


def _draw_tree(painter: Painter, foot: QPointF, size: float) -> None:
    painter.box(QRectF(foot.x() - size * 0.07, foot.y() - size * 0.2, size * 0.14, size * 0.2), 1, "wood-25")
    for tier, role in enumerate(("meadow-58", "meadow-48")):
        base = foot - QPointF(0, size * (0.18 + 0.3 * tier))
        half = QPointF(size * (0.36 - 0.08 * tier), 0)
        painter.use(role)
        painter.drawPolygon(QPolygonF([base - half, base + half, base - QPointF(0, size * 0.55)]))


def draw_country(painter: Painter, area: QRectF, horizon: float) -> None:
    """A night sky, mountains at the horizon, and wooded hills below."""
    painter.box(QRectF(area.left(), area.top(), area.width(), horizon + 60), 0, "table_edge>storm")
    for number, star in enumerate(scattered(QRectF(0, 0, area.width(), horizon - 20), round(area.width() / 7))):
        painter.disc(star, 0.7 + number % 3 * 0.35, "shine/60")
    for number in range(round(area.width() / 78) + 1):
        peak = QPointF(30 + 78 * number, horizon - 42 - 30 * (number * GOLDEN % 1))
        painter.use("storm-48")
        painter.drawPolygon(QPolygonF([peak, peak + QPointF(75, 130), peak + QPointF(-75, 130)]))
        painter.use("bright_meter")
        painter.drawPolygon(QPolygonF([peak, peak + QPointF(14, 25), peak + QPointF(1, 18), peak + QPointF(-14, 25)]))
    for number, role in enumerate(("felt+6", "meadow-32", "meadow-18", "meadow-4")):
        top = horizon + (area.bottom() - horizon) * number / 4
        hill = QPainterPath(area.bottomLeft())
        for x in range(0, round(area.width()) + 8, 8):
            hill.lineTo(x, top + 14 * math.sin(x / 55 + 2.2 * number))
        hill.lineTo(area.bottomRight())
        painter.fillPath(hill, brush(role))
    woods = QRectF(0, horizon + 60, area.width(), area.bottom() - horizon - 60)
    for number, foot in enumerate(scattered(woods, round(area.width() / 18))):
        _draw_tree(painter, foot, 32 + 6 * (number % 3))
