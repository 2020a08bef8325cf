"""Flourishes that many parts share: glows, shadows, rays, stars, and pictures that are painted once."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainterPath, QPixmap, QPolygonF, QRadialGradient, QTransform

from quantumarcade.widgets.paint import Painter, blank_picture, grown, square
from quantumarcade.widgets.theme import colour, themed_cache

TRAY_RADIUS = 16
GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples scatter evenly, with no dice


def on_circle(centre: QPointF, radius: float, degrees: float) -> QPointF:
    """Clockwise from the top."""
    angle = math.radians(degrees)
    return centre + QPointF(math.sin(angle), -math.cos(angle)) * radius


class TrayLook(NamedTuple):
    """Each table has its own."""

    fill: str = "tray"
    edge: str = "tray_edge"


PLAIN_TRAY = TrayLook()


def draw_tray(painter: Painter, rect: QRectF, look: TrayLook = PLAIN_TRAY) -> None:
    painter.box(grown(rect, -1), TRAY_RADIUS, look.fill, look.edge, 1.5)


def draw_glow(painter: Painter, centre: QPointF, radius: float, role: str, strength: int = 50) -> None:
    light = QRadialGradient(centre, radius)
    light.setColorAt(0, colour(f"{role}/{strength}"))
    light.setColorAt(0.5, colour(f"{role}/{strength // 3}"))
    light.setColorAt(1, colour(f"{role}/0"))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawEllipse(centre, radius, radius)


def draw_shadow(painter: Painter, rect: QRectF, radius: float, drop: float = 4) -> None:
    for spread in range(0, 6, 2):
        painter.box(grown(rect.translated(0, drop), spread), radius + spread, "shade/10")


def draw_rays(painter: Painter, centre: QPointF, radius: float, role: str, count: int = 12, turn: float = 0) -> None:
    painter.use(role)
    for ray in range(count):
        start = turn + 360 * ray / count
        ends = (on_circle(centre, radius, start), on_circle(centre, radius, start + 180 / count))
        painter.drawPolygon(QPolygonF([centre, *ends]))


def draw_star(painter: Painter, centre: QPointF, radius: float, fill: str, points: int = 5, waist: float = 0.5) -> None:
    reaches = (radius, radius * waist) * points
    painter.use(fill)
    painter.drawPolygon(QPolygonF([on_circle(centre, reach, 180 * k / points) for k, reach in enumerate(reaches)]))


def draw_arc(
    painter: Painter, centre: QPointF, radius: float, start: float, sweep: float, role: str, width: float
) -> None:
    """Degrees run clockwise from the top."""
    bounds = square(centre, 2 * radius)
    arc = QPainterPath()
    arc.arcMoveTo(bounds, 90 - start)
    arc.arcTo(bounds, 90 - start, -sweep)
    painter.curve(arc, role, width)


def scattered(area: QRectF, count: int) -> list[QPointF]:
    return [
        QPointF(area.left() + area.width() * (k * GOLDEN % 1), area.top() + area.height() * (k * k * 0.377 % 1))
        for k in range(1, count + 1)
    ]


def draw_blueprint(painter: Painter, area: QRectF) -> None:
    """The wall behind a lesson, and behind the Lab."""
    painter.box(area, 0, "stage_edge>stage")
    draw_glow(painter, area.center() + QPointF(110, 40), 620, "sea", 55)
    for x in range(0, round(area.width()), 24):
        painter.line(QPointF(x, 0), QPointF(x, area.bottom()), "text/3")
    for y in range(0, round(area.height()), 24):
        painter.line(QPointF(0, y), QPointF(area.right(), y), "text/3")
    for star in scattered(area, 40):
        painter.disc(star, 1, "text/30")


def draw_chest(painter: Painter, rect: QRectF) -> None:
    """The mystery box."""
    unit = min(rect.width(), rect.height() * 1.1)
    lid = QRectF(rect.left(), rect.top(), rect.width(), unit * 0.2)
    body = rect.adjusted(unit * 0.05, lid.height() * 0.8, -unit * 0.05, 0)
    rim = max(1.5, unit * 0.03)
    painter.box(body, unit * 0.07, "storm+18>storm-25", "bright_mix", rim)
    painter.save()
    painter.setClipRect(grown(body, -rim), Qt.ClipOperation.IntersectClip)
    draw_rays(painter, body.center(), rect.height(), "shine/10")
    painter.restore()
    painter.use("bright_mix")
    for corner, inwards in ((body.bottomLeft(), 1), (body.bottomRight(), -1)):
        painter.drawPolygon(
            QPolygonF([corner, corner + QPointF(inwards * unit * 0.2, 0), corner - QPointF(0, unit * 0.2)])
        )
    painter.box(lid, unit * 0.07, "bright_rotation>storm+20", "bright_mix", rim)
    clasp = square(QPointF(rect.center().x(), lid.bottom()), unit * 0.17)
    painter.box(clasp, unit * 0.04, "bright_mix", "card_ink/60", rim / 2)
    painter.disc(clasp.center(), unit * 0.03, "card_ink")
    mark = square(body.center() + QPointF(0, unit * 0.05), unit)
    painter.text(mark.translated(0, rim * 1.3), "?", round(unit * 0.58), "card_ink/70", heavy=True)
    painter.text(mark, "?", round(unit * 0.58), "paper", heavy=True)


def draw_ket(painter: Painter, centre: QPointF, name: str, size: float, role: str) -> None:
    """Such as |+⟩. The brackets are lines, since few fonts have a matching pair."""
    reach = size * 0.56
    left = centre.x() - size * 0.56
    right = centre.x() + size * 0.56
    brackets = QPainterPath(QPointF(left, centre.y() - reach))
    brackets.lineTo(left, centre.y() + reach)
    brackets.moveTo(right - size * 0.2, centre.y() - reach)
    brackets.lineTo(right, centre.y())
    brackets.lineTo(right - size * 0.2, centre.y() + reach)
    painter.curve(brackets, role, max(1.2, size * 0.085))
    painter.text(square(centre - QPointF(size * 0.07, 0), size * 0.95), name, round(size), role, bold=True)


def stamp(painter: Painter, centre: QPointF, side: float, draw: Callable[..., None], *looks: Hashable) -> None:
    """Calls `draw(painter, *looks)` about the origin once, and from then on copies the picture."""
    ratio = painter.device().devicePixelRatioF()
    transform = painter.worldTransform() * QTransform.fromScale(ratio, ratio)
    pixels = round(math.hypot(transform.m11(), transform.m12()), 2)
    picture = _picture(draw, looks, side, pixels)
    corner = transform.map(centre) - QPointF(picture.width(), picture.height()) / 2
    # On whole pixels and unscaled, it is a plain copy: fast, and sharp.
    painter.setWorldMatrixEnabled(False)
    painter.drawPixmap(
        QRectF(QPointF(corner.toPoint()) / ratio, QSizeF(picture.size()) / ratio), picture, picture.rect()
    )
    painter.setWorldMatrixEnabled(True)


@themed_cache
def _picture(draw: Callable[..., None], looks: tuple[Hashable, ...], side: float, pixels: float) -> QPixmap:
    picture = blank_picture(QSize(math.ceil(side), math.ceil(side)), pixels)
    with Painter(picture) as painter:
        painter.translate(picture.width() / (2 * pixels), picture.height() / (2 * pixels))
        draw(painter, *looks)
    return picture
