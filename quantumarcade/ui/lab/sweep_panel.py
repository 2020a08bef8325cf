"""A sweep: what is turned and how far, its progress, and its plot."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QProgressBar, QSpinBox, QWidget

from quantumarcade.errors import BadInput
from quantumarcade.quantum.experiments import Curves, Experiment
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.quantum.sweeps import MOST_POINTS, Knob, Sweep, knobs
from quantumarcade.storage.lab_findings import Series
from quantumarcade.text import tr
from quantumarcade.widgets.charts.figure import Figure
from quantumarcade.widgets.charts.sweep_plot import MARKERS, SweepPlot
from quantumarcade.widgets.controls import label, plain_tip


class SweepPanel(Figure):
    changed = Signal(object)  # the Sweep that is wanted
    refused = Signal(str)

    def __init__(self) -> None:
        self.plot = SweepPlot()
        super().__init__(self.plot)
        self._sweep: Sweep | None = None
        self._knobs: list[Knob] = []
        self.knob = QComboBox(minimumContentsLength=8)
        self.knob.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.start = QLineEdit()
        self.stop = QLineEdit()
        self.points = QSpinBox(minimum=2, maximum=MOST_POINTS)
        self.points.setKeyboardTracking(False)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("The sweep's progress"))
        self.progress.setFixedHeight(5)
        self.column.insertWidget(2, self.progress)
        self.title.hide()
        self.buttons.hide()
        self.heading.setSpacing(6)
        self._add_field(tr("Vary"), self.knob, 1)
        for name, box in ((tr("From"), self.start), (tr("To"), self.stop), (tr("Data points"), self.points)):
            box.setFixedWidth(60)
            self._add_field(name, box, 0)
        self.knob.currentTextChanged.connect(lambda title: self.knob.setToolTip(plain_tip(title)))
        self.knob.activated.connect(lambda index: self.changed.emit(Sweep.over(self._knobs[index])))
        for edit in (self.start, self.stop):
            edit.editingFinished.connect(self.finish)
        self.points.valueChanged.connect(self._set_points)

    def _add_field(self, name: str, field: QWidget, stretch: int) -> None:
        field.setAccessibleName(name)
        self.heading.addWidget(label(name, "dim"))
        self.heading.addWidget(field, stretch)

    def show_sheet(self, sheet: Sheet) -> None:
        sweep = self._sweep = sheet.swept
        self._knobs = knobs(sheet.circuit)
        if sweep and sweep.knob not in self._knobs:  # a file may choose one that the list is too short for
            self._knobs.append(sweep.knob)
        self.knob.clear()
        self.knob.addItems([knob.title(sheet.circuit, sheet.names) for knob in self._knobs])
        for each in (self.knob, self.start, self.stop):
            each.setEnabled(sweep is not None)
        self.points.setEnabled(sweep is not None and not sweep.knob.box)
        if sweep:
            self.knob.setCurrentIndex(self._knobs.index(sweep.knob))
            self.start.setText(sweep.knob.show(sweep.start))
            self.stop.setText(sweep.knob.show(sweep.stop))
            self.points.blockSignals(True)
            self.points.setValue(len(sweep.settings()))
            self.points.blockSignals(False)

    def finish(self) -> None:
        """Takes what has been typed. An end that was left alone keeps all its digits."""
        if not (sweep := self._sweep) or not (self.start.isModified() or self.stop.isModified()):
            return
        try:
            start = sweep.knob.parse(self.start.text()) if self.start.isModified() else sweep.start
            stop = sweep.knob.parse(self.stop.text()) if self.stop.isModified() else sweep.stop
            wanted = replace(sweep, start=start, stop=stop)
            wanted.check()
        except BadInput as error:
            self.refused.emit(str(error))
        else:
            self.changed.emit(wanted)

    @property
    def is_settled(self) -> bool:
        """No end holds a text that was refused."""
        return not (self.start.isModified() or self.stop.isModified())

    def _set_points(self, points: int) -> None:
        if self._sweep:
            self.changed.emit(replace(self._sweep, points=points))

    def show_results(
        self, experiment: Experiment, exact: Curves | str, series: Series, progress: tuple[int, int]
    ) -> None:
        """`exact` may be why there is no curve."""
        done, jobs = progress
        self.progress.setRange(0, max(1, jobs))
        self.progress.setValue(done)
        self.plot.show_sweep(experiment, None if isinstance(exact, str) else exact, series)
        parts = [exact if isinstance(exact, str) else tr("Lines: exact.")]
        for mark, (backend, readings) in zip(MARKERS.values(), series.items(), strict=False):
            parts.append(f"{mark} {backend.with_shots(readings[0].shots)}.")
        if jobs:
            parts.insert(0, tr("Job {done} of {all}.", done=done + 1, all=jobs))
        elif series:
            parts.append(tr("Whiskers: one standard error."))
        self.head(tr("Sweep"), " ".join(parts), "" if jobs else self.plot.in_words)
