"""A damage event, and the text of its file. docs/damage.md describes the format."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields
from typing import Any, TypeVar

from quantumarcade.documents import field, parse_document
from quantumarcade.errors import BadInput
from quantumarcade.text import quoted, tr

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


def parse_event(text: str) -> DamageEvent:
    document = parse_document(text, FORMAT, unstated_format=1)
    document.pop("format", None)
    _only_keys_of(DamageEvent, document)
    if len(field(document, "players", list)) > MOST_PLAYERS:
        raise BadInput(tr("players: there are more than the limit of 1,000 players."))
    return DamageEvent(_items(document, "sources", Source, _source), _items(document, "players", Player, _player))


def _source(item: dict[str, Any]) -> Source:
    constraints = _items(item, "constraints", Constraint, _constraint, default=[])
    return Source(
        field(item, "name", str, ""), _percent(item, "damage"), field(item, "active", bool, True), constraints
    )


def _constraint(item: dict[str, Any]) -> Constraint:
    return Constraint(field(item, "name", str, ""), _percent(item, "keeps"), field(item, "active", bool, True))


def _player(item: dict[str, Any]) -> Player:
    exposure = _percent(item, "exposure") if "exposure" in item else 100
    return Player(field(item, "name", str, ""), field(item, "hit", bool, True), exposure)


def _items(
    holder: dict[str, Any], key: str, kind: type, read: Callable[[dict[str, Any]], T], default: Any = ...
) -> tuple[T, ...]:
    items = []
    for index, item in enumerate(field(holder, key, list, default)):
        try:
            if not isinstance(item, dict):
                raise BadInput(tr("This must be an object, not {value}.", value=quoted(item)))
            _only_keys_of(kind, item)
            items.append(read(item))
        except BadInput as error:
            raise BadInput(f"{key}[{index}]: {error}") from None
    return tuple(items)


def _only_keys_of(kind: type, item: dict[str, Any]) -> None:
    """Most keys have defaults, so a misspelt one would silently change the result."""
    known = [each.name for each in fields(kind)]
    for key in item:
        if key not in known:
            raise BadInput(
                tr("The key {key} is unknown. The keys here are {known}.", key=quoted(key), known=", ".join(known))
            )


def _percent(item: dict[str, Any], key: str) -> float:
    if key not in item:
        raise BadInput(tr("The key {key} is missing.", key=quoted(key)))
    value: float = item[key]
    if type(value) not in (int, float) or not 0 <= value <= 100:
        raise BadInput(tr("{key} must be a number from 0 to 100, not {value}.", key=quoted(key), value=quoted(value)))
    return value
