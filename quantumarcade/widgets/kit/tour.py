"""A first game's guide: one sentence on a gold sign, and an arrow at the thing to try."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainterPath, QPolygonF
from PySide6.QtWidgets import QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.kit.art import draw_shadow, on_circle
from quantumarcade.widgets.kit.buttons import ToolButton
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import CENTRE, WRAP, Painter, grown, square, text_width, wrapped_size
from quantumarcade.widgets.speech import announce

_PULSES = 4  # and then it rests, so that an idle table costs nothing


@dataclass(frozen=True)
class Pointing:
    """In the table's units."""

    text: str
    target: QPointF | None = None
    source: QPointF | None = None  # for a drag. Otherwise the arrow starts at the sign
    has_ring: bool = True  # round the target. It would hide words there


class _Arrow(Part):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._path = QPainterPath()
        self._pulse = Tween(self, self._update_pulse)
        self._pulse.setLoopCount(_PULSES)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def aim(self, start: QPointF, end: QPointF, has_ring: bool) -> None:
        straight = QLineF(start, end)
        bend = straight.center() + QPointF(straight.dy(), -straight.dx()) * math.copysign(0.16, straight.dx())
        path = QPainterPath(start)
        path.quadTo(bend, end)
        bounds = grown(path.boundingRect(), 44)
        self._path = path.translated(-bounds.topLeft())
        put(self, bounds)
        self.redraw()
        self.show()
        self._pulse.play(1000, wanted=has_ring)

    def _update_pulse(self) -> None:
        self.update_area(square(self._path.currentPosition(), 84))

    def paint_still(self, painter: Painter) -> None:
        path = self._path
        length = path.length()
        tip = path.percentAtLength(max(0, length - 16))
        heading = 90 - path.angleAtPercent(tip)
        shaft = QPainterPath()
        shaft.addPolygon(
            QPolygonF([path.pointAtPercent(path.percentAtLength(max(0, length - 32) * k / 24)) for k in range(25)])
        )
        point = path.pointAtPercent(tip)
        head = QPolygonF([point, *(on_circle(point, 26, heading + turn) for turn in (152, 208))])
        painter.curve(shaft, "card_ink", 11)
        painter.use("bright_mix", "card_ink", 2.5)
        painter.drawPolygon(head)
        painter.curve(shaft, "bright_mix", 6)

    def paint_live(self, painter: Painter) -> None:
        if self._pulse.is_playing:
            share = self._pulse.part(easing=QEasingCurve.Type.OutQuad)
            painter.setOpacity(1 - share)
            painter.disc(self._path.currentPosition(), 12 + 26 * share, None, "bright_mix", 4)


class Tour(Part):
    """The sign takes no clicks, so the board under it can still be played."""

    skipped = Signal()

    def __init__(self, table: QWidget) -> None:
        self._arrow = _Arrow(table)
        super().__init__(table, tr("Guide"))
        self.pointing: Pointing | None = None
        self.skip = ToolButton(parent=table)
        self.skip.setText(tr("Skip the guide"))
        self.skip.clicked.connect(self.skipped)
        self._room = QRectF()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.point(None)

    @property
    def is_up(self) -> bool:
        return not self.isHidden()

    def set_room(self, room: QRectF, skip: QRectF) -> None:
        """The sign hangs from the top of its room."""
        self._room = room
        self.pointing = None
        put(self.skip, skip)

    def point(self, pointing: Pointing | None) -> None:
        if pointing and pointing != self.pointing:
            self._place(pointing)
            self.setAccessibleDescription(pointing.text)
            announce(self.window(), pointing.text)
        self.pointing = pointing
        self.setVisible(pointing is not None)
        if pointing is None or pointing.target is None:
            self._arrow.hide()

    def _place(self, pointing: Pointing) -> None:
        room = self._room
        # Lines of about one length, so that no word is left alone on the last.
        length = text_width(pointing.text, 19, bold=True)
        lines = math.ceil(length / (room.width() - 48))
        width = min(room.width(), length / lines + (48 if lines == 1 else 110))
        text = wrapped_size(pointing.text, int(width) - 42, 19, bold=True)
        sign = QRectF(room.center().x() - width / 2, room.top(), width, min(room.height(), text.height() + 30))
        put(self, grown(sign, 10))
        self.redraw()
        if target := pointing.target:
            inner = grown(sign, -14)
            nearest = QPointF(
                min(max(target.x(), inner.left()), inner.right()), min(max(target.y(), inner.top()), inner.bottom())
            )
            self._arrow.aim(pointing.source or nearest, target, pointing.has_ring)

    def paint_still(self, painter: Painter) -> None:
        if self.pointing:
            sign = grown(self.area, -10)
            draw_shadow(painter, sign, 18)
            painter.box(sign, 18, "bright_mix+35>bright_mix", "card_ink", 2.5)
            painter.text(sign.adjusted(20, 6, -20, -6), self.pointing.text, 19, "card_ink", True, CENTRE | WRAP)
