"""The shop's buttons, which look like cards: the offers, and the piles of a deck that is being thinned."""

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QEnterEvent, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.review import Grade
from quantumarcade.games.blackjack.run.charms import Charm
from quantumarcade.games.blackjack.run.gate_cards import GateCard
from quantumarcade.games.blackjack.run.state import DECK_RAISE, Offer
from quantumarcade.games.blackjack.view.charm_art import draw_charm, tile_of
from quantumarcade.sound import Sound, play
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.bench.tiles import gate_colour
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.kit.art import draw_glow, draw_rays, draw_shadow, draw_star
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.cards import CARD, draw_card
from quantumarcade.widgets.kit.part import Layer, area_of, scaled_painter
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import CENTRE, LEFT, WRAP, Painter, grown, text_width
from quantumarcade.widgets.table.review_marks import draw_grade, grade_colour
from quantumarcade.widgets.theme import bright

_LIFT = 9
_LIFT_TIME = 150
_RADIUS = 18
_WORDS_HEIGHT = 166  # of an offer, below its picture
_SPARKS = ((-0.39, 0.3, 7), (0.38, -0.3, 9), (0.42, 0.22, 5), (-0.33, -0.1, 4))  # across, down, and radius


def draw_pill(painter: Painter, centre: QPointF, text: str, size: int, widest: float) -> None:
    width = min(widest, text_width(text, size, heavy=True) + 2 * size)
    pill = QRectF(centre.x() - width / 2, centre.y() - size * 0.95, width, size * 1.9)
    painter.box(pill, pill.height() / 2, "bright_mix+30>bright_mix", "bright_mix-35", 1.2)
    painter.text(pill.adjusted(8, 0, -8, 0), text, size, "card_ink", heavy=True)


def raise_text() -> str:
    return tr("+{amount} base pay", amount=DECK_RAISE)


class ShopCard(PaintedButton):
    """Its face is painted once, and rises under the pointer."""

    def __init__(self, shop: QWidget) -> None:
        super().__init__(shop)
        self.dealt = 1.0  # how far it has come to its place
        self.marks: dict[str, Grade] = {}  # by their labels
        self._face = Layer(self, self.paint_face)
        self._lift = Tween(self)
        self._is_pointed = False

    @property
    def outline(self) -> QRectF:
        """It leaves room to rise, and for a ring and a shadow."""
        return area_of(self).adjusted(11, 14 + _LIFT, -11, -12)

    def paint_face(self, painter: Painter) -> None:
        raise NotImplementedError

    def _point(self, is_pointed: bool) -> None:
        if is_pointed != self._is_pointed:
            self._is_pointed = is_pointed
            self._lift.play(_LIFT_TIME)

    def enterEvent(self, event: QEnterEvent) -> None:
        if self.isEnabled():
            self._point(True)
            play(Sound.LIFT)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange:
            self._point(False)
        super().changeEvent(event)

    @property
    def _height(self) -> float:
        """From 0 on the felt, to 1."""
        if self.isDown():
            return 0
        if self.hasFocus():
            return 1
        return self._lift.part() if self._is_pointed else 1 - self._lift.part()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Unlike other buttons it is not dimmed when disabled, since a review is there to be read."""
        if not self.dealt:
            return  # so the faces are first painted in different frames
        shift = QPointF(0, -_LIFT * self._height)
        with scaled_painter(self) as painter:
            painter.setOpacity(self.dealt)
            painter.translate(shift)
            self._face.draw(painter, at=shift)
            if self.hasFocus():
                painter.box(grown(self.outline, 7), _RADIUS + 7, None, "focus", 3)
            elif self._is_pointed:
                painter.box(grown(self.outline, 2), _RADIUS + 2, None, "gold", 4)
            for row, (label, grade) in enumerate(self.marks.items()):
                self._paint_mark(painter, row, label, grade)

    def _paint_mark(self, painter: Painter, row: int, label: str, grade: Grade) -> None:
        outline = self.outline
        role = grade_colour(grade)
        if row == 0:
            painter.box(grown(outline, 2), _RADIUS + 2, None, f"{role}-45", 7)
            painter.box(grown(outline, 2), _RADIUS + 2, None, role, 5)
        width = min(outline.width(), text_width(label, 15, heavy=True) + 48)
        tag = QRectF(outline.center().x() - width / 2, outline.top() - 13 + 32 * row, width, 29)
        painter.box(tag, 14.5, f"{role}+45", f"{role}-45", 1.4)
        draw_grade(painter, QPointF(tag.left() + 15, tag.center().y() - 0.5), 11.5, grade)
        painter.text(tag.adjusted(33, 0, -9, 0), label, 15, "card_ink", align=LEFT, heavy=True)


class _BigCard(ShopCard):
    """A picture, a name, a sentence and what it gives."""

    def __init__(self, shop: QWidget, name: str, sentence: str, gain: str, role: str, kind: str = "") -> None:
        super().__init__(shop)
        self._name = name
        self._sentence = sentence
        self._gain = gain
        self._role = role
        self._kind = kind
        self.setAccessibleName(name)
        self.setAccessibleDescription(f"{sentence}\n{gain}")

    def paint_picture(self, painter: Painter, centre: QPointF, height: float) -> None:
        raise NotImplementedError

    def paint_face(self, painter: Painter) -> None:
        card = self.outline
        draw_shadow(painter, card, _RADIUS, 6)
        painter.box(card, _RADIUS, "paper>paper-5", "shade/35")
        window = card.adjusted(8, 8, -8, -_WORDS_HEIGHT)
        self._paint_window(painter, window)
        self.paint_picture(painter, window.center(), window.height())
        name = QRectF(card.left() + 14, window.bottom() + 5, card.width() - 28, 34)
        painter.text(name, self._name, 25, "card_ink", heavy=True)
        sentence = QRectF(name.left(), name.bottom(), name.width(), 78)
        painter.text(sentence, self._sentence, 17, "card_ink+15", bold=True, align=CENTRE | WRAP)
        draw_pill(painter, QPointF(card.center().x(), card.bottom() - 28), self._gain, 16, name.width())

    def _paint_window(self, painter: Painter, window: QRectF) -> None:
        centre = window.center()
        frame = QPainterPath()
        frame.addRoundedRect(window, 12, 12)
        painter.box(window, 12, f"{self._role}-62>{self._role}-78")
        painter.save()
        painter.setClipPath(frame)
        draw_glow(painter, centre, window.width() * 0.7, self._role, 85)
        draw_rays(painter, centre, window.width(), "shine/8", 14)
        painter.restore()
        for across, down, radius in _SPARKS:
            spot = centre + QPointF(across * window.width(), down * window.height())
            draw_star(painter, spot, radius, f"{self._role}+65", 4, 0.3)
        corner = QRectF(window.left() + 10, window.top() + 6, window.width() / 4, 20)
        painter.text(corner, self._kind, 13, "shine", align=LEFT, heavy=True)


class _CharmOffer(_BigCard):
    def __init__(self, shop: QWidget, charm: Charm) -> None:
        super().__init__(shop, tr(charm.name), tr(charm.sentence), tr(charm.tagline), "bright_seat2", tr("Charm"))
        self._charm = charm

    def paint_picture(self, painter: Painter, centre: QPointF, height: float) -> None:
        draw_charm(painter, centre, height * 0.45, self._charm)


class _GateOffer(_BigCard):
    def __init__(self, shop: QWidget, card: GateCard) -> None:
        tile = tile_of(card)
        name = tr("Add {gate}", gate=card.label)
        super().__init__(shop, name, tile.meaning, raise_text(), bright(gate_colour(tile.op())), tr("Gate"))
        self._tile = tile

    def paint_picture(self, painter: Painter, centre: QPointF, height: float) -> None:
        draw_card(painter, centre, self._tile, 6, round(0.84 * height / CARD.height(), 2))


def offer_card(shop: QWidget, offer: Offer) -> ShopCard:
    return _CharmOffer(shop, offer) if isinstance(offer, Charm) else _GateOffer(shop, offer)


class ThinCard(_BigCard):
    def __init__(self, shop: QWidget) -> None:
        sentence = tr("Remove a gate, to draw the others more often.")
        super().__init__(shop, tr("Thin the deck"), sentence, raise_text(), "bright_seat0")

    def paint_picture(self, painter: Painter, centre: QPointF, height: float) -> None:
        """Scissors at a deck."""
        painter.save()
        painter.translate(centre)
        painter.scale(height / 160, height / 160)
        back = QRectF(-38, -54, 76, 106)
        for left, tilt in ((-38, -15), (-22, -5), (-6, 6)):
            painter.save()
            painter.translate(left, 0)
            painter.rotate(tilt)
            draw_shadow(painter, back, 8, 2)
            painter.box(back, 8, "paper", "shade/35")
            painter.box(grown(back, -5), 5, "card_back+15>card_back")
            draw_star(painter, QPointF(), 22, "shine/35", 4, 0.45)
            painter.restore()
        painter.translate(36, 10)
        for side in (-1, 1):
            _draw_scissor_half(painter, side)
        painter.disc(QPointF(), 4, "bright_mix", "card_ink", 1.5)
        painter.restore()


def _draw_scissor_half(painter: Painter, side: int) -> None:
    """Its pivot is the origin, and it points left."""
    painter.save()
    painter.rotate(18 + 23 * side)
    painter.scale(1, side)
    blade = QPainterPath(QPointF(22, 4))
    blade.lineTo(-66, 4)
    blade.quadTo(-40, -13, 22, -4)
    blade.closeSubpath()
    painter.use("shine>bright_meter", "card_ink", 2)
    painter.drawPath(blade)
    painter.disc(QPointF(33, 2), 13, None, "card_ink", 10)
    painter.disc(QPointF(33, 2), 13, None, "bright_bad", 6.5)
    painter.restore()


class Pile(ShopCard):
    """All of the deck's cards of one gate."""

    def __init__(self, shop: QWidget, card: GateCard, count: int) -> None:
        super().__init__(shop)
        self._tile = tile_of(card)
        self._count = count
        held = tr_plural("Your deck has {count} such card.", "Your deck has {count} such cards.", count)
        self.setAccessibleName(tr("Remove {gate}", gate=card.label))
        self.setAccessibleDescription(f"{self._tile.meaning}\n{held}")
        self.setToolTip(plain_tip(self._tile.meaning))

    def paint_face(self, painter: Painter) -> None:
        outline = self.outline
        painter.box(outline, _RADIUS, "felt_edge/70", "felt_line", 1.4)
        size = round((outline.width() - 28) / CARD.width(), 2)
        centre = QPointF(outline.center().x(), outline.center().y() - 16)
        for tilt in (-5, 4, 0)[-self._count :]:
            draw_card(painter, centre, self._tile, tilt, size)
        foot = QPointF(centre.x(), outline.bottom() - 27)
        draw_pill(painter, foot, f"×{self._count}", 18, outline.width())
