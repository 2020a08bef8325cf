"""How much work Aer has with a circuit, by each of its methods. It needs no Qiskit, so a refusal is quick.

The figures are measured steps (see `work.py`) on one core. Where Aer may find a shortcut, they assume that it does.
"""

import math
from collections.abc import Iterator
from functools import cached_property

from quantumarcade.quantum.circuit import Circuit, Op

STATEVECTOR = "statevector"
DENSITY = "density_matrix"
STABILIZER = "stabilizer"
MATRIX_PRODUCT = "matrix_product_state"
MOST_STATE_MB = 1100  # a density matrix of 13 qubits, or four shots of 24 side by side
MOST_NESTED_TESTS = 8  # a condition on more bits is given as one expression
_WIDEST_DENSITY = 13
_CORES = 1.9  # what two cores gain, on separate shots or on a large state
_SHARED_FROM = 15  # qubits from which Aer shares a state among the cores, and fuses gates
_CLIFFORD = {"h", "x", "y", "z", "s", "sdg", "sx", "cx", "cy", "cz", "measure", "reset"}
_PAULI_NOISE = {"bitflip", "phaseflip", "depolarise"}

CONVERSION = 14_000  # for each operation, once
_LOADING = 20_000  # for each operation, at each run
_ERROR_TERM = 30_000  # at each run; an error on n qubits has 4ⁿ terms
_RUN = 1_400_000
_PER_AMPLITUDE = 4.7
_MEASURING_PER_AMPLITUDE = 14
_FUSED_PER_AMPLITUDE = (0, 4, 8, 13, 18, 29)  # by the block's qubits
_SHOT = 8000
_NOISY_GATE = 2800
_BIT = 9  # of the register, used or not, for each shot


def _is_clifford(op: Op) -> bool:
    if op.name == "rz":
        return abs(math.remainder(op.angle or 0, math.pi / 2)) < 1e-10
    return op.name in _CLIFFORD or op.name in _PAULI_NOISE


def _loading_a_condition(bits: int) -> int:
    return 650_000 + 55_000 * bits if bits > MOST_NESTED_TESTS else 480_000 * bits + 130_000 * bits * (bits - 1)


def _testing_a_condition(bits: int) -> int:
    return 900 + 100 * bits if bits > MOST_NESTED_TESTS else 1100 * bits


class AerWork:
    """Of basic gates with their noise, pruned as Aer prunes them."""

    def __init__(self, circuit: Circuit) -> None:
        self._qubits = circuit.qubits
        self._bits = circuit.bits
        self._ops = circuit.ops
        self._gates = [op for op in circuit.ops if op.is_reversible or op.is_noise]
        self._measurements = sum(op.gate == "measure" for op in circuit.ops)
        self._resets = len(self._ops) - len(self._gates) - self._measurements
        self._noisy = sum(bool(op.error or op.decay) for op in self._gates)
        self._error_terms = sum({4 ** len(op.qubits) for op in self._gates if op.error})
        self._tests = [len(op.when) for op in circuit.ops if op.when]

    def methods(self) -> list[str]:
        """Those that can run it, but for the matrix-product state, whose work is known only for loose circuits."""
        methods = [STATEVECTOR]
        if all(_is_clifford(op) and not op.decay for op in self._ops):
            methods.append(STABILIZER)
        fits = self._qubits <= _WIDEST_DENSITY and all(len(op.controls) <= 2 for op in self._gates)
        if fits and self._measures_last:
            methods.append(DENSITY)
        return methods

    def automatic(self, shots: int) -> str:
        """The method that Aer picks by itself."""
        methods = self.methods()
        if self._noisy and shots > 1 << self._qubits and DENSITY in methods:
            return DENSITY
        return STABILIZER if STABILIZER in methods else STATEVECTOR

    def of_run(self, method: str, shots: int) -> float:
        loading = _RUN + _LOADING * len(self._ops) + sum(map(_loading_a_condition, self._tests))
        loading += _LOADING * self._noisy + _ERROR_TERM * self._error_terms
        if method == DENSITY or (self._measures_last and not self._noisy and not self._resets):
            return loading + self._once(method) + shots * self._drawing(method)
        return loading + shots * self._afresh(method) / (_CORES if shots > 1 else 1)

    @cached_property
    def _measures_last(self) -> bool:
        measured: set[int] = set()
        for op in self._ops:
            if op.when or (op.gate != "measure" and not measured.isdisjoint(op.qubits)):
                return False
            if op.gate == "measure":
                measured.add(op.target)
        return True

    def _once(self, method: str) -> float:
        """Making the one state that all shots are drawn from."""
        if method == DENSITY:
            # An error is a superoperator, which costs more the wider its gate.
            passes = sum((10, 30, 150)[len(op.controls)] if op.error or op.decay else 3 for op in self._gates)
            return (passes + 5 * self._resets + 8) * 4.0**self._qubits / (_CORES if self._qubits > 7 else 1)
        if method == STATEVECTOR:
            return (self._per_amplitude + 20) * 2.0**self._qubits / (_CORES if self._qubits >= _SHARED_FROM else 1)
        return 2000 * len(self._ops)

    def _drawing(self, method: str) -> float:
        register = (150 if self._noisy else 55) * self._measurements + _BIT * self._bits + 1000
        if method == STABILIZER:
            return register + 20 * self._qubits**2
        if method == MATRIX_PRODUCT:
            return register + 1000 * self._qubits / _CORES
        searching = 2.0**self._qubits / 550 if method == STATEVECTOR else 0
        return register + searching / _CORES

    def _afresh(self, method: str) -> float:
        """One shot, from the start."""
        readings = self._measurements + self._resets
        work = _SHOT + _NOISY_GATE * self._noisy + sum(map(_testing_a_condition, self._tests)) + _BIT * self._bits
        work += 2000 * self._measurements * bool(self._noisy)
        if method == STABILIZER:
            return work + (130 + self._qubits) * len(self._gates) + (120 + 20 * self._qubits) * readings
        if method == MATRIX_PRODUCT:
            return work + sum(3000 if op.controls else 400 for op in self._gates) + 800 * readings
        per_amplitude = self._per_amplitude + _MEASURING_PER_AMPLITUDE * readings + 2
        return work + 120 * len(self._gates) + 1800 * readings + per_amplitude * 2.0**self._qubits

    @cached_property
    def _per_amplitude(self) -> float:
        if self._noisy or self._qubits < _SHARED_FROM:
            return sum(_PER_AMPLITUDE / (2 if op.when else 1) for op in self._gates if op.angle != 0)
        return sum(self._fused())

    def _fused(self) -> Iterator[float]:
        """Aer folds one-qubit gates and repeated pairs into their neighbours, and runs of the rest into blocks."""
        last: dict[int, set[int]] = {}  # by qubit: the qubits of its latest gate
        block: set[int] = set()
        apart = 0.0  # the block's gates, unfused
        for op in self._ops:
            qubits = set(op.qubits)
            fuses = op.is_reversible and not op.when and len(qubits) < len(_FUSED_PER_AMPLITUDE)
            if fuses and len(qubits) <= 2 and op.target in last and all(last.get(q) is last[op.target] for q in qubits):
                continue
            if not fuses or len(block | qubits) >= len(_FUSED_PER_AMPLITUDE):
                yield min(apart, _FUSED_PER_AMPLITUDE[len(block)])
                block = set()
                apart = 0
            if fuses:
                block |= qubits
                apart += _FUSED_PER_AMPLITUDE[2] if op.controls else 1
                last |= dict.fromkeys(qubits, qubits)
            else:
                last = {}
                yield op.is_reversible * (_PER_AMPLITUDE / 2 if op.when else 1)
        yield min(apart, _FUSED_PER_AMPLITUDE[len(block)])
