"""Gates for a matrix, and for a gate's power. Qubit 0 is the low bit of an index, and the global phase is kept.

Qiskit's own synthesis needs scipy, and rounds a two-qubit gate to a simpler one nearby.
"""

import cmath
import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from quantumarcade.errors import BadInput
from quantumarcade.formats.building import holding, phase_where, under
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.exact import apply
from quantumarcade.quantum.lowering import from_matrix
from quantumarcade.text import message

Square = NDArray[np.complex128]

MOST_MATRIX_QUBITS = 6  # a wider one could be past the limit on operations by itself
_NOTHING = 1e-13
_ROUNDING = 1e-3  # that a matrix may have from being written with few digits


def matrix_width(rows: Sequence[Sequence[object]]) -> int:
    """In qubits."""
    qubits = len(rows).bit_length() - 1
    if not 1 <= qubits <= MOST_MATRIX_QUBITS or {len(rows), *map(len, rows)} != {1 << qubits}:
        raise BadInput(message("A gate's matrix must be square, with 2, 4, 8, 16, 32 or 64 rows."))
    return qubits


def gates_for(rows: Sequence[Sequence[complex]]) -> list[Op]:
    """Of a matrix in a file."""
    qubits = matrix_width(rows)
    matrix = np.array(rows, dtype=np.complex128)
    if not abs(matrix).max() < 2 or abs(matrix.conj().T @ matrix - np.eye(len(rows))).max() > _ROUNDING:
        raise BadInput(message("Its matrix is not unitary, so no quantum computer could run it."))
    return _decomposed(matrix, qubits)


def power_of(ops: Iterable[Op], qubits: int, exponent: float, is_literal: bool) -> tuple[list[Op], bool]:
    """The principal power, and whether it took a root of −1, where the least rounding would pick another.

    If `is_literal`, a gate that only turns phases is spared that: −3.141592653589793 is a little above −π.
    """
    size = 1 << qubits
    images = np.eye(size, dtype=np.complex128)
    for op in ops:
        apply(images.reshape(size, *(2,) * qubits), op)
    matrix = images.T
    if is_literal and np.count_nonzero(matrix) == np.count_nonzero(matrix.diagonal()):
        return _decomposed(np.diag(np.exp(1j * exponent * np.angle(matrix.diagonal()))), qubits), False
    # A Hermitian matrix with the same eigenvectors gives them at right angles, even where eigenvalues repeat.
    # The odd turn keeps apart the pairs of opposite angles that gates so often have.
    turned = matrix * cmath.exp(0.7390851j)
    vectors = np.linalg.eigh(turned + turned.conj().T)[1]
    angles = np.angle(np.diag(vectors.conj().T @ matrix @ vectors))
    raised = np.exp(1j * exponent * np.array([*map(principal, angles)]))
    is_on_edge = not exponent.is_integer() and math.pi in map(principal, angles)
    return _decomposed((vectors * raised) @ vectors.conj().T, qubits), is_on_edge


def principal(angle: float) -> float:
    """The same angle from above −π up to π, which it is exactly if it is within rounding of either."""
    angle = math.remainder(angle, math.tau)
    return math.pi if abs(angle) > math.pi - 1e-9 else angle


def _decomposed(matrix: Square, qubits: int) -> list[Op]:
    """Clears the matrix with turns between two states each. In Gray's order, neighbours differ in one qubit."""
    if qubits == 1:
        return [] if abs(matrix - np.eye(2)).max() < _NOTHING else _turns(matrix)
    wires = range(qubits)
    order = [place ^ place >> 1 for place in range(1 << qubits)]
    turns: list[list[Op]] = []
    for done, column in enumerate(order):
        for place in range(len(order) - 1, done, -1):
            pair = [order[place - 1], order[place]]
            kept, cleared = matrix[pair, column]
            if abs(cleared) < _NOTHING:
                continue
            turn = np.array([[kept, -cleared.conjugate()], [cleared, kept.conjugate()]])
            turn /= math.hypot(abs(kept), abs(cleared))
            matrix[pair] = turn.conj().T @ matrix[pair]
            target = (pair[0] ^ pair[1]).bit_length() - 1
            controls = tuple(each for each in holding(wires, pair[0]) if each[0] != target)
            steps = _turns(turn if pair[0] < pair[1] else turn[::-1, ::-1])
            turns.append([under(controls, Op(op.gate, target, op.angle)) for op in steps])
    phases = ((state, cmath.phase(matrix[state, state])) for state in order)
    ops = [op for state, phase in phases if abs(phase) > _NOTHING for op in phase_where(holding(wires, state), phase)]
    return ops + [op for steps in reversed(turns) for op in steps]


def _turns(matrix: Square) -> list[Op]:
    (a, b), (c, d) = matrix.tolist()
    return [op for op in from_matrix(((a, b), (c, d))) if abs(op.angle or 0) > _NOTHING]
