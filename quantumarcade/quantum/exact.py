"""Exact odds and Bloch vectors for previews and bots. A game's measurement never comes from here."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from quantumarcade.quantum.circuit import Circuit, Op, Ops, entangled_groups
from quantumarcade.quantum.gates import GATES, Vector

Amplitudes = NDArray[np.complex128]
Odds = NDArray[np.float64]
_BIT = (slice(0, 1), slice(1, 2))


def statevector(circuit: Circuit) -> Amplitudes:
    """Amplitudes by outcome; bit k of an index is qubit k."""
    state = np.zeros((2,) * circuit.qubits, dtype=np.complex128)
    state.flat[0] = 1
    for op in circuit.ops:
        apply(state, op)
    return state.reshape(-1)


def halves(state: Amplitudes, op: Op) -> tuple[Amplitudes, Amplitudes]:
    """The two views that a gate or a swap mixes. The last axis of `state` is qubit 0."""
    where = [slice(None)] * state.ndim

    def part(bit: int) -> Amplitudes:
        where[-1 - op.target] = _BIT[bit]
        for partner in op.partners:
            where[-1 - partner] = _BIT[1 - bit]
        return state[tuple(where)]

    for control in op.controls:
        where[-1 - control] = _BIT[1]
    for control in op.anti:
        where[-1 - control] = _BIT[0]
    return part(0), part(1)


def apply(state: Amplitudes, op: Op) -> None:
    """A gate or a swap, in place."""
    zero, one = halves(state, op)
    if op.gate in ("x", "swap"):
        new_zero = one.copy()
        one[...] = zero
    else:
        (a, b), (c, d) = GATES[op.gate].matrix(op.angle)
        new_zero = a * zero + b * one
        one[...] = c * zero + d * one
    zero[...] = new_zero


@lru_cache(maxsize=128)
def _group_state(group: tuple[int, ...], ops: Ops) -> Amplitudes:
    if len(group) == 1:  # for two numbers, plain Python is several times faster than numpy
        zero = 1 + 0j
        one = 0j
        for op in ops:
            (a, b), (c, d) = GATES[op.gate].matrix(op.angle)
            new_zero = a * zero + b * one
            one = c * zero + d * one
            zero = new_zero
        return np.array([zero, one])
    local = ops if group[-1] == len(group) - 1 else tuple(op.rewired(group.index) for op in ops)
    return statevector(Circuit(len(group), local))


class Exact:
    """The final state of plain gates. Qubits that no gate joins are simulated apart, so width alone is cheap."""

    def __init__(self, circuit: Circuit) -> None:
        self._qubits = circuit.qubits
        self._groups = entangled_groups(circuit)
        self._group_of = {qubit: group for group in self._groups for qubit in group}
        self._ops: dict[tuple[int, ...], list[Op]] = {group: [] for group in self._groups}
        for op in circuit.ops:
            self._ops[self._group_of[op.target]].append(op)
        self._states: dict[tuple[int, ...], Amplitudes] = {}

    @property
    def effort(self) -> int:
        """Roughly how many amplitudes it touches, once it is asked about every qubit."""
        return sum(len(ops) << len(group) for group, ops in self._ops.items())

    def _state(self, group: tuple[int, ...]) -> Amplitudes:
        if group not in self._states:
            self._states[group] = _group_state(group, tuple(self._ops[group]))
        return self._states[group]

    def bloch(self, qubit: int) -> Vector:
        """The qubit's arrow: z is +1 for a certain 0. It is shorter than 1 under entanglement."""
        group = self._group_of[qubit]
        halves = self._state(group).reshape(-1, 2, 1 << group.index(qubit))
        zero = halves[:, 0]
        one = halves[:, 1]
        overlap = 2 * complex(np.vdot(zero, one))
        return (overlap.real, overlap.imag, 1 - 2 * float(np.vdot(one, one).real))

    def sample(self, uniforms: Odds) -> NDArray[np.int64]:
        """Outcomes for an estimate, one for each column of `uniforms`, which has a row for each qubit."""
        outcomes = np.zeros(uniforms.shape[1], dtype=np.int64)
        for group in self._groups:
            ends = np.cumsum(np.abs(self._state(group)) ** 2)[:-1]
            local = np.searchsorted(ends, uniforms[group[0]], side="right")
            for place, qubit in enumerate(group):
                outcomes |= (local >> place & 1) << qubit
        return outcomes

    def chance_of_one(self, qubit: int) -> float:
        return chance_of_one(self.bloch(qubit))

    def odds(self, qubits: Sequence[int] | None = None) -> Odds:
        """The chance of each outcome when these qubits are read; the first is the lowest bit."""
        wanted = range(self._qubits) if qubits is None else qubits
        joint: Odds = np.ones(())
        axes: list[int] = []
        for group in self._groups:
            if kept := [qubit for qubit in reversed(group) if qubit in wanted]:
                chances = (np.abs(self._state(group)) ** 2).reshape((2,) * len(group))
                unread = tuple(axis for axis, qubit in enumerate(reversed(group)) if qubit not in wanted)
                joint = np.multiply.outer(joint, chances.sum(axis=unread) if unread else chances)
                axes += kept
        return joint.transpose([axes.index(qubit) for qubit in reversed(wanted)]).reshape(-1)


def chance_of_one(arrow: Vector) -> float:
    return min(1.0, max(0.0, (1 - arrow[2]) / 2))
