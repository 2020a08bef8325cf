"""Tries every circuit that a lesson allows, shortest first. Circuits that do the same in every case count once."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from quantumarcade.learn import judge
from quantumarcade.learn.lesson import ActsLike, Lesson, uses_of
from quantumarcade.learn.notation import BOX, MEASURE, takes_any_angle
from quantumarcade.quantum import density
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.exact import Amplitudes

EFFORT = 1_500_000_000  # roughly, multiplications. It counts work and not time, so that every machine agrees
_MOST_NUMBERS = 4_000_000  # that one level of the search holds
_DIAL = tuple(eighths * math.pi / 8 for eighths in range(-7, 9) if eighths)

Wholes = NDArray[np.int64]
Test = Callable[[judge.Chances], judge.Verdicts]  # of odds, by circuit, case and outcome


class TooDeep(Exception):
    """The search has spent its effort."""


def moves_of(lesson: Lesson) -> Ops:
    """Every gate that the player could add. A free angle takes the dial's steps, and the solution's."""
    moves: list[Op] = []
    for tile in lesson.palette:
        if tile.gate == BOX:
            moves.append(lesson.box)
            continue
        angles: tuple[float | None, ...] = (tile.angle,)
        if takes_any_angle(tile):
            angles = (*(op.angle for op in lesson.solution if op.name == tile.name), *_DIAL)
        for wires in permutations(lesson.open, len(tile.qubits)):
            op = tile.rewired(wires.__getitem__)
            is_repeat = list(op.controls) != sorted(op.controls) or list(op.targets) != sorted(op.targets)
            is_barred = lesson.joins_rooms(op) and not (lesson.has_phone and op.controls)
            if not is_repeat and not is_barred:
                moves += [replace(op, angle=angle) for angle in angles]
    return tuple(dict.fromkeys(moves))


@dataclass(frozen=True)
class _Level:
    """Different circuits of one length."""

    states: Amplitudes  # by circuit and case: a density matrix, or rows that are state vectors
    uses: Wholes  # of the box
    measured: Wholes  # a bit for each wire that could make a phone call
    paths: Wholes  # by circuit, the numbers of its moves

    def __len__(self) -> int:
        return len(self.uses)

    def only(self, chosen: Wholes) -> "_Level":
        return _Level(self.states[chosen], self.uses[chosen], self.measured[chosen], self.paths[chosen])


class Search:
    def __init__(self, lesson: Lesson, effort: int = EFFORT, test: Test | None = None) -> None:
        """`test` takes the place of the lesson's goals."""
        self._lesson = lesson
        self._effort = effort
        self._test = test
        self._wires = len(lesson.wires)
        kinds = {isinstance(case.goal, ActsLike) for case in lesson.cases}
        self._compares_gates = kinds == {True}
        self._moves = moves_of(lesson)
        fixed = [op for case in lesson.cases for op in (*case.before, *case.after)]
        measuring = [move for move in (*self._moves, *fixed) if self._measures(move)]
        self._is_mixed = not self._compares_gates and bool(lesson.noise or measuring)
        if self._compares_gates:
            self._moves = tuple(move for move in self._moves if move not in measuring)
        if len(kinds) > 1:  # no one kind of state tells circuits apart for both kinds of goal
            self._effort = 0
        self._matrices: dict[tuple[int, Ops], Amplitudes] = {}

    def _measures(self, move: Op) -> bool:
        return any(op.gate == MEASURE for case in self._lesson.cases for op in case.opened((move,)))

    def shortest(self, start: Ops, most: int) -> Ops | None:
        """The fewest gates, up to `most`, that finish this circuit. None proves that there are none."""
        if self._compares_gates and any(map(self._measures, start)):
            return None
        level = self._root(start)
        self._spend(level)
        if len(self._winners(level)):
            return ()
        seen = self._fingerprints(level)
        for depth in range(1, most + 1):
            found: list[_Level] = []
            for children in self._children(level):
                if len(winners := self._winners(children)):
                    return tuple(self._moves[number] for number in children.paths[winners[0]])
                if depth < most:
                    prints, first = np.unique(self._fingerprints(children), return_index=True)
                    is_new = seen[np.minimum(np.searchsorted(seen, prints), len(seen) - 1)] != prints
                    seen = np.sort(np.concatenate((seen, prints[is_new])), kind="stable")
                    found.append(children.only(np.sort(first[is_new])))
                    if sum(each.states.size for each in found) > _MOST_NUMBERS:
                        raise TooDeep
            if not sum(map(len, found)):
                return None
            level = _Level(
                *(np.concatenate(parts) for parts in zip(*(vars(each).values() for each in found), strict=True))
            )
        return None

    def _root(self, start: Ops) -> _Level:
        lesson = self._lesson
        if self._is_mixed:
            states = [judge.state_after(lesson, case, start) for case in lesson.cases]
        elif self._compares_gates:
            states = [density.unitary(case.opened(start), self._wires).T for case in lesson.cases]
        else:
            states = [density.unitary(case.opened(case.before + start), self._wires).T[:1] for case in lesson.cases]
        measured = np.zeros(1, dtype=np.int64)
        for op in start:
            measured = self._measured_after(measured, op)
        return _Level(np.array([states]), np.array([uses_of(start)]), measured, np.zeros((1, 0), dtype=np.int64))

    def _measured_after(self, measured: Wholes, op: Op) -> Wholes:
        if op.gate == MEASURE and self._lesson.has_phone:
            return measured | 1 << op.target
        return measured & ~sum(1 << wire for wire in op.targets)

    def _children(self, level: _Level) -> Iterator[_Level]:
        lesson = self._lesson
        for number, move in enumerate(self._moves):
            parents = level
            if move.gate == BOX:
                parents = level.only(np.flatnonzero(level.uses < lesson.uses))
            elif lesson.joins_rooms(move):
                dots = sum(1 << wire for wire in move.controls)
                parents = level.only(np.flatnonzero(level.measured & dots == dots))
            if not len(parents):
                continue
            self._spend(parents, move)
            if move.gate == BOX:
                boxed = [self._after(parents.states[:, case], case, (move,)) for case in range(len(lesson.cases))]
                states = np.stack(boxed, axis=1)
            else:
                states = self._after(parents.states, 0, (move,))
            paths = np.column_stack((parents.paths, np.full(len(parents), number)))
            yield _Level(states, parents.uses + (move.gate == BOX), self._measured_after(parents.measured, move), paths)

    def _spend(self, level: _Level, move: Op | None = None) -> None:
        cases = self._lesson.cases
        size = 1 << self._wires
        passes = 1.0
        if self._is_mixed:
            passes = len(cases[0].after) / len(cases) + max(len(case.opened((move,))) if move else 1 for case in cases)
            passes *= 4 if self._lesson.noise else 2
        test = len(level) * size * size * 8
        self._effort -= round(passes * (level.states.size * (size + 16) + 30_000)) + test + 100_000
        if self._effort < 0:
            raise TooDeep

    def _after(self, states: Amplitudes, number: int, ops: Ops) -> Amplitudes:
        case = self._lesson.cases[number]
        if self._is_mixed:
            return density.evolved(states, judge.as_run(self._lesson, case, ops))
        if (number, ops) not in self._matrices:
            self._matrices[number, ops] = density.unitary(case.opened(ops), self._wires).T
        return (states.reshape(-1, states.shape[-1]) @ self._matrices[number, ops]).reshape(states.shape)

    def _finished(self, states: Amplitudes, number: int) -> density.Density:
        states = self._after(states, number, self._lesson.cases[number].after)
        return states if self._is_mixed else states.swapaxes(1, 2) * states.conj()

    def _winners(self, level: _Level) -> Wholes:
        lesson = self._lesson
        left = np.flatnonzero(level.uses >= lesson.least_uses)
        if self._test and len(left):
            ends = (self._finished(level.states[left, number], number) for number in range(len(lesson.cases)))
            return left[self._test(np.stack([judge.chances_of(each, lesson.read) for each in ends], axis=1))]
        for number, case in enumerate(lesson.cases):
            if not len(left):
                break
            states = level.states[left, number]
            if isinstance(case.goal, ActsLike):
                left = left[judge.are_alike(states, density.unitary(case.goal.gates, self._wires).T)]
            elif case.goal:
                left = left[judge.meets(case.goal, self._finished(states, number), lesson.read)]
        return left

    def _fingerprints(self, level: _Level) -> Wholes:
        """Sixty bits for each circuit, from two arbitrary projections that no global phase changes."""
        circuits, cases = level.states.shape[:2]
        flat = level.states.reshape(circuits, cases, -1).swapaxes(0, 1)
        steps = np.arange(1, 2 * flat.shape[2] * cases + 1).reshape(cases, -1, 2)
        probes = np.sin(steps**2 * math.sqrt(2)) + 1j * np.sin(steps**2 * math.sqrt(3))
        marks = np.abs(flat @ probes + self._is_mixed).sum(axis=0)
        marks += (level.uses * math.e + level.measured * math.pi)[:, None]
        first, second = (marks % 1 * (1 << 30)).astype(np.int64).T
        return np.asarray(first << 30 | second)
