"""Boards as integers, with a bit for each cell, for the outlook and the searches."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quantumarcade.games.connect_four.board import COLUMNS, ROWS, Board, pieces
from quantumarcade.games.connect_four.rules import Position

STRIDE = ROWS + 1  # bits a column: the spare one keeps lines from wrapping round
DIRECTIONS = (1, STRIDE - 1, STRIDE, STRIDE + 1)
FEET = [1 << STRIDE * column for column in range(COLUMNS)]
STACKS = [foot * ((1 << ROWS) - 1) for foot in FEET]
ALL_FEET = sum(FEET)
ALL_CELLS = sum(STACKS)


class Surface(NamedTuple):
    """The real board from the mover's side, as far as it decides what can be played and what wins at once."""

    taken: int = 0
    steady: int = ALL_CELLS  # cells with no half beneath them
    my_firm: int = 0  # pieces that could be part of a line now
    their_firm: int = 0

    @staticmethod
    def of(position: Position) -> "Surface":
        taken = 0
        steady = ALL_CELLS
        firm = [0, 0]
        for (column, row), piece in pieces(position.board):
            cell = FEET[column] << row
            taken |= cell
            if piece.pair is not None:
                steady &= ~STACKS[column]
            firm[piece.seat] |= cell & steady
        return Surface(taken, steady, firm[position.mover], firm[1 - position.mover])

    def after(self, columns: tuple[int, ...]) -> "Surface":
        """After a drop or a split, from the next mover's side."""
        taken, steady, my_firm, their_firm = self
        for column in columns:
            cell = (taken + FEET[column]) & STACKS[column]
            taken |= cell
            if len(columns) == 2:
                steady &= ~STACKS[column]
            my_firm |= cell & steady
        return Surface(taken, steady, their_firm, my_firm)

    def room(self, column: int) -> int:
        return ROWS - (self.taken & STACKS[column]).bit_count()

    @property
    def free(self) -> int:
        return COLUMNS * ROWS - self.taken.bit_count()

    def winning_columns(self, firm: int) -> list[int]:
        return winning_columns(self.taken, self.steady, firm)


def winning_columns(taken: int, steady: int, firm: int) -> list[int]:
    """Where one solid piece would finish a line of `firm` that counts."""
    gaps = 0
    for step in DIRECTIONS:
        below = firm << step & firm << 2 * step
        above = firm >> step & firm >> 2 * step
        gaps |= below & (firm << 3 * step | firm >> step) | above & (firm >> 3 * step | firm << step)
    gaps &= (taken + ALL_FEET) & steady
    return [column for column in range(COLUMNS) if gaps & STACKS[column]] if gaps else []


def after_collapse(board: Board, outcomes: NDArray[np.int64]) -> NDArray[np.int64]:
    """Each seat's pieces as a bit for each cell, for all the outcomes at once."""
    boards = np.zeros((2, len(outcomes)), dtype=np.int64)
    for column, stack in enumerate(board):
        top = np.full(len(outcomes), 1 << STRIDE * column, dtype=np.int64)
        for piece in stack:
            landed = top if piece.pair is None else top * (outcomes >> piece.pair & 1 == piece.bit)
            boards[piece.seat] |= landed
            top = top + landed
    return boards


def has_line(boards: NDArray[np.int64]) -> NDArray[np.bool_]:
    found = np.zeros_like(boards)
    for step in DIRECTIONS:
        twos = boards & boards >> step
        found |= twos & twos >> 2 * step
    return np.asarray(found != 0)
