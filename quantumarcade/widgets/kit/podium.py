"""The picture of an ending: the verdict, the winners and the losers, a bot's last word, and the final position."""

import math
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainterPath, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.cast import Mood
from quantumarcade.engine.sides import Side
from quantumarcade.text import tr
from quantumarcade.widgets.kit.art import draw_glow, draw_rays, draw_shadow, draw_star
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.kit.score_card import Score, draw_crown, draw_score_card
from quantumarcade.widgets.paint import CENTRE, LEFT, WRAP, Painter, brush, grown, text_width
from quantumarcade.widgets.theme import font

CANVAS = QSizeF(1280, 720)
FLOOR = 548  # the buttons are below it
_VERDICT = QRectF(60, 12, 1160, 116)
_REASON = QRectF(110, 124, 1060, 58)
_STANDS = QRectF(30, 200, 690, FLOOR - 200)
_BUBBLE = QSizeF(316, 108)
_EVIDENCE = QRectF(764, 208, 470, 272)
_SCORE_CARD = QRectF(764, 216, 470, 300)


@dataclass(frozen=True)
class Outcome:
    """How a game ended, in words that are ready to show."""

    verdict: str
    reason: str
    sides: tuple[Side, ...]
    winners: tuple[int, ...]
    is_defeat: bool = False  # for every person at the screen
    speaker: int | None = None  # the seat that has the last word
    parting: str = ""
    score: Score | None = None  # it takes the place of the final position

    @property
    def is_triumph(self) -> bool:
        """A run has been cleared."""
        return self.score is not None and 0 in self.winners


@dataclass(frozen=True)
class _Stand:
    """Where one side stands."""

    seat: int
    block: QRectF
    size: float  # of the head

    @property
    def face(self) -> QPointF:
        return QPointF(self.block.center().x(), self.block.top() - self.size * 0.53)


def _stands_for(outcome: Outcome) -> list[_Stand]:
    """Winners come first, and are larger and higher."""
    winners = outcome.winners
    seats = sorted(range(len(outcome.sides)), key=lambda seat: seat not in winners)
    winner = (196, 84) if len(winners) == 1 else (128, 72)  # the head's size, and the block's height
    other = (120, 50) if winners else (140, 50)
    builds = [winner if seat in winners else other for seat in seats]
    per_size = _STANDS.width() / sum(size for size, _ in builds)
    left = _STANDS.left()
    stands = []
    for seat, (size, height) in zip(seats, builds, strict=True):
        room = size * per_size
        width = min(room - 8, size * 1.6)
        block = QRectF(left + (room - width) / 2, FLOOR - height, width, height)
        stands.append(_Stand(seat, block, min(size, room / 1.3)))
        left += room
    return stands


@lru_cache(maxsize=8)
def _lettering(verdict: str, size: int) -> QPainterPath:
    letters = QPainterPath()
    letters.setFillRule(Qt.FillRule.WindingFill)
    start = _VERDICT.center() + QPointF(-text_width(verdict, size, heavy=True) / 2, size * 0.34)
    letters.addText(start, font(size, heavy=True), verdict)
    return letters


def _clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


class Podium(Part):
    """All of it is painted once, so confetti costs only a copy."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.outcome = Outcome("", "", (), ())
        self.evidence = QPixmap()
        self._stands: list[_Stand] = []

    def show_outcome(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self._stands = _stands_for(outcome)
        self.redraw()

    def show_evidence(self, picture: QPixmap) -> None:
        self.evidence = picture
        self.redraw()

    @property
    def origin(self) -> QPointF:
        """Of the canvas, which is centred."""
        spare = self.area.size() - CANVAS
        return QPointF(spare.width(), spare.height()) / 2

    @property
    def limelight(self) -> QPointF:
        """The middle of the winners' faces, on the canvas."""
        faces = [each.face for each in self._stands if each.seat in self.outcome.winners]
        return sum(faces, QPointF()) / len(faces) if faces else _STANDS.center()

    def paint_still(self, painter: Painter) -> None:
        painter.translate(self.origin)
        self._paint_backdrop(painter, grown(self.area.translated(-self.origin), 2))
        self._paint_verdict(painter)
        for stand in self._stands:
            self._paint_stand(painter, stand)
            if stand.seat == self.outcome.speaker:
                self._paint_bubble(painter, stand)
        if self.outcome.score:
            draw_score_card(painter, _SCORE_CARD, self.outcome.score, self.outcome.is_triumph)
        elif not self.evidence.isNull():
            self._paint_evidence(painter)

    def _paint_backdrop(self, painter: Painter, area: QRectF) -> None:
        sky = QRectF(area.topLeft(), QPointF(area.right(), FLOOR))
        painter.box(sky, 0, "table_edge>table")
        if self.outcome.winners:
            rays = "bright_mix/20" if self.outcome.is_triumph else "accent/20"
            reach = area.width() + area.height()
            draw_rays(painter, self.limelight, reach, "bright_bad/8" if self.outcome.is_defeat else rays, 14, 6)
            draw_glow(painter, self.limelight, 270, "bright_flip" if self.outcome.is_defeat else "bright_mix", 60)
        else:
            draw_glow(painter, self.limelight, 330, "accent", 35)
        painter.box(QRectF(sky.bottomLeft(), area.bottomRight()), 0, "floor")
        painter.line(sky.bottomLeft(), sky.bottomRight(), "tray_edge", 2)

    def _paint_verdict(self, painter: Painter) -> None:
        outcome = self.outcome
        size = min(92, int(100 * _VERDICT.width() / (text_width(outcome.verdict, 100, heavy=True) + 1)))
        is_golden = bool(outcome.winners) and not outcome.is_defeat
        if size < 48 or any(unicodedata.category(each) == "So" for each in outcome.verdict):  # emoji have no outline
            role = "mark" if is_golden else "text"
            painter.text(_VERDICT, outcome.verdict, 48, role, align=CENTRE | WRAP, heavy=True)
        else:
            letters = _lettering(outcome.verdict, size)
            painter.curve(letters.translated(0, 6), "shade", size / 10)
            painter.curve(letters, "shade", size / 10)
            painter.fillPath(letters, brush("bright_mix+55>bright_mix" if is_golden else "shine>bright_rotation+40"))
        painter.text(_REASON, outcome.reason, 23, "text", bold=True, align=CENTRE | WRAP)

    def _paint_stand(self, painter: Painter, stand: _Stand) -> None:
        has_won = stand.seat in self.outcome.winners
        side = self.outcome.sides[stand.seat]
        role = "bright_mix" if has_won else "quiet_button"
        block = stand.block
        painter.box(block.adjusted(6, 4, -6, 0), 3, f"{role}-14>{role}")
        painter.box(QRectF(block.topLeft(), QSizeF(block.width(), 11)), 5, f"{role}+35>{role}+12")
        plate = block.adjusted(9, 11, -9, 0)
        if has_won and text_width(side.name, 30, heavy=True) < plate.width() - 90:
            for x in (plate.left() + 22, plate.right() - 22):
                draw_star(painter, QPointF(x, plate.center().y()), 15, "bright_mix-45")
        align = CENTRE | WRAP if " " in side.name and len(side.name) < 26 else CENTRE
        ink = "card_ink" if has_won else "quiet_ink"
        painter.text(plate, side.name, 30 if has_won and plate.width() > 200 else 19, ink, align=align, heavy=True)
        mood = Mood.HAPPY if has_won else Mood.BEATEN
        draw_face(painter, stand.face, stand.size, side, stand.seat, mood if self.outcome.winners else Mood.CALM)
        if has_won and self.outcome.is_triumph:
            draw_crown(painter, stand.face, stand.size)

    def _paint_bubble(self, painter: Painter, speaker: _Stand) -> None:
        first = self._stands[0]
        least = first.face.x() + first.size * 0.75 if len(self.outcome.winners) == 1 else _STANDS.left()
        left = _clamp(speaker.face.x() - _BUBBLE.width() / 2, least, _STANDS.right() - _BUBBLE.width())
        bubble = QRectF(QPointF(left, _STANDS.top() - 6), _BUBBLE)
        draw_shadow(painter, bubble, 18)
        painter.box(bubble, 18, "paper")
        painter.drawPolygon(_tail(bubble, speaker.face))
        inside = bubble.adjusted(18, 10, -14, -8)
        name = self.outcome.sides[speaker.seat].name
        painter.text(
            QRectF(inside.topLeft(), QSizeF(inside.width(), 24)), name, 17, "paper_link", align=LEFT, heavy=True
        )
        painter.text(inside.adjusted(0, 22, 0, 0), self.outcome.parting, 19, "card_ink", bold=True, align=LEFT | WRAP)

    def _paint_evidence(self, painter: Painter) -> None:
        size = QSizeF(self.evidence.size()).scaled(_EVIDENCE.size(), Qt.AspectRatioMode.KeepAspectRatio)
        picture = QRectF(QPointF(), size)
        picture.moveCenter(_EVIDENCE.center())
        frame = picture.adjusted(-10, -10, 10, 38)
        draw_shadow(painter, frame, 14, 8)
        painter.box(frame, 14, "paper", "tray_edge", 1.5)
        painter.box(picture, 0, "table_edge")
        pixels = painter.deviceTransform().mapRect(picture).size().toSize()
        smooth = Qt.TransformationMode.SmoothTransformation  # a painter's own scaling skips pixels
        fitted = self.evidence.scaled(pixels, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
        painter.drawPixmap(picture, fitted, QRectF(fitted.rect()))
        painter.box(grown(picture, 2.5), 12, None, "paper", 7)  # rounds its corners
        caption = QRectF(picture.bottomLeft(), QSizeF(picture.width(), 36))
        painter.text(caption, tr("How it ended"), 16, "card_ink", bold=True)


def _tail(bubble: QRectF, towards: QPointF) -> QPolygonF:
    core = grown(bubble, -30)
    root = QPointF(_clamp(towards.x(), core.left(), core.right()), core.bottom())
    along = towards - root
    along /= math.hypot(along.x(), along.y())
    across = QPointF(along.y(), -along.x()) * 26
    return QPolygonF([root - across, root + along * 66, root + across])
