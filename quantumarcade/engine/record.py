"""The saved game (`.qarcade`). docs/saved-games.md describes the format."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from quantumarcade.documents import field, parse_document, read_text, texts
from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Match
from quantumarcade.errors import BadInput
from quantumarcade.quantum.measurement import (
    DEFAULT_SHOTS,
    MAX_SHOTS,
    MOST_NOISE,
    AerNoise,
    Counts,
    Measure,
    Result,
    Ticket,
    is_job_id,
)
from quantumarcade.text import bit_string, quoted, tr

FORMAT = 1
SUFFIX = ".qarcade"

FindGame = Callable[[str], Game]


def dump_match(match: Match) -> str:
    """JSON with one log entry to a line, so that people can read it."""
    head: dict[str, Any] = {
        "format": FORMAT,
        "game": match.game.id,
        "options": match.options,
        "seats": match.seats,
        "names": match.names,
        "seed": match.seed,
    }
    if match.ticket:
        head["ticket"] = asdict(match.ticket)
    entries = ",".join(f"\n  {json.dumps(_entry_at(match, step))}" for step in range(len(match.log)))
    return f'{json.dumps(head)[:-1]},\n "log": [{entries}]}}\n'


def read_match(path: Path, find_game: FindGame) -> Match:
    try:
        return load_match(read_text(path), find_game)
    except BadInput as error:
        raise type(error)(f"{path}: {error}") from None


def load_match(text: str, find_game: FindGame) -> Match:
    """Checks the record by playing it from the start."""
    document = parse_document(text, FORMAT)
    match = Match(
        find_game(field(document, "game", str)),
        field(document, "options", dict, {}),
        texts(document, "seats"),
        field(document, "seed", int),
        texts(document, "names", []),
    )
    for number, entry in enumerate(field(document, "log", list), start=1):
        try:
            if isinstance(entry, str):
                match.play(entry)
            elif isinstance(entry, dict):
                match.resolve(_read_result(entry, match.measuring()))
            else:
                raise BadInput(tr("{entry} is neither a move nor a measurement.", entry=quoted(entry)))
        except BadInput as error:
            raise type(error)(tr("Log entry {number}: {cause}", number=number, cause=error)) from None
    if document.get("ticket") is not None and isinstance(match.awaiting, Measure):
        match.ticket = read_ticket(field(document, "ticket", dict))
    return match


def _entry_at(match: Match, step: int) -> Any:
    entry, measure = match.log[step], match.awaiting_at(step)
    if isinstance(entry, str) or not isinstance(measure, Measure):
        return entry
    width = len(measure.read)
    written: dict[str, Any] = {
        "counts": _write_counts(entry.counts, width),
        "draws": [bit_string(outcome, width) for outcome in entry.draws],
    }
    if entry.backend:
        written["backend"] = entry.backend
    if entry.job_id:
        written["job_id"] = entry.job_id
    if entry.twin and measure.twin:
        written["twin"] = _write_counts(entry.twin, len(measure.twin.read))
    return written


def _write_counts(counts: Counts, width: int) -> dict[str, int]:
    return {bit_string(outcome, width): counts[outcome] for outcome in sorted(counts)}


def _read_result(entry: dict[str, Any], measure: Measure) -> Result:
    width = len(measure.read)
    twin = field(entry, "twin", dict, None)
    return Result(
        _read_counts(field(entry, "counts", dict), width),
        tuple(_read_bits(bits, width) for bits in texts(entry, "draws", [])),
        field(entry, "backend", str, ""),
        _read_counts(twin, len(measure.twin.read)) if measure.twin and twin is not None else None,
        field(entry, "job_id", str, ""),
    )


def _read_counts(counts: dict[str, Any], width: int) -> Counts:
    return {_read_bits(bits, width): field(counts, bits, int) for bits in counts}


def _read_bits(bits: str, width: int) -> int:
    if len(bits) != width or bits.strip("01"):
        raise BadInput(tr("{bits} is not a {width}-bit string.", bits=quoted(bits), width=width))
    return int(bits, 2)


def read_ticket(ticket: dict[str, Any]) -> Ticket:
    try:
        shots, job_id = field(ticket, "shots", int, DEFAULT_SHOTS), field(ticket, "job_id", str, "")
        if not 100 <= shots <= MAX_SHOTS:
            raise BadInput(tr("'shots' must be from 100 to 1,000,000."))
        if job_id and not is_job_id(job_id):
            raise BadInput(tr("{id} is not a job's id.", id=quoted(job_id)))
        token, seed, backend = field(ticket, "token", str), field(ticket, "seed", int), field(ticket, "backend", str)
        return Ticket(token, seed, backend, shots, read_noise(ticket), job_id)
    except BadInput as error:
        raise BadInput(tr("The ticket: {cause}", cause=error)) from None


def read_noise(holder: dict[str, Any]) -> AerNoise:
    levels = field(holder, "noise", list, list(AerNoise()))
    if len(levels) != 3 or any(type(level) not in (int, float) or not 0 <= level <= MOST_NOISE for level in levels):
        raise BadInput(tr("'noise' must be three numbers from 0 to {most}.", most=MOST_NOISE))
    return AerNoise(*levels)
