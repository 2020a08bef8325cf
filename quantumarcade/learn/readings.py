"""What a case's card says: its bars, its goal in words, and its verdict."""

import cmath
import math
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from quantumarcade.learn import judge
from quantumarcade.learn.lesson import ActsLike, Case, Lesson, Odds, Record, State
from quantumarcade.quantum import density
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.exact import Amplitudes
from quantumarcade.quantum.explain import ket
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import bit_string, percent, tr

_SIGNS = {0: "+ ", 1: "+ i", 2: "− ", 3: "− i"}  # by quarter turns of phase
_STARTS = {"0": (), "1": ("x",), "+": ("h",)}


class Verdict(Enum):
    NONE = auto()
    PASS = auto()
    FAIL = auto()
    CLEARED = auto()  # a suspect
    CULPRIT = auto()

    @property
    def words(self) -> str:
        return {
            Verdict.NONE: "",
            Verdict.PASS: tr("Pass"),
            Verdict.FAIL: tr("Not yet"),
            Verdict.CLEARED: tr("Ruled out"),
            Verdict.CULPRIT: tr("Culprit"),
        }[self]


@dataclass(frozen=True)
class Column:
    bits: str
    height: float = 0
    text: str = ""
    goal: float = 0
    phase: float | None = None
    goal_phase: float | None = None
    is_minus: bool = False  # where the goal is on odds alone, and no needle shows the phase


@dataclass(frozen=True)
class Reading:
    name: str
    verdict: Verdict
    goal: str
    columns: tuple[Column, ...]
    table: tuple[tuple[str, str], ...] = ()
    has_sphere: bool = False
    arrow: Vector | None = None
    goal_arrow: Vector | None = None
    record: Record | None = None
    top: float = 1  # the chance of a full bar

    def without_goal(self) -> "Reading":
        columns = tuple(replace(each, goal=0, goal_phase=None) for each in self.columns)
        return replace(self, verdict=Verdict.NONE, goal="", columns=columns, goal_arrow=None)

    def goal_only(self) -> "Reading":
        columns = tuple(replace(each, height=0, text="", phase=None, is_minus=False) for each in self.columns)
        return replace(self, verdict=Verdict.NONE, columns=columns, arrow=None)

    def in_words(self) -> str:
        bars = ", ".join(f"{each.bits}: {each.text}" for each in self.columns if each.text)
        goals = ", ".join(f"{each.bits}: {percent(each.goal)}" for each in self.columns if each.goal)
        parts = (self.verdict.words, bars, self.goal, goals and tr("Dashed: {odds}", odds=goals))
        return ". ".join(filter(None, parts))


def starts_to_try(wires: int) -> list[str]:
    """A state for each wire, from the top. With up to three wires, gates that agree on these agree on everything."""
    numbers = range(1 << wires) if wires <= 3 else (0, *(1 << wire for wire in range(wires)), (1 << wires) - 1)
    return [*(bit_string(number, wires)[::-1] for number in numbers), "+" * wires]


def gates_to_match(lesson: Lesson) -> Ops | None:
    goal = lesson.cases[0].goal
    return goal.gates if len(lesson.cases) == 1 and isinstance(goal, ActsLike) else None


def as_shown(lesson: Lesson) -> Lesson:
    """A goal on what the gates do is shown as a case for each of several inputs."""
    wanted = gates_to_match(lesson)
    if wanted is None:
        return lesson
    cases = []
    for start in starts_to_try(len(lesson.wires)):
        before = tuple(Op(gate, wire) for wire, name in enumerate(start) for gate in _STARTS[name])
        name = tr("From {state}", state=f"|{start[::-1]}⟩")
        cases.append(Case(State(before + wanted), name, before, box=lesson.cases[0].box))
    return replace(lesson, cases=tuple(cases), read=tuple(range(len(lesson.wires))), noise=0)


def _phases(amplitudes: Amplitudes, reference: int) -> list[float | None]:
    turn = cmath.phase(amplitudes[reference])
    return [cmath.phase(each) - turn if abs(each) > 1e-4 else None for each in amplitudes.tolist()]


def _first_likely(chances: judge.Chances) -> int:
    return int(np.argmax(chances > 1e-6))


def _state_in_words(wanted: Amplitudes, width: int) -> str:
    """Nothing if it has no short name."""
    names = [ket(arrow)[1:-1] for arrow in judge.arrows_of(np.outer(wanted, wanted.conj()))]
    if width == 1 or all(len(name) == 1 for name in names):
        return f"|{''.join(reversed(names))}⟩" if all(names) else ""
    phases = _phases(wanted, _first_likely(np.abs(wanted)))
    quarters = {outcome: phase / (math.pi / 2) for outcome, phase in enumerate(phases) if phase is not None}
    is_even = np.allclose(np.abs(wanted[list(quarters)]) ** 2, 1 / len(quarters))
    if len(quarters) > 4 or not is_even or any(abs(each - round(each)) > 1e-6 for each in quarters.values()):
        return ""
    terms = (f"{_SIGNS[round(turns) % 4]}|{bit_string(outcome, width)}⟩" for outcome, turns in quarters.items())
    return " ".join(terms).removeprefix("+ ")


def _odds_in_words(goal: Odds, width: int) -> str:
    wanted = {bit_string(outcome, width): chance for outcome, chance in enumerate(goal.chances) if chance}
    if not wanted or (goal.at_least and len(wanted) > 1):
        return tr("Goal: the dashed bars or more")
    bits, chance = list(wanted.items())[-1]
    if chance > 0.999:
        return tr("Goal: {goal}", goal=bits)
    if goal.at_least:
        return tr("Goal: {bits} at {chance} or more", bits=bits, chance=percent(chance))
    if len(wanted) > 1 and len(set(map(percent, wanted.values()))) == 1:
        return tr("Goal: {chance} each", chance=percent(chance))
    return (
        tr("Goal: {bits} at {chance}", bits=bits, chance=percent(chance)) if width == 1 else tr("Goal: the dashed bars")
    )


def reading_of(lesson: Lesson, case: Case, ops: Ops, shots: Shots | None = None) -> Reading:
    width = len(lesson.read)
    state = density.reduced(judge.final_state(lesson, case, ops), lesson.read)
    chances = density.odds(state)
    columns = [
        Column(bit_string(outcome, width), chance, percent(chance) if chance > judge.IMPOSSIBLE else "")
        for outcome, chance in enumerate(chances.tolist())
    ]
    if shots:
        columns = _measured(lesson, columns, shots)
    words = ""
    goal_arrow = None
    if isinstance(case.goal, Odds):
        columns = [replace(each, goal=goal) for each, goal in zip(columns, case.goal.chances, strict=True)]
        columns = columns if shots else _with_signs(columns, state)
        words = _odds_in_words(case.goal, width)
    elif isinstance(case.goal, State):
        wanted = judge.wanted_state(case.goal, lesson.read)
        columns = _with_state(columns, state, wanted)
        name = _state_in_words(wanted, width)
        words = tr("Goal: {goal}", goal=name) if name else tr("Goal: the gold marks")
        goal_arrow = density.arrow(np.outer(wanted, wanted.conj()), 0) if width == 1 else None
    verdict = Verdict.PASS if judge.passes(lesson, case, ops) else Verdict.FAIL
    has_sphere = not case.table and (len(lesson.wires) == 1 or goal_arrow is not None)
    return Reading(
        case.name,
        verdict if case.goal else Verdict.NONE,
        words,
        tuple(columns),
        case.table,
        has_sphere,
        density.arrow(state, 0) if has_sphere else None,
        goal_arrow,
        lesson.record,
        _top_for(lesson, max(*chances, *(each.goal for each in columns))),
    )


def _top_for(lesson: Lesson, tallest: float) -> float:
    """Many small bars are drawn larger, unless cases stand side by side."""
    return 0.32 if len(lesson.cases) == 1 and not lesson.record and tallest < 0.26 else 1


def _measured(lesson: Lesson, columns: list[Column], shots: Shots) -> list[Column]:
    counts = [0] * len(columns)
    for outcome, count in shots.counts.items():
        counts[judge.outcome_read(lesson, outcome)] += count
    return [
        replace(each, height=count / shots.wanted, text=percent(count / shots.taken) if count else "")
        for each, count in zip(columns, counts, strict=True)
    ]


def _with_signs(columns: list[Column], state: density.Density) -> list[Column]:
    """If amplitudes differ by signs alone. Only the difference is real, so the commoner sign counts as plus."""
    amplitudes = state[:, _first_likely(density.odds(state))]
    if len(columns) <= 2 or np.vdot(state, state).real < 1 - 1e-6 or np.abs(amplitudes.imag).max() > 1e-6:
        return columns
    signs = np.sign(np.round(amplitudes.real, 6))
    odd_one = 1 if signs.sum() < 0 else -1
    return [replace(each, is_minus=sign == odd_one) for each, sign in zip(columns, signs.tolist(), strict=True)]


def _with_state(columns: list[Column], state: density.Density, wanted: Amplitudes) -> list[Column]:
    """Phases are counted from the goal's first outcome. One qubit's is on its sphere, and a mixed state has none."""
    goals = np.abs(wanted) ** 2
    own: list[float | None] = [None] * len(columns)
    theirs = own
    if len(columns) > 2:
        reference = _first_likely(goals)
        theirs = _phases(wanted, reference)
        chances = density.odds(state)
        if chances[reference] <= 1e-6:
            reference = _first_likely(chances)
        if np.vdot(state, state).real > 1 - 1e-6:
            own = _phases(state[:, reference], reference)
    return [
        replace(each, goal=goal if goal > 1e-8 else 0, phase=phase, goal_phase=goal_phase)
        for each, goal, phase, goal_phase in zip(columns, goals.tolist(), own, theirs, strict=True)
    ]
