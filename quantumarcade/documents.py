"""Parses versioned JSON, and names the slips of people who write it by hand."""

import json
from typing import Any

from quantumarcade.errors import BadInput, NewerFormat
from quantumarcade.text import Message, message, phrase, quoted

_WRONG_KIND = {
    int: phrase("{key} must be a whole number, not {value}."),
    float: phrase("{key} must be a number, not {value}."),
    bool: phrase("{key} must be true or false, not {value}."),
    str: phrase("{key} must be a text, not {value}."),
    list: phrase("{key} must be a list, not {value}."),
    dict: phrase("{key} must be an object, not {value}."),
}


def parse_object(text: str) -> dict[str, Any]:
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
    if before == "," and found in ("]", "}"):
        return message(
            "Line {line}, column {column} is damaged: not valid JSON (a comma stands after the last item).", **place
        )
    cause = error.msg.removesuffix(" at").removesuffix(" starting")  # Python puts the place after these
    return message("Line {line}, column {column} is damaged: not valid JSON ({cause}).", cause=cause, **place)


def parse_document(text: str, newest_format: int, unstated_format: Any = ...) -> dict[str, Any]:
    """A JSON object whose `format` this release can read."""
    document = parse_object(text)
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
    return document


def field(document: dict[str, Any], key: str, kind: type, default: Any = ...) -> Any:
    """For files that people write: a value of exactly this JSON type. Without a default it is required."""
    if key not in document:
        if default is ...:
            raise BadInput(missing_key(key))
        return default
    if type(document[key]) is not kind:
        raise BadInput(wrong_kind(key, kind, document[key]))
    return document[key]


def texts(document: dict[str, Any], key: str, default: Any = ...) -> tuple[str, ...]:
    values = field(document, key, list, default)
    for value in values:
        if not isinstance(value, str):
            raise BadInput(message("{key} must hold texts, not {value}.", key=quoted(key), value=quoted(value)))
    return tuple(values)


def missing_key(key: str) -> Message:
    return message("The key {key} is missing.", key=quoted(key))


def wrong_kind(key: str, kind: type, value: object) -> Message:
    return message(_WRONG_KIND[kind], key=quoted(key), value=quoted(value))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for key, value in pairs:
        if key in document:
            raise BadInput(message("The key {key} stands twice in one object.", key=quoted(key)))
        document[key] = value
    return document
