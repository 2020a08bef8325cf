"""The shop between two tables of a run: take one offer, or thin the deck."""

from collections import Counter
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from quantumarcade.engine.review import Grade
from quantumarcade.games.blackjack.run.gate_cards import GateCard
from quantumarcade.games.blackjack.run.moves import Move, Remove, Take
from quantumarcade.games.blackjack.run.state import Run, target_of
from quantumarcade.games.blackjack.view.shop_cards import Pile, ShopCard, ThinCard, offer_card, raise_text
from quantumarcade.sound import Sound, play
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.kit.art import draw_star
from quantumarcade.widgets.kit.buttons import BigButton
from quantumarcade.widgets.kit.cards import draw_chip
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import LEFT, Painter, text_width
from quantumarcade.widgets.table.review_marks import grade_name

_HEADING = 68
_FOOT = 64  # holds the deck, or the way back
_OFFER_WIDTH = 296
_OFFER_HEIGHT = 430
_PILE_WIDTH = 190
_PILE_HEIGHT = 300
_CHIP_STEP = 84
_DEAL_TIME = 400
_DEAL_DROP = 60  # how far below its place a card starts
_DEAL_LAG = 0.4  # the share of the deal by which the last card follows the first
_PRESSING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Shop(Part):
    """Given the focus, it chooses nothing until Tab or an arrow has picked a card."""

    move_chosen = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, tr("Shop"))
        self.deaf = QTimer(self, singleShot=True, interval=500)  # while it runs, a press was meant for what came before
        self.offers: dict[Move, ShopCard] = {}
        self.piles: dict[Move, ShopCard] = {}
        self.thin = ThinCard(self)
        self.back = BigButton(self)
        self.back.setText(tr("Back"))
        self.back.setAccessibleName(tr("Back"))
        self.back.setAccessibleDescription(tr("Keep your deck, and see the offers again."))
        self.thin.clicked.connect(lambda: self._turn(is_thinning=True))
        self.back.clicked.connect(lambda: self._turn(is_thinning=False))
        self._run: Run | None = None
        self._is_open = False
        self._is_thinning = False
        self._deal = Tween(self, self._advance_deal)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._show_page()

    def show_run(self, run: Run, is_open: bool) -> None:
        """The same run again leaves the page and the marks as they are."""
        is_new = run != self._run
        if is_open and not self._is_open:
            self.deaf.start()
        self._run = run
        self._is_open = is_open
        if is_new:
            self._stock(run)
        if is_new or not is_open:
            self._is_thinning = False
        self._show_page()
        if is_new and self.isVisible():
            self._deal_in()

    def perform(self, move: Move) -> None:
        is_removal = isinstance(move, Remove)
        if is_removal != self._is_thinning:
            (self.thin if is_removal else self.back).click()
        (self.offers | self.piles)[move].click()

    def highlight(self, move: Move | None, grade: Grade | None = None) -> None:
        """Adds a review's mark or, without a grade, a hint's. None clears them all."""
        cards = self.offers | self.piles
        if move is None:
            for card in (self.thin, *cards.values()):
                card.marks.clear()
        elif move in cards:
            label = grade_name(grade) if grade else tr("Hint")
            cards[move].marks[label] = grade or Grade.HINTED
            if isinstance(move, Remove):
                self.thin.marks[tr("{mark}: remove {gate}", mark=label, gate=move.gate.label)] = grade or Grade.HINTED
            elif self._is_thinning:
                self._turn(is_thinning=False)
        self.update()

    def _stock(self, run: Run) -> None:
        for card in (self.offers | self.piles).values():
            if card.hasFocus():
                self.setFocus()
            card.hide()
            card.deleteLater()
        self.thin.marks.clear()
        self.offers = {Take(offer): offer_card(self, offer) for offer in run.offers}
        self.piles = {Remove(gate): Pile(self, gate, count) for gate, count in Counter(run.deck).items()}
        for move, card in (self.offers | self.piles).items():
            card.clicked.connect(partial(self._choose, move))
        for earlier, later in pairwise((self, *self._buttons)):
            QWidget.setTabOrder(earlier, later)
            later.installEventFilter(self)

    @property
    def _buttons(self) -> list[QPushButton]:
        return [*self.offers.values(), self.thin, *self.piles.values(), self.back]

    @property
    def _cards(self) -> list[ShopCard]:
        """Those of the page that is shown."""
        return list(self.piles.values()) if self._is_thinning else [*self.offers.values(), self.thin]

    @property
    def _stops(self) -> list[QPushButton]:
        return [*self._cards, self.back] if self._is_thinning else [*self._cards]

    def _show_page(self) -> None:
        stops = self._stops
        for each in self._buttons:
            if each.hasFocus() and not (self._is_open and each in stops):
                self.setFocus()  # Qt would pick its neighbour, where one more Enter is final
            each.setVisible(each in stops)
            each.setEnabled(self._is_open)
        self.setAccessibleDescription("\n".join(self._headings))
        self._advance_deal()
        self.redraw()

    def _turn(self, is_thinning: bool) -> None:
        self._is_thinning = is_thinning
        self._show_page()
        self._deal_in()

    def _choose(self, move: Move) -> None:
        self._is_open = False
        self._show_page()
        play(Sound.PRESS)
        self.move_chosen.emit(str(move))

    def _deal_in(self) -> None:
        self.deaf.start()
        self._deal.play(_DEAL_TIME, wanted=self._is_open)
        if self._is_open:
            play(Sound.SPLIT)

    def _advance_deal(self) -> None:
        cards = self._cards
        easing = QEasingCurve(QEasingCurve.Type.OutCubic)
        for index, card in enumerate(cards):
            start = _DEAL_LAG * index / len(cards)
            dealt = easing.valueForProgress((self._deal.progress - start) / (1 - _DEAL_LAG))
            if dealt != card.dealt:
                card.dealt = dealt
                card.update()
        self._lay_out()

    @property
    def _row(self) -> QRectF:
        """Where the cards lie. The heading is just above it, and the foot just below."""
        area = self.area
        height = min(_OFFER_HEIGHT, area.height() - _HEADING - _FOOT)
        return QRectF(0, (area.height() + _HEADING - _FOOT - height) / 2, area.width(), height)

    def _lay_out(self) -> None:
        row = self._row
        cards = self._cards
        width = min(_PILE_WIDTH if self._is_thinning else _OFFER_WIDTH, row.width() / len(cards))
        height = _PILE_HEIGHT if self._is_thinning else row.height()
        left = row.center().x() - width * len(cards) / 2
        for index, card in enumerate(cards):
            top = row.center().y() - height / 2 + _DEAL_DROP * (1 - card.dealt)
            put(card, QRectF(left + width * index, top, width, height))
        put(self.back, QRectF(row.center().x() - 90, row.bottom(), 180, _FOOT - 6))

    @property
    def _headings(self) -> tuple[str, str]:
        if self._run is None:
            return "", ""
        if self._is_thinning:
            return tr("Remove one card"), raise_text()
        target = target_of(self._run.table + 1, self._run.stake)
        return tr("Choose one"), tr_plural("Next table: {count} chip", "Next table: {count} chips", target)

    def paint_still(self, painter: Painter) -> None:
        if self._run is None:
            return
        row = self._row
        self._paint_heading(painter, QRectF(0, row.top() - _HEADING + 6, row.width(), 44))
        if not self._is_thinning:
            _paint_deck(painter, QPointF(row.center().x(), row.bottom() + _FOOT / 2 - 2), self._run.deck)

    def _paint_heading(self, painter: Painter, line: QRectF) -> None:
        title, note = self._headings
        painter.text(line, title, 36, "text", heavy=True)
        painter.text(QRectF(0, line.bottom(), line.width(), 24), note, 18, "felt_text", bold=True)
        reach = text_width(title, 36, heavy=True) / 2
        for side in (-1, 1):
            outwards = QPointF(side, 0)
            start = line.center() + outwards * (reach + 28)
            draw_star(painter, start, 13, "gold", 4, 0.34)
            painter.line(start + outwards * 24, start + outwards * 170, "gold/70", 2)
            draw_star(painter, start + outwards * 182, 6, "gold", 4, 0.4)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in _PRESSING_KEYS:
                return self.deaf.isActive() or event.isAutoRepeat()
            return self._answer(event.key())
        if event.type() == QEvent.Type.MouseButtonPress:
            return self.deaf.isActive()
        return event.type() == QEvent.Type.MouseButtonDblClick

    def _answer(self, key: int) -> bool:
        """Whether the key is one of the shop's."""
        if not self._is_open:
            return False
        if key == Qt.Key.Key_Escape and self._is_thinning:
            self.back.click()
            return True
        if key not in _STEPS:
            return False
        stops = self._stops
        step = _STEPS[key]
        here = next((index for index, each in enumerate(stops) if each.hasFocus()), -1 if step > 0 else 0)
        stops[(here + step) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._answer(event.key()):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._deal_in()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()


def _paint_deck(painter: Painter, centre: QPointF, deck: tuple[GateCard, ...]) -> None:
    counts = Counter(deck)
    title = tr("Your deck")
    title_width = text_width(title, 16, heavy=True) + 18
    width = title_width + _CHIP_STEP * len(counts) + 30
    strip = QRectF(centre.x() - width / 2, centre.y() - 27, width, 54)
    painter.box(strip, 16, "felt_edge/70", "felt_line", 1.2)
    painter.text(
        QRectF(strip.left() + 20, strip.top(), title_width, 54), title, 16, "felt_text", align=LEFT, heavy=True
    )
    for index, (gate, count) in enumerate(counts.items()):
        left = strip.left() + 20 + title_width + _CHIP_STEP * index
        draw_chip(painter, QPointF(left + 20, centre.y() - 1), 40, gate.on(*range(gate.width)))
        painter.text(QRectF(left + 45, strip.top(), 36, 54), f"×{count}", 17, "felt_text", align=LEFT, heavy=True)
