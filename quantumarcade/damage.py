"""Quantum Arena's damage calculation, for people who write games. This module is public: see docs/damage.md."""

import json
import secrets
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from quantumarcade.backends.catalog import AER, is_known, is_remote, limits
from quantumarcade.backends.ionq.account import load_key, make_account
from quantumarcade.backends.ionq.blocking import run_remotely
from quantumarcade.backends.jobs import run_measurement
from quantumarcade.core.dice import Dice
from quantumarcade.core.documents import read_text
from quantumarcade.core.errors import BadInput, JobFailed
from quantumarcade.core.rules import MAX_SHOTS
from quantumarcade.core.text import quoted
from quantumarcade.games.arena.circuit import added_up, exact_damage, parts_of
from quantumarcade.games.arena.event import parse_event, read_event
from quantumarcade.shell.profile import default_home
from quantumarcade.shell.settings import FILE, Settings, parse_settings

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
    Qiskit crashes once the thread that first imported it has ended.
    """
    if type(shots) is not int or not 1 <= shots <= MAX_SHOTS:
        raise BadInput(f"shots must be a whole number from 1 to the limit of 1,000,000, not {quoted(shots)}.")
    if not is_known(backend):
        raise BadInput(
            f"There is no backend {quoted(backend)}. Try aer, aer:noisy, ionq:simulator or ionq:qpu.forte-1."
        )
    parsed = parse_event(_as_json(event)) if isinstance(event, Mapping) else read_event(Path(event))
    seeds = Dice(secrets.randbits(53) if seed is None else seed, "damage")
    parts = list(parts_of(parsed, shots, limits(backend).widest_gate, limits(backend).piece))
    measures, settings = [part.measure for part in parts], _settings() if backend != AER else None
    if settings and is_remote(backend):
        results = run_remotely(measures, backend, make_account(load_key() or "", settings.ionq_url), pay, seeds)
    else:
        noise = settings.noise if settings else None
        results = (run_measurement(measure, backend, seeds.seed(), noise=noise) for measure in measures)
    runs = zip(parts, (result.counts for result in results), strict=True)
    figures = {"damage": added_up(parsed, runs), "exact": exact_damage(parsed)}
    return {name: [round(each, 9) for each in values] for name, values in figures.items()}


def _as_json(event: Mapping[str, Any]) -> str:
    try:
        return json.dumps(dict(event))
    except (TypeError, ValueError) as error:
        raise BadInput(f"The event must hold only JSON values: {error}.") from None


def _settings() -> Settings:
    """Only read: the window may be running, and they are its to write."""
    path = default_home() / FILE
    try:
        return parse_settings(read_text(path)) if path.exists() else Settings()
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
