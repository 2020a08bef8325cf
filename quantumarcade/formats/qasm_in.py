"""Reads OpenQASM with Qiskit. What the editor has no gate for becomes a named box. Only for a worker's main thread."""

import io
import math
import re
from collections.abc import Iterator
from contextlib import redirect_stderr
from dataclasses import replace
from functools import cache
from typing import Any

from qiskit import QuantumCircuit, qasm2, qasm3, transpile
from qiskit.circuit import Clbit, ControlledGate, IfElseOp

from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm_survey import Survey, at_line
from quantumarcade.jobs.convert import STANDARD
from quantumarcade.quantum.angles import show_angle
from quantumarcade.quantum.circuit import MOST_OPS, Box, Circuit, Op, Ops
from quantumarcade.quantum.gates import GATES
from quantumarcade.quantum.lowering import flattened, global_phase
from quantumarcade.quantum.sheet import LONGEST_NAME, Sheet, too_many_ops
from quantumarcade.text import Message, message, one_line, quoted

When = dict[int, int]


def read_qasm(found: Survey) -> Sheet:
    parsed = _parse(found)
    if not parsed.num_qubits:
        raise BadInput(message("The file declares no qubits."))
    names = tuple(_wire_name(parsed, qubit) for qubit in parsed.qubits)
    ops = tuple(_ops(parsed, list(range(parsed.num_qubits)), list(range(parsed.num_clbits)), {}, found))
    if len(ops) > MOST_OPS:
        raise too_many_ops()
    return Sheet(Circuit(parsed.num_qubits, ops, parsed.num_clbits), names)


def _parse(found: Survey) -> Any:
    """Qiskit's default mode lacks sx and swap, and its legacy mode overrides a file's own gates. So this mixes them."""
    chatter = io.StringIO()  # the OpenQASM 3 parser prints where it failed, and raises without saying
    try:
        if found.version == 3:
            with redirect_stderr(chatter):
                return qasm3.loads(_with_plain_tests(found.text))
        gates = [each for each in qasm2.LEGACY_CUSTOM_INSTRUCTIONS if each.builtin and each.name not in found.declared]
        functions = () if found.declared & {"asin", "acos", "atan"} else qasm2.LEGACY_CUSTOM_CLASSICAL
        return qasm2.loads(found.text, include_path=(), custom_instructions=gates, custom_classical=functions)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # a panic in Qiskit's Rust is no Exception
        raise BadInput(_complaint(error, chatter.getvalue())) from None


def _with_plain_tests(text: str) -> str:
    """Qiskit compares a single bit only with true or false, but people write 1 and 0."""
    singles = set(re.findall(r"\bbit\s+(\w+)", text))

    def plain(test: re.Match[str]) -> str:
        is_bit = test[2] or test[1] in singles
        return test[0][:-1] + ("false", "true")[int(test[3])] if is_bit else test[0]

    return re.sub(r"\bif\s*+\(\s*+(\w++)\s*+(\[[\s0-9]*+\])?\s*+==\s*+([01])(?=\s*\))", plain, text)


def _complaint(error: BaseException, chatter: str) -> Message:
    said = str(getattr(error, "message", error)) or type(error).__name__
    for text in (said, chatter):
        if place := re.match(r"(?:<input>:|line |L)?([0-9]+)[,:]C?[0-9]+:? (.*)", text):
            return message("Line {line}: {cause}.", line=place[1], cause=one_line(place[2], 200).rstrip("."))
    return message("This OpenQASM can't be read: {cause}.", cause=one_line(said, 200).rstrip("."))


def _wire_name(circuit: Any, qubit: Any) -> str:
    place = circuit.find_bit(qubit)
    if not place.registers:
        return f"q{place.index}"
    register, index = place.registers[0]
    return f"{register.name[: LONGEST_NAME - 2]}{index if len(register) > 1 or register.name == 'q' else ''}"


def _ops(circuit: Any, wires: list[int], bits: list[int], when: When, found: Survey) -> Iterator[Op]:
    wire_of = dict(zip(circuit.qubits, wires, strict=True))
    bit_of = dict(zip(circuit.clbits, bits, strict=True))
    for step in circuit.data:
        operation = step.operation
        on = [wire_of[q] for q in step.qubits]
        into = [bit_of[b] for b in step.clbits]
        if isinstance(operation, IfElseOp):
            for block, condition in _branches(operation, bit_of):
                if all(when.get(bit, value) == value for bit, value in condition.items()):
                    body = list(_ops(block, on, into, when | condition, found))
                    _check_steady(body if len(operation.blocks) > 1 else body[:-1], condition)
                    yield from body
        elif operation.name in ("measure", "reset"):
            yield Op(operation.name, on[0], bit=next(iter(into), None), when=tuple(when.items()))
        elif operation.name != "barrier" and on:
            try:
                op = _gate(operation, on)
            except (ArithmeticError, ValueError, TypeError, RecursionError, qasm2.QASM2Error) as error:
                cause = message("{name} can't be worked out: {cause}.", name=quoted(operation.name), cause=error)
                place = found.line_of.get(operation.name)
                raise (BadInput(cause) if place is None else at_line(found.text, place, cause)) from None
            if op:
                yield replace(op, when=tuple(when.items()))


def _branches(operation: Any, bit_of: dict[Any, int]) -> Iterator[tuple[Any, When]]:
    holder, value = operation.condition
    bits = [bit_of[bit] for bit in ([holder] if isinstance(holder, Clbit) else holder)]
    if len(operation.blocks) > 1 and (len(bits) > 1 or value not in (0, 1)):
        raise BadInput(message("`else` is read only after a test of a single bit."))
    if not int(value) >> len(bits):  # otherwise it never holds
        yield operation.blocks[0], {bit: int(value) >> place & 1 for place, bit in enumerate(bits)}
    if len(operation.blocks) > 1:
        yield operation.blocks[1], {bits[0]: 1 - int(value)}


def _check_steady(body: list[Op], condition: When) -> None:
    """Each operation tests the condition anew, so none may change it for the next."""
    if any(op.gate == "measure" and op.bit in condition for op in body):
        raise BadInput(message("A measurement inside an `if` must not write the bit that it tests."))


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
        shown = ", ".join(map(show_angle, _angles(operation)))
        name = f"{operation.name}({shown})" if shown else operation.name
        op = Op("box", on[0], partners=tuple(on[1:]), box=Box(name[:LONGEST_NAME], body))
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
