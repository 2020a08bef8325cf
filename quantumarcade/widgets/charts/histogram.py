"""The live histogram: pyqtgraph draws the bars, in pixels, over an axis that is painted once."""

from itertools import zip_longest
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent

from quantumarcade.text import tr
from quantumarcade.widgets.charts.axis import Axis, axis_key
from quantumarcade.widgets.charts.chart import Bar, Chart, Curve
from quantumarcade.widgets.charts.figure import Figure
from quantumarcade.widgets.controls import answer_tooltip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import LEFT, RIGHT, Painter, blank_picture, brush, grown, square, text_width
from quantumarcade.widgets.theme import colour, theme_name

_HEADROOM = 40  # above the tallest bar, for its text and its mark
_VISIBLE = 1e-9


class PixelBars(pg.BarGraphItem):  # type: ignore[misc]
    def boundingRect(self) -> QRectF:
        """The view always repaints whole, and working out the true bounds takes a tenth of a frame."""
        return QRectF(0, 0, 1e5, 1e5)


class BarPlot(pg.GraphicsView):  # type: ignore[misc]
    wires_pointed = Signal(object)

    def __init__(self) -> None:
        self.chart = Chart()
        self._axis: Axis | None = None
        super().__init__(background=colour("panel"))
        self._lit: tuple[int, ...] = ()
        self._top = 1.0
        self._backdrop = QPixmap()
        self._painted: Any = None
        self._bars = PixelBars(x=[], height=[], width=1, pen=QPen(Qt.PenStyle.NoPen))
        self._outlines = PixelBars(x=[], height=[], width=1, brush=brush(None))
        self._curves: list[Any] = []
        self.addItem(self._outlines)
        self.addItem(self._bars)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setViewportUpdateMode(pg.GraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setCacheMode(pg.GraphicsView.CacheModeFlag.CacheNone)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(200, 110)
        self._rebuild()

    def show_chart(self, chart: Chart) -> None:
        if chart != self.chart:
            self.chart = chart
            self._rebuild()

    def light(self, wires: tuple[int, ...]) -> None:
        if wires != self._lit:
            self._lit = wires
            self._rebuild()

    def _height(self, value: float, axis: Axis) -> float:
        """At least two pixels, so that one stray shot can be seen."""
        room = max(10, axis.plot.height() - _HEADROOM)
        return min(axis.plot.height(), max(2, value / self._top * room)) if value > _VISIBLE else 0

    def _rebuild(self) -> None:
        chart = self.chart
        bars = self.chart.bars
        looks = (axis_key(chart), self.size(), self._lit, self.devicePixelRatioF(), theme_name())
        if self._axis is None or looks != self._painted:
            self._painted = looks
            self._axis = Axis(chart, self.size())
            self._backdrop = blank_picture(self.size(), self.devicePixelRatioF(), "panel")
            self._outlines.setOpts(pen=pg.mkPen(colour("dim"), dash=[3, 2]))
            with Painter(self._backdrop) as painter:
                if chart.groups:
                    self._axis.paint(painter, self._lit)
                else:
                    painter.glyph(shape("bars"), square(QRectF(self.rect()).center(), 64), "line")
        axis = self._axis
        self._top = chart.top or max([_VISIBLE, *(max(bar.value, bar.outline or 0) for bar in bars)])
        self._place(self._bars, [bar.value for bar in bars], axis, [bar.colour for bar in bars])
        self._place(self._outlines, [bar.outline or 0 for bar in bars], axis)
        self._place_curves(axis)
        self.viewport().update()

    def _points(self, curve: Curve, axis: Axis) -> list[QPointF]:
        # Shifted apart, so that equal curves still show.
        aside = 0 if curve.seat is None else 7 * (curve.seat - (len(self.chart.curves) - 1) / 2)
        return [
            QPointF((left + right) / 2 + aside, axis.plot.bottom() - self._height(value, axis))
            for value, (left, right) in zip(curve.values, axis.spans, strict=False)
        ]

    def _place_curves(self, axis: Axis) -> None:
        while len(self._curves) < len(self.chart.curves):
            self._curves.append(pg.PlotCurveItem(antialias=True))
            self.addItem(self._curves[-1])
        for item, curve in zip_longest(self._curves, self.chart.curves):
            item.setVisible(curve is not None)
            if curve:
                points = self._points(curve, axis)
                item.setData(
                    [p.x() for p in points], [p.y() for p in points], pen=pg.mkPen(colour(curve.colour), width=2)
                )

    def _place(self, item: Any, values: list[float], axis: Axis, roles: list[str] | None = None) -> None:
        shown = [index for index, value in enumerate(values) if value > _VISIBLE]
        item.setVisible(bool(shown))
        if shown:
            width = max(1, round(axis.bar_width))
            base = axis.plot.bottom()
            item.setOpts(
                x=None,
                x0=[round(axis.centres[index] - width / 2) for index in shown],
                width=width if roles else width - 1,  # a pen takes one more pixel
                y1=base,
                height=[round(self._height(values[index], axis)) for index in shown],
                **({"brushes": [brush(roles[index]) for index in shown]} if roles else {}),
            )

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        painter.drawPixmap(0, 0, self._backdrop)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._painted[-1] != theme_name():
            self._rebuild()
        super().paintEvent(event)
        if self._axis and self.chart.groups:
            with Painter(self.viewport()) as painter:
                self._annotate(painter, self._axis)

    def _annotate(self, painter: Painter, axis: Axis) -> None:
        chart = self.chart
        base = axis.plot.bottom()
        for value in (0, self._top) if self._top > _VISIBLE else (0,):
            y = base - self._height(value, axis)
            painter.text(QRectF(0, y - 8, axis.plot.left() - 4, 16), chart.unit(value), 11, "dim", align=RIGHT)
        left = axis.plot.left()
        room = axis.plot.width() / max(1, len(chart.legend))
        for role, name in chart.legend:
            painter.box(QRectF(left, 5, 11, 11), 3, role)
            painter.text(QRectF(left + 16, -1, room - 20, 23), name, 12, align=LEFT)
            left += min(room, text_width(name, 12) + 34)
        for curve in chart.curves:
            points = self._points(curve, axis)
            for point in points if len(points) <= 30 else ():
                painter.disc(point, 3, curve.colour)
            if curve.seat is not None and points:
                painter.badge(points[-1], 8, curve.seat)
        half = axis.bar_width / 2 - 0.5
        covered = [
            (x, round(base - self._height(bar.outline, axis)) + 0.5)
            for x, bar in zip(axis.centres, chart.bars, strict=True)
            if bar.outline and _VISIBLE < bar.outline < bar.value - _VISIBLE
        ]
        painter.use(None, "ink", dashed=half > 8)
        painter.drawLines([QLineF(x - half, y, x + half, y) for x, y in covered])
        painter.use(None, "text")
        painter.drawLines(
            [
                line
                for x, bar in zip(axis.centres, chart.bars, strict=True)
                if bar.error
                for line in self._whisker(x, bar, axis)
            ]
        )
        taken: list[QRectF] = []
        for x, bar in zip(axis.centres, chart.bars, strict=True):
            if not bar.text and bar.mark is None:
                continue
            y = base - self._height(max(bar.value + bar.error, bar.outline or 0), axis)
            if bar.text:
                y -= 20 if chart.curves else 17
                painter.text(QRectF(x - axis.pitch * 0.6, y, axis.pitch * 1.2, 16), bar.text, 12, bold=True)
            if bar.mark is not None:
                painter.glyph(shape("down"), square(QPointF(x, y - 5), 16), "mark")
            if bar.mark:
                taken.append(self._draw_mark(painter, bar.mark, QPointF(x, y - 9), taken))

    def _whisker(self, x: float, bar: Bar, axis: Axis) -> list[QLineF]:
        low, high = (axis.plot.bottom() - self._height(bar.value + side * bar.error, axis) for side in (-1, 1))
        cap = min(4, axis.bar_width / 4)
        return [QLineF(x, low, x, high), *(QLineF(x - cap, y, x + cap, y) for y in (low, high))]

    def _draw_mark(self, painter: Painter, text: str, foot: QPointF, taken: list[QRectF]) -> QRectF:
        width = text_width(text, 11, True) + 10
        left = min(max(0, foot.x() - width / 2), self.width() - width)
        rect = QRectF(left, max(0, foot.y() - 16), width, 16)
        step = -17 if rect.top() > 34 else 17
        while any(rect.intersects(grown(other, 0.5)) for other in taken):
            rect.translate(0, step)
        painter.box(rect, 5, "mark")
        painter.text(rect, text, 11, "ink", bold=True)
        return rect

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._axis:
            self._rebuild()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._axis:
            self.wires_pointed.emit(self._axis.wires_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.wires_pointed.emit(())

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()

    def viewportEvent(self, event: QEvent) -> bool:
        return answer_tooltip(self, event, self._tip) or bool(super().viewportEvent(event))

    def _tip(self, event: QHelpEvent) -> str:
        index = self._axis.bar_at(QPointF(event.pos())) if self._axis else None
        return "" if index is None else self.chart.bars[index].tip


class Histogram(Figure):
    def __init__(self) -> None:
        self.plot = BarPlot()
        super().__init__(self.plot)
        self.plot.setAccessibleName(tr("Histogram"))

    def show_chart(self, chart: Chart) -> None:
        self.head(chart.title, chart.caption, chart.in_words())
        self.plot.show_chart(chart)
