"""How playing cards and chips look."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from quantumarcade.games.blackjack.cards import suit, value
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_shadow, stamp
from quantumarcade.widgets.paint import LEFT, Painter, grown, square

CARD = QRectF(-46, -63, 92, 126)
_SIDE = 164


def suit_ink(name: str) -> str:
    return "card_red" if name in ("hearts", "diamonds") else "card_ink"


def draw_playing_card(painter: Painter, centre: QPointF, card: int, tilt: int) -> None:
    stamp(painter, centre, _SIDE, _paint_face, card, tilt)


def _paint_face(painter: Painter, card: int, tilt: int) -> None:
    ink = suit_ink(suit(card))
    painter.rotate(tilt)
    draw_shadow(painter, CARD, 9)
    painter.box(CARD, 9, "card>card-7", "card_ink/25")
    painter.text(QRectF(-38, -58, 44, 32), str(value(card)), 28, ink, align=LEFT, heavy=True)
    painter.glyph(shape(suit(card)), square(QPointF(-28, -15), 16), ink)
    painter.glyph(shape(suit(card)), square(QPointF(11, 25), 52), ink)


def draw_back(painter: Painter, centre: QPointF, mark: str, role: str = "card_red", size: float = 1) -> None:
    stamp(painter, centre, _SIDE * size, _paint_back, mark, role, size)


def _paint_back(painter: Painter, mark: str, role: str, size: float) -> None:
    painter.scale(size, size)
    painter.box(CARD.translated(0, 3), 9, "shade/30")
    painter.box(CARD, 9, "paper", "card_ink/25")
    painter.box(grown(CARD, -5), 6, f"{role}-22")
    window = QPainterPath()
    window.addRoundedRect(grown(CARD, -5), 6, 6)
    painter.setClipPath(window)
    for across in range(-110, 111, 11):
        for lean in (-63, 63):
            painter.line(QPointF(across - lean, -63), QPointF(across + lean, 63), "shine/20")
    painter.setClipping(False)
    painter.disc(QPointF(), 26, "card_ink+5", f"{role}+40", 1.5)
    painter.text(square(QPointF(), 46), mark, 28, "shine", heavy=True)


def draw_chip_stack(painter: Painter, foot: QPointF, chips: int, role: str) -> None:
    for chip in range(chips):
        centre = foot - QPointF(0, 7 * chip)
        painter.box(QRectF(centre.x() - 26, centre.y() - 4, 52, 15), 7, f"{role}-30")
        for across in (-19, -3, 13):
            painter.box(QRectF(centre.x() + across + 3 * (chip % 2), centre.y() + 4, 5, 6), 0, "paper")
        painter.use(f"{role}+12>{role}", f"{role}-40")
        painter.drawEllipse(centre - QPointF(0, 3), 26, 9.5)
    if chips:
        painter.use(None, "shine/85", 1.8, dashed=True)
        painter.drawEllipse(foot - QPointF(0, 7 * chips - 4), 17, 5.5)
