"""The live histogram as part of a table. pyqtgraph draws the bars, under faces and over the game's own words."""

from itertools import pairwise
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.charts.chart import Bar, Chart, Curve
from quantumarcade.widgets.charts.histogram import PixelBars
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import TrayLook, draw_tray
from quantumarcade.widgets.kit.odds_frame import OddsFrame, frame_key
from quantumarcade.widgets.kit.part import Layer, Part, area_of, put, scale_of, scaled_painter
from quantumarcade.widgets.paint import LEFT, RIGHT, Painter, brush, square, text_width
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.theme import theme_name

_VISIBLE = 1e-9
_STEPS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class OddsPlot(pg.GraphicsView):  # type: ignore[misc]
    """The pointer, or the arrow keys, choose a bar."""

    bar_pointed = Signal()

    def __init__(self, parent: QWidget, look: TrayLook) -> None:
        self.chart = Chart()
        self._bars: Any = None
        super().__init__(parent, background=None)
        self._index: int | None = None
        self._frame = OddsFrame(self.chart, QRectF())
        self._labels = Layer(self.viewport(), lambda painter: self._frame.paint(painter, look))
        self._theme = ""
        self._bars = PixelBars(x=[], height=[], width=1)
        self.addItem(self._bars)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setViewportUpdateMode(pg.GraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setCacheMode(pg.GraphicsView.CacheModeFlag.CacheNone)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Histogram"))

    @property
    def pointed(self) -> Bar | None:
        bars = self.chart.bars
        return bars[self._index] if self._index is not None and self._index < len(bars) else None

    def bar_on_screen(self, index: int) -> QPointF:
        return QPointF(self.mapToGlobal(self._frame.columns[index].center() * scale_of(self)))

    def show_chart(self, chart: Chart) -> None:
        if chart != self.chart:
            self.chart = chart
            self._rebuild()

    def forget_pointer(self) -> None:
        """The bars are about to stand for other outcomes."""
        self._index = None

    def _rect_of(self, index: int, value: float) -> QRectF:
        """At least three units high, so that one stray shot can be seen."""
        column = self._frame.columns[index]
        height = max(3, min(1, value / self._top) * column.height())
        return QRectF(column.left(), column.bottom() - height, column.width(), height)

    def _rebuild(self) -> None:
        chart = self.chart
        bars = chart.bars
        scale = scale_of(self)
        self._theme = theme_name()
        self._frame = OddsFrame(chart, area_of(self))
        self._top = chart.top or max([_VISIBLE, *(max(bar.value, bar.outline or 0) for bar in bars)])
        shown = [index for index, bar in enumerate(bars) if bar.value > _VISIBLE]
        self._bars.setVisible(bool(shown))
        if shown:
            rects = [self._rect_of(index, bars[index].value) for index in shown]
            # A wide pen with round joins gives a bar its round corners.
            rims = [min(10, rect.width() / 2, rect.height() - 0.5) for rect in rects]
            fills = [brush(f"{bars[index].colour}+30>{bars[index].colour}") for index in shown]
            self._bars.setOpts(
                x=None,
                x0=[(rect.left() + rim / 2) * scale for rect, rim in zip(rects, rims, strict=True)],
                width=[(rect.width() - rim) * scale for rect, rim in zip(rects, rims, strict=True)],
                y0=[(rect.top() + rim / 2) * scale for rect, rim in zip(rects, rims, strict=True)],
                height=[(rect.height() - rim) * scale for rect, rim in zip(rects, rims, strict=True)],
                brushes=fills,
                pens=[
                    QPen(fill, rim * scale, j=Qt.PenJoinStyle.RoundJoin) for fill, rim in zip(fills, rims, strict=True)
                ],
            )
        self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        self._labels.draw(painter, frame_key(self.chart))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._theme != theme_name():
            self._rebuild()
        super().paintEvent(event)
        with scaled_painter(self.viewport()) as painter:
            for index, bar in enumerate(self.chart.bars):
                self._annotate(painter, index, bar)
            for curve in self.chart.curves:
                self._draw_curve(painter, curve)
            if self.pointed and self._index is not None:
                painter.box(self._frame.strip(self._index), 8, "text/12", "text", 2)
            elif self.hasFocus():
                painter.box(area_of(self).adjusted(1, 1, -1, -1), 8, None, "focus", 2)

    def _draw_curve(self, painter: Painter, curve: Curve) -> None:
        points = [
            QPointF(column.center().x(), column.bottom() - max(0, value) / self._top * column.height())
            for column, value in zip(self._frame.columns, curve.values, strict=False)
        ]
        for start, end in pairwise(points):
            painter.line(start, end, curve.colour, 3)
        if points and curve.seat is not None:
            painter.use(curve.colour, "ink", 1.5)
            painter.seat_shape(points[-1], 6, curve.seat)

    def _annotate(self, painter: Painter, index: int, bar: Bar) -> None:
        rect = self._rect_of(index, bar.value)
        if bar.outline and bar.outline > _VISIBLE:
            edge = "card_ink/70" if bar.outline < bar.value * 0.9 else "text/75"
            painter.box(self._rect_of(index, bar.outline), min(5, rect.width() / 4), None, edge, 1.2, dashed=True)
        if bar.mark is not None:
            painter.box(rect, min(5, rect.width() / 4), None, "mark", 2.5)
            painter.glyph(shape("star"), square(QPointF(rect.center().x(), rect.bottom() - 14), 20), "card_ink")
            painter.glyph(shape("star"), square(QPointF(rect.center().x(), rect.bottom() - 14), 14), "bright_mix")
        if rect.width() < 30 or not bar.text:
            return
        size = 15 if rect.width() > 40 else 12
        room = QRectF(rect.left(), rect.top() + 5, rect.width(), 20)
        if rect.height() > (28 if bar.mark is None else 52):
            painter.text(room, bar.text, size, "card_ink", heavy=True)
        else:
            painter.text(
                room.translated(0, min(-26, rect.height() - 56) if bar.mark is not None else -26),
                bar.text,
                size,
                heavy=True,
            )

    def _point_at(self, index: int | None) -> None:
        if index != self._index:
            self._index = index
            self.viewport().update()
            self.bar_pointed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._bars:
            self._rebuild()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._frame.bar_at(event.position() / scale_of(self)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """For a touch screen, which has no pointer to hover."""
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bars = self.chart.bars
        if event.key() not in _STEPS or not bars:
            event.ignore()
            return
        index = 0 if self._index is None else (self._index + _STEPS[event.key()]) % len(bars)
        self._point_at(index)
        announce(self, bars[index].tip)

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()


class OddsTray(Part):
    """The plot under its title and caption."""

    def __init__(self, parent: QWidget, look: TrayLook) -> None:
        super().__init__(parent)
        self._look = look
        self.plot = OddsPlot(self, look)
        self._heading = ("", "")

    def show_chart(self, chart: Chart) -> None:
        self.plot.show_chart(chart)
        self.plot.setAccessibleDescription(f"{chart.title}. {chart.caption} {chart.in_words()}".strip())
        if (chart.title, chart.caption) != self._heading:
            self._heading = (chart.title, chart.caption)
            self.update_area(QRectF(0, 0, self.area.width(), 48))

    def resizeEvent(self, event: QResizeEvent) -> None:
        put(self.plot, self.area.adjusted(7, 47, -7, -7))

    def paint_still(self, painter: Painter) -> None:
        draw_tray(painter, self.area, self._look)

    def paint_live(self, painter: Painter) -> None:
        title, caption = self._heading
        room = QRectF(17, 14, self.area.width() - 34, 24)
        if text_width(title, 17, heavy=True) + text_width(caption, 13) + 12 < room.width():
            painter.text(room, title, 17, align=LEFT, heavy=True)
            painter.text(room, caption, 13, "table_dim", align=RIGHT)
        else:
            painter.text(room.translated(0, -7), title, 17, align=LEFT, heavy=True)
            painter.text(room.translated(0, 11), caption, 13, "table_dim", align=LEFT)
