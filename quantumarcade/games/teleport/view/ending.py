"""The end screen: every gate revealed, and the state's path on a large Bloch sphere."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QMouseEvent, QPainterPath, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.games.teleport.circuits import arrow_after
from quantumarcade.games.teleport.classic import Duel, Phase
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.exact import chance_of_one
from quantumarcade.quantum.explain import explain_gate, ket
from quantumarcade.quantum.gates import GATES, Vector, turned
from quantumarcade.text import percent, tr
from quantumarcade.widgets.bench.tiles import draw_tile
from quantumarcade.widgets.bloch import draw_arrow, draw_sphere, project
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import LEFT, Painter, grown, square
from quantumarcade.widgets.stepper import Stepper
from quantumarcade.widgets.theme import seat_colour

SIZE = QSizeF(860, 368)
_CENTRE = QPointF(200, 184)
_RADIUS = 150
_ROWS = 6
_ROW_HEIGHT = 41
_POLES: tuple[Vector, ...] = ((0, 0, 1), (0, 0, -1), (1, 0, 0), (-1, 0, 0))


@dataclass(frozen=True)
class Step:
    """One stop on the state's path: the start, a gate, a send or the measurement."""

    turn: int  # -1 for the start; one past the last send for the measurement
    place: int | None  # of the gate in its turn; None for the send or measurement that ends the turn
    earlier: str  # all gates before this step
    gate: str = ""


def steps_of(duel: Duel) -> list[Step]:
    steps = [Step(-1, None, "")]
    earlier = ""
    for turn, hop in enumerate(duel.hops):
        for place, gate in enumerate(hop.gates):
            steps.append(Step(turn, place, earlier, gate))
            earlier += gate
        steps.append(Step(turn, None, earlier))
    if duel.phase is Phase.MEASURED:
        steps.append(Step(len(duel.hops), None, earlier))
    return steps


def sentence(duel: Duel, step: Step) -> str:
    if step.gate:
        earlier = Circuit(1, tuple(Op(gate, 0) for gate in step.earlier))
        return explain_gate(earlier, Op(step.gate, 0), "h", lambda _: tr("the qubit"))
    chance = percent(chance_of_one(arrow_after(step.earlier)))
    if step.turn < 0:
        return tr("The qubit began as a certain 0. Step forward to follow it through every gate.")
    if step.turn == len(duel.hops):
        return tr("Each shot had a {chance} chance to read 1. Step back to see which gates made it so.", chance=chance)
    if duel.hops[step.turn].arrived:
        return tr("Teleporting moved the state and left it as it was: a {chance} chance to read 1.", chance=chance)
    return tr(
        "The deciding shot read {bits:03b}, not 000. The sphere shows the state as it would be without noise.",
        bits=duel.hops[step.turn].draw,
    )


class StatePath(Part):
    """It needs every gate, so it shows only a duel that was played to its end."""

    stepped = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("The state's path"))
        self._duel: Duel | None = None
        self._steps: list[Step] = []
        self._turning = Tween(self)
        self._last_index = 0
        self.stepper = Stepper(tr("Step of the state's path"))
        self.stepper.setParent(self)
        self.stepper.slider.valueChanged.connect(self._step_changed)

    @property
    def step(self) -> Step:
        return self._steps[self.stepper.slider.value()]

    def show_duel(self, duel: Duel) -> None:
        self._duel = duel
        self._steps = steps_of(duel)
        slider = self.stepper.slider
        slider.blockSignals(True)
        slider.setRange(0, len(self._steps) - 1)
        slider.setValue(slider.maximum())
        slider.blockSignals(False)
        self._last_index = slider.value()
        self.redraw()

    def _step_changed(self, index: int) -> None:
        self._turning.play(400, wanted=index == self._last_index + 1)
        self._last_index = index
        self.redraw()
        self.stepped.emit()

    def _first_row(self) -> int:
        return max(0, min(self.step.turn - _ROWS // 2, self._steps[-1].turn + 1 - _ROWS))

    def _rect(self, step: Step) -> QRectF | None:
        row = step.turn - self._first_row()
        if not 0 <= row < _ROWS:
            return None
        top = 58 + row * _ROW_HEIGHT
        return QRectF(716, top, 112, 32) if step.place is None else QRectF(500 + 41 * step.place, top, 32, 32)

    def paint_still(self, painter: Painter) -> None:
        duel = self._duel
        if duel is None:
            return
        painter.box(grown(self.area, -1), 16, "stage_edge", "wire+10", 1.5)
        draw_sphere(painter, _CENTRE, _RADIUS, "raised/70")
        for pole in _POLES:
            spot = project(pole, _CENTRE, _RADIUS)
            painter.disc(spot, 2.5, "dim")
            away = QPointF(0, -21 * pole[2]) if pole[2] else QPointF(-18, 14) * pole[0]
            painter.text(square(spot + away, 34), ket(pole), 15, "dim")
        painter.text(QRectF(452, 20, 260, 24), tr("All gates revealed. Ringed: glimpsed."), 15, bold=True, align=LEFT)
        turns = self._steps[-1].turn + 1
        if turns > _ROWS:
            shown = tr(
                "turns {first}–{last} of {turns}",
                first=self._first_row() + 1,
                last=self._first_row() + _ROWS,
                turns=turns,
            )
            painter.text(QRectF(716, 20, 112, 24), shown, 12, "dim")
        for step in self._steps:
            if rect := self._rect(step):
                self._draw_step(painter, duel, step, rect)

    def _draw_step(self, painter: Painter, duel: Duel, step: Step, rect: QRectF) -> None:
        if step == self.step:
            painter.box(grown(rect, 4.5), 10, "accent")
        if step.gate:
            draw_tile(painter, rect, Op(step.gate, 0))
            if step.place == duel.hops[step.turn].glimpse:
                painter.box(grown(rect, 2), 8, None, "text", 1.5)
            return
        if step.turn == len(duel.hops):
            text = tr("measured")
            role = "mark"
        elif duel.hops[step.turn].arrived:
            text = tr("send {number} arrived", number=step.turn + 1)
            role = "good"
        else:
            text = tr("send {number} lost", number=step.turn + 1)
            role = "bad"
        painter.badge(QPointF(466, rect.center().y()), 12, step.turn % 2)
        painter.box(rect, 7, "raised", "line")
        painter.text(grown(rect, -4), text, 13, role)

    def paint_live(self, painter: Painter) -> None:
        if self._duel is None:
            return
        arrow: Vector = (0, 0, 1)
        for step in self._steps[: self.stepper.slider.value() + 1]:
            if step.gate:
                current = step == self.step
                share = self._turning.part() if current else 1
                points = [turned(arrow, GATES[step.gate], share * k / 24) for k in range(25)]
                path = QPainterPath()
                path.addPolygon(QPolygonF([project(point, _CENTRE, _RADIUS) for point in points]))
                opacity = 100 if current else max(8, 70 - 22 * (self.step.turn - step.turn))
                painter.curve(path, f"{seat_colour(step.turn % 2)}/{opacity}", 3.5 if current else 2)
                arrow = points[-1]
        draw_arrow(painter, _CENTRE, _RADIUS, arrow)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self.to_units(event.position())
        for index, step in enumerate(self._steps):
            rect = self._rect(step)
            if rect and rect.contains(point):
                self.stepper.slider.setValue(index)
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        put(self.stepper, QRectF(446, 312, 388, 38))
