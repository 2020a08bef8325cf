"""What the Lab has measured, kept by what was asked, so that Undo brings results back with their circuit."""

from dataclasses import replace
from typing import TypeVar

from quantumarcade.errors import BadInput
from quantumarcade.quantum.angles import show_angle
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.experiments import MOST_PINS, Curves, Experiment, Pin, Readings
from quantumarcade.quantum.lowering import flattened
from quantumarcade.quantum.measurement import Shots
from quantumarcade.quantum.observables import notation
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.quantum.sweeps import show_chance
from quantumarcade.storage.lab_findings import LONGEST_LABEL, Mode, Series
from quantumarcade.storage.lab_work import Work
from quantumarcade.text import one_line, tr, tr_plural

_REMEMBERED = 30  # circuits, and experiments
_MOST_PINNED_GATES = 1000  # a larger circuit is not kept with its rows
_MOST_NAMED_SETTINGS = 4

Question = TypeVar("Question")
Answer = TypeVar("Answer")


def experiments_of(sheet: Sheet) -> dict[Mode, Experiment]:
    found = {Mode.OBSERVABLES: Experiment.of(sheet), Mode.SWEEP: Experiment.of(sheet, sweeps=True)}
    return {mode: each for mode, each in found.items() if each.sweep or mode is not Mode.SWEEP}


class Results:
    def __init__(self) -> None:
        self._runs: dict[Circuit, dict[Backend, Shots]] = {}
        self._series: dict[Experiment, dict[Backend, Readings]] = {}
        self.pins: tuple[Pin, ...] = ()

    def work(self, sheet: Sheet) -> Work:
        readings = {mode: self._series[each] for mode, each in experiments_of(sheet).items() if each in self._series}
        return Work(sheet, self._runs.get(sheet.circuit.unmarked(), {}), readings=readings, pins=self.pins)

    def take(self, work: Work) -> None:
        """If it has a table, that replaces ours: a sum over both would mean nothing."""
        for shots in work.runs.values():
            self.add_run(work.sheet, shots)
        for mode, experiment in experiments_of(work.sheet).items():
            self.add_series(experiment, work.readings.get(mode, {}))
        self.pins = work.pins or self.pins

    def add_run(self, sheet: Sheet, shots: Shots) -> None:
        _remember(self._runs, sheet.circuit.unmarked(), {shots.backend: shots})

    def add_series(self, experiment: Experiment, series: Series) -> None:
        if series:
            _remember(self._series, experiment, dict(series))

    def pin(self, sheet: Sheet, exact: Curves | None) -> None:
        """Each observable of the sheet, as each backend last measured it."""
        series = self.work(sheet).readings.get(Mode.OBSERVABLES, {})
        if not series:
            raise BadInput(tr("Measure first. Then Pin puts the results into the table."))
        is_small = len(tuple(flattened(sheet.circuit.ops))) <= _MOST_PINNED_GATES
        pinned = {pin.key for pin in self.pins}
        rows = [
            Pin(
                _circuit_name(sheet),
                one_line(notation(observable, sheet.names), LONGEST_LABEL),
                observable,
                reading,
                exact.values[observable][0] if exact else None,
                sheet if is_small else None,
            )
            for readings in series.values()
            for observable in dict.fromkeys(sheet.observed)
            for reading in readings
            if observable in reading.observables and (reading.job_id, observable) not in pinned
        ]
        if not rows:
            raise BadInput(tr("These results are in the table already."))
        if len(self.pins) + len(rows) > MOST_PINS:
            raise BadInput(tr("The table holds 24 rows. Take some out first."))
        self.pins += tuple(rows)

    def clear_signs(self) -> None:
        self.pins = tuple(replace(pin, sign=0) for pin in self.pins)

    def turn_sign(self, row: int) -> None:
        """From plus to minus, to left out, and round again."""
        turned = replace(self.pins[row], sign={1: -1, -1: 0, 0: 1}[self.pins[row].sign])
        self.pins = (*self.pins[:row], turned, *self.pins[row + 1 :])


def _remember(known: dict[Question, dict[Backend, Answer]], question: Question, answers: dict[Backend, Answer]) -> None:
    known[question] = known.pop(question, {}) | answers
    if len(known) > _REMEMBERED:
        del known[next(iter(known))]


def _circuit_name(sheet: Sheet) -> str:
    """With what usually differs from row to row: its angles and chances, or else its length."""
    ops = sheet.circuit.unmarked().ops
    settings = [_with_setting(op) for op in ops if op.is_noise or op.angle is not None]
    is_brief = 0 < len(settings) <= _MOST_NAMED_SETTINGS
    detail = ", ".join(settings) if is_brief else tr_plural("{count} gate", "{count} gates", len(ops))
    return one_line(" · ".join(filter(None, (detail, sheet.title[:40]))), LONGEST_LABEL)


def _with_setting(op: Op) -> str:
    return f"{op.label} {show_chance(op.error) if op.is_noise else show_angle(op.angle or 0)}"
