"""Writes a Qiskit script that runs as it is."""

from dataclasses import replace

from quantumarcade.formats.qasm_out import real, refuse_tiles
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.lowering import flattened, with_readout
from quantumarcade.quantum.sheet import Sheet

_METHODS = ("cx", "cy", "cz", "ch", "cs", "csx", "cp", "crx", "cry", "crz", "ccx", "ccz", "cswap")
_CLASSES = {"sdg": "Sdg", "tdg": "Tdg", "sxdg": "SXdg", "p": "Phase", "swap": "Swap"}
_CHANNELS = {
    "bitflip": 'pauli_error([("X", {0}), ("I", 1 - {0})])',
    "phaseflip": 'pauli_error([("Z", {0}), ("I", 1 - {0})])',
    "depolarise": "depolarizing_error({0}, 1)",
    "damp": "amplitude_damping_error({0})",
}
_SCRIPT = """\
# From Quantum Arcade's Lab. It needs: pip install qiskit qiskit-aer
from math import pi

from qiskit import QuantumCircuit, transpile
from qiskit.circuit import library
from qiskit_aer import AerSimulator, noise

WIRES = {names!a}  # from qubit 0

circuit = QuantumCircuit({qubits}, {bits})
{gates}

simulator = AerSimulator()
counts = simulator.run(transpile(circuit, simulator), shots=1024).result().get_counts()
print(dict(sorted(counts.items())))  # bit 0 is on the right
"""
_BITS_ARE = """

def bits_are(values):
    from qiskit.circuit.classical import expr

    pairs = list(values.items())
    if len(pairs) > 1:  # halved, since Qiskit can't take a deep expression
        return expr.logic_and(bits_are(dict(pairs[::2])), bits_are(dict(pairs[1::2])))
    bit, value = pairs[0]
    return expr.equal(circuit.clbits[bit], bool(value))


"""


def to_script(sheet: Sheet) -> str:
    refuse_tiles(op for op in sheet.circuit.ops if op.post_selects)
    circuit = with_readout(sheet.circuit, keeps_marks=True)
    lines = []
    for op in (
        step for each in circuit.ops for step in ([replace(each, when=())] if each.is_mark else flattened([each]))
    ):
        if len(op.when) > 1:
            lines.append(f"with circuit.if_test(bits_are({dict(op.when)})):")
        elif op.when:
            lines.append("with circuit.if_test((circuit.clbits[{}], {})):".format(*op.when[0]))
        lines.append("    " * bool(op.when) + _statement(op))
    helper = _BITS_ARE * any(len(op.when) > 1 for op in circuit.ops)
    gates = helper + "\n".join(lines)
    return _SCRIPT.format(names=list(sheet.names), qubits=circuit.qubits, bits=circuit.bits, gates=gates)


def _statement(op: Op) -> str:
    angle = [] if op.angle is None else [real(op.angle)]
    wires = [*op.controls, *op.anti, *op.targets]
    if op.gate == "note":
        return f"# {op.text!a}"
    if op.is_noise:
        return f"circuit.append(noise.{_CHANNELS[op.gate].format(op.error)}, {wires})"
    if op.gate == "measure":
        return f"circuit.measure({op.target}, {op.written_bit})"
    if not op.anti and (not op.controls or op.name in _METHODS):
        return f"circuit.{op.name}({', '.join([*angle, *map(str, wires)])})"
    state = "0" * len(op.anti) + "1" * len(op.controls)
    gate = f"library.{_CLASSES.get(op.gate, op.gate.upper())}Gate({''.join(angle)})"
    return f'circuit.append({gate}.control({len(state)}, ctrl_state="{state}", annotated=True), {wires})'
