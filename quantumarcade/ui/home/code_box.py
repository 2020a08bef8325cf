"""Where a student types a room's code or a class code."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from quantumarcade.engine.cast import DUCHESS, PIP
from quantumarcade.engine.record import LONGEST_CODE
from quantumarcade.text import tr
from quantumarcade.ui.home.card import MARGIN
from quantumarcade.widgets.kit.buttons import ToolButton
from quantumarcade.widgets.kit.faces import draw_character
from quantumarcade.widgets.kit.part import Part, put, scale_of
from quantumarcade.widgets.kit.portraits import draw_portrait
from quantumarcade.widgets.paint import Painter, grown, text_width


class CodeBox(Part):
    entered = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.code = QLineEdit(self, placeholderText=tr("Type a room's code or a class code"), maxLength=LONGEST_CODE)
        self.code.setAccessibleName(tr("Room or class code"))
        self.join = ToolButton(parent=self)
        self.join.setText(tr("Join"))
        self.join.setProperty("kind", "primary")
        self.code.returnPressed.connect(self.join.click)
        self.code.textChanged.connect(self._fit)
        self.join.clicked.connect(lambda: self.entered.emit(self.code.text()))

    def _fit(self) -> None:
        """A long code takes the faces' room, and then smaller letters."""
        text = self.code.text()
        left = 20 if text_width(text, 16, True) > 280 else 100
        room = self.area.width() - 102 - left
        size = next((each for each in range(16, 10, -1) if text_width(text, each, True) < room - 28), 10)
        put(self.code, QRectF(left, 11, room, 34))
        self.code.setStyleSheet(f"font-size: {round(size * scale_of(self))}px; font-weight: 600; padding: 0 6px;")

    def resizeEvent(self, event: QResizeEvent) -> None:
        put(self.join, QRectF(self.area.width() - 96, 10, 84, 36))
        self._fit()

    def paint_still(self, painter: Painter) -> None:
        face = grown(self.area, -MARGIN)
        painter.box(face, face.height() / 2, "tray", "accent", 1.6)
        draw_character(painter, QPointF(35, 30), 24, PIP)
        draw_character(painter, QPointF(77, 30), 24, DUCHESS)
        draw_portrait(painter, QPointF(55, 30), 27, 0)
