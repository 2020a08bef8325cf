"""The salon, its felt table, and the deck that the wires come from."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QRadialGradient

from quantumarcade.games.blackjack.view.playing_cards import draw_back
from quantumarcade.widgets.kit.art import draw_glow, draw_rays
from quantumarcade.widgets.paint import Painter, brush, grown
from quantumarcade.widgets.theme import colour

_STRIPE = 28


def draw_salon(painter: Painter, area: QRectF, table: QRectF, is_finale: bool) -> None:
    """The last table of a run has a rim of gold, under a spotlight."""
    painter.box(grown(area, 2), 0, "salon>salon-22")
    for left in range(0, round(area.width()), 2 * _STRIPE):
        painter.fillRect(QRectF(left, 0, _STRIPE, area.height()), colour("text/3"))
    dealer = QPointF(area.center().x(), table.top() - 30)
    draw_glow(painter, dealer, 330, "bright_flip", 26)
    if is_finale:
        draw_rays(painter, dealer, area.width(), "card_red/24", 20)
        draw_glow(painter, dealer, 240, "bright_mix", 60)
    painter.fillPath(_outline(table.translated(0, 12)), brush("wood-60"))
    painter.fillPath(_outline(table), brush("bright_mix+10>bright_mix-35" if is_finale else "wood+8>wood-25"))
    felt = _outline(grown(table, -17))
    light = QRadialGradient(table.center() - QPointF(0, 60), table.width() * 0.56)
    light.setColorAt(0, colour("felt+6"))
    light.setColorAt(1, colour("felt_edge"))
    painter.fillPath(felt, light)
    painter.curve(felt, "bright_mix-18", 2.5)
    painter.curve(_outline(grown(table, -29)), "felt_line/70", 1.2, dashed=True)


def _outline(rect: QRectF) -> QPainterPath:
    """Square at the dealer's side, and bowed towards the player."""
    waist = rect.bottom() - 200
    path = QPainterPath(QPointF(rect.left(), waist))
    path.lineTo(rect.left(), rect.top() + 50)
    path.quadTo(rect.topLeft(), QPointF(rect.left() + 50, rect.top()))
    path.lineTo(rect.right() - 50, rect.top())
    path.quadTo(rect.topRight(), QPointF(rect.right(), rect.top() + 50))
    path.lineTo(rect.right(), waist)
    middle = QPointF(rect.center().x(), rect.bottom())
    path.cubicTo(QPointF(rect.right(), rect.bottom() - 30), middle + QPointF(380, 0), middle)
    path.cubicTo(middle - QPointF(380, 0), QPointF(rect.left(), rect.bottom() - 30), QPointF(rect.left(), waist))
    return path


def draw_deck(painter: Painter, centre: QPointF, wire_ends: Sequence[QPointF], name: str) -> None:
    for place, end in enumerate(wire_ends):
        start = centre + QPointF(36, 18 * (place - 2))
        lead = QPainterPath(start)
        lead.cubicTo(start + QPointF(22, 0), end - QPointF(22, 0), end)
        painter.curve(lead, "felt_text/55", 1.6)
    for depth in (2, 1, 0):
        draw_back(painter, centre + QPointF(3, 4) * depth, "Q", size=0.86)
    painter.text(QRectF(centre.x() - 52, centre.y() + 70, 108, 20), name, 13, "felt_text", bold=True)
