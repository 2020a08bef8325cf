"""The rules of Quantum Connect Four. Nothing is secret, so the state is also the observation."""

import math
from dataclasses import dataclass, replace

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Awaiting, Options, Turn
from quantumarcade.errors import IllegalMove, UnreadableMove
from quantumarcade.games.connect_four.board import (
    COLUMNS,
    EMPTY,
    ROWS,
    Board,
    Piece,
    collapsed,
    dropped,
    free_cells,
    winning_lines,
)
from quantumarcade.quantum.circuit import Circuit, Op, Ops, parse_op, split_move
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.text import quoted, tr

STOCK = ("h", "h", "x", "z", "ry", "cx")
TILT = math.pi / 4  # the angle of the stock's Ry
_COLUMN_NAMES = [str(column + 1) for column in range(COLUMNS)]


@dataclass(frozen=True)
class Place:
    columns: tuple[int, ...]  # one for a solid piece, two for a pair of halves
    gate: Op | None = None

    def __str__(self) -> str:
        placing = " ".join(["drop" if len(self.columns) == 1 else "split", *(_COLUMN_NAMES[c] for c in self.columns)])
        return f"{self.gate} {placing}" if self.gate else placing


@dataclass(frozen=True)
class Collapse:
    def __str__(self) -> str:
        return "collapse"


Move = Place | Collapse


@dataclass(frozen=True)
class Position:
    on_demand: bool
    has_gates: bool
    stocks: tuple[tuple[str, ...], ...]
    board: Board = EMPTY
    pairs: int = 0
    gates: tuple[tuple[int, Op], ...] = ()  # since the last collapse, each with the seat that played it
    mover: int = 0
    collapsing: bool = False
    last_move: Move | None = None  # None after a collapse

    def circuit(self, more: Ops = ()) -> Circuit:
        begun = (Op("h", qubit) for qubit in range(self.pairs))
        return Circuit(self.pairs, (*begun, *(op for _, op in self.gates), *more))


def stock_gate(name: str, target: int, control: int = -1) -> Op:
    return Op("x", target, controls=(control,)) if name == "cx" else Op(name, target, TILT if name == "ry" else None)


def check_gate(position: Position, gate: Op) -> None:
    if not position.has_gates:
        raise IllegalMove(tr("This game is played without gates."))
    if gate.name not in position.stocks[position.mover]:
        raise IllegalMove(tr("There is no {gate} left in your stock.", gate=gate.label))
    if gate.angle is not None and not math.isclose(gate.angle, TILT, abs_tol=1e-6):
        raise IllegalMove(tr("The stock's Ry turns by π/4."))
    if max(gate.qubits) >= position.pairs:
        raise IllegalMove(tr("There is no pair q{qubit} on the board.", qubit=max(gate.qubits)))


def check_columns(board: Board, columns: tuple[int, ...]) -> None:
    for column in columns:
        if len(board[column]) == ROWS:
            raise IllegalMove(tr("Column {column} is full.", column=column + 1))
        if len(board[column]) + columns.count(column) > ROWS:
            raise IllegalMove(tr("Column {column} has room for only one half.", column=column + 1))


class ConnectFourRules:
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Position:
        return Position(options["collapse"] == "on_demand", options["gates"], (STOCK if options["gates"] else (),) * 2)

    def awaiting(self, state: Position) -> Awaiting:
        winners = tuple(seat for seat in (0, 1) if winning_lines(state.board, seat))
        if len(winners) == 2:
            return Ending((), tr("The collapse gave both players four in a line."))
        if winners:
            made = tr("Four solid pieces in a line.") if state.last_move else tr("The collapse left four in a line.")
            return Ending(winners, made)
        full = not free_cells(state.board)
        if state.collapsing or (full and state.pairs):
            return Measure(state.circuit())
        return Ending((), tr("The board is full of solid pieces, with no line.")) if full else Turn(state.mover)

    def observe(self, state: Position, seat: int | None) -> Position:
        return state

    def check(self, seen: Position, move: Move) -> None:
        if isinstance(move, Place):
            if move.gate:
                check_gate(seen, move.gate)
            check_columns(seen.board, move.columns)
        elif not seen.on_demand:
            raise IllegalMove(tr("In this game the board collapses only when it is full."))
        elif not seen.pairs:
            raise IllegalMove(tr("There is no pair to collapse."))

    def play(self, state: Position, move: Move, dice: Dice) -> Position:
        seat, board, is_split = state.mover, state.board, isinstance(move, Place) and len(move.columns) == 2
        state = replace(state, mover=1 - seat, last_move=move)
        if isinstance(move, Collapse):
            return replace(state, collapsing=True)
        if move.gate:
            stock = list(state.stocks[seat])
            stock.remove(move.gate.name)
            stocks = tuple(tuple(stock) if each == seat else state.stocks[each] for each in (0, 1))
            state = replace(state, stocks=stocks, gates=(*state.gates, (seat, move.gate)))
        for bit, column in enumerate(move.columns):
            board = dropped(board, column, Piece(seat, state.pairs if is_split else None, bit))
        return replace(state, board=board, pairs=state.pairs + is_split)

    def resolve(self, state: Position, result: Result, dice: Dice) -> Position:
        board = collapsed(state.board, result.draws[0])
        return replace(state, board=board, pairs=0, gates=(), collapsing=False, last_move=None)

    def parse_move(self, text: str) -> Move:
        words = split_move(text)
        gate = parse_op(words.pop(0)) if words and ":" in words[0] else None
        match words:
            case ["collapse"] if gate is None:
                return Collapse()
            case ["collapse"]:
                raise UnreadableMove(tr("A gate can't be played together with a collapse."))
            case ["drop", _] | ["split", _, _] if all(word in _COLUMN_NAMES for word in words[1:]):
                return Place(tuple(map(_COLUMN_NAMES.index, words[1:])), gate)
        raise UnreadableMove(
            tr("{text} is not a move. Try drop 4, split 3 5 or collapse, with columns 1 to 7.", text=quoted(text))
        )

    def scores(self, state: Position) -> tuple[int, ...]:
        return (0, 0)


RULES = ConnectFourRules()
