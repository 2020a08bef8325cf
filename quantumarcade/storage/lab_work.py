"""The Lab's work as a `.qcircuit` file, which also holds the circuit's results and a pending job's ticket."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta, Struct

from quantumarcade.documents import JsonObject, parse_document
from quantumarcade.errors import BadInput
from quantumarcade.file_limit import MAX_FILE_BYTES
from quantumarcade.quantum.backends import NOISY_AER, Backend
from quantumarcade.quantum.experiments import Pin
from quantumarcade.quantum.lowering import with_readout
from quantumarcade.quantum.measurement import Measure, Shots, Ticket
from quantumarcade.quantum.sheet import FORMAT, SUFFIX, Sheet, read_sheet, sheet_document
from quantumarcade.schemas import convert, to_document
from quantumarcade.storage.lab_findings import LONGEST_JOB_ID, Mode, Series, findings_document, read_pins, read_readings
from quantumarcade.storage.runs import Pairs, checksum, read_run, read_terms
from quantumarcade.text import one_line, tr

FILE = f"saves/lab{SUFFIX}"
_MOST_RESULT_BITS = 1024  # the time to write an outcome in digits grows with the square of this
_SPARE_BYTES = 2000  # for the ticket, and the keys around the counts


@dataclass(frozen=True)
class Work:
    """What is open in the Lab: the circuit, its last results on each backend, and a job that IonQ still has."""

    sheet: Sheet
    runs: Mapping[Backend, Shots] = field(default_factory=dict)
    ticket: Ticket | None = None
    readings: Mapping[Mode, Series] = field(default_factory=dict)  # of its observables, and of its sweep
    pins: tuple[Pin, ...] = ()
    pending: Mode = Mode.OUTCOMES  # what the ticket's job is part of
    done: int = 0  # how many jobs of that came before it

    @property
    def backends(self) -> set[Backend]:
        """Those that it has results from."""
        return {*self.runs, *(backend for series in self.readings.values() for backend in series)}


class _StoredRuns(Struct):
    runs: dict[Backend, Pairs] = {}
    jobs: dict[Backend, str] = {}
    pending: Mode = Mode.OUTCOMES
    done: Annotated[int, Meta(ge=0)] = 0
    checksum: str = ""


def job_of(sheet: Sheet, shots: int) -> Measure:
    return Measure(with_readout(sheet.circuit), draws=0, shots=shots)


def dump_work(work: Work) -> str:
    """Without the runs that `too_large` names."""
    document = _without_runs(work)
    if runs := _runs_that_fit(work, document):
        document["runs"] = runs
        document["jobs"] = {backend: work.runs[backend].job_id for backend in runs}
    if NOISY_AER in runs and (noise := work.runs[NOISY_AER].noise):
        document["noise"] = noise
    if work.ticket:
        document["ticket"] = to_document(work.ticket)
        document["pending"] = work.pending
        document["done"] = work.done
    if runs or work.ticket or "readings" in document:
        document["checksum"] = _checksum_of(document)
    return json.dumps(document) + "\n"


def too_large(work: Work) -> list[Backend]:
    """The backends whose runs a file has no room for."""
    return sorted(work.runs.keys() - _runs_that_fit(work, _without_runs(work)).keys())


def _without_runs(work: Work) -> JsonObject:
    return sheet_document(work.sheet) | findings_document(work.readings, work.pins)


def _runs_that_fit(work: Work, document: JsonObject) -> dict[Backend, Pairs]:
    """Paid ones get the room first."""
    if not work.runs:
        return {}
    room = MAX_FILE_BYTES - _SPARE_BYTES - len(json.dumps(document))
    runs = {}
    for backend in sorted(work.runs, key=lambda each: each.is_paid, reverse=True):
        pairs = sorted(work.runs[backend].counts.items())
        widest, _ = pairs[-1]
        if widest.bit_length() <= _MOST_RESULT_BITS and (size := len(json.dumps({backend: pairs}))) <= room:
            runs[backend] = pairs
            room -= size
    return dict(sorted(runs.items()))


def _checksum_of(document: JsonObject) -> str:
    """Names and the title may change."""
    asked = [document[key] for key in ("observables", "sweep") if key in document]
    return checksum([len(document["wires"]), document.get("bits", 0), document["gates"], *asked])


def parse_work(text: str) -> Work:
    document = parse_document(text, FORMAT)
    return read_work(read_sheet(document), document)


def read_work(sheet: Sheet, document: JsonObject) -> Work:
    """`sheet` was read from `document`."""
    stored = convert(document, _StoredRuns)
    noise, ticket = read_terms(document)
    if stored.checksum and stored.checksum != _checksum_of(document):
        raise BadInput(tr("The circuit was changed after it was run."))
    job = job_of(sheet, 1)
    runs = {
        backend: read_run(job, pairs, backend, noise, one_line(stored.jobs.get(backend, ""), LONGEST_JOB_ID))
        for backend, pairs in stored.runs.items()
    }
    return Work(sheet, runs, ticket, read_readings(sheet, document), read_pins(document), stored.pending, stored.done)
