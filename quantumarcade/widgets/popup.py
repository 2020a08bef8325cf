"""A small sheet over the middle of the window. A click beside it, or Esc, closes it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from quantumarcade.widgets.controls import label


class Popup(QFrame):
    def __init__(self, title: str, window: QWidget | None) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # the click that closes it presses nothing else
        self.setProperty("kind", "popup")
        self.setAccessibleName(title)
        self.heading = label(title, "title")
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(22, 18, 22, 20)
        self.column.setSpacing(10)
        self.column.addWidget(self.heading)

    def pop_up(self, width: int, focus: QWidget) -> None:
        self.setFixedWidth(width)
        self.adjustSize()
        if window := self.parentWidget():
            self.move(window.mapToGlobal(window.rect().center()) - self.rect().center())
        self.show()
        focus.setFocus()
