"""Under the Lab's circuit: the number of wires, the clipboard, boxes, and a slider that steps through the columns."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.grid import Grid
from quantumarcade.widgets.controls import FitLabel, button, dropdown, icon_button
from quantumarcade.widgets.paint import CENTRE, RIGHT, WRAP, Painter
from quantumarcade.widgets.stepper import Stepper
from quantumarcade.widgets.theme import colour


class Footer(QWidget):
    wires_wanted = Signal(int)  # how many more
    stepped = Signal()

    def __init__(self, editor: CircuitEditor) -> None:
        super().__init__()
        self._editor = editor
        self._wires = FitLabel(13, align=CENTRE)
        self._place = FitLabel(13, "dim", align=RIGHT | WRAP)
        self.fewer = icon_button("dash", tr("Remove the bottom wire"), lambda: self.wires_wanted.emit(-1))
        self.more = icon_button("plus", tr("Add a wire"), lambda: self.wires_wanted.emit(1))
        self.cut, self.copy, self.paste = (button(text, kind="flat") for text in (tr("Cut"), tr("Copy"), tr("Paste")))
        self.boxes = dropdown(tr("Box"), "flat")
        stepper = Stepper(tr("Column"))
        self.slider = stepper.slider
        self._wires.setFixedWidth(62)
        self._place.setFixedSize(88, 32)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        for each in (self.fewer, self._wires, self.more, self.cut, self.copy, self.paste, self.boxes, self._place):
            row.addWidget(each, 0, Qt.AlignmentFlag.AlignVCenter)
        row.addWidget(stepper, 1)
        self.slider.valueChanged.connect(self._step)
        editor.overlays.append(self._paint_step)

    @property
    def step(self) -> int | None:
        """How many columns have run; None for all of them."""
        return self.slider.value() if self.slider.value() < self.slider.maximum() else None

    def finish(self) -> None:
        self.slider.setValue(self.slider.maximum())

    def show_circuit(self, wires: int, columns: int) -> None:
        self._wires.setText(tr_plural("{count} wire", "{count} wires", wires))
        self.slider.blockSignals(True)
        self.slider.setMaximum(columns)
        self.slider.setValue(columns)
        self.slider.blockSignals(False)
        self._name_place()

    def _name_place(self) -> None:
        if self.step is None:
            self._place.setText(tr("Step through"))
        elif self.step == 0:
            self._place.setText(tr("At the start"))
        else:
            self._place.setText(tr("After column {step} of {all}", step=self.step, all=self.slider.maximum()))

    def _step(self) -> None:
        self._name_place()
        top = self._editor.grid.wire_at(self._editor.grid.lane.center()) or 0
        self._editor.reveal(Slot(top, max(0, self.slider.value() - 1)))
        self._editor.viewport().update()
        self.stepped.emit()

    def _paint_step(self, painter: Painter, grid: Grid) -> None:
        if self.step is not None:
            edge = grid.centre(Slot(0, self.step)).x() - grid.pitch / 2
            later = grid.lane.intersected(QRectF(edge, 0, 1e7, 1e7))
            if later.isValid():
                painter.fillRect(later, colour("panel/70"))
                if edge >= grid.lane.left():
                    painter.line(later.topLeft(), later.bottomLeft(), "mark", 2)
