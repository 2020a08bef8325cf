"""Angles and whole numbers."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from openqasm3 import ast

from quantumarcade.documents import Warn
from quantumarcade.errors import BadInput
from quantumarcade.quantum.sheet import MOST_BITS
from quantumarcade.text import message, quoted

Formula = Callable[[Sequence[float]], float]  # from the angles that its gate was given

_CONSTANTS = {"pi": math.pi, "π": math.pi, "tau": math.tau, "τ": math.tau, "euler": math.e, "ℇ": math.e}
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "exp", "log", "sqrt")},
    **{f"arc{name}": getattr(math, f"a{name}") for name in ("sin", "cos", "tan")},
}
_SUMS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_REAL = {**_SUMS, "/": operator.truediv, "**": math.pow}
_WHOLE = {**_SUMS, "/": operator.floordiv}


@dataclass(frozen=True)
class _Whole:
    """A formula that the language takes for an integer."""

    value: float

    def __call__(self, _angles: Sequence[float]) -> float:
        return self.value


class Formulas:
    """Makes the angles of one statement ready to be worked out, as often as their gate is called."""

    def __init__(self, parameters: dict[str, int], warn: Warn) -> None:
        self._parameters = parameters  # each one's place
        self._warn = warn
        self.symbols = 0

    def of(self, node: Any) -> Formula:
        self.symbols += 1
        match node:
            case ast.Identifier(name=name) if name in self._parameters:
                return operator.itemgetter(self._parameters[name])
            case ast.Identifier(name=name) if name in _CONSTANTS:
                return lambda _: _CONSTANTS[name]
            case ast.Identifier(name=name):
                raise BadInput(message("{name} is not a number that is known here.", name=quoted(name)))
            case ast.IntegerLiteral(value=value):
                return _Whole(float(value))
            case ast.FloatLiteral(value=value):
                return lambda _: float(value)
            case ast.UnaryExpression() if node.op.name == "-":
                negated = self.of(node.expression)
                return _Whole(-negated.value) if isinstance(negated, _Whole) else lambda angles: -negated(angles)
            case ast.FunctionCall(name=ast.Identifier(name=name), arguments=[argument]) if name in _FUNCTIONS:
                inner = self.of(argument)
                return lambda angles: _FUNCTIONS[name](inner(angles))
            case ast.BinaryExpression() if node.op.name in _REAL:
                return self._joined(node)
            case ast.BinaryExpression() | ast.UnaryExpression():
                raise BadInput(message("An angle can hold + - * / and **, but not {sign}.", sign=quoted(node.op.name)))
            case ast.FunctionCall(name=ast.Identifier(name=name)):
                raise BadInput(message("{name} is not a function of one number that is known here.", name=quoted(name)))
        raise BadInput(message("An angle must be a real number."))

    def _joined(self, node: Any) -> Formula:
        join = _REAL[node.op.name]
        left = self.of(node.lhs)
        right = self.of(node.rhs)
        if not (isinstance(left, _Whole) and isinstance(right, _Whole)):
            return lambda angles: join(left(angles), right(angles))
        value = join(left.value, right.value)
        if value % 1:
            self._warn(
                message(
                    "Whole numbers are divided as real ones here, so 1/2 is 0.5."
                    " OpenQASM 3 itself would make it 0: write 1.0/2."
                )
            )
        return _Whole(value)


def worked_out(formulas: Sequence[Formula], given: Sequence[float]) -> list[float]:
    angles = [formula(given) for formula in formulas]
    if not all(math.isfinite(8 * angle) for angle in angles):
        raise OverflowError
    return angles


def whole(node: Any) -> int:
    """An index, a count or a register's value. Here a division drops its remainder, as the language says."""
    match node:
        case ast.IntegerLiteral() | ast.BitstringLiteral() | ast.BooleanLiteral():
            return int(node.value)
        case ast.UnaryExpression() if node.op.name == "-":
            return -whole(node.expression)
        case ast.BinaryExpression() if node.op.name in _WHOLE:
            sides = (whole(node.lhs), whole(node.rhs))
            if max(side.bit_length() for side in sides) > MOST_BITS:
                raise OverflowError
            return int(_WHOLE[node.op.name](*sides))
    raise BadInput(message("A plain whole number must stand here."))
