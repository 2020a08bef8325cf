"""Gates on a large state, in place and a piece at a time: the pieces stay in the cache, and nothing is doubled.

Each function takes a row of amplitudes for each branch.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np

from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.exact import Amplitudes, apply, halves
from quantumarcade.quantum.gates import GATES

PIECE = 1 << 16  # amplitudes
_SMALL = 1 << 11  # amplitudes; up to here, fewer calls matter more than fewer copies
_SHORT_RUN = 2  # qubits; numpy is slow over many short runs of neighbours, so those are taken apart
_BIT = (slice(0, 1), slice(1, 2))
# Kept, since fresh memory costs more than the sums do. So only one thread may use this module.
_BEFORE: Amplitudes = np.empty(PIECE, dtype=np.complex128)
_AFTER: Amplitudes = np.empty(PIECE, dtype=np.complex128)


def is_diagonal(op: Op) -> bool:
    return op.gate in GATES and GATES[op.gate].axis == (0, 0, 1)


def apply_gate(rows: Amplitudes, op: Op) -> None:
    state = rows.reshape(len(rows), *(2,) * (rows.shape[1].bit_length() - 1))
    if state.size <= _SMALL:
        apply(state, op)
        return
    matrix = None if op.gate in ("x", "swap") else np.array(GATES[op.gate].matrix(op.angle))
    for zero, one in _pieces(*halves(state, op), min(op.qubits)):
        if matrix is not None and is_diagonal(op):
            if GATES[op.gate].family == "rotation":
                zero *= matrix[0, 0]
            one *= matrix[1, 1]
            continue
        pair = _BEFORE[: 2 * zero.size].reshape(2, *zero.shape)
        pair[0] = zero
        pair[1] = one
        if matrix is None:
            turned = pair[::-1]
        else:
            turned = _AFTER[: pair.size].reshape(pair.shape)
            np.matmul(matrix, pair.reshape(2, -1), out=turned.reshape(2, -1))
        zero[...] = turned[0]
        one[...] = turned[1]


def _pieces(zero: Amplitudes, one: Amplitudes, lowest: int) -> Iterator[tuple[Amplitudes, Amplitudes]]:
    free = [axis for axis in range(1, zero.ndim) if zero.shape[axis] == 2]
    per_row = 2 << len(free)
    rows = max(1, PIECE // per_row)
    cut = free[: (per_row // PIECE).bit_length() - 1] if per_row > PIECE else []
    if 0 < lowest <= _SHORT_RUN:
        cut += free[-lowest:]
    where = [slice(None)] * zero.ndim
    for first in range(0, len(zero), rows):
        where[0] = slice(first, first + rows)
        for bits in product(_BIT, repeat=len(cut)):
            for axis, bit in zip(cut, bits, strict=True):
                where[axis] = bit
            yield zero[tuple(where)], one[tuple(where)]


def apply_block(rows: Amplitudes, matrix: Amplitudes, low: int) -> None:
    """A matrix on neighbouring qubits, from `low` upwards."""
    for piece in _block_pieces(rows, len(matrix), low):
        turned = _AFTER[: piece.size].reshape(piece.shape)
        if low:
            np.matmul(matrix, piece, out=turned)
        else:
            np.matmul(piece[:, :, 0], matrix.T, out=turned[:, :, 0])
        piece[...] = turned


def block_density(rows: Amplitudes, size: int, low: int) -> Amplitudes:
    """Of the neighbouring qubits from `low` upwards."""
    density = np.zeros((size, size), dtype=np.complex128)
    for piece in _block_pieces(rows, size, low):
        block = _BEFORE[: piece.size].reshape(size, -1)
        block.reshape(size, len(piece), -1)[...] = piece.transpose(1, 0, 2)
        density += block @ np.conjugate(block, out=_AFTER[: piece.size].reshape(size, -1)).T
    return density


def _block_pieces(rows: Amplitudes, size: int, low: int) -> Iterator[Amplitudes]:
    """Views that cover the rows. The middle axis of each is the `size` values of the qubits from `low` upwards."""
    state = rows.reshape(-1, size, 1 << low)
    outer = max(1, PIECE // (size << low))
    inner = PIECE // size
    for first in range(0, len(state), outer):
        for start in range(0, 1 << low, inner):
            yield state[first : first + outer, :, start : start + inner]
