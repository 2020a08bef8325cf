"""Fours that are not on the board yet: those that a piece would finish, and those that a measurement would leave."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from quantumarcade.dice import Dice
from quantumarcade.games.connect_four.board import (
    COLUMNS,
    LINES,
    ROWS,
    Board,
    Cell,
    Line,
    Piece,
    collapsed,
    dropped,
    pieces,
    winning_lines,
)
from quantumarcade.games.connect_four.outlook import Outlook, Verdict, outlook
from quantumarcade.games.connect_four.rules import RULES, Move, Position


@dataclass(frozen=True)
class Four:
    """A line that a seat may get."""

    seat: int
    line: Line
    is_measured: bool = False  # it stands there once the pieces have fallen


class Chance(NamedTuple):
    """Of a four, with one that it could be."""

    share: float = 0
    four: Four | None = None


def after_move(position: Position, move: Move) -> Position:
    return RULES.play(position, move, Dice(0)).state


def outlook_of(position: Position) -> Outlook:
    return outlook(position.board, position.circuit(), position.tie_winner)


def open_columns(board: Board) -> list[int]:
    return [column for column in range(COLUMNS) if len(board[column]) < ROWS]


def open_lines(board: Board, seat: int, held: int) -> dict[Line, list[Cell]]:
    """Lines with that many of a seat's pieces and none of the rival's, each with its empty cells."""
    owners = {cell: piece.seat for cell, piece in pieces(board)}
    return {
        line: [cell for cell in line if cell not in owners]
        for line in LINES
        if [owners[cell] for cell in line if cell in owners] == [seat] * held
    }


def threats(board: Board, seat: int) -> dict[int, Four]:
    """By column, the fours that one solid piece would finish now."""
    found = {}
    for line, ((column, row),) in open_lines(board, seat, 3).items():
        if row == len(board[column]) and line in winning_lines(dropped(board, column, Piece(seat)), seat):
            found[column] = Four(seat, line)
    return dict(sorted(found.items()))


def steps(board: Board, seat: int) -> list[int]:
    """The columns in which a rival's piece would let this seat finish four on top of it."""
    return [each for each in open_columns(board) if each in threats(dropped(board, each, Piece(1 - seat)), seat)]


def forks(board: Board, seat: int) -> dict[int, tuple[Four, ...]]:
    """By column, the two threats or more that one solid piece would make."""
    made = {column: threats(dropped(board, column, Piece(seat)), seat) for column in open_columns(board)}
    return {column: tuple(fours.values()) for column, fours in made.items() if len(fours) > 1}


def measured_chance(position: Position, seat: int) -> Chance:
    """That a measurement now would win the game for this seat."""
    ahead = outlook_of(position)
    outcome = ahead.examples.get((Verdict.FIRST, Verdict.SECOND)[seat])
    if outcome is None:
        return Chance()
    line = winning_lines(collapsed(position.board, outcome), seat)[0]
    return Chance(ahead.wins[seat], Four(seat, line, is_measured=True))


def lead(position: Position, seat: int) -> float:
    """A seat's chance to win a measurement now, less the rival's."""
    wins = outlook_of(position).wins
    return wins[seat] - wins[1 - seat]


def without_last_gate(position: Position) -> Position:
    return replace(position, gates=position.gates[:-1])
