"""Leaves out the idle qubits of a register as wide as a device, and barriers that there is no room for."""

from dataclasses import replace

from quantumarcade.documents import Warn
from quantumarcade.formats.qasm_common import too_wide
from quantumarcade.quantum.circuit import MOST_OPS, Circuit, Op
from quantumarcade.quantum.lowering import reads_its_wires
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.quantum.size import operations
from quantumarcade.text import message

_LEAVE_ZERO_ALONE = ("measure", "reset", "barrier")


def stirred(op: Op) -> tuple[int, ...]:
    """The qubits that it keeps from being idle."""
    return () if op.gate in _LEAVE_ZERO_ALONE else op.qubits


def fitted(sheet: Sheet, most_qubits: int, warn: Warn) -> Sheet:
    """A circuit that is within the limits stays as it is."""
    circuit = sheet.circuit
    if any(op.is_mark for op in circuit.ops) and operations(circuit.ops) > MOST_OPS:
        circuit = circuit.unmarked()
    if circuit.qubits <= most_qubits:
        return replace(sheet, circuit=circuit)
    used = sorted(_needed(circuit))
    if not 1 <= len(used) <= most_qubits:
        raise too_wide(most_qubits)
    names = tuple(sheet.names[qubit] for qubit in used)
    if reads_its_wires(circuit):
        listed = ", ".join(reversed(names))
        warn(message("Idle qubits are left out, so an outcome holds only these: {names}.", names=listed))
    place = {qubit: number for number, qubit in enumerate(used)}
    ops = []
    for op in circuit.ops:
        if targets := [qubit for qubit in op.targets if qubit in place]:
            ops.append(replace(op, target=targets[0], partners=tuple(targets[1:])).rewired(place.__getitem__))
    return replace(sheet, circuit=Circuit(len(used), tuple(ops), circuit.bits), names=names)


def _needed(circuit: Circuit) -> set[int]:
    """An idle qubit reads 0, which its bit holds anyway unless another measurement writes it too."""
    needed = {qubit for op in circuit.ops for qubit in stirred(op)}
    readings = [op for op in circuit.ops if op.gate == "measure"]
    written = {op.written_bit for op in readings if op.target in needed}
    needed.update(op.target for op in readings if op.written_bit in written)
    if readings and not written:  # without any measurement, the outcome would be the qubits and not the bits
        needed.add(readings[0].target)
    return needed
