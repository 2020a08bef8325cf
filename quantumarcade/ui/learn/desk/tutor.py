"""Miso, the cat who teaches the course, and what she says."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.cast import Mood
from quantumarcade.text import tr
from quantumarcade.widgets.kit.art import draw_ket, draw_shadow
from quantumarcade.widgets.kit.faces import draw_tutor
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.paint import LEFT, TOP_LEFT, WRAP, Painter, wrapped_size
from quantumarcade.widgets.speech import announce

_CAT = 140  # her width, and where the bubble begins
_SIZE = 17


class Tutor(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Miso"))
        self.title = ""
        self.text = ""
        self.mood = Mood.CALM

    def say(self, text: str, title: str = "", mood: Mood = Mood.CALM, is_spoken: bool = True) -> None:
        if (title, text, mood) == (self.title, self.text, self.mood):
            return
        self.title = title
        self.text = text
        if mood is not self.mood:
            self.mood = mood
            self.redraw()
        self.setAccessibleDescription(f"{title} {text}".strip())
        if is_spoken:
            announce(self, self.accessibleDescription())
        self.update()

    def paint_still(self, painter: Painter) -> None:
        foot = QPointF(_CAT / 2, self.area.bottom() - 10)
        carton = QRectF(foot.x() - 48, foot.y() - 50, 96, 50)
        painter.use("sand+12", "wood-20", 2)
        for side in (-1, 1):
            corner = QPointF(foot.x() + 48 * side, carton.top())
            painter.drawPolygon(QPolygonF([corner, corner + QPointF(18 * side, 14), corner + QPointF(0, 20)]))
        draw_tutor(painter, foot - QPointF(0, 88), 92, self.mood)
        painter.box(carton, 3, "sand+8>sand-12", "wood-20", 2)
        draw_ket(painter, carton.center() + QPointF(0, 4), "+", 20, "wood-35")
        for side in (-1, 1):
            painter.disc(QPointF(foot.x() + 22 * side, carton.top()), 10, "bright_rotation+45", "card_back", 2)

    def paint_live(self, painter: Painter) -> None:
        if not (self.text or self.title):
            return
        room = self.area.adjusted(_CAT + 10, 2, -6, -12)
        title = self.title or tr("Miso")
        needed = wrapped_size(self.text, int(room.width() - 30), _SIZE, bold=True).height() + 46
        bubble = QRectF(room.left(), room.top(), room.width(), min(room.height(), max(64, needed)))
        bubble.moveBottom(max(bubble.bottom(), room.bottom() - 62))
        draw_shadow(painter, bubble, 14)
        painter.box(bubble, 14, "paper")
        mouth = QPointF(_CAT - 12, room.bottom() - 82)
        painter.drawPolygon(QPolygonF([mouth, mouth + QPointF(24, -13), mouth + QPointF(24, 7)]))
        role = "paper_bad" if self.mood is Mood.WORRIED else "paper_link"
        painter.text(
            QRectF(bubble.left() + 15, bubble.top() + 8, bubble.width() - 30, 22),
            title,
            16,
            role,
            align=LEFT,
            heavy=True,
        )
        painter.text(bubble.adjusted(15, 32, -15, -8), self.text, _SIZE, "card_ink", True, TOP_LEFT | WRAP)
