"""A state's amplitudes: a disc for each outcome, as wide as the amplitude, with its phase as an arrow."""

import cmath
import math

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from quantumarcade.quantum.analysis import largest
from quantumarcade.quantum.exact import Amplitudes
from quantumarcade.text import bit_string, percent, tr
from quantumarcade.widgets.controls import answer_tooltip
from quantumarcade.widgets.paint import Painter, blank_picture, text_width
from quantumarcade.widgets.theme import theme_name

_MOST = 32
_LABEL = 15
_SMALLEST = 26
_LARGEST = 130
_BARBS = (cmath.rect(5, 2.6), cmath.rect(5, -2.6))


class AmplitudeDiscs(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._state: Amplitudes = np.zeros(0, dtype=np.complex128)
        self._backdrop = QPixmap()
        self._painted: object = None
        self._centres: list[QPointF] = []
        self._radius = 0.0
        self.setAccessibleName(tr("Amplitudes"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(200, 60)

    def show_state(self, state: Amplitudes) -> None:
        self._state = state
        self.update()

    @property
    def _bits(self) -> int:
        return len(self._state).bit_length() - 1

    def _room(self) -> tuple[int, int]:
        """How many discs fit across, and down."""
        narrowest = max(_SMALLEST, text_width("0" * self._bits, 11) + 6)
        return max(1, int(self.width() // narrowest)), max(1, self.height() // (_SMALLEST + _LABEL))

    @property
    def shows_enough(self) -> bool:
        """None is left out but those that are 0."""
        return int(np.count_nonzero(np.abs(self._state) > 1e-5)) <= min(_MOST, math.prod(self._room()))

    @property
    def shown(self) -> dict[int, complex]:
        most = min(_MOST, math.prod(self._room()))
        outcomes = range(len(self._state)) if len(self._state) <= most else largest(np.abs(self._state) ** 2, most)
        return dict(zip(outcomes, self._state[list(outcomes)].tolist(), strict=True))

    def _cells(self, count: int) -> list[QRectF]:
        """In the number of rows that gives the largest discs."""

        def side(across: int) -> tuple[float, bool]:
            widest = min(_LARGEST, self.width() / across, self.height() / math.ceil(count / across) - _LABEL)
            return widest, across & across - 1 == 0

        if not count:
            return []
        fitting = range(1, min(count, self._room()[0]) + 1)
        even = [each for each in fitting if count % each == 0 and side(each)[0] >= _SMALLEST]
        across = max(reversed(even or fitting), key=side)
        width = self.width() / across
        height = side(across)[0] + _LABEL
        top = (self.height() - height * math.ceil(count / across)) / 2
        return [QRectF(k % across * width, top + k // across * height, width, height) for k in range(count)]

    def describe(self, outcome: int) -> str:
        amplitude = complex(self._state[outcome])
        bits = bit_string(outcome, self._bits)
        if abs(amplitude) < 1e-7:
            return tr("{bits}: amplitude 0.", bits=bits)
        return tr(
            "{bits}: amplitude {size:.3f} at a phase of {phase}°. Squared, that is a chance of {chance}.",
            bits=bits,
            size=abs(amplitude),
            phase=round(math.degrees(cmath.phase(amplitude))) % 360,
            chance=percent(abs(amplitude) ** 2),
        )

    def in_words(self) -> str:
        return " ".join(self.describe(outcome) for outcome, amplitude in self.shown.items() if abs(amplitude) > 1e-7)

    def _tip(self, event: QHelpEvent) -> str:
        shown = self.shown
        cells = zip(shown, self._cells(len(shown)), strict=True)
        return next((self.describe(outcome) for outcome, cell in cells if cell.contains(QPointF(event.pos()))), "")

    def event(self, event: QEvent) -> bool:
        return answer_tooltip(self, event, self._tip) or super().event(event)

    def _paint_backdrop(self, outcomes: list[int]) -> None:
        cells = self._cells(len(outcomes))
        self._centres = [cell.center() - QPointF(0, _LABEL / 2) for cell in cells]
        self._radius = (cells[0].height() - _LABEL) / 2 - 2 if cells else 0
        self._backdrop = blank_picture(self.size(), self.devicePixelRatioF(), "panel")
        with Painter(self._backdrop) as painter:
            for outcome, cell, centre in zip(outcomes, cells, self._centres, strict=True):
                painter.disc(centre, self._radius, "raised", "wire")
                foot = cell.adjusted(0, cell.height() - _LABEL - 2, 0, -2)
                painter.text(foot, bit_string(outcome, self._bits), 11, "dim")

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.shown
        looks = (list(shown), self._bits, self.size(), self.devicePixelRatioF(), theme_name())
        if looks != self._painted:
            self._painted = looks
            self._paint_backdrop(list(shown))
        lines = []
        radius = self._radius
        with Painter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            painter.use("accent/70")
            for amplitude, centre in zip(shown.values(), self._centres, strict=True):
                if (size := abs(amplitude)) > 1e-7:
                    painter.drawEllipse(centre, max(2, radius * size), max(2, radius * size))
                    way = amplitude.conjugate() / size  # the screen's y points down
                    middle = complex(centre.x(), centre.y())
                    tip = middle + way * (radius - 1)
                    for end in (middle, tip + way * _BARBS[0], tip + way * _BARBS[1]):
                        lines.append(QLineF(tip.real, tip.imag, end.real, end.imag))
            painter.use(None, "text", 2 if len(shown) <= 16 else 1)
            painter.drawLines(lines)
