"""A state that measurements and noise have split into branches: rows of amplitudes, each with its classical bits."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from quantumarcade.errors import BadInput
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.density import arrow
from quantumarcade.quantum.exact import Amplitudes, halves
from quantumarcade.quantum.gates import GATES, Vector, kraus_matrices
from quantumarcade.quantum.passes import PIECE, apply_block, apply_gate, block_density, is_diagonal
from quantumarcade.quantum.work import MOST_RESULT_BYTES, MOST_WORK
from quantumarcade.text import message

MOST_AMPLITUDES = 1 << 25
_MOST_BRANCHES = 1 << 18
_FEW_BRANCHES = 32  # noise may make this many before merging them pays
_BLOCK = 4  # one-qubit gates on this many neighbours are applied as one matrix: a pass over the state is the cost
_FUSED_FROM = 9  # qubits; below, the passes are cheaper than the matrices
_NEGLIGIBLE = 1e-14
_IDLE = np.eye(2)

# In steps: for each operation, for each branch, and for each amplitude that is touched.
_GATE_WORK = 30_000
_SPLIT_WORK = 40_000
_GROUP_WORK = 50_000
_TEST_PER_ROW = 80
_SPLIT_PER_ROW = 600
_BLOCK_PER_AMPLITUDE = 6.5
_SPLIT_PER_AMPLITUDE = 12
_TURN_PER_AMPLITUDE = 9
_FLIP_PER_AMPLITUDE = 7
_PHASE_PER_AMPLITUDE = 4.5


def too_many_branches() -> BadInput:
    return BadInput(
        message(
            "Its measurements or noise make too many branches to add up exactly: the limit is 262,144 of them, "
            "and 2²⁵ amplitudes in all. Run it with shots instead."
        )
    )


class Budget:
    """The work that one circuit's exact odds have taken so far."""

    def __init__(self) -> None:
        self.spent = 0.0

    def expect(self, work: float) -> None:
        if self.spent + work > MOST_WORK:
            raise BadInput(
                message(
                    "Its exact odds would take more than the limit on work, which is about 30 seconds. "
                    "Use fewer qubits, gates or measurements in the middle, or run it with shots instead."
                )
            )

    def spend(self, work: float) -> None:
        self.expect(work)
        self.spent += work


def least_work(qubits: int, ops: Ops) -> float:
    """What `Branches.run` takes if the state never splits."""
    return _GATE_WORK * len(ops) + sum(_work_per_branch(qubits, ops))


def _waits(qubits: int, op: Op) -> bool:
    return qubits >= _FUSED_FROM and op.is_plain and not op.controls


def _gate_work(qubits: int, op: Op) -> float:
    touched = 1 << qubits - len(op.qubits) + 1
    if op.gate in ("x", "swap"):
        return _FLIP_PER_AMPLITUDE * touched
    return (_PHASE_PER_AMPLITUDE if is_diagonal(op) else _TURN_PER_AMPLITUDE) * touched


def _work_per_branch(qubits: int, ops: Ops) -> Iterator[float]:
    """Of each operation. A gate with a condition may never act, so only its test counts."""
    waiting: set[int] = set()
    for op in ops:
        if _waits(qubits, op):
            waiting.add(op.target)
            yield 0
            continue
        blocks = {qubit // _BLOCK for qubit in waiting.intersection(op.qubits)} if waiting else ()
        if blocks:
            waiting = {qubit for qubit in waiting if qubit // _BLOCK not in blocks}
        work = len(blocks) * _BLOCK_PER_AMPLITUDE * (1 << qubits)
        if not op.is_reversible:
            yield work + _SPLIT_PER_ROW + _SPLIT_PER_AMPLITUDE * (1 << qubits)
        else:
            yield work + (_TEST_PER_ROW if op.when else _gate_work(qubits, op))


class Branches:
    def __init__(self, qubits: int, budget: Budget) -> None:
        self._qubits = qubits
        self._budget = budget
        self.rows: Amplitudes = np.zeros((1, 1 << qubits), dtype=np.complex128)  # a row's squared length is its chance
        self.rows[0, 0] = 1
        self.labels = [0]
        self._waiting: dict[int, Amplitudes] = {}  # by qubit: the product of gates that are not yet applied

    def run(self, ops: Ops) -> None:
        """Anything but boxes. It gives up as soon as the work ahead is certain to pass the limit."""
        works = list(_work_per_branch(self._qubits, ops))
        ahead = [*accumulate(reversed(works), initial=0.0)][::-1]
        last_writes = {op.written_bit: index for index, op in enumerate(ops) if op.gate == "measure"}
        settled = 0  # the bits that nothing writes again: branches that differ in them never merge
        self._budget.expect(_GATE_WORK * len(ops) + ahead[0])
        for index, op in enumerate(ops):
            self._budget.spend(_GATE_WORK + works[index] * len(self.labels))
            if op.is_reversible:
                self._gate(op)
                continue
            if op.is_noise or op.post_selects:
                self._disturb(op)
                continue
            self._split(op)
            if op.gate == "measure" and last_writes[op.written_bit] == index:
                settled |= 1 << op.written_bit
            self._budget.expect(len({label & settled for label in self.labels}) * ahead[index + 1])
        self._catch_up(tuple(self._waiting))

    def _gate(self, op: Op) -> None:
        if _waits(self._qubits, op):
            matrix = np.array(GATES[op.gate].matrix(op.angle))
            self._waiting[op.target] = matrix @ self._waiting[op.target] if op.target in self._waiting else matrix
            return
        self._catch_up(op.qubits)
        if not op.when:
            apply_gate(self.rows, op)
            return
        met = np.flatnonzero(self._meeting(op))
        self._budget.spend(len(met) * (_gate_work(self._qubits, op) + (2 << self._qubits)))
        at_a_time = max(1, PIECE >> self._qubits)
        for first in range(0, len(met), at_a_time):
            some = met[first : first + at_a_time]
            if len(some) == 1:
                apply_gate(self.rows[some[0], None], op)
            else:
                chosen = self.rows[some]
                apply_gate(chosen, op)
                self.rows[some] = chosen

    def _meeting(self, op: Op) -> NDArray[np.bool_]:
        tested = sum(1 << bit for bit, _ in op.when)
        wanted = sum(value << bit for bit, value in op.when)
        return np.array([label & tested == wanted for label in self.labels])

    def _catch_up(self, qubits: tuple[int, ...]) -> None:
        for low in {qubit - qubit % _BLOCK for qubit in qubits if qubit in self._waiting}:
            matrix: Amplitudes = np.ones((1, 1), dtype=np.complex128)
            for qubit in range(low, min(low + _BLOCK, self._qubits)):
                gate = self._waiting.pop(qubit, _IDLE)
                size = 2 * len(matrix)
                matrix = (gate[:, None, :, None] * matrix[None, :, None, :]).reshape(size, size)
            apply_block(self.rows, matrix, low)

    def _disturb(self, op: Op) -> None:
        """Each way in which noise can act is a branch with the same bits. Post-selection has only one way."""
        self._catch_up(op.qubits)
        met = self._meeting(op)
        ways = kraus_matrices(op.gate, op.error)
        count = len(ways) * len(self.labels)
        if count > _MOST_BRANCHES or count << self._qubits > MOST_AMPLITUDES:
            raise too_many_branches()
        self._budget.spend(_SPLIT_WORK * len(ways) + (2 * _TURN_PER_AMPLITUDE * count << self._qubits))
        parts = [self.rows[~met]]
        for (a, b), (c, d) in ways:
            parts.append(self.rows[met])
            zero, one = halves(parts[-1].reshape(len(parts[-1]), *(2,) * self._qubits), op)
            zero[...], one[...] = a * zero + b * one, c * zero + d * one
        order = np.concatenate([np.flatnonzero(~met), *[np.flatnonzero(met)] * len(ways)])
        rows = np.concatenate(parts)
        chances = np.linalg.norm(rows, axis=1) ** 2
        if chances.sum() <= _NEGLIGIBLE:
            raise BadInput(message("No shot can pass its post-selection."))
        possible = chances > _NEGLIGIBLE * chances.sum()
        self.rows = rows[possible] / np.sqrt(chances.sum())
        self.labels = [self.labels[row] for row in order[possible].tolist()]
        if len(self.labels) > _FEW_BRANCHES:
            self._merge()

    def _split(self, op: Op) -> None:
        self._budget.spend(_SPLIT_WORK)
        self._catch_up(op.qubits)
        sides = self.rows.reshape(len(self.rows), -1, 2, 1 << op.target)
        parts = sides.view(np.float64)
        met = self._meeting(op)
        possible = met[:, None] & (np.einsum("abcd,abcd->ac", parts, parts) > _NEGLIGIBLE)
        count = int(possible.sum() + (~met).sum())
        mask = 1 << op.written_bit if op.gate == "measure" else 0
        label_bytes = count * max(mask, *self.labels).bit_length() // 8
        if count > _MOST_BRANCHES or count << self._qubits > MOST_AMPLITUDES or label_bytes > MOST_RESULT_BYTES // 4:
            raise too_many_branches()
        split = np.zeros((count, *sides.shape[1:]), dtype=np.complex128)
        rows = np.flatnonzero(~met)
        _copy_rows(sides, rows, split)
        labels = [self.labels[row] for row in rows.tolist()]
        for value in (0, 1):
            rows = np.flatnonzero(possible[:, value])
            _copy_rows(sides[:, :, value], rows, split[len(labels) :, :, value if mask else 0])
            others = ~mask
            written = mask * value
            labels += [self.labels[row] & others | written for row in rows.tolist()]
        del sides, parts  # so that the old state is gone before merging makes another
        self.rows = split.reshape(count, -1)
        self.labels = labels
        if len(set(labels)) < count:
            self._merge()

    def _merge(self) -> None:
        """Rows with the same bits are one mixture, which needs no more rows than its rank."""
        groups: dict[int, list[int]] = defaultdict(list)
        for row, label in enumerate(self.labels):
            groups[label].append(row)
        sizes = [len(rows) for rows in groups.values() if len(rows) > 1]
        self._budget.spend(sum(map(self._merging_work, sizes)))
        kept = [row for rows in groups.values() for row in (self._mixed(rows) if len(rows) > 1 else rows)]
        self.labels = [self.labels[row] for row in kept]
        self.rows = self.rows[kept]

    def _merging_work(self, rows: int) -> int:
        rank = min(rows, 1 << self._qubits)
        return _GROUP_WORK + rank**3 + (rows * (rank + 20) // 2 << self._qubits)

    def _mixed(self, rows: list[int]) -> list[int]:
        """Rewrites these rows as the fewest that are the same mixture, and says which now hold it."""
        if len(rows) > (size := 1 << self._qubits):  # the density matrix is then the smaller problem
            piece = self.rows[rows]
            weights, states = np.linalg.eigh(piece.T @ piece.conj())
            self.rows[rows[:size]] = (states * np.sqrt(weights.clip(0))).T
            return [row for row, weight in zip(rows, weights, strict=False) if weight > _NEGLIGIBLE * weights[-1]]
        width = max(256, PIECE // len(rows))
        spans = [slice(first, first + width) for first in range(0, 1 << self._qubits, width)]
        overlaps = np.zeros((len(rows), len(rows)), dtype=np.complex128)
        for span in spans:
            piece = self.rows[rows, span]
            overlaps += piece @ piece.conj().T
        weights, mixes = np.linalg.eigh(overlaps)
        mixing = mixes[:, weights > _NEGLIGIBLE * weights[-1]].conj().T
        kept = rows[: len(mixing)]
        for span in spans:
            self.rows[kept, span] = mixing @ self.rows[rows, span]
        return kept

    def arrows(self) -> list[Vector]:
        arrows = []
        for low in range(0, self._qubits, _BLOCK):
            size = 1 << min(_BLOCK, self._qubits - low)
            density = block_density(self.rows, size, low)
            arrows += [arrow(density, place) for place in range(size.bit_length() - 1)]
        return arrows


def _copy_rows(source: Amplitudes, rows: NDArray[np.intp], target: Amplitudes) -> None:
    """To the top of `target`, with no copy in between larger than a piece."""
    if source[0].size >= PIECE:
        for place, row in enumerate(rows):
            target[place] = source[row]
        return
    at_a_time = PIECE // source[0].size
    for first in range(0, len(rows), at_a_time):
        some = rows[first : first + at_a_time]
        target[first : first + len(some)] = source[some]
