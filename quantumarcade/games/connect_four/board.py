"""The board: stacks of solid pieces and halves, its lines, and its collapse."""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

COLUMNS = 7
ROWS = 6

Cell = tuple[int, int]  # column and row, from 0 at the bottom left
Line = tuple[Cell, ...]


class Piece(NamedTuple):
    """A solid piece, or one half of a pair."""

    seat: int
    pair: int | None = None  # a half's qubit; None for a solid piece
    bit: int = 0  # the reading that keeps this half

    def survives(self, outcome: int) -> bool:
        return self.pair is None or outcome >> self.pair & 1 == self.bit


Board = tuple[tuple[Piece, ...], ...]
EMPTY: Board = ((),) * COLUMNS

LINES: tuple[Line, ...] = tuple(
    tuple((column + k * across, row + k * up) for k in range(4))
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    for column in range(COLUMNS - 3 * across)
    for row in range(ROWS)
    if 0 <= row + 3 * up < ROWS
)


def pair_name(pair: int) -> str:
    """The letter by which players know a pair. A number with no letter, which only a typed move can hold, stays one."""
    return ascii_uppercase[pair] if pair < len(ascii_uppercase) else str(pair)


def pieces(board: Board) -> Iterator[tuple[Cell, Piece]]:
    return (((column, row), piece) for column, stack in enumerate(board) for row, piece in enumerate(stack))


def free_cells(board: Board) -> int:
    return COLUMNS * ROWS - sum(map(len, board))


def dropped(board: Board, column: int, piece: Piece) -> Board:
    return (*board[:column], (*board[column], piece), *board[column + 1 :])


def landings(board: Board, columns: tuple[int, ...]) -> list[Cell]:
    return [(column, len(board[column]) + columns[:place].count(column)) for place, column in enumerate(columns)]


def collapsed(board: Board, outcome: int) -> Board:
    return tuple(tuple(Piece(piece.seat) for piece in stack if piece.survives(outcome)) for stack in board)


@lru_cache(maxsize=16)
def halves(board: Board) -> tuple[tuple[Cell, Cell], ...]:
    """Each pair's cells, by qubit: the half that bit 0 keeps, then the other."""
    found = {(piece.pair, piece.bit): cell for cell, piece in pieces(board) if piece.pair is not None}
    return tuple((found[pair, 0], found[pair, 1]) for pair in range(len(found) // 2))


def owner_of(board: Board, pair: int) -> int:
    return next(piece.seat for stack in board for piece in stack if piece.pair == pair)


def lines_of(board: Board, seat: int) -> list[Line]:
    """Four of a seat's pieces in a row, whether they count or not."""
    own = {cell for cell, piece in pieces(board) if piece.seat == seat}
    return [line for line in LINES if own.issuperset(line)]


def to_blame(board: Board, line: Line) -> set[Cell]:
    """The halves in a line or anywhere beneath it. A line counts only if there are none."""
    return {(column, row) for column, top in line for row in range(top + 1) if board[column][row].pair is not None}


def can_come_true(board: Board, line: Line) -> bool:
    """Whether some collapse keeps all four pieces, and leaves them in a row after they have fallen."""
    landings = {line}
    for cells in halves(board):
        falls = [[column == gone[0] and row > gone[1] for column, row in line] for gone in cells if gone not in line]
        landings = {
            tuple((column, row - drop) for (column, row), drop in zip(landing, fall, strict=True))
            for landing in landings
            for fall in falls
        }
    return not landings.isdisjoint(LINES)


def winning_lines(board: Board, seat: int) -> list[Line]:
    return [line for line in lines_of(board, seat) if not to_blame(board, line)]
