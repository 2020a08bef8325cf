"""The values that a lesson's file holds in several places, each with the faults that it can have."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from quantumarcade.documents import JsonObject, field, is_number, texts
from quantumarcade.errors import BadInput
from quantumarcade.learn.lesson import MOST_GATES, Odds
from quantumarcade.learn.notation import MEASURE, parse_gate
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.text import message, one_line, plural_message, quoted


@contextmanager
def within(place: object) -> Iterator[None]:
    """Puts the place in front of a fault."""
    try:
        yield
    except BadInput as error:
        raise BadInput(message("{place}: {cause}", place=place, cause=error)) from None


def chance(holder: JsonObject, key: str, default: object = None) -> float:
    value = holder.get(key, default)
    if not is_number(value) or not 0 <= value <= 1:
        raise BadInput(message("{key} must be a number from 0 to 1.", key=quoted(key)))
    return value


def whole(holder: JsonObject, key: str, default: int, least: int, most: int) -> int:
    value: int = field(holder, key, int, default)
    if key in holder and not least <= value <= most:
        raise BadInput(message("{key} must be from {least} to {most}.", key=quoted(key), least=least, most=most))
    return value


def words(holder: JsonObject, key: str, longest: int) -> str:
    text = one_line(field(holder, key, str), longest + 1)
    if not 1 <= len(text) <= longest:
        raise BadInput(
            plural_message(
                "{key} must have from 1 to {count} character.",
                "{key} must have from 1 to {count} characters.",
                longest,
                key=quoted(key),
            )
        )
    return text


def wire_numbers(given: object, key: str, count: int) -> tuple[int, ...]:
    if (
        not isinstance(given, list)
        or not given
        or any(type(each) is not int or not 0 <= each < count for each in given)
    ):
        raise BadInput(message("{key} must list wires by number, from 0 to {last}.", key=quoted(key), last=count - 1))
    return tuple(sorted(set(given)))


def parse_gates(entries: Sequence[str], place: str, wires: int, box: Op | None = None) -> Ops:
    ops = []
    for number, entry in enumerate(entries, start=1):
        with within(message("{key}, gate {number}", key=place, number=number)):
            if number > MOST_GATES:
                raise BadInput(message("40 gates is the most."))
            ops.append(parse_gate(entry, box))
            if max(ops[-1].qubits) >= wires:
                raise BadInput(message("The wires are numbered from 0 to {last}.", last=wires - 1))
    return tuple(ops)


def gates(holder: JsonObject, key: str, wires: int, box: Op | None = None) -> Ops:
    return parse_gates(texts(holder, key), quoted(key), wires, box)


def reversible_gates(holder: JsonObject, key: str, wires: int) -> Ops:
    ops = gates(holder, key, wires)
    if any(op.gate == MEASURE for op in ops):
        raise BadInput(message("{key} can't hold a measurement.", key=quoted(key)))
    return ops


def odds(given: JsonObject, width: int, at_least: bool) -> Odds:
    for bits, value in given.items():
        if len(bits) != width or set(bits) - {"0", "1"}:
            raise BadInput(
                message(
                    "'goal': {bits} needs one 0 or 1 for each wire read, {width} in all.",
                    bits=quoted(bits),
                    width=width,
                )
            )
        if not is_number(value) or not 0 <= value <= 1:
            raise BadInput(message("'goal': the chance of {bits} must be a number from 0 to 1.", bits=bits))
    total = math.fsum(given.values())
    if total > 1.01 or (total < 0.99 and not at_least):
        raise BadInput(message("'goal': the chances add up to {total:g}, not 1.", total=total))
    return Odds(tuple(given.get(f"{outcome:0{width}b}", 0) for outcome in range(1 << width)), at_least)
