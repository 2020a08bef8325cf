"""Runs circuits on Qiskit Aer.

Import this on a process's main thread only, and never in the window's process: Aer holds the GIL,
and Qiskit crashes once the thread that first imported it has ended.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from qiskit_aer import AerSimulator
from qiskit_aer.noise import NoiseModel, ReadoutError, depolarizing_error

from quantumarcade.backends.convert import to_qiskit
from quantumarcade.core.circuit import Op
from quantumarcade.core.dice import Dice
from quantumarcade.core.errors import JobFailed
from quantumarcade.core.rules import Counts, Measure

ONE_QUBIT_ERROR = 0.001
WIDER_ERROR = 0.01
READOUT_ERROR = 0.005


def sample(measure: Measure, batches: Sequence[int], noisy: bool, seeds: Dice) -> Iterator[Counts]:
    """Runs the circuit once for each batch of shots. Aer knows all our gates, so nothing is transpiled."""
    if noisy:
        circuit = to_qiskit(measure.circuit, measure.read, _width_label)
        simulator = _noisy_simulator(frozenset(len(op.qubits) for op in measure.circuit.ops))
    else:
        circuit, simulator = to_qiskit(measure.circuit, measure.read), _ideal_simulator()
    for shots in batches:
        # Seed n + 1 would repeat seed n's shots, shifted by one, so each seed is drawn afresh.
        result = simulator.run(circuit, shots=shots, seed_simulator=seeds.seed()).result()
        if not result.success:
            raise JobFailed(f"Aer: {result.status}")
        yield {int(outcome, 16): count for outcome, count in result.data()["counts"].items()}


def _width_label(op: Op) -> str:
    return f"width{len(op.qubits)}"


@lru_cache
def _ideal_simulator() -> Any:
    return AerSimulator()


@lru_cache
def _noisy_simulator(widths: frozenset[int]) -> Any:
    model = NoiseModel()
    for width in widths:
        error = depolarizing_error(ONE_QUBIT_ERROR if width == 1 else WIDER_ERROR, width)
        model.add_all_qubit_quantum_error(error, f"width{width}")
    right = 1 - READOUT_ERROR
    model.add_all_qubit_readout_error(ReadoutError([[right, READOUT_ERROR], [READOUT_ERROR, right]]))
    return AerSimulator(noise_model=model)
