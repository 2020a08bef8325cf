"""Covers the bench while the screen passes from one person to the next."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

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
        column = QVBoxLayout(self)
        column.addStretch(1)
        column.addWidget(self.title)
        column.addWidget(advice)
        column.addSpacing(12)
        column.addWidget(self.lift, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(1)
        self.title.setMinimumHeight(36)
        covered.installEventFilter(self)
        self.hide()

    def draw(self, seat: int, name: str) -> None:
        self.title.setText(tr("Pass the screen to {name}", name=name))
        self.title.set_role(seat_colour(seat))
        self.setGeometry(self._covered.rect())
        self.show()
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._covered.rect())
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
