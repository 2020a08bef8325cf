"""Follows a file's statements. Whatever it does not know, it refuses."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from openqasm3 import ast

from quantumarcade.documents import Warn
from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm3.gates import GPHASE, STANDARD, Expander, Gate, Step, U
from quantumarcade.formats.qasm3.numbers import Formulas, whole, worked_out
from quantumarcade.formats.qasm3.registers import Operand, members, name_of, selected, side_by_side
from quantumarcade.formats.qasm3.syntax import statements
from quantumarcade.formats.qasm_common import Cost, on_line, too_wide, unsteady_condition, wire_name
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.sheet import MOST_BITS, Sheet, too_many_bits
from quantumarcade.text import Message, message, quoted

When = dict[int, int]

# Qiskit names a gate's qubits in its own way, and defines CNOT by a U that is right only with its own phase.
_QISKITS_NAMES = re.compile(r"\b_gate_q_0\b")
_QISKITS_CNOT = re.compile(r"\bgate (?:cx|CX) \w++ ?, ?\w++ ?\{ ?ctrl ?@ ?U ?\([^;]{0,80}; ?\}")


def read_qasm3(text: str, most_qubits: int, warn: Warn) -> Sheet:
    """Of a text that has passed the survey."""
    others, cnots = _QISKITS_CNOT.subn("", " ".join(text.split()))
    is_qiskits = bool(cnots or _QISKITS_NAMES.search(text))
    # Qiskit writes no other `ctrl @`, so somebody else added it, with either phase in mind.
    reader = _Reader(most_qubits, warn, is_qiskits, is_certain=is_qiskits and not re.search("ctrl ?[@(]", others))
    try:
        for statement in statements(text):
            reader.read(statement)
    except RecursionError:
        raise BadInput(message("A sum is longer, or blocks are nested deeper, than the parser's limit.")) from None
    return reader.sheet()


class _PlacedError(BadInput):
    """Its message names the line already."""


@dataclass
class _Scope:
    """The whole file, or the body of a gate."""

    qubits: dict[str, Operand] = field(default_factory=dict)
    parameters: dict[str, int] = field(default_factory=dict)
    cost: Cost = field(default_factory=Cost)


class _Reader:
    def __init__(self, most_qubits: int, warn: Warn, is_qiskits: bool, is_certain: bool) -> None:
        self._most_qubits = most_qubits
        self._report = warn
        self._warned: set[Message] = set()
        self._is_qiskits = is_qiskits
        self._is_certain = is_certain
        self._expander = Expander(is_qiskits)
        self._gates = {"U": U}
        self._file = _Scope()
        self._registers: dict[str, Operand] = {}  # the classical ones
        self._bits = 0
        self._wires: list[str] = []
        self._is_physical = False
        self._ops: list[Op] = []
        self._line = 1

    def sheet(self) -> Sheet:
        if not self._wires:
            raise BadInput(message("The file declares no qubits."))
        return Sheet(Circuit(len(self._wires), tuple(self._ops), self._bits), tuple(self._wires))

    def _warn(self, cause: Message) -> None:
        """Only where it first applies, so that a habit does not bury the other warnings."""
        if cause not in self._warned:
            self._warned.add(cause)
            self._report(on_line(self._line, cause))

    @contextmanager
    def _at(self, node: Any) -> Iterator[None]:
        self._line = node.span.start_line
        try:
            yield
        except _PlacedError:
            raise
        except BadInput as error:
            raise _PlacedError(on_line(node.span.start_line, error)) from None
        except (ArithmeticError, ValueError):
            cause = message("A number can't be worked out: it is too large, not real, or divided by zero.")
            raise _PlacedError(on_line(node.span.start_line, cause)) from None

    def read(self, node: Any) -> None:
        with self._at(node):
            match node:
                case ast.Include():
                    self._include(node.filename)
                case ast.QuantumGateDefinition():
                    self._define(node)
                case ast.QubitDeclaration():
                    self._declare_qubits(node.qubit.name, node.size)
                case ast.ClassicalDeclaration(type=ast.BitType()):
                    self._declare_bits(node.identifier.name, node.type.size)
                    if isinstance(node.init_expression, ast.QuantumMeasurement):
                        self._ops += self._measure(node.init_expression.qubit, node.identifier, 0)
                    elif node.init_expression is not None:
                        raise BadInput(message("Only a measurement can give bits a value."))
                case _:
                    self._ops += self._operations(node, 0)

    # Declarations

    def _include(self, file: str) -> None:
        if file != "stdgates.inc":
            raise BadInput(message("`include` reaches only stdgates.inc, and not {file}.", file=quoted(file)))
        for name in STANDARD:
            _check_new(name, self._gates)
        self._gates |= STANDARD

    def _declare_qubits(self, name: str, size: Any) -> None:
        _check_new(name, self._file.qubits, self._registers)
        if self._is_physical:
            raise _mixed_qubits()
        first = len(self._wires)
        count = 1 if size is None else whole(size)
        if first + count > self._most_qubits:
            raise too_wide(self._most_qubits)
        self._file.qubits[name] = first if size is None else range(first, first + count)
        self._wires += [wire_name(name, index, count) for index in range(count)]

    def _declare_bits(self, name: str, size: Any) -> None:
        _check_new(name, self._file.qubits, self._registers)
        first = self._bits
        self._bits += 1 if size is None else whole(size)
        if self._bits > MOST_BITS:
            raise too_many_bits()
        self._registers[name] = first if size is None else range(first, self._bits)

    def _define(self, node: Any) -> None:
        _check_new(node.name.name, self._gates)
        scope = _Scope()
        for place, parameter in enumerate(node.arguments):
            _check_new(parameter.name, scope.parameters)
            scope.parameters[parameter.name] = place
        for place, qubit in enumerate(node.qubits):
            _check_new(qubit.name, scope.parameters, scope.qubits)
            scope.qubits[qubit.name] = place
        body: list[Step] = []
        for statement in node.body:
            with self._at(statement):
                body += self._steps(statement, scope, 0)
        self._gates[node.name.name] = Gate(node.name.name, len(node.arguments), len(node.qubits), 0, scope.cost, body)

    # Operands

    def _qubits(self, node: Any, scope: _Scope) -> Operand:
        name = name_of(node)
        if name.startswith("$") and scope is self._file:
            if self._file.qubits:
                raise _mixed_qubits()
            self._is_physical = True
            self._wires += [f"q{wire}" for wire in range(len(self._wires), int(name[1:]) + 1)]
            return int(name[1:])
        if name not in scope.qubits:
            raise BadInput(message("{name} is not a qubit that is declared here.", name=quoted(name)))
        return selected(node, scope.qubits)

    def _bits_of(self, node: Any) -> Operand:
        if name_of(node) not in self._registers:
            raise BadInput(message("{name} is not a bit that is declared here.", name=quoted(name_of(node))))
        return selected(node, self._registers)

    # Operations. `tests` is the number of bits that the enclosing `if`s look at.

    def _operations(self, node: Any, tests: int) -> list[Op]:
        match node:
            case ast.BranchingStatement():
                return self._branches(node, tests)
            case ast.QuantumMeasurementStatement(target=None):
                raise BadInput(message("A measurement must put its result in a bit, as in `c[0] = measure q[0];`."))
            case ast.QuantumMeasurementStatement():
                return self._measure(node.measure.qubit, node.target, tests)
            case ast.QuantumReset():
                qubits = members(self._qubits(node.qubits, self._file))
                self._count(len(qubits), tests)
                return [Op("reset", qubit) for qubit in qubits]
        return [op for step in self._steps(node, self._file, tests) if (op := self._expanded(step))]

    def _count(self, ops: int, tests: int) -> None:
        self._file.cost.add_use(None, ops, tests=tests)
        self._file.cost.check()

    def _measure(self, source: Any, target: Any, tests: int) -> list[Op]:
        qubits = members(self._qubits(source, self._file))
        bits = members(self._bits_of(target))
        pairs = side_by_side([qubits[0] if len(qubits) == 1 else qubits, bits])
        self._count(len(pairs), tests)
        return [Op("measure", qubit, bit=bit) for qubit, bit in pairs]

    def _expanded(self, step: Step) -> Op | None:
        if step.gate is GPHASE and not step.controls:
            if any(worked_out(step.formulas, ())):
                self._warn(message("A global phase changes no odds. It is left out."))
            return None
        op = self._expander.op_for(step)
        if self._expander.disputed and not self._is_certain:
            self._warn(_disputed_phase(self._expander.disputed[0], self._is_qiskits))
        return op

    def _steps(self, node: Any, scope: _Scope, tests: int) -> list[Step]:
        """Of a gate's call: one for each place in the registers that it is given."""
        match node:
            case ast.QuantumBarrier():
                for qubit in node.qubits:
                    self._qubits(qubit, scope)
                return []
            case ast.QuantumPhase():
                name = "gphase"
                gate = GPHASE
                arguments = [node.argument]
            case ast.QuantumGate(duration=None):
                name = node.name.name
                gate = self._gate(name)
                arguments = node.arguments
            case _:
                raise BadInput(message("This statement is outside the part of OpenQASM 3 that this app reads."))
        values, is_inverse = self._modifiers(node.modifiers)
        needed = len(values) + gate.qubits
        if len(arguments) != gate.angles:
            raise BadInput(
                message(
                    "{name} has the wrong number of angles: it takes {count}.", name=quoted(name), count=gate.angles
                )
            )
        if len(node.qubits) < needed or (len(node.qubits) > needed and gate is not GPHASE):
            raise BadInput(
                message("{name} has the wrong number of qubits: it takes {count}.", name=quoted(name), count=needed)
            )
        maker = Formulas(scope.parameters, self._warn)
        formulas = [maker.of(argument) for argument in arguments]
        places = side_by_side([self._qubits(qubit, scope) for qubit in node.qubits])
        if any(len(set(wires)) < len(wires) for wires in places):
            raise BadInput(message("{name} is given the same qubit twice.", name=quoted(name)))
        scope.cost.add_use(gate.cost, len(places), maker.symbols * len(places), tests)
        self._file.cost.check()
        values += [1] * gate.controls
        return [
            Step(gate, formulas, tuple(zip(wires, values, strict=False)), wires[len(values) :], is_inverse)
            for wires in places
        ]

    def _gate(self, name: str) -> Gate:
        if name in self._gates:
            return self._gates[name]
        if name in STANDARD:
            raise BadInput(
                message('{name} is not defined: the file lacks `include "stdgates.inc";`.', name=quoted(name))
            )
        raise BadInput(message("The gate {name} is not defined.", name=quoted(name)))

    def _modifiers(self, modifiers: list[Any]) -> tuple[list[int], bool]:
        """The value that each control must have, and whether the gate is inverted."""
        values: list[int] = []
        is_inverse = False
        for each in modifiers:
            if each.modifier.name == "inv":
                is_inverse = not is_inverse
                continue
            count = 1 if each.argument is None else whole(each.argument)
            if each.modifier.name == "pow" or not 1 <= count < 100:
                raise BadInput(message("The number of controls must be a plain number below the limit of qubits."))
            values += [int(each.modifier.name == "ctrl")] * count
        return values, is_inverse

    # Conditions

    def _branches(self, node: Any, tests: int) -> list[Op]:
        bits, value, is_equal = self._comparison(node.condition)
        if len(bits) != 1 and (node.else_block or not is_equal):
            raise BadInput(message("`else` and `!=` are read only with a test of a single bit."))
        equal = _spelt_out(bits, value)
        unequal = {} if equal is None else {bits[0]: 1 - value} if len(bits) == 1 else None
        conditions = (equal, unequal) if is_equal else (unequal, equal)
        ops: list[Op] = []
        counted = self._file.cost.ops
        for block, condition in zip((node.if_block, node.else_block), conditions, strict=True):
            for statement in block:
                with self._at(statement):
                    inside = self._operations(statement, tests + len(bits))
                if condition is not None:
                    ops += _only_if(condition, inside)
        if self._file.cost.ops == counted:  # an empty `if` is work too
            self._file.cost.tests += len(bits)
            self._file.cost.check()
        tested = set(bits)
        if any(op.gate == "measure" and op.bit in tested for op in ops[:-1]):
            raise unsteady_condition()
        return ops

    def _comparison(self, node: Any) -> tuple[list[int], int, bool]:
        """The bits that are tested, lowest first; a value; and whether they must have it or must not."""
        match node:
            case ast.BinaryExpression() if node.op.name in ("==", "!="):
                holder, value = (node.lhs, node.rhs) if name_of(node.lhs) else (node.rhs, node.lhs)
                if name_of(holder):
                    return list(members(self._bits_of(holder))), whole(value), node.op.name == "=="
            case ast.UnaryExpression() if node.op.name in ("!", "~") and name_of(node.expression):
                if len(bits := members(self._bits_of(node.expression))) == 1:
                    return list(bits), 0, True
            case _ if name_of(node):
                if len(bits := members(self._bits_of(node))) == 1:
                    return list(bits), 1, True
        raise BadInput(message("An `if` can test one bit, or compare a register with a number."))


def _spelt_out(bits: list[int], value: int) -> When | None:
    """None if the bits can never have that value."""
    wanted: When = {}
    if value >> len(bits):
        return None
    for bit, digit in zip(bits, map(int, reversed(f"{value:0{len(bits)}b}")), strict=False):
        if wanted.setdefault(bit, digit) != digit:
            return None
    return wanted


def _only_if(condition: When, ops: list[Op]) -> list[Op]:
    """Without those whose own conditions contradict it."""
    shared = tuple(condition.items())
    return [
        replace(op, when=tuple((condition | dict(op.when)).items()) if op.when else shared)
        for op in ops
        if all(condition.get(bit, value) == value for bit, value in op.when)
    ]


def _check_new(name: str, *tables: dict[str, Any]) -> None:
    if any(name in table for table in tables):
        raise BadInput(message("{name} is defined twice.", name=quoted(name)))


def _mixed_qubits() -> BadInput:
    return BadInput(message("A file can have declared qubits or physical ones, such as $0, but not both."))


def _disputed_phase(gate: str, is_qiskits: bool) -> Message:
    if is_qiskits:
        return message(
            "Under a control, Qiskit's {gate} gives other odds than the specification's."
            " The file seems to come from Qiskit, so Qiskit's is used.",
            gate=gate,
        )
    return message(
        "Under a control, Qiskit's {gate} gives other odds than the specification's, which is used here."
        " For Qiskit's, write `cu`.",
        gate=gate,
    )
