"""A rival's gate flying onto its wire."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.quantum.circuit import Op
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.tiles import draw_tile
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import Painter, grown, square


class Landing(QWidget):
    def __init__(self, bench: QWidget, editor: CircuitEditor) -> None:
        super().__init__(bench)
        self._editor = editor
        self._op = Op("h", 0)
        self._column = 0
        self._flight = Tween(self)
        self._flight.finished.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def play(self, op: Op, column: int) -> None:
        self._op = op
        self._column = column
        self._flight.play(700)
        self.setVisible(self._flight.progress < 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        target = self._editor.grid.rect(Slot(self._op.target, self._column)).translated(QPointF(self._editor.pos()))
        flown = self._flight.part(0, 2)
        ripple = self._flight.part(1, 2)
        with Painter(self) as painter:
            if flown < 1:
                start = QPointF(self.width() * 0.7, 20)
                painter.box(grown(target, 2), 6, "panel")
                draw_tile(painter, square(start + (target.center() - start) * flown, 36), self._op)
            else:
                painter.setOpacity(1 - ripple)
                painter.box(grown(target, 3 + 14 * ripple), 10, None, "text", 3)
