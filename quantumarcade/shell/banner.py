"""A message about files or the app itself. It never blocks play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from quantumarcade.core.text import tr
from quantumarcade.widgets.controls import icon_button, label


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "banner")
        self.messages: list[str] = []  # the first is on show
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 6, 6)
        row.addWidget(self._text, 1)
        row.addWidget(icon_button("close", tr("Dismiss"), self.dismiss))
        self.hide()

    def add(self, message: str) -> None:
        if message in self.messages:
            self.messages.remove(message)
        self.messages.insert(0, message)
        self._show_first()

    def dismiss(self) -> None:
        del self.messages[:1]
        self._show_first()

    def clear(self) -> None:
        self.messages.clear()
        self._show_first()

    def _show_first(self) -> None:
        self._text.setText(self.messages[0] if self.messages else "")
        self.setVisible(bool(self.messages))
        self.place()

    def place(self) -> None:
        """It floats over the top of the page, so that it never squeezes a game."""
        if page := self.parentWidget():
            width = min(680, page.width() - 360)
            self.setGeometry(28, 66, width, max(44, self._text.heightForWidth(width - 64) + 18))
            self.raise_()
