"""Pit boss: the house's random circuits, and the shortest ways out of them.

The house uses only H, X, Z, S and CX on the three value qubits. That leaves 1,080 possible states, few
enough to search them all.
"""

import math
from functools import cache, lru_cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from quantumarcade.dice import Dice
from quantumarcade.games.blackjack.cards import DECK, LOWEST, VALUE_QUBITS
from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.exact import Amplitudes, Exact, apply, statevector
from quantumarcade.quantum.explain import is_entangled

DEEPEST = 24
_LINKS = [Op("x", target, controls=(control,)) for control, target in permutations(VALUE_QUBITS, 2)]
_HOUSE_GATES = [*(Op(gate, qubit) for gate in "hxzs" for qubit in VALUE_QUBITS), *_LINKS]
# Every different turn by a right angle that one gate can make. The simplest come first, to win a tie.
_TURNS = [
    *((gate, None) for gate in ("h", "x", "z", "y", "s", "sdg", "sx")),
    *(("ry", math.pi / 2), ("ry", -math.pi / 2), ("rx", -math.pi / 2)),
]
_PLAYER_GATES = [*_LINKS, *(Op(gate, qubit, angle) for gate, angle in _TURNS for qubit in VALUE_QUBITS)]


def _on_value_qubits(op: Op) -> Op:
    return op.rewired(VALUE_QUBITS.index)


def _state(scramble: Ops) -> Amplitudes:
    return statevector(Circuit(3, (*(Op("h", qubit) for qubit in range(3)), *map(_on_value_qubits, scramble))))


def _keys(states: Amplitudes) -> NDArray[np.int64]:
    """A number for each state. Its amplitudes are equal in size or 0, and their phases differ by right angles."""
    present = np.abs(states) > 1e-6
    first = np.take_along_axis(states, present.argmax(axis=1)[:, None], axis=1)
    quarters = np.rint(np.angle(states / first) / (math.pi / 2)).astype(np.int64) % 4
    return np.asarray((present * (quarters + 1)) @ 5 ** np.arange(8))


@cache
def _matrices() -> Amplitudes:
    """Side by side, to multiply a row of amplitudes by all the player's gates at once."""
    rows = np.tile(np.eye(8, dtype=np.complex128), (len(_PLAYER_GATES), 1, 1))
    for each, op in zip(rows, _PLAYER_GATES, strict=True):
        apply(each.reshape(8, 2, 2, 2), _on_value_qubits(op))
    return np.concatenate(list(rows), axis=1)


def _key(scramble: Ops) -> int:
    return int(_keys(_state(scramble)[None])[0])


def scramble_for(hand: int, dice: Dice) -> Ops:
    """One gate deeper with each hand. It never revisits a state, and leaves the deck entangled."""
    while True:
        ops: Ops = ()
        visited = {_key(ops)}
        for op in (dice.pick(_HOUSE_GATES) for _ in range(40 * DEEPEST)):
            key = _key((*ops, op))
            if key not in visited:
                visited.add(key)
                ops += (op,)
            if len(ops) == min(DEEPEST, 2 + hand):
                if any(is_entangled(Exact(DECK.then(ops)).bloch(qubit)) for qubit in VALUE_QUBITS):
                    return ops
                break


@lru_cache(maxsize=32)
def ways_out(scramble: Ops) -> dict[tuple[int, ...], Ops]:
    """For each set of equally likely values that can be made, the fewest gates that make it."""
    states = _state(scramble)[None]
    paths = [Ops()]
    visited = _keys(states)
    found: dict[tuple[int, ...], Ops] = {}
    while paths:
        for possible, path in zip((np.abs(states) > 1e-6).tolist(), paths, strict=True):
            found.setdefault(tuple(LOWEST + k for k in range(8) if possible[k]), path)
        reached = (states @ _matrices()).reshape(-1, 8)
        keys, firsts = np.unique(_keys(reached), return_index=True)
        new = np.sort(firsts[~np.isin(keys, visited)])
        steps = (divmod(index, len(_PLAYER_GATES)) for index in new.tolist())
        states = reached[new]
        paths = [(*paths[start], _PLAYER_GATES[gate]) for start, gate in steps]
        visited = np.concatenate([visited, keys])
    return found
