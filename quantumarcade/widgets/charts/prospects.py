"""A review's chart: the prospects from moment to moment, with decisions and luck drawn apart."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.review import Moment
from quantumarcade.text import tr
from quantumarcade.widgets.controls import zoom
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import LEFT, RIGHT, Painter, square, text_width

_STEPS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class ProspectsChart(QWidget):
    chosen = Signal(object)

    def __init__(self, amount: Callable[[float], str], is_chance: bool) -> None:
        super().__init__()
        self._amount, self._is_chance = amount, is_chance
        self._moments: Sequence[Moment] = ()
        self._numbered: Sequence[Moment] = ()
        self._low, self._high, self._current = 0.0, 1.0, 0
        self.setAccessibleName(tr("Prospects, move by move"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(300, 140)

    def show_moments(self, moments: Sequence[Moment], numbered: Sequence[Moment]) -> None:
        self._moments, self._numbered = moments, numbered
        values = [0.0, 1.0, *(value for each in moments for value in (each.before, each.after))]
        self._low, self._high = (0, 1) if self._is_chance else (min(values), max(values))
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

    def paintEvent(self, event: QPaintEvent) -> None:
        plot, moments = self._plot, self._moments
        pitch = plot.width() / max(1, len(moments))
        with Painter(self) as painter:
            self._draw_key(painter)
            taken: list[float] = []
            for value in (0.5 if self._is_chance else 0, self._low, self._high) if moments else ():
                y = self._at(0, value).y()
                if all(abs(y - other) > 14 for other in taken):
                    painter.line(QPointF(plot.left(), y), QPointF(plot.right(), y), "line")
                    painter.text(QRectF(0, y - 8, plot.left() - 6, 16), self._amount(value), 11, "dim", align=RIGHT)
                    taken.append(y)
            if moments:
                column = QRectF(
                    self._at(self._current, 0).x() - max(6, min(22, pitch / 2)),
                    26,
                    max(12, min(44, pitch)),
                    self.height() - 28,
                )
                painter.box(column, 6, "accent/15", "text" if self.hasFocus() else None)
            for index in range(1, len(moments)):
                painter.line(
                    self._at(index - 1, moments[index - 1].after), self._at(index, moments[index].before), "wire", 2
                )
            for index, moment in enumerate(moments):
                start, end = self._at(index, moment.before), self._at(index, moment.after)
                _draw_moment(
                    painter,
                    start,
                    end,
                    bool(moment.move),
                    bool(moment.better),
                    max(2.5, min(6 * zoom(self), pitch / 3)),
                )
                if moment in self._numbered:
                    badge = square(start - QPointF(0, 15), 18)
                    painter.box(badge, 9, "bad")
                    painter.text(badge, str(self._numbered.index(moment) + 1), 12, "ink", bold=True)

    def _draw_key(self, painter: Painter) -> None:
        left = 0.0
        for text, is_move, is_loss in (
            (tr("A good move"), True, False),
            (tr("A costly move"), True, True),
            (tr("Luck"), False, False),
        ):
            _draw_moment(
                painter, QPointF(left + 6, 11 - 7 * is_loss), QPointF(left + 6, 11 + 7 * is_loss), is_move, is_loss, 5
            )
            painter.text(QRectF(left + 18, 2, 140, 18), text, 12, align=LEFT)
            left += text_width(text, 12) + 42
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


def _draw_moment(painter: Painter, start: QPointF, end: QPointF, is_move: bool, is_loss: bool, size: float) -> None:
    """Shapes as well as colours: a disc, a bar, and a diamond on a dashed line."""
    if is_loss:
        painter.box(QRectF(start.x() - size, start.y(), 2 * size, max(4, end.y() - start.y())), 2, "bad")
    elif is_move:
        painter.disc(end, size, "good")
    else:
        painter.line(start, end, "mark", 2, dashed=True)
        painter.glyph(shape("diamonds"), square(end, 2.6 * size), "mark")
