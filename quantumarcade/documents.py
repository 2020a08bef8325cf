"""Parses versioned JSON, and names the slips of people who write it by hand. Nothing in a file is dropped silently."""

import json
import re
from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeGuard

from quantumarcade.errors import BadInput, NewerFormat
from quantumarcade.text import Message, message, one_line, phrase, plural_message, quoted, tr_plural

JsonObject = dict[str, Any]  # as `json` reads and writes it. Whoever reads a value checks its kind
Warn = Callable[[Message], None]  # hears of each part of a file that is left out

_MOST_WARNINGS = 20
# Keys that people add for other people, and that can't have been meant to change anything.
_REMARK = r"(?i)[_$#/].*|(?:author|comment|copyright|date|description|label|licen[cs]e|note|remark|todo)s?[0-9]*"

_WRONG_KIND = {
    int: phrase("{key} must be a whole number, not {value}."),
    float: phrase("{key} must be a number, not {value}."),
    bool: phrase("{key} must be true or false, not {value}."),
    str: phrase("{key} must be a text, not {value}."),
    list: phrase("{key} must be a list, not {value}."),
    dict: phrase("{key} must be an object, not {value}."),
}


def parse_object(text: str) -> JsonObject:
    if not text.strip():
        raise BadInput(message("The file is empty."))
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadInput(_json_fault(error)) from None
    except (RecursionError, ValueError):
        raise BadInput(message("The JSON is nested too deeply, or holds a number that is too long.")) from None
    if not isinstance(document, dict):
        raise BadInput(message("The file must hold one JSON object."))
    return document


def _json_fault(error: json.JSONDecodeError) -> Message:
    """Names the slips of a word processor, which look right on screen."""
    found = error.doc[error.pos : error.pos + 1]
    before = error.doc[: error.pos].rstrip()[-1:]
    place = {"line": error.lineno, "column": error.colno}
    if found in ("“", "”", "„", "‘", "’", "'"):
        return message(
            'Line {line}, column {column} is damaged: not valid JSON ({found} stands where a plain " must).',
            found=found,
            **place,
        )
    if found == "\xa0":
        return message(
            "Line {line}, column {column} is damaged: not valid JSON"
            " (a non-breaking space stands where a plain one must).",
            **place,
        )
    if error.doc.startswith(("//", "/*", "#"), error.pos):
        return message("Line {line}, column {column} is damaged: not valid JSON (JSON has no comments).", **place)
    if error.doc.startswith("```", error.pos):
        return message("Line {line}, column {column} is damaged: not valid JSON (take the code fence off).", **place)
    if before == "," and found in ("]", "}"):
        return message(
            "Line {line}, column {column} is damaged: not valid JSON (a comma stands after the last item).", **place
        )
    cause = error.msg.removesuffix(" at").removesuffix(" starting")  # Python puts the place after these
    return message("Line {line}, column {column} is damaged: not valid JSON ({cause}).", cause=cause, **place)


def parse_document(text: str, newest_format: int, unstated_format: object = ...) -> JsonObject:
    """A JSON object whose `format` this release can read."""
    document = parse_object(text)
    check_format(document, newest_format, unstated_format)
    return document


def check_format(document: JsonObject, newest_format: int, unstated_format: object = ...) -> None:
    version = field(document, "format", int, unstated_format)
    if version > newest_format:
        raise NewerFormat(
            message(
                "A newer Quantum Arcade wrote this file: its format is {found}, and this one reads {known}.",
                found=quoted(version),
                known=newest_format,
            )
        )
    if version < 1:
        raise BadInput(message("There is no format {found}.", found=quoted(version)))


def field(document: JsonObject, key: str, kind: type, default: object = ...) -> Any:
    """For files that people write: a value of exactly this JSON type. Without a default it is required."""
    if key not in document:
        if default is ...:
            raise BadInput(missing_key(key))
        return default
    if type(document[key]) is not kind:
        raise BadInput(wrong_kind(key, kind, document[key]))
    return document[key]


def is_number(value: object) -> TypeGuard[float]:
    """To Python, true and false are numbers too."""
    return type(value) in (int, float)


def texts(document: JsonObject, key: str, default: object = ...) -> tuple[str, ...]:
    values = field(document, key, list, default)
    for value in values:
        if not isinstance(value, str):
            raise BadInput(message("{key} must hold texts, not {value}.", key=quoted(key), value=quoted(value)))
    return tuple(values)


def check_keys(holder: JsonObject, known: Collection[str], warn: Warn, vital: Collection[str] = ()) -> None:
    """Warns of each unknown key, but refuses one that looks like a misspelling of a `vital` key that is absent."""
    absent = [key for key in known if key not in holder]
    unknown = [key for key in holder if key not in known]
    for number, key in enumerate(unknown):
        # Finding the nearest key is slow, and a file may hold a million.
        meant = _nearest(key, absent) if number < 5 * _MOST_WARNINGS else None
        if meant is None:
            warn(message("The key {key} is unknown, and is ignored.", key=quoted(key)))
        elif meant in vital:
            raise BadInput(_misspelt(key, meant))
        else:
            warn(
                message(
                    "The key {key} is unknown, and is ignored. The nearest known key is {meant}.",
                    key=quoted(key),
                    meant=quoted(meant),
                )
            )


def only_keys(holder: JsonObject, known: Collection[str], warn: Warn) -> None:
    """Where any key may change the result: refuses every unknown one but a remark, such as `comment`."""
    for key in holder:
        if key in known or re.fullmatch(_REMARK, key):
            continue
        if meant := _nearest(key, known):
            raise BadInput(_misspelt(key, meant))
        raise BadInput(
            message("The key {key} is unknown. The keys here are {known}.", key=quoted(key), known=", ".join(known))
        )
    check_keys(holder, known, warn)


def _nearest(key: str, known: Collection[str]) -> str | None:
    from difflib import get_close_matches  # late: a clean file never needs it

    if re.fullmatch(_REMARK, key):
        return None
    return next(iter(get_close_matches(key.strip().lower()[:40], known, n=1, cutoff=0.7)), None)


def _misspelt(key: str, meant: str) -> Message:
    return message("The key {key} is unknown. The nearest known key is {meant}.", key=quoted(key), meant=quoted(meant))


def shortened(text: str, longest: int, warn: Warn) -> str:
    """A name or a title, on one line."""
    if len(one_line(text, longest + 1)) > longest:
        warn(
            plural_message(
                "{text} is cut to {count} character.",
                "{text} is cut to {count} characters.",
                longest,
                text=quoted(text),
            )
        )
    return one_line(text, longest)


def unheard(warning: Message) -> None:
    """The `Warn` for what the app wrote itself, or was shipped with."""


def worded(warnings: Iterable[Message], most: int = _MOST_WARNINGS) -> list[str]:
    """Each one once, and not so many that they bury the result."""
    different = list(dict.fromkeys(warnings))
    lines = [str(each) for each in different[:most]]
    if more := len(different) - len(lines):
        lines.append(tr_plural("There is {count} more like it.", "There are {count} more like it.", more))
    return lines


def missing_key(key: str) -> Message:
    return message("The key {key} is missing.", key=quoted(key))


def wrong_kind(key: str, kind: type, value: object) -> Message:
    return message(_WRONG_KIND[kind], key=quoted(key), value=quoted(value))


def _without_repeats(pairs: list[tuple[str, object]]) -> JsonObject:
    document: JsonObject = {}
    for key, value in pairs:
        if key in document:
            raise BadInput(message("The key {key} stands twice in one object.", key=quoted(key)))
        document[key] = value
    return document
