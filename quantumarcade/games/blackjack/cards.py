"""The deck. A card is a five-bit outcome: q4 q3 q2 plus 3 is its value, q1 q0 its suit."""

from collections.abc import Iterable

from quantumarcade.quantum.circuit import Circuit, Op

QUBITS = 5
DECK = Circuit(QUBITS, tuple(Op("h", qubit) for qubit in range(QUBITS)))
VALUE_QUBITS = (2, 3, 4)  # worth 1, 2 and 4
LOWEST = 3
VALUES = range(LOWEST, LOWEST + 8)
SUITS = ("clubs", "spades", "hearts", "diamonds")


def value(card: int) -> int:
    return (card >> 2) + LOWEST


def suit(card: int) -> str:
    return SUITS[card & 3]


def total(cards: Iterable[int]) -> int:
    return sum(map(value, cards))


def card_name(card: int) -> str:
    return f"{value(card)}{'♣♠♥♦'[card & 3]}"
