"""What the board says."""

from collections.abc import Sequence

from quantumarcade.core.circuit import Ops
from quantumarcade.core.exact import Exact
from quantumarcade.core.scene import Side
from quantumarcade.core.text import percent, tr
from quantumarcade.games.connect_four.board import Board, Cell, halves
from quantumarcade.games.connect_four.outlook import outlook
from quantumarcade.games.connect_four.rules import Collapse, Position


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


def blame(board: Board, cells: set[Cell]) -> str:
    names = ", ".join(tr("q{pair} in column {number}", pair=board[c][r].pair, number=c + 1) for c, r in sorted(cells))
    return tr(
        "This line doesn't count yet. To blame, ringed in red: {names}. A half may vanish, and all above it fall.",
        names=names,
    )


def effect(position: Position, before: Ops, after: Ops, target: int) -> str:
    """What a gate means for the board, or nothing."""
    circuits = position.circuit(before), position.circuit(after)
    old, new = (Exact(circuit).chance_of_one(target) for circuit in circuits)
    parts = []
    if abs(old - new) > 1e-9 and not 1e-9 < new < 1 - 1e-9:
        parts.append(tr("So {half} stays.", half=half_names(halves(position.board)[target])[new > 0.5]))
    was, now = (percent(outlook(position.board, circuit).wins[position.mover]) for circuit in circuits)
    if was != now:
        parts.append(tr("Your win on a collapse: {old} → {new}.", old=was, new=now))
    return " ".join(parts)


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
