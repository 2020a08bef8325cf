"""What the board says."""

from collections.abc import Sequence

from quantumarcade.engine.sides import Side
from quantumarcade.games.connect_four.board import Cell, halves
from quantumarcade.games.connect_four.outlook import outlook
from quantumarcade.games.connect_four.rules import Collapse, Position
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.exact import Exact
from quantumarcade.text import percent, tr


def half_names(cells: tuple[Cell, Cell]) -> tuple[str, str]:
    (first, _), (second, _) = cells
    if first == second:
        return tr("the lower half"), tr("the upper half")
    return tr("the half in column {number}", number=first + 1), tr("the half in column {number}", number=second + 1)


def pair_tip(pair: int, cells: tuple[Cell, Cell]) -> str:
    zero, one = half_names(cells)
    return tr(
        "One piece in two cells. If q{pair} reads 0, {zero} stays; if it reads 1, {one}.", pair=pair, zero=zero, one=one
    )


def blame(cells: set[Cell]) -> str:
    columns = ", ".join(map(str, sorted({column + 1 for column, _ in cells})))
    if len(cells) == 1:
        return tr("This line doesn't count yet: the ringed half in column {columns} might vanish.", columns=columns)
    return tr("This line doesn't count yet: the ringed halves (column {columns}) might vanish.", columns=columns)


def _likelier_half(position: Position, pair: int, one: float) -> str:
    half = half_names(halves(position.board)[pair])[one > 0.5]
    return tr("{half} stays {chance} of the time", half=half, chance=percent(max(one, 1 - one)))


def link_sentence(position: Position, circuit: Circuit, control: int, target: int) -> str:
    """How one pair's fate depends on another's, or nothing if it doesn't."""
    (both_zero, only_control), (only_target, both_one) = Exact(circuit).odds([control, target]).reshape(2, 2)
    if min(both_zero + only_target, only_control + both_one) < 1e-9:
        return ""
    after_zero, after_one = only_target / (both_zero + only_target), both_one / (only_control + both_one)
    if abs(after_zero - after_one) < 1e-9:
        return ""
    return tr(
        "If q{control} keeps {kept}, then for q{target} {outcome}.",
        control=control,
        kept=half_names(halves(position.board)[control])[0],
        target=target,
        outcome=_likelier_half(position, target, float(after_zero)),
    )


def effect(position: Position, op: Op) -> str:
    """What a gate means for the board, or nothing."""
    circuits = position.circuit(), position.circuit((op,))
    old, new = (Exact(circuit).chance_of_one(op.target) for circuit in circuits)
    parts = [link_sentence(position, circuits[1], op.controls[0], op.target)] if op.controls else []
    if not any(parts) and abs(old - new) > 1e-9 and abs(new - 0.5) > 1e-9:
        parts.append(tr("So {outcome}.", outcome=_likelier_half(position, op.target, new)))
    was, now = (percent(outlook(position.board, circuit).wins[position.mover]) for circuit in circuits)
    if was != now:
        parts.append(tr("Your win on a collapse: {old} → {new}.", old=was, new=now))
    return " ".join(filter(None, parts))


def collapse_story(before: Position, outcome: int) -> str:
    kept = half_names(halves(before.board)[0])[outcome & 1]
    return tr(
        "One run of the circuit, picked at random, decided. q0 read {bit}, so {half} stayed.",
        bit=outcome & 1,
        half=kept,
    )


def narrate(before: Position, after: Position, sides: Sequence[Side]) -> str:
    move, name = after.last_move, sides[before.mover].name
    if move is None:
        return tr("The board collapsed: each pair kept one half.")
    if isinstance(move, Collapse):
        return tr("{name}: called the collapse.", name=name)
    if len(move.columns) == 1:
        placing = tr("a solid piece in column {number}", number=move.columns[0] + 1)
    else:
        placing = tr("halves in columns {one} and {other}", one=move.columns[0] + 1, other=move.columns[1] + 1)
    if move.gate is None:
        return f"{name}: {placing}."
    qubits = " → ".join(f"q{qubit}" for qubit in move.gate.qubits)
    return tr(
        "{name}: {gate} on {qubits}, then {placing}.", name=name, gate=move.gate.label, qubits=qubits, placing=placing
    )
