"""Quirk's built-in gates, by their ids."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Literal

from quantumarcade.errors import BadInput
from quantumarcade.formats.building import boxed, undone
from quantumarcade.formats.quirk_arithmetic import COMPARISONS, FAMILIES, Family, Inputs, Job, Spend, terms_of
from quantumarcade.formats.quirk_formula import evaluate, has_time
from quantumarcade.formats.reversible import only_where, where_set
from quantumarcade.quantum.circuit import MOST_OPS, MOST_WIRES, Op, Ops
from quantumarcade.quantum.gates import GATES
from quantumarcade.quantum.lowering import global_phase
from quantumarcade.quantum.sheet import too_many_ops
from quantumarcade.text import Message, message, quoted

FIXED = {
    **{"H": "h", "X": "x", "Y": "y", "Z": "z", "Z^½": "s", "Z^-½": "sdg", "Z^¼": "t", "Z^-¼": "tdg"},
    **{"X^½": "sx", "X^-½": "sxdg", "Measure": "measure"},
}
TURNS = {"Rxft": "rx", "Ryft": "ry", "Rzft": "rz", "Z^ft": "p"}
WITH_FORMULAS = (*TURNS, "X^ft", "Y^ft")
INTO_Z = {"x": (Op("h", 0),), "y": (Op("sx", 0),), "z": ()}  # each turns its axis's positive end into 0
_ROOTS = {"½": 2, "⅓": 3, "¼": 4, "⅛": 8, "⅟₁₆": 16, "⅟₃₂": 32, "⅟₆₄": 64, "⅟₁₂₈": 128}
_SCALARS = {"NeGate": 1, "i": 0.5, "-i": -0.5, "√i": 0.25, "√-i": -0.25}  # in half turns
_KEEPS = {"0": ("z", 0), "1": ("z", 1), "+": ("x", 0), "-": ("x", 1), "X": ("y", 0), "/": ("y", 1)}
_POWER = re.compile(rf"([XYZ])\^(-?)({'|'.join(_ROOTS)})")
_POWER_OF_INPUT = re.compile(r"([XYZ])\^\((-?)A/2\^n\)")
_CLOCK = re.compile(r"([XYZ])\^-?t|e\^-?i([XYZ])t")
_KEEP = re.compile(r"\|([-01+X/])⟩⟨\1\|")
_WITH_HEIGHT = re.compile(r"(.*\D)([1-9][0-9]?)")
# Where each wire of so many goes.
_ORDERS: dict[str, Callable[[int, int], int]] = {
    "rev": lambda wire, height: height - 1 - wire,
    "<<": lambda wire, height: (wire + 1) % height,
    ">>": lambda wire, height: (wire - 1) % height,
    "weave": lambda wire, height: 2 * (wire % ((height + 1) // 2)) + wire // ((height + 1) // 2),
    "split": lambda wire, height: wire // 2 + wire % 2 * ((height + 1) // 2),
}
Effect = Literal["phases", "permutes", "mixes"]  # the most that Quirk believes a gate may do to a bit
_COUNTERS: dict[str, Effect] = {
    **dict.fromkeys(("Counting", "Uncounting", "<<t", ">>t"), "permutes"),
    **dict.fromkeys(("grad^t", "grad^-t"), "phases"),
}


class Disabled(Exception):
    """Quirk greys the gate out, and so it does nothing."""

    def __init__(self, cause: Message) -> None:
        self.cause = cause


class LacksInput(Disabled):
    """In a custom gate, the input may yet come from the column where that is used."""

    def __init__(self, name: str) -> None:
        super().__init__(
            message("Quirk disables {name}, since an input is missing or does not fit.", name=quoted(name))
        )


@dataclass(frozen=True)
class Tile:
    """A gate whose top wire is 0. An input above it has wires below 0."""

    ops: Ops
    effect: Effect
    height: int = 1
    reads: tuple[int, ...] = ()  # the wires of its inputs
    order: tuple[int, ...] = ()  # where each wire goes, if that is all that it does
    warnings: tuple[Message, ...] = ()


def in_a_box(name: str, body: Iterable[Op], height: int, reads: tuple[int, ...] = ()) -> Ops:
    return (boxed(name, body, sorted({*range(height), *reads})),)


def height_of(name: str) -> int:
    found = _WITH_HEIGHT.fullmatch(name)
    return int(found[2]) if found and not name.startswith("~") and int(found[2]) <= MOST_WIRES else 1


def built_in(name: str, inputs: Inputs, spend: Spend) -> Tile | None:
    """Of a gate without a formula. None if Quirk has no such id."""
    if name in FIXED:
        return _plain(Op(FIXED[name], 0))
    if power := _POWER.fullmatch(name):
        return _power(name, power[1], (-1 if power[2] else 1) / _ROOTS[power[3]])
    if power := _POWER_OF_INPUT.fullmatch(name):
        return _power_of_input(name, power[1], -1 if power[2] else 1, inputs)
    if name in _SCALARS:
        return Tile(in_a_box(name, global_phase(math.pi * _SCALARS[name]), 1), "phases")
    if keep := _KEEP.fullmatch(name):
        axis, value = _KEEPS[keep[1]]
        return Tile((*INTO_Z[axis], Op(f"keep{value}", 0), *undone(INTO_Z[axis])), "phases" if axis == "z" else "mixes")
    if name == "0":  # it wipes out whatever meets its controls
        return Tile((Op("keep0", 0), Op("keep1", 0)), "phases")
    if clock := _CLOCK.fullmatch(name):
        return _at_time_0(name, (), "phases" if "Z" in clock.groups() else "mixes")
    if name in ("X^⌈t⌉", "X^⌈t-¼⌉"):
        return _at_time_0(name, [Op("x", 0)] * ("¼" in name), "permutes")
    if name in COMPARISONS:
        return _arithmetic(name, COMPARISONS[name], 1, inputs, spend)
    sized = _WITH_HEIGHT.fullmatch(name)
    return _of_any_height(sized[1], int(sized[2]), inputs, spend) if sized and int(sized[2]) <= MOST_WIRES else None


def with_formula(name: str, formula: object) -> Tile:
    if formula is None:
        formula = "pi t^2" if name.startswith("R") else "sin(pi t)"
    if not isinstance(formula, str):
        raise Disabled(message("Quirk disables {name}, since its formula is not a text.", name=name))
    value = evaluate(formula, time=-1)
    if abs(value.imag) > 1e-9:
        raise BadInput(message("{formula} is not a real number.", formula=quoted(formula)))
    if name.startswith("R"):
        tile = _plain(Op(TURNS[name], 0, value.real))
    else:
        tile = _power(f"{name[0]}^{value.real:.4g}", name[0], value.real)
    return Tile(tile.ops, tile.effect, warnings=(_stopped_clock(),) * has_time(formula))


def _plain(op: Op) -> Tile:
    if op.gate == "measure" or GATES[op.gate].axis[2] == 1:
        return Tile((op,), "phases")
    return Tile((op,), "permutes" if op.gate in ("x", "y") else "mixes")


def _pauli_power(axis: str, exponent: float) -> Ops:
    turn = math.pi * exponent
    return (Op("p", 0, turn),) if axis == "Z" else (Op(f"r{axis.lower()}", 0, turn), *global_phase(turn / 2))


def _power(name: str, axis: str, exponent: float) -> Tile:
    body = _pauli_power(axis, exponent)
    return Tile(body, "phases") if axis == "Z" else Tile(in_a_box(name, body, 1), "mixes")


def _power_of_input(name: str, axis: str, sign: int, inputs: Inputs) -> Tile:
    wires = inputs.get("A", 0)
    if isinstance(wires, int):  # a default has no number of wires to divide by
        raise LacksInput(name)
    body = (
        op
        for weight, wire in terms_of(wires)
        for op in only_where(where_set(wire), _pauli_power(axis, sign * weight / (1 << len(wires))))
    )
    return Tile(in_a_box(name, body, 1, wires), "phases" if axis == "Z" else "mixes", reads=wires)


def _stopped_clock() -> Message:
    return message("Gates that change with time are read as they are at its start.")


def _at_time_0(name: str, body: Iterable[Op], effect: Effect, height: int = 1) -> Tile:
    return Tile(in_a_box(name, body, height), effect, height, warnings=(_stopped_clock(),))


def _of_any_height(name: str, height: int, inputs: Inputs, spend: Spend) -> Tile | None:
    if name in FAMILIES and height >= FAMILIES[name].least:
        return _arithmetic(name, FAMILIES[name], height, inputs, spend)
    return _without_inputs(name, height)


@lru_cache(maxsize=256)  # a gate that is disabled counts towards no limit, so it must cost next to nothing
def _without_inputs(name: str, height: int) -> Tile | None:
    if name in _ORDERS:
        order = tuple(_ORDERS[name](wire, height) for wire in range(height))
        return Tile(in_a_box(name, _swaps(order), height), "permutes", height, order=order)
    if name in _COUNTERS:
        return _at_time_0(name, (), _COUNTERS[name], height)
    if name in ("QFT", "QFT†"):
        body = list(_fourier(height))
        return Tile(in_a_box(name, body if name == "QFT" else undone(body), height), "mixes", height)
    if name in ("PhaseGradient", "PhaseUngradient"):
        turn = math.pi if name == "PhaseGradient" else -math.pi
        body = [Op("p", wire, turn / (1 << height - wire)) for wire in range(height)]
        return Tile(in_a_box(name, body, height), "phases", height)
    return None


def _arithmetic(name: str, family: Family, height: int, inputs: Inputs, spend: Spend) -> Tile:
    if not set(family.letters) <= inputs.keys():
        raise LacksInput(name)
    bound = inputs.get(family.bounded, 0)
    if bound > 1 << height if isinstance(bound, int) else len(bound) > height:
        raise LacksInput(name)
    sources = [inputs[letter] for letter in dict.fromkeys(family.letters)]
    reads = tuple(wire for source in sources if not isinstance(source, int) for wire in source)
    body = list(islice(family.build(Job(range(height), inputs, spend)), MOST_OPS + 1))
    if len(body) > MOST_OPS:
        raise BadInput(message("{name}: {cause}", name=quoted(name), cause=too_many_ops()))
    spend(len(body))
    return Tile(in_a_box(name, body, height, reads), "permutes", height, reads)


def cycles(order: tuple[int, ...]) -> Iterator[list[int]]:
    """The groups of wires that change places."""
    for start, wire in enumerate(order):
        cycle = [start]
        while wire > start:
            cycle.append(wire)
            wire = order[wire]
        if wire == start and len(cycle) > 1:
            yield cycle


def _swaps(order: tuple[int, ...]) -> Iterator[Op]:
    return (Op("swap", first, partners=(other,)) for first, *others in cycles(order) for other in others)


def _fourier(height: int) -> Iterator[Op]:
    yield from _swaps(tuple(reversed(range(height))))
    for wire in range(height):
        yield from (Op("p", wire, math.pi / (1 << wire - lower), (lower,)) for lower in range(wire))
        yield Op("h", wire)
