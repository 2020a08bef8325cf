"""How pieces, pairs and lines look."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainterPath, QPixmap

from quantumarcade.games.connect_four.board import Cell, Line
from quantumarcade.games.connect_four.view.layout import RADIUS, centre
from quantumarcade.text import percent
from quantumarcade.widgets.paint import Painter, blank_picture
from quantumarcade.widgets.theme import seat_colour, themed_cache


def draw_solid(painter: Painter, at: QPointF, seat: int) -> None:
    painter.disc(at, RADIUS, seat_colour(seat))
    painter.use(None, "ink", 2.2)
    painter.seat_shape(at, 10, seat)


def draw_half(painter: Painter, at: QPointF, seat: int, name: str, chance: float) -> None:
    scale = painter.deviceTransform().m11()
    picture = _half_picture(seat, name, percent(chance), round(chance * 10), round(scale, 2))
    painter.drawPixmap(QRectF(at.x() - 25, at.y() - 25, 50, 50), picture, QRectF(picture.rect()))


@themed_cache
def _half_picture(seat: int, name: str, chance: str, tenths: int, scale: float) -> QPixmap:
    """Up to 42 of these are repainted in each step of a drag. The surer a half is to stay, the fuller it looks."""
    picture = blank_picture(QSize(50, 50), scale)
    role = seat_colour(seat)
    middle = QPointF(25, 25)
    with Painter(picture) as painter:
        painter.disc(middle, RADIUS, "background")
        painter.disc(middle, RADIUS - 1, f"{role}/{4 + tenths * 4}", role, 2, dashed=True)
        painter.text(QRectF(5, 10, 40, 16), name, 12, bold=True)
        painter.text(QRectF(5, 25, 40, 14), chance, 11)
    return picture


def link(one: Cell, other: Cell) -> QPainterPath:
    """An arc from rim to rim, bowed so that it runs between the pieces on its way."""
    start, end = sorted((centre(*one), centre(*other)), key=lambda point: (point.x(), point.y()))
    along = end - start
    length = math.hypot(along.x(), along.y())
    bend = (start + end) / 2 + QPointF(along.y(), -along.x()) * (52 / length)

    def rim(point: QPointF) -> QPointF:
        towards = bend - point
        return point + towards * (RADIUS / math.hypot(towards.x(), towards.y()))

    path = QPainterPath(rim(start))
    path.quadTo(bend, rim(end))
    return path


def draw_winning_line(painter: Painter, line: Line, share: float) -> None:
    start = centre(*line[0])
    end = centre(*line[-1])
    for cell in line[: math.ceil(4 * share)]:
        painter.disc(centre(*cell), RADIUS + 1, None, "text", 4)
    if share:
        painter.line(start, start + (end - start) * share, "text/35", 16)
        painter.line(start, start + (end - start) * share, "text", 5)


def draw_shaky_line(painter: Painter, line: Line, role: str) -> None:
    start = centre(*line[0])
    end = centre(*line[-1])
    along = (end - start) / 3
    across = QPointF(along.y(), -along.x()) * (4 / math.hypot(along.x(), along.y()))
    wave = QPainterPath()
    # Only between the pieces, so that their labels stay readable.
    for gap in range(3):
        for step in range(13):
            point = start + along * (gap + 0.27 + 0.46 * step / 12) + across * math.sin(step * math.tau / 8)
            if step:
                wave.lineTo(point)
            else:
                wave.moveTo(point)
    painter.curve(wave, "ink", 7)
    painter.curve(wave, role, 3)
