"""An experiment measures observables, once or at each point of a sweep. Its results can be pinned and added up."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from quantumarcade.errors import BadInput
from quantumarcade.quantum.analysis import effort, exact_odds
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.circuit import MOST_OPS, Circuit
from quantumarcade.quantum.estimates import Estimate, mean_of
from quantumarcade.quantum.lowering import with_readout
from quantumarcade.quantum.measurement import AerNoise, Measure
from quantumarcade.quantum.observables import Observable, Values, grouped, measuring, read_bits
from quantumarcade.quantum.sheet import Sheet, too_many_ops
from quantumarcade.quantum.size import operations
from quantumarcade.quantum.sweeps import Sweep
from quantumarcade.quantum.work import MOST_WORK
from quantumarcade.text import message

MOST_PINS = 24
_MOST_GATES_IN_ALL = 200_000
_SMOOTH_POINTS = 81
_SMOOTH_EFFORT = 200_000_000  # about a second


@dataclass(frozen=True)
class Reading:
    """What one job measured."""

    observables: tuple[Observable, ...]
    tallies: tuple[tuple[Values, int], ...]  # each set of values, with its shots
    backend: Backend
    job_id: str
    noise: AerNoise | None = None

    @property
    def shots(self) -> int:
        return sum(count for _, count in self.tallies)

    def sum_of(self, weights: Mapping[Observable, int]) -> Estimate:
        """Shot by shot, since observables that share their shots don't err independently."""
        scales = [weights.get(each, 0) for each in self.observables]
        totals = (sum(map(math.prod, zip(scales, values, strict=True))) for values, _ in self.tallies)
        return mean_of(zip(totals, (count for _, count in self.tallies), strict=True))

    def estimate(self, observable: Observable) -> Estimate:
        return self.sum_of({observable: 1})


Readings = tuple[Reading, ...]  # of an experiment's jobs, in their order and as far as they have run


@dataclass(frozen=True)
class Curves:
    """The exact values of an experiment."""

    settings: list[float]
    values: dict[Observable, list[float]]  # one for each setting


@dataclass(frozen=True)
class Experiment:
    circuit: Circuit
    observables: tuple[Observable, ...]
    sweep: Sweep | None = None

    @staticmethod
    def of(sheet: Sheet, sweeps: bool = False) -> "Experiment":
        """Its `sweep` is None if the circuit has nothing to turn."""
        return Experiment(sheet.circuit.unmarked(), sheet.observed, sheet.swept if sweeps else None)

    @property
    def settings(self) -> list[float]:
        return self.sweep.settings() if self.sweep else [0]

    @property
    def groups(self) -> list[tuple[Observable, ...]]:
        """What each job measures."""
        return grouped(self.observables) * len(self.settings)

    def jobs(self, shots: int) -> list[Measure]:
        self._require_within_limits()
        return [Measure(with_readout(circuit), draws=0, shots=shots) for circuit, _ in self._circuits(self.settings)]

    def points(self, readings: Readings, observable: Observable) -> list[tuple[float, Estimate]]:
        """Each setting that has been measured, with its result."""
        own = (each.estimate(observable) for each in readings if observable in each.observables)
        return list(zip(self.settings, own, strict=False))

    def effort(self) -> int:
        """Of `curves`, at the experiment's own points."""
        return effort(self._largest()) * len(self.groups)

    def curves(self, is_smooth: bool = True) -> Curves:
        """A smooth one has more points than are measured, if that takes little time."""
        self._require_within_limits()
        work = self.effort()
        if work > MOST_WORK and self.sweep:
            raise BadInput(message("The exact curve would take too long to work out."))
        settings = self.settings
        is_cheap = work * _SMOOTH_POINTS < _SMOOTH_EFFORT * len(settings)
        if self.sweep and is_smooth and is_cheap and len(settings) < _SMOOTH_POINTS:
            settings = self.sweep.settings(_SMOOTH_POINTS)
        values: dict[Observable, list[float]] = defaultdict(list)
        for circuit, group in self._circuits(settings):
            odds = exact_odds(circuit)
            for observable, reader in zip(group, read_bits(group), strict=True):
                terms = odds.chances
                for bit, (zero, one) in reader.items():
                    terms = terms * np.where(odds.outcomes >> bit & 1, one, zero)
                values[observable].append(float(terms.sum()))
        return Curves(settings, dict(values))

    def _at(self, setting: float) -> Circuit:
        return self.sweep.knob.turned(self.circuit, setting) if self.sweep else self.circuit

    def _largest(self) -> Circuit:
        return self._at(max(self.settings))

    def _circuits(self, settings: list[float]) -> Iterator[tuple[Circuit, tuple[Observable, ...]]]:
        groups = grouped(self.observables)
        for setting in settings:
            circuit = self._at(setting)
            yield from ((measuring(circuit, group), group) for group in groups)

    def _require_within_limits(self) -> None:
        if not self.sweep:
            return
        ops = self._largest().ops
        if sum(len(op.box.body) if op.box else 1 for op in ops) * len(self.groups) > _MOST_GATES_IN_ALL:
            raise BadInput(message("The sweep comes to more than the limit of 200,000 gates. Take fewer points."))
        if operations(ops) > MOST_OPS:
            raise too_many_ops()


@dataclass(frozen=True)
class Pin:
    """A row of the table: one observable of one job."""

    circuit_name: str
    notation: str  # with the wires' names
    observable: Observable
    reading: Reading
    exact: float | None
    sheet: Sheet | None  # None if it is too large to keep with every row
    sign: int = 1  # in the sum; 0 leaves it out

    @property
    def key(self) -> tuple[str, Observable]:
        return self.reading.job_id, self.observable

    @property
    def estimate(self) -> Estimate:
        return self.reading.estimate(self.observable)


def signed_sum(pins: Sequence[Pin]) -> tuple[Estimate, float | None]:
    """Measured, and exact if every row has that."""
    chosen = [pin for pin in pins if pin.sign]
    signs: dict[Reading, dict[Observable, int]] = defaultdict(dict)
    for pin in chosen:
        signs[pin.reading][pin.observable] = pin.sign
    parts = [reading.sum_of(weights) for reading, weights in signs.items()]
    measured = Estimate(sum(part.value for part in parts), math.hypot(*(part.error for part in parts)))
    exact = [pin.sign * pin.exact for pin in chosen if pin.exact is not None]
    return measured, sum(exact) if len(exact) == len(chosen) else None


def summed_together(pins: Sequence[Pin]) -> list[list[Pin]]:
    """Backends with several rows each get a sum each. Single rows of two backends make one, such as a difference."""
    by_backend: dict[Backend, list[Pin]] = defaultdict(list)
    for pin in pins:
        if pin.sign:
            by_backend[pin.reading.backend].append(pin)
    groups = list(by_backend.values())
    return groups if all(len(group) > 1 for group in groups) else [[pin for group in groups for pin in group]]
