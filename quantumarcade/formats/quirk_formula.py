"""Quirk's formulas. Its rules differ from OpenQASM's: -2^2 is 4, 2^3^2 is 64, 1/2pi is π/2, and `pi/` is π."""

import cmath
import re
import unicodedata
from collections.abc import Callable

from quantumarcade.errors import BadInput
from quantumarcade.text import message, quoted

_LONGEST = 300
_CONSTANTS = {"pi": cmath.pi, "e": cmath.e, "i": 1j}
_PREFIXES: dict[str, Callable[[complex], complex]] = {
    "+": lambda value: value,
    "-": lambda value: 0 - value,  # a plain minus would give -0j, and the wrong root
    "√": cmath.sqrt,
    "ln": cmath.log,
    **{name: getattr(cmath, name) for name in ("sqrt", "exp", "sin", "cos", "tan", "asin", "acos", "atan")},
}
_TOKEN = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?|[a-z]+|\S")


def has_time(formula: str) -> bool:
    return "t" in _TOKEN.findall(formula[:_LONGEST].lower())


def evaluate(formula: str, time: float | None = None) -> complex:
    """`time` is the value of t, where a formula may have one."""
    tokens = _TOKEN.findall(formula[:_LONGEST].lower())
    if time is not None:
        tokens = [repr(time) if token == "t" else token for token in tokens]
    if tokens and tokens[-1] in ("+", "-", "*", "/", "^"):
        tokens.pop()
    try:
        reader = _Reader(tokens)
        value = reader.sum()
        if reader.next or len(formula) > _LONGEST or not cmath.isfinite(value * 16):
            raise ValueError
    except (ValueError, ArithmeticError, RecursionError):
        raise BadInput(
            message("{formula} is not a formula that Quirk can work out.", formula=quoted(formula))
        ) from None
    return value


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens[::-1]

    @property
    def next(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def _take(self, *wanted: str) -> str:
        return self._tokens.pop() if self.next in wanted else ""

    def sum(self) -> complex:
        value = self._product()
        while sign := self._take("+", "-"):
            value += _PREFIXES[sign](self._product())
        return value

    def _product(self) -> complex:
        value = self._power()
        while self.next not in ("", "+", "-", ")"):
            value = value / self._power() if self._take("*", "/") == "/" else value * self._power()
        return value

    def _power(self) -> complex:
        value = self._operand()
        while self._take("^"):
            value **= self._operand()
        return value

    def _operand(self) -> complex:
        if not (token := self._take(self.next) if self.next else ""):
            raise ValueError
        if token in _PREFIXES:
            return _PREFIXES[token](self._operand())
        if token == "(":
            value = self.sum()
            if not self._take(")"):
                raise ValueError
            return value
        if token in _CONSTANTS:
            return complex(_CONSTANTS[token])
        is_fraction = len(token) == 1 and "FRACTION" in unicodedata.name(token, "")
        return complex(unicodedata.numeric(token) if is_fraction else float(token))
