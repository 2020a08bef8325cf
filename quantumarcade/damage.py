"""Quantum Arena's damage calculation, for game writers. The names in `__all__` are public: see docs/formats.md."""

import json
import warnings
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from quantumarcade.batch import check_request, noise_of, run_batch
from quantumarcade.documents import worded
from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.games.arena.circuit import exact_damage
from quantumarcade.games.arena.damage_event import DamageEvent, parse_event
from quantumarcade.games.arena.parts import parts_for
from quantumarcade.quantum.backends import Backend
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
    chosen = Backend(str.__str__(backend))  # `str()` would give the name of a caller's `(str, Enum)` member
    check_request(shots, chosen)
    parsed, ignored = read_event(event)
    for warning in ignored:
        warnings.warn(warning, stacklevel=2)
    return run_event(parsed, shots, seed, chosen, pay)


def run_event(parsed: DamageEvent, shots: int, seed: int | None, backend: Backend, pay: bool) -> dict[str, list[float]]:
    parts = list(parts_for(parsed, shots, backend, noise_of(backend)))
    results = run_batch([part.measure for part in parts], backend, seed, pay)
    damage = [0.0] * len(parsed.players)
    for part, result in zip(parts, results, strict=True):
        part.add_to(damage, result.counts)
    figures = {"damage": damage, "exact": exact_damage(parsed)}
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
