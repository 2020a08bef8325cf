"""What the Lab's and the Workshop's stored results have in common."""

import json
import zlib

from msgspec import Struct

from quantumarcade.documents import JsonObject
from quantumarcade.engine.tickets import check_noise, read_ticket
from quantumarcade.errors import BadInput
from quantumarcade.quantum.backends import NOISY_AER, Backend
from quantumarcade.quantum.measurement import MAX_SHOTS, AerNoise, Counts, Measure, Shots, Ticket
from quantumarcade.schemas import convert
from quantumarcade.text import quoted, tr

Pairs = list[tuple[int, int]]  # each outcome, with its count


class _Terms(Struct):
    noise: AerNoise | None = None
    ticket: JsonObject | None = None


def checksum(subject: object) -> str:
    """Of what was run, as JSON. People edit these files by hand, and the results then belong to something else."""
    return f"{zlib.crc32(json.dumps(subject, sort_keys=True).encode()):08x}"


def finished_run(job: Measure, counts: Counts, backend: Backend, noise: AerNoise | None, job_id: str = "") -> Shots:
    noise = noise if backend == NOISY_AER else None
    return Shots(job, counts, sum(counts.values()), backend, trial=True, noise=noise, job_id=job_id)


def read_run(job: Measure, pairs: Pairs, backend: Backend, noise: AerNoise | None, job_id: str = "") -> Shots:
    outcomes = 1 << job.program.bits
    fits = all(0 <= outcome < outcomes and 0 < count <= MAX_SHOTS for outcome, count in pairs)
    if not (backend.is_known and pairs and fits):
        raise BadInput(tr("The run on {backend} does not fit the circuit.", backend=quoted(backend)))
    return finished_run(job, dict(pairs), backend, noise, job_id)


def read_terms(document: JsonObject) -> tuple[AerNoise | None, Ticket | None]:
    """The rates of the run on noisy Aer, and the ticket of a job that IonQ still has."""
    check_noise(document)
    terms = convert(document, _Terms)
    ticket = None if terms.ticket is None else read_ticket(terms.ticket)
    return terms.noise, ticket if ticket and ticket.backend.is_remote else None
