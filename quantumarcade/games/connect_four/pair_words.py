"""Pairs and gates in the players' words."""

import math

from quantumarcade.games.connect_four.board import Board, Cell, halves, pair_name
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.exact import Exact, chance_of_one
from quantumarcade.quantum.explain import certain_bit, explain_gate, is_entangled
from quantumarcade.quantum.gates import GATES, Vector, turned
from quantumarcade.text import percent, tr

Pair = tuple[Cell, Cell]  # the half that a reading of 0 keeps, and the other
_TINY = 1e-6


def place(cells: Pair, bit: int) -> str:
    """Such as "column 3". Two halves in one column are told apart by their rows."""
    column, row = cells[bit]
    if cells[0][0] == cells[1][0]:
        return tr("row {number}", number=row + 1)
    return tr("column {number}", number=column + 1)


def short_place(cells: Pair, bit: int) -> str:
    column, _ = cells[bit]
    arrow = "↓↑"[bit] if cells[0][0] == cells[1][0] else ""
    return f"{column + 1}{arrow}"


def pair_in_place(pair: int, cells: Pair, bit: int) -> str:
    """A label, such as "B in 5"."""
    return tr("{pair} in {column}", pair=pair_name(pair), column=short_place(cells, bit))


def pick_of_h(arrow: Vector) -> int | None:
    """The reading that an H would make certain, if it would."""
    return certain_bit(turned(arrow, GATES["h"]))


def gate_effect(board: Board, before: Circuit, op: Op) -> str:
    """What a gate does, to follow words that have named the gate and its pair."""
    after = before.then((op,))
    old = Exact(before).bloch(op.target)
    new = Exact(after).bloch(op.target)
    if op.controls:
        return _link(board, after, op) or explain_gate(before, op, (), pair_name)
    if is_entangled(old) and abs(old[2] - new[2]) < _TINY:
        return explain_gate(before, op, (), pair_name)
    return _lone_effect(halves(board)[op.target], old, new)


def _lone_effect(cells: Pair, old: Vector, new: Vector) -> str:
    was = certain_bit(old)
    now = certain_bit(new)
    if math.dist(old, new) < _TINY:
        if was is not None:
            return tr("That changes nothing, because it is already settled.")
        if abs(old[2]) < _TINY:
            return tr("That changes nothing: it only swaps two amplitudes of one size.")
        return tr("That leaves it just as it was.")
    if was is not None and now is not None:
        return tr("That swaps it from {old} to {new}.", old=place(cells, was), new=place(cells, now))
    if now is not None:
        return tr("That settles it in {place}.", place=place(cells, now))
    if was is not None and abs(new[2]) < _TINY:
        return tr("That unsettles it: it is 50/50 again.")
    if abs(old[2] - new[2]) > _TINY:
        bit, chance = _likelier(chance_of_one(new))
        return tr("Now it stays in {place} {chance} of the time.", chance=chance, place=place(cells, bit))
    if (pick := pick_of_h(new)) is not None:
        return tr("Same odds, but an H now settles it in {place}.", place=place(cells, pick))
    return tr("Same odds, but its phase has changed, so later gates will act differently.")


def _likelier(one: float) -> tuple[int, str]:
    """The likelier reading, and its chance."""
    return int(one > 0.5), percent(max(one, 1 - one))


def _link(board: Board, circuit: Circuit, op: Op) -> str:
    """How one pair's fate depends on another's, or nothing if it doesn't."""
    control = op.controls[0]
    (both_zero, only_control), (only_target, both_one) = Exact(circuit).odds([control, op.target]).reshape(2, 2)
    if min(both_zero + only_target, only_control + both_one) < _TINY:
        return ""
    after_zero = only_target / (both_zero + only_target)
    after_one = both_one / (only_control + both_one)
    if abs(after_zero - after_one) < _TINY:
        return ""
    pairs = halves(board)
    bit, chance = _likelier(float(after_zero))
    return tr(
        "Now they are linked: if {control} stays in {kept}, {target} stays in {place} {chance} of the time.",
        control=pair_name(control),
        kept=place(pairs[control], 0),
        target=pair_name(op.target),
        place=place(pairs[op.target], bit),
        chance=chance,
    )
