"""Who would win if the board collapsed now."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from quantumarcade.dice import Dice
from quantumarcade.games.connect_four.board import COLUMNS, ROWS, Board
from quantumarcade.quantum.circuit import Circuit
from quantumarcade.quantum.exact import Exact, Odds

MOST_EXACT_PAIRS = 8
SAMPLES = 2000
STRIDE = ROWS + 1  # bits a column: the spare one keeps lines from wrapping round
DIRECTIONS = (1, STRIDE - 1, STRIDE, STRIDE + 1)


@dataclass(frozen=True)
class Outlook:
    """The chance of each way that a collapse could go."""

    wins: tuple[float, float]
    both: float  # a draw
    is_exact: bool

    @property
    def neither(self) -> float:
        return max(0.0, 1 - sum(self.wins) - self.both)


@cache
def _uniforms() -> Odds:
    """The same for every estimate, so that a figure moves only when the odds do."""
    dice = Dice(0, "outlook")
    return np.array([[dice.random() for _ in range(SAMPLES)] for _ in range(COLUMNS * ROWS // 2)])


@lru_cache(maxsize=64)
def outlook(board: Board, circuit: Circuit) -> Outlook:
    exact = Exact(circuit)
    is_exact = circuit.qubits <= MOST_EXACT_PAIRS
    if is_exact:
        outcomes = np.arange(1 << circuit.qubits)
        weights = exact.odds()
    else:
        outcomes = exact.sample(_uniforms())
        weights = np.full(SAMPLES, 1 / SAMPLES)
    first, second = map(_has_line, _after_collapse(board, outcomes))
    wins = (float(weights[first & ~second].sum()), float(weights[second & ~first].sum()))
    return Outlook(wins, float(weights[first & second].sum()), is_exact)


def _after_collapse(board: Board, outcomes: NDArray[np.int64]) -> NDArray[np.int64]:
    """Each seat's pieces as a bit for each cell, for all the outcomes at once."""
    boards = np.zeros((2, len(outcomes)), dtype=np.int64)
    for column, stack in enumerate(board):
        top = np.full(len(outcomes), 1 << STRIDE * column, dtype=np.int64)
        for piece in stack:
            landed = top if piece.pair is None else top * (outcomes >> piece.pair & 1 == piece.bit)
            boards[piece.seat] |= landed
            top = top + landed
    return boards


def _has_line(boards: NDArray[np.int64]) -> NDArray[np.bool_]:
    found = np.zeros_like(boards)
    for step in DIRECTIONS:
        twos = boards & boards >> step
        found |= twos & twos >> 2 * step
    return np.asarray(found != 0)
