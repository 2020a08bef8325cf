"""The saved game (`.qarcade`). docs/saved-games.md describes the format."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from quantumarcade.documents import field, parse_document, texts
from quantumarcade.engine.events import Forfeit, Resigned, TimedOut
from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Entry, Match, SecretMoves
from quantumarcade.engine.rules import SecretTurn
from quantumarcade.engine.seeds import SECRET_BITS, Seeds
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
from quantumarcade.text import bit_string, message, quoted

FORMAT = 2
SUFFIX = ".qarcade"
FindGame = Callable[[str], Game]
_FORFEITS: dict[str, type[Forfeit]] = {"resign": Resigned, "timeout": TimedOut}
_FORFEIT_WORDS = {kind: word for word, kind in _FORFEITS.items()}
_SECRET_DIGITS = SECRET_BITS // 4


def dump_match(match: Match) -> str:
    """JSON with one log entry to a line, so that people can read it."""
    head: dict[str, Any] = {
        "format": _oldest_format_for(match),
        "game": match.game.id,
        "options": match.options,
        "seats": match.seats,
        "names": match.names,
        "seed": match.seeds.setup,
    }
    if match.seeds.secret is not None:
        head["secret"] = f"{match.seeds.secret:0{_SECRET_DIGITS}x}"
    if match.sealed:
        head["sealed"] = [match.sealed.get(seat) for seat in range(len(match.seats))]
    if match.ticket:
        head["ticket"] = asdict(match.ticket)
    entries = ",".join(f"\n  {json.dumps(entry)}" for entry in _written_log(match))
    return f'{json.dumps(head)[:-1]},\n "log": [{entries}]}}\n'


def _oldest_format_for(match: Match) -> int:
    """So that what a reader of format 1 can replay, such as a bot match, stays open to it."""
    has_forfeit = any(isinstance(entry, Forfeit) for entry in match.log)
    return FORMAT if match.seeds.secret is not None or match.sealed or has_forfeit else 1


def _written_log(match: Match) -> Iterator[str | dict[str, Any]]:
    for index, entry in enumerate(match.log):
        match entry:
            case str():
                yield entry
            case SecretMoves():
                yield from (move for _, move in entry.by_seat)
            case Forfeit():
                yield f"{_FORFEIT_WORDS[type(entry)]} {entry.seat}"
            case Result():
                measure = match.awaiting_at(index)
                assert isinstance(measure, Measure)
                yield _written_result(entry, measure)


def load_match(text: str, find_game: FindGame) -> Match:
    """Checks the record by playing it from the start."""
    document = parse_document(text, FORMAT)
    if document["format"] == 1:  # it had neither, and ignored keys that it did not know
        document.pop("secret", None)
        document.pop("sealed", None)
    match = Match(
        find_game(field(document, "game", str)),
        field(document, "options", dict, {}),
        texts(document, "seats"),
        Seeds(field(document, "seed", int), _read_secret(field(document, "secret", str, None))),
        texts(document, "names", []),
    )
    for number, entry in enumerate(field(document, "log", list), start=1):
        try:
            match.take(_read_entry(entry, match))
        except BadInput as error:
            raise type(error)(message("Log entry {number}: {cause}", number=number, cause=error)) from None
    _seal(match, field(document, "sealed", list, []))
    if document.get("ticket") is not None and isinstance(match.awaiting, Measure):
        match.ticket = read_ticket(field(document, "ticket", dict))
    return match


def _read_secret(digits: str | None) -> int | None:
    if digits is None:
        return None
    if not re.fullmatch(f"[0-9a-fA-F]{{{_SECRET_DIGITS}}}", digits):
        raise BadInput(message("'secret' must be 32 hexadecimal digits."))
    return int(digits, 16)


def _read_entry(entry: object, match: Match) -> Entry:
    if isinstance(entry, dict):
        return _read_result(entry, match.measuring())
    if not isinstance(entry, str):
        raise BadInput(message("{entry} is neither a move nor a measurement.", entry=quoted(entry)))
    match entry.lower().split():
        case [word, seat] if word in _FORFEITS and re.fullmatch("[0-9]{1,2}", seat):
            return _FORFEITS[word](int(seat))
    return entry


def _seal(match: Match, moves: list[object]) -> None:
    for seat, move in enumerate(moves):
        if move is None:
            continue
        if not isinstance(move, str) or not isinstance(match.awaiting, SecretTurn):
            raise BadInput(message("'sealed' must hold a move or null for each seat, and only in a secret turn."))
        try:
            match.play(move, seat)
        except BadInput as error:
            raise type(error)(message("The sealed move of seat {seat}: {cause}", seat=seat, cause=error)) from None


def _written_result(result: Result, measure: Measure) -> dict[str, Any]:
    width = len(measure.read)
    written: dict[str, Any] = {
        "counts": _write_counts(result.counts, width),
        "draws": [bit_string(outcome, width) for outcome in result.draws],
    }
    if result.backend:
        written["backend"] = result.backend
    if result.job_id:
        written["job_id"] = result.job_id
    if result.twin and measure.twin:
        written["twin"] = _write_counts(result.twin, len(measure.twin.read))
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
        raise BadInput(message("{bits} is not a {width}-bit string.", bits=quoted(bits), width=width))
    return int(bits, 2)


def read_ticket(ticket: dict[str, Any]) -> Ticket:
    try:
        shots, job_id = field(ticket, "shots", int, DEFAULT_SHOTS), field(ticket, "job_id", str, "")
        if not 100 <= shots <= MAX_SHOTS:
            raise BadInput(message("'shots' must be from 100 to 1,000,000."))
        if job_id and not is_job_id(job_id):
            raise BadInput(message("{id} is not a job's id.", id=quoted(job_id)))
        token, seed, backend = field(ticket, "token", str), field(ticket, "seed", int), field(ticket, "backend", str)
        return Ticket(token, seed, backend, shots, read_noise(ticket), job_id)
    except BadInput as error:
        raise BadInput(message("The ticket: {cause}", cause=error)) from None


def read_noise(holder: dict[str, Any]) -> AerNoise:
    levels = field(holder, "noise", list, list(AerNoise()))
    if len(levels) != 3 or any(type(level) not in (int, float) or not 0 <= level <= MOST_NOISE for level in levels):
        raise BadInput(message("'noise' must be three numbers from 0 to {most}.", most=MOST_NOISE))
    return AerNoise(*levels)
