"""A message about files or the app itself. It never blocks play."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.controls import icon_button, label
from quantumarcade.widgets.speech import announce


class Banner(QFrame):
    room_wanted = Signal(int)  # pixels between the top bar and the page

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "banner")
        self.messages: list[str] = []  # the first is on show
        self._seen: set[str] = set()
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.more = label(kind="dim")
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 6, 6)
        row.addWidget(self._text, 1)
        row.addWidget(self.more)
        row.addWidget(icon_button("close", tr("Dismiss"), self.dismiss))
        self.hide()

    def add(self, message: str) -> None:
        if message in self.messages:
            self.messages.remove(message)
        self.messages.insert(0, message)
        self._seen.discard(message)
        announce(self.window(), message)
        self._show_first()

    def dismiss(self) -> None:
        del self.messages[:1]
        self._show_first()

    def leave_behind(self) -> None:
        """On a change of page. A message that has yet to be shown comes along."""
        if self.messages and self.messages[0] in self._seen:
            self.dismiss()

    def withdraw(self, message: str) -> None:
        """It is no longer true."""
        self.messages = [each for each in self.messages if each != message]
        self._show_first()

    def clear_seen(self) -> None:
        self.messages = [each for each in self.messages if each not in self._seen]
        self._show_first()

    def clear(self) -> None:
        self.messages.clear()
        self._show_first()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._seen.add(self._text.text())
        super().paintEvent(event)

    def _show_first(self) -> None:
        self._seen.intersection_update(self.messages)
        self._text.setText(self.messages[0] if self.messages else "")
        behind = len(self.messages[1:])
        self.more.setText(tr_plural("{count} more message", "{count} more messages", behind) if behind else "")
        self.setVisible(bool(self.messages))
        self.place()

    def place(self) -> None:
        """The page makes way for it, but is never squeezed below its smallest size."""
        if page := self.parentWidget():
            width = page.width() - 32
            self.setGeometry(
                16, 60, width, max(44, self._text.heightForWidth(width - 72 - self.more.sizeHint().width()) + 18)
            )
            self.raise_()
            spare = max(0, self.window().height() - self.window().minimumHeight())
            self.room_wanted.emit(min(spare, self.height() + 8) if self.messages else 0)
