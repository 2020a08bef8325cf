"""Where the eight squares stand round the middle of the board, and where things stand on a square."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from quantumarcade.games.monopoly.boards import SQUARES

RIM = 9
LIP = 10  # the board's thickness, which shows below it
_GAP = 5
_PLACES = ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1))  # clockwise from the top left


@dataclass(frozen=True)
class Ring:
    area: QRectF
    middle_size: QSizeF

    @property
    def top_face(self) -> QRectF:
        return self.area.adjusted(0, 0, 0, -LIP)

    @property
    def middle(self) -> QRectF:
        middle = QRectF(QPointF(), self.middle_size)
        middle.moveCenter(self.top_face.center())
        return middle

    def tile(self, square: int) -> QRectF:
        outer = self.top_face.adjusted(RIM, RIM, -RIM, -RIM)
        inner = self.middle
        column, row = _PLACES[square]
        lefts = (outer.left(), inner.left(), inner.right() + _GAP)
        rights = (inner.left() - _GAP, inner.right(), outer.right())
        tops = (outer.top(), inner.top(), inner.bottom() + _GAP)
        bottoms = (inner.top() - _GAP, inner.bottom(), outer.bottom())
        return QRectF(QPointF(lefts[column], tops[row]), QPointF(rights[column], bottoms[row]))

    @property
    def plate_height(self) -> float:
        return min(44, self.tile(0).height() * 0.35)

    def scene(self, square: int) -> QRectF:
        return self.tile(square).adjusted(0, 0, 0, -self.plate_height)

    def plate(self, square: int) -> QRectF:
        tile = self.tile(square)
        return tile.adjusted(0, tile.height() - self.plate_height, 0, 0)

    def pawn_height(self, square: int) -> float:
        """It stays below the square's address, if it can."""
        return min(88, max(46, self.scene(square).height() - 33))

    def foothold(self, square: int, seat: int, seats: int) -> QPointF:
        """Each seat has its own place on every square."""
        scene = self.scene(square)
        pitch = min(300, scene.width() - 22) / seats
        return QPointF(scene.center().x() - 4 + pitch * (seat - (seats - 1) / 2), scene.bottom() - 5)

    def square_at(self, point: QPointF) -> int | None:
        return next((square for square in range(SQUARES) if self.tile(square).contains(point)), None)
