"""Quantum Connect Four's events and endings in words."""

from collections.abc import Sequence

from quantumarcade.engine.events import Event, Reason
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.sides import Side
from quantumarcade.games.connect_four.events import (
    BoardCollapsed,
    BoardFilled,
    ClockPassed,
    CollapseCalled,
    CollapseLeftBothLines,
    CollapseLeftLine,
    HalvesFell,
    LineMade,
    PieceFell,
)
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import tr


class ConnectFourNarrator(Narrator):
    def word_event(self, event: Event, sides: Sequence[Side]) -> str:
        match event:
            case PieceFell():
                return _word_piece(event, sides[event.seat].name)
            case HalvesFell():
                return _word_halves(event, sides[event.seat].name)
            case CollapseCalled():
                return tr("{name}: called the collapse.", name=sides[event.seat].name)
            case ClockPassed():
                return tr("There was no pair to measure, so the clock starts again.")
            case BoardCollapsed():
                return tr("The board collapsed: each pair kept one half.")
        raise TypeError(event)

    def word_reason(self, reason: Reason, sides: Sequence[Side]) -> str:
        match reason:
            case LineMade():
                return tr("Four solid pieces in a line.")
            case CollapseLeftLine():
                return tr("The collapse left four in a line.")
            case CollapseLeftBothLines():
                return tr("The collapse gave both players four in a line.")
            case BoardFilled():
                return tr("The board is full of solid pieces, with no line.")
        raise TypeError(reason)


def _word_piece(fell: PieceFell, name: str) -> str:
    (number,) = (column + 1 for column, _ in fell.cells)
    if fell.gate is None:
        return tr("{name}: a solid piece in column {number}.", name=name, number=number)
    return tr(
        "{name}: {gate} on {qubits}, then a solid piece in column {number}.",
        name=name,
        gate=fell.gate.label,
        qubits=_qubit_list(fell.gate),
        number=number,
    )


def _word_halves(fell: HalvesFell, name: str) -> str:
    one, other = (column + 1 for column, _ in fell.cells)
    if fell.gate is None:
        return tr("{name}: halves in columns {one} and {other}.", name=name, one=one, other=other)
    return tr(
        "{name}: {gate} on {qubits}, then halves in columns {one} and {other}.",
        name=name,
        gate=fell.gate.label,
        qubits=_qubit_list(fell.gate),
        one=one,
        other=other,
    )


def _qubit_list(gate: Op) -> str:
    return " → ".join(f"q{qubit}" for qubit in gate.qubits)


NARRATOR = ConnectFourNarrator()
