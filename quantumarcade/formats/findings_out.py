"""The Lab's measured observables, sweep and pinned rows as CSV: one row for each figure."""

import csv
import io

from quantumarcade.errors import BadInput
from quantumarcade.quantum.experiments import Experiment, Reading
from quantumarcade.quantum.observables import Observable, notation
from quantumarcade.storage.lab_findings import Mode
from quantumarcade.storage.lab_work import Work
from quantumarcade.text import message

_HEADINGS = ("from", "setting", "sign", "observable", "backend", "shots", "value", "standard error", "job")


def _figures(reading: Reading, observable: Observable) -> tuple[object, ...]:
    """A job's id may come from somebody's file, so a word stands before it, and no spreadsheet sees a formula."""
    return reading.backend, reading.shots, *reading.estimate(observable), f"id {reading.job_id}"


def findings_csv(work: Work) -> bytes:
    rows: list[tuple[object, ...]] = []
    for mode, series in work.readings.items():
        experiment = Experiment.of(work.sheet, mode is Mode.SWEEP)
        settings = experiment.settings
        jobs_a_point = len(experiment.groups) // len(settings)
        for readings in series.values():
            for job, reading in enumerate(readings):
                setting = settings[job // jobs_a_point] if experiment.sweep else ""
                for each in reading.observables:
                    rows.append((mode, setting, "", notation(each, work.sheet.names), *_figures(reading, each)))
    for pin in work.pins:
        names = pin.sheet.names if pin.sheet else [f"q{wire}" for wire in range(len(pin.observable))]
        rows.append(
            (
                f"pin: {pin.circuit_name}",
                "",
                pin.sign,
                notation(pin.observable, names),
                *_figures(pin.reading, pin.observable),
            )
        )
    if not rows:
        raise BadInput(message("Nothing has been run yet."))
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([_HEADINGS, *rows])
    return text.getvalue().encode("utf-8-sig", errors="replace")
