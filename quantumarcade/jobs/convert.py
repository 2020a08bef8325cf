"""Our circuits as Qiskit's."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from qiskit import QuantumCircuit
from qiskit.circuit.classical import expr
from qiskit.circuit.library import get_standard_gate_name_mapping

from quantumarcade.quantum.aer_work import MOST_NESTED_TESTS
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.lowering import without_idle_conditions

STANDARD = get_standard_gate_name_mapping()


def to_qiskit(circuit: Circuit, label: Callable[[Op], str | None] = lambda _: None) -> Any:
    """Of a circuit without boxes or anti-controls. `label` names a gate for a noise model to find."""
    converted = QuantumCircuit(circuit.qubits, circuit.bits)
    for op in without_idle_conditions(circuit.ops):
        gate = STANDARD["id" if op.is_noise else op.gate].base_class(*(() if op.angle is None else (op.angle,)))
        if op.controls:
            gate = gate.control(len(op.controls), annotated=False)
        if name := label(op):
            gate = gate.to_mutable()
            gate.label = name
        with ExitStack() as conditions:
            tests = [(converted.clbits[bit], value) for bit, value in op.when]
            for test in tests if len(tests) <= MOST_NESTED_TESTS else [_all_of(tests)]:
                conditions.enter_context(converted.if_test(test))
            converted.append(gate, op.qubits, (op.written_bit,) if op.gate == "measure" else (), copy=False)
    return converted


def _all_of(tests: list[tuple[Any, int]]) -> Any:
    """Halved each time, since Qiskit calls itself once for each level."""
    if len(tests) > 1:
        return expr.logic_and(_all_of(tests[::2]), _all_of(tests[1::2]))
    ((bit, value),) = tests
    return expr.lift(bit) if value else expr.logic_not(bit)
