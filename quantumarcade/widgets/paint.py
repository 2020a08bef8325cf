"""A QPainter that speaks in the theme's roles."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QFontMetricsF,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
)

from quantumarcade.engine.sides import seat_letter
from quantumarcade.widgets.theme import colour, font, seat_colour, themed_cache

CENTRE = Qt.AlignmentFlag.AlignCenter.value
LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value
TOP_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop).value
WRAP = Qt.TextFlag.TextWordWrap.value
_NO_CLIP = Qt.TextFlag.TextDontClip.value
_SMALLEST_TEXT = 9

# Corners, first corner's angle, and radius: one shape for each seat after the circle and the square.
_SEAT_POLYGONS = {2: (4, 90, 1.22), 3: (6, 0, 1.1), 4: (5, -90, 1.14), 5: (8, 22.5, 1.08)}


@themed_cache
def pen(role: str | None, width: float = 1, dashed: bool = False) -> QPen:
    if role is None:
        return QPen(Qt.PenStyle.NoPen)
    made = QPen(colour(role), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    if dashed:
        made.setDashPattern([3, 3])
    return made


@themed_cache
def brush(role: str | None) -> QBrush:
    """`top>bottom` shades from one role to another, down whatever it fills."""
    if role is None:
        return QBrush(Qt.BrushStyle.NoBrush)
    top, _, bottom = role.partition(">")
    if not bottom:
        return QBrush(colour(role))
    shading = QLinearGradient(0, 0, 0, 1)
    shading.setCoordinateMode(QLinearGradient.CoordinateMode.ObjectMode)
    shading.setColorAt(0, colour(top))
    shading.setColorAt(1, colour(bottom))
    return QBrush(shading)


def blank_picture(size: QSize, ratio: float, role: str | None = None) -> QPixmap:
    """For painting once what is shown often. `ratio` is the screen's pixels to a point."""
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(colour(role) if role else Qt.GlobalColor.transparent)
    return picture


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, bold: bool = False, heavy: bool = False) -> float:
    return QFontMetricsF(font(size, bold, heavy)).horizontalAdvance(text)


@lru_cache(maxsize=4096)
def _glued(text: str) -> str:
    """So that an endless word can break, a ket can't, and no scrap such as "−." is left alone on the last line."""
    text = re.sub(r"\S{14}(?=\S{10})", "\\g<0>\N{ZERO WIDTH SPACE}", text)
    text = re.sub(r"\|(.)⟩", "|\N{WORD JOINER}\\1\N{WORD JOINER}⟩", text)
    return re.sub(r" (?=\S{1,4}$)", "\N{NO-BREAK SPACE}", text)


@lru_cache(maxsize=4096)
def wrapped_size(text: str, width: int, size: int, bold: bool = False, heavy: bool = False) -> QSizeF:
    return QFontMetricsF(font(size, bold, heavy)).boundingRect(QRectF(0, 0, width, 1e4), WRAP, _glued(text)).size()


class _Fit(NamedTuple):
    text: str
    size: int
    wraps: bool


@lru_cache(maxsize=4096)
def _fitted(text: str, width: int, height: int, size: int, bold: bool, heavy: bool, wrap: bool) -> _Fit:
    """Fonts and languages differ, so text shrinks to its box, then breaks, and is cut short only as a last resort."""

    def fits_wrapped(size: int) -> bool:
        needed = wrapped_size(text, width, size, bold, heavy)
        return needed.height() <= height and needed.width() <= width

    smallest = min(size, max(_SMALLEST_TEXT, round(size * 0.7)))
    for trial in range(size, smallest - 1, -1):
        if fits_wrapped(trial) if wrap else text_width(text, trial, bold, heavy) <= width:
            return _Fit(text, trial, wrap)
    if wrap or fits_wrapped(smallest):
        return _Fit(text, smallest, True)
    shortened = QFontMetricsF(font(smallest, bold, heavy)).elidedText(text, Qt.TextElideMode.ElideRight, width)
    return _Fit(shortened, smallest, False)


class Painter(QPainter):
    def __init__(self, device: QPaintDevice) -> None:
        super().__init__(device)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)

    def __enter__(self) -> "Painter":
        return self

    def use(self, fill: str | None, edge: str | None = None, width: float = 1, dashed: bool = False) -> None:
        self.setBrush(brush(fill))
        self.setPen(pen(edge, width, dashed))

    def box(
        self,
        rect: QRectF,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        self.use(fill, edge, width, dashed)
        self.drawRoundedRect(rect, radius, radius)

    def disc(
        self,
        centre: QPointF,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        self.use(fill, edge, width, dashed)
        self.drawEllipse(centre, radius, radius)

    def line(self, start: QPointF, end: QPointF, role: str, width: float = 1, dashed: bool = False) -> None:
        self.setPen(pen(role, width, dashed))
        self.drawLine(start, end)

    def curve(self, path: QPainterPath, role: str, width: float = 1, dashed: bool = False) -> None:
        self.strokePath(path, pen(role, width, dashed))

    def text(
        self,
        rect: QRectF,
        text: str,
        size: int,
        role: str = "text",
        bold: bool = False,
        align: int = CENTRE,
        heavy: bool = False,
    ) -> None:
        """Always plain text, shrunk if need be to fit the rectangle."""
        if text:
            width = math.ceil(rect.width())
            height = math.ceil(rect.height())
            text, size, wraps = _fitted(text, width, height, size, bold, heavy, bool(align & WRAP))
            self.setFont(font(size, bold, heavy))
            self.setPen(pen(role))
            self.drawText(rect, align | _NO_CLIP | WRAP * wraps, _glued(text) if wraps else text)

    def glyph(self, path: QPainterPath, rect: QRectF, role: str) -> None:
        """Fills a path that was drawn in the unit square."""
        self.save()
        self.translate(rect.topLeft())
        self.scale(rect.width(), rect.height())
        self.fillPath(path, brush(role))
        self.restore()

    def seat_shape(self, centre: QPointF, radius: float, seat: int) -> None:
        """Each seat has its own outline, so that nothing is told by colour alone."""
        if seat == 0:
            self.drawEllipse(centre, radius, radius)
        elif seat == 1:
            self.drawRoundedRect(square(centre, radius * 1.84), radius * 0.3, radius * 0.3)
        else:
            corners, start, reach = _SEAT_POLYGONS[seat]
            angles = [math.radians(start + 360 * k / corners) for k in range(corners)]
            self.drawPolygon(QPolygonF([centre + QPointF(math.cos(a), math.sin(a)) * (radius * reach) for a in angles]))

    def badge(self, centre: QPointF, radius: float, seat: int) -> None:
        self.use(seat_colour(seat), "ink", 1.5)
        self.seat_shape(centre, radius, seat)
        self.text(square(centre, radius * 2), seat_letter(seat), max(9, round(radius * 1.1)), "ink", bold=True)
