"""What every game's rules look like: pure functions from a state to the next one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from quantumarcade.dice import Dice
from quantumarcade.quantum.measurement import Cue, Measure, Result

Options = Mapping[str, Any]

HUMAN = "human"
BOT_LEVELS = ("random", "easy", "medium", "hard")


@dataclass(frozen=True)
class Turn:
    seat: int
    cue: Cue | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Over:
    winners: tuple[int, ...]  # empty for a draw
    reason: str


Awaiting = Turn | Measure | Over


State = TypeVar("State")
Seen = TypeVar("Seen")
Move = TypeVar("Move")


class Rules(Protocol[State, Seen, Move]):
    def start(self, options: Options, seats: int, dice: Dice) -> State: ...

    def awaiting(self, state: State) -> Awaiting: ...

    def observe(self, state: State, seat: int | None) -> Seen:
        """What a seat may know. None is the public view."""

    def check(self, seen: Seen, move: Move) -> None:
        """Raises IllegalMove, with a reason that a player can read."""

    def play(self, state: State, move: Move, dice: Dice) -> State: ...

    def resolve(self, state: State, result: Result, dice: Dice) -> State:
        """Must accept every outcome: noise can give any."""

    def parse_move(self, text: str) -> Move:
        """The inverse of `str(move)`. Raises UnreadableMove."""

    def scores(self, state: State) -> tuple[int, ...]: ...


Bot = Callable[[Seen, Dice], Move]
