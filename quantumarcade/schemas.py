"""The app's own stored data, to and from typed values. msgspec checks the shape, and this words its refusals.

The text itself goes through `json`: msgspec's parser accepts a repeated key, refuses a name that holds half a
surrogate pair, and would not write ASCII.
"""

import json
import re
from typing import Any, TypeVar

import msgspec

from quantumarcade.documents import JsonObject, missing_key, wrong_kind
from quantumarcade.errors import BadInput
from quantumarcade.text import Message, message, quoted

T = TypeVar("T")

_KINDS = {"int": int, "float": float, "int | float": float, "bool": bool, "str": str, "array": list, "object": dict}


def convert(document: JsonObject, shape: type[T], has_number_keys: bool = False) -> T:
    """Keys that `shape` lacks are ignored, since a later release may have added them."""
    ours = {key: value for key, value in document.items() if key.isascii()}  # msgspec fails on a surrogate in a key
    try:
        return msgspec.convert(ours, shape, dec_hook=_from_text, str_keys=has_number_keys)
    except msgspec.ValidationError as error:
        raise BadInput(_reworded(str(error), document)) from None
    except UnicodeEncodeError as error:  # msgspec's answer to a misplaced text that holds half a surrogate pair
        raise BadInput(message("The text {value} stands where no text belongs.", value=quoted(error.object))) from None


def to_document(value: object) -> JsonObject:
    document: JsonObject = msgspec.to_builtins(value, enc_hook=_to_text)
    return document


def dump_document(format_number: int, value: object, indent: int | None = None) -> str:
    return json.dumps({"format": format_number, **to_document(value)}, indent=indent) + "\n"


def _from_text(kind: type, value: object) -> object:
    """msgspec leaves subclasses of `str`, such as `Backend`, to these two hooks."""
    if not issubclass(kind, str):
        raise NotImplementedError(kind)
    if not isinstance(value, str):
        raise TypeError("Expected `str`, got something else")  # msgspec adds the path
    return kind(value)


def _to_text(value: object) -> str:
    if not isinstance(value, str):
        raise NotImplementedError(type(value))
    return str(value)


def _reworded(complaint: str, document: JsonObject) -> Message:
    """msgspec's complaints are like "Expected `int`, got `str` - at `$.jobs[0].bits`"."""
    if missing := re.match(r"Object missing required field `(\w+)`", complaint):
        return missing_key(missing[1])
    path = complaint.rpartition("`$")[2].removesuffix("`")
    key, value = _follow(path, document)
    expected = re.match(r"Expected `([^`]+)`, got", complaint)
    kind = _KINDS.get(expected[1].removesuffix(" | null")) if expected else None
    if kind and path.endswith(key):
        return wrong_kind(key, kind, value)
    if kind is str and not path.endswith("[...]"):
        return message("{key} must hold texts, not {value}.", key=quoted(key), value=quoted(value))
    if kind is int and path.endswith("[...]"):
        return message("Each value in {key} must be a whole number.", key=quoted(key))
    return message("{key} holds a value that can't be used: {value}.", key=quoted(key), value=quoted(value))


def _follow(path: str, document: JsonObject) -> tuple[str, object]:
    """The last key that the path names, and the value there. It ends at "[...]", which is msgspec's for any key."""
    key = ""
    value: Any = document
    for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", path.partition("[...]")[0]):
        key = name or key
        value = value[name or int(index)]
    return key, value
