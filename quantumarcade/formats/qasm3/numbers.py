"""Angles, whole numbers and constants."""

import cmath
import math
import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from openqasm3 import ast

from quantumarcade.documents import Warn
from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm3.faults import outside_subset
from quantumarcade.quantum.sheet import MOST_BITS
from quantumarcade.text import message, quoted

# From the angles that its gate was given. Qiskit passes complex ones to gates that never use them.
Formula = Callable[[Sequence[Any]], Any]

_CONSTANTS = {"pi": math.pi, "π": math.pi, "tau": math.tau, "τ": math.tau, "euler": math.e, "ℇ": math.e}
_FUNCTIONS: dict[tuple[str, int], Callable[..., float]] = {  # by name and number of arguments
    **{(name, 1): getattr(math, name) for name in ("sin", "cos", "tan", "exp", "log", "sqrt", "floor")},
    **{(start + name, 1): getattr(math, f"a{name}") for name in ("sin", "cos", "tan") for start in ("a", "arc")},
    ("ln", 1): math.log,
    ("ceiling", 1): math.ceil,
    ("abs", 1): abs,
    ("mod", 2): operator.mod,
    ("pow", 2): math.pow,
}
_SUMS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "%": operator.mod}
_REAL = {**_SUMS, "/": operator.truediv, "**": math.pow}
_WHOLE = {**_SUMS, "/": operator.floordiv, "**": operator.pow, "<<": operator.lshift, ">>": operator.rshift}
_WIDEST_NUMBER = 64  # in bits, unless a file spells it out for a register to be compared with


@dataclass(frozen=True)
class _Whole:
    """A formula that the language takes for an integer."""

    value: float

    def __call__(self, _angles: Sequence[float]) -> float:
        return self.value


@dataclass
class Numbers:
    """Works out a file's numbers, or makes them ready to be worked out as often as their gate is called."""

    warn: Warn
    divides_wholes: bool = False  # as OpenQASM 3 does by its specification
    constants: dict[str, int | float] = field(default_factory=dict)
    parameters: dict[str, int] = field(default_factory=dict)  # each one's place, in a gate's body
    symbols: int = 0  # in all the formulas so far

    def in_gate(self, parameters: dict[str, int]) -> "Numbers":
        return replace(self, parameters=parameters)

    @contextmanager
    def having(self, name: str, value: int | float) -> Iterator[None]:
        """For one round of a loop."""
        outer = self.constants.get(name)
        self.constants[name] = value
        yield
        if outer is None:
            del self.constants[name]
        else:
            self.constants[name] = outer

    def formula(self, node: Any) -> Formula:
        self.symbols += 1
        match node:
            case ast.Identifier(name=name) if name in self.parameters:
                return operator.itemgetter(self.parameters[name])
            case ast.Identifier(name=name):
                known = self.constants.get(name, _CONSTANTS.get(name))
                if known is None:
                    raise BadInput(message("{name} is not a number that is known here.", name=quoted(name)))
                return _Whole(float(known)) if isinstance(known, int) else lambda _: known
            case ast.IntegerLiteral(value=value):
                return _Whole(float(value))
            case ast.FloatLiteral(value=value):
                return lambda _: float(value)
            case ast.ImaginaryLiteral(value=value):
                return lambda _: complex(0, value)
            case ast.UnaryExpression() if node.op.name == "-":
                negated = self.formula(node.expression)
                return _Whole(-negated.value) if isinstance(negated, _Whole) else lambda angles: -negated(angles)
            case ast.Cast(type=ast.FloatType()):
                inner = self.formula(node.argument)
                return lambda angles: float(inner(angles))
            case ast.Cast(type=ast.IntType() | ast.UintType()):
                return _Whole(float(self.whole(node)))
            case ast.FunctionCall(name=ast.Identifier(name=name), arguments=arguments):
                if not (function := _FUNCTIONS.get((name, len(arguments)))):
                    raise BadInput(message("{name} is not a function that is known here.", name=quoted(name)))
                given = [self.formula(argument) for argument in arguments]
                return lambda angles: function(*(each(angles) for each in given))
            case ast.BinaryExpression() if node.op.name in _REAL:
                return self._joined(node)
            case ast.BinaryExpression() if node.op.name in _WHOLE:
                return _Whole(float(self.whole(node)))
            case ast.BinaryExpression() | ast.UnaryExpression():
                raise BadInput(message("An angle can hold + - * / and **, but not {sign}.", sign=quoted(node.op.name)))
        raise not_real()

    def _joined(self, node: Any) -> Formula:
        join = _REAL[node.op.name]
        left = self.formula(node.lhs)
        right = self.formula(node.rhs)
        if not (isinstance(left, _Whole) and isinstance(right, _Whole)):
            return lambda angles: join(left(angles), right(angles))
        value = join(left.value, right.value)
        if value % 1 and self.divides_wholes:
            self.warn(
                message(
                    "Whole numbers are divided as real ones here, so 1/2 is 0.5."
                    " OpenQASM 3 itself would make it 0: write 1.0/2."
                )
            )
        return _Whole(value)

    def real(self, node: Any) -> float:
        """Of an expression without a gate's parameters."""
        (value,) = reals(worked_out([self.in_gate({}).formula(node)], ()))
        return value

    def whole(self, node: Any) -> int:
        """An index, a count or a register's value. Here a division drops its remainder, as the language says."""
        match node:
            case ast.IntegerLiteral() | ast.BitstringLiteral() | ast.BooleanLiteral():
                return int(node.value)
            case ast.Identifier(name=name) if name not in self.parameters:
                if isinstance(known := self.constants.get(name), int):
                    return known
            case ast.UnaryExpression() if node.op.name == "-":
                return -self.whole(node.expression)
            case ast.Cast(type=ast.IntType() | ast.UintType()):
                return self._fitted(int(self.real(node.argument)), node.type)
            case ast.FunctionCall():
                if (value := self.real(node)).is_integer():
                    return int(value)
            case ast.BinaryExpression() if node.op.name in _WHOLE:
                left = self.whole(node.lhs)
                right = self.whole(node.rhs)
                if max(left.bit_length(), right.bit_length()) > MOST_BITS:
                    raise OverflowError
                if node.op.name in ("**", "<<") and not 0 <= right * left.bit_length() <= MOST_BITS:
                    raise OverflowError
                return int(_WHOLE[node.op.name](left, right))
        raise BadInput(message("A plain whole number must stand here."))

    def of_type(self, kind: Any, node: Any) -> int | float:
        """The value that a constant or a loop's variable of this type gets."""
        match kind:
            case ast.IntType() | ast.UintType() | ast.BoolType():
                return self._fitted(self.whole(node), kind)
            case ast.FloatType():
                return self.real(node)
            case ast.AngleType():
                value = self.real(node)
                if kind.size is not None or not 0 <= value < math.tau:
                    self.warn(message("An `angle` is read as it is written, and is neither wrapped nor rounded."))
                return value
        raise outside_subset()

    def _fitted(self, value: int, kind: Any) -> int:
        """What a number that overflows its type becomes differs from tool to tool."""
        size = getattr(kind, "size", None)
        bits = _WIDEST_NUMBER if size is None else min(_WIDEST_NUMBER, self.whole(size))
        lowest = -(1 << bits - 1) if isinstance(kind, ast.IntType) else 0
        if not lowest <= value < lowest + (1 << bits):
            raise OverflowError
        return value


def worked_out(formulas: Sequence[Formula], given: Sequence[Any]) -> list[Any]:
    angles = [formula(given) for formula in formulas]
    if not all(cmath.isfinite(8 * angle) for angle in angles):
        raise OverflowError
    return angles


def reals(angles: Sequence[Any]) -> list[float]:
    if any(isinstance(angle, complex) for angle in angles):
        raise not_real()
    return [float(angle) for angle in angles]


def not_real() -> BadInput:
    return BadInput(message("An angle must be a real number."))
