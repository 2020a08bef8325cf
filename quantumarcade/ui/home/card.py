"""What Home's large buttons share."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QWidget

from quantumarcade.widgets.kit.art import draw_rays
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.part import Layer
from quantumarcade.widgets.paint import Painter, grown

MARGIN = 4  # round a card's face, for its ring of light


def draw_burst(painter: Painter, face: QRectF, radius: float, centre: QPointF, role: str, count: int = 14) -> None:
    """Rays that stay within a rounded face."""
    inside = QPainterPath()
    inside.addRoundedRect(grown(face, -1), radius, radius)
    painter.save()
    painter.setClipPath(inside, Qt.ClipOperation.IntersectClip)
    draw_rays(painter, centre, face.width() + face.height(), role, count)
    painter.restore()


def draw_gold_button(painter: Painter, face: QRectF, words: str, size: int) -> None:
    """Only its look: the whole card is the button."""
    painter.box(face.translated(0, 4), face.height() / 2, "bright_mix-42")
    painter.box(face, face.height() / 2, "bright_mix+30>bright_mix", "bright_mix+45", 1.2)
    painter.text(face.adjusted(8, 0, -8, 0), words, size, "card_ink", heavy=True)


class Card(PaintedButton):
    """Its picture is kept until `looks` changes."""

    radius = 18.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.looks: object = None
        self._face = QRectF()
        self._still = Layer(self, lambda painter: self.paint_face(painter, self._face))

    def paint_face(self, painter: Painter, face: QRectF) -> None:
        raise NotImplementedError

    def show_looks(self, looks: object, name: str, description: str = "") -> None:
        self.looks = looks
        self.setText(name.replace("&", "&&"))
        self.setAccessibleDescription(description)
        self.update()

    def paint(self, painter: Painter, area: QRectF) -> None:
        self._face = grown(area, -MARGIN)
        self._still.draw(painter, self.looks)
        if self.hasFocus() or self.underMouse():
            painter.box(grown(area, -2), self.radius + 2, None, "focus" if self.hasFocus() else "mark", 3)
