"""What a circuit does in each case of a lesson, and whether that meets the goal. It is exact, and measures nothing."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from quantumarcade.learn.lesson import ActsLike, Case, Lesson, Odds, State, uses_of
from quantumarcade.learn.notation import MEASURE
from quantumarcade.quantum import density
from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.density import Density
from quantumarcade.quantum.exact import Amplitudes
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.measurement import Measure

TOLERANCE = 0.005  # what a chart in whole percent can't show
IMPOSSIBLE = 1e-9

Chances = NDArray[np.float64]
Verdicts = NDArray[np.bool_]


def as_run(lesson: Lesson, case: Case, ops: Ops) -> Ops:
    """With the box opened, and the lesson's noise."""
    opened = case.opened(ops)
    if not lesson.noise:
        return opened
    return tuple(op if op.gate == MEASURE else replace(op, error=lesson.noise) for op in opened)


@lru_cache(maxsize=128)
def _prepared(wires: int, ops: Ops) -> Density:
    return density.evolved(density.ground_state(wires), ops)


def state_after(lesson: Lesson, case: Case, ops: Ops) -> Density:
    """Behind the player's gates, and ahead of the case's last ones."""
    start = _prepared(len(lesson.wires), as_run(lesson, case, case.before))
    return density.evolved(start, as_run(lesson, case, ops))


def final_state(lesson: Lesson, case: Case, ops: Ops) -> Density:
    return state_after(lesson, case, (*ops, *case.after))


def arrows_of(state: Density) -> list[Vector]:
    return [density.arrow(state, wire) for wire in range(len(state).bit_length() - 1)]


def chances_of(states: Density, read: tuple[int, ...]) -> Chances:
    return np.diagonal(density.reduced(states, read), axis1=-2, axis2=-1).real


def odds(lesson: Lesson, case: Case, ops: Ops) -> Chances:
    return chances_of(final_state(lesson, case, ops), lesson.read)


@lru_cache(maxsize=128)
def wanted_state(goal: State, read: tuple[int, ...]) -> Amplitudes:
    return density.unitary(tuple(op.rewired(read.index) for op in goal.gates), len(read))[:, 0]


def fidelity(goal: State, states: Density, read: tuple[int, ...]) -> Chances:
    wanted = wanted_state(goal, read)
    return np.asarray((density.reduced(states, read) @ wanted @ wanted.conj()).real)


def meets(goal: Odds | State, states: Density, read: tuple[int, ...]) -> Verdicts:
    """Of one final state, or of each in a stack."""
    if isinstance(goal, State):
        return fidelity(goal, states, read) >= 1 - TOLERANCE
    surplus = chances_of(states, read) - goal.chances
    return np.asarray(np.all(surplus >= -IMPOSSIBLE if goal.at_least else np.abs(surplus) <= TOLERANCE, axis=-1))


def are_alike(matrices: Amplitudes, wanted: Amplitudes) -> Verdicts:
    """Up to a global phase. The tolerance lets a typed 1.57 stand for π/2."""
    overlap = np.sum(matrices * wanted.conj(), axis=(-2, -1), keepdims=True)
    gap = np.abs(matrices - np.exp(1j * np.angle(overlap)) * wanted)
    return np.asarray(np.max(gap, axis=(-2, -1)) <= TOLERANCE)


def passes(lesson: Lesson, case: Case, ops: Ops) -> bool:
    if case.goal is None or uses_of(ops) < lesson.least_uses:
        return False
    if not isinstance(case.goal, ActsLike):
        return bool(meets(case.goal, final_state(lesson, case, ops), lesson.read))
    opened = case.opened(ops)
    if any(op.gate == MEASURE for op in opened):
        return False
    wires = len(lesson.wires)
    return bool(are_alike(density.unitary(opened, wires), density.unitary(case.goal.gates, wires)))


def failed(lesson: Lesson, ops: Ops) -> list[Case]:
    return [case for case in lesson.cases if not passes(lesson, case, ops)]


def solves(lesson: Lesson, ops: Ops) -> bool:
    return all(passes(lesson, case, ops) for case in lesson.cases)


def lookalikes(lesson: Lesson, plan: tuple[Ops, ...]) -> list[Case]:
    """The suspects that one shot of each of these experiments might not tell from another."""
    possible = [[odds(lesson, case, ops) > IMPOSSIBLE for ops in plan] for case in lesson.cases]
    confused: set[int] = set()
    for one, other in combinations(range(len(possible)), 2):
        if all(np.any(ours & theirs) for ours, theirs in zip(possible[one], possible[other], strict=True)):
            confused |= {one, other}
    return [lesson.cases[number] for number in sorted(confused)]


def job(lesson: Lesson, case: Case, ops: Ops) -> Measure:
    """For Aer. Measurements on the way go to one more bit than is read, which `outcome_read` drops."""
    whole = as_run(lesson, case, (*case.before, *ops, *case.after))
    wires = len(lesson.wires)
    if all(op.gate != MEASURE for op in whole):
        return Measure(Circuit(wires, whole), readouts=lesson.read, own_noise=True)
    spare = len(lesson.read)
    whole = tuple(Op(MEASURE, op.target, bit=spare) if op.gate == MEASURE else op for op in whole)
    return Measure(replace(Circuit(wires, whole).reading(lesson.read), bits=spare + 1), own_noise=True)


def outcome_read(lesson: Lesson, outcome: int) -> int:
    return outcome % (1 << len(lesson.read))
