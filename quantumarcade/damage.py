"""Quantum Arena's damage calculation, for game writers. The names in `__all__` are public: see docs/damage.md."""

import json
import warnings
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from quantumarcade.batch import check_request, run_batch
from quantumarcade.documents import worded
from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.games.arena.circuit import added_up, exact_damage, parts_of
from quantumarcade.games.arena.damage_event import DamageEvent, parse_event
from quantumarcade.quantum.backends import limits
from quantumarcade.text import Message, tr
from quantumarcade.textfiles import read_text

__all__ = ["BadInput", "JobFailed", "measure_damage"]


def measure_damage(
    event: Mapping[str, Any] | str | PathLike[str],
    *,
    shots: int = 1024,
    seed: int | None = None,
    backend: str = "aer",
    pay: bool = False,
) -> dict[str, list[float]]:
    """Runs a damage event, given as its JSON object or as the path of its file.

    Returns `damage`, from the measured shots, and `exact`: for each player, in order, from 0 to 100.
    On IonQ's hardware it sends nothing unless `pay` is true, and raises `BadInput` with the price instead.
    Raises `BadInput`, which names the field at fault, or `JobFailed`. Call it from the main thread:
    Qiskit crashes once the thread that first imported it has ended. A key that is ignored gives a `UserWarning`.
    """
    check_request(shots, backend)
    parsed, ignored = read_event(event)
    for warning in ignored:
        warnings.warn(warning, stacklevel=2)
    return run_event(parsed, shots, seed, backend, pay)


def run_event(parsed: DamageEvent, shots: int, seed: int | None, backend: str, pay: bool) -> dict[str, list[float]]:
    parts = list(parts_of(parsed, shots, limits(backend).widest_gate, limits(backend).piece))
    results = run_batch([part.measure for part in parts], backend, seed, pay)
    runs = zip(parts, (result.counts for result in results), strict=True)
    figures = {"damage": added_up(parsed, runs), "exact": exact_damage(parsed)}
    return {name: [round(each, 9) for each in values] for name, values in figures.items()}


def read_event(event: Mapping[str, Any] | str | PathLike[str]) -> tuple[DamageEvent, list[str]]:
    """With warnings about what was left out of it."""
    ignored: list[Message] = []
    if isinstance(event, Mapping):
        return parse_event(_as_json(event), ignored.append), worded(ignored)
    path = Path(event)
    try:
        return parse_event(read_text(path), ignored.append), worded(ignored)
    except BadInput as error:
        raise type(error)(f"{path}: {error}") from None


def _as_json(event: Mapping[str, Any]) -> str:
    try:
        return json.dumps(dict(event))
    except (TypeError, ValueError) as error:
        raise BadInput(tr("The event must hold only JSON values: {cause}.", cause=error)) from None
