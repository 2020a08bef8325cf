"""A damage event, and the text of its file. docs/formats.md describes the format."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields
from functools import partial
from typing import TypeVar

from quantumarcade.documents import JsonObject, Warn, field, is_number, only_keys, parse_document, unheard
from quantumarcade.errors import BadInput
from quantumarcade.text import Message, message, quoted, tr

FORMAT = 1
MOST_PLAYERS = 1000
T = TypeVar("T")


@dataclass(frozen=True)
class Constraint:
    """Weakens a source of damage."""

    name: str
    keeps: float  # like every figure here, in percent
    active: bool = True


@dataclass(frozen=True)
class Source:
    name: str
    damage: float
    active: bool = True
    constraints: tuple[Constraint, ...] = ()


@dataclass(frozen=True)
class Player:
    name: str
    hit: bool = True
    exposure: float = 100


@dataclass(frozen=True)
class DamageEvent:
    """Who is hit by what: all that the damage circuit is built from."""

    sources: tuple[Source, ...]
    players: tuple[Player, ...]


def dump_event(event: DamageEvent) -> str:
    return json.dumps({"format": FORMAT, **asdict(event)}, indent=1) + "\n"


def parse_event(text: str, warn: Warn = unheard) -> DamageEvent:
    document = parse_document(text, FORMAT, unstated_format=1)
    only_keys(document, ("format", *_keys_of(DamageEvent)), warn)
    if len(field(document, "players", list)) > MOST_PLAYERS:
        raise BadInput(tr("players: there are more than the limit of 1,000 players."))
    sources = _items(document, "sources", _source, warn)
    return DamageEvent(sources, _items(document, "players", _player, warn))


def _source(item: JsonObject, warn: Warn) -> Source:
    only_keys(item, _keys_of(Source), warn)
    constraints = _items(item, "constraints", _constraint, warn, default=[])
    return Source(
        field(item, "name", str, ""), _percent(item, "damage"), field(item, "active", bool, True), constraints
    )


def _constraint(item: JsonObject, warn: Warn) -> Constraint:
    only_keys(item, _keys_of(Constraint), warn)
    return Constraint(field(item, "name", str, ""), _percent(item, "keeps"), field(item, "active", bool, True))


def _player(item: JsonObject, warn: Warn) -> Player:
    only_keys(item, _keys_of(Player), warn)
    exposure = _percent(item, "exposure") if "exposure" in item else 100
    return Player(field(item, "name", str, ""), field(item, "hit", bool, True), exposure)


def _items(
    holder: JsonObject, key: str, read: Callable[[JsonObject, Warn], T], warn: Warn, default: object = ...
) -> tuple[T, ...]:
    def warn_at(index: int, cause: Message) -> None:
        warn(message("{key}[{index}]: {cause}", key=key, index=index, cause=cause))

    items = []
    for index, item in enumerate(field(holder, key, list, default)):
        try:
            if not isinstance(item, dict):
                raise BadInput(tr("This must be an object, not {value}.", value=quoted(item)))
            items.append(read(item, partial(warn_at, index)))
        except BadInput as error:
            raise BadInput(f"{key}[{index}]: {error}") from None
    return tuple(items)


def _keys_of(kind: type) -> list[str]:
    return [each.name for each in fields(kind)]


def _percent(item: JsonObject, key: str) -> float:
    if key not in item:
        raise BadInput(tr("The key {key} is missing.", key=quoted(key)))
    value: float = item[key]
    if not is_number(value) or not 0 <= value <= 100:
        raise BadInput(tr("{key} must be a number from 0 to 100, not {value}.", key=quoted(key), value=quoted(value)))
    return value
