"""Covers the bench while the screen passes from one person to the next."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.controls import FitLabel, Panel, button
from quantumarcade.widgets.paint import CENTRE
from quantumarcade.widgets.theme import seat_colour


class Curtain(Panel):
    """The view behind it shows only what is public, so nothing depends on the cover itself."""

    def __init__(self, covered: QWidget) -> None:
        super().__init__("raised")
        self.setParent(covered)
        self._covered = covered
        self.title = FitLabel(24, bold=True, align=CENTRE)
        advice = FitLabel(14, "dim", align=CENTRE)
        advice.setText(tr("Everyone else, look away: secret gates are about to show."))
        self.lift = button(tr("Show my gates"), kind="primary")
        self.lift.setMinimumSize(220, 42)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.title)
        words.addWidget(advice)
        self._box = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._box.setContentsMargins(12, 4, 12, 4)
        self._box.addStretch(1)
        self._box.addLayout(words, 0)
        self._box.addSpacing(12)
        self._box.addWidget(self.lift, 0, Qt.AlignmentFlag.AlignCenter)
        self._box.addStretch(1)
        self.title.setMinimumHeight(32)
        covered.installEventFilter(self)
        self.hide()

    def draw(self, seat: int, name: str) -> None:
        self.title.setText(tr("Pass the screen to {name}", name=name))
        self.title.set_role(seat_colour(seat))
        self._fit()
        self.show()
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def _fit(self) -> None:
        """Over a single wire, the button stands beside the words."""
        is_low = self._covered.width() > 6 * self._covered.height()
        self._box.setDirection(QBoxLayout.Direction.LeftToRight if is_low else QBoxLayout.Direction.TopToBottom)
        self._box.setStretch(1, 20 * is_low)
        self.setGeometry(self._covered.rect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
