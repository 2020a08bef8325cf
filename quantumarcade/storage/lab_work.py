"""The Lab's work as a `.qcircuit` file, which also holds the circuit's results and a pending job's ticket."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from quantumarcade.documents import JsonObject, parse_document
from quantumarcade.errors import BadInput
from quantumarcade.file_limit import MAX_FILE_BYTES
from quantumarcade.quantum.backends import NOISY_AER, Backend
from quantumarcade.quantum.lowering import with_readout
from quantumarcade.quantum.measurement import Measure, Shots, Ticket
from quantumarcade.quantum.sheet import FORMAT, SUFFIX, Sheet, read_sheet, sheet_document
from quantumarcade.schemas import convert, to_document
from quantumarcade.storage.runs import Pairs, checksum, read_run, read_terms
from quantumarcade.text import tr

FILE = f"saves/lab{SUFFIX}"
_MOST_RESULT_BITS = 1024  # the time to write an outcome in digits grows with the square of this
_SPARE_BYTES = 2000  # for the ticket, and the keys around the counts


@dataclass(frozen=True)
class Work:
    """What is open in the Lab: the circuit, its last run on each backend, and a job that IonQ still has."""

    sheet: Sheet
    runs: Mapping[Backend, Shots] = field(default_factory=dict)
    ticket: Ticket | None = None

    @property
    def is_paid_for(self) -> bool:
        return any(backend.is_paid for backend in self.runs)


class _StoredRuns(Struct):
    runs: dict[Backend, Pairs] = {}
    checksum: str = ""


def job_of(sheet: Sheet, shots: int) -> Measure:
    return Measure(with_readout(sheet.circuit), draws=0, shots=shots)


def dump_work(work: Work) -> str:
    """Without the runs that `too_large` names."""
    document = sheet_document(work.sheet)
    if runs := _runs_that_fit(work, document):
        document["runs"] = runs
    if NOISY_AER in runs and (noise := work.runs[NOISY_AER].noise):
        document["noise"] = noise
    if work.ticket:
        document["ticket"] = to_document(work.ticket)
    if runs or work.ticket:
        document["checksum"] = _checksum_of(document)
    return json.dumps(document) + "\n"


def too_large(work: Work) -> list[Backend]:
    """The backends whose runs a file has no room for."""
    return sorted(work.runs.keys() - _runs_that_fit(work, sheet_document(work.sheet)).keys())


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
    return checksum([len(document["wires"]), document.get("bits", 0), document["gates"]])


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
    return Work(
        sheet, {backend: read_run(job, pairs, backend, noise) for backend, pairs in stored.runs.items()}, ticket
    )
