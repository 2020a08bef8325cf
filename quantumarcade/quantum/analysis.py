"""Exact odds, amplitudes and dials of any circuit, measurements and conditions included."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quantumarcade.quantum.branches import Branches
from quantumarcade.quantum.circuit import Circuit
from quantumarcade.quantum.exact import Amplitudes, Odds
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.lowering import flattened, reads_its_wires, split_readout, with_readout

IMPOSSIBLE = 1e-9
LIVE_EFFORT = 10_000_000  # about a twentieth of a second; beyond it, a worker does the sums
Outcomes = NDArray[Any]  # Python's own integers, where there are too many bits for numpy's


@dataclass(frozen=True, eq=False)
class Distribution:
    """The exact chance of each outcome."""

    width: int
    outcomes: Outcomes  # rising
    chances: Odds

    def chance_of(self, outcome: int) -> float:
        if len(self.outcomes) == 1 << self.width:
            return float(self.chances[outcome])
        place = int(np.searchsorted(self.outcomes, outcome))
        return float(self.chances[place]) if place < len(self.outcomes) and self.outcomes[place] == outcome else 0.0

    def possible(self) -> dict[int, float]:
        kept = self.chances >= IMPOSSIBLE
        return dict(zip(self.outcomes[kept].tolist(), self.chances[kept].tolist(), strict=True))

    def of_first(self, bits: int) -> list[float]:
        low = (self.outcomes & (1 << bits) - 1).astype(np.int64)
        return [float(chance) for chance in np.bincount(low, self.chances, 1 << bits)]


@dataclass(frozen=True, eq=False)
class Analysis:
    """All that the Lab shows of a circuit without running it."""

    odds: Distribution
    arrows: list[Vector]
    amplitudes: Amplitudes  # of the likeliest branch, ahead of the measurements that end the circuit
    branch_chance: float
    is_measured: bool


def largest(chances: Odds, most: int) -> list[int]:
    """The places of the largest that are possible, in rising order. Among equals, the first ones count."""
    cut = float(np.partition(chances, -most)[-most]) if len(chances) > most else 0.0
    above = np.flatnonzero(chances > cut + IMPOSSIBLE)
    level = np.flatnonzero(np.abs(chances - cut) <= IMPOSSIBLE)[: (most - len(above)) * (cut >= IMPOSSIBLE)]
    return sorted([*above.tolist(), *level.tolist()])


def effort(circuit: Circuit) -> int:
    """Roughly how many amplitudes `analyse` has to touch."""
    splits = sum(not op.is_reversible for op in split_readout(circuit.ops).body)
    gates = sum(len(op.box.body) if op.box else 1 for op in circuit.ops)
    return gates * (4000 + ((1 << circuit.qubits) + 400 << min(splits, 20)))


def analyse(circuit: Circuit, wires_only: bool = False) -> Analysis:
    """With `wires_only`, the odds are those of the qubits even if the circuit has a register."""
    branches, odds, measured = _run(circuit, wires_only)
    arrows = [(0, 0, z) if qubit in measured else (x, y, z) for qubit, (x, y, z) in enumerate(branches.arrows())]
    rows = branches.rows
    if len(rows) == 1:
        return Analysis(odds, arrows, rows[0], 1, bool(measured))
    weights = (np.abs(rows) ** 2).sum(axis=1)
    best = int(np.argmax(weights.round(9)))
    return Analysis(odds, arrows, rows[best] / np.sqrt(weights[best]), float(weights[best]), True)


def exact_odds(circuit: Circuit) -> Distribution:
    return _run(circuit, False)[1]


def _run(circuit: Circuit, wires_only: bool) -> tuple[Branches, Distribution, frozenset[int]]:
    split = split_readout(circuit.ops)
    branches = Branches(circuit.qubits)
    for op in flattened(split.body):
        branches.run(op)
    chances = branches.rows.real**2 + branches.rows.imag**2
    if wires_only or reads_its_wires(circuit):
        odds = Distribution(circuit.qubits, np.arange(1 << circuit.qubits), chances.sum(axis=0))
    else:
        odds = _in_register(chances, branches.labels, split.readout, with_readout(circuit))
    return branches, odds, split.measured


def _in_register(chances: Odds, labels: list[int], readout: Mapping[int, int], circuit: Circuit) -> Distribution:
    read = sorted(set(readout.values()))
    kind = np.int64 if circuit.bits < 63 else object
    unread = tuple(circuit.qubits - qubit for qubit in range(circuit.qubits) if qubit not in read)
    chances = chances.reshape(-1, *(2,) * circuit.qubits).sum(axis=unread).reshape(-1)
    masks = tuple(sum(1 << bit for bit in readout if readout[bit] == qubit) for qubit in read)
    earlier = np.array([label & ~sum(masks) for label in labels], dtype=kind)
    outcomes, places = np.unique(np.add.outer(earlier, _sums_of(masks, kind)).reshape(-1), return_inverse=True)
    return Distribution(circuit.bits, outcomes, np.bincount(places, chances).astype(np.float64))


@lru_cache(maxsize=2)
def _sums_of(masks: tuple[int, ...], kind: type) -> Outcomes:
    sums: Outcomes = np.zeros(1, dtype=kind)
    for mask in masks:
        sums = np.concatenate([sums, sums + mask])
    return sums
