"""Both hands on the felt, and the next card as it is read, one qubit at a time."""

from dataclasses import dataclass, replace
from itertools import product

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Signal

from quantumarcade.games.blackjack.cards import LOWEST, QUBITS, SUITS, VALUES, card_name, total
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.hand import TARGET
from quantumarcade.games.blackjack.odds import CERTAIN, DeckOdds
from quantumarcade.games.blackjack.view.hosts import Spread, worth_of
from quantumarcade.games.blackjack.view.playing_cards import CARD, draw_back, draw_playing_card, suit_ink
from quantumarcade.games.blackjack.view.words import chance_of_suit
from quantumarcade.quantum.explain import certain_bit
from quantumarcade.sound import Sound, play
from quantumarcade.text import percent, tr
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_star
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import LEFT, RIGHT, Painter, grown, square, text_width

_MIDDLE = 72  # of the cards, from the top
_ROW = 206  # the width of one side's cards
_FACE_UP = 0.8  # the share of its flight after which a card shows its face
# In milliseconds.
_SURE_QUBIT = 50
_DOUBTFUL_QUBIT = 210
_LOOK = 320  # at the finished card, before the table moves on
_FLIGHT = 300
_SPARKS = ((20, 2, 19), (52, -6, 13), (78, 2, 9))  # beside a jackpot's ribbon: how far out and up, and how large
_RIBBONS = {Outcome.WON: "bright_mix", Outcome.TIED: "bright_meter", Outcome.LOST: "bright_bad"}


@dataclass(frozen=True)
class Reading:
    """A card as far as it is known."""

    card: int
    qubits: tuple[int, ...]


class Felt(Part):
    read = Signal()  # `reading` has changed

    def __init__(self) -> None:
        super().__init__(name=tr("Card table"))
        self.spread = Spread()
        self.reading: Reading | None = None
        self._player_name = ""
        self._odds: DeckOdds | None = None
        self._pointed: int | None = None  # a value, from the chart
        self._due: list[int] = []  # when each qubit is read
        self._landed = Spread()  # the cards that are not in flight
        self._heard = 0  # how many of those in flight have been heard to land
        self._motion = Tween(self, self._advance)

    @property
    def has_told(self) -> bool:
        """The card has been read to its last qubit."""
        return self.reading is not None and len(self.reading.qubits) == QUBITS

    def show_spread(self, spread: Spread, player_name: str, deals: bool = False) -> None:
        """With `deals`, its cards fly in."""
        self._player_name = player_name
        self._fly(Spread() if deals else spread, spread)

    def show_arrivals(self, spread: Spread) -> None:
        """The cards that the felt lacks fly in."""
        is_new_hand = len(spread.dealer) == 1
        self._fly(Spread() if is_new_hand else self.spread, spread)

    def _fly(self, landed: Spread, spread: Spread) -> None:
        self.spread = spread
        self.reading = None
        self._landed = landed
        self._heard = 0
        self._motion.play(max(1, _FLIGHT * min(3, self._in_flight)), wanted=self._in_flight > 0 and self.isVisible())
        if self._motion.is_playing:
            play(Sound.LIFT)
        self.read.emit()

    def read_out(self, card: int, odds: DeckOdds) -> None:
        """A qubit that was in doubt keeps the player waiting. The largest comes last."""
        waits = [_DOUBTFUL_QUBIT if certain_bit(arrow) is None else _SURE_QUBIT for arrow in odds.arrows]
        self._due = [sum(waits[: qubit + 1]) for qubit in range(QUBITS)]
        self._landed = self.spread
        self.reading = Reading(card, ())
        self.read.emit()
        self._motion.play(self._due[-1] + _LOOK)

    def describe(self) -> None:
        spread = self.spread
        dealer, player = (", ".join(map(card_name, cards)) for cards in (spread.dealer, spread.player))
        cards = tr("Dealer: {dealer}. Player: {player}.", dealer=dealer, player=player)
        self.setAccessibleDescription(f"{cards} {spread.ribbon}".strip())

    def show_odds(self, odds: DeckOdds, pointed: int | None) -> None:
        if (odds, pointed) != (self._odds, self._pointed):
            self._odds = odds
            self._pointed = pointed
            self.update_area(QRectF(self.area.center().x(), 0, self.area.width() / 2, self.area.height()))

    @property
    def _in_flight(self) -> int:
        return len(self.spread.player) + len(self.spread.dealer) - len(self._landed.player) - len(self._landed.dealer)

    def _advance(self) -> None:
        if self.reading:
            now = self._motion.progress * (self._due[-1] + _LOOK)
            qubits = tuple(qubit for qubit in range(QUBITS) if self._due[qubit] <= now)
            if qubits != self.reading.qubits:
                self.reading = replace(self.reading, qubits=qubits)
                if self._motion.is_playing and self.isVisible():
                    play(Sound.DROP if self.has_told else Sound.TICK)
                self.read.emit()
        elif self._motion.is_playing:
            down = sum(self._flown(index) > _FACE_UP for index in range(self._in_flight))
            if down > self._heard and self.isVisible():
                play(Sound.DROP)
            self._heard = down
        self.update()

    def _flown(self, index: int) -> float:
        return self._motion.part(index, self._in_flight, QEasingCurve.Type.OutQuad)

    # Painting

    def _place(self, is_player: bool, index: int, count: float) -> tuple[QPointF, int]:
        """A card's centre and tilt. The dealer's row ends at the middle, and the player's begins there."""
        step = min(CARD.width() + 8, (_ROW - CARD.width()) / max(1, count - 1))
        first = (
            self.area.center().x() + 14
            if is_player
            else self.area.center().x() - 14 - CARD.width() - step * (count - 1)
        )
        return QPointF(first + CARD.width() / 2 + step * index, _MIDDLE), (-3, 2, -1, 3)[index % 4]

    def paint_live(self, painter: Painter) -> None:
        spread = self.spread
        flying = len(spread.player) - len(self._landed.player)
        # The dealer's row makes room card by card, or its length would tell how many are coming.
        places = max(1, len(self._landed.dealer) + sum(map(self._flown, range(flying, self._in_flight))))
        count = max(1, len(spread.player) + spread.awaits_card)
        dealer = self._paint_row(painter, False, spread.dealer, len(self._landed.dealer), flying, places)
        player = self._paint_row(painter, True, spread.player, len(self._landed.player), 0, count)
        if spread.awaits_card and (self.reading or not self._motion.is_playing):
            centre, tilt = self._place(True, len(spread.player), len(spread.player) + 1)
            player += self._paint_next_card(painter, centre, tilt)
        middle = self.area.center().x()
        left = self._place(False, 0, places)[0].x() - CARD.width() / 2 - 12
        right = self._place(True, count - 1, count)[0].x() + CARD.width() / 2 + 12
        _paint_total(painter, QRectF(left - 66, _MIDDLE - 26, 66, 60), tr("Dealer"), dealer, RIGHT)
        _paint_total(painter, QRectF(right, _MIDDLE - 26, 66, 60), self._player_name, player, LEFT)
        if spread.outcome and not self._motion.is_playing:
            width = text_width(spread.ribbon, 24, heavy=True) + 48
            ribbon = QRectF(middle - width / 2, _MIDDLE + 46, width, 42)
            role = _RIBBONS[spread.outcome]
            for side, (out, up, size) in product((-1, 1), _SPARKS) if spread.is_jackpot else ():
                spark = ribbon.center() + QPointF(side * (width / 2 + out), -up)
                draw_star(painter, spark, size, "bright_mix+45>bright_mix")
            painter.box(ribbon, 21, f"{role}+30>{role}", "card_ink", 2.5)
            painter.text(ribbon, spread.ribbon, 24, "card_ink", heavy=True)

    def _paint_row(
        self, painter: Painter, is_player: bool, cards: tuple[int, ...], landed: int, wait: int, places: float
    ) -> int:
        """Gives the total of the cards that can be seen. `wait` cards of the other row fly first."""
        shown = []
        for index, card in enumerate(cards):
            centre, tilt = self._place(is_player, index, max(places, index + 1))
            flown = 1.0
            if index >= landed and not self.reading:
                flown = self._flown(wait + index - landed)
            if flown > _FACE_UP:
                draw_playing_card(painter, centre - QPointF(0, 60 * (1 - flown)), card, tilt)
                shown.append(card)
            elif flown:
                start = QPointF(self.area.center().x(), -70)
                draw_back(painter, start + (centre - start) * flown, "Q")
        return total(shown)

    def _paint_next_card(self, painter: Painter, centre: QPointF, tilt: int) -> int:
        """Gives what it adds to the total that is shown."""
        reading = self.reading
        if reading and self.has_told:
            draw_playing_card(painter, centre, reading.card, tilt)
            return total([reading.card])
        painter.save()
        painter.translate(centre)
        painter.rotate(tilt)
        if reading:
            _paint_reading(painter, reading)
        elif self._odds:
            _paint_prospect(painter, self._odds, self._pointed, self.spread.held)
        painter.restore()
        return self._pointed if self._pointed and not reading else 0


def _paint_total(painter: Painter, room: QRectF, name: str, held: int, align: int) -> None:
    painter.text(QRectF(room.left(), room.top(), room.width(), 18), name.upper(), 13, "felt_text", True, align)
    role = "bad" if held > TARGET else "mark" if held == TARGET else "text"
    painter.text(room.adjusted(0, 18, 0, 0), str(held or ""), 34, role, align=align, heavy=True)


def _paint_reading(painter: Painter, reading: Reading) -> None:
    painter.box(CARD, 9, "card", "bright_mix", 4)
    ink = "card_ink"
    if len(reading.qubits) >= 2:
        suit = SUITS[reading.card & 3]
        ink = suit_ink(suit)
        painter.glyph(shape(suit), square(QPointF(0, 36), 32), ink)
    so_far = LOWEST + sum(worth_of(qubit) for qubit in reading.qubits if reading.card >> qubit & 1)
    painter.text(QRectF(-42, -48, 84, 56), f"{so_far}…", 40, ink, heavy=True)


def _paint_prospect(painter: Painter, odds: DeckOdds, pointed: int | None, held: int) -> None:
    painter.box(CARD, 9, "felt_tray", "mark", 2, dashed=True)
    values = [pointed] if pointed else [worth for worth in VALUES if odds.of_value(worth) > 0.02]
    face = QRectF(-42, -46, 84, 52)
    if len(values) == 2:
        painter.text(face, tr("{low} or {high}", low=values[0], high=values[1]), 24, "mark", heavy=True)
    else:
        painter.text(face, str(values[0]) if len(values) == 1 else "?", 44, "mark", heavy=True)
    for bits, suit in enumerate(SUITS):
        if chance_of_suit(odds, bits) > 1 - CERTAIN:
            painter.glyph(shape(suit), square(QPointF(18 * bits - 27, 16), 14), "felt_text")
    bust = odds.of_bust(held)
    foot = QRectF(-40, 33, 80, 22)
    if bust > 1 - CERTAIN and not pointed:
        painter.box(foot, 7, "bright_bad")
        painter.text(grown(foot, -2), tr("{chance} bust", chance=percent(bust)), 13, "card_ink", heavy=True)
    else:
        painter.text(foot, tr("next card"), 13, "mark", bold=True)
