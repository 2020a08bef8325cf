"""Our circuits as Qiskit's."""

from collections.abc import Callable
from typing import Any

from qiskit import QuantumCircuit
from qiskit.circuit.library import get_standard_gate_name_mapping

from quantumarcade.core.circuit import Circuit, Op

_STANDARD = get_standard_gate_name_mapping()


def to_qiskit(circuit: Circuit, read: tuple[int, ...] = (), label: Callable[[Op], str | None] = lambda _: None) -> Any:
    """`label` names a gate for a noise model to find."""
    converted = QuantumCircuit(circuit.qubits, len(read))
    for op in circuit.ops:
        gate = _STANDARD[op.gate].base_class(*(() if op.angle is None else (op.angle,)))
        if op.controls:
            gate = gate.control(len(op.controls), annotated=False)
        if name := label(op):
            gate = gate.to_mutable()
            gate.label = name
        converted.append(gate, op.qubits, copy=False)
    for bit, qubit in enumerate(read):
        converted.measure(qubit, bit)
    return converted
