"""The lower half of the Lab: the state and its outcomes, observables with their table, or a sweep."""

from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from quantumarcade.errors import BadInput
from quantumarcade.quantum.analysis import LIVE_EFFORT
from quantumarcade.quantum.experiments import Curves, Experiment
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.quantum.sweeps import Sweep
from quantumarcade.storage.lab_findings import Mode, Series
from quantumarcade.storage.lab_work import Work
from quantumarcade.text import phrase, tr
from quantumarcade.ui.lab.draft import SheetDraft
from quantumarcade.ui.lab.observables_panel import ObservablesPanel
from quantumarcade.ui.lab.pins_panel import PinsPanel
from quantumarcade.ui.lab.sweep_panel import SweepPanel
from quantumarcade.widgets.charts.figure import Figure
from quantumarcade.widgets.controls import splitter
from quantumarcade.widgets.kit.buttons import PageButton
from quantumarcade.widgets.speech import announce

_PAGES = {
    Mode.OUTCOMES: ("bars", phrase("Outcomes")),
    Mode.OBSERVABLES: ("eye", phrase("Observables")),
    Mode.SWEEP: ("wave", phrase("Sweep")),
}
_LEFT_SHARES = {Mode.OUTCOMES: 40, Mode.OBSERVABLES: 36, Mode.SWEEP: 28}  # of the width, in percent


class Instruments(QWidget):
    """The panels of observables and sweeps are made when they are first wanted."""

    mode_changed = Signal()
    curves_wanted = Signal(object)  # an Experiment that is too heavy for the window
    pin_wanted = Signal()
    sign_turned = Signal(int)
    rows_removed = Signal(object)
    circuit_wanted = Signal(object)

    def __init__(self, draft: SheetDraft, amplitudes: Figure, histogram: Figure) -> None:
        super().__init__()
        self._draft = draft
        self._outcomes = (amplitudes, histogram)
        self.mode = Mode.OUTCOMES
        self.exact: Curves | str = ""  # of the experiment on show, or why not
        self._work = Work(draft.sheet)
        self._progress = (0, 0)
        self._asked: Experiment | None = None
        self._answers: dict[Experiment, Curves | str] = {}
        self._swept_sheet: Sheet | None = None
        self._sides = (QStackedWidget(), QStackedWidget())
        self._splitter = splitter(Qt.Orientation.Horizontal, self._sides, (1, 1))
        self.buttons = {mode: PageButton(icon, tr(name)) for mode, (icon, name) in _PAGES.items()}
        rail = QVBoxLayout()
        rail.setSpacing(6)
        for mode, each in self.buttons.items():
            each.setFixedWidth(98)
            each.clicked.connect(partial(self.set_mode, mode))
            rail.addWidget(each)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        row.addLayout(rail)
        row.addWidget(self._splitter, 1)
        self._turn_to(Mode.OUTCOMES)

    @cached_property
    def observables(self) -> ObservablesPanel:
        panel = ObservablesPanel()
        panel.changed.connect(lambda wanted: self._draft.change(replace(self._draft.sheet, observables=wanted)))
        panel.pin_wanted.connect(self.pin_wanted)
        return panel

    @cached_property
    def pins(self) -> PinsPanel:
        panel = PinsPanel()
        panel.sign_turned.connect(self.sign_turned)
        panel.rows_removed.connect(self.rows_removed)
        panel.circuit_wanted.connect(self.circuit_wanted)
        return panel

    @cached_property
    def sweep(self) -> SweepPanel:
        panel = SweepPanel()
        panel.changed.connect(self._change_sweep)
        panel.refused.connect(self._draft.refused)
        return panel

    def _change_sweep(self, wanted: Sweep) -> None:
        self._draft.change(replace(self._draft.sheet, sweep=wanted))
        self.sweep.show_sheet(self._draft.sheet)  # which is the old one, while IonQ has it

    def set_mode(self, mode: Mode) -> None:
        self._turn_to(mode)
        self.refresh()
        self._share_the_width()  # again, since a panel's least width depends on what it shows
        self.mode_changed.emit()

    def _turn_to(self, mode: Mode) -> None:
        self.mode = mode
        if mode is Mode.OUTCOMES:
            panels = self._outcomes
        else:
            panels = (self.observables, self.sweep if mode is Mode.SWEEP else self.pins)
        for side, panel in zip(self._sides, panels, strict=True):
            if side.indexOf(panel) < 0:
                side.addWidget(panel)
            side.setCurrentWidget(panel)
        self._share_the_width()
        for each, button in self.buttons.items():
            button.setChecked(each is mode)

    def _share_the_width(self) -> None:
        left = _LEFT_SHARES[self.mode]
        self._splitter.setSizes([100 * left, 100 * (100 - left)])

    def finish_edits(self) -> bool:
        """False if the sweep's range has been typed wrongly."""
        if self.mode is Mode.SWEEP:
            self.sweep.finish()
        return self.mode is not Mode.SWEEP or self.sweep.is_settled

    def show_work(self, work: Work, progress: tuple[int, int]) -> None:
        self._work = work
        self._progress = progress
        self.refresh()

    def answer(self, experiment: Experiment, curves: Curves | str) -> None:
        self._answers = dict([*self._answers.items()][-3:]) | {experiment: curves}
        self.refresh()

    def announce(self) -> None:
        panel = self._sides[self.mode is not Mode.OBSERVABLES].currentWidget()
        assert isinstance(panel, Figure)
        announce(self, panel.spoken)

    def refresh(self) -> None:
        if self.mode is Mode.OUTCOMES or (self.mode is Mode.SWEEP and self._draft.preview):
            return
        sheet = self._draft.shown_sheet
        experiment = Experiment.of(sheet, self.mode is Mode.SWEEP)
        series = self._work.readings.get(self.mode, {}) if self._work.sheet is sheet else {}
        self.observables.show_observables(sheet.observed, sheet.names)
        if self.mode is Mode.SWEEP:
            self._show_sweep(sheet, experiment, series)
            return
        self.exact = self._work_out(experiment)
        captions = [backend.with_shots(readings[0].shots) + "." for backend, readings in series.items()][-2:]
        usual = " ".join(captions) or tr("Each row is a product. Click a letter to change it.")
        if isinstance(self.exact, str):
            self.observables.show_values(None, series, self.exact)
        else:
            self.observables.show_values(self.exact, series, usual)
        self.pins.show_pins(self._work.pins)

    def _show_sweep(self, sheet: Sheet, experiment: Experiment, series: Series) -> None:
        if experiment.sweep:
            self.exact = self._work_out(experiment)
        else:
            self.exact = tr("A sweep needs something to turn: a gate with an angle, a noise tile or a box.")
        if sheet is not self._swept_sheet:
            self._swept_sheet = sheet
            self.sweep.show_sheet(sheet)
        self.observables.show_as_legend()
        self.sweep.show_results(experiment, self.exact, series, self._progress)

    def _work_out(self, experiment: Experiment) -> Curves | str:
        if experiment in self._answers:
            return self._answers[experiment]
        if not experiment.sweep and experiment.effort() <= LIVE_EFFORT:
            try:
                return experiment.curves()
            except BadInput as error:
                return str(error)
        if self._draft.preview:
            return tr("This circuit is too large to follow a drag. Drop the gate to see.")
        if experiment != self._asked:
            self._asked = experiment
            self.curves_wanted.emit(experiment)
        return tr("Working it out…")
