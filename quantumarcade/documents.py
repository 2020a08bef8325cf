"""Parses versioned JSON, and names the slips of people who write it by hand."""

import json
from typing import Any

from quantumarcade.errors import BadInput, NewerFormat
from quantumarcade.text import quoted, tr


def parse_object(text: str) -> dict[str, Any]:
    if not text.strip():
        raise BadInput(tr("The file is empty."))
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadInput(
            tr(
                "Line {line}, column {column} is damaged: not valid JSON ({cause}).",
                line=error.lineno,
                column=error.colno,
                cause=_json_fault(error),
            )
        ) from None
    except (RecursionError, ValueError):
        raise BadInput(tr("The JSON is nested too deeply, or holds a number that is too long.")) from None
    if not isinstance(document, dict):
        raise BadInput(tr("The file must hold one JSON object."))
    return document


def _json_fault(error: json.JSONDecodeError) -> str:
    """Names the slips of a word processor, which look right on screen."""
    here, earlier = error.doc[error.pos : error.pos + 1], error.doc[: error.pos].rstrip()[-1:]
    if here in ("“", "”", "„", "‘", "’", "'"):
        return tr('{found} stands where a plain " must', found=here)
    if here == "\xa0":
        return tr("a non-breaking space stands where a plain one must")
    if earlier == "," and here in ("]", "}"):
        return tr("a comma stands after the last item")
    return error.msg.removesuffix(" at").removesuffix(" starting")  # Python puts the place after these


def parse_document(text: str, newest_format: int, unstated_format: Any = ...) -> dict[str, Any]:
    """A JSON object whose `format` this release can read."""
    document = parse_object(text)
    version = field(document, "format", int, unstated_format)
    if version > newest_format:
        raise NewerFormat(
            tr(
                "A newer Quantum Arcade wrote this file: its format is {found}, and this one reads {known}.",
                found=quoted(version),
                known=newest_format,
            )
        )
    if version < 1:
        raise BadInput(tr("There is no format {found}.", found=quoted(version)))
    return document


def field(document: dict[str, Any], key: str, kind: type, default: Any = ...) -> Any:
    """A value of exactly this JSON type. Without a default it is required."""
    if key not in document:
        if default is ...:
            raise BadInput(tr("The key {key} is missing.", key=quoted(key)))
        return default
    if type(document[key]) is not kind:
        kinds = {
            int: tr("a whole number"),
            bool: tr("true or false"),
            str: tr("a text"),
            list: tr("a list"),
            dict: tr("an object"),
        }
        raise BadInput(
            tr("{key} must be {kind}, not {value}.", key=quoted(key), kind=kinds[kind], value=quoted(document[key]))
        )
    return document[key]


def texts(document: dict[str, Any], key: str, default: Any = ...) -> tuple[str, ...]:
    values = field(document, key, list, default)
    for value in values:
        if not isinstance(value, str):
            raise BadInput(tr("{key} must hold texts, not {value}.", key=quoted(key), value=quoted(value)))
    return tuple(values)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for key, value in pairs:
        if key in document:
            raise BadInput(tr("The key {key} stands twice in one object.", key=quoted(key)))
        document[key] = value
    return document
