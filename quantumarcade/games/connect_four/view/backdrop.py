"""The clockwork room that the board stands in."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF, QRadialGradient

from quantumarcade.widgets.kit.art import on_circle
from quantumarcade.widgets.paint import Painter, grown
from quantumarcade.widgets.theme import colour

# Across and down as shares of the room, then a radius and a number of teeth.
_GEARS = ((0.21, 0.12, 112, 12), (0.97, 0.16, 132, 14), (0.04, 0.6, 96, 10), (0.84, 0.9, 120, 13), (0.72, 0.0, 70, 9))


def draw_backdrop(painter: Painter, area: QRectF, board: QRectF) -> None:
    light = QRadialGradient(board.center() - QPointF(0, 90), area.width() * 0.62)
    light.setColorAt(0.35, colour("table"))
    light.setColorAt(1, colour("table_edge"))
    painter.fillRect(grown(area, 2), light)
    for across, down, radius, teeth in _GEARS:
        painter.fillPath(_gear(QPointF(area.width() * across, area.height() * down), radius, teeth), colour("text/4"))
    floor = QRectF(-2, board.bottom() - 14, area.width() + 4, area.height())
    painter.box(floor, 0, "floor", "tray_edge/80", 1.5)
    for edge, outwards in ((board.left(), -1), (board.right(), 1)):
        corners = ((-30, -112), (12, -112), (38, 14), (-38, 14))
        painter.use("board-52>board-66")
        painter.drawPolygon(QPolygonF([QPointF(edge + outwards * x, board.bottom() + y) for x, y in corners]))


def _gear(centre: QPointF, radius: float, teeth: int) -> QPainterPath:
    profile = ((0, 0.86), (0.12, 1), (0.42, 1), (0.54, 0.86))
    rim = [
        on_circle(centre, radius * reach, 360 * (tooth + turn) / teeth)
        for tooth in range(teeth)
        for turn, reach in profile
    ]
    gear = QPainterPath()
    gear.setFillRule(Qt.FillRule.OddEvenFill)
    gear.addPolygon(QPolygonF(rim))
    for share in (0.62, 0.5, 0.2):
        gear.addEllipse(centre, radius * share, radius * share)
    return gear
