"""The teleport box, opened: its three wires, and what each gate is for."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.games.teleport.circuits import Noise, teleportation
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.cards import draw_chip
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.paint import CENTRE, LEFT, WRAP, Painter, grown, square
from quantumarcade.widgets.speech import announce

STEPS = (
    phrase("H gives the sender's half of the pair equal amplitudes for 0 and 1."),
    phrase("CX entangles it with the receiver's half. The pair alone sends nothing."),
    phrase("CX ties the qubit to the pair."),
    phrase("After this H the receiver holds the state, but maybe scrambled. The sender's two bits say how."),
    phrase("If the middle bit is 1, the receiver's 0 and 1 are swapped. X swaps them back."),
    phrase("If the top bit is 1, the receiver's + and − are swapped. Z swaps them back: the state has arrived."),
    phrase("H returns the sender to 0. No copy stays behind: an unknown state can't be cloned."),
    phrase("H returns the sender's half to 0, ready for the next send."),
)
_WIRES = (phrase("The qubit"), phrase("Sender's half"), phrase("Receiver's half"))
_MEASURED = 4  # gates come before the sender's measurement
_NAMES = 132  # their width
_STEPS_BY_KEY = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class Inside(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Inside a teleportation"))
        self.step = 0
        self._gates = len(STEPS)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.hide()

    def show_gates(self, count: int) -> None:
        self._gates = count
        self._choose(min(self.step, count - 1))

    def spot(self, step: int, wire: int) -> QPointF:
        return QPointF(_NAMES + (step + 0.5) * (self.area.width() - _NAMES - 16) / self._gates, 68 + 46 * wire)

    def _choose(self, step: int) -> None:
        self.step = step
        self.setAccessibleDescription(tr(STEPS[step]))
        self.redraw()

    def paint_still(self, painter: Painter) -> None:
        area = self.area
        painter.box(grown(area, -1.5), 16, "stage_edge", "accent", 2)
        painter.text(
            QRectF(18, 10, area.width() - 36, 24), tr("Point at a gate to learn its part."), 16, align=LEFT, heavy=True
        )
        top = self.spot(self.step, 0) - QPointF(23, 24)
        painter.box(QRectF(top.x(), top.y(), 46, 140), 10, "text/12", "focus" if self.hasFocus() else "mark", 1.6)
        for wire, name in enumerate(_WIRES):
            height = self.spot(0, wire).y()
            painter.text(QRectF(18, height - 12, _NAMES - 24, 24), tr(name), 14, "table_dim", True, LEFT)
            painter.line(QPointF(_NAMES, height), QPointF(area.right() - 16, height), "table_dim", 2)
        if self._gates < len(STEPS):
            self._paint_meters(painter)
        for step, op in enumerate(teleportation(0, Noise())[: self._gates]):
            for control in op.controls:
                painter.line(self.spot(step, control), self.spot(step, op.target), "text", 2.4)
                painter.disc(self.spot(step, control), 6, "text")
            draw_chip(painter, self.spot(step, op.target), 34, Op(op.gate, 0))
        painter.text(area.adjusted(18, 188, -18, -8), tr(STEPS[self.step]), 16, bold=True, align=CENTRE | WRAP)

    def _paint_meters(self, painter: Painter) -> None:
        for wire in (0, 1):
            meter = (self.spot(_MEASURED - 1, wire) + self.spot(_MEASURED, wire)) / 2
            painter.box(square(meter, 26), 6, "raised", "text", 1.4)
            painter.glyph(shape("meter"), square(meter, 20), "text")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        across = self.to_units(event.position()).x()
        nearest = min(range(self._gates), key=lambda step: abs(self.spot(step, 0).x() - across))
        if nearest != self.step:
            self._choose(nearest)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """For a touch screen, which has no pointer to hover."""
        self.mouseMoveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS_BY_KEY:
            self._choose((self.step + _STEPS_BY_KEY[event.key()]) % self._gates)
            announce(self, tr(STEPS[self.step]))
        else:
            event.ignore()
