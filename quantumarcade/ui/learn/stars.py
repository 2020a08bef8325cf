"""Three stars: solid for those earned, hollow for the rest."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import Painter, square


def draw_stars(painter: Painter, area: QRectF, earned: int, grown: tuple[float, ...] = (1, 1, 1)) -> None:
    for index in range(3):
        centre = QPointF(area.left() + area.width() * (index + 0.5) / 3, area.center().y())
        side = area.width() / 3.2
        painter.glyph(shape("hollow_star"), square(centre, side), "wire")
        if index < earned:
            # The rim keeps gold visible on a light panel.
            painter.glyph(shape("star"), square(centre, 1.08 * side * grown[index]), "mark")
            painter.glyph(shape("star"), square(centre, 0.84 * side * grown[index]), "gold")


class Stars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.earned = 0
        self._popping = Tween(self)
        self.setFixedSize(114, 38)

    def show_stars(self, earned: int) -> None:
        if earned != self.earned:
            self.earned = earned
            self.setAccessibleName(tr("{count} of 3 stars", count=earned))
            self._popping.play(600, wanted=earned > 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            draw_stars(painter, QRectF(self.rect()), self.earned, tuple(self._popping.part(k, 3) for k in range(3)))
