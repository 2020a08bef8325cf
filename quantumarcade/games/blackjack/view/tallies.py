"""Either side of the cards: how the table stands, and what a win would pay."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.view.playing_cards import draw_back, draw_chip_stack
from quantumarcade.text import number, percent, tr, tr_plural
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import CENTRE, LEFT, WRAP, Painter, square, text_width

_MOST_PIPS = 10
_PIPS = {
    Outcome.WON: ("bright_good", "tick"),
    Outcome.LOST: ("bright_bad", "close"),
    Outcome.TIED: ("bright_meter", "dash"),
}
_TEXT_LEFT = 112


class Standing(Part):
    """A run's chips against the table's sum, or the hands of a classic match."""

    def __init__(self) -> None:
        super().__init__(name=tr("Score"))
        self.chips = 0
        self._target = 0
        self._counted_from = 0
        self._outcomes: tuple[Outcome, ...] = ()
        self._hand = (0, 0)
        self._shown: object = None
        self._counting = Tween(self)

    def show_chips(self, chips: int, target: int, hand: int, hands: int, is_news: bool) -> None:
        self._counted_from = self.chips
        self.chips = chips
        self._target = target
        self._counting.play(700, wanted=is_news and chips > self._counted_from and self.isVisible())
        self._show(hand, hands, tr("Chips: {chips} of {target}.", chips=chips, target=target))

    def show_hands(self, outcomes: tuple[Outcome, ...], hand: int, hands: int) -> None:
        self._target = 0
        self._outcomes = outcomes
        won, lost = (outcomes.count(each) for each in (Outcome.WON, Outcome.LOST))
        self._show(hand, hands, tr("Hands won: {won}. Hands lost: {lost}.", won=won, lost=lost))

    def _show(self, hand: int, hands: int, figures: str) -> None:
        self._hand = (hand, hands)
        if (hand, hands, figures) != self._shown:
            self._shown = (hand, hands, figures)
            self.setAccessibleDescription(f"{figures} {self._hand_text()}")
            self.redraw()

    def _hand_text(self) -> str:
        hand, hands = self._hand
        text = tr("Last hand!") if hand == hands > 1 else tr("Hand {number} of {hands}", number=hand, hands=hands)
        need = self._target - self.chips
        return tr("{hand} · {need} to go", hand=text, need=need) if need > 0 else text

    def paint_still(self, painter: Painter) -> None:
        share = min(1, self.chips / self._target) if self._target else 0.6
        for foot, most, role in (
            ((28, 92), 8, "bright_flip-18"),
            ((74, 94), 6, "board+12"),
            ((54, 118), 4, "bright_mix"),
        ):
            draw_chip_stack(painter, QPointF(*foot), 1 + round((most - 1) * share), role)
        room = self.area.adjusted(_TEXT_LEFT, 0, 0, 0)
        heading = tr("Chips") if self._target else tr("Hands")
        painter.text(QRectF(room.left(), 12, room.width(), 18), heading.upper(), 13, "felt_text", True, LEFT)
        is_last = self._hand[0] == self._hand[1]
        painter.text(
            QRectF(room.left(), 116, room.width(), 22),
            self._hand_text(),
            15,
            "mark" if is_last else "felt_text",
            True,
            LEFT,
        )
        if not self._target:
            self._paint_pips(painter)

    def _paint_pips(self, painter: Painter) -> None:
        hand, hands = self._hand
        first = max(0, hand - _MOST_PIPS)
        for place, dealt in enumerate(range(first, min(hands, first + _MOST_PIPS))):
            centre = QPointF(_TEXT_LEFT + 15 + 36 * (place % 5), 54 + 36 * (place // 5) + 16 * (hands <= 5))
            if dealt < len(self._outcomes):
                role, sign = _PIPS[self._outcomes[dealt]]
                painter.disc(centre, 15, role)
                painter.glyph(shape(sign), square(centre, 18), "card_ink")
            else:
                painter.disc(centre, 14, "felt_tray", "mark" if dealt == hand - 1 else "felt_line", 2)

    def paint_live(self, painter: Painter) -> None:
        if not self._target:
            return
        chips = self._counted_from + (self.chips - self._counted_from) * self._counting.part()
        room = self.area.adjusted(_TEXT_LEFT, 0, -22, 0)
        goal = tr("of {target}", target=self._target)
        width = min(text_width(str(round(chips)), 46, heavy=True), room.width() - 52)
        painter.text(QRectF(room.left(), 30, width + 1, 54), str(round(chips)), 46, "mark", align=LEFT, heavy=True)
        painter.text(
            QRectF(room.left() + width + 8, 52, room.width() - width + 12, 26), goal, 21, align=LEFT, heavy=True
        )
        bar = QRectF(room.left(), 92, room.width(), 16)
        painter.box(bar, 8, "felt_tray", "felt_line/60")
        if chips:
            filled = max(16, bar.width() * min(1, chips / self._target))
            painter.box(QRectF(bar.left(), bar.top(), filled, 16), 8, "bright_mix+30>bright_mix")
        pole = QPointF(bar.right(), 82)
        painter.line(pole, pole + QPointF(0, 26), "text", 2)
        painter.use("bright_bad")
        painter.drawPolygon(QPolygonF([pole, pole + QPointF(18, 6), pole + QPointF(0, 12)]))


@dataclass(frozen=True)
class Pay:
    base: int
    multiplier: int
    unused: int  # gates
    doublers: tuple[tuple[str, float], ...]  # each with its chance
    total: int  # the least, over the cards that may come. 0 for a lost hand
    most: int
    heading: str
    daring: int = 0  # of the multiplier

    @property
    def sum_text(self) -> str:
        if self.most > self.total:
            return f"→ {self.total}–{self.most}"
        factor = round(2 * self.total / (self.base * self.multiplier)) / 2
        return f"= {self.total}" if factor in (0, 1) else f"×{number(factor, 'g')} = {self.total}"


class PayBoard(Part):
    """What a win pays in a run. The classic modes count their gates here."""

    def __init__(self) -> None:
        super().__init__(name=tr("Pay"))
        self.pay: Pay | None = None
        self._budget = (0, 0, "")

    def show_pay(self, pay: Pay) -> None:
        if pay != self.pay:
            self.pay = pay
            doublers = (f"{name}: {percent(chance)}" for name, chance in pay.doublers)
            self.setAccessibleDescription(
                ", ".join([f"{pay.heading}: {pay.base} × {pay.multiplier}", *doublers, pay.sum_text])
            )
            self.update()

    def show_budget(self, left: int, budget: int, par_record: str) -> None:
        if self.pay or (left, budget, par_record) != self._budget:
            self.pay = None
            self._budget = (left, budget, par_record)
            gates = tr_plural("{left} of {count} gate left", "{left} of {count} gates left", budget, left=left)
            self.setAccessibleDescription(f"{gates}. {par_record}".strip())
            self.update()

    def paint_live(self, painter: Painter) -> None:
        pay = self.pay
        width = self.area.width()
        heading = pay.heading if pay else tr("Gates left")
        painter.text(QRectF(0, 12, width, 18), heading.upper(), 13, "felt_text", True, LEFT)
        if pay is None:
            left, budget, par_record = self._budget
            _paint_box(painter, QRectF(0, 36, 84, 56), left, "board")
            painter.text(QRectF(96, 52, width - 96, 26), tr("of {target}", target=budget), 21, align=LEFT, heavy=True)
            painter.text(QRectF(0, 116, width, 22), par_record, 15, "felt_text", True, LEFT)
            return
        _paint_box(painter, QRectF(0, 34, 54, 50), pay.base, "board")
        painter.text(QRectF(54, 34, 22, 50), "×", 24, heavy=True)
        _paint_box(painter, QRectF(76, 34, 54, 50), pay.multiplier, "card_red")
        if pay.total:
            painter.text(QRectF(136, 34, width - 136, 50), pay.sum_text, 30, "mark", align=LEFT, heavy=True)
        painter.text(QRectF(0, 89, 54, 18), tr("base"), 13, "felt_text")
        extra = pay.multiplier - pay.unused - pay.daring
        unused = tr_plural("{extra} + {count} unused gate", "{extra} + {count} unused gates", pay.unused, extra=extra)
        if pay.daring:
            unused = tr("{extra} + {gates} unused + {daring} daring", extra=extra, gates=pay.unused, daring=pay.daring)
        ink = "mark" if pay.daring else "felt_text"
        painter.text(QRectF(76, 89, width - 76, 18), unused, 13, ink, align=LEFT)
        for place, (name, chance) in enumerate(pay.doublers):
            pill = QRectF(1 + place * width / 2, 114, width / 2 - 7, 25)
            is_sure = chance > 1 - 1e-9
            text = name if is_sure or chance < 1e-9 else f"{name} · {percent(chance)}"
            painter.box(
                pill, 12.5, "bright_mix" if is_sure else "felt_tray", "mark" if chance > 1e-9 else "felt_line", 1.3
            )
            ink = "card_ink" if is_sure else "mark" if chance > 1e-9 else "felt_text"
            painter.text(pill.adjusted(6, 0, -6, 0), text, 13, ink, heavy=True)


def _paint_box(painter: Painter, box: QRectF, number: int, role: str) -> None:
    painter.box(box.translated(0, 4), 10, f"{role}-45")
    painter.box(box, 10, f"{role}+8>{role}")
    painter.text(box, str(number), 30, "shine", heavy=True)


class Pile(Part):
    """The gate cards that are still to be drawn."""

    def __init__(self) -> None:
        super().__init__(name=tr("Your deck"))
        self._count = 0

    def show_pile(self, count: int, deck: str) -> None:
        if count != self._count:
            self._count = count
            self.redraw()
        self.setToolTip(plain_tip(deck))
        self.setAccessibleDescription(deck)

    def paint_still(self, painter: Painter) -> None:
        middle = self.area.center().x()
        for depth in reversed(range(1 + min(2, self._count // 2))):
            draw_back(painter, QPointF(middle - 3 * depth, 40 + 2 * depth), str(self._count), "accent", size=0.56)
        text = tr_plural("gate to draw", "gates to draw", self._count)
        painter.text(QRectF(0, 82, self.area.width(), 34), text, 13, "table_dim", True, CENTRE | WRAP)
