"""The tutor's face with a sentence beside it, for pages that are no table."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from quantumarcade.engine.cast import Mood
from quantumarcade.widgets.controls import label
from quantumarcade.widgets.kit.faces import draw_tutor
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.speech import announce


class TutorLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._mood = Mood.CALM
        self._words = label(wrap=True)
        self._words.setMinimumWidth(120)  # or a long path would widen the window
        self.setMinimumHeight(76)
        row = QHBoxLayout(self)
        row.setContentsMargins(78, 0, 10, 0)
        row.addWidget(self._words)

    def text(self) -> str:
        return self._words.text()

    def say(self, text: str, mood: Mood = Mood.CALM) -> None:
        self._mood = mood
        self._words.setText(text)
        self.update()
        if mood is not Mood.CALM:
            announce(self, text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            draw_tutor(painter, QPointF(34, self.height() / 2 + 5), 50, self._mood)
