"""The four states, which H, X and Z join in a square."""

from enum import Enum, auto

from quantumarcade.quantum.gates import Vector

STATES = ("0", "1", "+", "-")
CARDS = "hxz"
ARROWS: dict[str, Vector] = {"0": (0, 0, 1), "1": (0, 0, -1), "+": (1, 0, 0), "-": (-1, 0, 0)}
_MOVES = {"h": "+-01", "x": "10+-", "z": "01-+"}  # where each takes the four states, but for a global phase


class Truth(Enum):
    """How a claim stands to the qubit, which fixes what a test would do without noise."""

    TRUE = auto()  # always passes
    TOSS = auto()  # the qubit is in the other basis, so it passes half the time
    OPPOSITE = auto()  # never passes


def after(state: str, cards: str) -> str:
    for card in cards:
        state = _MOVES[card][STATES.index(state)]
    return state


def opposite(state: str) -> str:
    return STATES[STATES.index(state) ^ 1]


def other_basis(state: str) -> tuple[str, ...]:
    return STATES[2:] if state in STATES[:2] else STATES[:2]


def truth_of(claim: str, state: str) -> Truth:
    if claim == state:
        return Truth.TRUE
    return Truth.OPPOSITE if claim == opposite(state) else Truth.TOSS


def sign(state: str) -> str:
    """With a real minus sign, for people to read."""
    return state.replace("-", "−")


def ket(state: str) -> str:
    return f"|{sign(state)}⟩"
