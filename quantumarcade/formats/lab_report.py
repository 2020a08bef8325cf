"""The Lab's work as one PDF to hand in: the circuit, every result, and the jobs that they came from."""

from contextlib import suppress
from datetime import date
from itertools import islice

from quantumarcade.errors import BadInput
from quantumarcade.formats.circuit_figure import Diagram
from quantumarcade.formats.figures import draw_histogram, draw_sweep, exact_if_possible
from quantumarcade.formats.paper import HEIGHT, WIDTH, Paper
from quantumarcade.quantum.analysis import analyse
from quantumarcade.quantum.circuit import Circuit
from quantumarcade.quantum.estimates import figure
from quantumarcade.quantum.experiments import Experiment, Pin, signed_sum, summed_together
from quantumarcade.quantum.lowering import outcome_width
from quantumarcade.quantum.observables import notation
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.quantum.tally import Tally
from quantumarcade.storage.lab_findings import Mode, Series
from quantumarcade.storage.lab_work import Work
from quantumarcade.text import one_line, tr

_CHART = (0.6, 4.3, 2.3)  # in inches: its left edge, width and height. The legend stands to its right
_NAMES = 0.9  # inches, for the wires' names
_LONGEST_CONCLUSION = 20_000
_MOST_BOXES = 6  # that are shown opened
_SIGNS = {1: "+", -1: "−", 0: ""}


def lab_report(work: Work, author: str, day: date, conclusion: str) -> bytes:
    sheet = work.sheet
    title = sheet.title or tr("A circuit from the Lab")
    paper = Paper()
    paper.text(title, 20, is_bold=True)
    paper.text(" · ".join(filter(None, (author, day.isoformat(), "Quantum Arcade"))), 11)
    paper.text(sheet.notice, 9)
    _circuit(paper, tr("The circuit"), sheet)
    boxes = {op.box: len(op.targets) for op in sheet.circuit.ops if op.box}
    for box, wires in islice(boxes.items(), _MOST_BOXES):
        _circuit(paper, tr("Inside {box}", box=box.name), Sheet(Circuit(wires, box.body), ("",) * wires))
    _outcomes(paper, work)
    if series := work.readings.get(Mode.OBSERVABLES):
        _observables(paper, sheet, series)
    if series := work.readings.get(Mode.SWEEP):
        _sweep(paper, sheet, series)
    if work.pins:
        _pins(paper, work.pins, sheet)
    if conclusion.strip():
        paper.heading(tr("Conclusion"))
    for paragraph in conclusion[:_LONGEST_CONCLUSION].splitlines():
        paper.text(one_line(paragraph, _LONGEST_CONCLUSION))
    _jobs(paper, work)
    return paper.pdf(title, author)


def _circuit(paper: Paper, heading: str, sheet: Sheet) -> None:
    try:
        diagram = Diagram(sheet)
    except BadInput as error:
        paper.heading(heading)
        paper.text(str(error))
        return
    width, height = diagram.size
    scale = min(0.7, (WIDTH - _NAMES) / width, (HEIGHT - 0.7) / height)
    paper.heading(heading, height * scale + 0.1)
    diagram.draw(paper.picture(_NAMES, width * scale, height * scale), scale)


def _outcomes(paper: Paper, work: Work) -> None:
    circuit = work.sheet.circuit
    odds = None
    with suppress(BadInput):  # the counts then stand alone
        odds = analyse(circuit).odds
    tally = Tally(outcome_width(circuit), odds, work.runs).of_bits(work.sheet.charted)
    if not (tally.odds or tally.runs):
        return
    paper.heading(tr("Outcomes"), 3.4)
    if wires := work.sheet.charted:
        paper.text(tr("It reads {wires}.", wires=", ".join(work.sheet.names[wire] for wire in reversed(wires))), 9)
    draw_histogram(paper.picture(*_CHART, below=0.55 + 0.085 * min(64, tally.width)), tally)
    for backend in tally.runs if tally.odds else ():
        likeness = tally.fidelity(backend).in_percent()
        paper.text(tr("{backend}: {fidelity} like the ideal", backend=backend.name, fidelity=likeness), 9)


def _observables(paper: Paper, sheet: Sheet, series: Series) -> None:
    exact = exact_if_possible(Experiment.of(sheet))
    rows = [
        (
            notation(observable, sheet.names),
            reading.backend.with_shots(reading.shots),
            str(reading.estimate(observable)),
            figure(exact.values[observable][0]) if exact else "",
        )
        for readings in series.values()
        for reading in readings
        for observable in reading.observables
    ]
    paper.heading(tr("Observables"))
    paper.table((4, 4, 2, 1), [(tr("Observable"), tr("Backend"), tr("Measured"), tr("Exact")), *rows])


def _sweep(paper: Paper, sheet: Sheet, series: Series) -> None:
    experiment = Experiment.of(sheet, sweeps=True)
    assert experiment.sweep
    paper.heading(tr("Sweep"), 3.2)
    paper.text(tr("Lines: exact.") + " " + tr("Whiskers: one standard error."), 9)
    draw_sweep(paper.picture(*_CHART, below=0.65), sheet, series)
    exact = exact_if_possible(experiment)
    knob = experiment.sweep.knob
    for observable in dict.fromkeys(experiment.observables):
        columns = [dict(experiment.points(readings, observable)) for readings in series.values()]
        rows = [
            (
                knob.show(setting),
                *(str(column.get(setting, "")) for column in columns),
                figure(exact.values[observable][point]) if exact else "",
            )
            for point, setting in enumerate(experiment.settings)
        ]
        names = (knob.title(sheet.circuit, sheet.names), *(backend.name for backend in series), tr("Exact"))
        paper.text(notation(observable, sheet.names), is_bold=True)
        paper.table([1] * len(names), [names, *rows])


def _pins(paper: Paper, pins: tuple[Pin, ...], shown: Sheet) -> None:
    rows = [
        (
            _SIGNS[pin.sign],
            pin.circuit_name,
            pin.notation,
            pin.reading.backend.with_shots(pin.reading.shots),
            str(pin.estimate),
            "" if pin.exact is None else figure(pin.exact),
        )
        for pin in pins
    ]
    paper.heading(tr("Pinned results"))
    names = ("", tr("Circuit"), tr("Observable"), tr("Backend"), tr("Measured"), tr("Exact"))
    paper.table((1, 9, 7, 9, 5.5, 3), [names, *rows])
    for group in summed_together(pins):
        measured, exact = signed_sum(group)
        backends = ", ".join(dict.fromkeys(pin.reading.backend.name for pin in group))
        paper.text(f"S = {measured} ({backends})", 13, is_bold=True)
        paper.text("" if exact is None else tr("Exactly {value}.", value=figure(exact)))
    others = {pin.sheet.circuit: pin for pin in pins if pin.sheet and pin.sheet.circuit != shown.circuit}
    for pin in others.values():
        assert pin.sheet
        _circuit(paper, pin.circuit_name[:60], pin.sheet)


def _jobs(paper: Paper, work: Work) -> None:
    jobs = [(tr("Outcomes"), run.job_id, run.backend, run.taken, run.noise) for run in work.runs.values()]
    purposes = {Mode.OBSERVABLES: tr("Observables"), Mode.SWEEP: tr("Sweep")}
    readings = {pin.reading: tr("Pinned results") for pin in work.pins}
    readings |= {
        each: purposes[mode] for mode, series in work.readings.items() for some in series.values() for each in some
    }
    jobs += [(purpose, each.job_id, each.backend, each.shots, each.noise) for each, purpose in readings.items()]
    paper.heading(tr("Jobs"))
    if not jobs:
        paper.text(tr("Nothing has been run yet."))
        return
    rows = [
        (purpose, job_id, backend.with_shots(shots), noise.caption() if noise else "")
        for purpose, job_id, backend, shots, noise in jobs
    ]
    paper.table((3, 7.5, 6, 5.5), [("", tr("Job id"), tr("Backend"), tr("Noise")), *rows])
