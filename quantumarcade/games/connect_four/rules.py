"""The rules of Quantum Connect Four. Nothing is secret, so the state is also the observation."""

import math
from dataclasses import dataclass, replace

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Awaiting, Options, Rules, Transition, Turn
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
    pair_name,
    winning_lines,
)
from quantumarcade.games.connect_four.events import (
    BoardCollapsed,
    BoardFilled,
    ClockPassed,
    CollapseCalled,
    CollapseLeftBothLines,
    CollapseLeftLine,
    HalvesFell,
    LastMoverLostTie,
    LineMade,
    PieceFell,
    Placed,
)
from quantumarcade.quantum.circuit import Circuit, Op, Ops, parse_op, split_move
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.text import message, quoted

STOCK = ("h", "h", "x", "z", "ry", "cx")
CLOCK_GATES = ("h", "x", "z")  # never spent, so that interference can always answer a split
SLOW_MEASUREMENTS = 3  # long enough to learn the gates in; then it speeds up, or games measure too seldom
FAST_CLOCK = 3  # odd, like the preset's five, so that the players get the last gate in turn
TILT = math.pi / 4  # the angle of the stock's Ry
_COLUMN_NAMES = [str(column + 1) for column in range(COLUMNS)]


@dataclass(frozen=True)
class Place:
    """A move that adds to the board, after one gate at most."""

    columns: tuple[int, ...]  # one for a solid piece, two for a pair of halves
    gate: Op | None = None

    @property
    def is_split(self) -> bool:
        return len(self.columns) == 2

    def __str__(self) -> str:
        verb = "split" if self.is_split else "drop"
        placing = " ".join([verb, *(_COLUMN_NAMES[column] for column in self.columns)])
        return f"{self.gate} {placing}" if self.gate else placing


@dataclass(frozen=True)
class Collapse:
    """A move that measures every pair."""

    def __str__(self) -> str:
        return "collapse"


Move = Place | Collapse


@dataclass(frozen=True)
class Position:
    """The board, and the circuit of its pairs."""

    on_demand: bool  # a player may call the collapse
    has_gates: bool
    stocks: tuple[tuple[str, ...], ...]  # the gates that each seat has left
    board: Board = EMPTY
    pairs: int = 0
    gates: tuple[tuple[int, Op], ...] = ()  # since the last collapse, each with the seat that played it
    mover: int = 0
    collapsing: bool = False  # a player or the clock has called a collapse, which awaits its measurement
    just_collapsed: bool = False  # so a line on the board is the collapse's doing
    clock: int = 0  # moves between measurements at present; 0 for no clock
    countdown: int = 0  # moves left until the clock's measurement; 0 while that is awaited
    measurements: int = 0  # so far
    last_tie_winner: int | None = None  # `tie_winner` as it was at the last measurement
    has_played_a_gate: tuple[bool, bool] = (False, False)  # by seat, in the whole game

    @property
    def last_mover(self) -> int:
        """On the clock, the seat that moves just before the next measurement, and so has the last gate."""
        return (self.mover + self.countdown - 1) % 2

    @property
    def tie_winner(self) -> int | None:
        """Who wins if the next measurement gives both a line. Without a clock, that is a draw.

        On the clock, a draw would be too common, and this puts a price on having the last gate.
        """
        return 1 - self.last_mover if self.clock else None

    @property
    def next_clock(self) -> int:
        """What `clock` will be after the next measurement."""
        return self.clock if self.measurements + 1 < SLOW_MEASUREMENTS else min(self.clock, FAST_CLOCK)

    def circuit(self, more: Ops = ()) -> Circuit:
        begun = (Op("h", qubit) for qubit in range(self.pairs))
        return Circuit(self.pairs, (*begun, *(op for _, op in self.gates), *more))


def stock_gate(name: str, target: int, control: int = -1) -> Op:
    if name == "cx":
        return Op("x", target, controls=(control,))
    return Op(name, target, TILT if name == "ry" else None)


def check_gate(position: Position, gate: Op) -> None:
    if not position.has_gates:
        raise IllegalMove(message("This game is played without gates."))
    if position.clock and gate.name not in CLOCK_GATES:
        raise IllegalMove(message("This game's gates are H, X and Z, not {gate}.", gate=gate.label))
    if gate.name not in position.stocks[position.mover]:
        raise IllegalMove(message("There is no {gate} left in your stock.", gate=gate.label))
    if gate.angle is not None and not math.isclose(gate.angle, TILT, abs_tol=1e-6):
        raise IllegalMove(message("The stock's Ry turns by π/4."))
    if max(gate.qubits) >= position.pairs:
        raise IllegalMove(message("There is no pair {pair} on the board.", pair=pair_name(max(gate.qubits))))


def check_columns(board: Board, columns: tuple[int, ...]) -> None:
    for column in columns:
        if len(board[column]) == ROWS:
            raise IllegalMove(message("Column {column} is full.", column=column + 1))
        if len(board[column]) + columns.count(column) > ROWS:
            raise IllegalMove(message("Column {column} has room for only one half.", column=column + 1))


def _after_gate(state: Position, gate: Op) -> Position:
    stock = list(state.stocks[state.mover])
    if not state.clock:
        stock.remove(gate.name)
    stocks = list(state.stocks)
    stocks[state.mover] = tuple(stock)
    first, second = state.has_played_a_gate
    played = (first or state.mover == 0, second or state.mover == 1)
    return replace(state, stocks=tuple(stocks), gates=(*state.gates, (state.mover, gate)), has_played_a_gate=played)


def _tick(state: Position, placed: Placed) -> Transition[Position]:
    """The clock's step after a move. A full board ends the countdown early."""
    countdown = state.countdown - 1
    if winning_lines(state.board, placed.seat):
        return Transition(replace(state, countdown=countdown), (placed,))
    if state.pairs and not (countdown and free_cells(state.board)):
        return Transition(replace(state, countdown=0, collapsing=True), (placed,))
    if countdown or not free_cells(state.board):
        return Transition(replace(state, countdown=countdown), (placed,))
    return Transition(replace(state, countdown=state.clock), (placed, ClockPassed()))


class ConnectFourRules(Rules[Position, Position, Move]):
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Position:
        if clock := options["clock"]:
            return Position(False, True, (CLOCK_GATES, CLOCK_GATES), clock=clock, countdown=clock)
        stock = STOCK if options["gates"] else ()
        return Position(options["collapse"] == "on_demand", options["gates"], (stock, stock))

    def awaiting(self, state: Position) -> Awaiting:
        winners = [seat for seat in (0, 1) if winning_lines(state.board, seat)]
        if len(winners) == 2 and state.last_tie_winner is not None:
            return Ending.win(state.last_tie_winner, LastMoverLostTie())
        if len(winners) == 2:
            return Ending.draw(CollapseLeftBothLines())
        if winners:
            return Ending.win(winners[0], CollapseLeftLine() if state.just_collapsed else LineMade())
        is_full = not free_cells(state.board)
        if state.collapsing or (is_full and state.pairs):
            return Measure(state.circuit())
        if is_full:
            return Ending.draw(BoardFilled())
        return Turn(state.mover)

    def observe(self, state: Position, seat: int | None) -> Position:
        return state

    def check(self, seen: Position, move: Move) -> None:
        if isinstance(move, Place):
            if move.gate:
                check_gate(seen, move.gate)
            check_columns(seen.board, move.columns)
        elif seen.clock:
            raise IllegalMove(message("In this game the clock decides when the board is measured."))
        elif not seen.on_demand:
            raise IllegalMove(message("In this game the board collapses only when it is full."))
        elif not seen.pairs:
            raise IllegalMove(message("There is no pair to collapse."))

    def play(self, state: Position, move: Move, dice: Dice) -> Transition[Position]:
        seat = state.mover
        if isinstance(move, Collapse):
            return Transition(replace(state, mover=1 - seat, collapsing=True), (CollapseCalled(seat),))
        if move.gate:
            state = _after_gate(state, move.gate)
        board = state.board
        pair = state.pairs if move.is_split else None
        cells = []
        for bit, column in enumerate(move.columns):
            cells.append((column, len(board[column])))
            board = dropped(board, column, Piece(seat, pair, bit))
        after = replace(state, board=board, pairs=state.pairs + move.is_split, mover=1 - seat, just_collapsed=False)
        fell = HalvesFell if move.is_split else PieceFell
        placed = fell(seat, tuple(cells), move.gate)
        return _tick(after, placed) if state.clock else Transition(after, (placed,))

    def resolve(self, state: Position, result: Result, dice: Dice) -> Transition[Position]:
        outcome = result.draws[0]
        board = collapsed(state.board, outcome)
        clock = state.next_clock
        after = replace(
            state,
            board=board,
            pairs=0,
            gates=(),
            collapsing=False,
            just_collapsed=True,
            clock=clock,
            countdown=clock,
            measurements=state.measurements + 1,
            last_tie_winner=state.tie_winner,
        )
        speeds_up = clock < state.clock and isinstance(self.awaiting(after), Turn)
        return Transition(after, (BoardCollapsed(state.board, state.gates, outcome, speeds_up),))

    def parse_move(self, text: str) -> Move:
        words = split_move(text)
        gate = parse_op(words.pop(0)) if words and ":" in words[0] else None
        match words:
            case ["collapse"] if gate is None:
                return Collapse()
            case ["collapse"]:
                raise UnreadableMove(message("A gate can't be played together with a collapse."))
            case ["drop", _] | ["split", _, _] if all(word in _COLUMN_NAMES for word in words[1:]):
                return Place(tuple(map(_COLUMN_NAMES.index, words[1:])), gate)
        raise UnreadableMove(
            message("{text} is not a move. Try drop 4, split 3 5 or collapse, with columns 1 to 7.", text=quoted(text))
        )

    def scores(self, state: Position) -> tuple[int, ...]:
        return (0, 0)


RULES = ConnectFourRules()
