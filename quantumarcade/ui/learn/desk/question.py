"""A question with its answers as big buttons. It stands in the charts' place, so that they can't tell."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.kit.buttons import BigButtons
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.paint import CENTRE, WRAP, Painter, grown
from quantumarcade.widgets.speech import announce

_ANSWERS = 76


class _Answers(BigButtons):
    def dress(self, each: QPushButton, action: Action) -> None:
        super().dress(each, action)
        self.row.setStretchFactor(each, 1)


class Question(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Question"))
        self.text = ""
        self.answers = _Answers()
        self.answers.setParent(self)
        self._count = 0
        self.hide()

    def ask(self, text: str, answers: Sequence[Action]) -> None:
        if text != self.text:
            announce(self, text)
        self.text = text
        self._count = len(answers)
        self.setAccessibleDescription(text)
        self.answers.offer(answers)
        self._place()
        self.redraw()

    def _place(self) -> None:
        area = self.area
        width = min(area.width() - 32, 330 * self._count)
        put(self.answers, QRectF(area.center().x() - width / 2, area.bottom() - _ANSWERS - 14, width, _ANSWERS))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paint_still(self, painter: Painter) -> None:
        area = self.area
        painter.box(grown(area, -1.5), 16, "tray", "mark", 2.2)
        room = area.adjusted(40, 8, -40, -_ANSWERS - 20)
        painter.text(room, self.text, 24 if room.height() > 90 else 20, bold=True, align=CENTRE | WRAP)
