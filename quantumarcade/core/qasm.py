"""Writes a measurement's circuit as OpenQASM 2."""

from quantumarcade.core.circuit import Op
from quantumarcade.core.rules import Measure

# The standard qelib1.inc has no sx, so strict readers need it defined.
_SX = "gate sx a { sdg a; h a; sdg a; }"


def to_qasm(measure: Measure) -> str:
    ops = measure.circuit.ops
    lines = ["OPENQASM 2.0;", 'include "qelib1.inc";']
    if any(op.name == "sx" for op in ops):
        lines.append(_SX)
    lines += [f"qreg q[{measure.circuit.qubits}];", f"creg c[{len(measure.read)}];"]
    lines += map(_statement, ops)
    lines += [f"measure q[{qubit}] -> c[{bit}];" for bit, qubit in enumerate(measure.read)]
    return "\n".join(lines) + "\n"


def _statement(op: Op) -> str:
    angle = "" if op.angle is None else f"({_real(op.angle)})"
    return f"{op.name}{angle} {', '.join(f'q[{qubit}]' for qubit in op.qubits)};"


def _real(number: float) -> str:
    """OpenQASM 2 wants a point in every real: 1.0e-10, not 1e-10."""
    written = repr(float(number))
    return written if "." in written else written.replace("e", ".0e")
