"""Prints a subcommand's result as one JSON object."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from quantumarcade.documents import JsonObject

_BYTES_AT_A_TIME = 1 << 20


@dataclass(frozen=True)
class Listing:
    """A figure for each bit string. There can be millions, so they are written a few at a time."""

    width: int
    outcomes: Any  # a list or a numpy array, like the figures
    figures: Any

    def pieces(self) -> Iterator[str]:
        spelling = f"0{self.width}b"
        step = _BYTES_AT_A_TIME // (self.width + 24)
        yield "{"
        for first in range(0, len(self.outcomes), step):
            keys = [format(outcome, spelling) for outcome in _plain(self.outcomes[first : first + step])]
            some = dict(zip(keys, _plain(self.figures[first : first + step]), strict=True))
            # msgspec, because it writes numbers several times faster.
            yield ", " * bool(first) + msgspec.json.format(msgspec.json.encode(some), indent=0)[1:-1].decode()
        yield "}"


def _plain(items: Any) -> Any:
    return items if isinstance(items, list) else items.tolist()


def print_result(result: JsonObject) -> None:
    sys.stdout.write("{")
    for index, (key, value) in enumerate(result.items()):
        sys.stdout.write(", " * bool(index) + f"{json.dumps(key)}: ")
        sys.stdout.writelines(value.pieces() if isinstance(value, Listing) else [json.dumps(value)])
    print("}")
