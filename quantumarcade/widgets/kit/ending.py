"""What takes the place of a table when its game is over: who won and why, and what to play next."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.kit.buttons import BigButtons
from quantumarcade.widgets.kit.confetti import Confetti
from quantumarcade.widgets.kit.ladder import Ladder
from quantumarcade.widgets.kit.part import Part, Scaled, area_of, put
from quantumarcade.widgets.kit.podium import CANVAS, FLOOR, Outcome, Podium
from quantumarcade.widgets.kit.stakes import Stakes
from quantumarcade.widgets.paint import LEFT, WRAP, Painter

_LADDER = QRectF(36, 578, 432, 118)
_CHOICES = QRectF(520, 566, 724, 140)
_FIRST_WIDTH = 410
_FIRST_HEIGHT = 80
_OTHERS_HEIGHT = 54
_PRESSING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class _Habit(Part):
    text = ""

    def paint_live(self, painter: Painter) -> None:
        painter.text(self.area, self.text, 18, "text", bold=True, align=LEFT | WRAP)


class EndingScreen(Scaled):
    canvas = CANVAS
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.podium = Podium(self)
        self.confetti = Confetti(self)
        self.first = BigButtons()
        self.first.setParent(self)
        self.habit = _Habit(self)
        self.others = BigButtons()
        self.others.setParent(self)
        self.ladder = Ladder(self)
        self.stakes = Stakes(self)
        self.deaf = QTimer(self, singleShot=True)  # while it runs, a press was meant for the table
        self._buttons: list[QPushButton] = []

    def show_outcome(
        self, outcome: Outcome, actions: Sequence[Action], habit: str, climb: Ladder | Stakes | None
    ) -> None:
        """The first action is the thing to do, and `habit` stands beside it. `climb` is the row to show."""
        self.podium.show_outcome(outcome)
        self.setAccessibleName(outcome.verdict)
        self.setAccessibleDescription(f"{outcome.reason} {outcome.score.spoken}" if outcome.score else outcome.reason)
        self.first.offer(actions[:1])
        self.others.offer(actions[1:])
        self.habit.text = habit
        for row in (self.ladder, self.stakes):
            row.setVisible(row is climb)
        self._buttons = [found for each in actions if (found := self.find_button(each.name))]
        self._buttons[0].setAccessibleDescription(habit)
        self.setFocusProxy(self._buttons[0])
        stops = [*self._buttons, *self._steps]
        for earlier, later in pairwise(stops):
            QWidget.setTabOrder(earlier, later)
        for each in stops:
            each.installEventFilter(self)
        self._lay_out()

    @property
    def _steps(self) -> list[QPushButton]:
        return [*self.ladder.rungs.values(), *self.stakes.chips.values()]

    def find_button(self, name: str) -> QPushButton | None:
        """By an action's name, a bot's id, or such as `stake2`."""
        rungs = (each for each in self._steps if each.objectName() == name)
        return self.first.find_button(name) or self.others.find_button(name) or next(rungs, None)

    def celebrate(self) -> None:
        self.confetti.burst(self.podium.origin + self.podium.limelight)

    def _lay_out(self) -> None:
        self.podium.setGeometry(self.rect())
        origin = self.podium.origin
        put(self.confetti, QRectF(0, 0, area_of(self).width(), origin.y() + FLOOR))
        put(self.ladder, _LADDER.translated(origin))
        put(self.stakes, _LADDER.translated(origin))
        choices = QRectF(_CHOICES)
        if not self.habit.text and self.stakes.isHidden():
            choices.setWidth(520)
        if self.ladder.isHidden() and self.stakes.isHidden():
            choices.moveLeft((CANVAS.width() - choices.width()) / 2)
        choices.translate(origin)
        first = QRectF(choices.x(), choices.y(), _FIRST_WIDTH if self.habit.text else choices.width(), _FIRST_HEIGHT)
        put(self.first, first)
        put(
            self.habit,
            QRectF(first.topRight(), first.bottomRight()).adjusted(18, 0, _CHOICES.width() - _FIRST_WIDTH, -6),
        )
        put(self.others, choices.adjusted(0, choices.height() - _OTHERS_HEIGHT, 0, 0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _PRESSING_KEYS:
            return self.deaf.isActive() or event.isAutoRepeat()
        is_click = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        return is_click and self.deaf.isActive()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def hideEvent(self, event: QHideEvent) -> None:
        self.confetti.flight.finish()
