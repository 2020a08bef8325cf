"""Fours that stand on the board and don't count."""

from quantumarcade.games.connect_four.board import Board, Line, can_come_true, lines_of, to_blame


def halves_in(board: Board, line: Line) -> int:
    return sum(board[column][row].pair is not None for column, row in line)


def shaky_lines(board: Board) -> list[Line]:
    """Four solid pieces always need explaining. A row of mostly halves doesn't, and marking those buries the board."""
    return [
        line
        for seat in (0, 1)
        for line in lines_of(board, seat)
        if to_blame(board, line)
        and (halves_in(board, line) == 0 or (halves_in(board, line) <= 2 and can_come_true(board, line)))
    ]
