"""One sentence on what a gate did to its qubit, also when the odds did not move."""

import math
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from quantumarcade.quantum.angles import show_angle
from quantumarcade.quantum.circuit import Circuit, Op, entangled_groups
from quantumarcade.quantum.exact import Exact, apply, chance_of_one, statevector
from quantumarcade.quantum.gates import GATES, Vector
from quantumarcade.text import percent, tr

_SAME = 1e-6
_NAMED_STATES: dict[str, Vector] = {
    "0": (0, 0, 1),
    "1": (0, 0, -1),
    "+": (1, 0, 0),
    "−": (-1, 0, 0),
    "i": (0, 1, 0),
    "−i": (0, -1, 0),
}


def ket(arrow: Vector) -> str:
    """The state's usual name, such as |+⟩, or nothing if it has none."""
    return next((f"|{name}⟩" for name, known in _NAMED_STATES.items() if _same(arrow, known)), "")


def certain_bit(arrow: Vector) -> int | None:
    return None if abs(arrow[2]) < 1 - 1e-9 else int(arrow[2] < 0)


def is_entangled(arrow: Vector) -> bool:
    return math.hypot(*arrow) < 1 - _SAME


def undoes_last(earlier: Sequence[Op], op: Op) -> bool:
    """Whether it is a half turn, such as H, that follows its own twin."""
    last = next((each for each in reversed(earlier) if set(each.qubits) & set(op.qubits)), None)
    return last == op and op.gate in GATES and GATES[op.gate].turn == math.pi


def gate_list(ops: Iterable[Op]) -> str:
    """Such as "H q2, Ry(π/2) q3, CX q2→q4"."""
    angles = ((op, "" if op.angle is None else f"({show_angle(op.angle)})") for op in ops)
    return ", ".join(f"{op.label}{angle} {'→'.join(f'q{qubit}' for qubit in op.qubits)}" for op, angle in angles)


def explain_gate(
    earlier: Circuit, op: Op, palette: Iterable[str] | None, name: Callable[[int], str] = "q{}".format
) -> str:
    """What `op` does after `earlier`. A follow-up is suggested only from the palette; None if no gate can follow."""
    was = Exact(earlier)
    now = Exact(earlier.then((op,)))
    if len(op.controls + op.anti) == 1:
        return _explain_controlled(earlier, op, was, now, name)
    before = was.bloch(op.target)
    after = now.bloch(op.target)
    words = {"gate": op.label, "qubit": name(op.target)}
    if abs(before[2] - after[2]) > _SAME:
        return _explain_new_odds(before, after, words)
    if op.controls or op.anti:
        if _changes_nothing(earlier, op):
            return tr("{gate} changes nothing here.", **words)
        return tr("{gate} changes the state, but leaves each qubit's own odds alone.", **words)
    if not _same(before, after):
        flipped = _same(before, (-after[0], -after[1], after[2]))
        if flipped:
            first = tr("{gate} flips {qubit}'s phase.", **words)
        else:
            first = tr("{gate} turns {qubit}'s phase.", **words)
        if palette is None:
            return first + " " + tr("The odds are the same, and no gate can follow to use that.")
        return f"{first} {_what_it_sets_up(earlier.then((op,)), op.target, palette)}"
    if is_entangled(before) and not _is_a_full_turn(op):
        return _explain_link(words)
    return _explain_no_change(op, before, words)


def _is_a_full_turn(op: Op) -> bool:
    return op.angle is not None and abs(math.sin(op.angle / 2)) < _SAME


def _explain_link(words: dict[str, str]) -> str:
    return tr("{qubit} is entangled: {gate} leaves its own odds alone, and acts on the link.", **words)


def _explain_no_change(op: Op, before: Vector, words: dict[str, str]) -> str:
    if _is_a_full_turn(op):
        return tr("At this angle {gate} leaves {qubit} as it was.", **words)
    if certain_bit(before) is not None:
        return tr("{gate} changes nothing here: a certain bit like {qubit} has no phase to turn.", **words)
    if op.gate in ("x", "y"):
        return tr("{gate} changes nothing here: {qubit} is {state}, which it leaves alone.", state=ket(before), **words)
    return tr("{gate} changes nothing here: it would only spin {qubit}'s arrow on the spot.", **words)


def _explain_new_odds(before: Vector, after: Vector, words: dict[str, str]) -> str:
    old = certain_bit(before)
    new = certain_bit(after)
    if old is not None and new is not None:
        return tr("{gate} flips {qubit} from {old} to {new}.", old=old, new=new, **words)
    if new is not None and not is_entangled(before):
        return tr("{gate} turns {qubit} from a superposition into a certain {new}.", new=new, **words)
    if old is not None and abs(after[2]) < _SAME and not is_entangled(after):
        return tr("{gate} turns {qubit} from {old} into a 50/50 superposition.", old=old, **words)
    return tr(
        "{gate} moves {qubit}'s chance of reading 1 from {old} to {new}.",
        old=percent(chance_of_one(before)),
        new=percent(chance_of_one(after)),
        **words,
    )


def _what_it_sets_up(circuit: Circuit, qubit: int, palette: Iterable[str]) -> str:
    follow_ups = {
        name: Exact(circuit.then((Op(name, qubit),))).bloch(qubit)
        for name in palette
        if name in GATES and GATES[name].family in ("mix", "flip")
    }
    if follow_ups:
        name, arrow = max(follow_ups.items(), key=lambda entry: round(abs(entry[1][2]), 6))
        gate = GATES[name].label
        if (bit := certain_bit(arrow)) is not None:
            return tr("The odds are the same, but {gate} would now give a certain {bit}.", gate=gate, bit=bit)
        if abs(arrow[2]) > abs(Exact(circuit).bloch(qubit)[2]) + _SAME:
            return tr(
                "The odds are the same, but after {gate} it would now read 1 with chance {chance}.",
                gate=gate,
                chance=percent(chance_of_one(arrow)),
            )
    return tr("The odds are the same, but later gates will act differently.")


def _explain_controlled(earlier: Circuit, op: Op, was: Exact, now: Exact, name: Callable[[int], str]) -> str:
    (control,) = op.controls + op.anti
    wanted = len(op.controls)  # the value of the control that lets the gate act
    words = {"gate": op.label, "qubit": name(op.target), "control": name(control), "wanted": str(wanted)}
    before = was.bloch(op.target)
    after = now.bloch(op.target)
    held = certain_bit(was.bloch(control))
    if held == 1 - wanted:
        return tr(
            "{gate} changes nothing here: it acts only when {control} is {wanted}, and that is {bit}.",
            bit=held,
            **words,
        )
    if is_entangled(after) and not is_entangled(before):
        return tr("{gate} entangles {control} and {qubit}: neither has a state of its own now.", **words)
    if abs(before[2] - after[2]) > _SAME:
        return tr(
            "{gate} acts on {qubit} when {control} is {wanted}: its chance of reading 1 goes from {old} to {new}.",
            old=percent(chance_of_one(before)),
            new=percent(chance_of_one(after)),
            **words,
        )
    if _changes_nothing(earlier, op):
        return _explain_idle_control(op, before, words)
    if held == wanted and _same(before, after):
        return _explain_link(words)
    if held == wanted:
        return tr("{gate} turns {qubit}'s phase, since {control} is {wanted}. The odds are the same.", **words)
    if is_entangled(before):
        return tr("{gate} acts on how {control} and {qubit} are linked. Their own odds stay.", **words)
    return tr("{gate} leaves the odds alone, but {qubit}'s phase kicks back onto {control}.", **words)


def _explain_idle_control(op: Op, before: Vector, words: dict[str, str]) -> str:
    if _is_a_full_turn(op):
        return _explain_no_change(op, before, words)
    if (bit := certain_bit(before)) is not None:
        return tr("{gate} changes nothing here: {qubit} is {bit}, and the gate leaves that alone.", bit=bit, **words)
    if is_entangled(before):
        return tr("{gate} changes nothing here: wherever {control} is {wanted}, it leaves {qubit} as it was.", **words)
    if op.gate in ("x", "y"):
        return tr(
            "{gate} changes nothing here: {qubit} is {state}, flipped or not. Make it certain first.",
            state=ket(before),
            **words,
        )
    return _explain_no_change(op, before, words)


def _changes_nothing(earlier: Circuit, op: Op) -> bool:
    """But the global phase. The arrows can't tell: an entangled qubit's may hide a change."""
    group = next(each for each in entangled_groups(earlier.then((op,))) if op.target in each)
    ops = tuple(each.rewired(group.index) for each in (*earlier.ops, op) if each.target in group)
    before = statevector(Circuit(len(group), ops[:-1]))
    after = before.copy()
    apply(after.reshape((2,) * len(group)), ops[-1])
    return bool(abs(np.vdot(before, after)) > 1 - _SAME**2)


def _same(one: Vector, other: Vector) -> bool:
    return math.dist(one, other) < _SAME
