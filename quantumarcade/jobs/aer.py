"""Runs circuits on Qiskit Aer.

Import this on a process's main thread only, and never in the window's process: Aer holds the GIL,
and Qiskit crashes once the thread that first imported it has ended.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from qiskit_aer import AerSimulator
from qiskit_aer.noise import NoiseModel, ReadoutError, depolarizing_error, thermal_relaxation_error

from quantumarcade.dice import Dice
from quantumarcade.errors import JobFailed
from quantumarcade.jobs.convert import to_qiskit
from quantumarcade.quantum.backends import WIDEST_NOISY_GATE
from quantumarcade.quantum.circuit import Circuit, Op, entangled_groups
from quantumarcade.quantum.lowering import basic, pruned
from quantumarcade.quantum.measurement import AerNoise, Counts, Measure
from quantumarcade.text import tr

_WIDEST_DENSITY = 12
_Fault = tuple[int, float, float]  # a gate's width, error and decay; as text, its label in a noise model


def sample(measure: Measure, batches: Sequence[int], noise: AerNoise | None, seeds: Dice) -> Iterator[Counts]:
    """Runs the circuit once for each batch of shots. Aer knows all basic gates, so nothing is transpiled."""
    program = measure.program
    readout_error = 0.0
    ops = basic(program.ops)
    if noise and not measure.own_noise:
        ops = tuple(step for op in ops for step in _noisy(op, noise))
        readout_error = noise.readout
    circuit = replace(program, ops=ops)
    faults = frozenset(filter(None, map(_fault, ops)))
    # Aer's own pruning of idle qubits fails on some circuits with an `if`, so those are pruned here.
    has_if = any(op.when for op in ops)
    converted = to_qiskit(pruned(circuit) if has_if else circuit, _label)
    simulator = _simulator(faults, readout_error, _method(circuit), truncates=not has_if)
    for shots in batches:
        counts: Counter[int] = Counter()
        # Given more noisy shots than amplitudes, Aer takes a density matrix, whether that fits in memory or not.
        most = 1 << circuit.qubits - 1 if faults and circuit.qubits > _WIDEST_DENSITY else shots
        for done in range(0, shots, most):
            # Seed n + 1 would repeat seed n's shots, shifted by one, so each seed is drawn afresh.
            result = simulator.run(converted, shots=min(most, shots - done), seed_simulator=seeds.seed()).result()
            if not result.success:
                raise JobFailed(tr("Aer could not run the circuit: {cause}", cause=result.status))
            counts.update({int(outcome, 16): count for outcome, count in result.data()["counts"].items()})
        yield dict(counts)


def _noisy(op: Op, noise: AerNoise) -> list[Op]:
    if not op.is_reversible:
        return [op]
    if len(op.qubits) > WIDEST_NOISY_GATE:
        return [op, *(Op("rz", qubit, 0, error=noise.wider, when=op.when) for qubit in op.qubits)]
    return [replace(op, error=noise.wider if op.controls else noise.one_qubit)]


def _method(circuit: Circuit) -> str:
    """A state vector doubles with each qubit; a matrix-product state grows only with entanglement."""
    loosely_joined = max(map(len, entangled_groups(circuit))) <= 3 and not any(op.when for op in circuit.ops)
    return "matrix_product_state" if circuit.qubits > 10 and loosely_joined else "automatic"


def _fault(op: Op) -> _Fault | None:
    return (len(op.qubits), op.error, op.decay) if op.error or op.decay else None


def _label(op: Op) -> str | None:
    return str(fault) if (fault := _fault(op)) else None


@lru_cache(maxsize=32)
def _simulator(faults: frozenset[_Fault], readout_error: float, method: str, truncates: bool) -> Any:
    if not faults and not readout_error:
        return AerSimulator(method=method, enable_truncation=truncates)
    model = NoiseModel()
    for fault in sorted(faults):
        width, strength, decay = fault
        error = depolarizing_error(strength, width)
        if decay:
            error = error.compose(thermal_relaxation_error(1, 1, decay), qargs=[width - 1])
        model.add_all_qubit_quantum_error(error, str(fault))
    if readout_error:
        right = 1 - readout_error
        model.add_all_qubit_readout_error(ReadoutError([[right, readout_error], [readout_error, right]]))
    return AerSimulator(method=method, noise_model=model, fusion_enable=False, enable_truncation=truncates)
