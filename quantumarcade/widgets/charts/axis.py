"""Where a chart's bars stand, and the labels under them."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QTransform

from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.paint import Painter, text_width

_LEFT = 38
_GROUP_GAP = 0.6  # in bars
_WIDEST_BAR = 64


def _digit() -> float:
    return text_width("0", 11)


def axis_key(chart: Chart) -> object:
    """Equal for charts whose axes look the same."""
    return [
        (group.label, group.detail, group.bit_wires, [(bar.label, bar.wires) for bar in group.bars])
        for group in chart.groups
    ]


@dataclass(frozen=True)
class Bit:
    """One character under a group, or all of its detail if that is no bit string."""

    rect: QRectF
    text: str
    wire: int | None


class Axis:
    def __init__(self, chart: Chart, size: QSize) -> None:
        self._chart = chart
        groups = chart.groups
        bars = chart.bars
        self._bar_row = 17 if any(bar.label for bar in bars) else 2
        self._label_row = 18 if any(group.label for group in groups) else 0
        self._detail_row = 16 if any(group.detail for group in groups) else 0
        longest = max((len(group.detail) for group in groups if group.bit_wires), default=0) * _digit()
        self._upright = longest > (size.width() - _LEFT) / max(1, len(groups)) + 2 and not self._label_row
        if self._upright:
            self._detail_row = round(longest) + 6
        below = self._bar_row + self._label_row + self._detail_row + 1
        self.plot = QRectF(_LEFT, 0, max(1, size.width() - _LEFT), max(1, size.height() - below))
        self.pitch = self.plot.width() / max(1, len(bars) + _GROUP_GAP * len(groups))
        self.bar_width = min(_WIDEST_BAR, self.pitch * 0.78)
        self.centres: list[float] = []
        self.spans: list[tuple[float, float]] = []
        left = self.plot.left()
        for group in groups:
            first = left + self.pitch * (_GROUP_GAP + 1) / 2
            self.centres += [first + self.pitch * index for index in range(len(group.bars))]
            right = left + self.pitch * (len(group.bars) + _GROUP_GAP)
            self.spans.append((left, right))
            left = right
        self._bits = [bit for index in range(len(groups)) for bit in self._bits_of(index)]

    def _row(self, group: int, top: float, height: float) -> QRectF:
        left, right = self.spans[group]
        return QRectF(left, self.plot.bottom() + top, right - left, height)

    def _bits_of(self, index: int) -> list[Bit]:
        group = self._chart.groups[index]
        row = self._row(index, self._bar_row + self._label_row, self._detail_row)
        if not group.bit_wires:
            return [Bit(row, group.detail, None)]
        wires = dict(enumerate(group.bit_wires))
        if self._upright:  # read from the foot upwards
            left = row.center().x() - 7
            foot = row.top() + 3 + _digit() * len(group.detail)
            return [
                Bit(QRectF(left, foot - _digit() * (place + 1), 14, _digit()), character, wires.get(place))
                for place, character in enumerate(group.detail)
            ]
        width = min(text_width("0", 11) + 2, (row.width() - 8) / len(group.detail))
        left = row.center().x() - width * len(group.detail) / 2
        return [
            Bit(QRectF(left + width * place, row.top(), width, row.height()), character, wires.get(place))
            for place, character in enumerate(group.detail)
        ]

    def bar_at(self, point: QPointF) -> int | None:
        near = (index for index, x in enumerate(self.centres) if abs(x - point.x()) <= self.pitch / 2)
        return next(near, None)

    def wires_at(self, point: QPointF) -> tuple[int, ...]:
        for bit in self._bits:
            if bit.wire is not None and bit.rect.contains(point):
                return (bit.wire,)
        index = self.bar_at(point)
        if index is not None and 0 <= point.y() - self.plot.bottom() <= self._bar_row:
            return self._chart.bars[index].wires
        return ()

    def paint(self, painter: Painter, lit: tuple[int, ...]) -> None:
        base = self.plot.bottom()
        painter.line(QPointF(self.plot.left(), base + 0.5), QPointF(self.plot.right(), base + 0.5), "wire")
        for x, bar in zip(self.centres, self._chart.bars, strict=True):
            role = "mark" if set(bar.wires) & set(lit) else "dim"
            painter.text(QRectF(x - self.pitch / 2, base + 2, self.pitch, 16), bar.label, 11, role)
        for index, group in enumerate(self._chart.groups):
            painter.text(self._row(index, self._bar_row, self._label_row), group.label, 13, bold=True)
        for bit in self._bits:
            is_lit = bit.wire in lit
            if is_lit:
                painter.box(bit.rect, 2, "mark")
            rect = bit.rect
            if self._upright:
                painter.setTransform(QTransform(0, -1, 1, 0, 0, 0))
                rect = QRectF(-rect.bottom(), rect.left(), rect.height(), rect.width())
            painter.text(rect, bit.text, 11, "ink" if is_lit else "dim", bold=is_lit)
            painter.resetTransform()
