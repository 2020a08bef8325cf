"""Where things stand on the board, in the table's units."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from quantumarcade.games.connect_four.board import COLUMNS, ROWS, Cell

PITCH = 92
RADIUS = 39
FRAME = QRectF(1, 1, 670, 598)
SIZE = QSizeF(672, 612)  # with the frame's thickness
TAG = QPointF(30, -29)  # from a piece's centre
_FIRST = QPointF(60, 538)  # the centre of the bottom left cell


def centre(column: int, row: float) -> QPointF:
    return _FIRST + QPointF(column, -row) * PITCH


def column_strip(column: int) -> QRectF:
    return QRectF(centre(column, 0).x() - PITCH / 2, FRAME.top() + 4, PITCH, FRAME.height() - 12)


def column_at(point: QPointF) -> int | None:
    column = round((point.x() - _FIRST.x()) / PITCH)
    return column if 0 <= column < COLUMNS else None


def cell_at(point: QPointF) -> Cell | None:
    column = column_at(point)
    row = round((_FIRST.y() - point.y()) / PITCH)
    return (column, row) if column is not None and 0 <= row < ROWS else None
