"""A game's options, described once for saved games, the command line and the setup panel."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from quantumarcade.core.errors import BadInput
from quantumarcade.core.text import quoted, tr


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
class Whole(Option):
    low: int
    high: int

    def accepts(self, value: Any) -> bool:
        return type(value) is int and self.low <= value <= self.high

    def expected(self) -> str:
        return tr("a whole number from {low} to {high}", low=self.low, high=self.high)
