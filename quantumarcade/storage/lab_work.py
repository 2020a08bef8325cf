"""The Lab's autosave: a `.qcircuit` file that also holds the circuit's results, and a pending job's ticket."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from dataclasses import field as default
from typing import Any

from quantumarcade.documents import field, parse_document
from quantumarcade.engine.record import read_ticket
from quantumarcade.errors import BadInput
from quantumarcade.quantum.backends import is_known, is_remote
from quantumarcade.quantum.lowering import with_readout
from quantumarcade.quantum.measurement import MAX_SHOTS, Counts, Measure, Shots, Ticket
from quantumarcade.quantum.sheet import FORMAT, SUFFIX, Sheet, read_sheet, sheet_document
from quantumarcade.text import quoted, tr

FILE = f"saves/lab{SUFFIX}"
_MOST_RESULT_BITS = 64  # wider counts could outgrow the limit on a file's size


@dataclass(frozen=True)
class Work:
    sheet: Sheet
    runs: Mapping[str, Shots] = default(default_factory=dict)
    ticket: Ticket | None = None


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
    ticket = {"ticket": asdict(work.ticket)} if work.ticket else {}
    return json.dumps(sheet_document(work.sheet) | {"runs": runs} | ticket) + "\n"


def parse_work(text: str) -> Work:
    document = parse_document(text, FORMAT)
    sheet = read_sheet(document)
    job = job_of(sheet, 1)
    runs = {
        backend: finished_run(job, _read_counts(backend, pairs, job.circuit.bits), backend)
        for backend, pairs in field(document, "runs", dict, {}).items()
    }
    ticket = read_ticket(field(document, "ticket", dict)) if "ticket" in document else None
    return Work(sheet, runs, ticket if ticket and is_remote(ticket.backend) else None)


def _read_counts(backend: str, pairs: Any, bits: int) -> Counts:
    def is_count(pair: Any) -> bool:
        is_pair = isinstance(pair, list) and [*map(type, pair)] == [int, int]
        return is_pair and 0 <= pair[0] < 1 << bits and 0 < pair[1] <= MAX_SHOTS

    if not (is_known(backend) and isinstance(pairs, list) and pairs and all(map(is_count, pairs))):
        raise BadInput(tr("The run on {backend} does not fit the circuit.", backend=quoted(backend)))
    return dict(pairs)
