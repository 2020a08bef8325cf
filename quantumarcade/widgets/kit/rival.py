"""The opponent's corner: a face, a name, and a bubble with what they just did."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.cast import CAST, Mood, Remark
from quantumarcade.engine.sides import Side
from quantumarcade.sound import play
from quantumarcade.text import tr
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.kit.art import draw_glow
from quantumarcade.widgets.kit.faces import draw_face, voice_of
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import LEFT, WRAP, Painter
from quantumarcade.widgets.theme import bright, seat_colour

_FACE = QPointF(60, 80)
_BUBBLE_TOP = 146


class RivalCorner(Part):
    def __init__(self, parent: QWidget, draw_token: Callable[[Painter, QPointF, float, int], None]) -> None:
        """`draw_token` paints what a seat plays with."""
        super().__init__(parent, tr("Opponent"))
        self.side: Side | None = None
        self.remark = Remark("", Mood.CALM)
        self._seat = 0
        self._draw_token = draw_token
        self._hop = Tween(self, lambda: self.update_area(QRectF(0, 0, 132, _BUBBLE_TOP)))

    def show_rival(self, side: Side, seat: int, remark: Remark, habit: str, is_news: bool) -> None:
        """News is spoken, with a hop."""
        if is_news and remark.text and side.character and self.isVisible():
            play(voice_of(side.character))
            self._hop.play(380)
        if (side, seat, remark) != (self.side, self._seat, self.remark):
            self.side = side
            self._seat = seat
            self.remark = remark
            self.setAccessibleDescription(f"{side.name}: {remark.text}")
            self.setToolTip(plain_tip(habit))
            self.redraw()

    def paint_still(self, painter: Painter) -> None:
        if self.side is None:
            return
        area = self.area
        draw_glow(painter, _FACE, 60, bright(seat_colour(self._seat)), 35)
        name = QRectF(134, 34, area.width() - 134, 38)
        painter.text(name, self.side.name, 28, align=LEFT, heavy=True)
        self._draw_token(painter, QPointF(147, 90), 13, self._seat)
        if character := self.side.character:
            rung = tr("Rung {rung} of {rungs}", rung=character.rung, rungs=len(CAST))
            painter.text(QRectF(168, 78, area.width() - 168, 24), rung, 15, "table_dim", True, LEFT)
        self._paint_bubble(painter, QRectF(1, _BUBBLE_TOP, area.width() - 2, area.height() - _BUBBLE_TOP - 1))

    def _paint_bubble(self, painter: Painter, bubble: QRectF) -> None:
        role = seat_colour(self._seat)
        if not self.remark.text:
            bubble = QRectF(bubble.left() + 20, bubble.top(), 80, 40)
        painter.use(f"{role}/80")
        tail = [QPointF(_FACE.x() + across, bubble.top() - up) for across, up in ((-12, 0), (0, 12), (12, 0))]
        painter.drawPolygon(QPolygonF(tail))
        painter.box(bubble, 15, "tray", f"{role}/80", 1.5)
        painter.text(bubble.adjusted(15, 4, -10, -4), self.remark.text, 15, bold=True, align=LEFT | WRAP)
        for dot in () if self.remark.text else (-16, 0, 16):
            painter.disc(bubble.center() + QPointF(dot, 0), 4, "table_dim")

    def paint_live(self, painter: Painter) -> None:
        if self.side:
            hop = QPointF(0, -9 * math.sin(math.pi * self._hop.progress))
            draw_face(painter, _FACE + hop, 94, self.side, self._seat, self.remark.mood)
