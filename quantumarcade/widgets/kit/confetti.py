"""One burst of confetti, after which nothing moves."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QWidget

from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.theme import colour

_PIECES = 80
_MILLISECONDS = 1900
_COLOURS = ("bright_mix", "bright_flip", "bright_phase", "bright_good", "bright_rotation")
_GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples scatter evenly, with no dice


class Confetti(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.flight = Tween(self)
        self._source = QPointF()

    def burst(self, source: QPointF) -> None:
        self._source = source
        self.flight.play(_MILLISECONDS)

    def paint_live(self, painter: Painter) -> None:
        time = self.flight.progress
        if time >= 1:
            return
        painter.setOpacity(min(1, 5 * (1 - time)))
        flown = 1 - math.exp(-7 * time)  # the air soon stops a piece, which then flutters down
        for piece in range(_PIECES):
            angle = math.radians(170 * (piece * _GOLDEN % 1) - 75)
            reach = (150 + 420 * math.sqrt(piece / _PIECES)) * flown
            spin = piece + time * (9 + piece % 7)
            drift = QPointF(12 * time * math.sin(spin), (330 + 25 * (piece % 9)) * time**2)
            painter.save()
            painter.translate(self._source + QPointF(1.4 * math.sin(angle), -0.7 * math.cos(angle)) * reach + drift)
            painter.rotate(math.degrees(spin) / 2)
            height = 2 + 8 * abs(math.cos(spin))
            painter.fillRect(QRectF(-8, -height / 2, 16, height), colour(_COLOURS[piece % len(_COLOURS)]))
            painter.restore()
