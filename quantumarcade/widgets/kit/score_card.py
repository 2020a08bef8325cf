"""A run's score on its ending, and the crown of a cleared one."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from quantumarcade.text import tr
from quantumarcade.widgets.kit.art import draw_glow, draw_shadow, draw_star
from quantumarcade.widgets.paint import CENTRE, WRAP, Painter, grown

_RIBBON = ((-170, -25), (170, -25), (152, 0), (170, 25), (-170, 25), (-152, 0))
_CROWN = ((-42, 0), (-54, -50), (-24, -26), (0, -62), (24, -26), (54, -50), (42, 0))


@dataclass(frozen=True)
class Score:
    """With its remarks ready to show."""

    points: int
    is_new_best: bool
    against_best: str  # "New best!", or the best so far
    news: str = ""  # of the stakes

    @property
    def spoken(self) -> str:
        return " ".join(filter(None, (tr("Score: {points}.", points=self.points), self.against_best, self.news)))


def draw_score_card(painter: Painter, card: QRectF, score: Score, is_triumph: bool) -> None:
    is_golden = is_triumph or score.is_new_best
    middle = card.center().x()

    def line(top: float, height: float) -> QRectF:
        return QRectF(card.left() + 24, card.top() + top, card.width() - 48, height)

    draw_shadow(painter, card, 26, 8)
    painter.box(card, 26, "tray", "bright_mix" if is_golden else "tray_edge", 5 if is_golden else 2)
    if is_golden:
        painter.box(grown(card, -10), 18, None, "bright_mix/40", 1.5)
        draw_glow(painter, line(56, 120).center(), 110, "bright_mix", 22)
    painter.text(line(28, 28), tr("Score").upper(), 20, "table_dim", heavy=True)
    painter.text(line(54, 120), str(score.points), 108, "mark" if is_golden else "text", heavy=True)
    verdict = line(182, 50)
    if score.is_new_best:
        painter.use("bright_mix+35>bright_mix")
        painter.drawPolygon(QPolygonF([verdict.center() + QPointF(*corner) for corner in _RIBBON]))
        for side in (-122, 122):
            draw_star(painter, verdict.center() + QPointF(side, 0), 14, "bright_mix-45")
        painter.text(verdict.adjusted(110, 0, -110, 0), score.against_best, 30, "card_ink", heavy=True)
    else:
        painter.text(verdict, score.against_best, 22, "text", bold=True, align=CENTRE | WRAP)
    painter.text(line(244, 36), score.news, 21, "text" if is_triumph else "table_dim", bold=True)
    if is_triumph:
        for offset, radius in ((-56, 19), (56, 19), (0, 27)):
            centre = QPointF(middle + offset, card.top() - 2)
            draw_star(painter, centre, radius + 6, "tray")
            draw_star(painter, centre, radius, "bright_mix+45>bright_mix")


def draw_crown(painter: Painter, head: QPointF, size: float) -> None:
    """On a head of that width."""
    painter.save()
    painter.translate(head + QPointF(size * 0.08, -size * 0.43))
    painter.rotate(9)
    painter.scale(size / 190, size / 190)
    painter.use("bright_mix+45>bright_mix", "bright_mix-55", 4)
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in _CROWN]))
    for tip, jewel in zip(_CROWN[1::2], ("bright_phase", "bright_flip", "bright_good"), strict=True):
        painter.disc(QPointF(*tip), 8, jewel, "bright_mix-55", 3)
    painter.box(QRectF(-46, -10, 92, 15), 6, "bright_mix", "bright_mix-55", 4)
    painter.restore()
