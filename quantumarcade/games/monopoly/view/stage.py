"""The ring of eight squares, and beside it every merchant's wallet and open hand."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent

from quantumarcade.engine.events import Forfeit
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.monopoly.boards import SQUARES
from quantumarcade.games.monopoly.events import GatewaysOpened, MerchantTravelled
from quantumarcade.games.monopoly.market import CITIZENSHIP, Market, card_op
from quantumarcade.games.monopoly.money import gain, money
from quantumarcade.games.monopoly.odds import Odds
from quantumarcade.games.monopoly.view.words import SQUARE_NAMES
from quantumarcade.quantum.measurement import Measure
from quantumarcade.text import percent, tr, tr_plural
from quantumarcade.widgets.bench.tiles import draw_tile, gate_tip
from quantumarcade.widgets.controls import answer_tooltip
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.paint import LEFT, RIGHT, Painter, grown
from quantumarcade.widgets.table.stage import Motion, Stage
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


def _amount_role(amount: int) -> str:
    if amount == 0:
        return "dim"
    return "good" if amount > 0 else "bad"


def seats_that_left(scene: Scene[Market]) -> set[int]:
    """A forfeit that ends the match leaves the state as it was, so only its event tells."""
    return {forfeit.seat for forfeit in scene.all_events(Forfeit)}


def is_between_rounds(scene: Scene[Market]) -> bool:
    """The merchants have just travelled, and the viewer has nothing to do yet."""
    return scene.shots is not None and not scene.can_move


class MarketStage(Stage):
    """After a round, the tokens travel and then the wallets count up or down."""

    pressed = Signal()
    canvas = QSizeF(980, 330)

    def __init__(self) -> None:
        super().__init__(tr("Board"))
        self._after: Scene[Market] | None = None
        self._before: Scene[Market] | None = None  # the round as it was measured
        self._odds: Mapping[int, Odds] = {}
        self._aimed: int | None = None
        self._trips: dict[int, MerchantTravelled] = {}  # by seat
        self._left: set[int] = set()
        self._travel = Motion(self, self.redraw)

    @property
    def _scene(self) -> Scene[Market] | None:
        """Until the wallets are counted, nothing else tells who is bankrupt or whether the game goes on."""
        return self._before if self._travel.progress < 1 else self._after

    def show_scene(self, scene: Scene[Market]) -> None:
        opened = scene.event(GatewaysOpened) if scene.just_happened else None
        self._after = scene
        self._trips = {event.seat: event for event in scene.events if isinstance(event, MerchantTravelled)}
        self._left = seats_that_left(scene)
        if opened:
            measure = Measure(opened.before.circuit())
            self._before = replace(scene, seen=opened.before, awaiting=measure, shots=None, can_move=False)
        self._travel.play(800, wanted=opened is not None)
        self._travel.sound_at([0.5] if opened else [])

    def describe(self) -> None:
        assert self._after
        market = self._after.seen
        squares = (f"{square:03b} {gain(amount)}" for square, amount in enumerate(market.board))
        accounts = (
            f"{side.name}: {money(each.wallet)}, {each.square:03b}, {' '.join(each.hand)}"
            for side, each in zip(self._after.sides, market.merchants, strict=True)
        )
        self.setAccessibleDescription(". ".join((*squares, *accounts)))

    def show_odds(self, odds: Mapping[int, Odds], aimed: int | None) -> None:
        """`aimed` is the merchant whose gateway a card is over."""
        if (odds, aimed) != (self._odds, self._aimed):
            self._odds = odds
            self._aimed = aimed
            self.update_canvas(_tile(0, 0).united(_tile(2, 2)))

    def paint_still(self, painter: Painter) -> None:
        if self._scene is None:
            return
        market = self._scene.seen
        for square, amount in enumerate(market.board):
            rect = _square(square)
            role = _amount_role(amount)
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
        self._draw_countdown(painter, self._scene)
        trips = self._trips if self._travel.progress < 1 else {}
        for seat, merchant in enumerate(market.merchants):
            wallet: float = merchant.wallet
            if seat in trips:
                wallet = trips[seat].wallet_before + trips[seat].gain * self._travel.part(1, 2)
            self._draw_account(painter, self._scene, seat, wallet)
        for seat, merchant in enumerate(market.merchants):
            if seat in trips:
                end = _token(trips[seat].square, seat)
                start = _token(trips[seat].origin, seat)
                share = self._travel.part(0, 2, QEasingCurve.Type.InOutCubic)
                painter.setOpacity(1)
                painter.badge(start + (end - start) * share, 12 + 24 * share * (1 - share), seat)
            else:
                painter.setOpacity(0.4 if merchant.wallet <= 0 or seat in self._left else 1)
                painter.badge(_token(merchant.square, seat), 12, seat)

    def _shown_seats(self) -> list[int]:
        return [] if self._scene is None or self._scene.ending else self._scene.seen.trading

    def _odds_row(self, square: int, seat: int) -> QRectF:
        seats = self._shown_seats()
        rect = _square(square)
        column, row = divmod(seats.index(seat), 2)
        return QRectF(rect.left() + 26 + 106 * column, rect.top() + 66 + 15 * row, 152 if len(seats) < 3 else 47, 6)

    def _draw_countdown(self, painter: Painter, scene: Scene[Market]) -> None:
        market = scene.seen
        rect = _tile(1, 1)
        if scene.ending:
            painter.text(rect, tr("The market has closed"), 17, bold=True)
            return
        if is_between_rounds(scene):
            painter.text(rect, tr("The gateways are open"), 17, bold=True)
            return
        left = market.turns - len(market.played)
        if left > 1:
            text = tr_plural("Gateways open in {count} card", "Gateways open in {count} cards", left)
        else:
            text = tr("Last card before they open!") if left else tr("The gateways are ready")
        painter.text(rect.adjusted(0, 10, 0, -60), text, 15, bold=True)
        for turn, seat in enumerate(market.order_of_play):
            row, column = divmod(turn, 8)
            centre = rect.center() + QPointF(25 * (column - (min(8, market.turns) - 1) / 2), 8 + 24 * row)
            role = seat_colour(seat)
            painter.use(role if turn < len(market.played) else None, role, 1.5)
            painter.seat_shape(centre, 7.5, seat)

    def _draw_account(self, painter: Painter, scene: Scene[Market], seat: int, wallet: float) -> None:
        rect = _account(seat, len(scene.sides))
        role = seat_colour(seat)
        painter.box(rect, 11, "panel", role if seat == scene.mover else "line", 1.5)
        top = rect.top() + 5 + (rect.height() - 71) / 4
        draw_face(painter, QPointF(rect.left() + 22, top + 11), 23, scene.sides[seat], seat)
        painter.badge(QPointF(rect.left() + 48, top + 11), 9, seat)
        painter.text(QRectF(rect.left() + 62, top, 106, 22), scene.sides[seat].name, 14, align=LEFT)
        painter.text(
            QRectF(rect.right() - 82, top, 72, 22), money(wallet), 18, "text" if wallet > 0 else "bad", True, RIGHT
        )
        track = QRectF(rect.left() + 10, top + 25, rect.width() - 20, 4)
        painter.box(track, 2, "raised")
        if wallet <= 0 or seat in self._left:
            fate = tr("Left the game") if seat in self._left else tr("Bankrupt")
            painter.text(_card(rect, 0).united(_card(rect, 7)), fate, 15, "bad", bold=True)
            return
        painter.box(QRectF(track.topLeft(), QSizeF(track.width() * min(1, wallet / CITIZENSHIP), 4)), 2, role)
        for place, card in enumerate(scene.seen.merchants[seat].hand):
            draw_tile(painter, _card(rect, place), card_op(card, 0, 1))

    def paint_live(self, painter: Painter) -> None:
        for seat in self._shown_seats():
            for square, chance in enumerate(self._odds.get(seat, ())):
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
        for seat in set(self._scene.seen.trading) - self._left:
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
