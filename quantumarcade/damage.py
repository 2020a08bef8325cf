"""Quantum Arena's damage calculation, for people who write games. This module is public: see docs/damage.md."""

import json
import secrets
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from quantumarcade.backends.catalog import BACKENDS, widest_gate
from quantumarcade.backends.jobs import run_measurement
from quantumarcade.core.dice import Dice
from quantumarcade.core.errors import BadInput, JobFailed
from quantumarcade.core.rules import MAX_SHOTS
from quantumarcade.core.text import quoted
from quantumarcade.games.arena.circuit import added_up, exact_damage, parts_of
from quantumarcade.games.arena.event import parse_event, read_event

__all__ = ["BadInput", "JobFailed", "measure_damage"]


def measure_damage(
    event: Mapping[str, Any] | str | PathLike[str], *, shots: int = 1024, seed: int | None = None, backend: str = "aer"
) -> dict[str, list[float]]:
    """Runs a damage event, given as its JSON object or as the path of its file.

    Returns `damage`, from the measured shots, and `exact`: for each player, in order, from 0 to 100.
    Raises `BadInput`, which names the field at fault, or `JobFailed`. Call it from the main thread:
    Qiskit crashes once the thread that first imported it has ended.
    """
    if type(shots) is not int or not 1 <= shots <= MAX_SHOTS:
        raise BadInput(f"shots must be a whole number from 1 to the limit of 1,000,000, not {quoted(shots)}.")
    if backend not in BACKENDS:
        raise BadInput(f"There is no backend {quoted(backend)}. The backends are: {', '.join(BACKENDS)}.")
    parsed = parse_event(_as_json(event)) if isinstance(event, Mapping) else read_event(Path(event))
    seeds = Dice(secrets.randbits(53) if seed is None else seed, "damage")
    parts = parts_of(parsed, shots, widest_gate(backend))
    runs = ((part, run_measurement(part.measure, backend, seeds.seed()).counts) for part in parts)
    figures = {"damage": added_up(parsed, runs), "exact": exact_damage(parsed)}
    return {name: [round(each, 9) for each in values] for name, values in figures.items()}


def _as_json(event: Mapping[str, Any]) -> str:
    try:
        return json.dumps(dict(event))
    except (TypeError, ValueError) as error:
        raise BadInput(f"The event must hold only JSON values: {error}.") from None
