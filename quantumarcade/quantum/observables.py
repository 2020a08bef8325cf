"""Observables: a product with one factor for each wire, the top wire first.

X, Y and Z are +1 or −1. "0" and "1" are 1 where the wire reads so, and otherwise 0: their mean is a chance.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from quantumarcade.quantum.circuit import Circuit, Op, Ops

Observable = str
Values = tuple[int, ...]  # of several observables in one shot
LEFT_OUT = "I"
FACTORS = "IZXY01"
MOST_OBSERVABLES = 4
_AXES = {"X": "X", "Y": "Y", "Z": "Z", "0": "Z", "1": "Z"}
_TO_Z = {"X": ("h",), "Y": ("sdg", "h"), "Z": ()}
_VALUES = {"0": (1, 0), "1": (0, 1)} | dict.fromkeys("XYZ", (1, -1))  # for a reading of 0, and of 1


def factors(observable: Observable) -> dict[int, str]:
    """By wire."""
    return {wire: factor for wire, factor in enumerate(observable) if factor != LEFT_OUT}


def is_chance(observable: Observable) -> bool:
    return set(factors(observable).values()) <= {"0", "1"}


def notation(observable: Observable, names: Sequence[str]) -> str:
    """Such as ⟨Z(Alice) X(Bob)⟩ or P(data=1)."""
    named = [(names[wire], factor) for wire, factor in factors(observable).items()]
    if is_chance(observable):
        return "P({})".format(", ".join(f"{name}={factor}" for name, factor in named))
    parts = (f"[{name}={factor}]" if factor in "01" else f"{factor}({name})" for name, factor in named)
    return "⟨{}⟩".format(" ".join(parts))


def _axes(group: Sequence[Observable]) -> dict[int, str]:
    return dict(sorted((wire, _AXES[factor]) for each in group for wire, factor in factors(each).items()))


def grouped(observables: Sequence[Observable]) -> list[tuple[Observable, ...]]:
    """Those that measure no wire along different axes share a job."""
    groups: list[list[Observable]] = []
    for observable in dict.fromkeys(observables):
        own = _axes([observable]).items()
        fitting = (group for group in groups if all(_axes(group).get(wire, axis) == axis for wire, axis in own))
        if group := next(fitting, None):
            group.append(observable)
        else:
            groups.append([observable])
    return [tuple(group) for group in groups]


def _without_last_meters(ops: Ops) -> Ops:
    """An observable takes their place: after one, X and Y would always be 0."""
    kept: list[Op] = []
    wires: set[int] = set()
    bits: set[int] = set()
    for op in reversed(ops):
        if op.gate != "measure" or op.when or op.target in wires or op.written_bit in bits:
            kept.append(op)
            wires.update(op.qubits)
            bits.update(op.bits)
    return tuple(reversed(kept))


def measuring(circuit: Circuit, group: Sequence[Observable]) -> Circuit:
    """The group's wires are read into the lowest bits, the top wire first."""
    axes = _axes(group)
    body = _without_last_meters(circuit.unmarked().ops)
    own = sorted({bit for op in body for bit in op.bits})
    place = {bit: len(axes) + number for number, bit in enumerate(own)}

    def moved(op: Op) -> Op:
        bit = place[op.written_bit] if op.gate == "measure" else None
        return replace(op, bit=bit, when=tuple((place[tested], value) for tested, value in op.when))

    turns = (Op(gate, wire) for wire, axis in axes.items() for gate in _TO_Z[axis])
    meters = (Op("measure", wire, bit=bit) for bit, wire in enumerate(axes))
    ops = (*(moved(op) if op.bits else op for op in body), *turns, *meters)
    return Circuit(circuit.qubits, ops, len(axes) + len(own))


def read_bits(group: Sequence[Observable]) -> list[dict[int, tuple[int, int]]]:
    """For each observable: its bits in an outcome of `measuring`, each with its value for 0 and for 1."""
    bit_of = {wire: bit for bit, wire in enumerate(_axes(group))}
    return [{bit_of[wire]: _VALUES[factor] for wire, factor in factors(each).items()} for each in group]


def tallied(group: Sequence[Observable], counts: Mapping[int, int]) -> dict[Values, int]:
    """How many shots of `measuring` gave each set of values."""
    readers = read_bits(group)
    tallies: Counter[Values] = Counter()
    for outcome, count in counts.items():
        values = (math.prod(pair[outcome >> bit & 1] for bit, pair in reader.items()) for reader in readers)
        tallies[tuple(values)] += count
    return dict(tallies)
