"""A game's options, described once for saved games, the command line and the setup panel."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from quantumarcade.documents import is_number
from quantumarcade.errors import BadInput
from quantumarcade.text import Message, message, quoted


# No comparisons or reprs are generated: nothing uses them, and these classes are built before Home is painted.
@dataclass(frozen=True, eq=False, repr=False)
class Option(ABC):
    """One thing that can be set before a match."""

    key: str
    label: str
    default: object
    in_form: bool = field(default=True, kw_only=True)  # has its own control in the setup panel
    # False for an option that the first release lacked, and would refuse: a saved game leaves out its default.
    always_saved: bool = field(default=True, kw_only=True)
    # Whether it means anything beside the other options. The setup panel hides one that doesn't.
    applies: Callable[[Mapping[str, Any]], bool] = field(default=lambda options: True, kw_only=True)

    @abstractmethod
    def accepts(self, value: object) -> bool: ...

    @abstractmethod
    def refusal(self, value: str) -> Message:
        """Says what the option must be, to somebody who gave this quoted value."""

    def checked(self, value: object) -> object:
        if not self.accepts(value):
            raise BadInput(self.refusal(quoted(value)))
        return value


@dataclass(frozen=True, eq=False, repr=False)
class Choice(Option):
    """One of a few named values."""

    labels: dict[str, str]  # by value

    def accepts(self, value: object) -> bool:
        return isinstance(value, str) and value in self.labels

    def refusal(self, value: str) -> Message:
        choices = ", ".join(self.labels)
        return message(
            "The option {key} must be one of {choices}, not {value}.", key=self.key, choices=choices, value=value
        )


class Flag(Option):
    """On or off."""

    def accepts(self, value: object) -> bool:
        return isinstance(value, bool)

    def refusal(self, value: str) -> Message:
        return message("The option {key} must be true or false, not {value}.", key=self.key, value=value)


@dataclass(frozen=True, eq=False, repr=False)
class Whole(Option):
    """A whole number between two limits."""

    low: int
    high: int
    zero: str = ""  # what 0 means, if it is allowed too

    def accepts(self, value: object) -> bool:
        return type(value) is int and (self.low <= value <= self.high or (value == 0 and bool(self.zero)))

    def refusal(self, value: str) -> Message:
        fields = {"key": self.key, "low": self.low, "high": self.high, "value": value}
        if self.zero:
            return message("The option {key} must be 0, or a whole number from {low} to {high}, not {value}.", **fields)
        return message("The option {key} must be a whole number from {low} to {high}, not {value}.", **fields)


@dataclass(frozen=True, eq=False, repr=False)
class Chance(Option):
    """Stored as a fraction, and shown as a percentage."""

    low: float
    high: float

    def accepts(self, value: object) -> bool:
        return is_number(value) and self.low <= value <= self.high

    def refusal(self, value: str) -> Message:
        return message(
            "The option {key} must be a number from {low} to {high}, not {value}.",
            key=self.key,
            low=self.low,
            high=self.high,
            value=value,
        )


@dataclass(frozen=True, eq=False, repr=False)
class Typed(Option):
    """A value with rules of its own, which people type as text."""

    is_valid: Callable[[object], bool]
    complaint: str  # a whole sentence, with the fields {key} and {value}
    read: Callable[[str], object] = str  # gives back the text itself if it can't be read
    write: Callable[[Any], str] = str
    placeholder: str = ""

    def accepts(self, value: object) -> bool:
        return self.is_valid(value)

    def refusal(self, value: str) -> Message:
        return message(self.complaint, key=self.key, value=value)
