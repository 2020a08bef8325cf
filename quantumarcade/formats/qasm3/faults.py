"""Gives faults and warnings their line."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from quantumarcade.documents import Warn
from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm_common import on_line
from quantumarcade.text import Message, message, quoted


class PlacedError(BadInput):
    """Its message names the line already."""


class Place:
    """The line that is being read."""

    def __init__(self, report: Warn) -> None:
        self._report = report
        self._warned: set[Message] = set()
        self.line = 1

    def warn(self, cause: Message) -> None:
        """Only where it first applies, so that a habit does not bury the other warnings."""
        if cause not in self._warned:
            self._warned.add(cause)
            self._report(on_line(self.line, cause))

    @contextmanager
    def at(self, node: Any) -> Iterator[None]:
        line = node.span.start_line
        self.line = line
        try:
            yield
        except PlacedError:
            raise
        except BadInput as error:
            raise PlacedError(on_line(line, error)) from None
        except (ArithmeticError, ValueError, TypeError):  # the last is how `math` refuses a complex number
            cause = message("A number can't be worked out: it is too large, not real, or divided by zero.")
            raise PlacedError(on_line(line, cause)) from None


def outside_subset() -> BadInput:
    return BadInput(message("This statement is outside the part of OpenQASM that this app reads."))


def defined_twice(name: str) -> BadInput:
    return BadInput(message("{name} is defined twice.", name=quoted(name)))


def check_new(name: str, *tables: Mapping[str, Any]) -> None:
    if any(name in table for table in tables):
        raise defined_twice(name)
