"""Alpha-beta over gates, drops and splits, as far as the next measurement, whose odds it takes exactly."""

from collections.abc import Iterator
from copy import copy
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quantumarcade.games.connect_four.bits import Surface
from quantumarcade.games.connect_four.board import COLUMNS
from quantumarcade.games.connect_four.clock.futures import futures
from quantumarcade.games.connect_four.clock.pairs import (
    State,
    States,
    Values,
    after_gate,
    after_gate_duel,
    choices,
    odds,
    states_of,
)
from quantumarcade.games.connect_four.rules import Place, Position
from quantumarcade.quantum.circuit import Op

Columns = tuple[int, ...]

WIN = 1.0
_DROPS_TRIED = 3  # below the first move, the most promising of each kind
_SPLITS_TRIED = 4
_EVERY_COLUMN = np.arange(COLUMNS)


class Effort(NamedTuple):
    """How far a search goes. It counts work and never time, so that a seed always gives the same move."""

    boards: int  # the most ordinary boards that it values at its horizon
    moves: int  # how many moves ahead it follows splits and gates
    nodes: int  # once it has tried this many positions, it takes up no further first move


class _Node(NamedTuple):
    surface: Surface
    states: States
    boards: NDArray[np.intp]  # for each outcome, the number of the future that it leaves
    ply: int  # moves since the root


class _Placings(NamedTuple):
    """Drops, or splits. The arrays hold their first and last columns."""

    columns: tuple[Columns, ...]
    firsts: NDArray[np.intp]
    lasts: NDArray[np.intp]


@cache
def _placings(rooms: tuple[int, ...], musts: tuple[int, ...], cells: int) -> _Placings:
    """The ways to fill that many cells which take every one of `musts`."""
    columns = tuple(
        each
        for each in product(range(COLUMNS), repeat=cells)
        if all(each.count(column) <= rooms[column] for column in each) and set(musts) <= set(each)
    )
    return _Placings(columns, np.array([each[0] for each in columns]), np.array([each[-1] for each in columns]))


class Search:
    """Values moves from -1, a sure loss, to 1, a sure win."""

    def __init__(self, position: Position, effort: Effort, plays_gates: bool = True) -> None:
        self._futures = futures(position, effort.boards)
        self._countdown = position.countdown
        self._horizon = min(position.countdown, effort.moves, len(self._futures) - 1)
        self._plays_gates = (plays_gates, True)  # the mover, and the rival
        self._root = _Node(Surface.of(position), states_of(position), np.arange(1 << position.pairs), 0)
        self.nodes_left = effort.nodes

    def first_looks(self) -> dict[Place, float]:
        """A quick value for each move that is worth a thought. If none stops the rival's four, then for all."""
        root = self._root
        if wins := root.surface.winning_columns(root.surface.my_firm):
            return {Place((column,)): WIN for column in wins}
        gates = self._gates(root)
        tables = list(self._tables(root, self._threats(root))) or list(self._tables(root, ()))
        return {
            Place(columns, gate): value
            for placings, table in tables
            for gate, row in zip(gates, table.tolist(), strict=True)
            for columns, value in zip(placings, row, strict=True)
        }

    def value(self, move: Place, floor: float = -WIN) -> float:
        """Of any legal move. One that is no better than `floor` may be overrated, up to that."""
        surface = self._root.surface
        if not move.is_split and move.columns[0] in surface.winning_columns(surface.my_firm):
            return WIN
        return -self._value(self._after(self._root, move.columns, move.gate), -WIN, -max(floor, -WIN))

    def value_with_doubt(self, move: Place, floor: float, doubt: float) -> float:
        """As `value`, if `doubt` is the chance that the rival will play no gate."""
        if not doubt:
            return self.value(move, floor)
        unopposed = copy(self)
        unopposed._plays_gates = (self._plays_gates[0], False)
        hope = unopposed.value(move, floor)
        self.nodes_left = unopposed.nodes_left
        if hope <= floor:  # the rival's gates could only make it worse
            return hope
        needed = (floor - doubt * hope) / (1 - doubt)
        value = self.value(move, needed)
        return doubt * hope + (1 - doubt) * value if value > needed else floor

    def _gates(self, node: _Node) -> dict[Op | None, States]:
        if not self._may_gate(node.ply):
            return {None: node.states}
        gates = choices(node.states)
        if node.ply == self._countdown - 1:  # a Z shows only through a later H
            return {gate: states for gate, states in gates.items() if gate is None or gate.name != "z"}
        return gates

    def _may_gate(self, ply: int) -> bool:
        return self._plays_gates[ply % 2]

    def _gate_turns(self, first: int, ply: int) -> tuple[bool, ...]:
        """For each gate from ply `first` until the measurement, whether it falls to the mover at `ply`."""
        return tuple((later - ply) % 2 == 0 for later in range(first, self._countdown) if self._may_gate(later))

    def _threats(self, node: _Node) -> Columns:
        """The columns that must be blocked. After the last move on the clock, the measurement comes first."""
        if node.ply == self._countdown - 1:
            return ()
        return tuple(node.surface.winning_columns(node.surface.their_firm))

    def _tables(
        self, node: _Node, musts: Columns, sizes: Columns = (1, 2)
    ) -> Iterator[tuple[tuple[Columns, ...], Values]]:
        """Drops, then splits, each with its quick values: a row for each gate, and a column for each placing."""
        values = self._futures[node.ply + 1][node.boards[:, None] * COLUMNS + _EVERY_COLUMN]
        rooms = tuple(min(2, node.surface.room(column)) for column in range(COLUMNS))
        turns = self._gate_turns(node.ply + 1, node.ply)
        starts = tuple(self._gates(node).values())
        for cells in sizes:
            placings = _placings(rooms, musts, cells)
            if not placings.columns:
                continue
            outcomes = values[:, placings.firsts]
            if cells == 2:
                outcomes = np.concatenate((outcomes, values[:, placings.lasts]))
                starts = tuple((*states, State.PLUS) for states in starts)
            yield placings.columns, after_gate_duel(starts, turns, outcomes)

    def _after(self, node: _Node, columns: Columns, gate: Op | None) -> _Node:
        states = after_gate(node.states, gate)
        boards = node.boards * COLUMNS
        if len(columns) == 1:
            return _Node(node.surface.after(columns), states, boards + columns[0], node.ply + 1)
        boards = np.concatenate([boards + column for column in columns])
        return _Node(node.surface.after(columns), (*states, State.PLUS), boards, node.ply + 1)

    def _value(self, node: _Node, floor: float, ceiling: float) -> float:
        """For the mover."""
        self.nodes_left -= 1
        surface = node.surface
        if node.ply == self._countdown or not surface.free:
            return -float(odds(node.states) @ self._futures[node.ply][node.boards])
        if surface.winning_columns(surface.my_firm):
            return WIN
        if node.ply == self._horizon:
            outcomes = -self._futures[node.ply][node.boards, None]
            return float(after_gate_duel((node.states,), self._gate_turns(node.ply, node.ply), outcomes)[0, 0])
        if node.ply == self._countdown - 1:
            # No gate can reach a pair that is made now, so a split is only the average of two drops.
            return max(float(table.max()) for _, table in self._tables(node, (), sizes=(1,)))
        best = -WIN
        for columns, gate in self._promising(node):
            best = max(best, -self._value(self._after(node, columns, gate), -ceiling, -max(floor, best)))
            if best >= ceiling:
                break
        return best

    def _promising(self, node: _Node) -> Iterator[tuple[Columns, Op | None]]:
        """The best few drops and splits, each with its best gate. Splits are worked out only when asked for."""
        gates = list(self._gates(node))
        for placings, table in self._tables(node, self._threats(node)):
            tried = _DROPS_TRIED if len(placings[0]) == 1 else _SPLITS_TRIED
            order = np.argsort(-table.max(axis=0), kind="stable").tolist()
            useful = [index for index in order if len(set(placings[index])) == len(placings[index])]
            for index in useful[:tried]:
                yield placings[index], gates[table[:, index].argmax()]
