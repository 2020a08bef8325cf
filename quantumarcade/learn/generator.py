"""Makes puzzles: it rolls a circuit, takes what that does as the goal, and has the search find the true par.

Only `Dice` and lengths of solutions steer it, so a seed gives the same puzzle on every system.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

import numpy as np

from quantumarcade.dice import Dice
from quantumarcade.learn import judge
from quantumarcade.learn.course import DAILY
from quantumarcade.learn.lesson import ActsLike, Case, Lesson, Odds, State
from quantumarcade.learn.notation import BOX, MEASURE, box_on, parse_gate, parse_tile
from quantumarcade.learn.recipes import RECIPES, Recipe, Task
from quantumarcade.learn.search import Search, moves_of
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.sheet import numbered
from quantumarcade.text import phrase

_TRIES = 24  # puzzles that are solved before the nearest to the grade is taken
_UNDOING = {"s": "sdg"}  # the palettes' other gates undo themselves
_SPELT_OUT = {"x": ("h", "z", "h"), "z": ("h", "x", "h")}
_MESSAGES = (
    (phrase("Message |0⟩"), ()),
    (phrase("Message |1⟩"), ("x",)),
    (phrase("Message |+⟩"), ("h",)),
    (phrase("Message |i⟩"), ("h", "s")),
)
_SUSPECTS = (phrase("Box A"), phrase("Box B"), phrase("Box C"))
_INPUTS = (phrase("Input A"), phrase("Input B"), phrase("Input C"), phrase("Input D"))
_ERRORS = (phrase("No error"), phrase("q0 flipped"), phrase("q1 flipped"), phrase("q2 flipped"))
_TEXTS = {
    Task.ODDS: phrase("Make the bars reach their dashed goals."),
    Task.STATE: phrase("Make the goal's state, signs and all."),
    Task.SORT: phrase("Every input has been scrambled in the same way. Make each read its own number."),
    Task.RESCUE: phrase("An unknown message has been scrambled. Bring it to the bottom wire, unharmed."),
    Task.SHORTEN: phrase("Every gate adds noise. Do what the long circuit does, in fewer gates."),
    Task.BOX: phrase("The box holds one of these. With one use, make each read its goal."),
    Task.MEND: phrase("One qubit may have been flipped. Make each case read its goal."),
}


def generate(topic: str, grade: int, seed: int) -> Lesson:
    """Its par is proved. `topic` is a chapter's id, and `grade` runs from 1 to 5."""
    recipe = RECIPES[topic]
    dice = Dice(seed, "puzzle", topic, grade)
    wanted = recipe.pars[grade - 1]
    blank = _blank(recipe, recipe.wires[grade - 1])
    made: list[tuple[tuple[int, bool], Lesson]] = []
    while len(made) < _TRIES:
        lesson = _MAKERS[recipe.task](blank, wanted, dice)
        if lesson is None:
            continue
        # The rolled circuit is one solution, so only shorter ones need be ruled out.
        is_rolled = len(lesson.solution) == wanted
        best = Search(lesson).shortest((), wanted - is_rolled)
        if best is None and is_rolled:
            best = lesson.solution
        if not best:
            continue
        has_its_gate = grade == 1 or not recipe.needs or any(op.name == recipe.needs for op in best)
        made.append(((len(best), has_its_gate), replace(lesson, solution=best)))
        if made[-1][0] == (wanted, True):
            break
    return max(made, key=lambda each: each[0])[1]


def daily_puzzle(day: date) -> Lesson:
    return generate(*DAILY[day.weekday()], day.toordinal())


def _blank(recipe: Recipe, wires: int) -> Lesson:
    every = tuple(range(wires))
    palette = tuple(tile for tile in map(parse_tile, recipe.palette.split()) if len(tile.qubits) <= wires)
    return Lesson("", _TEXTS[recipe.task], numbered(wires), palette, (), every, every, box_on(every))


def _walk(blank: Lesson, length: int, dice: Dice, moves: Ops = ()) -> Ops:
    """Gates at random, but none that plainly undoes the last on its wires."""
    moves = moves or tuple(op for op in moves_of(blank) if op.gate != BOX)
    ops: list[Op] = []
    for _ in range(length):
        fresh = [op for op in moves if op.angle is not None or op != _last_on(op, ops)]
        ops.append(dice.pick(fresh or moves))
    return tuple(ops)


def _last_on(op: Op, ops: list[Op]) -> Op | None:
    return next((each for each in reversed(ops) if set(each.qubits) & set(op.qubits)), None)


def _undone(ops: Ops) -> Ops:
    return tuple(replace(op, gate=_UNDOING.get(op.gate, op.gate)) for op in reversed(ops))


def _with_odds_of(lesson: Lesson, case: Case, ops: Ops) -> Case:
    chances = judge.odds(lesson, case, ops).tolist()
    return replace(case, goal=Odds(tuple(abs(round(chance, 9)) for chance in chances)))


def _start(blank: Lesson, dice: Dice) -> Ops:
    return _walk(
        blank, dice.below(len(blank.wires) + 2), dice, tuple(op for op in moves_of(blank) if op.gate != MEASURE)
    )


def _odds(blank: Lesson, length: int, dice: Dice) -> Lesson:
    walk = _walk(blank, length, dice)
    case = _with_odds_of(blank, Case(None, before=_start(blank, dice)), walk)
    return replace(blank, cases=(case,), solution=walk)


def _state(blank: Lesson, length: int, dice: Dice) -> Lesson:
    before = _start(blank, dice)
    walk = _walk(blank, length, dice)
    return replace(blank, cases=(Case(State(before + walk), before=before),), solution=walk)


def _flips(number: int, wires: int) -> Ops:
    return tuple(Op("x", wire) for wire in range(wires) if number >> wire & 1)


def _sort(blank: Lesson, length: int, dice: Dice) -> Lesson:
    walk = _walk(blank, length, dice)
    wires = len(blank.wires)
    inputs = zip(_INPUTS, dice.shuffled(range(1 << wires)), strict=False)
    cases = (Case(None, name, _flips(number, wires) + _undone(walk)) for name, number in inputs)
    return replace(blank, cases=tuple(_with_odds_of(blank, case, walk) for case in cases), solution=walk)


def _rescue(blank: Lesson, length: int, dice: Dice) -> Lesson:
    """The scrambling is longer than the cure, which need not tidy up the other wires."""
    last = len(blank.wires) - 1
    walk = _walk(blank, length + 2 * (length > 1), dice)
    cases = []
    for name, gates in _MESSAGES:
        message = tuple(Op(gate, last) for gate in gates)
        cases.append(Case(State(message), name, message + _undone(walk)))
    return replace(blank, cases=tuple(cases), read=(last,), solution=walk)


def _shorten(blank: Lesson, length: int, dice: Dice) -> Lesson:
    walk = _walk(blank, length, dice)
    padded = list(walk)
    while len(padded) < length + 4:
        place = dice.below(len(padded))
        op = padded[place]
        if op.name in _SPELT_OUT and dice.below(3):
            padded[place : place + 1] = [Op(gate, op.target) for gate in _SPELT_OUT[op.name]]
        elif op.controls and dice.below(2):
            turn = [Op("h", wire) for wire in op.qubits]
            padded[place : place + 1] = [*turn, Op("x", op.controls[0], controls=(op.target,)), *turn]
        else:
            padded[place:place] = _walk(blank, 1, dice) * 2
    return replace(blank, cases=(Case(ActsLike(tuple(padded))),), solution=walk)


def _box(blank: Lesson, length: int, dice: Dice) -> Lesson | None:
    """Each suspect must read one certain result, and no two the same."""
    wires = len(blank.wires)
    contents = [(), *((Op(gate, wire),) for gate in "xz" for wire in range(wires))]
    contents += [(parse_gate(f"{gate}:{wire},{wires - 1}"),) for gate in ("cx", "cz") for wire in range(wires - 1)]
    turned = tuple(Op("h", wire) for wire in dice.shuffled(range(wires))[: (length - 1) // 2 - dice.below(2)])
    flipped = _flips(sum(1 << wire for wire in dice.shuffled(range(wires))[: length - 1 - 2 * len(turned)]), wires)
    walk = (*flipped, *turned, blank.box, *turned)
    by_reading: dict[int, Case] = {}
    for gates in dice.shuffled(contents):
        case = _with_odds_of(blank, Case(None, box=gates), walk)
        if isinstance(case.goal, Odds) and max(case.goal.chances) > 0.99:
            by_reading.setdefault(int(np.argmax(case.goal.chances)), case)
    named = zip(_SUSPECTS, by_reading.values(), strict=False)
    cases = tuple(replace(case, name=name, table=_contents(case.box)) for name, case in named)
    return replace(blank, cases=cases, solution=walk) if len(cases) > 1 else None


def _contents(box: Ops) -> tuple[tuple[str, str], ...]:
    rows = [(f"q{wire}", "•") for op in box for wire in op.controls]
    return (*rows, *((f"q{op.target}", op.gate.upper()) for op in box)) or (("q0", ""),)


def _mend(blank: Lesson, length: int, dice: Dice) -> Lesson:
    walk = _walk(blank, length, dice)
    stored = _flips(7 * dice.below(2), 3)
    cases = (Case(None, name, stored + _flips(1 << wire >> 1, 3)) for wire, name in enumerate(_ERRORS))
    return replace(blank, cases=tuple(_with_odds_of(blank, case, walk) for case in cases), solution=walk)


_MAKERS: dict[Task, Callable[[Lesson, int, Dice], Lesson | None]] = {
    Task.ODDS: _odds,
    Task.STATE: _state,
    Task.SORT: _sort,
    Task.RESCUE: _rescue,
    Task.SHORTEN: _shorten,
    Task.BOX: _box,
    Task.MEND: _mend,
}
