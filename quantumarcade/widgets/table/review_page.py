"""A finished game's review: the chart of prospects, the chosen moment, and the costliest decisions."""

from collections.abc import Sequence
from functools import partial
from textwrap import shorten
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from quantumarcade.engine.coaching import Coach
from quantumarcade.engine.events import Ending
from quantumarcade.engine.review import COSTLIEST_SHOWN, Choice, Draw, Moment, Review
from quantumarcade.text import tr
from quantumarcade.widgets.charts.figure import Figure
from quantumarcade.widgets.charts.prospects import ProspectsChart
from quantumarcade.widgets.controls import PAGE_MARGINS, Action, ActionRow, FitLabel, Panel, button
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import LEFT, TOP_LEFT, WRAP, Painter, square
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.table.review_wording import word_headline, word_moment, word_praise, word_summary


def _brief(move: str) -> str:
    """A move may have twenty gates, and Show has them all."""
    return shorten(move, 90, placeholder=" …")


class MomentCard(Panel):
    """One choice or measurement, with the buttons that lead back to it."""

    def __init__(self, role: str = "panel") -> None:
        super().__init__(role)
        self.title = FitLabel(11, "accent_text", bold=True)
        self.move_made = FitLabel(15, bold=True, align=TOP_LEFT | WRAP)
        self.verdict = FitLabel(14, align=TOP_LEFT | WRAP)
        self.better = FitLabel(14, "good", align=TOP_LEFT | WRAP)
        self.buttons = ActionRow()
        self.buttons.setFixedHeight(36)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 12)
        column.setSpacing(3)
        for each, stretch in (
            (self.title, 0),
            (self.move_made, 1),
            (self.verdict, 1),
            (self.better, 1),
            (self.buttons, 0),
        ):
            column.addWidget(each, stretch)

    def fill(self, title: str, heading: str, text: str, better: str = "", actions: Sequence[Action] = ()) -> None:
        self.title.setText(title.upper())
        self.move_made.setText(_brief(heading))
        self.verdict.setText(text)
        self.better.setText(tr("Better: {move}", move=_brief(better)) if better else "")
        self.better.setVisible(bool(better))
        self.buttons.offer(actions)


class Praise(Panel):
    """Takes the place of the cards that have no costly decision to show."""

    def __init__(self) -> None:
        super().__init__()
        self.words = FitLabel(17, bold=True, align=LEFT | WRAP)
        row = QHBoxLayout(self)
        row.setContentsMargins(96, 10, 14, 10)
        row.addWidget(self.words)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        centre = QPointF(52, self.height() / 2)
        with Painter(self) as painter:
            painter.disc(centre, 28, "good")
            painter.glyph(shape("tick"), square(centre, 34), "ink")


class Bar(NamedTuple):
    name: str
    amount: float
    colour: str


class Balance(QWidget):
    """Skill against luck, as two bars. It shows only where there is room, since the summary says the same."""

    def __init__(self) -> None:
        super().__init__()
        self._bars: Sequence[Bar] = ()

    def weigh(self, *bars: Bar) -> None:
        self._bars = bars
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = min(76, self.height() / 2)
        most = max((bar.amount for bar in self._bars), default=0)
        if pitch < 30 or most <= 0:
            return
        with Painter(self) as painter:
            for index, bar in enumerate(self._bars):
                top = self.height() / 2 + (index - 1) * pitch
                words = QRectF(0, top, self.width(), pitch * 0.55)
                painter.text(words, bar.name, 15 if pitch > 50 else 12, "dim", align=LEFT)
                track = QRectF(0, words.bottom(), self.width(), pitch * 0.28)
                painter.box(track, 4, "raised")
                painter.box(track.adjusted(0, 0, track.width() * (bar.amount / most - 1), 0), 4, bar.colour)


class ReviewPage(QWidget):
    """Shows one seat's review, or how far the coach has got with it."""

    closed = Signal()
    look_wanted = Signal(object)  # a Moment
    retry_wanted = Signal(object)  # a Choice

    def __init__(self, coach: Coach[Any, Any]) -> None:
        super().__init__()
        self._coach = coach
        self.review: Review | None = None
        self.chart = ProspectsChart(coach.amount, coach.scale.is_chance)
        self.figure = Figure(self.chart)
        self.headline = FitLabel(19, bold=True)
        self.summary = FitLabel(14, align=TOP_LEFT | WRAP)
        self.chosen = MomentCard("background")
        self.cards = [MomentCard() for _ in range(COSTLIEST_SHOWN)]
        self.praise = Praise()
        self.balance = Balance()
        self.back = button(tr("Back"), self.closed.emit, "primary")
        self.chart.chosen.connect(self._show_chosen)
        self.setFocusProxy(self.chart)

        side = Panel()
        heading = QHBoxLayout()
        side.setMinimumWidth(340)
        self.chosen.setMaximumHeight(220)
        heading.addWidget(self.headline, 1)
        heading.addWidget(self.back)
        inside = QVBoxLayout(side)
        inside.setContentsMargins(14, 10, 14, 12)
        inside.addLayout(heading)
        self.summary.setMaximumHeight(116)
        inside.addWidget(self.summary, 50)
        inside.addWidget(self.balance, 1)
        inside.addWidget(self.chosen, 100)
        column = QVBoxLayout(self)
        column.setContentsMargins(PAGE_MARGINS)
        column.setSpacing(12)
        upper = QHBoxLayout()
        self._lower = QHBoxLayout()
        upper.addWidget(self.figure, 3)
        upper.addWidget(side, 1)
        for each in (*self.cards, self.praise):
            each.setMaximumHeight(210)
            self._lower.addWidget(each, 1)
        column.addLayout(upper, 9)
        column.addLayout(self._lower, 4)

    def show_progress(self, text: str) -> None:
        self.review = None
        self.headline.setText(tr("Review"))
        self.summary.setText(text)
        self.figure.head(str(self._coach.scale.name), str(self._coach.scale.method))
        self.chart.show_moments((), ())
        self.balance.weigh()
        for card in (self.chosen, *self.cards):
            card.fill("", "", "")
        self._show_cards(len(self.cards))

    def _show_cards(self, count: int) -> None:
        for rank, card in enumerate(self.cards):
            card.setVisible(rank < count)
        self.praise.setVisible(count < len(self.cards))
        self._lower.setStretchFactor(self.praise, len(self.cards) - count)

    def show_review(self, review: Review, ending: Ending) -> None:
        self.review = review
        costliest = review.costliest
        self.headline.setText(word_headline(review))
        self.summary.setText(word_summary(self._coach, review, ending))
        self.chart.setAccessibleDescription(f"{self.headline.text()}. {self.summary.text()}")
        self.chart.show_moments(review.moments, costliest)
        luck = tr("Won by luck") if review.luck >= 0 else tr("Lost to luck")
        self.balance.weigh(Bar(tr("Given away by decisions"), review.cost, "bad"), Bar(luck, abs(review.luck), "mark"))
        for rank, (card, choice) in enumerate(zip(self.cards, costliest, strict=False), start=1):
            title = tr("Costliest decision {rank} · move {number}", rank=rank, number=self._number_of(choice))
            self._fill(card, title, choice)
        self.praise.words.setText(word_praise(review))
        self._show_cards(len(costliest))
        if not review.choices:
            self.praise.hide()
        if costliest:
            self.chart.choose(costliest[0])
        elif review.moments:
            self.chart.choose(max(review.moments, key=lambda each: abs(each.change)))
        else:
            self.chosen.fill("", "", tr("There is nothing to chart."))

    def _number_of(self, choice: Choice) -> int:
        assert self.review
        return self.review.choices.index(choice) + 1

    def _show_chosen(self, moment: Moment) -> None:
        verdict = word_moment(self._coach, moment)
        if isinstance(moment, Draw):
            self._fill(self.chosen, tr("Chosen on the chart"), moment)
            announce(self, verdict)
        else:
            self._fill(self.chosen, tr("Chosen on the chart · move {number}", number=self._number_of(moment)), moment)
            announce(self, f"{moment.played} {verdict} {self.chosen.better.text()}".strip())

    def _fill(self, card: MomentCard, title: str, moment: Moment) -> None:
        verdict = word_moment(self._coach, moment)
        show = Action("show", tr("Show"), partial(self.look_wanted.emit, moment))
        if isinstance(moment, Draw):
            card.fill(title, tr("A measurement"), verdict, actions=[show])
        else:
            retry = Action("retry", tr("Try again from here"), partial(self.retry_wanted.emit, moment))
            better = str(moment.better.label) if moment.better else ""
            card.fill(title, str(moment.played), verdict, better, [show, retry])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)
