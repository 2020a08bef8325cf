"""Proves pars, and finds a hint from the circuit that the player has built. A worker runs both."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from quantumarcade.learn import judge
from quantumarcade.learn.lesson import MOST_GATES, Lesson
from quantumarcade.learn.notation import takes_any_angle
from quantumarcade.learn.search import EFFORT, Search, TooDeep, moves_of
from quantumarcade.quantum.circuit import Op, Ops

_MOST_TRIED_GATES = 40_000  # in all the circuits that are judged one by one for a hint
_LONGEST_EXPERIMENT = 12


@dataclass(frozen=True)
class Proof:
    fewest: int  # that the solver knows of: gates, or a detective's experiments
    is_proved: bool  # nothing shorter exists
    solution: Ops = ()


@dataclass(frozen=True)
class Hint:
    """One gate to put in, or to take off."""

    op: Op
    index: int  # in the player's circuit
    adds: bool
    to_go: int = 0  # gates to add, this one included


def prove(lesson: Lesson) -> Proof:
    if lesson.experiments:
        return _prove_plan(lesson)
    try:
        shorter = Search(lesson).shortest((), lesson.par - 1)
    except TooDeep:
        return Proof(lesson.par, lesson.par == 1, lesson.solution)
    best = shorter or lesson.solution
    # The search tries only some angles, but one gate is the least in any lesson.
    return Proof(len(best), len(best) == 1 or not any(map(takes_any_angle, lesson.palette)), best)


def _names_the_suspect(odds: judge.Chances) -> judge.Verdicts:
    return np.asarray(np.all(np.sum(odds > judge.IMPOSSIBLE, axis=1) <= 1, axis=1))


def _clears_a_suspect(odds: judge.Chances) -> judge.Verdicts:
    """Whatever it reads."""
    return np.asarray(np.all(np.any(odds <= judge.IMPOSSIBLE, axis=1), axis=1))


def _prove_plan(lesson: Lesson) -> Proof:
    """It can rule out a single experiment only."""
    if lesson.par == 1:
        return Proof(1, True)
    with suppress(TooDeep):
        if Search(lesson, test=_names_the_suspect).shortest((), MOST_GATES) is not None:
            return Proof(1, True)
        return Proof(lesson.par, lesson.par == 2 and not any(map(takes_any_angle, lesson.palette)))
    return Proof(lesson.par, False)


def hint_for(lesson: Lesson, ops: Ops, aims_for_par: bool) -> Hint | None:
    """None if the circuit needs no change. Until it `aims_for_par`, any solution within one gate comes first."""
    most = lesson.par if aims_for_par else MOST_GATES
    if judge.solves(lesson, ops) and len(ops) <= lesson.par:
        return None
    return _one_change(lesson, ops, most) or _towards(_Route(lesson), ops)


def clue_for(lesson: Lesson, suspects: tuple[int, ...], ops: Ops) -> Hint | None:
    """Towards a detective's next experiment. None if this one will do."""
    left = replace(lesson, cases=tuple(lesson.cases[number] for number in suspects))
    for test in (_names_the_suspect, _clears_a_suspect):
        with suppress(TooDeep):
            if (best := Search(left, EFFORT // 4, test).shortest((), _LONGEST_EXPERIMENT)) is not None:
                route = _Route(replace(lesson, solution=best, plan=()), Search(left, EFFORT // 2, test))
                return None if route.search.shortest(ops, 0) == () else _towards(route, ops)
    useful = (each for each in lesson.plan if len(judge.lookalikes(left, (each,))) < len(suspects))
    return _towards(_Route(replace(lesson, solution=next(useful, lesson.plan[0]), plan=()), Search(left, 0)), ops)


def _one_change(lesson: Lesson, ops: Ops, most: int) -> Hint | None:
    changes = [Hint(op, index, False) for index, op in enumerate(ops)]
    changes += [Hint(op, index, True, 1) for index in reversed(range(len(ops) + 1)) for op in moves_of(lesson)]
    longest = max(len(case.opened(case.before + ops + case.after)) for case in lesson.cases)
    for hint in changes[: _MOST_TRIED_GATES // (longest + 5)]:
        circuit = changed(ops, hint)
        is_better = len(circuit) <= most or not hint.adds
        if is_better and not lesson.refusal(circuit) and judge.solves(lesson, circuit):
            return hint
    return None


def changed(ops: Ops, hint: Hint) -> Ops:
    if hint.adds:
        return (*ops[: hint.index], hint.op, *ops[hint.index :])
    return ops[: hint.index] + ops[hint.index + 1 :]


class _Route:
    """Finds how a circuit can be finished on par."""

    def __init__(self, lesson: Lesson, search: Search | None = None) -> None:
        self.lesson = lesson
        self.search = search or Search(lesson)

    def onward(self, start: Ops) -> Ops | None:
        lesson = self.lesson
        if len(start) > lesson.par or lesson.refusal(start):
            return None
        try:
            return self.search.shortest(start, lesson.par - len(start))
        except TooDeep:
            return self._by_the_authors_way(start)

    def _by_the_authors_way(self, start: Ops) -> Ops | None:
        """Where the search can't see the end: the rest of the stored solution, if it fits these gates."""
        lesson = self.lesson
        rest = list(lesson.solution)
        for op in start:
            if op not in rest:
                return None
            rest.remove(op)
        whole = (*start, *rest)
        fits = whole == lesson.solution or (not lesson.refusal(whole) and judge.solves(lesson, whole))
        return tuple(rest) if fits else None


def _towards(route: _Route, ops: Ops) -> Hint | None:
    """Keeps every gate that lies on some shortest way, and then either adds the next or drops a stray one."""
    rest = route.onward(ops)
    if rest is not None:
        return Hint(rest[0], len(ops), True, len(rest)) if rest else None
    kept: Ops = ()
    strays = []
    for index, op in enumerate(ops):
        if route.onward((*kept, op)) is None:
            strays.append(Hint(op, index, False))
        else:
            kept = (*kept, op)
    allowed = (hint for hint in reversed(strays) if not route.lesson.refusal(changed(ops, hint)))
    return next(allowed, Hint(ops[-1], len(ops) - 1, False))
