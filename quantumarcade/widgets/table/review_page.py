"""A finished game's review: the chart of prospects, the chosen moment, and the costliest decisions."""

from collections.abc import Sequence
from functools import partial
from textwrap import shorten

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from quantumarcade.engine.coaching import Coach
from quantumarcade.engine.review import Moment, Review, change_in_words
from quantumarcade.text import tr
from quantumarcade.widgets.charts.figure import Figure
from quantumarcade.widgets.charts.prospects import ProspectsChart
from quantumarcade.widgets.controls import Action, ActionRow, FitLabel, Panel, button
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import LEFT, TOP_LEFT, WRAP, Painter, square
from quantumarcade.widgets.speech import announce


def _brief(move: str) -> str:
    """A move may have twenty gates, and Show has them all."""
    return shorten(move, 90, placeholder=" …")


class MomentCard(Panel):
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


class Balance(QWidget):
    """Skill against luck, as two bars. It shows only where there is room, since the summary says the same."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[tuple[str, float, str]] = ()

    def weigh(self, *rows: tuple[str, float, str]) -> None:
        """Each is a name, an amount and a colour."""
        self._rows = rows
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, most = min(76, self.height() / 2), max((amount for _, amount, _ in self._rows), default=0)
        if pitch < 30 or most <= 0:
            return
        with Painter(self) as painter:
            for index, (name, amount, role) in enumerate(self._rows):
                top = self.height() / 2 + (index - 1) * pitch
                words = QRectF(0, top, self.width(), pitch * 0.55)
                painter.text(words, name, 15 if pitch > 50 else 12, "dim", align=LEFT)
                track = QRectF(0, words.bottom(), self.width(), pitch * 0.28)
                painter.box(track, 4, "raised")
                painter.box(track.adjusted(0, 0, track.width() * (amount / most - 1), 0), 4, role)


class ReviewPage(QWidget):
    closed = Signal()
    look_wanted = Signal(object)  # a Moment
    retry_wanted = Signal(object)  # a Moment

    def __init__(self, coach: Coach) -> None:
        super().__init__()
        self._coach = coach
        self.review: Review | None = None
        self.chart = ProspectsChart(coach.amount, coach.scale.is_chance)
        self.figure = Figure(self.chart)
        self.headline, self.summary = FitLabel(19, bold=True), FitLabel(14, align=TOP_LEFT | WRAP)
        self.chosen = MomentCard("background")
        self.cards = [MomentCard() for _ in range(3)]
        self.praise, self.balance = Praise(), Balance()
        self.back = button(tr("Back"), self.closed.emit, "primary")
        self.chart.chosen.connect(self._show_chosen)
        self.setFocusProxy(self.chart)

        side, heading = Panel(), QHBoxLayout()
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
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(12)
        upper, self._lower = QHBoxLayout(), QHBoxLayout()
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
        self.figure.head(tr(self._coach.scale.name), tr(self._coach.scale.method))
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

    def show_review(self, review: Review) -> None:
        self.review, decisions, costliest = review, review.decisions, review.costliest
        good, amount = sum(not each.better for each in decisions), partial(change_in_words, self._coach)
        self.headline.setText(tr("Good moves: {good} of {all}", good=good, all=len(decisions)))
        skill = (
            tr("Skill: your decisions gave away {cost} in all.", cost=amount(review.cost))
            if costliest
            else tr("Skill: your decisions gave nothing away.")
        )
        luck = (
            tr("Luck: the measurements gave you {amount}.")
            if review.luck >= 0
            else tr("Luck: the measurements cost you {amount}.")
        )
        estimate = tr("These figures are estimates.") if any(each.is_estimate for each in decisions) else ""
        self.summary.setText(f"{skill}\n{luck.format(amount=amount(abs(review.luck)))} {estimate}")
        self.chart.setAccessibleDescription(f"{self.headline.text()}. {self.summary.text()}")
        self.chart.show_moments(review.moments, costliest)
        self.balance.weigh(
            (tr("Given away by decisions"), review.cost, "bad"),
            (tr("Won by luck") if review.luck >= 0 else tr("Lost to luck"), abs(review.luck), "mark"),
        )
        for rank, (card, moment) in enumerate(zip(self.cards, costliest, strict=False), start=1):
            self._fill(card, tr("Costliest decision {rank}", rank=rank), moment)
        self.praise.words.setText(
            tr("No other move cost anything.") if costliest else tr("Well played! No move cost anything.")
        )
        self._show_cards(len(costliest))
        if review.moments:
            self.chart.choose(costliest[0] if costliest else max(review.moments, key=lambda each: abs(each.change)))

    def _show_chosen(self, moment: Moment) -> None:
        self._fill(self.chosen, tr("Chosen on the chart"), moment)
        announce(self, f"{moment.move} {moment.text} {self.chosen.better.text()}".strip())

    def _fill(self, card: MomentCard, title: str, moment: Moment) -> None:
        assert self.review
        actions = [Action("show", tr("Show"), partial(self.look_wanted.emit, moment))]
        if moment.move:
            actions.append(Action("retry", tr("Try again from here"), partial(self.retry_wanted.emit, moment)))
            title = tr("{title} · move {number}", title=title, number=self.review.decisions.index(moment) + 1)
        card.fill(title, moment.move or tr("A measurement"), moment.text, moment.better, actions)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.closed.emit() if event.key() == Qt.Key.Key_Escape else super().keyPressEvent(event)
