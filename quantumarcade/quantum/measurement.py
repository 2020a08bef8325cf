"""A measurement: what is asked for, the ticket that fixes its chance, its shots so far, and its result."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from quantumarcade.dice import Dice
from quantumarcade.quantum.backends import IONQ_SIMULATOR, NO_BACKEND, NOISY_IONQ_SIMULATOR, Backend
from quantumarcade.text import number, tr

if TYPE_CHECKING:  # Home needs no gates
    from quantumarcade.quantum.circuit import Circuit

Counts = Mapping[int, int]  # shots by outcome; bit k of an outcome is the k-th qubit read
DEFAULT_SHOTS = 1024
MAX_SHOTS = 1_000_000
MOST_NOISE = 0.25


class AerNoise(NamedTuple):
    """What the noisy Aer backend adds."""

    one_qubit: float = 0.001
    wider: float = 0.01
    readout: float = 0.005

    def caption(self, is_brief: bool = False) -> str:
        one, wider, readout = (number(100 * rate, "g") + "%" for rate in self)
        if is_brief:
            return tr("Noise: {one}, {wider}, {readout}.", one=one, wider=wider, readout=readout)
        return tr("Errors: {one} one-qubit, {wider} wider, {readout} readout.", one=one, wider=wider, readout=readout)


@dataclass(frozen=True)
class Ticket:
    """Saved before a job starts. With it a second run gives the same shots, so quitting is no re-roll."""

    token: str  # travels with a remote job, so that the job can be found without its id
    seed: int
    backend: Backend
    shots: int = DEFAULT_SHOTS
    noise: AerNoise = AerNoise()  # noqa: RUF009 - a named tuple, so immutable
    job_id: str = ""


def is_job_id(value: object) -> bool:
    """It becomes part of an address, and may come from somebody else's saved game."""
    return isinstance(value, str) and bool(re.fullmatch(r"[A-Za-z0-9_-]{1,80}", value))


@dataclass(frozen=True)
class Measure:
    """A circuit to run, and how many of its shots decide something."""

    circuit: "Circuit"
    draws: int = 1
    shots: int = DEFAULT_SHOTS
    readouts: tuple[int, ...] | None = None  # None: every qubit
    own_noise: bool = False  # on any Aer backend, the gates' own error and decay are all the noise
    twin: "Measure | None" = None  # if given, circuit and counts are secret, and this is shown instead

    def with_shots(self, shots: int) -> "Measure":
        """Where the counts themselves decide, and not a draw, the rules fix the number of shots."""
        return replace(self, shots=shots) if self.draws else self

    def backend_for(self, chosen: Backend) -> Backend:
        """A circuit that is about noise would never fail on IonQ's ideal simulator."""
        needs_noise = self.own_noise and any(op.error for op in self.circuit.ops)
        return NOISY_IONQ_SIMULATOR if chosen == IONQ_SIMULATOR and needs_noise else chosen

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
class Result:
    counts: Counts
    draws: tuple[int, ...]
    backend: Backend = NO_BACKEND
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


@dataclass(frozen=True)
class Shots:
    """A job's shots so far."""

    measure: Measure
    counts: Counts
    wanted: int
    backend: Backend  # NO_BACKEND if the saved game does not say
    draws: tuple[int, ...] = ()
    trial: bool = False  # decides nothing
    noise: AerNoise | None = None  # of a noisy run that may outlast the settings it was made with
    job_id: str = ""  # of a run that has ended

    @property
    def taken(self) -> int:
        return sum(self.counts.values())

    def share(self, outcome: int) -> float:
        """Out of all the shots wanted, so that a bar grows as its shots arrive."""
        return self.counts.get(outcome, 0) / self.wanted
