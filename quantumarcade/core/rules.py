"""What every game's rules look like: pure functions from a state to the next one."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from quantumarcade.core.dice import Dice

if TYPE_CHECKING:  # Home needs no gates
    from quantumarcade.core.circuit import Circuit

Counts = Mapping[int, int]  # shots by outcome; bit k of an outcome is the k-th qubit read
Options = Mapping[str, Any]

DEFAULT_SHOTS = 1024
MAX_SHOTS = 1_000_000
HUMAN = "human"
BOT_LEVELS = ("random", "easy", "medium", "hard")


@dataclass(frozen=True)
class Cue:
    """A button that holds up a measurement or a bot's move, so that people can look at the table first."""

    label: str
    seats: tuple[int, ...]  # it shows only if a person has one of these


@dataclass(frozen=True)
class Turn:
    seat: int
    cue: Cue | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Measure:
    circuit: "Circuit"
    draws: int = 1
    shots: int = DEFAULT_SHOTS
    readouts: tuple[int, ...] | None = None  # None: every qubit
    own_noise: bool = False  # on any Aer backend, the gates' own error and decay are all the noise
    twin: "Measure | None" = None  # if given, circuit and counts are secret, and this is shown instead
    cue: Cue | None = None

    @property
    def public(self) -> "Measure":
        return self.twin or self

    @property
    def read(self) -> tuple[int, ...]:
        return tuple(range(self.circuit.qubits)) if self.readouts is None else self.readouts

    @property
    def program(self) -> "Circuit":
        """The circuit with its measurements. One that has classical bits brings its own."""
        return self.circuit if self.circuit.bits else self.circuit.reading(self.read)


@dataclass(frozen=True)
class Over:
    winners: tuple[int, ...]  # empty for a draw
    reason: str


Awaiting = Turn | Measure | Over


@dataclass(frozen=True)
class Result:
    counts: Counts
    draws: tuple[int, ...]
    backend: str = ""  # empty if the saved game does not say
    twin: Counts | None = None  # the public twin's counts, if it was run
    job_id: str = ""  # at a remote backend


def draw_shots(counts: Counts, wanted: int, dice: Dice) -> tuple[int, ...]:
    """Picks the deciding shots from a job's real shots, evenly and without replacement."""
    outcomes = sorted(counts)
    left = [counts[outcome] for outcome in outcomes]
    draws = []
    for _ in range(wanted):
        ends = list(accumulate(left))
        index = bisect_right(ends, dice.below(ends[-1]))
        left[index] -= 1
        draws.append(outcomes[index])
    return tuple(draws)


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
