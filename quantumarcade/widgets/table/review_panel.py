"""A finished game's review, beside the table that shows each of its moments."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeySequence, QPaintEvent, QResizeEvent, QShortcut

from quantumarcade.engine.coaching import Coach
from quantumarcade.engine.review import Choice, Grade, Moment, Review
from quantumarcade.engine.turning_point import TurningPoint
from quantumarcade.text import tr
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.kit.art import draw_tray
from quantumarcade.widgets.kit.buttons import BigButtons, ToolButton
from quantumarcade.widgets.kit.part import Scaled, area_of, put, scaled_painter
from quantumarcade.widgets.paint import LEFT
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.table.review_chart import ReviewChart
from quantumarcade.widgets.table.review_parts import GradeCount, Headline, RemarkCard, SeatButton
from quantumarcade.widgets.table.review_wording import word_moment, word_summary

_MARGIN = 12
_TITLE = 32  # high, as are the seats' buttons, which take its place
_ARROW = 36


class ReviewPanel(Scaled):
    """Shows one seat's review, or how far the coach has got with it."""

    canvas = QSizeF(290, 670)
    seat_chosen = Signal(int)
    moment_chosen = Signal(object)
    retry_wanted = Signal(object)  # a Choice
    closed = Signal()

    def __init__(self, coach: Coach[Any, Any]) -> None:
        super().__init__()
        self._coach = coach
        self.review: Review | None = None
        self._place = 0  # among its moments
        self.seats: list[SeatButton] = []
        self.headline = Headline(self)
        self.counts = {grade: GradeCount(grade, self) for grade in Grade}
        self.chart = ReviewChart(self)
        self.previous = ToolButton("back", tr("Previous moment"), self)
        self.next = ToolButton("forward", tr("Next moment"), self)
        self.card = RemarkCard(self)
        self.buttons = BigButtons()
        self.buttons.setParent(self)
        self.setAccessibleName(tr("Game review"))
        self.setFocusProxy(self.chart)

        self.chart.chosen.connect(self._go_to)
        self.previous.clicked.connect(lambda: self._step(-1))
        self.next.clicked.connect(lambda: self._step(1))
        for grade, count in self.counts.items():
            count.clicked.connect(partial(self._go_to_next, grade))
        # As shortcuts, since a button that has the focus would keep the arrows for itself.
        for key, by in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            shortcut = QShortcut(QKeySequence(key), self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(partial(self._step, by))

    @property
    def moment(self) -> Moment | None:
        return self.review.moments[self._place] if self.review and self.review.moments else None

    def offer_seats(self, names: Mapping[int, str], chosen: int) -> None:
        for each in self.seats:
            each.hide()
            each.deleteLater()
        self.seats = [SeatButton(seat, name, self) for seat, name in names.items()] if len(names) > 1 else []
        for each in self.seats:
            each.setChecked(each.seat == chosen)
            each.clicked.connect(partial(self.seat_chosen.emit, each.seat))
            each.show()
        self._lay_out()

    def show_progress(self, share: float) -> None:
        self._show_nothing(share, tr("The coach is going through your moves…"))

    def show_problem(self, text: str) -> None:
        self._show_nothing(0, text)
        announce(self, text)

    def _show_nothing(self, share: float, text: str) -> None:
        self.headline.show_progress(share, text)
        self._fill(None)
        self._show_moment()

    def show_review(self, review: Review, point: TurningPoint) -> None:
        """It opens on the most decisive moment."""
        self.headline.show_review(review, word_summary(point))
        self._fill(review)
        self._place = review.moments.index(point.moment) if point.moment else 0
        self._show_moment()
        announce(self, f"{self.headline.accessibleName()} {self.card.accessibleName()}".strip())

    def _fill(self, review: Review | None) -> None:
        self.review = review
        self.chart.show_review(review)
        for grade, count in self.counts.items():
            count.show_count(len(review.graded(grade)) if review else 0)

    def choose(self, moment: Moment) -> None:
        assert self.review
        self._go_to(self.review.moments.index(moment))

    def _step(self, by: int) -> None:
        self._go_to(self._place + by)

    def _go_to_next(self, grade: Grade) -> None:
        if self.review and self.moment:
            graded = self.review.graded(grade)
            self.choose(next((each for each in graded if each.index > self.moment.index), graded[0]))

    def _go_to(self, place: int) -> None:
        if self.review and place != self._place and place in range(len(self.review.moments)):
            self._place = place
            if not self.isAncestorOf(self.window().focusWidget()):
                self.setFocus()  # after a click on the table, so that the arrow keys step again
            self._show_moment()
            announce(self, self.card.accessibleName())

    def _show_moment(self) -> None:
        moment = self.moment
        last = len(self.review.moments) - 1 if self.review else 0
        self.chart.point_at(self._place)
        self.card.show_remark(moment, word_moment(self._coach, moment) if moment else None)
        self.chart.setAccessibleDescription(self.card.accessibleName())
        self.previous.setEnabled(moment is not None and self._place > 0)
        self.next.setEnabled(moment is not None and self._place < last)
        retry = partial(self.retry_wanted.emit, moment)
        tip = tr("Play on from here, in a new game. The move will count as hinted.")
        can_retry = isinstance(moment, Choice)
        self.buttons.offer(
            (
                Action("retry", tr("Try again"), retry, primary=can_retry, enabled=can_retry, tip=tip),
                Action("done", tr("Done"), self.closed.emit, tip=tr("Back to the game")),
            )
        )
        self.update()
        if moment:
            self.moment_chosen.emit(moment)

    @property
    def _inside(self) -> QRectF:
        return area_of(self).adjusted(_MARGIN, _MARGIN - 2, -_MARGIN, -_MARGIN + 2)

    @property
    def _stepping_row(self) -> QRectF:
        inside = self._inside
        return QRectF(inside.left(), inside.bottom() - 58 - _ARROW, inside.width(), _ARROW)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        inside = self._inside
        left = inside.left()
        width = inside.width()
        spare = max(0, area_of(self).height() - self.canvas.height())
        for place, seat in enumerate(self.seats):
            pitch = width / len(self.seats)
            put(seat, QRectF(left + place * pitch + 1, inside.top(), pitch - 2, _TITLE))
        top = inside.top() + _TITLE
        put(self.headline, QRectF(left - 4, top, width + 4, 122))
        for place, count in enumerate(self.counts.values()):
            pitch = (width + 8) / len(self.counts)
            put(count, QRectF(left - 4 + place * pitch, top + 122, pitch, 75))
        chart = QRectF(left, top + 201, width, 108 + spare / 2)
        put(self.chart, chart)
        row = self._stepping_row
        put(self.card, QRectF(left - 1, chart.bottom() + 8, width + 2, row.top() - chart.bottom() - 8))
        put(self.previous, QRectF(left, row.top(), _ARROW, _ARROW))
        put(self.next, QRectF(row.right() - _ARROW, row.top(), _ARROW, _ARROW))
        put(self.buttons, QRectF(left, inside.bottom() - 53, width, 53))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inside = self._inside
        with scaled_painter(self) as painter:
            draw_tray(painter, area_of(self))
            if not self.seats:
                title = QRectF(inside.left() + 4, inside.top(), inside.width() - 8, _TITLE)
                painter.text(title, tr("Game review"), 21, align=LEFT, heavy=True)
            if self.review and self.review.moments:
                place = tr("Moment {place} of {all}", place=self._place + 1, all=len(self.review.moments))
                painter.text(self._stepping_row.adjusted(_ARROW, 0, -_ARROW, 0), place, 14, "table_dim", bold=True)
