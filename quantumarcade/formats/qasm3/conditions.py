"""What an `if` tests, as cases that exclude each other. An operation under it is written once for each case."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from openqasm3 import ast

from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm3.numbers import Numbers
from quantumarcade.formats.qasm3.registers import name_of
from quantumarcade.formats.qasm_common import Cost
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import message

When = dict[int, int]

# How a register may stand to the number: below it, equal to it, or above it.
_ORDERS = {"==": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}


class Conditions:
    def __init__(self, bits_of: Callable[[Any], Sequence[int]], numbers: Numbers, cost: Cost) -> None:
        self._bits_of = bits_of
        self._numbers = numbers
        self._cost = cost

    def cases(self, node: Any, truth: bool) -> list[When]:
        """In which the condition has this truth."""
        match node:
            case ast.UnaryExpression() if node.op.name == "!":
                return self.cases(node.expression, not truth)
            case ast.UnaryExpression() if node.op.name == "~" and len(self._held(node.expression)) == 1:
                return self.cases(node.expression, not truth)
            case ast.BinaryExpression() if node.op.name in ("&&", "||"):
                decisive = node.op.name == "||"  # the truth of the left side that settles it
                settled = self.cases(node.lhs, decisive) if truth == decisive else []
                return settled + self._both(self.cases(node.lhs, not decisive), self.cases(node.rhs, truth))
            case ast.BinaryExpression() if node.op.name in _ORDERS:
                orders = _ORDERS[node.op.name] if truth else {-1, 0, 1} - _ORDERS[node.op.name]
                if bits := self._held(node.lhs):
                    return self._compared(bits, self._numbers.whole(node.rhs), orders)
                if bits := self._held(node.rhs):
                    return self._compared(bits, self._numbers.whole(node.lhs), {-order for order in orders})
                gap = self._numbers.whole(node.lhs) - self._numbers.whole(node.rhs)
                return [{}] if (gap > 0) - (gap < 0) in orders else []
            case ast.Identifier(name=name) if name in self._numbers.constants:
                return [{}] if bool(self._numbers.constants[name]) == truth else []
            case _ if bits := self._held(node):
                return self._compared(bits, 0, {1} if truth else {0})
        raise BadInput(message("An `if` can test bits, or compare a register with a number."))

    def _held(self, node: Any) -> Sequence[int]:
        """The bits that an expression reads, lowest first, or none if it is a number."""
        if isinstance(node, ast.Cast) and isinstance(node.type, ast.IntType | ast.UintType) and node.type.size is None:
            node = node.argument
        name = name_of(node)
        return self._bits_of(node) if name and name not in self._numbers.constants else ()

    def _compared(self, bits: Sequence[int], value: int, orders: set[int]) -> list[When]:
        """The highest bit that differs from the number's decides the order."""
        if value >> len(bits):
            return [{}] if (1 if value < 0 else -1) in orders else []
        self._spend(len(bits) if orders == {0} else len(bits) ** 2 // 2)
        wanted = list(zip(bits, map(int, reversed(f"{value:0{len(bits)}b}")), strict=True))
        cases = [_merged(wanted)] if 0 in orders else []
        for place, (bit, digit) in enumerate(wanted):
            if (-1 if digit else 1) in orders:
                cases.append(_merged([(bit, 1 - digit), *wanted[place + 1 :]]))
        return [case for case in cases if case is not None]

    def _both(self, ones: list[When], others: list[When]) -> list[When]:
        self._spend(len(ones) * sum(map(len, others)) + len(others) * sum(map(len, ones)))
        pairs = (_merged([*one.items(), *other.items()]) for one in ones for other in others)
        return [case for case in pairs if case is not None]

    def _spend(self, tests: int) -> None:
        """Before the cases are made, since there can be very many."""
        self._cost.cases += tests
        self._cost.check()


def _merged(pairs: Iterable[tuple[int, int]]) -> When | None:
    """None if they ask a bit for both values."""
    wanted: When = {}
    return wanted if all(wanted.setdefault(bit, digit) == digit for bit, digit in pairs) else None


def only_if(case: When, ops: list[Op]) -> list[Op]:
    """Without those whose own conditions contradict it."""
    shared = tuple(case.items())
    return [
        replace(op, when=tuple((case | dict(op.when)).items()) if op.when else shared)
        for op in ops
        if not op.is_mark and all(case.get(bit, value) == value for bit, value in op.when)
    ]
