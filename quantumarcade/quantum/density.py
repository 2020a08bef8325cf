"""Exact odds of a small circuit with its gates' noise. For previews and bots, like `exact`."""

import math
from functools import lru_cache

import numpy as np

from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.exact import Amplitudes, Odds, apply
from quantumarcade.quantum.gates import Vector

Density = Amplitudes


def ground_state(qubits: int) -> Density:
    density = np.zeros((1 << qubits, 1 << qubits), dtype=np.complex128)
    density[0, 0] = 1
    return density


def evolved(density: Density, ops: Ops) -> Density:
    qubits = len(density).bit_length() - 1
    for op in ops:
        unitary = _unitary(Op(op.gate, op.target, op.angle, op.controls), qubits)
        density = unitary @ density @ unitary.conj().T
        if op.error:
            scrambled = density
            for qubit in op.qubits:
                scrambled = _replaced(scrambled, qubit, zero_share=0.5)
            density = (1 - op.error) * density + op.error * scrambled
        if op.decay:
            # With T1 = T2, relaxing is the same as sometimes being reset to 0.
            kept = math.exp(-op.decay)
            density = kept * density + (1 - kept) * _replaced(density, op.target, zero_share=1)
    return density


def odds(density: Density) -> Odds:
    return np.diagonal(density).real.copy()


def arrow(density: Density, qubit: int) -> Vector:
    split = (len(density) >> (qubit + 1), 2, 1 << qubit)
    (zero, _), (link, one) = np.einsum("aibajb->ij", density.reshape(split + split)).tolist()
    return 2 * link.real, 2 * link.imag, (zero - one).real


@lru_cache(maxsize=256)
def _unitary(op: Op, qubits: int) -> Amplitudes:
    rows = np.eye(1 << qubits, dtype=np.complex128)
    apply(rows.reshape(-1, *(2,) * qubits), op)
    return rows.T


def _replaced(density: Density, qubit: int, zero_share: float) -> Density:
    """With one qubit thrown away, and a classical mix of 0 and 1 in its place."""
    split = (len(density) >> (qubit + 1), 2, 1 << qubit)
    parts = density.reshape(split + split)
    rest = parts[:, 0, :, :, 0] + parts[:, 1, :, :, 1]
    result = np.zeros_like(parts)
    result[:, 0, :, :, 0] = zero_share * rest
    result[:, 1, :, :, 1] = (1 - zero_share) * rest
    return result.reshape(density.shape)
