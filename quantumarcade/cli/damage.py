"""`quantumarcade damage`: runs a damage event."""

from pathlib import Path

from quantumarcade.batch import check_request
from quantumarcade.cli.reporting import report
from quantumarcade.damage import read_event, run_event
from quantumarcade.documents import JsonObject
from quantumarcade.quantum.backends import Backend


def damage(path: Path, shots: int, seed: int | None, backend: Backend, pay: bool) -> JsonObject:
    check_request(shots, backend)
    event, warnings = read_event(path)
    reported = report(path, warnings)
    return {**run_event(event, shots, seed, backend, pay), **reported}
