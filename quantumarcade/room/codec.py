"""A scene's values as JSON. Unlike pickle, it can build only the engine's and the games' own plain values."""

import dataclasses
import re
from enum import Enum
from functools import cache
from importlib import import_module
from typing import Any

from quantumarcade.errors import BadInput
from quantumarcade.quantum.backends import Backend
from quantumarcade.text import tr

_PREFIX = "quantumarcade."
_ALLOWED = re.compile(r"(?:text|quantum\.(?:circuit|measurement)|engine\.\w+|games(?:\.(?!view\b)\w+)+):\w+")
_COLLECTIONS: dict[str, Any] = {"list": list, "set": frozenset, "dict": dict}


@cache
def _tag_and_fields(kind: Any) -> tuple[str, tuple[dataclasses.Field[Any], ...]]:
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return f"{kind.__module__.removeprefix(_PREFIX)}:{kind.__name__}", fields


def encode(value: Any) -> Any:
    """A tuple becomes an array, and every other compound an object with one key, which names its kind."""
    kind: Any = type(value)
    if value is None or kind in (int, str, bool, float):
        return value
    if kind is tuple:
        return [encode(each) for each in value]
    if kind is Backend:
        return {"backend": [str(value)]}
    if isinstance(value, dict):
        return {"dict": [encode(pair) for pair in value.items()]}
    if kind in (list, frozenset):
        return {"list" if kind is list else "set": [encode(each) for each in value]}
    tag, fields = _tag_and_fields(kind)
    if isinstance(value, Enum):
        return {tag: [value.name]}
    if isinstance(value, tuple):
        return {tag: [encode(each) for each in value]}
    parts = [getattr(value, each.name) for each in dataclasses.fields(value)]
    while parts and parts[-1] is fields[len(parts) - 1].default:  # most of a gate's fields are
        parts.pop()
    return {tag: [encode(each) for each in parts]}


@cache
def _maker(tag: str) -> Any:
    if not _ALLOWED.fullmatch(tag):
        raise ValueError(tag)
    module, _, name = tag.partition(":")
    kind: Any = getattr(import_module(_PREFIX + module), name)
    if _tag_and_fields(kind)[0] != tag:
        raise ValueError(tag)
    if issubclass(kind, Enum):
        return kind.__getitem__
    if issubclass(kind, tuple) or kind.__dataclass_params__.frozen:
        return kind
    raise ValueError(tag)


def _decode(data: Any) -> Any:
    if isinstance(data, list):
        return tuple(map(_decode, data))
    if not isinstance(data, dict):
        return data
    ((tag, parts),) = data.items()
    if tag in _COLLECTIONS:
        return _COLLECTIONS[tag](map(_decode, parts))
    return (Backend if tag == "backend" else _maker(tag))(*map(_decode, parts))


def decode(data: Any) -> Any:
    try:
        return _decode(data)
    except (ValueError, TypeError, KeyError, AttributeError, ImportError, RecursionError):
        raise BadInput(tr("The host sent something that this release can't read.")) from None
