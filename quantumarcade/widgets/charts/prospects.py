"""A review's chart: the prospects from moment to moment, with decisions and luck drawn apart."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.review import Draw, Moment
from quantumarcade.text import Message, tr
from quantumarcade.widgets.controls import zoom
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import LEFT, RIGHT, Painter, square, text_width

_STEPS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class _Mark(Enum):
    """How a moment is drawn."""

    GOOD_MOVE = auto()
    COSTLY_MOVE = auto()
    LUCK = auto()


class ProspectsChart(QWidget):
    """A click or an arrow key chooses a moment."""

    chosen = Signal(object)  # a Moment

    def __init__(self, amount: Callable[[float], str | Message], is_chance: bool) -> None:
        super().__init__()
        self._amount = amount
        self._is_chance = is_chance
        self._moments: Sequence[Moment] = ()
        self._numbered: Sequence[Moment] = ()
        self._low = 0.0
        self._high = 1.0
        self._current = 0
        self.setAccessibleName(tr("Prospects, move by move"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(300, 140)

    def show_moments(self, moments: Sequence[Moment], numbered: Sequence[Moment]) -> None:
        self._moments = moments
        self._numbered = numbered
        self._current = 0
        if not self._is_chance:
            values = [0.0, 1.0, *(value for each in moments for value in (each.before, each.after))]
            self._low = min(values)
            self._high = max(values)
        self.update()

    def choose(self, moment: Moment) -> None:
        self._current = self._moments.index(moment)
        self.update()
        self.chosen.emit(moment)

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(76, 50, -8, -14)

    def _at(self, index: float, value: float) -> QPointF:
        plot = self._plot
        share = (value - self._low) / (self._high - self._low)
        return QPointF(
            plot.left() + plot.width() * (index + 0.5) / max(1, len(self._moments)),
            plot.bottom() - plot.height() * share,
        )

    @property
    def _pitch(self) -> float:
        return self._plot.width() / len(self._moments)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self._draw_key(painter)
            if self._moments:
                self._draw_levels(painter)
                self._draw_cursor(painter)
                self._draw_moments(painter)

    def _draw_levels(self, painter: Painter) -> None:
        plot = self._plot
        even = 0.5 if self._is_chance else 0
        taken: list[float] = []
        for value in (even, self._low, self._high):
            y = self._at(0, value).y()
            if all(abs(y - other) > 14 for other in taken):
                painter.line(QPointF(plot.left(), y), QPointF(plot.right(), y), "line")
                painter.text(QRectF(0, y - 8, plot.left() - 6, 16), str(self._amount(value)), 11, "dim", align=RIGHT)
                taken.append(y)

    def _draw_cursor(self, painter: Painter) -> None:
        width = max(12, min(44, self._pitch))
        column = QRectF(self._at(self._current, 0).x() - width / 2, 26, width, self.height() - 28)
        painter.box(column, 6, "accent/15", "text" if self.hasFocus() else None)

    def _draw_moments(self, painter: Painter) -> None:
        for index, (earlier, later) in enumerate(pairwise(self._moments)):
            painter.line(self._at(index, earlier.after), self._at(index + 1, later.before), "wire", 2)
        size = max(2.5, min(6 * zoom(self), self._pitch / 3))
        for index, moment in enumerate(self._moments):
            start = self._at(index, moment.before)
            _draw_mark(painter, _mark_of(moment), start, self._at(index, moment.after), size)
            if moment in self._numbered:
                badge = square(start - QPointF(0, 15), 18)
                painter.box(badge, 9, "bad")
                painter.text(badge, str(self._numbered.index(moment) + 1), 12, "ink", bold=True)

    def _draw_key(self, painter: Painter) -> None:
        names = {_Mark.GOOD_MOVE: tr("A good move"), _Mark.COSTLY_MOVE: tr("A costly move"), _Mark.LUCK: tr("Luck")}
        left = 0.0
        for mark, name in names.items():
            reach = 7 if mark is _Mark.COSTLY_MOVE else 0
            _draw_mark(painter, mark, QPointF(left + 6, 11 - reach), QPointF(left + 6, 11 + reach), 5)
            painter.text(QRectF(left + 18, 2, 140, 18), name, 12, align=LEFT)
            left += text_width(name, 12) + 42
        painter.line(QPointF(left, 11), QPointF(left + 16, 11), "wire", 2)
        painter.text(
            QRectF(left + 22, 2, self.width() - left - 24, 18),
            tr("Rivals' moves, and what came to light"),
            12,
            align=LEFT,
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._moments:
            distances = [abs(self._at(index, 0).x() - event.position().x()) for index in range(len(self._moments))]
            self.choose(self._moments[distances.index(min(distances))])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and self._moments:
            self.choose(self._moments[(self._current + _STEPS[event.key()]) % len(self._moments)])
        else:
            super().keyPressEvent(event)


def _mark_of(moment: Moment) -> _Mark:
    if isinstance(moment, Draw):
        return _Mark.LUCK
    return _Mark.COSTLY_MOVE if moment.is_costly else _Mark.GOOD_MOVE


def _draw_mark(painter: Painter, mark: _Mark, start: QPointF, end: QPointF, size: float) -> None:
    """Shapes as well as colours: a disc, a bar, and a diamond on a dashed line."""
    if mark is _Mark.COSTLY_MOVE:
        painter.box(QRectF(start.x() - size, start.y(), 2 * size, max(4, end.y() - start.y())), 2, "bad")
    elif mark is _Mark.GOOD_MOVE:
        painter.disc(end, size, "good")
    else:
        painter.line(start, end, "mark", 2, dashed=True)
        painter.glyph(shape("diamonds"), square(end, 2.6 * size), "mark")
