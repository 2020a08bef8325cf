"""The Lab's autosave: a `.qcircuit` file that also holds the circuit's results, and a pending job's ticket."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct, to_builtins

from quantumarcade.documents import parse_document
from quantumarcade.engine.tickets import read_ticket
from quantumarcade.errors import BadInput
from quantumarcade.quantum.backends import is_known, is_remote
from quantumarcade.quantum.lowering import with_readout
from quantumarcade.quantum.measurement import MAX_SHOTS, Counts, Measure, Shots, Ticket
from quantumarcade.quantum.sheet import FORMAT, SUFFIX, Sheet, read_sheet, sheet_document
from quantumarcade.schemas import convert
from quantumarcade.text import quoted, tr

FILE = f"saves/lab{SUFFIX}"
_MOST_RESULT_BITS = 64  # wider counts could outgrow the limit on a file's size


@dataclass(frozen=True)
class Work:
    """What is open in the Lab: the circuit, its last run on each backend, and a job that IonQ still has."""

    sheet: Sheet
    runs: Mapping[str, Shots] = field(default_factory=dict)
    ticket: Ticket | None = None


class _StoredJobs(Struct):
    """What the autosave holds beside the circuit."""

    runs: dict[str, list[tuple[int, int]]] = {}  # by backend: each outcome, with its count
    ticket: dict[str, Any] | None = None


def job_of(sheet: Sheet, shots: int) -> Measure:
    return Measure(with_readout(sheet.circuit), draws=0, shots=shots)


def finished_run(job: Measure, counts: Counts, backend: str) -> Shots:
    return Shots(job, counts, sum(counts.values()), backend, trial=True)


def dump_work(work: Work) -> str:
    runs = {
        backend: sorted(shots.counts.items())
        for backend, shots in work.runs.items()
        if shots.measure.circuit.bits <= _MOST_RESULT_BITS
    }
    ticket = {"ticket": to_builtins(work.ticket)} if work.ticket else {}
    return json.dumps(sheet_document(work.sheet) | {"runs": runs} | ticket) + "\n"


def parse_work(text: str) -> Work:
    document = parse_document(text, FORMAT)
    sheet = read_sheet(document)
    stored = convert(document, _StoredJobs)
    job = job_of(sheet, 1)
    runs = {backend: _read_run(job, pairs, backend) for backend, pairs in stored.runs.items()}
    if stored.ticket is None:
        return Work(sheet, runs)
    ticket = read_ticket(stored.ticket)
    return Work(sheet, runs, ticket if is_remote(ticket.backend) else None)


def _read_run(job: Measure, pairs: list[tuple[int, int]], backend: str) -> Shots:
    fits = all(0 <= outcome < 1 << job.circuit.bits and 0 < count <= MAX_SHOTS for outcome, count in pairs)
    if not (is_known(backend) and pairs and fits):
        raise BadInput(tr("The run on {backend} does not fit the circuit.", backend=quoted(backend)))
    return finished_run(job, dict(pairs), backend)
