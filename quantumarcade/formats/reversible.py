"""Arithmetic as flips under controls, with no spare qubits. A register lists its wires from the low bit up."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from quantumarcade.formats.building import Controls, holding, under
from quantumarcade.quantum.circuit import Op

Register = Sequence[int]
Terms = list[tuple[int, tuple[int, ...]]]  # a sum: each weight counts where all of its wires are 1


def only_where(controls: Controls, ops: Iterable[Op]) -> Iterator[Op]:
    return (under(controls, op) for op in ops)


def where_set(wires: Iterable[int]) -> Controls:
    return tuple((wire, 1) for wire in wires)


def negated(terms: Terms) -> Terms:
    return [(-weight, wires) for weight, wires in terms]


def product(ones: Terms, others: Terms) -> Terms:
    return [(a * b, tuple(sorted({*first, *second}))) for a, first in ones for b, second in others]


def add(target: Register, terms: Terms) -> Iterator[Op]:
    """Modulo the register's size."""
    for weight, wires in terms:
        for low in range(len(target)):
            if weight & 1:
                step = 2 - weight % 4  # down where that leaves fewer 1s to add
                yield from only_where(where_set(wires), _count(target[low:], step))
                weight -= step
            weight >>= 1


def _count(target: Register, step: int) -> Iterator[Op]:
    """Up or down by one. A bit flips where all those below it carry."""
    for place in reversed(range(len(target))):
        yield under(tuple((wire, int(step > 0)) for wire in target[:place]), Op("x", target[place]))


def flip_if_below(flag: int, register: Register, limit: Terms) -> Iterator[Op]:
    """The limit must be at most the register's size. Taking it away then borrows from the flag."""
    if any(wires for _, wires in limit):
        yield from add([*register, flag], negated(limit))
        yield from add(register, limit)
        return
    number = sum(weight for weight, _ in limit)
    if number >> len(register):
        yield Op("x", flag)
        return
    for place in range(len(register)):
        if number >> place & 1:
            yield under(holding(register[place:], number >> place ^ 1), Op("x", flag))


def reverse_below(target: Register, pivot: int) -> Iterator[Op]:
    """Turns each number t below the pivot into pivot − 1 − t."""
    if pivot < 2:
        return
    if pivot == 1 << len(target):
        yield from (Op("x", wire) for wire in target)
        return
    *low, top = target
    rest = pivot - (1 << len(low))
    if rest <= 0:
        yield from only_where(((top, 0),), reverse_below(low, pivot))
        return
    # The first `rest` numbers of each half change halves. Then each half is put in reverse.
    yield from flip_if_below(top, low, [(rest, ())])
    yield from only_where(((top, 0),), [*(Op("x", wire) for wire in low), *add(low, [(rest, ())])])
    yield from only_where(((top, 1),), reverse_below(low, rest))


def add_modulo(target: Register, number: int, modulus: int) -> Iterator[Op]:
    """Three reversals make a rotation. Numbers from the modulus up stay as they are."""
    if number := number % modulus:
        for pivot in (modulus - number, modulus, number):
            yield from reverse_below(target, pivot)


def multiply_by_odd(target: Register, half: Terms) -> Iterator[Op]:
    """By 2 × half + 1. From the top down, each bit adds its share to those above it."""
    for place in reversed(range(len(target) - 1)):
        yield from only_where(((target[place], 1),), add(target[place + 1 :], half))


def permute(target: Register, image: Callable[[int], int], size: int) -> Iterator[Op]:
    """Any reordering of the numbers below `size`, one exchange at a time."""
    seen: set[int] = set()
    for start in range(size):
        if start in seen:
            continue
        number = image(start)
        while number != start:
            seen.add(number)
            yield from _exchange(target, start, number)
            number = image(number)


def _exchange(target: Register, one: int, other: int) -> list[Op]:
    """Brings the two numbers within one bit of each other, flips that bit for them alone, and goes back."""
    pivot, *others = (wire for wire, differs in holding(target, one ^ other) if differs)
    low = min(one, other, key=lambda number: number >> target.index(pivot) & 1)
    gather = [Op("x", wire, controls=(pivot,)) for wire in others]
    rest = tuple(each for each in holding(target, low) if each[0] != pivot)
    return [*gather, under(rest, Op("x", pivot)), *gather]
