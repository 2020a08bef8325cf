"""What every game's rules look like: pure functions from a state to the next one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending, Events
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.text import Message

State = TypeVar("State")
Seen = TypeVar("Seen")
Move = TypeVar("Move")
Options = Mapping[str, Any]
Bot = Callable[[Seen, Dice], Move]
HUMAN = "human"
BOT_LEVELS = ("random", "easy", "medium", "hard")
CLASSICAL = "classical"  # the hard bot, barred from the game's gates: a yardstick for what they are worth


@dataclass(frozen=True)
class Turn:
    """One seat is to move."""

    seat: int

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.seat,)


@dataclass(frozen=True)
class SecretTurn:
    """These seats all move at once. The rules hear of no move until every one is in.

    `check` and the bots get only an observation, so that must say whose it is.
    """

    seats: tuple[int, ...]


Awaiting = Turn | SecretTurn | Measure | Ending


@dataclass(frozen=True)
class Transition(Generic[State]):
    """The state after a step, and what happened on the way there."""

    state: State
    events: Events = ()


class Rules(ABC, Generic[State, Seen, Move]):
    """A state is immutable. Every `dice` below is secret, and only `setup` is the same for a whole class."""

    @abstractmethod
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> State: ...

    @abstractmethod
    def awaiting(self, state: State) -> Awaiting: ...

    @abstractmethod
    def observe(self, state: State, seat: int | None) -> Seen:
        """What a seat may know. None is the public view."""

    @abstractmethod
    def parse_move(self, text: str) -> Move:
        """The inverse of `str(move)`. Raises UnreadableMove. `resign N` and `timeout N` are the engine's own."""

    @abstractmethod
    def check(self, seen: Seen, move: Move) -> None:
        """Given the mover's observation. Raises IllegalMove, with a reason that a player can read."""

    def play(self, state: State, move: Move, dice: Dice) -> Transition[State]:
        """Ends a `Turn`. Only a game whose turns are all secret can do without it."""
        raise NotImplementedError

    @abstractmethod
    def resolve(self, state: State, result: Result, dice: Dice) -> Transition[State]:
        """Ends a `Measure`. It must accept every outcome: noise can give any."""

    @abstractmethod
    def scores(self, state: State) -> tuple[int, ...]:
        """One for each seat, then one for the house if the game has one."""

    def reveal(self, state: State, moves: Mapping[int, Move], dice: Dice) -> Transition[State]:
        """Ends a `SecretTurn`, given each of its seats' moves. Only a game that has such turns needs it."""
        raise NotImplementedError

    def stalemate(self, state: State) -> Message | None:
        """Why bots that nobody is watching should not play on from here. Only a game that may never end needs it."""
        return None

    def in_play(self, state: State) -> tuple[int, ...]:
        """The sides that can still win. A game that knocks seats out says which are left."""
        return tuple(range(len(self.scores(state))))

    def withdraw(self, state: State, seat: int) -> State:
        """Takes a seat out in the middle of anybody's turn, while two or more others play on.

        Only a game for more than two seats needs it.
        """
        raise NotImplementedError
