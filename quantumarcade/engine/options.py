"""A game's options, described once for saved games, the command line and the setup panel."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from quantumarcade.errors import BadInput
from quantumarcade.text import quoted, tr


@dataclass(frozen=True)
class Option(ABC):
    key: str
    label: str
    default: Any
    in_form: bool = field(default=True, kw_only=True)  # has its own control in the setup panel

    @abstractmethod
    def accepts(self, value: Any) -> bool: ...

    @abstractmethod
    def expected(self) -> str:
        """Completes "must be ..."."""

    def checked(self, value: Any) -> Any:
        if not self.accepts(value):
            raise BadInput(
                tr(
                    "The option {key} must be {expected}, not {value}.",
                    key=self.key,
                    expected=self.expected(),
                    value=quoted(value),
                )
            )
        return value


@dataclass(frozen=True)
class Choice(Option):
    labels: dict[str, str]  # by value

    def accepts(self, value: Any) -> bool:
        return isinstance(value, str) and value in self.labels

    def expected(self) -> str:
        return tr("one of {choices}", choices=", ".join(self.labels))


@dataclass(frozen=True)
class Flag(Option):
    def accepts(self, value: Any) -> bool:
        return isinstance(value, bool)

    def expected(self) -> str:
        return tr("true or false")


@dataclass(frozen=True)
class Whole(Option):
    low: int
    high: int
    zero: str = ""  # what 0 means, if it is allowed too

    def accepts(self, value: Any) -> bool:
        return type(value) is int and (self.low <= value <= self.high or (value == 0 and bool(self.zero)))

    def expected(self) -> str:
        span = tr("a whole number from {low} to {high}", low=self.low, high=self.high)
        return tr("0, or {span}", span=span) if self.zero else span


@dataclass(frozen=True)
class Chance(Option):
    """Stored as a fraction, and shown as a percentage."""

    low: float
    high: float

    def accepts(self, value: Any) -> bool:
        return type(value) in (int, float) and self.low <= value <= self.high

    def expected(self) -> str:
        return tr("a number from {low} to {high}", low=self.low, high=self.high)


@dataclass(frozen=True)
class Typed(Option):
    """A value with rules of its own, which people type as text."""

    is_valid: Callable[[Any], bool]
    description: str
    read: Callable[[str], Any] = str  # gives back the text itself if it can't be read
    write: Callable[[Any], str] = str
    placeholder: str = ""

    def accepts(self, value: Any) -> bool:
        return self.is_valid(value)

    def expected(self) -> str:
        return tr(self.description)
