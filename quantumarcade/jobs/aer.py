"""Runs circuits on Qiskit Aer.

Import this on a process's main thread only, and never in the window's process: Aer holds the GIL,
and Qiskit crashes once the thread that first imported it has ended.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from qiskit_aer import AerSimulator
from qiskit_aer.noise import (
    NoiseModel,
    ReadoutError,
    amplitude_damping_error,
    depolarizing_error,
    pauli_error,
    thermal_relaxation_error,
)

from quantumarcade.dice import Dice
from quantumarcade.errors import JobFailed
from quantumarcade.jobs.convert import to_qiskit
from quantumarcade.quantum.aer_plan import AerPlan
from quantumarcade.quantum.aer_work import MOST_STATE_MB
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.lowering import pruned
from quantumarcade.quantum.measurement import Counts
from quantumarcade.text import tr


class _Fault(NamedTuple):
    """The noise of one gate. As text, it is the gate's label in a noise model."""

    width: int
    error: float
    decay: float
    tile: str  # the kind of a noise tile; empty for a gate's own noise


def sample(plan: AerPlan, batches: Sequence[int], seeds: Dice) -> Iterator[Counts]:
    """Runs the circuit once for each batch of shots. Aer knows all basic gates, so nothing is transpiled."""
    circuit = plan.circuit
    faults = frozenset(filter(None, map(_fault, circuit.ops)))
    # Aer's own pruning of idle qubits fails on some circuits with an `if`, so those are pruned here.
    has_if = any(op.when for op in circuit.ops)
    converted = to_qiskit(pruned(circuit) if has_if else circuit, _label)
    simulator = _simulator(faults, plan.readout_error, plan.method, truncates=not has_if)
    for shots in batches:
        counts: Counter[int] = Counter()
        for size in plan.runs(shots):
            # Seed n + 1 would repeat seed n's shots, shifted by one, so each seed is drawn afresh.
            result = simulator.run(converted, shots=size, seed_simulator=seeds.seed()).result()
            if not result.success:
                raise JobFailed(tr("Aer could not run the circuit: {cause}", cause=result.status))
            counts.update({int(outcome, 16): count for outcome, count in result.data()["counts"].items()})
        yield dict(counts)


def _fault(op: Op) -> _Fault | None:
    return _Fault(len(op.qubits), op.error, op.decay, op.gate * op.is_noise) if op.error or op.decay else None


def _label(op: Op) -> str | None:
    return str(fault) if (fault := _fault(op)) else None


def _channel(fault: _Fault) -> Any:
    if fault.tile in ("bitflip", "phaseflip"):
        return pauli_error([("X" if fault.tile == "bitflip" else "Z", fault.error), ("I", 1 - fault.error)])
    if fault.tile == "damp":
        return amplitude_damping_error(fault.error, canonical_kraus=False)  # that form would need scipy
    error = depolarizing_error(fault.error, fault.width)
    if fault.decay:
        return error.compose(thermal_relaxation_error(1, 1, fault.decay), qargs=[fault.width - 1])
    return error


@lru_cache(maxsize=32)
def _simulator(faults: frozenset[_Fault], readout_error: float, method: str, truncates: bool) -> Any:
    options = {"method": method, "enable_truncation": truncates, "max_memory_mb": MOST_STATE_MB}
    if not faults and not readout_error:
        return AerSimulator(**options)
    model = NoiseModel()
    for fault in sorted(faults):
        error = _channel(fault)
        error.ideal = lambda: False  # Aer's own test for that needs scipy, which the packaged app lacks
        model.add_all_qubit_quantum_error(error, str(fault))
    if readout_error:
        right = 1 - readout_error
        model.add_all_qubit_readout_error(ReadoutError([[right, readout_error], [readout_error, right]]))
    return AerSimulator(noise_model=model, fusion_enable=False, **options)
