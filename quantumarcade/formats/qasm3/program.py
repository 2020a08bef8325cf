"""Follows a file's statements. Whatever it does not know, it refuses."""

from collections.abc import Sequence
from typing import Any

from openqasm3 import ast

from quantumarcade.documents import Warn
from quantumarcade.errors import BadInput
from quantumarcade.formats.idle import stirred
from quantumarcade.formats.qasm3.calls import Calls, Scope
from quantumarcade.formats.qasm3.conditions import Conditions, only_if
from quantumarcade.formats.qasm3.dialect import Dialect, check_names
from quantumarcade.formats.qasm3.faults import Place, check_new, outside_subset
from quantumarcade.formats.qasm3.gates import GPHASE, Expander, Step
from quantumarcade.formats.qasm3.numbers import Numbers, worked_out
from quantumarcade.formats.qasm3.pragmas import pragma_ops
from quantumarcade.formats.qasm3.registers import Operand, members, name_of, selected, side_by_side
from quantumarcade.formats.qasm3.syntax import statements
from quantumarcade.formats.qasm_common import MOST_DECLARED, barrier, too_wide, unsteady_condition, wire_name
from quantumarcade.formats.qasm_survey import Survey
from quantumarcade.quantum.circuit import MOST_OPS, Circuit, Op
from quantumarcade.quantum.sheet import MOST_BITS, Sheet, too_many_bits
from quantumarcade.text import message, quoted

_MOST_FENCED = 50 * MOST_OPS  # qubits, over all barriers. Later ones are left out, as are any past MOST_OPS


def read_program(found: Survey, warn: Warn) -> Sheet:
    """With all the qubits that the file declares, idle or not."""
    if found.version == 2:
        check_names(found)
    dialect = Dialect(found.text, found.version)
    reader = _Reader(found, dialect, Place(warn))
    try:
        ops = [op for statement in statements(found.text, found.version) for op in reader.read(statement)]
    except RecursionError:
        raise BadInput(message("A sum is longer, or blocks are nested deeper, than the parser's limit.")) from None
    if not reader.wires:
        raise BadInput(message("The file declares no qubits."))
    dialect.report_guesses(warn)
    return Sheet(Circuit(len(reader.wires), tuple(ops), reader.bits), tuple(reader.wires))


class _File(Scope):
    """The scope outside any gate, where physical qubits such as $3 need no declaration."""

    is_physical = False

    def __init__(self, numbers: Numbers, most_qubits: int) -> None:
        super().__init__(numbers)
        self.wires: list[str] = []
        self._most_qubits = most_qubits

    def declare(self, name: str, size: int | None) -> None:
        if self.is_physical:
            raise _mixed_qubits()
        first = len(self.wires)
        count = 1 if size is None else size
        if first + count > MOST_DECLARED:
            raise too_wide(self._most_qubits)
        self.qubits[name] = first if size is None else range(first, first + count)
        self.wires += [wire_name(name, index, count) for index in range(count)]

    def operand(self, node: Any) -> Operand:
        name = name_of(node)
        if not name.startswith("$"):
            return super().operand(node)
        if self.qubits:
            raise _mixed_qubits()
        qubit = int(name[1:])
        if qubit >= MOST_DECLARED:
            raise too_wide(self._most_qubits)
        self.is_physical = True
        self.wires += [f"q{wire}" for wire in range(len(self.wires), qubit + 1)]
        return qubit


class _Reader:
    def __init__(self, found: Survey, dialect: Dialect, place: Place) -> None:
        self._most_qubits = found.most_qubits
        self._dialect = dialect
        self._place = place
        self._numbers = Numbers(place.warn, divides_wholes=found.version == 3)
        self._file = _File(self._numbers, found.most_qubits)
        self._cost = self._file.cost
        self._calls = Calls(place, dialect.gate)
        self._expander = Expander(dialect.has_qiskits_phases, dialect.looks_like_brakets, self._cost)
        self._conditions = Conditions(self._bits_of, self._numbers, self._cost)
        self._registers: dict[str, Operand] = {}  # the classical ones
        self._stirred: set[int] = set()
        self._fenced = 0
        self._locals: list[str] = []  # the names that the open blocks have declared
        self.wires = self._file.wires
        self.bits = 0

    def read(self, node: Any) -> list[Op]:
        with self._place.at(node):
            match node:
                case ast.Include():
                    self._dialect.include(node.filename)
                case ast.QuantumGateDefinition():
                    self._dialect.define(self._calls.definition(node, self._numbers), node)
                case ast.QubitDeclaration():
                    self._file.declare(self._new(node.qubit.name), self._size(node.size))
                case ast.ClassicalDeclaration(type=ast.BitType()):
                    return self._declare_bits(node)
                case _:
                    return self._operations(node, 0)
        return []

    # Declarations

    def _new(self, name: str) -> str:
        check_new(name, self._file.qubits, self._registers, self._numbers.constants)
        self._locals.append(name)
        return name

    def _size(self, node: Any) -> int | None:
        size = None if node is None else self._numbers.whole(node)
        if size is not None and size < 0:
            raise BadInput(message("A plain whole number must stand here."))
        return size

    def _declare_bits(self, node: Any) -> list[Op]:
        first = self.bits
        size = self._size(node.type.size)
        self.bits += 1 if size is None else size
        if self.bits > MOST_BITS:
            raise too_many_bits()
        self._registers[self._new(node.identifier.name)] = first if size is None else range(first, self.bits)
        match node.init_expression:
            case None | ast.BitstringLiteral(value=0) | ast.IntegerLiteral(value=0):
                return []
            case ast.QuantumMeasurement(qubit=qubit):
                return self._measure(qubit, node.identifier, 0)
        raise BadInput(message("Only a measurement can give bits a value."))

    def _alias(self, node: Any) -> None:
        parts = _joined(node.value)
        is_bits = name_of(parts[0]) in self._registers
        operands = [self._bit_operand(each) if is_bits else self._file.operand(each) for each in parts]
        joined = operands[0]
        if len(operands) > 1:
            # Counted first, since a name that joins another to itself doubles it.
            self._cost.symbols += 10 * sum(len(members(operand)) for operand in operands)
            self._cost.check()
            joined = [member for operand in operands for member in members(operand)]
        (self._registers if is_bits else self._file.qubits)[self._new(node.target.name)] = joined

    def _bit_operand(self, node: Any) -> Operand:
        if name_of(node) not in self._registers:
            raise BadInput(message("{name} is not a bit that is declared here.", name=quoted(name_of(node))))
        return selected(node, self._registers, self._numbers)

    def _bits_of(self, node: Any) -> Sequence[int]:
        return members(self._bit_operand(node))

    # Operations. `tests` is the number of bits that the enclosing `if`s look at.

    def _block(self, block: list[Any], tests: int) -> list[Op]:
        """What it declares ends with it."""
        outer = len(self._locals)
        ops: list[Op] = []
        for statement in block:
            with self._place.at(statement):
                ops += self._operations(statement, tests)
        while len(self._locals) > outer:
            name = self._locals.pop()
            for table in (self._file.qubits, self._registers, self._numbers.constants):
                table.pop(name, None)
        return ops

    def _operations(self, node: Any, tests: int) -> list[Op]:
        match node:
            case ast.ConstantDeclaration() | ast.ClassicalDeclaration():
                # No statement that could change a variable is read, so it is a constant too.
                if node.init_expression is None:
                    raise outside_subset()
                value = self._numbers.of_type(node.type, node.init_expression)
                self._numbers.constants[self._new(node.identifier.name)] = value
                return []
            case ast.AliasStatement():
                self._alias(node)
                return []
            case ast.ForInLoop():
                return [op for _ in self._calls.rounds(node, self._numbers) for op in self._block(node.block, tests)]
            case ast.Box():
                return self._block(node.body, tests)
            case ast.BranchingStatement():
                return self._branches(node, tests)
            case ast.QuantumBarrier():
                return self._barrier(node.qubits)
            case ast.QuantumMeasurementStatement(target=None):
                raise BadInput(message("A measurement must put its result in a bit, as in `c[0] = measure q[0];`."))
            case ast.QuantumMeasurementStatement(measure=ast.QuantumMeasurement()):
                return self._measure(node.measure.qubit, node.target, tests)
            case ast.QuantumReset():
                qubits = members(self._file.operand(node.qubits))
                self._count(len(qubits), tests)
                return [Op("reset", qubit) for qubit in qubits]
            case ast.Pragma():
                ops = pragma_ops(node, self._file, self._place.warn)
                self._count(sum(max(1, len(op.box.body)) if op.box else 1 for op in ops), tests)
            case _:
                steps = self._calls.steps(node, self._file, tests)
                self._cost.check()
                ops = [op for step in steps for op in self._expanded(step)]
        self._stirred.update(qubit for op in ops for qubit in stirred(op))
        if len(self._stirred) > self._most_qubits:
            raise too_wide(self._most_qubits)
        return ops

    def _count(self, ops: int, tests: int) -> None:
        self._cost.add_use(None, ops, tests=tests)
        self._cost.check()

    def _barrier(self, qubits: list[Any]) -> list[Op]:
        parts = [members(self._file.operand(qubit)) for qubit in qubits] or [range(len(self.wires))]
        size = sum(map(len, parts))
        self._fenced += max(size, _MOST_FENCED // MOST_OPS)
        return [barrier(wire for part in parts for wire in part)] if size and self._fenced <= _MOST_FENCED else []

    def _measure(self, source: Any, target: Any, tests: int) -> list[Op]:
        qubits = members(self._file.operand(source))
        pairs = side_by_side([qubits[0] if len(qubits) == 1 else qubits, self._bits_of(target)])
        self._count(len(pairs), tests)
        return [Op("measure", qubit, bit=bit) for qubit, bit in pairs]

    def _expanded(self, step: Step) -> list[Op]:
        if step.gate is GPHASE and not step.controls:
            if any(worked_out(step.formulas, ())):
                self._place.warn(message("A global phase changes no odds. It is left out."))
            return []
        ops = self._expander.ops_for(step)
        if self._expander.disputed and not self._dialect.is_certain:
            self._place.warn(self._dialect.disputed_phase(self._expander.disputed[0]))
        return ops

    def _branches(self, node: Any, tests: int) -> list[Op]:
        ops: list[Op] = []
        tested: set[int] = set()
        for block, truth in [(node.if_block, True), (node.else_block, False)][: 1 + bool(node.else_block)]:
            cases = self._conditions.cases(node.condition, truth)
            if not cases:  # as in the last round of a loop, where an index may lie outside its register
                continue
            tested.update(*cases)
            widest = tests + max(map(len, cases))
            counted = self._cost.ops
            inside = self._block(block, widest)
            self._count((self._cost.ops - counted) * (len(cases) - 1), widest)
            for case in cases:
                ops += only_if(case, inside)
        if any(op.gate == "measure" and op.bit in tested for op in ops[:-1]):
            raise unsteady_condition()
        return ops


def _joined(node: Any) -> list[Any]:
    """The parts of `a ++ b`."""
    return _joined(node.lhs) + _joined(node.rhs) if isinstance(node, ast.Concatenation) else [node]


def _mixed_qubits() -> BadInput:
    return BadInput(message("A file can have declared qubits or physical ones, such as $0, but not both."))
