"""A state that measurements have split into branches. Each row of amplitudes has the classical bits that led to it."""

from collections import defaultdict

import numpy as np

from quantumarcade.errors import BadInput
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.density import arrow
from quantumarcade.quantum.exact import Amplitudes, apply
from quantumarcade.quantum.gates import GATES, Vector
from quantumarcade.text import message

_BLOCK = 4  # one-qubit gates on this many neighbours are applied as one matrix: a pass over the state is the cost
_FUSED_FROM = 9  # qubits; below, the passes are cheaper than the matrices
_NEGLIGIBLE = 1e-14
_MOST_AMPLITUDES = 1 << 25
_MOST_BRANCHES = 1 << 18


class Branches:
    def __init__(self, qubits: int) -> None:
        self._qubits = qubits
        self._rows: Amplitudes = np.zeros((1, 1 << qubits), dtype=np.complex128)
        self._rows[0, 0] = 1
        self.labels = [0]
        self._waiting: dict[int, Amplitudes] = {}  # by qubit: the product of gates that are not yet applied

    @property
    def rows(self) -> Amplitudes:
        """A row's squared length is its branch's chance."""
        self._catch_up(tuple(self._waiting))
        return self._rows

    def run(self, op: Op) -> None:
        """Anything but a box."""
        if self._qubits >= _FUSED_FROM and op.is_plain and not op.controls:
            matrix = np.array(GATES[op.gate].matrix(op.angle))
            self._waiting[op.target] = matrix @ self._waiting[op.target] if op.target in self._waiting else matrix
            return
        self._catch_up(op.qubits)
        if not op.is_reversible:
            self._split(op)
        elif op.when:
            chosen = self._rows[met := self._meeting(op)]
            apply(self._shaped(chosen), op)
            self._rows[met] = chosen
        else:
            apply(self._shaped(self._rows), op)

    def _shaped(self, rows: Amplitudes) -> Amplitudes:
        return rows.reshape(len(rows), *(2,) * self._qubits)

    def _meeting(self, op: Op) -> np.typing.NDArray[np.bool_]:
        return np.array([all(label >> bit & 1 == value for bit, value in op.when) for label in self.labels])

    def _catch_up(self, qubits: tuple[int, ...]) -> None:
        for low in {qubit - qubit % _BLOCK for qubit in qubits if qubit in self._waiting}:
            matrix: Amplitudes = np.ones((1, 1), dtype=np.complex128)
            for qubit in range(low, min(low + _BLOCK, self._qubits)):
                gate = self._waiting.pop(qubit, np.eye(2))
                size = 2 * len(matrix)
                matrix = (gate[:, None, :, None] * matrix[None, :, None, :]).reshape(size, size)
            if low:
                turned = matrix @ self._rows.reshape(-1, len(matrix), 1 << low)
            else:
                turned = self._rows.reshape(-1, len(matrix)) @ matrix.T
            self._rows = turned.reshape(self._rows.shape)

    def _split(self, op: Op) -> None:
        halves = self._rows.reshape(len(self._rows), -1, 2, 1 << op.target)
        met = self._meeting(op)
        possible = met[:, None] & ((np.abs(halves) ** 2).sum(axis=(1, 3)) > _NEGLIGIBLE)
        count = int(possible.sum() + (~met).sum())
        if count > _MOST_BRANCHES or count << self._qubits > _MOST_AMPLITUDES:
            raise BadInput(
                message("Its measurements make too many branches to add up exactly. Run it with shots instead.")
            )
        parts = [halves[~met]]
        labels = [self.labels[row] for row in np.flatnonzero(~met)]
        for value in (0, 1):
            rows = np.flatnonzero(possible[:, value])
            parts.append(np.zeros((len(rows), *halves.shape[1:]), dtype=np.complex128))
            parts[-1][:, :, value if op.gate == "measure" else 0] = halves[rows, :, value]
            mask = 1 << op.written_bit if op.gate == "measure" else 0
            labels += [self.labels[row] & ~mask | mask * value for row in rows]
        self._rows = np.concatenate(parts).reshape(count, -1)
        self.labels = labels
        self._merge()

    def _merge(self) -> None:
        """Rows with the same bits are one mixture, which needs no more rows than its rank."""
        groups: dict[int, list[int]] = defaultdict(list)
        for row, label in enumerate(self.labels):
            groups[label].append(row)
        if len(groups) == len(self.labels):
            return
        parts = []
        for rows in groups.values():
            parts.append(self._rows[rows])
            if len(rows) > 1:
                weights, mixes = np.linalg.eigh(parts[-1] @ parts[-1].conj().T)
                parts[-1] = mixes[:, weights > _NEGLIGIBLE * weights[-1]].conj().T @ parts[-1]
        self.labels = [label for label, part in zip(groups, parts, strict=True) for _ in part]
        self._rows = np.concatenate(parts)

    def arrows(self) -> list[Vector]:
        arrows = []
        for low in range(0, self._qubits, _BLOCK):
            size = 1 << min(_BLOCK, self._qubits - low)
            block = self.rows.reshape(-1, size, 1 << low).transpose(1, 0, 2).reshape(size, -1)
            density = block @ block.conj().T
            arrows += [arrow(density, place) for place in range(size.bit_length() - 1)]
        return arrows
