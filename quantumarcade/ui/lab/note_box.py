"""Miso, and what she has to say about the circuit."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QPolygonF
from PySide6.QtWidgets import QVBoxLayout, QWidget

from quantumarcade.engine.cast import Mood
from quantumarcade.widgets.controls import FitLabel
from quantumarcade.widgets.kit.faces import draw_tutor
from quantumarcade.widgets.kit.part import Layer
from quantumarcade.widgets.paint import TOP_LEFT, WRAP, Painter
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.table.note import Note

_CAT = 62  # her width


class NoteBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = FitLabel(14, "paper_link", bold=True)
        self.text = FitLabel(14, "card_ink", align=TOP_LEFT | WRAP)
        self._mood = Mood.CALM
        self._still = Layer(self, self._paint)
        self.setMinimumHeight(96)
        self.title.setFixedHeight(22)
        inside = QVBoxLayout(self)
        inside.setContentsMargins(_CAT + 18, 6, 8, 6)
        inside.setSpacing(0)
        inside.addWidget(self.title)
        inside.addWidget(self.text, 1)

    def show_note(self, note: Note) -> None:
        self.title.setText(note.title)
        self.title.set_role("paper_bad" if note.is_problem else "paper_link")
        self.text.setText(note.text)
        if (mood := Mood.WORRIED if note.is_problem else Mood.CALM) is not self._mood:
            self._mood = mood
            self.update()

    def tell(self, note: Note) -> None:
        """Shows it, and has it read aloud."""
        if note.text != self.text.text():
            announce(self, note.text)
        self.show_note(note)

    def _paint(self, painter: Painter) -> None:
        face = QPointF(_CAT / 2 - 2, self.height() - 36)
        painter.box(QRectF(_CAT + 6, 0, self.width() - _CAT - 6, self.height()), 12, "paper")
        mouth = face + QPointF(_CAT / 2 - 2, 0)
        painter.drawPolygon(QPolygonF([mouth, mouth + QPointF(12, -14), mouth + QPointF(12, 2)]))
        draw_tutor(painter, face, _CAT - 10, self._mood)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self._still.draw(painter, self._mood)
