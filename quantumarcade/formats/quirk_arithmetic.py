"""Quirk's gates that work on numbers. The top wire is the low bit."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from quantumarcade.formats.building import Controls, holding
from quantumarcade.formats.reversible import (
    Register,
    Terms,
    add,
    add_modulo,
    flip_if_below,
    multiply_by_odd,
    negated,
    only_where,
    permute,
    product,
    reverse_below,
    where_set,
)
from quantumarcade.quantum.circuit import Op

Input = int | tuple[int, ...]  # a default, or the wires that hold it
Inputs = Mapping[str, Input]  # by their letters
Spend = Callable[[int], None]  # counts work that may give no gate, and refuses too much of it


@dataclass(frozen=True)
class Job:
    """One use of a gate."""

    target: Register
    inputs: Inputs
    spend: Spend

    def terms(self, letters: str) -> Terms:
        """The product of these inputs."""
        terms: Terms = [(1, ())]
        for letter in letters:
            terms = product(terms, terms_of(self.inputs[letter]))
        return terms

    def cases(self, letter: str) -> Iterator[tuple[int, Controls]]:
        """Each value that an input can have, and the controls that ask for it."""
        source = self.inputs[letter]
        if isinstance(source, int):
            yield source, ()
            return
        for value in range(1 << len(source)):
            self.spend(1)
            yield value, holding(source, value)


@dataclass(frozen=True)
class Family:
    """A gate of any height."""

    letters: str  # the inputs that it needs
    build: Callable[[Job], Iterator[Op]]
    bounded: str = ""  # the input that must fit its height
    least: int = 1


def terms_of(source: Input) -> Terms:
    if isinstance(source, int):
        return [(source, ())]
    return [(1 << place, (wire,)) for place, wire in enumerate(source)]


def _adder(sign: int, letters: str) -> Family:
    return Family(letters, lambda job: add(job.target, product([(sign, ())], job.terms(letters))))


def _bit_counter(sign: int) -> Family:
    def build(job: Job) -> Iterator[Op]:
        return add(job.target, [(sign * weight.bit_count(), wires) for weight, wires in job.terms("A")])

    return Family("A", build)


def _sectioned_adder(sign: int, factors: int) -> Family:
    """An older gate, whose top wires are its inputs."""

    def build(job: Job) -> Iterator[Op]:
        wires = tuple(job.target)
        end = len(wires) // 2 if factors == 1 else max(2, len(wires) // 2)
        middle = max(1, len(wires) // 4) if factors == 2 else end
        terms = terms_of(wires[:middle])
        if factors == 2:
            terms = product(terms, terms_of(wires[middle:end]))
        return add(wires[end:], terms if sign > 0 else negated(terms))

    return Family("", build, least=factors + 1)


def _xor(job: Job) -> Iterator[Op]:
    for weight, wires in job.terms("A"):
        yield from (Op("x", wire, controls=wires) for wire, is_set in holding(job.target, weight) if is_set)


def _multiplier(is_inverse: bool) -> Family:
    """An even factor could not be undone, so it does nothing."""

    def build(job: Job) -> Iterator[Op]:
        factor = job.inputs["A"]
        if isinstance(factor, int):
            ops = list(multiply_by_odd(job.target, terms_of(factor >> 1))) if factor & 1 else []
        else:
            ops = list(only_where(((factor[0], 1),), multiply_by_odd(job.target, terms_of(factor[1:]))))
        return reversed(ops) if is_inverse else iter(ops)

    return Family("A", build)


def _pivot_flip(job: Job) -> Iterator[Op]:
    for pivot, controls in job.cases("A"):
        yield from only_where(controls, reverse_below(job.target, pivot))


def _modular(letters: str, build: Callable[[Job, int], Iterator[Op]]) -> Family:
    def for_each_modulus(job: Job) -> Iterator[Op]:
        for modulus, controls in job.cases("R"):
            if modulus > 1:
                yield from only_where(controls, build(job, modulus))

    return Family(letters + "R", for_each_modulus, bounded="R")


def _modular_adder(sign: int, letters: str) -> Family:
    def build(job: Job, modulus: int) -> Iterator[Op]:
        for weight, wires in job.terms(letters):
            yield from only_where(where_set(wires), add_modulo(job.target, sign * weight, modulus))

    return _modular(letters, build)


def _times(target: Register, base: int, exponent: int, modulus: int) -> Iterator[Op]:
    """A factor that could not be undone does nothing."""
    if math.gcd(base, modulus) == 1 and (factor := pow(base, exponent, modulus)) != 1:
        yield from permute(target, lambda number: number * factor % modulus, modulus)


def _modular_multiplier(sign: int, base: str, exponent: str) -> Family:
    def build(job: Job, modulus: int) -> Iterator[Op]:
        powers = job.terms(exponent)
        for value, controls in job.cases(base):
            for weight, wires in powers:
                yield from only_where(controls + where_set(wires), _times(job.target, value, sign * weight, modulus))

    return _modular(exponent + base, build)


def _flip_if_less(job: Job, left: str, right: str, margin: int) -> Iterator[Op]:
    """Where left < right + margin."""
    one = job.inputs[left]
    other = job.inputs[right]
    (flag,) = job.target
    if isinstance(one, int) and isinstance(other, int):
        yield from [Op("x", flag)] * (one < other + margin)
    elif not isinstance(one, int) and (isinstance(other, int) or len(other) <= len(one)):
        yield from flip_if_below(flag, one, [*terms_of(other), (margin, ())])
    else:
        yield Op("x", flag)
        yield from _flip_if_less(job, right, left, 1 - margin)


def _comparison(*tests: tuple[str, str, int]) -> Family:
    return Family("AB", lambda job: (op for test in tests for op in _flip_if_less(job, *test)))


# Their ids end in their height.
FAMILIES = {
    **{"inc": _adder(1, ""), "dec": _adder(-1, "")},
    **{"add": _sectioned_adder(1, 1), "sub": _sectioned_adder(-1, 1)},
    **{"c+=ab": _sectioned_adder(1, 2), "c-=ab": _sectioned_adder(-1, 2)},
    **{f"+={letters}": _adder(1, letters) for letters in ("A", "AA", "AB")},
    **{f"-={letters}": _adder(-1, letters) for letters in ("A", "AA", "AB")},
    **{"+cntA": _bit_counter(1), "-cntA": _bit_counter(-1)},
    **{"*A": _multiplier(is_inverse=False), "/A": _multiplier(is_inverse=True)},
    **{"^=A": Family("A", _xor), "Flip<A": Family("A", _pivot_flip, bounded="A")},
    **{"incmodR": _modular_adder(1, ""), "decmodR": _modular_adder(-1, "")},
    **{f"+{letters}modR": _modular_adder(1, letters) for letters in ("A", "AB")},
    **{f"-{letters}modR": _modular_adder(-1, letters) for letters in ("A", "AB")},
    **{"*AmodR": _modular_multiplier(1, "A", ""), "/AmodR": _modular_multiplier(-1, "A", "")},
    **{"*BToAmodR": _modular_multiplier(1, "B", "A"), "/BToAmodR": _modular_multiplier(-1, "B", "A")},
}
# Each flips one wire.
COMPARISONS = {
    "^A<B": _comparison(("A", "B", 0)),
    "^A>B": _comparison(("B", "A", 0)),
    "^A<=B": _comparison(("A", "B", 1)),
    "^A>=B": _comparison(("B", "A", 1)),
    "^A=B": _comparison(("A", "B", 1), ("A", "B", 0)),
    "^A!=B": _comparison(("A", "B", 0), ("B", "A", 0)),
}
