"""A workshop's last run. Its document has a public format with no place for that, so the run is a file beside it."""

import json
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from quantumarcade.documents import JsonObject, parse_document
from quantumarcade.errors import BadInput
from quantumarcade.quantum.backends import NO_BACKEND, Backend
from quantumarcade.quantum.measurement import AerNoise, Ticket
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.runs import Pairs, checksum, read_terms
from quantumarcade.text import tr

FORMAT = 1
SUFFIX = ".qruns"


@dataclass(frozen=True)
class WorkshopRun:
    """Circuits that run one after another on one backend."""

    document: str  # as it was when they were made from it
    backend: Backend
    counts: tuple[Pairs, ...] = ()  # of those that have ended
    noise: AerNoise | None = None
    ticket: Ticket | None = None  # of the next one

    @property
    def is_empty(self) -> bool:
        return not (self.counts or self.ticket)


class _StoredRun(Struct):
    checksum: str = ""  # of the document
    backend: Backend = NO_BACKEND
    counts: tuple[Pairs, ...] = ()


def beside(path: Path) -> Path:
    return path.with_name(path.name + SUFFIX)


def dump_run(run: WorkshopRun | None) -> str:
    if run is None or run.is_empty:
        return dump_document(FORMAT, {})
    stored: JsonObject = {
        "checksum": checksum(json.loads(run.document)),
        "backend": run.backend,
        "counts": run.counts,
        "noise": run.noise,
        "ticket": run.ticket,
    }
    return dump_document(FORMAT, {key: value for key, value in stored.items() if value is not None})


def parse_run(text: str, document: str) -> WorkshopRun | None:
    """`document` is the one that it stands beside."""
    content = parse_document(text, FORMAT)
    stored = convert(content, _StoredRun)
    run = WorkshopRun(document, stored.backend, stored.counts, *read_terms(content))
    if run.is_empty:
        return None
    run.backend.require_known()
    if stored.checksum != checksum(json.loads(document)) or (run.ticket and run.ticket.backend != run.backend):
        raise BadInput(tr("These results belong to another event."))
    return run
