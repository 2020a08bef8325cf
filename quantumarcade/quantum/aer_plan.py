"""What Aer is given for a measurement: the circuit with its noise, the method, and whether that is within the limit."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from quantumarcade.errors import BadInput
from quantumarcade.quantum.aer_work import CONVERSION, MATRIX_PRODUCT, AerWork
from quantumarcade.quantum.backends import WIDEST_NOISY_GATE
from quantumarcade.quantum.circuit import Circuit, Op, Ops, entangled_groups
from quantumarcade.quantum.lowering import basic, pruned
from quantumarcade.quantum.measurement import AerNoise, Measure
from quantumarcade.quantum.work import MOST_WORK
from quantumarcade.text import message, plural_message

# For the memory that Qiskit and Aer need to hold them.
_MOST_GATES = 400_000
_MOST_NOISY_GATES = 150_000
_AUTOMATIC = "automatic"
_WIDEST_DENSITY = 12
_WIDEST_REGISTER = 64  # Aer spends time on every bit of every shot, so a wider one loses its unused bits


@dataclass(frozen=True)
class AerPlan:
    """A circuit as Aer runs it."""

    circuit: Circuit  # of basic gates
    readout_error: float
    method: str
    most_shots: int | None  # in one run
    places: tuple[int, ...] | None  # of its bits in the measurement's own register, if some were left out

    def runs(self, shots: int) -> list[int]:
        most = self.most_shots or shots
        return [min(most, shots - done) for done in range(0, shots, most)]

    @cached_property
    def _work(self) -> AerWork:
        return AerWork(pruned(self.circuit))

    def work(self, shots: int) -> float:
        work: float = CONVERSION * len(self.circuit.ops)
        for size, times in Counter(self.runs(shots)).items():
            method = self._work.automatic(size) if self.method == _AUTOMATIC else self.method
            work += times * self._work.of_run(method, size)
        return work

    def within_the_limit(self, shots: int) -> "AerPlan":
        """Itself if it can be, since a seed's counts depend on the method; otherwise the cheapest way."""
        if self.work(shots) <= MOST_WORK:
            return self
        circuit = replace(self.circuit, ops=_without_idle_resets(self.circuit.ops))
        work = self._work if len(circuit.ops) == len(self.circuit.ops) else AerWork(pruned(circuit))
        methods = work.methods() + [MATRIX_PRODUCT] * _is_loosely_joined(circuit)

        def cheapest(shots: int) -> tuple[float, str]:
            return min((CONVERSION * len(circuit.ops) + work.of_run(method, shots), method) for method in methods)

        if cheapest(shots)[0] <= MOST_WORK:
            return replace(self, circuit=circuit, method=cheapest(shots)[1], most_shots=None)
        fewer = (digit * 10**power for power in reversed(range(6)) for digit in (5, 2, 1))
        raise _too_much(next((each for each in fewer if each < shots and cheapest(each)[0] <= MOST_WORK), 0))


def _too_much(shots_that_fit: int) -> BadInput:
    if not shots_that_fit:
        return BadInput(
            message(
                "On Aer even one shot would take more than the limit on work, which is about 30 seconds. "
                "Use fewer qubits, gates or conditions."
            )
        )
    return BadInput(
        plural_message(
            "On Aer this would take more than the limit on work, which is about 30 seconds. "
            "Ask for {count:,} shot, or use fewer qubits or gates.",
            "On Aer this would take more than the limit on work, which is about 30 seconds. "
            "Ask for {count:,} shots, or use fewer qubits or gates.",
            shots_that_fit,
        )
    )


def plan_for(measure: Measure, noise: AerNoise | None) -> AerPlan:
    program = measure.program
    if measure.circuit.bits:
        _require_few_gates(program.ops, _MOST_NOISY_GATES if noise else _MOST_GATES)
    ops = basic(op for op in program.ops if op.error or not op.is_noise)
    readout_error = 0.0
    if noise and not measure.own_noise:
        ops = tuple(step for op in ops for step in _noisy(op, noise))
        readout_error = noise.readout
    circuit = replace(program, ops=ops)
    places = None
    if circuit.bits > _WIDEST_REGISTER:
        circuit, places = _without_unused_bits(circuit)
    # A state vector doubles with each qubit; a matrix-product state grows only with entanglement.
    method = MATRIX_PRODUCT if circuit.qubits > 10 and _is_loosely_joined(circuit) else _AUTOMATIC
    # Given more noisy shots than amplitudes, Aer takes a density matrix, which is slow for a wide circuit.
    splits_shots = circuit.qubits > _WIDEST_DENSITY and any(op.error or op.decay for op in ops)
    return AerPlan(circuit, readout_error, method, 1 << circuit.qubits - 1 if splits_shots else None, places)


def _require_few_gates(ops: Ops, most: int) -> None:
    """Counted before they are made: one gate under many controls becomes a hundred."""
    shapes = Counter(
        (gate.gate, gate.angle == math.pi, len(gate.controls) + len(outer.controls), len(gate.anti) + len(outer.anti))
        for op in ops
        for outer in [op if op.box else Op("x", 0)]
        for gate in (op.box.body if op.box else [op])
    )
    if sum(times * _basic_gates(*shape) for shape, times in shapes.items()) > most:
        raise BadInput(
            message(
                "Its gates come to more than the limit of 400,000 of Aer's own, or 150,000 with noise. "
                "Use fewer gates with controls, or work out the exact odds instead."
            )
        )


@lru_cache(maxsize=256)
def _basic_gates(gate: str, is_half_turn: bool, controls: int, anti: int) -> int:
    wires = tuple(range(2, 2 + controls + anti))
    partners = (1,) if gate == "swap" else ()
    sample = Op(gate, 0, math.pi if is_half_turn else 1, wires[:controls], anti=wires[controls:], partners=partners)
    return len(basic([sample]))


def _noisy(op: Op, noise: AerNoise) -> list[Op]:
    if not op.is_reversible:
        return [op]
    if len(op.qubits) > WIDEST_NOISY_GATE:
        return [op, *(Op("rz", qubit, 0, error=noise.wider, when=op.when) for qubit in op.qubits)]
    return [replace(op, error=noise.wider if op.controls else noise.one_qubit)]


def _is_loosely_joined(circuit: Circuit) -> bool:
    return max(map(len, entangled_groups(circuit))) <= 3 and not any(op.when for op in circuit.ops)


def _without_unused_bits(circuit: Circuit) -> tuple[Circuit, tuple[int, ...] | None]:
    places = tuple(sorted({bit for op in circuit.ops for bit in op.bits}))
    if len(places) == circuit.bits:
        return circuit, None
    number = {bit: index for index, bit in enumerate(places)}

    def renumbered(op: Op) -> Op:
        bit = number[op.written_bit] if op.gate == "measure" else None
        return replace(op, bit=bit, when=tuple((number[tested], value) for tested, value in op.when))

    return Circuit(circuit.qubits, tuple(renumbered(op) if op.bits else op for op in circuit.ops), len(places)), places


def _without_idle_resets(ops: Ops) -> Ops:
    """Files often reset qubits that are still 0, and any reset makes Aer start each shot afresh."""
    used: set[int] = set()
    kept = []
    for op in ops:
        if op.gate != "reset" or op.target in used:
            kept.append(op)
            used.update(op.qubits)
    return tuple(kept)
