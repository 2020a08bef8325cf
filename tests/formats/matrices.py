"""What a file does, as a matrix that Qiskit works out from our gates."""

import numpy as np
from qiskit.quantum_info import Operator

from quantumarcade.formats.reading import read_circuit
from quantumarcade.jobs.convert import STANDARD
from quantumarcade.quantum.lowering import flattened


def matrix_of(text):
    """With its global phase. Qubit 0 is the low bit."""
    circuit = read_circuit(text)[0].circuit
    whole = Operator(np.eye(1 << circuit.qubits))
    for op in flattened(circuit.ops):
        gate = STANDARD[op.gate].base_class(*(() if op.angle is None else (op.angle,)))
        controls = (*op.controls, *op.anti)
        step = controlled(gate.to_matrix(), len(controls), (1 << len(op.controls)) - 1)
        whole = whole.compose(Operator(step), [*controls, *op.targets])
    return whole.data


def controlled(matrix, controls=1, state=1):
    """The controls are the low bits."""
    met = np.diag(np.arange(1 << controls) == state)
    return np.kron(matrix, met) + np.kron(np.eye(len(matrix)), np.eye(1 << controls) - met)
