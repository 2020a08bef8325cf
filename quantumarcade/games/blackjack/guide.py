"""Leads a newcomer through the first hand, one drag at a time, with H and X alone."""

from dataclasses import dataclass

from quantumarcade.games.blackjack.cards import DECK, LOWEST, VALUE_QUBITS, VALUES, total
from quantumarcade.games.blackjack.rules import TARGET, Table
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.exact import Exact
from quantumarcade.text import tr

_MOST_GATES = 6  # an H and an X on each value qubit


@dataclass(frozen=True)
class Step:
    advice: str
    op: Op | None = None  # the gate to drag next
    reason: str = ""


def recipe(value: int) -> str:
    """Such as "You need an 8: make q4=1, q3=0, q2=1 (3 + 4 + 0 + 1)"."""
    bits = [(qubit, (value - LOWEST) >> place & 1, 1 << place) for place, qubit in enumerate(VALUE_QUBITS)][::-1]
    settings = ", ".join(f"q{qubit}={bit}" for qubit, bit, _ in bits)
    terms = " + ".join(str(worth * bit) for _, bit, worth in bits)
    card = tr("an 8") if value == 8 else tr("a {value}", value=value)
    return tr("You need {card}: make {settings} (3 + {terms}).", card=card, terms=terms, settings=settings)


def next_step(table: Table, draft: Ops) -> Step | None:
    """Nothing, if H and X can't bring this hand to 16."""
    held = total(table.player)
    if held == TARGET:
        return Step(tr("16 is perfect: you can't lose this hand. Press Stand."))
    wanted = TARGET - held if TARGET - held in VALUES else LOWEST
    if (
        TARGET - held < LOWEST
        or "h" not in table.mode.palette
        or table.gates_left < _MOST_GATES
        or table.mode.scrambles
    ):
        return None
    if Exact(DECK.then(draft)).odds(VALUE_QUBITS)[wanted - LOWEST] > 1 - 1e-9:
        return Step(tr("The next card is certain to be worth {value}. Press Hit to draw it.", value=wanted))
    if held + wanted == TARGET:
        goal = tr("You have {held}.", held=held)
    else:
        goal = tr("No card takes {held} to 16, so start low.", held=held)
    missing = _missing_gates(wanted, draft)
    if not missing:
        return Step(tr("{goal} Explore freely, or undo (Ctrl+Z) to get the arrow back.", goal=goal))
    op = missing[0]
    if op.gate == "x":
        worth = 1 << VALUE_QUBITS.index(op.target)
        reason = tr("Drag X here: it flips q{qubit} to 1, which adds {worth}", qubit=op.target, worth=worth)
    elif Op("x", op.target) in missing:
        reason = tr("Drag H here to make q{qubit} a certain 0. Then X will flip it", qubit=op.target)
    else:
        reason = tr("Drag H here: it makes q{qubit} a certain 0", qubit=op.target)
    return Step(f"{goal} {recipe(wanted)}", op, reason)


def _missing_gates(wanted: int, draft: Ops) -> Ops | None:
    missing: Ops = ()
    for place, qubit in enumerate(VALUE_QUBITS):
        gates = (Op("h", qubit), Op("x", qubit))[: 1 + ((wanted - LOWEST) >> place & 1)]
        placed = tuple(op for op in draft if op.target == qubit)
        if placed != gates[: len(placed)]:
            return None
        missing += gates[len(placed) :]
    return missing
