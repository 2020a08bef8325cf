"""Where things stand on the stage's canvas."""

from PySide6.QtCore import QPointF, QRectF

from quantumarcade.games.connect_four.board import COLUMNS, ROWS, Cell

PITCH = 54
RADIUS = 23
FRAME = QRectF(236, 28, COLUMNS * PITCH + 10, ROWS * PITCH + 10)


def centre(column: int, row: float) -> QPointF:
    return QPointF(FRAME.left() + 5 + PITCH * (column + 0.5), FRAME.bottom() - 5 - PITCH * (row + 0.5))


def column_at(point: QPointF) -> int | None:
    column = int((point.x() - FRAME.left() - 5) // PITCH)
    return column if 0 <= column < COLUMNS else None


def cell_at(point: QPointF) -> Cell | None:
    column = column_at(point)
    row = int((FRAME.bottom() - 5 - point.y()) // PITCH)
    return (column, row) if column is not None and 0 <= row < ROWS else None
