"""Exact odds of a small circuit with noise and measurements. For previews and bots, like `exact`.

`evolved` and `reduced` also take a stack of states, along any leading axes.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.exact import Amplitudes, Odds, apply
from quantumarcade.quantum.gates import Vector

Density = Amplitudes


def ground_state(qubits: int) -> Density:
    density = np.zeros((1 << qubits, 1 << qubits), dtype=np.complex128)
    density[0, 0] = 1
    return density


def evolved(density: Density, ops: Ops) -> Density:
    """A measurement's result is not kept apart: its wire holds it, and can control later gates."""
    qubits = density.shape[-1].bit_length() - 1
    for op in ops:
        if op.gate == "measure":
            density = density * _agreeing(op.target, qubits)
            continue
        matrix = _unitary(Op(op.gate, op.target, op.angle, op.controls, partners=op.partners), qubits)
        density = matrix @ density @ matrix.conj().T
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


def unitary(ops: Ops, qubits: int) -> Amplitudes:
    """Of gates without noise."""
    matrix = np.eye(1 << qubits, dtype=np.complex128)
    for op in ops:
        matrix = _unitary(op, qubits) @ matrix
    return matrix


def reduced(density: Density, kept: tuple[int, ...]) -> Density:
    """The state of these qubits alone, the lowest of them as qubit 0."""
    stack = density.shape[:-2]
    for qubit in reversed(range(density.shape[-1].bit_length() - 1)):
        if qubit not in kept:
            size = density.shape[-1]
            split = (size >> (qubit + 1), 2, 1 << qubit)
            parts = density.reshape(stack + split + split)
            density = (parts[..., 0, :, :, 0, :] + parts[..., 1, :, :, 1, :]).reshape(*stack, size // 2, size // 2)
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


@lru_cache(maxsize=32)
def _agreeing(qubit: int, qubits: int) -> NDArray[np.bool_]:
    """The entries whose row and column give this qubit the same value."""
    bits = np.arange(1 << qubits) >> qubit & 1
    return np.asarray(np.equal.outer(bits, bits))


def _replaced(density: Density, qubit: int, zero_share: float) -> Density:
    """With one qubit thrown away, and a classical mix of 0 and 1 in its place."""
    split = (density.shape[-1] >> (qubit + 1), 2, 1 << qubit)
    parts = density.reshape(density.shape[:-2] + split + split)
    rest = parts[..., 0, :, :, 0, :] + parts[..., 1, :, :, 1, :]
    result = np.zeros_like(parts)
    result[..., 0, :, :, 0, :] = zero_share * rest
    result[..., 1, :, :, 1, :] = (1 - zero_share) * rest
    return result.reshape(density.shape)
