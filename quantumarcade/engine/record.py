"""The saved game (`.qarcade`). docs/formats.md describes the format."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from quantumarcade.documents import JsonObject, Warn, check_keys, parse_document, shortened, unheard, wrong_kind
from quantumarcade.engine.events import Forfeit, Resigned, TimedOut
from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Entry, Match, SecretMoves
from quantumarcade.engine.rules import SecretTurn
from quantumarcade.engine.seeds import SECRET_BITS, Seeds
from quantumarcade.engine.sides import LONGEST_NAME
from quantumarcade.engine.tickets import read_ticket
from quantumarcade.errors import BadInput
from quantumarcade.file_limit import MAX_FILE_BYTES
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.measurement import Counts, Measure, Result
from quantumarcade.schemas import convert, to_document
from quantumarcade.text import Message, bit_string, message, plural_message, quoted

FORMAT = 2
SUFFIX = ".qarcade"
LONGEST_CODE = 2000
FindGame = Callable[[str], Game]
_FORFEITS: dict[str, type[Forfeit]] = {"resign": Resigned, "timeout": TimedOut}
_FORFEIT_WORDS = {kind: word for word, kind in _FORFEITS.items()}
_SECRET_DIGITS = SECRET_BITS // 4


class _SavedGame(Struct):
    game: str
    seats: tuple[str, ...]
    seed: int
    log: list[Any]  # read one by one, so that a fault can name its entry
    options: JsonObject = {}
    names: tuple[str, ...] = ()
    secret: str | None = None
    sealed: list[Any] = []
    hinted: list[list[int]] = []
    code: str = ""
    hints: bool = True
    ticket: Any = None  # read only if a measurement is due


class _SavedResult(Struct, omit_defaults=True):
    """Its outcomes are strings of bits."""

    counts: dict[str, int]
    draws: tuple[str, ...] | None = None  # not (), which must be written all the same
    backend: str = ""
    job_id: str = ""
    twin: JsonObject | None = None  # read only if the measurement has one


class _Twin(Struct):
    twin: dict[str, int]


def dump_match(match: Match) -> str:
    """JSON with one log entry to a line, so that people can read it."""
    text, _ = dump_to_fit(match)
    return text


def dump_to_fit(match: Match, most_bytes: int = MAX_FILE_BYTES) -> tuple[str, int]:
    """The record, and how many measurements had to leave out the shots that decided nothing: the oldest, paid last."""
    entries = list(_written_log(match))
    lines = [json.dumps(entry) for entry in entries]
    excess = len(_framed(match, lines)) - most_bytes
    results = [(index, entry) for index, entry in enumerate(entries) if isinstance(entry, dict)]
    measures = [due for due in map(match.awaiting_at, range(len(match.log))) if isinstance(due, Measure)]
    # A resignation may stand in place of the last result.
    drawn = [result for result, measure in zip(results, measures, strict=False) if measure.draws]
    thinned = 0
    for index, entry in sorted(drawn, key=lambda each: Backend(each[1].get("backend", "")).is_paid):
        if excess <= 0:
            break
        line = json.dumps(entry | {"counts": Counter(sorted(entry["draws"]))})
        excess -= len(lines[index]) - len(line)
        lines[index] = line
        thinned += 1
    return _framed(match, lines), thinned


def _framed(match: Match, lines: list[str]) -> str:
    head: JsonObject = {
        "format": _oldest_format_for(match),
        "game": match.game.id,
        "options": match.game.saved_options(match.options),
        "seats": match.seats,
        "names": match.names,
        "seed": match.seeds.setup,
    }
    if match.seeds.secret is not None:
        head["secret"] = f"{match.seeds.secret:0{_SECRET_DIGITS}x}"
    if match.sealed:
        head["sealed"] = [match.sealed.get(seat) for seat in range(len(match.seats))]
    if any(hinted := _hinted(match)):
        head["hinted"] = hinted
    if match.code:
        head["code"] = match.code
    if not match.allows_hints:
        head["hints"] = False
    if match.ticket:
        head["ticket"] = to_document(match.ticket)
    entries = ",".join(f"\n  {line}" for line in lines)
    return f'{json.dumps(head)[:-1]},\n "log": [{entries}]}}\n'


def _oldest_format_for(match: Match) -> int:
    """So that what a reader of format 1 can replay, such as a bot match, stays open to it."""
    has_forfeit = any(isinstance(entry, Forfeit) for entry in match.log)
    return FORMAT if match.seeds.secret is not None or match.sealed or has_forfeit or any(_hinted(match)) else 1


def _hinted(match: Match) -> list[list[int]]:
    return [match.hinted_moves(seat) for seat in range(len(match.seats))]


def _written_log(match: Match) -> Iterator[str | JsonObject]:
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


def load_match(text: str, find_game: FindGame, warn: Warn = unheard) -> Match:
    """Checks the record by playing it from the start. The format promises that no unknown key is refused."""

    def warn_at(number: int, cause: Message) -> None:
        warn(_at_entry(number, cause))

    document = parse_document(text, FORMAT)
    if document["format"] == 1:  # it had none of these, and ignored keys that it did not know
        for key in ("secret", "sealed", "hinted"):
            if document.pop(key, None) is not None:
                warn(message("The key {key} needs format 2, and is ignored.", key=quoted(key)))
    check_keys(document, ("format", *_SavedGame.__struct_fields__), warn)
    saved = convert(document, _SavedGame)
    match = Match(
        find_game(saved.game), saved.options, saved.seats, Seeds(saved.seed, _read_secret(saved.secret)), saved.names
    )
    match.code = shortened(saved.code, LONGEST_CODE, warn)
    match.allows_hints = saved.hints
    if len(saved.log) > match.game.longest_log:
        raise BadInput(
            plural_message(
                "The log is longer than this game's limit of {count:,} entry. Cut it short to replay its start.",
                "The log is longer than this game's limit of {count:,} entries. Cut it short to replay its start.",
                match.game.longest_log,
            )
        )
    for name in saved.names:
        shortened(name, LONGEST_NAME, warn)  # as it will be shown
    for number, entry in enumerate(saved.log, start=1):
        try:
            match.take(_read_entry(entry, match, partial(warn_at, number)))
        except BadInput as error:
            raise type(error)(_at_entry(number, error)) from None
    _seal(match, saved.sealed)
    _note_hints(match, saved.hinted)
    if saved.ticket is not None and isinstance(match.awaiting, Measure):
        if not isinstance(saved.ticket, dict):
            raise BadInput(wrong_kind("ticket", dict, saved.ticket))
        match.ticket = read_ticket(saved.ticket, warn)
    elif saved.ticket is not None:
        warn(message("No measurement is due, so the ticket is ignored."))
    return match


def _at_entry(number: int, cause: object) -> Message:
    return message("Log entry {number}: {cause}", number=number, cause=cause)


def _read_secret(digits: str | None) -> int | None:
    if digits is None:
        return None
    if not re.fullmatch(f"[0-9a-fA-F]{{{_SECRET_DIGITS}}}", digits):
        raise BadInput(message("'secret' must be 32 hexadecimal digits."))
    return int(digits, 16)


def _read_entry(entry: object, match: Match, warn: Warn) -> Entry:
    if isinstance(entry, dict):
        return _read_result(entry, match.measuring(), warn)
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


def _note_hints(match: Match, hinted: list[list[int]]) -> None:
    possible = range(1, match.game.longest_log + 1)
    if len(hinted) > len(match.seats) or any(number not in possible for numbers in hinted for number in numbers):
        raise BadInput(message("'hinted' must hold a list for each seat, with the numbers of its moves from 1."))
    for seat, numbers in enumerate(hinted):
        match.note_hints(seat, numbers)


def _written_result(result: Result, measure: Measure) -> JsonObject:
    width = len(measure.read)
    draws = tuple(bit_string(outcome, width) for outcome in result.draws)
    saved = _SavedResult(_write_counts(result.counts, width), draws, str(result.backend), result.job_id)
    if result.twin and measure.twin:
        saved.twin = _write_counts(result.twin, len(measure.twin.read))
    return to_document(saved)


def _write_counts(counts: Counts, width: int) -> dict[str, int]:
    return {bit_string(outcome, width): counts[outcome] for outcome in sorted(counts)}


def _read_result(entry: JsonObject, measure: Measure, warn: Warn) -> Result:
    check_keys(entry, _SavedResult.__struct_fields__, warn)
    saved = convert(entry, _SavedResult)
    width = len(measure.read)
    counts = _read_counts(saved.counts, width)
    draws = tuple(_read_bits(bits, width) for bits in saved.draws or ())
    twin = None
    if measure.twin and saved.twin is not None:
        twin = _read_counts(convert(entry, _Twin).twin, len(measure.twin.read))
    elif saved.twin is not None:
        warn(message("This measurement is not secret, so its 'twin' is ignored."))
    return Result(counts, draws, Backend(saved.backend), twin, saved.job_id)


def _read_counts(counts: dict[str, int], width: int) -> Counts:
    return {_read_bits(bits, width): count for bits, count in counts.items()}


def _read_bits(bits: str, width: int) -> int:
    if len(bits) != width or bits.strip("01"):
        raise BadInput(message("{bits} is not a {width}-bit string.", bits=quoted(bits), width=width))
    return int(bits, 2)
