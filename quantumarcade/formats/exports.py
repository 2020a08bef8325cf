"""Every export by its name."""

import csv
import io
from dataclasses import replace
from datetime import date

from quantumarcade.documents import unheard
from quantumarcade.errors import BadInput
from quantumarcade.formats.findings_out import findings_csv
from quantumarcade.formats.qasm_out import to_qasm2, to_qasm3
from quantumarcade.formats.qasm_survey import survey
from quantumarcade.formats.quirk_out import to_quirk
from quantumarcade.formats.reading import MOST_QUBITS
from quantumarcade.formats.script_out import to_script
from quantumarcade.quantum.lowering import reading_only
from quantumarcade.quantum.sheet import Sheet, dump_sheet
from quantumarcade.quantum.tally import Tally
from quantumarcade.storage.lab_findings import Mode
from quantumarcade.storage.lab_work import Work
from quantumarcade.text import bit_string, message


def export(name: str, sheet: Sheet, tally: Tally) -> bytes:
    """`name` is one of those in lab/exports.py."""
    subject, _, kind = name.partition(".")
    if subject in ("histogram", "counts") and not (tally.odds or tally.runs):
        raise BadInput(message("There are no odds or counts yet. Run the circuit first."))
    if kind in ("png", "svg", "pdf"):
        from quantumarcade.formats.figures import circuit_figure, histogram_figure

        return circuit_figure(sheet, kind) if subject == "circuit" else histogram_figure(sheet, tally, kind)
    if subject in ("qasm2", "qasm3", "qiskit") and 0 < len(sheet.charted) < len(sheet.names):
        sheet = replace(sheet, circuit=reading_only(sheet.circuit, sheet.charted))
    writers = {
        "lab": lambda: dump_sheet(sheet),
        "qasm2": lambda: _readable(to_qasm2(sheet.circuit)),
        "qasm3": lambda: _readable(to_qasm3(sheet.circuit)),
        "quirk": lambda: to_quirk(sheet.circuit),
        "qiskit": lambda: to_script(sheet),
        "counts": lambda: to_csv(tally),
    }
    return writers[subject]().encode()


def export_report(work: Work, author: str, day: date, conclusion: str) -> bytes:
    from quantumarcade.formats.lab_report import (
        lab_report,
    )  # late: the window imports this file, and matplotlib is slow

    return lab_report(work, author, day, conclusion)


def export_findings(name: str, work: Work) -> bytes:
    if name == "findings":
        return findings_csv(work)
    if Mode.SWEEP not in work.readings:
        raise BadInput(message("There is no sweep yet. Run one first."))
    from quantumarcade.formats.figures import sweep_figure

    return sweep_figure(work.sheet, work.readings[Mode.SWEEP], "png")


def _readable(qasm: str) -> str:
    """Writing a circuit out can take it past the limits of reading."""
    try:
        survey(qasm, MOST_QUBITS, unheard)
    except BadInput as error:
        raise BadInput(message("In this format it could not be opened again. {cause}", cause=error)) from None
    return qasm


def to_csv(tally: Tally) -> str:
    """An outcome is written |011>: a spreadsheet would read 011 as eleven, and ="011" is a formula."""
    ideal = tally.odds.possible() if tally.odds else {}
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["outcome", *(f"counts on {backend}" for backend in tally.runs), *["exact odds"] * bool(ideal)])
    for outcome in sorted({*ideal, *(each for shots in tally.runs.values() for each in shots.counts)}):
        counts = [shots.counts.get(outcome, 0) for shots in tally.runs.values()]
        table.writerow(
            [f"|{bit_string(outcome, tally.width)}>", *counts, *[f"{ideal.get(outcome, 0):.9f}"] * bool(ideal)]
        )
    return text.getvalue()
