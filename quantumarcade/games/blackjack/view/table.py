"""The card table."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from quantumarcade.engine.scene import Scene
from quantumarcade.games.blackjack.cards import LOWEST, VALUE_QUBITS, VALUES, card_name, suit, total, value
from quantumarcade.games.blackjack.classic import Phase, Table
from quantumarcade.games.blackjack.events import CardDrawn, DealerDrew, HandDealt, HandEnded, Outcome
from quantumarcade.games.blackjack.hand import DEALER, PLAYER, TARGET
from quantumarcade.games.blackjack.narrator import hand_result
from quantumarcade.games.blackjack.odds import CERTAIN, DeckOdds
from quantumarcade.games.blackjack.rules import RULES
from quantumarcade.quantum.explain import certain_bit
from quantumarcade.text import percent, tr
from quantumarcade.widgets.bloch import draw_arrow, draw_sphere
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.paint import LEFT, RIGHT, WRAP, Painter, grown, square, text_width
from quantumarcade.widgets.table.stage import Motion, Stage

_DEALER_ROW = 20
_PLAYER_ROW = 222
_FIRST_CARD = 262
_ROW_WIDTH = 376
_WIDTH = 88
_HEIGHT = 124
_DECK = QRectF(716, 24, _WIDTH, _HEIGHT)
_SUM = QRectF(650, 232, 200, 106)
_MOST_PIPS = 10
_FLIGHT = 380  # milliseconds for a card
_LONGEST_DEAL = 800
_OUTCOMES = {Outcome.WON: ("good", "tick"), Outcome.LOST: ("bad", "close"), Outcome.TIED: ("felt_text", "dash")}


def _place(row: int, index: int, count: int) -> QRectF:
    step = min(_WIDTH + 12, (_ROW_WIDTH - _WIDTH) / max(1, count - 1))
    return QRectF(_FIRST_CARD + round(index * step), row, _WIDTH, _HEIGHT)


def _arrivals(scene: Scene[Table]) -> list[tuple[int, int]]:
    """The row and index of each card that the last step brought."""
    if scene.event(HandDealt):
        return [(_PLAYER_ROW, 0), (_DEALER_ROW, 0)]
    if scene.event(CardDrawn):
        return [(_PLAYER_ROW, len(scene.seen.player) - 1)]
    if drew := scene.event(DealerDrew):
        count = len(scene.seen.dealer)
        return [(_DEALER_ROW, index) for index in range(count - len(drew.cards), count)]
    return []


def _total_role(held: int) -> str:
    if held > TARGET:
        return "bad"
    return "good" if held == TARGET else "text"


class CardTable(Stage):
    """Both hands, the deck, and the odds of the card that a hit would bring."""

    glow = ("felt", "felt_edge")

    def __init__(self) -> None:
        super().__init__(tr("Card table"))
        self._scene: Scene[Table] | None = None
        self._odds: DeckOdds | None = None
        self._noisy = False
        self._last_hand: HandEnded | None = None  # while its cards are on the table
        self._arriving: list[tuple[int, int]] = []  # row and index of each card that is being dealt
        self._par_record = ""
        self._dealing = Motion(self, self.redraw)

    def show_scene(self, scene: Scene[Table]) -> None:
        table = scene.seen
        self._scene = scene
        self._last_hand = scene.all_events(HandEnded)[-1] if table.hand_is_over else None
        self._arriving = _arrivals(scene) if scene.just_happened else []
        cards = len(self._arriving)
        self._dealing.play(min(_FLIGHT * cards, _LONGEST_DEAL), wanted=bool(cards))
        self._dealing.sound_at((card + 0.7) / cards for card in range(cards))

    def show_record(self, par_record: str) -> None:
        """Once the cards have landed."""
        assert self._scene
        table = self._scene.seen
        self._par_record = par_record
        won, lost = RULES.scores(table)
        sentences = (
            tr(
                "Dealer: {dealer}. Player: {player}.",
                dealer=", ".join(map(card_name, table.dealer)),
                player=", ".join(map(card_name, table.player)),
            ),
            hand_result(self._last_hand, self._scene.sides[PLAYER]) if self._last_hand else "",
            tr("Hands won: {won}. Hands lost: {lost}.", won=won, lost=lost),
            par_record,
        )
        self.setAccessibleDescription(" ".join(filter(None, sentences)))
        self.redraw()

    def show_odds(self, odds: DeckOdds, noisy: bool) -> None:
        if (odds, noisy) != (self._odds, self._noisy):
            self._odds = odds
            self._noisy = noisy
            self.update_canvas(_SUM)
            if slot := self._next_slot():
                self.update_canvas(slot)

    def _next_slot(self) -> QRectF | None:
        if self._scene is None or self._scene.ending or self._dealing.progress < 1:
            return None
        table = self._scene.seen
        if table.phase not in (Phase.CHOOSING, Phase.HITTING):
            return None
        if table.phase is Phase.CHOOSING and (total(table.player) == TARGET or not self._scene.can_move):
            return None
        return _place(_PLAYER_ROW, len(table.player), len(table.player) + 1)

    def _flight(self, row: int, index: int) -> float:
        """How far a card has come from the deck."""
        if (row, index) not in self._arriving:
            return 1
        return self._dealing.part(self._arriving.index((row, index)), len(self._arriving))

    def paint_still(self, painter: Painter) -> None:
        rim = QPainterPath(QPointF(30, 160))
        rim.quadTo(430, 244, 830, 160)
        painter.curve(rim, "felt_line", 1.5)
        for depth in (2, 1, 0):
            _draw_back(painter, _DECK.translated(4 * depth, 4 * depth))
        painter.text(
            QRectF(_DECK.left() - 90, _DECK.top(), 80, 40),
            tr("The deck is\nyour circuit"),
            12,
            "felt_text",
            align=RIGHT | WRAP,
        )
        if self._scene is None:
            return
        table = self._scene.seen
        player = self._scene.sides[PLAYER]
        self._draw_pips(painter, table)
        self._draw_hand(painter, _DEALER_ROW, DEALER, table.dealer, 0)
        self._draw_hand(painter, _PLAYER_ROW, PLAYER, table.player, self._next_slot() is not None)
        if self._last_hand and self._dealing.progress == 1:
            text = hand_result(self._last_hand, player).removesuffix(".")
            role = _OUTCOMES[self._last_hand.outcome][0]
            width = min(620, text_width(text, 17, True) + 40)
            banner = QRectF(430 - width / 2, 163, width, 40)
            painter.box(banner, 20, "background/90", role, 1.5)
            painter.text(banner.adjusted(14, 0, -14, 0), text, 17, role, bold=True)
        else:
            painter.text(QRectF(230, 166, 400, 22), tr("CLOSEST TO 16 WINS · OVER 16 IS BUST"), 12, "felt_text", True)

        if slot := self._next_slot():
            _draw_frames(painter, slot)

    def _draw_pips(self, painter: Painter, table: Table) -> None:
        settled = len(table.outcomes) - (table.hand_is_over and self._dealing.progress < 1)
        first = max(0, min(settled + 1, table.hands) - _MOST_PIPS)
        painter.text(QRectF(12, 16, 120, 18), tr("HANDS"), 11, "felt_text", bold=True, align=LEFT)
        painter.text(QRectF(12, 338, 200, 18), self._par_record, 13, "felt_text", align=LEFT)
        for place, hand in enumerate(range(first, min(table.hands, first + _MOST_PIPS))):
            centre = QPointF(22 + 25 * (place % 5), 50 + 25 * (place // 5))
            if hand < settled:
                role, sign = _OUTCOMES[table.outcomes[hand]]
                painter.disc(centre, 10, role)
                painter.glyph(shape(sign), square(centre, 12), "ink")
            else:
                painter.disc(centre, 9.5, None, "felt_text" if hand == table.hand_number - 1 else "felt_line", 1.5)

    def _draw_hand(self, painter: Painter, row: int, seat: int, cards: tuple[int, ...], spare: int) -> None:
        assert self._scene
        side = self._scene.sides[seat]
        landed = total(card for index, card in enumerate(cards) if self._flight(row, index) > 0.9)
        draw_face(painter, QPointF(214, row + 32), 46, side, seat)
        painter.text(QRectF(60, row + 62, 178, 22), side.name, 15, "felt_text", align=RIGHT)
        if landed:
            painter.text(QRectF(100, row + 84, 138, 40), str(landed), 30, _total_role(landed), bold=True, align=RIGHT)
        else:
            painter.box(_place(row, 0, 1), 9, None, "felt_line", 1.5)
        for index, card in enumerate(cards):
            if flight := self._flight(row, index):
                home = _place(row, index, len(cards) + spare)
                rect = _DECK.translated((home.topLeft() - _DECK.topLeft()) * flight)
                squeeze = _WIDTH / 2 * (1 - abs(2 * flight - 1))  # it turns over on the way
                rect.adjust(squeeze, 0, -squeeze, 0)
                if flight > 0.5:
                    _draw_face(painter, rect, card)
                else:
                    _draw_back(painter, rect)

    def paint_live(self, painter: Painter) -> None:
        slot = self._next_slot()
        if slot and self._odds and self._scene:
            _draw_next_card(painter, slot, self._odds, total(self._scene.seen.player), self._noisy)
            _draw_sum(painter, self._odds)


def _draw_back(painter: Painter, rect: QRectF) -> None:
    painter.box(rect, 9, "card_back", "accent", 1.5)
    if rect.width() > 64:
        draw_sphere(painter, rect.center(), 27)
        draw_arrow(painter, rect.center(), 27, (1, 0, 0), "mix")


def _draw_face(painter: Painter, rect: QRectF, card: int) -> None:
    ink = "card_red" if suit(card) in ("hearts", "diamonds") else "card_ink"
    painter.box(rect.translated(3, 4), 9, "card_ink/35")
    painter.box(rect, 9, "card", "card_ink/25")
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / _WIDTH, 1)
    painter.text(QRectF(9, 5, 44, 28), str(value(card)), 23, ink, bold=True, align=LEFT)
    painter.glyph(shape(suit(card)), square(QPointF(_WIDTH / 2, 66), 42), ink)
    painter.text(QRectF(0, 101, _WIDTH, 18), f"{card >> 2:03b} {card & 3:02b}", 12, "card_ink/70")
    painter.restore()


def _sum_box(place: int) -> QRectF:
    return QRectF(_SUM.left() + 43 + 54 * place, _SUM.top() + 32, 40, 38)


def _draw_frames(painter: Painter, slot: QRectF) -> None:
    """The parts of the next card and of its sum that a drag leaves alone."""
    painter.box(slot, 9, "felt_edge")
    painter.box(grown(slot, -1), 9, "accent/30", "text/80", 1.5, dashed=True)
    painter.text(QRectF(slot.left(), slot.top() + 6, _WIDTH, 16), tr("next card"), 11, "felt_text")
    painter.box(_SUM, 10, "ink/40")
    painter.text(QRectF(_SUM.left(), _SUM.top() + 6, _SUM.width(), 18), tr("NEXT CARD'S VALUE"), 11, "felt_text", True)
    painter.text(QRectF(_SUM.left() + 8, _SUM.top() + 32, 20, 38), str(LOWEST), 19, bold=True)
    for place, qubit in enumerate(reversed(VALUE_QUBITS)):
        box = _sum_box(place)
        painter.text(QRectF(box.left() - 14, box.top(), 14, 38), "+", 14, "felt_text")
        painter.box(grown(box, -1), 7, None, "felt_text", dashed=True)
        painter.text(grown(box, -2), tr("0 or {worth}", worth=4 >> place), 11)
        painter.text(QRectF(box.left(), box.bottom() + 5, 40, 18), f"q{qubit}", 12, "felt_text", bold=True)


def _draw_next_card(painter: Painter, rect: QRectF, odds: DeckOdds, held: int, noisy: bool) -> None:
    likeliest = max(VALUES, key=odds.of_value)
    chance = odds.of_value(likeliest)
    bust = odds.of_bust(held)
    values = odds.possible_values
    face = QRectF(rect.left() + 4, rect.top() + 26, _WIDTH - 8, 46)
    if chance > 0.5 + 1e-9:
        painter.text(face, str(likeliest), 36, bold=True)
        certain = chance > CERTAIN
        text = tr("nearly sure") if certain and noisy else percent(chance)
        painter.text(face.translated(0, 33), text, 15, "good" if certain and bust < CERTAIN else "text", True)
    elif len(values) == 2:
        painter.text(face, tr("{low} or {high}", low=values[0], high=values[1]), 21, bold=True)
    else:
        painter.text(face, "?", 36, bold=True)
    if bust > 1 - CERTAIN:
        risk = QRectF(rect.left() + 7, rect.top() + 96, _WIDTH - 14, 20)
        painter.box(risk, 6, "bad")
        painter.text(grown(risk, -2), tr("{chance} bust", chance=percent(bust)), 12, "ink", bold=True)


def _draw_sum(painter: Painter, odds: DeckOdds) -> None:
    """The card encoding, live: 3, plus what each value qubit adds."""
    for place, qubit in enumerate(reversed(VALUE_QUBITS)):
        bit = certain_bit(odds.arrows[qubit])
        if bit is not None:
            painter.box(_sum_box(place), 7, "card")
            painter.text(_sum_box(place), str((4 >> place) * bit), 19, "card_ink", bold=True)
