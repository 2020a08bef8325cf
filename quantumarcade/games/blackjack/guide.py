"""Leads a newcomer through the first hand, one drag at a time, with H and X alone."""

from dataclasses import dataclass

from quantumarcade.games.blackjack.cards import LOWEST, VALUE_QUBITS, VALUES, total
from quantumarcade.games.blackjack.classic import Table
from quantumarcade.games.blackjack.hand import TARGET
from quantumarcade.games.blackjack.odds import CERTAIN, rigged
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.text import Message, message

_MOST_GATES = 6  # an H and an X on each value qubit


@dataclass(frozen=True)
class Step:
    """What the guide says now, and where it points."""

    advice: tuple[Message, ...]  # whole sentences
    op: Op | None = None  # the gate to drag next
    reason: Message | None = None  # for that gate


def recipe(value: int) -> Message:
    """Such as "You need an 8: make q4=1, q3=0, q2=1 (3 + 4 + 0 + 1)"."""
    bits = {qubit: _bit(value, qubit) for qubit in reversed(VALUE_QUBITS)}
    settings = ", ".join(f"q{qubit}={bit}" for qubit, bit in bits.items())
    terms = " + ".join(str(_worth(qubit) * bit) for qubit, bit in bits.items())
    if value == 8:
        return message("You need an 8: make {settings} (3 + {terms}).", settings=settings, terms=terms)
    return message("You need a {value}: make {settings} (3 + {terms}).", value=value, settings=settings, terms=terms)


def next_step(table: Table, draft: Ops) -> Step | None:
    """Nothing, if H and X can't bring this hand to 16."""
    held = total(table.player)
    if held == TARGET:
        return Step((message("16 is perfect: you can't lose this hand. Press Stand."),))
    has_the_gates = "h" in table.mode.palette and table.gates_left >= _MOST_GATES
    if held + LOWEST > TARGET or table.mode.scrambles or not has_the_gates:
        return None
    if TARGET - held in VALUES:
        wanted = TARGET - held
        goal = message("You have {held}.", held=held)
    else:
        wanted = LOWEST
        goal = message("No card takes {held} to 16, so start low.", held=held)
    if rigged(draft).of_value(wanted) > CERTAIN:
        return Step((message("The next card is certain to be worth {value}. Press Hit to draw it.", value=wanted),))
    missing = _missing_gates(wanted, draft)
    if not missing:
        return Step((goal, message("Explore freely, or undo (Ctrl+Z) to get the arrow back.")))
    return Step((goal, recipe(wanted)), missing[0], _why_first(missing))


def _worth(qubit: int) -> int:
    return 1 << VALUE_QUBITS.index(qubit)


def _bit(value: int, qubit: int) -> int:
    """What that qubit reads on a card of this value."""
    return (value - LOWEST) >> VALUE_QUBITS.index(qubit) & 1


def _why_first(missing: Ops) -> Message:
    qubit = missing[0].target
    if missing[0].gate == "x":
        return message("Drag X here: it flips q{qubit} to 1, which adds {worth}", qubit=qubit, worth=_worth(qubit))
    if Op("x", qubit) in missing:
        return message("Drag H here to make q{qubit} a certain 0. Then X will flip it", qubit=qubit)
    return message("Drag H here: it makes q{qubit} a certain 0", qubit=qubit)


def _missing_gates(wanted: int, draft: Ops) -> Ops | None:
    """None once the draft has strayed from the guide's way."""
    missing: Ops = ()
    for qubit in VALUE_QUBITS:
        gates = (Op("h", qubit), Op("x", qubit))[: 1 + _bit(wanted, qubit)]
        placed = tuple(op for op in draft if op.target == qubit)
        if placed != gates[: len(placed)]:
            return None
        missing += gates[len(placed) :]
    return missing
