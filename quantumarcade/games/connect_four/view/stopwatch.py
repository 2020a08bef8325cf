"""The countdown to the next measurement."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from quantumarcade.engine.scene import Scene
from quantumarcade.games.connect_four.board import COLUMNS, ROWS, free_cells
from quantumarcade.games.connect_four.events import BoardCollapsed
from quantumarcade.games.connect_four.rules import Position
from quantumarcade.games.connect_four.view.pieces import piece_colour
from quantumarcade.quantum.measurement import Measure
from quantumarcade.sound import Sound, play
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_arc, draw_glow, on_circle, stamp
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import CENTRE, WRAP, Painter, square

_RADIUS = 98
_RING = 72
_WINDING_TICKS = 12
_ORIGIN = QPointF()


class Stopwatch(Part):
    """Each move that is left is a stretch of the ring, in its mover's colour. With no clock, it counts free cells."""

    def __init__(self) -> None:
        super().__init__(name=tr("Countdown"))
        self.left = 0
        self._position: Position | None = None
        self._is_ringing = False
        self._is_fast = False
        self._jolt = Tween(self)
        self._winding = Tween(self, self._wind)
        self._ticks: list[float] = []

    def show_scene(self, scene: Scene[Position]) -> None:
        position = scene.seen
        is_measuring = isinstance(scene.awaiting, Measure)
        left = position.countdown if position.clock else free_cells(position.board)
        starts_ringing = is_measuring and not self._is_ringing
        self.left = left
        self._position = position
        self._is_ringing = is_measuring
        self.setAccessibleDescription(self._words() if is_measuring else f"{left} {self._words()}")
        is_worth_a_jolt = scene.just_happened and self.isVisible() and (starts_ringing or bool(position.clock))
        self._jolt.play(600 if starts_ringing else 260, wanted=is_worth_a_jolt)
        if is_worth_a_jolt:
            play(Sound.ALARM if starts_ringing else Sound.TICK)
        self._is_fast = any(each.speeds_up for each in scene.all_events(BoardCollapsed))
        if is_worth_a_jolt and (collapse := scene.event(BoardCollapsed)) and collapse.speeds_up:
            self._ticks = [math.sqrt(tick / _WINDING_TICKS) for tick in range(1, _WINDING_TICKS + 1)]
            self._winding.play(1400)

    def _wind(self) -> None:
        """The ticks come faster and faster, as the hand does."""
        due = [each for each in self._ticks if each <= self._winding.progress]
        if due:
            del self._ticks[: len(due)]
            play(Sound.TICK if self._ticks else Sound.ALARM)
        self.update()

    def _words(self) -> str:
        position = self._position
        assert position
        if self._is_ringing:
            return tr("Measure!")
        if position.clock:
            return tr_plural("move, then measure", "moves, then measure", self.left)
        if position.pairs:
            return tr_plural("free cell, then measure", "free cells, then measure", self.left)
        return tr_plural("free cell", "free cells", self.left)

    def paint_live(self, painter: Painter) -> None:
        position = self._position
        if position is None:
            return
        fading = 1 - self._jolt.progress
        shake = 7 * fading * math.sin(fading * 8 * math.pi) if self._is_ringing else 0
        centre = QPointF(self.area.center().x() + shake, 126)
        is_urgent = self._is_ringing or self._winding.is_playing or (self.left == 1 and position.pairs > 0)
        stamp(painter, centre, 252, _paint_case, is_urgent)
        if position.clock:
            stamp(painter, centre, 190, _paint_moves, position.clock, self.left, position.mover)
        else:
            stamp(painter, centre, 190, _paint_cells, self.left)
        if self._winding.is_playing:
            draw_arc(painter, centre, _RING, 1080 * self._winding.progress**2 - 70, 70, "shine", 16)
        if self._is_fast:
            _paint_fast_badge(painter, centre + QPointF(0, _RADIUS - 2))
        number = square(centre - QPointF(0, 17), 84)
        if self._is_ringing:
            painter.glyph(shape("meter"), square(number.center(), 62), "bright_bad")
        else:
            size = 68 if self.left < 10 else 54
            ink = "bright_bad" if is_urgent else "shine"
            painter.text(number.translated(0, -7 * fading), str(self.left), size, ink, heavy=True)
        words = QRectF(centre.x() - 47, centre.y() + 17, 94, 36)
        painter.text(words, self._words(), 17 if self._is_ringing else 13, "bright_meter", True, CENTRE | WRAP)


def _paint_fast_badge(painter: Painter, at: QPointF) -> None:
    badge = QRectF(at.x() - 44, at.y() - 14, 88, 28)
    painter.box(badge, 14, "bright_bad", "shade", 2)
    painter.glyph(shape("bolt"), square(at - QPointF(26, 0), 19), "card_ink")
    painter.text(badge.adjusted(26, 0, -8, 0), tr("Fast"), 16, "card_ink", heavy=True)


def _paint_case(painter: Painter, is_urgent: bool) -> None:
    draw_glow(painter, _ORIGIN, 126, "bright_bad" if is_urgent else "bright_mix", 100 if is_urgent else 45)
    for turn in (-42, 42):
        painter.save()
        painter.rotate(turn)
        painter.box(QRectF(-8, -_RADIUS - 15, 16, 22), 4, "bright_mix-18")
        painter.restore()
    painter.box(QRectF(-8, -_RADIUS - 12, 16, 16), 0, "bright_mix-22")
    painter.box(QRectF(-20, -_RADIUS - 22, 40, 14), 6, "bright_mix")
    painter.disc(QPointF(0, 4), _RADIUS, "bright_mix-45")
    painter.disc(_ORIGIN, _RADIUS, "bright_mix+40>bright_mix-16")
    painter.disc(_ORIGIN, _RADIUS - 11, "shade+3", "bright_mix-40", 1.5)


def _paint_moves(painter: Painter, clock: int, left: int, mover: int) -> None:
    step = 360 / clock
    gone = clock - left
    for move in range(clock):
        role = "accent/28" if move < gone else piece_colour((mover + move - gone) % 2)
        draw_arc(painter, _ORIGIN, _RING, move * step + 9, step - 18, role, 14)
    _paint_pointer(painter, gone * step)


def _paint_cells(painter: Painter, left: int) -> None:
    gone = 360 * (1 - left / (COLUMNS * ROWS))
    painter.disc(_ORIGIN, _RING, None, "accent/28", 14)
    if left:
        draw_arc(painter, _ORIGIN, _RING, gone, 360 - gone, "bright_flip", 14)
    _paint_pointer(painter, gone)


def _paint_pointer(painter: Painter, turn: float) -> None:
    painter.use("shine", "shade", 1.5)
    corners = (on_circle(_ORIGIN, 65, turn), on_circle(_ORIGIN, 91, turn - 7), on_circle(_ORIGIN, 91, turn + 7))
    painter.drawPolygon(QPolygonF(corners))
