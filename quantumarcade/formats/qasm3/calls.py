"""Turns a gate's definition, and each call of a gate, into steps."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

from openqasm3 import ast

from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm3.faults import Place, check_new, outside_subset
from quantumarcade.formats.qasm3.gates import GPHASE, RESET, Gate, Step
from quantumarcade.formats.qasm3.numbers import Formula, Numbers
from quantumarcade.formats.qasm3.registers import Operand, members, name_of, selected, side_by_side
from quantumarcade.formats.qasm_common import Cost
from quantumarcade.text import message, quoted

_MOST_IN_LOOPS = 500_000  # symbols, over all rounds
_MOST_CONTROLS = 99


@dataclass
class Scope:
    """The whole file, or the body of a gate."""

    numbers: Numbers
    qubits: dict[str, Operand] = field(default_factory=dict)
    cost: Cost = field(default_factory=Cost)

    def operand(self, node: Any) -> Operand:
        if name_of(node) not in self.qubits:
            raise BadInput(message("{name} is not a qubit that is declared here.", name=quoted(name_of(node))))
        return selected(node, self.qubits, self.numbers)


class Calls:
    def __init__(self, place: Place, find: Callable[[str, int], Gate]) -> None:
        """`find` gives the gate for a name and a number of qubits."""
        self._place = place
        self._find = find
        self._in_loops = 0

    def definition(self, node: Any, numbers: Numbers) -> Gate:
        parameters: dict[str, int] = {}
        for place, parameter in enumerate(node.arguments):
            check_new(parameter.name, parameters)
            parameters[parameter.name] = place
        scope = Scope(numbers.in_gate(parameters))
        for place, qubit in enumerate(node.qubits):
            check_new(qubit.name, parameters, scope.qubits)
            scope.qubits[qubit.name] = place
        body = self._body(node.body, scope)
        return Gate(node.name.name, len(node.arguments), len(node.qubits), (), scope.cost, body)

    def _body(self, statements: list[Any], scope: Scope) -> list[Step]:
        body: list[Step] = []
        for statement in statements:
            match statement:
                case ast.QuantumReset():
                    scope.cost.add_use(None)
                    body.append(Step(RESET, [], (), tuple(members(scope.operand(statement.qubits)))))
                case ast.ForInLoop():
                    with self._place.at(statement):
                        check_new(statement.identifier.name, scope.numbers.parameters)
                        for _ in self.rounds(statement, scope.numbers):
                            body += self._body(statement.block, scope)
                case _:
                    with self._place.at(statement):
                        body += self.steps(statement, scope, 0)
        return body

    def rounds(self, loop: Any, numbers: Numbers) -> Iterator[None]:
        """Gives the loop's variable each of its values in turn. A range includes its end."""
        match loop.set_declaration:
            case ast.DiscreteSet(values=nodes):
                count = len(nodes)
            case ast.RangeDefinition(start=start, end=end, step=step) if start and end:
                stride = 1 if step is None else numbers.whole(step)
                values = range(numbers.whole(start), numbers.whole(end) + (1 if stride > 0 else -1), stride)
                count = len(values[:_MOST_IN_LOOPS])
                nodes = map(ast.IntegerLiteral, values)
            case _:
                raise outside_subset()
        self._in_loops += _symbols(loop) + count * (1 + _symbols(loop.block))
        if self._in_loops > _MOST_IN_LOOPS:
            raise BadInput(message("Written out, the file's loops are past the limit of 500,000 symbols."))
        for value in [numbers.of_type(loop.type, node) for node in nodes]:
            with numbers.having(loop.identifier.name, value):
                yield

    def steps(self, node: Any, scope: Scope, tests: int) -> list[Step]:
        """Of a gate's call: one for each place in the registers that it is given."""
        if isinstance(node, ast.QuantumBarrier | ast.DelayInstruction):
            for qubit in node.qubits:
                scope.operand(qubit)
            return []
        if not isinstance(node, ast.QuantumPhase | ast.QuantumGate):
            raise outside_subset()
        symbols = scope.numbers.symbols
        values, is_inverse, powers = _modifiers(node.modifiers, scope.numbers)
        if isinstance(node, ast.QuantumPhase):
            name = "gphase"
            arguments = [node.argument]
            gate = GPHASE
        else:
            name = node.name.name
            arguments = node.arguments
            gate = self._find(name, len(node.qubits) - len(values))
        needed = len(values) + gate.qubits
        if len(arguments) != gate.angles:
            raise BadInput(
                message(
                    "{name} has the wrong number of angles: it takes {count}.", name=quoted(name), count=gate.angles
                )
            )
        if len(node.qubits) < needed or (len(node.qubits) > needed and gate is not GPHASE):
            raise wrong_qubits(name, needed)
        formulas = [scope.numbers.formula(argument) for argument in arguments]
        places = side_by_side([scope.operand(qubit) for qubit in node.qubits])
        if any(len(set(wires)) < len(wires) for wires in places):
            raise BadInput(message("{name} is given the same qubit twice.", name=quoted(name)))
        scope.cost.add_use(gate.cost, len(places), (scope.numbers.symbols - symbols) * len(places), tests)
        values += gate.controls
        return [
            Step(gate, formulas, tuple(zip(wires, values, strict=False)), wires[len(values) :], is_inverse, powers)
            for wires in places
        ]


def wrong_qubits(name: str, count: int) -> BadInput:
    return BadInput(message("{name} has the wrong number of qubits: it takes {count}.", name=quoted(name), count=count))


def _modifiers(modifiers: list[Any], numbers: Numbers) -> tuple[list[int], bool, tuple[Formula, ...]]:
    """The value that each control must have, whether the gate is inverted in the end, and its powers."""
    values: list[int] = []
    is_inverse = False
    powers: list[Formula] = []
    for each in modifiers:
        if each.modifier.name == "pow":
            powers.insert(0, numbers.formula(each.argument))
        elif each.modifier.name == "inv" and powers:  # the root of an inverse is not always the inverse of the root
            powers.insert(0, lambda _: -1.0)
        elif each.modifier.name == "inv":
            is_inverse = not is_inverse
        else:
            count = 1 if each.argument is None else numbers.whole(each.argument)
            if not 1 <= count <= _MOST_CONTROLS:
                raise BadInput(message("The number of controls must be a plain number below the limit of qubits."))
            values += [int(each.modifier.name == "ctrl")] * count
    return values, is_inverse, tuple(powers)


def _symbols(node: Any) -> int:
    """In a part of the tree."""
    if isinstance(node, list):
        return sum(map(_symbols, node))
    if not is_dataclass(node) or isinstance(node, ast.Span):
        return 0
    return 1 + sum(_symbols(getattr(node, each.name)) for each in fields(node))
