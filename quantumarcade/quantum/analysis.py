"""Exact odds, amplitudes and dials of any circuit, measurements and conditions included."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quantumarcade.quantum.branches import MOST_AMPLITUDES, Branches, Budget, least_work, too_many_branches
from quantumarcade.quantum.circuit import Circuit, Op, Ops, entangled_groups
from quantumarcade.quantum.exact import Amplitudes, Odds
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.lowering import (
    flattened,
    outcome_width,
    pruned,
    reads_its_wires,
    split_readout,
    with_readout,
)
from quantumarcade.quantum.work import require_listable

IMPOSSIBLE = 1e-9
LIVE_EFFORT = 10_000_000  # about a twentieth of a second; beyond it, a worker does the sums
_EFFORT_OF_A_GATE = 4000
_NUMPY_BITS = 62
_LONGEST_TABLE = 4096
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

    def of_bits(self, bits: tuple[int, ...]) -> "Distribution":
        """Of these alone, the first as bit 0."""
        picked = sum((self.outcomes >> bit & 1) << place for place, bit in enumerate(bits))
        chances = np.bincount(picked, self.chances, 1 << len(bits)).astype(np.float64)
        return Distribution(len(bits), np.arange(1 << len(bits)), chances)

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
    """Roughly how many amplitudes `analyse` has to touch. Past `LIVE_EFFORT`, it may stop counting."""
    gates = sum((len(op.box.body) if op.box else 1) * (1 + len(op.when) // 32) for op in circuit.ops)
    if gates * _EFFORT_OF_A_GATE > LIVE_EFFORT:
        return gates * _EFFORT_OF_A_GATE
    split = split_readout(circuit.unmarked().ops)
    noise = sum(2 if op.gate == "depolarise" else 1 for op in split.body if op.is_noise)
    # Merging keeps the branches of noise down to the size of the state.
    splits = min(20, sum(op.gate in ("measure", "reset") for op in split.body) + min(noise, circuit.qubits + 2))
    merging = noise << 3 * min(noise, circuit.qubits)
    listing = circuit.bits << len(split.measured) + splits if circuit.bits > _NUMPY_BITS else 0
    return gates * (_EFFORT_OF_A_GATE + ((1 << circuit.qubits) + 400 << splits)) + listing + merging


def analyse(circuit: Circuit, wires_only: bool = False) -> Analysis:
    """With `wires_only`, the odds are those of the qubits even if the circuit has a register."""
    split = split_readout(circuit.unmarked().ops)
    branches = Branches(circuit.qubits, Budget())
    branches.run(tuple(flattened(split.body)))
    rows = branches.rows
    chances = _chances(rows)
    if wires_only or reads_its_wires(circuit):
        odds = Distribution(circuit.qubits, np.arange(1 << circuit.qubits), chances.sum(axis=0))
    else:
        odds = _in_register(chances, branches.labels, split.readout, outcome_width(circuit))
    arrows = [(0, 0, z) if qubit in split.measured else (x, y, z) for qubit, (x, y, z) in enumerate(branches.arrows())]
    if len(rows) == 1:
        return Analysis(odds, arrows, rows[0], 1, bool(split.measured))
    weights = chances.sum(axis=1)
    best = int(np.argmax(weights.round(9)))
    return Analysis(odds, arrows, rows[best] / np.sqrt(weights[best]), float(weights[best]), True)


def exact_odds(circuit: Circuit) -> Distribution:
    """Of the possible outcomes. Parts that share no qubit and no bit are worked out apart."""
    program = with_readout(circuit)
    parts = []
    for part in _independent_parts(pruned(program)):
        split = split_readout(part.ops)
        parts.append((part.qubits, tuple(flattened(split.body)), split.readout))
    budget = Budget()
    budget.expect(sum(least_work(qubits, body) for qubits, body, _ in parts))
    found = []
    for qubits, body, readout in parts:
        found.append(_in_register(*_branch_chances(qubits, body, budget), readout, program.bits))
        if math.prod(len(each.chances) for each in found) > MOST_AMPLITUDES:
            raise too_many_branches()
    if len(found) == 1:
        return found[0]
    found.sort(key=lambda each: each.outcomes[-1], reverse=True)  # which mostly leaves the outcomes rising
    joint = reduce(lambda low, high: np.outer(high, low), [each.chances for each in reversed(found)])
    return _listed(joint.reshape(-1), [each.outcomes for each in found], program.bits)


def _independent_parts(circuit: Circuit) -> list[Circuit]:
    holder: dict[int, int] = {}  # by classical bit: the first qubit to use it
    links = {(holder.setdefault(bit, op.target), op.target) for op in circuit.ops for bit in op.bits}
    groups = entangled_groups(circuit.then(tuple(Op("x", one, controls=(other,)) for one, other in links)))
    if len(groups) == 1:
        return [circuit]
    return [
        Circuit(len(group), tuple(op.rewired(group.index) for op in circuit.ops if op.target in group), circuit.bits)
        for group in groups
    ]


def _branch_chances(qubits: int, body: Ops, budget: Budget) -> tuple[Odds, list[int]]:
    """Its own function, so that the amplitudes' memory is free for the outcomes."""
    branches = Branches(qubits, budget)
    branches.run(body)
    return _chances(branches.rows), branches.labels


def _chances(rows: Amplitudes) -> Odds:
    chances = rows.real**2
    chances += rows.imag**2
    return chances


def _in_register(chances: Odds, labels: list[int], readout: Mapping[int, int], width: int) -> Distribution:
    qubits = chances.shape[1].bit_length() - 1
    masks: dict[int, int] = defaultdict(int)  # by qubit: the bits that it is read into
    for bit, qubit in readout.items():
        masks[qubit] |= 1 << bit
    for qubit in reversed(range(qubits)):
        if qubit not in masks:
            pairs = chances.reshape(len(labels), -1, 2, 1 << qubit)
            chances = pairs[:, :, 0] + pairs[:, :, 1]
    chances = chances.reshape(len(labels), -1)
    unread = ~sum(masks.values())
    earlier: dict[int, int] = {}  # each value of the bits that the last measurements leave alone, and its place
    places = [earlier.setdefault(label & unread, len(earlier)) for label in labels]
    if len(earlier) < len(labels):
        merged = np.zeros((len(earlier), chances.shape[1]))
        np.add.at(merged, places, chances)
        chances = merged
    kind = np.int64 if width <= _NUMPY_BITS else object
    tables = [list(earlier), *([0, masks[qubit]] for qubit in sorted(masks, reverse=True))]
    return _listed(chances.reshape(-1), [np.array(table, dtype=kind) for table in tables], width)


def _listed(chances: Odds, tables: list[Outcomes], width: int) -> Distribution:
    """`chances` has one for each way to pick from every table, the last changing fastest. The picks add up."""
    is_possible = chances >= IMPOSSIBLE
    require_listable(int(is_possible.sum()), width)
    places = np.flatnonzero(is_possible)
    outcomes = np.zeros(len(places), dtype=tables[0].dtype)
    while tables:
        *tables, table = tables
        while tables and len(tables[-1]) * len(table) <= _LONGEST_TABLE:
            table = np.add.outer(tables.pop(), table).reshape(-1)
        outcomes += table[places % len(table)]
        places //= len(table)
    chances = chances[is_possible]
    if (outcomes[1:] > outcomes[:-1]).all():
        return Distribution(width, outcomes, chances)
    order = np.argsort(outcomes)
    return Distribution(width, outcomes[order], chances[order])
