"""The gate cards, and what they do to a factor."""

import math
from collections.abc import Callable
from functools import cache

from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.gates import GATES, Vector

HAND = 3
LINK = "cx"  # only missions deal it
CARDS = {"x": ("x", None), "h": ("h", None), "z": ("z", None), "ry+": ("ry", math.pi / 4), "ry-": ("ry", -math.pi / 4)}


def linked_to(seat: int) -> str:
    """A CX card, once it is played with its control on that seat's exposure."""
    return f"{LINK}{seat}"


def control_of(card: str) -> int | None:
    return int(card.removeprefix(LINK)) if card.startswith(LINK) and card != LINK else None


def as_held(card: str) -> str:
    return LINK if card.startswith(LINK) else card


def card_op(card: str, qubit: int, wire_of: Callable[[int], int] = int) -> Op:
    if as_held(card) == LINK:
        return Op("x", qubit, controls=(wire_of(control_of(card) or 0),))
    gate, angle = CARDS[card]
    return Op(gate, qubit, angle)


def card_name(card: str) -> str:
    return card_op(card, 0).label + as_held(card)[2:].replace("-", "−")


def card_of(op: Op) -> str:
    return next(card for card in CARDS if card_op(card, op.target) == op)


def _amplitudes(percent: float, cards: tuple[str, ...]) -> tuple[complex, complex]:
    zero = complex(math.sqrt(1 - percent / 100))
    one = complex(math.sqrt(percent / 100))
    for card in cards:
        gate, angle = CARDS[card]
        (a, b), (c, d) = GATES[gate].matrix(angle)
        new_zero = a * zero + b * one
        one = c * zero + d * one
        zero = new_zero
    return zero, one


@cache
def chance_after(percent: float, cards: tuple[str, ...]) -> float:
    """That a wire prepared at this percentage reads 1, after these cards."""
    return round(abs(_amplitudes(percent, cards)[1]) ** 2, 12)


def arrow_after(percent: float, cards: tuple[str, ...] = ()) -> Vector:
    zero, one = _amplitudes(percent, cards)
    overlap = 2 * zero.conjugate() * one
    return overlap.real, overlap.imag, 1 - 2 * chance_after(percent, cards)
