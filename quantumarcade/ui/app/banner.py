"""A message about files or the app itself. It never blocks play."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.controls import icon_button, label
from quantumarcade.widgets.speech import announce

_TOP = 56
_READING_MILLISECONDS = 4000
_MILLISECONDS_A_LETTER = 40


class Banner(QFrame):
    """Where the page can't make way for it, it folds into the top bar once there has been time to read it."""

    room_wanted = Signal(int)  # pixels between the top bar and the page
    folded = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "banner")
        self.messages: list[str] = []  # the first is on show
        self._seen: set[str] = set()
        self._floats = False
        self.folding = QTimer(self, singleShot=True)
        self.folding.timeout.connect(self._fold)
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
        if message in self.messages:
            self.messages.remove(message)
            self._show_first()

    def clear_seen(self) -> None:
        self.messages = [each for each in self.messages if each not in self._seen]
        self._show_first()

    def clear(self) -> None:
        self.messages.clear()
        self._show_first()

    def float_over_page(self, floats: bool) -> None:
        """A table is never resized for it."""
        if floats != self._floats:
            self._floats = floats
            self.place()

    def unfold(self) -> None:
        self._show_first()

    def _fold(self) -> None:
        if self.underMouse() or self.isAncestorOf(self.window().focusWidget()):
            self.folding.start()
        else:
            self.hide()
            self.place()
            self.folded.emit(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._seen.add(self._text.text())
        super().paintEvent(event)

    def _show_first(self) -> None:
        self._seen.intersection_update(self.messages)
        self._text.setText(self.messages[0] if self.messages else "")
        behind = len(self.messages[1:])
        self.more.setText(tr_plural("{count} more message", "{count} more messages", behind) if behind else "")
        self.setVisible(bool(self.messages))
        self.folded.emit(False)
        self.folding.stop()
        self.place()

    def place(self) -> None:
        """The page makes way for it, but is never squeezed below its smallest size."""
        if page := self.parentWidget():
            width = page.width() - 32
            self.setGeometry(
                16, _TOP, width, max(44, self._text.heightForWidth(width - 72 - self.more.sizeHint().width()) + 18)
            )
            self.raise_()
            needed = 0 if self.isHidden() else self.height() + 8
            spare = 0 if self._floats else max(0, self.window().height() - self.window().minimumHeight())
            self.room_wanted.emit(min(spare, needed))
            if needed <= spare:
                self.folding.stop()
            elif not self.folding.isActive():
                self.folding.start(_READING_MILLISECONDS + _MILLISECONDS_A_LETTER * len(self._text.text()))
