"""The cards at the sides of the board: each merchant's face and fortune, and a rival's sabotage column."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.cast import Mood, Remark
from quantumarcade.engine.sides import Side
from quantumarcade.games.monopoly.landlords.plans import SLOTS
from quantumarcade.games.monopoly.market import WIDTH
from quantumarcade.games.monopoly.money import money
from quantumarcade.games.monopoly.squares import address
from quantumarcade.games.monopoly.view.art import draw_bits
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.sound import play
from quantumarcade.text import tr
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.kit.cards import draw_chip
from quantumarcade.widgets.kit.faces import draw_face, voice_of
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import CENTRE, LEFT, WRAP, Painter, grown, square, wrapped_size
from quantumarcade.widgets.theme import seat_colour

_ROOMY = 400  # a card this high has its face above its name


@dataclass(frozen=True)
class Account:
    seat: int
    side: Side
    initial: str
    fortune: int
    detail: str = ""  # under the fortune
    habit: str = ""
    remark: Remark = Remark("", Mood.CALM)  # noqa: RUF009 - frozen
    heading: str = ""  # above the wires or the hand
    origin: int | None = None  # for landlords: the square that the wires start from
    hand: Ops = ()  # for the classic rules, whose hands are open
    is_due: bool = False


@dataclass(frozen=True)
class Column:
    """What lies on a rival's wires."""

    thrown: Ops = ()
    before: Ops = ()  # these two once the plans are revealed
    after: Ops = ()
    is_open: bool = False  # it takes a card
    is_offered: bool = False  # it would take the one that is being held
    is_preview: bool = False
    cursor: int | None = None
    lit: int | None = None


class SeatCard(Part):
    pointed = Signal(QPoint)  # of the screen
    pressed = Signal(QPoint)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Merchant"))
        self.account: Account | None = None
        self.column = Column()
        self._counted_from = 0
        self._count = Tween(self, lambda: self.update_area(self._head))
        self._hop = Tween(self, lambda: self.update_area(self._head))
        self.setMouseTracking(True)

    def show_account(self, account: Account, is_news: bool) -> None:
        """News is spoken, with a hop, and a new fortune is counted out."""
        old = self.account
        if account == old:
            return
        self.account = account
        is_news = is_news and self.isVisible() and old is not None and old.seat == account.seat
        if old and old.fortune != account.fortune:
            self._counted_from = old.fortune
            self._count.play(600, wanted=is_news)
        if old and is_news and account.side.character and account.remark.text not in ("", old.remark.text):
            play(voice_of(account.side.character))
            self._hop.play(380)
        hand = " ".join(op.label for op in account.hand)
        self.setAccessibleName(account.side.name)
        self.setAccessibleDescription(
            " ".join(filter(None, (money(account.fortune), account.detail, hand, account.remark.text)))
        )
        self.setToolTip(plain_tip(account.habit))
        self.redraw()

    def show_column(self, column: Column) -> None:
        if column != self.column:
            self.column = column
            self.update_area(grown(self._wires, 6))

    # Its parts, from the top down

    @property
    def _is_roomy(self) -> bool:
        return self.area.height() >= _ROOMY

    @property
    def _head(self) -> QRectF:
        return QRectF(
            0, 0, self.area.width(), 206 if self._is_roomy else min(self.area.height(), 30 + 1.1 * self._face)
        )

    @property
    def _face(self) -> float:
        height = self.area.height()
        return 92 if self._is_roomy else 40 if 150 < height < 260 else 62

    @property
    def _wires(self) -> QRectF:
        area = self.area
        height = WIDTH * min(46, area.height() / 7.8)
        return QRectF(10, area.bottom() - height - 9, area.width() - 20, height)

    def slot(self, wire: int) -> QPointF:
        wires = self._wires
        return QPointF(wires.center().x() + 22, wires.top() + (wire + 0.5) * wires.height() / WIDTH)

    def wire_at(self, at: QPoint) -> int | None:
        """Of a point of the screen. A card that is dropped on the face goes to the nearest wire."""
        point = self.to_units(QPointF(self.mapFromGlobal(at)))
        if not (self.isVisible() and self.column.is_open and self.area.contains(point)):
            return None
        return min(range(WIDTH), key=lambda wire: abs(self.slot(wire).y() - point.y()))

    # Painting

    def paint_still(self, painter: Painter) -> None:
        account = self.account
        if account is None:
            return
        role = seat_colour(account.seat)
        card = self.area.adjusted(1.5, 74 if self._is_roomy else 12, -1.5, -1.5)
        painter.box(card, 16, "sea_tray", role if account.is_due else f"{role}/65", 3 if account.is_due else 1.5)
        name = self._line(0)
        badge = QPointF(card.right() - 18, card.top() + 18)
        painter.use(role)
        painter.seat_shape(badge, 9, account.seat)
        painter.text(square(badge, 18), account.initial, 11, "ink", heavy=True)
        align = CENTRE if self._is_roomy else LEFT
        painter.text(
            name.adjusted(0, 0, -24 * (not self._is_roomy), 0),
            account.side.name,
            21 if self._is_roomy else 17,
            align=align,
            heavy=True,
        )
        if self._face > 40:
            painter.text(self._line(2), account.detail, 12, "table_dim", True, align)
        if account.heading:
            heading = QRectF(10, self._wires.top() - 21, card.width() - 17, 18)
            painter.text(heading, account.heading, 13, "bad" if account.origin is not None else "table_dim", bold=True)
            self._paint_remark(painter, account, QRectF(QPointF(9, self._head.bottom()), heading.topRight()))
        for place, op in enumerate(account.hand):
            row, column = divmod(place, 4)
            side = min(38, self._wires.height() / 2 - 6)
            draw_chip(painter, self._wires.center() + QPointF(column - 1.5, row - 0.5) * (side + 6), side, op)

    def _line(self, number: int) -> QRectF:
        """Of the name, the fortune and the detail."""
        width = self.area.width()
        if self._is_roomy:
            return QRectF(10, (128, 152, 184)[number], width - 20, (26, 32, 16)[number])
        left = self._face + 22
        return QRectF(left, (19, 40, 72)[number], width - left - 8, (22, 32, 16)[number])

    def _paint_remark(self, painter: Painter, account: Account, room: QRectF) -> None:
        if account.remark.text:
            bubble = room.adjusted(0, -1, 0, 0)
            if room.height() > 60:
                needed = wrapped_size(account.remark.text, int(room.width()) - 12, 15, bold=True).height() + 16
                bubble = QRectF(room.left(), room.top() + 8, room.width(), min(needed, room.height() - 14))
                tip = QPointF(bubble.center().x() if self._is_roomy else 44, bubble.top() - 8)
                painter.use("paper")
                painter.drawPolygon(QPolygonF([tip, tip + QPointF(9, 9), tip + QPointF(-9, 9)]))
            painter.box(bubble, 10, "paper")
            words = bubble.adjusted(6, 1, -6, -1)
            painter.text(words, account.remark.text, 15 if self._is_roomy else 13, "card_ink", True, CENTRE | WRAP)

    def paint_live(self, painter: Painter) -> None:
        account = self.account
        if account is None:
            return
        if self.is_dirty(self._head):
            face = (
                QPointF(self.area.center().x(), 80)
                if self._is_roomy
                else QPointF(12 + self._face / 2, 24 + self._face / 2)
            )
            hop = QPointF(0, -7 * math.sin(math.pi * self._hop.progress))
            draw_face(painter, face + hop, self._face, account.side, account.seat, account.remark.mood)
            fortune = self._counted_from + (account.fortune - self._counted_from) * self._count.part()
            ink = "mark" if fortune >= 0 else "bad"
            painter.text(
                self._line(1),
                money(fortune),
                29 if self._face > 40 else 23,
                ink,
                align=CENTRE if self._is_roomy else LEFT,
                heavy=True,
            )
        if account.origin is not None:
            self._paint_wires(painter, account.origin)

    def _paint_wires(self, painter: Painter, origin: int) -> None:
        column = self.column
        wires = self._wires
        side = wires.height() / WIDTH - 6 if column.is_open else min(24, wires.height() / WIDTH - 4)
        frame = QRectF(self.slot(0).x() - side / 2 - 4, wires.top() - 1, side + 8, wires.height() + 2)
        painter.box(frame, 8, "bad/12", "bad" if column.is_open else "bad/50", 1.4, dashed=True)
        for wire in range(WIDTH):
            slot = self.slot(wire)
            if wire == column.lit:
                painter.box(QRectF(4, slot.y() - side / 2 - 2, wires.width() + 12, side + 4), 8, "text/14")
            draw_bits(painter, QPointF(wires.left(), slot.y()), address(origin), wire, 16)
            painter.line(QPointF(wires.left() + 44, slot.y()), QPointF(wires.right(), slot.y()), "table_dim/70", 1.6)
            if column.is_open:
                edge = "mark" if column.is_offered else "mark/55"
                painter.box(square(slot, side), 7, "hole", edge, 2.2 if column.is_offered else 1.4, dashed=True)
            self._paint_row(painter, column.before, wire, slot - QPointF(SLOTS * 26 + 5, 0), side, 26)
            self._paint_row(painter, column.after, wire, slot + QPointF(31, 0), side, 26)
            crowd = sum(op.target == wire for op in column.thrown)
            self._paint_row(
                painter, column.thrown, wire, slot - QPointF(6 * (crowd - 1), 0), side, 12, column.is_preview
            )
            if wire == column.cursor:
                painter.box(square(slot, side + 5), 9, None, "focus", 2)

    @staticmethod
    def _paint_row(
        painter: Painter, ops: Sequence[Op], wire: int, first: QPointF, side: float, pitch: float, is_dim: bool = False
    ) -> None:
        for place, op in enumerate(each for each in ops if each.target == wire):
            draw_chip(painter, first + QPointF(pitch * place, 0), side, op, is_dim)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(event.globalPosition().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit(event.globalPosition().toPoint())

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(QPoint(-1, -1))
