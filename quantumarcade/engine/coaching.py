"""What a game's coach offers. It is given one seat's observations, so its advice can leak nothing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from quantumarcade.dice import Dice


@dataclass(frozen=True)
class Advice:
    """A hint's three rungs."""

    idea: str
    place: str
    reason: str  # for the move itself


@dataclass(frozen=True)
class Appraisal:
    worths: Mapping[Any, float]  # the prospects after the move that was played, and after its best rivals
    is_exact: bool


@dataclass(frozen=True)
class Luck:
    """What a measurement did to the prospects. Over all its outcomes, `after` averages `before`."""

    before: float
    after: float
    event: str
    chance: float | None = None  # of that event


@dataclass(frozen=True)
class Scale:
    """What prospects are counted in."""

    name: str
    method: str  # how they are worked out, and how far to trust them
    trifle: float  # a smaller difference is not worth a remark
    is_chance: bool = False


class Coach(Protocol):
    @property
    def scale(self) -> Scale: ...

    def choose(self, seen: Any, dice: Dice) -> Any:
        """The hard bot's move, without what it does only to vary its play."""

    def advise(self, seen: Any, move: Any) -> Advice:
        """Why the chosen move is good."""

    def appraise(self, seen: Any, played: Any, dice: Dice) -> Appraisal: ...

    def luck(self, before: Any, after: Any, seat: int, so_far: float) -> Luck | None:
        """For the measurement between two observations, unless it is none of this seat's business.

        `so_far` is the review's last figure.
        """

    def describe(self, seen: Any, move: Any) -> str: ...

    def amount(self, prospects: float) -> str: ...
