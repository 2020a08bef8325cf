"""What a game's coach offers. It is given one seat's observations, so its advice can leak nothing."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import Move, Seen
from quantumarcade.text import Message, message


@dataclass(frozen=True)
class Advice:
    """A hint's three rungs. Each is one or more whole sentences."""

    idea: Message
    place: Message
    reason: Message  # for the move itself


@dataclass(frozen=True)
class Fault:
    """Why a move was worse than the best one."""

    reason: Message  # one sentence
    sketch: tuple[object, ...] = ()  # whatever the game's own view draws to show it


@dataclass(frozen=True)
class Appraisal(Generic[Move]):
    """The prospects after the move that was played, and after its best rivals."""

    worths: Mapping[Move, float]
    is_exact: bool


@dataclass(frozen=True)
class Luck:
    """What a measurement did to the prospects. Over all its outcomes, `after` averages `before`."""

    before: float
    after: float
    event: Message  # a headline with no full stop, such as "Your send arrived"
    chance: float | None = None  # of that event
    starts_afresh: bool = False  # such as a new hand, whose prospects owe nothing to the last one's
    is_rivals_bet: bool = False  # a rival chose to stake the game on it, so it counts as their move and not as luck


@dataclass(frozen=True)
class Scale:
    """What prospects are counted in."""

    name: Message
    method: Message  # how they are worked out, and how far to trust them
    negligible: float  # a difference up to this is not worth a remark
    is_chance: bool = False
    blunder: float = 0.2  # a move that costs this much is one. The default suits a chance
    fewest_rated: int = 3  # moves, for an accuracy

    @property
    def mistake(self) -> float:
        return self.blunder / 2

    @property
    def unremarkable(self) -> float:
        """A measurement that moves the prospects no further is neither lucky nor unlucky."""
        return max(self.negligible, self.mistake / 2)


class Coach(ABC, Generic[Seen, Move]):
    """Gives a game its hints and its review. It runs in a worker, so it speaks in Messages and never calls `tr`."""

    @property
    @abstractmethod
    def scale(self) -> Scale:
        """What this game's prospects mean. More is always better for the seat that is coached."""

    def specialised(self, seen: Seen) -> "Coach[Seen, Move]":
        """The coach that reviews such a game. Only a game whose presets need different scales overrides it."""
        return self

    @abstractmethod
    def choose(self, seen: Seen, dice: Dice) -> Move:
        """The move to hint: the hard bot's, without what it does only to vary its play."""

    @abstractmethod
    def advise(self, seen: Seen, move: Move) -> Advice:
        """Why the chosen move is good. A review asks too, about the best move of `appraise`."""

    def fault(self, seen: Seen, played: Move, best: Move) -> Fault:
        """For a move that cost something. By default, it gives the idea that was missed."""
        return Fault(self.advise(seen, best).idea)

    @abstractmethod
    def appraise(self, seen: Seen, played: Move, dice: Dice) -> Appraisal[Move]:
        """The worth of `played`, which may be any legal move, and of at least the best move that can be found.

        In a secret turn, it averages over what the rivals might do.
        """

    @abstractmethod
    def luck(self, before: Seen, after: Seen, seat: int, so_far: float) -> Luck | None:
        """What a measurement did for a seat whose prospects were last `so_far`. None if it didn't concern them."""

    @abstractmethod
    def describe(self, seen: Seen, move: Move) -> Message:
        """The move as a label with no full stop, such as "Drop in column 4"."""

    @abstractmethod
    def amount(self, prospects: float) -> str | Message:
        """Prospects with their unit: a Message if that is a word, and a plain text if it is a sign such as %."""


class CoachByState(Coach[Any, Any]):
    """For a game with several sets of rules: it passes each question to the coach that `specialised` names."""

    @abstractmethod
    def specialised(self, seen: Any) -> Coach[Any, Any]: ...

    def choose(self, seen: Any, dice: Dice) -> Any:
        return self.specialised(seen).choose(seen, dice)

    def advise(self, seen: Any, move: Any) -> Advice:
        return self.specialised(seen).advise(seen, move)

    def appraise(self, seen: Any, played: Any, dice: Dice) -> Appraisal[Any]:
        return self.specialised(seen).appraise(seen, played, dice)

    def luck(self, before: Any, after: Any, seat: int, so_far: float) -> Luck | None:
        return self.specialised(before).luck(before, after, seat, so_far)

    def describe(self, seen: Any, move: Any) -> Message:
        return self.specialised(seen).describe(seen, move)


def paragraph(first: Message, *rest: Message) -> Message:
    """Whole sentences, one after another."""
    if not rest:
        return first
    return message("{sentence} {next_sentence}", sentence=first, next_sentence=paragraph(*rest))


def as_sentence(label: Message) -> Message:
    return message("{label}.", label=label)


def comma_list(first: Message, *rest: Message) -> Message:
    """Whole labels, as the items of a list."""
    if not rest:
        return first
    return message("{item}, {next_item}", item=first, next_item=comma_list(*rest))


def one_of(numbers: Sequence[int]) -> int | Message:
    """Such as "3 or 5 or 7", to be a field."""
    if len(numbers) == 1:
        return numbers[0]
    return message("{number} or {next_number}", number=numbers[0], next_number=one_of(numbers[1:]))
