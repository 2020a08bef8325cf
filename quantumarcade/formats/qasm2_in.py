"""Reads OpenQASM 2 with Qiskit. What the editor has no gate for becomes a box. Only for a worker's main thread."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from qiskit import QuantumCircuit, qasm2, transpile
from qiskit.circuit import ControlledGate, IfElseOp

from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm_common import barrier, box_name, wire_name
from quantumarcade.formats.qasm_survey import Survey, at_line
from quantumarcade.jobs.convert import STANDARD
from quantumarcade.quantum.circuit import MOST_OPS, Box, Circuit, Op, Ops
from quantumarcade.quantum.gates import GATES
from quantumarcade.quantum.lowering import flattened, global_phase
from quantumarcade.quantum.sheet import Sheet, too_many_ops
from quantumarcade.text import Message, message, one_line, quoted


class Unparsed(BadInput):
    """Qiskit's parser refuses the file."""


def read_qasm2(found: Survey) -> Sheet:
    parsed = _parse(found)
    if not parsed.num_qubits:
        raise BadInput(message("The file declares no qubits."))
    names = tuple(wire_name(each.name, index, len(each)) for each in parsed.qregs for index in range(len(each)))
    ops = tuple(_ops(parsed, found))
    if sum(not op.is_mark for op in ops) > MOST_OPS:
        raise too_many_ops()
    return Sheet(Circuit(parsed.num_qubits, ops, parsed.num_clbits), names)


def _parse(found: Survey) -> Any:
    """Qiskit's default mode lacks sx and swap, and its legacy mode overrides a file's own gates. So this mixes them."""
    gates = [each for each in qasm2.LEGACY_CUSTOM_INSTRUCTIONS if each.builtin and each.name not in found.declared]
    functions = () if found.declared & {"asin", "acos", "atan"} else qasm2.LEGACY_CUSTOM_CLASSICAL
    try:
        return qasm2.loads(found.text, include_path=(), custom_instructions=gates, custom_classical=functions)
    except KeyboardInterrupt:
        raise
    except RecursionError:
        raise BadInput(message("An angle is past the parser's limit of nesting. Split it up.")) from None
    except BaseException as error:  # a panic in Qiskit's Rust is no Exception
        raise Unparsed(_complaint(error)) from None


def _complaint(error: BaseException) -> Message:
    said = str(getattr(error, "message", error)) or type(error).__name__
    if place := re.match(r"<input>:([0-9]+),[0-9]+: (.*)", said):
        return message("Line {line}: {cause}.", line=place[1], cause=one_line(place[2], 200).rstrip("."))
    return message("This OpenQASM can't be read: {cause}.", cause=one_line(said, 200).rstrip("."))


def _ops(circuit: Any, found: Survey) -> Iterator[Op]:
    wire_of = {qubit: wire for wire, qubit in enumerate(circuit.qubits)}
    bit_of = {bit: place for place, bit in enumerate(circuit.clbits)}
    has_room_for_barriers = len(circuit.data) <= MOST_OPS
    for step in circuit.data:
        when: tuple[tuple[int, int], ...] = ()
        if isinstance(step.operation, IfElseOp):
            register, value = step.operation.condition
            if value >> len(register):  # it never holds
                continue
            digits = map(int, reversed(f"{value:0{len(register)}b}"))
            when = tuple(zip(map(bit_of.__getitem__, register), digits, strict=False))
            (step,) = step.operation.blocks[0].data
        operation = step.operation
        on = [wire_of[qubit] for qubit in step.qubits]
        if operation.name == "measure":
            yield Op("measure", on[0], bit=bit_of[step.clbits[0]], when=when)
        elif operation.name == "reset":
            yield Op("reset", on[0], when=when)
        elif operation.name == "barrier":
            if on and has_room_for_barriers:
                yield barrier(on)
        elif on:
            try:
                op = _gate(operation, on)
            except (ArithmeticError, ValueError, TypeError, RecursionError, qasm2.QASM2Error) as error:
                cause = message("{name} can't be worked out: {cause}.", name=quoted(operation.name), cause=error)
                place = found.line_of.get(operation.name)
                raise (BadInput(cause) if place is None else at_line(found.text, place, cause)) from None
            if op:
                yield replace(op, when=when)


def _standard_name(operation: Any) -> str:
    """A file may define its own `h`."""
    name = operation.name
    return str(name) if name in STANDARD and operation.base_class is STANDARD[name].base_class else ""


def _angles(operation: Any) -> list[float]:
    angles = [float(each) for each in operation.params]
    if not all(math.isfinite(4 * angle) for angle in angles):
        raise ValueError(message("an angle is too large, or not a number"))
    return angles


def _gate(operation: Any, on: list[int]) -> Op | None:
    """None for an identity."""
    controls: list[tuple[int, int]] = []
    while _is_plainly_controlled(operation):
        count = operation.num_ctrl_qubits
        state = operation.ctrl_state
        controls += [(wire, state >> place & 1) for place, wire in enumerate(on[:count])]
        operation = operation.base_gate
        on = on[count:]
    op = _native(operation, on)
    if op is None:
        if not (body := expanded(operation)) and operation.name in ("id", "u", "u0"):
            return None
        op = Op("box", on[0], partners=tuple(on[1:]), box=Box(box_name(operation.name, _angles(operation)), body))
    ones, zeros = (tuple(wire for wire, value in controls if value == wanted) for wanted in (1, 0))
    return replace(op, controls=ones, anti=zeros)


def _is_plainly_controlled(operation: Any) -> bool:
    """`cu` has a phase that its base gate lacks."""
    if not isinstance(operation, ControlledGate) or not operation.base_gate.num_qubits:
        return False
    return not (operation.base_gate.name == "u" and len(operation.params) == 4)


def _native(operation: Any, on: list[int]) -> Op | None:
    name = _standard_name(operation).replace("u1", "p")
    if name in GATES:
        return Op(name, on[0], next(iter(_angles(operation)), None))
    return Op("swap", on[0], partners=(on[1],)) if name == "swap" else None


def expanded(gate: Any) -> Ops:
    """Our own gates for one of Qiskit's. Without recursion, since definitions can be nested thousands deep."""
    body: list[Op] = []
    waiting = [(gate, list(range(gate.num_qubits)))]
    while waiting:
        operation, on = waiting.pop()
        name = _standard_name(operation)
        if name == "id" or operation.name == "barrier" or type(operation).__name__ == "_U0Gate":
            continue
        if name in ("u", "u3", "u2"):
            theta, phi, lam = [math.pi / 2, *_angles(operation)][-3:]
            body += [Op(kind, on[0], angle) for kind, angle in (("p", lam), ("ry", theta), ("p", phi)) if angle]
        elif name == "global_phase":
            body += global_phase(*_angles(operation))
        elif _is_plainly_controlled(operation) or _native(operation, on):
            body += flattened(filter(None, [_gate(operation, on)]))
        else:
            inside = operation.definition
            wire_of = dict(zip(inside.qubits, on, strict=True))
            body += global_phase(float(inside.global_phase))
            waiting += [(step.operation, [wire_of[q] for q in step.qubits]) for step in reversed(inside.data)]
    return tuple(body)


@cache
def narrow_flip(controls: int) -> Ops:
    """X under many controls, as Qiskit builds it from one- and two-qubit gates. The target is the last qubit."""
    circuit = QuantumCircuit(controls + 1)
    circuit.mcx(list(range(controls)), controls)
    return expanded(transpile(circuit, basis_gates=["u", "cx"], optimization_level=1).to_gate())
