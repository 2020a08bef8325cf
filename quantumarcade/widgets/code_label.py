"""A class code that is never cut short: a long one takes more lines."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from quantumarcade.widgets.paint import LEFT, Painter, pen
from quantumarcade.widgets.theme import font

_FLAGS = LEFT | Qt.TextFlag.TextWrapAnywhere.value
_LONG = 100  # letters, from which it is set smaller


class CodeLabel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    @property
    def _size(self) -> int:
        return 17 if len(self._text) < _LONG else 13

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        self._text = text
        self.setAccessibleName(text)
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        letters = QFontMetrics(font(self._size, bold=True))
        return letters.boundingRect(QRect(0, 0, width, 0), _FLAGS, self._text).height() + 6

    def sizeHint(self) -> QSize:
        return QSize(200, 26)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            painter.setFont(font(self._size, bold=True))
            painter.setPen(pen("mark"))
            painter.drawText(self.rect(), _FLAGS, self._text)
