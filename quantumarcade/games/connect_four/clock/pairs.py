"""What H, X and Z do to pairs. They keep each in one of four states, up to a sign that no measurement shows."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quantumarcade.games.connect_four.rules import CLOCK_GATES, Position
from quantumarcade.quantum.circuit import Op

Values = NDArray[np.float64]


class State(IntEnum):
    """One pair's qubit."""

    ZERO = 0  # settled on its first half
    ONE = 1
    PLUS = 2  # as every pair begins
    MINUS = 3

    @property
    def is_settled(self) -> bool:
        return self <= State.ONE


States = tuple[State, ...]

_AFTER = {
    "h": (State.PLUS, State.MINUS, State.ZERO, State.ONE),
    "x": (State.ONE, State.ZERO, State.PLUS, State.MINUS),
    "z": (State.ZERO, State.ONE, State.MINUS, State.PLUS),
}
_READINGS = ((1.0, 0.0), (0.0, 1.0), (0.5, 0.5), (0.5, 0.5))  # each state's chances of 0 and of 1


def after_gate(states: States, gate: Op | None) -> States:
    if gate is None:
        return states
    pair = gate.target
    return (*states[:pair], _AFTER[gate.name][states[pair]], *states[pair + 1 :])


def states_of(position: Position) -> States:
    states = (State.PLUS,) * position.pairs
    for _, gate in position.gates:
        states = after_gate(states, gate)
    return states


@lru_cache(maxsize=4096)
def choices(states: States) -> dict[Op | None, States]:
    """No gate, then each gate that changes something, with where it leads."""
    gates = (Op(name, pair) for pair in range(len(states)) for name in CLOCK_GATES)
    return {None: states} | {gate: after for gate in gates if (after := after_gate(states, gate)) != states}


@lru_cache(maxsize=4096)
def odds(states: States) -> Values:
    """The chance of each outcome, with pair k as bit k."""
    chances = np.ones(1)
    for state in states:
        chances = np.outer(_READINGS[state], chances).ravel()
    return chances


class _GateTree(NamedTuple):
    """All the states that some turns of gates can reach."""

    steps: tuple[NDArray[np.intp], ...]  # for each turn, a row for each state: the next turn's states that it leads to
    odds: Values  # a row for each of the last states


@lru_cache(maxsize=1024)
def _gate_tree(starts: tuple[States, ...], turns: int) -> _GateTree:
    level = list(starts)
    steps = []
    for _ in range(turns):
        numbers: dict[States, int] = {}
        rows = [[numbers.setdefault(after, len(numbers)) for after in choices(states).values()] for states in level]
        steps.append(np.array(rows))
        level = list(numbers)
    return _GateTree(tuple(steps), np.array([odds(states) for states in level]))


def after_gate_duel(starts: tuple[States, ...], turns: tuple[bool, ...], values: Values) -> Values:
    """What boards are worth once both sides have played their best gates, and the pairs are measured.

    `values` has a row for each outcome and a column for each board; the answer has a row for each of `starts`.
    `turns` says who plays each gate that is still to come: True for the side whose values they are.
    """
    tree = _gate_tree(starts, len(turns))
    worth: Values = tree.odds @ values
    for step, is_mine in zip(reversed(tree.steps), reversed(turns), strict=True):
        worth = worth[step].max(axis=1) if is_mine else worth[step].min(axis=1)
    return worth
