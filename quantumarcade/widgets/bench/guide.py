"""An arrow from a palette gate to the slot where a newcomer should drop it."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.quantum.circuit import Op
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.palette import Palette
from quantumarcade.widgets.bench.tiles import draw_tile
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import Painter, grown, square, text_width


class Guide(QWidget):
    def __init__(self, bench: QWidget, palette: Palette, editor: CircuitEditor) -> None:
        super().__init__(bench)
        self._palette = palette
        self._editor = editor
        self.op: Op | None = None
        self._text = ""
        self._demonstration = Tween(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def point(self, op: Op | None, text: str, is_first: bool) -> None:
        if op != self.op:
            self._demonstration.setLoopCount(3)
            self._demonstration.play(1500, wanted=op is not None and is_first)
        self.op = op
        self._text = text
        self.setAccessibleName(text)
        self.setVisible(op is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        tiles = [index for index, tile in enumerate(self._palette.tiles) if self.op and tile.makes(self.op)]
        if not self.op or not tiles:
            return
        editor = self._editor
        grid = self._editor.grid
        source = self._palette.tile_rect(tiles[0]).translated(QPointF(self._palette.pos()))
        slot = Slot(self.op.target, editor.columns.next_free[self.op.target])
        target = grid.rect(slot).translated(QPointF(editor.pos()))
        start = QPointF(source.center().x(), source.bottom() + 4)
        end = target.topLeft() + QPointF(2, -2)
        path = QPainterPath(start)
        path.cubicTo(start + QPointF(0, 30), QPointF(end.x() - 14, start.y() + 4), end)
        with Painter(self) as painter:
            painter.box(grown(source, 2.5), 9, None, "text", 2)
            painter.curve(path, "mark", 2, dashed=True)
            painter.box(target, 7, "panel")
            painter.box(target, 7, "mark/15", "mark", 2, dashed=True)
            painter.text(target, self.op.label, round(grid.tile * 0.44), "mark/70", bold=True)
            room = self.width() - target.right() - 24
            width = min(room, text_width(self._text, 13, True) + 20)
            bubble = QRectF(target.right() + 12, target.center().y() - 14, width, 28)
            painter.box(bubble, 8, "mark")
            painter.text(bubble.adjusted(8, 0, -8, 0), self._text, 13, "ink", bold=True)
            if self._demonstration.progress < 1:
                share = self._demonstration.part(easing=QEasingCurve.Type.InOutQuart)
                painter.setOpacity(0.85)
                carried = source.center() + (target.center() - source.center()) * share
                draw_tile(painter, square(carried, grid.tile), self.op)
