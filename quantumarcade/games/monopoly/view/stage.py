"""The ring of eight squares, and beside it every merchant's wallet and open hand."""

from collections.abc import Mapping

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent

from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.monopoly.boards import SQUARES
from quantumarcade.games.monopoly.money import gain, money
from quantumarcade.games.monopoly.odds import Odds
from quantumarcade.games.monopoly.rules import CITIZENSHIP, Market, card_op
from quantumarcade.games.monopoly.view.words import SQUARE_NAMES
from quantumarcade.text import percent, tr
from quantumarcade.widgets.bench.tiles import draw_tile, gate_tip
from quantumarcade.widgets.controls import answer_tooltip
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import LEFT, RIGHT, Painter, grown
from quantumarcade.widgets.table.stage import Stage
from quantumarcade.widgets.theme import colour, seat_colour

_RING = ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1))  # clockwise from the top left


def _tile(column: int, row: int) -> QRectF:
    return QRectF(10 + 234 * column, 10 + 106 * row, 226, 98)


def _square(square: int) -> QRectF:
    return _tile(*_RING[square])


def _token(square: int, seat: int) -> QPointF:
    return _square(square).topRight() + QPointF(-20 - 25 * seat, 42)


def _account(seat: int, seats: int) -> QRectF:
    height = min(98, 318 / seats - 8)
    return QRectF(720, 169 - (height + 8) * (seats / 2 - seat), 250, height)


def _card(account: QRectF, place: int) -> QRectF:
    return QRectF(account.left() + 10 + 29 * place, account.bottom() - 32 - (account.height() - 71) / 3, 26, 26)


def is_between_rounds(scene: Scene[Market]) -> bool:
    """The merchants have just travelled, and the viewer has nothing to do yet."""
    return scene.shots is not None and not scene.can_move


class MarketStage(Stage):
    pressed = Signal()
    canvas = QSizeF(980, 330)

    def __init__(self) -> None:
        super().__init__(tr("Board"))
        self._scene: Scene[Market] | None = None
        self._odds: Mapping[int, Odds] = {}
        self._aimed: int | None = None
        self._travel = Tween(self, self.redraw)

    def show_scene(self, scene: Scene[Market]) -> None:
        self._scene, market = scene, scene.seen
        self._travel.play(1400, wanted=scene.just_happened and not market.played)
        squares = (f"{square:03b} {gain(amount)}" for square, amount in enumerate(market.board))
        hands = (
            f"{side.name}: {' '.join(each.hand)}" for side, each in zip(scene.sides, market.merchants, strict=True)
        )
        self.setAccessibleDescription(". ".join((*squares, *hands)))

    def show_odds(self, odds: Mapping[int, Odds], aimed: int | None) -> None:
        """`aimed` is the merchant whose gateway a card is over."""
        if (odds, aimed) != (self._odds, self._aimed):
            self._odds, self._aimed = odds, aimed
            self.update_canvas(_tile(0, 0).united(_tile(2, 2)))

    def paint_still(self, painter: Painter) -> None:
        if self._scene is None:
            return
        market = self._scene.seen
        before = self._scene.past[-2] if self._travel.progress < 1 else market
        for square, amount in enumerate(market.board):
            rect, role = _square(square), "good" if amount > 0 else "bad" if amount < 0 else "dim"
            painter.box(rect, 11, "panel", "line", 1.5)
            painter.box(QRectF(rect.left() + 11, rect.top() + 11, 4, 42), 2, role)
            painter.text(QRectF(rect.left() + 24, rect.top() + 7, 50, 20), f"|{square:03b}⟩", 15, bold=True, align=LEFT)
            painter.text(
                QRectF(rect.left() + 76, rect.top() + 7, 140, 20), tr(SQUARE_NAMES[square]), 14, "dim", align=LEFT
            )
            painter.text(QRectF(rect.left() + 24, rect.top() + 28, 92, 28), gain(amount), 23, role, True, LEFT)
            for seat in self._shown_seats():
                row = self._odds_row(square, seat)
                painter.text(
                    QRectF(row.left() - 15, row.top() - 5, 14, 16), seat_letter(seat), 12, seat_colour(seat), True, LEFT
                )
                painter.box(row, 3, "raised")
        self._draw_countdown(painter, market)
        for seat, merchant in enumerate(market.merchants):
            earlier = before.merchants[seat]
            counted = earlier.wallet + (merchant.wallet - earlier.wallet) * self._travel.part(1, 2)
            self._draw_account(painter, seat, counted)
        for seat, merchant in enumerate(market.merchants):
            start, end = _token(before.merchants[seat].square, seat), _token(merchant.square, seat)
            is_trading = before.merchants[seat].wallet > 0
            share = self._travel.part(0, 2, QEasingCurve.Type.InOutCubic) if is_trading else 1
            painter.setOpacity(1 if is_trading else 0.4)
            painter.badge(start + (end - start) * share, 12 + 24 * share * (1 - share), seat)

    def _shown_seats(self) -> list[int]:
        return [] if self._scene is None or self._scene.seen.ending else self._scene.seen.trading

    def _odds_row(self, square: int, seat: int) -> QRectF:
        seats, rect = self._shown_seats(), _square(square)
        column, row = divmod(seats.index(seat), 2)
        return QRectF(rect.left() + 26 + 106 * column, rect.top() + 66 + 15 * row, 152 if len(seats) < 3 else 47, 6)

    def _draw_countdown(self, painter: Painter, market: Market) -> None:
        rect, left = _tile(1, 1), market.turns - len(market.played)
        if market.ending:
            painter.text(rect, tr("The market has closed"), 17, bold=True)
            return
        if self._scene and is_between_rounds(self._scene):
            painter.text(rect, tr("Round {round} is over", round=market.round - 1), 17, bold=True)
            return
        if left > 1:
            text = tr("Gateways open in {count} cards", count=left)
        else:
            text = tr("Last card before they open!") if left else tr("The gateways are ready")
        painter.text(rect.adjusted(0, 10, 0, -60), text, 15, bold=True)
        for turn in range(market.turns):
            row, column = divmod(turn, 8)
            centre = rect.center() + QPointF(25 * (column - (min(8, market.turns) - 1) / 2), 8 + 24 * row)
            role, seat = seat_colour(market.seat_on_turn(turn)), market.seat_on_turn(turn)
            painter.use(role if turn < len(market.played) else None, role, 1.5)
            painter.seat_shape(centre, 7.5, seat)

    def _draw_account(self, painter: Painter, seat: int, wallet: float) -> None:
        assert self._scene is not None
        rect, role = _account(seat, len(self._scene.sides)), seat_colour(seat)
        painter.box(rect, 11, "panel", role if seat == self._scene.mover else "line", 1.5)
        top = rect.top() + 5 + (rect.height() - 71) / 4
        painter.badge(QPointF(rect.left() + 20, top + 11), 10, seat)
        painter.text(QRectF(rect.left() + 37, top, 122, 22), self._scene.sides[seat].name, 14, align=LEFT)
        painter.text(
            QRectF(rect.right() - 90, top, 80, 22), money(wallet), 18, "text" if wallet > 0 else "bad", True, RIGHT
        )
        track = QRectF(rect.left() + 10, top + 25, rect.width() - 20, 4)
        painter.box(track, 2, "raised")
        if wallet <= 0:
            painter.text(_card(rect, 0).united(_card(rect, 7)), tr("Bankrupt"), 15, "bad", bold=True)
            return
        painter.box(QRectF(track.topLeft(), QSizeF(track.width() * min(1, wallet / CITIZENSHIP), 4)), 2, role)
        for place, card in enumerate(self._scene.seen.merchants[seat].hand):
            draw_tile(painter, _card(rect, place), card_op(card, 0, 1))

    def paint_live(self, painter: Painter) -> None:
        for seat in self._shown_seats():
            for square, chance in enumerate(self._odds.get(seat, ()) if self._travel.progress == 1 else ()):
                if chance > 1e-9:
                    row = self._odds_row(square, seat)
                    painter.fillRect(
                        QRectF(row.topLeft(), QSizeF(max(3, row.width() * chance), 6)), colour(seat_colour(seat))
                    )
                    painter.text(QRectF(row.right() + 4, row.top() - 5, 34, 16), percent(chance), 12, align=LEFT)
                    if seat == self._aimed and chance > 1 / SQUARES + 1e-9:
                        painter.box(grown(_square(square), -1), 10, None, seat_colour(seat), 2)

    def tip_at(self, point: QPointF) -> str:
        if self._scene is None:
            return ""
        for seat in self._scene.seen.trading:
            account = _account(seat, len(self._scene.sides))
            for place, card in enumerate(self._scene.seen.merchants[seat].hand):
                if _card(account, place).contains(point):
                    return gate_tip(card_op(card, 0, 1))
        for square in range(SQUARES):
            if _square(square).contains(point):
                bits = f"q2 = {square >> 2}, q1 = {square >> 1 & 1}, q0 = {square & 1}"
                return tr(
                    "A merchant lands here if their gateway reads {bits}. The bars are each one's chance.", bits=bits
                )
        return ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._scene and self._scene.can_move:
            self.pressed.emit()

    def _tip(self, event: QHelpEvent) -> str:
        return self.tip_at(self.to_canvas(QPointF(event.pos())))

    def event(self, event: QEvent) -> bool:
        return answer_tooltip(self, event, self._tip) or super().event(event)
