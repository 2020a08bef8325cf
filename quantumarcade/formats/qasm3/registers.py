"""The qubits and bits that a name stands for."""

from collections.abc import Mapping, Sequence
from typing import Any

from openqasm3 import ast

from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm3.numbers import Numbers
from quantumarcade.text import message, quoted

Operand = int | Sequence[int]  # one qubit or bit, or a register of them


def members(operand: Operand) -> Sequence[int]:
    return (operand,) if isinstance(operand, int) else operand


def name_of(node: Any) -> str:
    """Of the register that an operand is taken from. Empty for any other expression."""
    match node:
        case ast.Identifier():
            return str(node.name)
        case ast.IndexedIdentifier():
            return name_of(node.name)
        case ast.IndexExpression():
            return name_of(node.collection)
    return ""


def selected(node: Any, registers: Mapping[str, Operand], numbers: Numbers) -> Operand:
    """`q`, `q[2]`, `q[-1]`, `q[0:2]` or `q[{0, 2}]`, whose name must be among the `registers`."""
    if isinstance(node, ast.Identifier):
        return registers[node.name]
    is_chain = isinstance(node, ast.IndexedIdentifier)
    operand = selected(node.name if is_chain else node.collection, registers, numbers)
    for index in node.indices if is_chain else [node.index]:
        if isinstance(operand, int) or (isinstance(index, list) and len(index) != 1):
            raise BadInput(message("{name} has too many indices.", name=quoted(name_of(node))))
        last = len(operand) - 1
        try:
            operand = _indexed(operand, index, numbers)
        except IndexError:
            raise BadInput(
                message("An index lies outside {name}, whose last is {last}.", name=quoted(name_of(node)), last=last)
            ) from None
    return operand


def _indexed(register: Sequence[int], index: Any, numbers: Numbers) -> Operand:
    if isinstance(index, ast.DiscreteSet):
        return [register[numbers.whole(value)] for value in index.values]
    (index,) = index
    if not isinstance(index, ast.RangeDefinition):
        return register[numbers.whole(index)]
    step = 1 if index.step is None else numbers.whole(index.step)
    places = range(len(register))
    first, last = (0, -1) if step > 0 else (-1, 0)
    start = places[first if index.start is None else numbers.whole(index.start)]
    end = places[last if index.end is None else numbers.whole(index.end)]
    if not step or (end - start) * step < 0:
        raise BadInput(message("A range holds nothing, since its step never leads to its end."))
    return register[start::step][: (end - start) // step + 1]  # a range includes its end


def side_by_side(operands: list[Operand]) -> list[tuple[int, ...]]:
    """A gate on registers is one gate for each place in them."""
    sizes = {len(each) for each in operands if not isinstance(each, int)}
    if len(sizes) > 1:
        raise BadInput(message("The registers here must be of one size."))
    places = range(sizes.pop() if sizes else 1)
    return [tuple(each if isinstance(each, int) else each[place] for each in operands) for place in places]
