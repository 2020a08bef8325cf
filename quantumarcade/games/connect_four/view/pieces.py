"""How the frame, pieces, pairs and lines look."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from quantumarcade.games.connect_four.board import COLUMNS, ROWS, Cell, Line
from quantumarcade.games.connect_four.view.layout import FRAME, RADIUS, centre
from quantumarcade.text import percent
from quantumarcade.widgets.kit.art import draw_arc, draw_star, on_circle, stamp
from quantumarcade.widgets.paint import Painter, grown, square
from quantumarcade.widgets.theme import bright, seat_colour

_ORIGIN = QPointF()
_BOWS = {(1, 0): 70, (0, 1): 70, (1, 1): 10, (1, 2): 0, (2, 1): 0}  # by the columns and rows between two halves
_SPRITE = 2 * RADIUS + 6


def piece_colour(seat: int) -> str:
    return bright(seat_colour(seat))


def draw_frame(painter: Painter) -> None:
    """With real holes, so that pieces fall behind it."""
    painter.box(FRAME.translated(0, 11), 26, "board-48")
    painter.box(FRAME, 26, "board+6>board-20", "board+48", 2)
    for column in range(COLUMNS):
        painter.text(square(QPointF(centre(column, 0).x(), 20), 26), str(column + 1), 17, "shine", heavy=True)
        for row in range(ROWS):
            stamp(painter, centre(column, row) + QPointF(0, 1.6), _SPRITE, _paint_hole, "board+38")
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
    for column in range(COLUMNS):
        for row in range(ROWS):
            stamp(painter, centre(column, row) - QPointF(0, 0.5), _SPRITE, _paint_hole, "shade")
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)


def _paint_hole(painter: Painter, role: str) -> None:
    painter.disc(_ORIGIN, RADIUS + 1, role)


def draw_solid(painter: Painter, at: QPointF, seat: int) -> None:
    stamp(painter, at, _SPRITE, _paint_solid, seat, RADIUS)


def draw_token(painter: Painter, at: QPointF, radius: float, seat: int) -> None:
    """A solid piece of any size."""
    stamp(painter, at, 2 * radius + 6, _paint_solid, seat, radius)


def _paint_solid(painter: Painter, seat: int, radius: float) -> None:
    role = piece_colour(seat)
    painter.scale(radius / RADIUS, radius / RADIUS)
    painter.disc(QPointF(0, 1), RADIUS - 0.5, f"{role}-45")
    painter.disc(QPointF(0, -1), RADIUS - 1.5, f"{role}+30>{role}", f"{role}-28", 1.2)
    painter.use(f"{role}-10", f"{role}-48", 4.2)
    painter.seat_shape(QPointF(0, -1), 17.5, seat)
    draw_arc(painter, QPointF(0, -1), RADIUS - 8, 298, 42, "shine/75", 2.6)


def draw_split_token(painter: Painter, at: QPointF, radius: float, seat: int) -> None:
    role = piece_colour(seat)
    painter.use(f"{role}+30>{role}", f"{role}-35", 1.2)
    for side in (-1, 1):
        painter.drawChord(square(at + QPointF(side * radius * 0.14, 0), radius * 1.76), 16 * 90, 16 * -180 * side)


def draw_half(painter: Painter, at: QPointF, seat: int, name: str, chance: float, level: float | None = None) -> None:
    """It is filled as high as it is likely to stay. `level` fills it otherwise, while it wavers."""
    twentieths = round(20 * (chance if level is None else level))
    stamp(painter, at, _SPRITE, _paint_half, seat, name, percent(chance), twentieths)


def _paint_half(painter: Painter, seat: int, name: str, chance: str, twentieths: int) -> None:
    role = piece_colour(seat)
    top = RADIUS - 2 * RADIUS * twentieths / 20
    painter.disc(_ORIGIN, RADIUS, f"{role}-{88 if twentieths == 0 else 72}")
    painter.setClipRect(QRectF(-RADIUS, top, 2 * RADIUS, 2 * RADIUS))
    painter.disc(_ORIGIN, RADIUS, f"{role}+30>{role}")
    painter.setClipping(False)
    painter.disc(_ORIGIN, RADIUS - 0.5, None, f"{role}+35", 2.6, dashed=twentieths < 20)
    painter.use("shade+4", role, 1.8)
    painter.seat_shape(QPointF(0, -14), 14, seat)
    painter.text(square(QPointF(0, -14), 24), name, 15, "shine", heavy=True)
    painter.text(QRectF(-28, 6, 56, 22), chance, 17, "card_ink" if twentieths >= 8 else "shine", heavy=True)


def draw_halo(painter: Painter, at: QPointF, role: str = "shine") -> None:
    """Round a piece that matters just now."""
    stamp(painter, at, 2 * RADIUS + 30, _paint_halo, role)


def _paint_halo(painter: Painter, role: str) -> None:
    for spread, strength in ((10, 8), (7, 12), (4, 18)):
        painter.disc(_ORIGIN, RADIUS + 1 + spread / 2, None, f"{role}/{strength}", spread)
    painter.disc(_ORIGIN, RADIUS + 1, None, role, 3.5)


def draw_burst(painter: Painter, at: QPointF, seat: int, share: float) -> None:
    """Where a half is vanishing."""
    painter.disc(at, RADIUS * (1 - share), f"{piece_colour(seat)}-25")
    for spark in range(8):
        point = on_circle(at, 14 + 52 * share, 45 * spark + 20)
        draw_star(painter, point, 16 * (1 - share**2), f"{piece_colour(seat)}+45", points=4, waist=0.35)


def draw_flash(painter: Painter, at: QPointF, share: float) -> None:
    """Where a half has just turned solid."""
    strength = 10 * round(10 * (1 - share))
    painter.disc(at, RADIUS, f"shine/{strength}")
    painter.disc(at, RADIUS + 30 * share, None, f"shine/{strength}", 6)


def link(one: Cell, other: Cell) -> QPainterPath:
    """An arc from rim to rim, bowed so that it runs between the pieces on its way."""
    start, end = sorted((centre(*one), centre(*other)), key=lambda point: (point.x(), point.y()))
    straight = QLineF(start, end)
    bow = _BOWS.get((abs(one[0] - other[0]), abs(one[1] - other[1])), 0.45 * straight.length())
    bend = straight.center() + QPointF(straight.dy(), -straight.dx()) * (bow / straight.length())

    def rim(point: QPointF) -> QPointF:
        towards = QLineF(point, bend)
        return towards.pointAt(RADIUS / towards.length())

    path = QPainterPath(rim(start))
    path.quadTo(bend, rim(end))
    return path


def draw_braid(painter: Painter, path: QPainterPath, seat: int) -> None:
    """Two strands that tie a pair's halves together."""
    length = path.length()
    twists = max(2, round(length / 19))
    steps = 5 * twists
    points = [path.pointAtPercent(step / steps) for step in range(steps + 1)]
    normals = [on_circle(_ORIGIN, 5, -path.angleAtPercent(step / steps)) for step in range(steps + 1)]
    painter.curve(path, "shade/30", 14)
    for side, role in ((1, piece_colour(seat)), (-1, f"{piece_colour(seat)}+70")):
        swings = (side * math.sin(step * math.pi / 5) for step in range(steps + 1))
        painter.use(None, role, 2.3)
        painter.drawPolyline(QPolygonF([at + out * by for at, out, by in zip(points, normals, swings, strict=True)]))


def draw_winning_line(painter: Painter, line: Line, share: float = 1) -> None:
    if share <= 0:
        return
    start = centre(*line[0])
    end = start + (centre(*line[-1]) - start) * share
    painter.line(start, end, "shine/28", 22)
    painter.line(start, end, "shine", 7)
    for cell in line[: 1 + int(3 * share)]:
        draw_halo(painter, centre(*cell))
        painter.disc(centre(*cell), 8, "shine")


def draw_shaky_line(painter: Painter, line: Line, role: str) -> None:
    """Beads between the pieces, whose labels stay readable."""
    start = centre(*line[0])
    along = (centre(*line[-1]) - start) / 3
    bead = along * (13 / math.hypot(along.x(), along.y()))
    for gap in range(3):
        for step in (-1, 0, 1):
            stamp(painter, start + along * (gap + 0.5) + bead * step, 14, _paint_bead, role)


def _paint_bead(painter: Painter, role: str) -> None:
    painter.disc(_ORIGIN, 4.6, f"{role}+45", "shade", 1.4)


def draw_interior(painter: Painter) -> None:
    """What shows through the holes."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.use("hole")
    painter.drawRect(grown(FRAME, -12).toRect())
