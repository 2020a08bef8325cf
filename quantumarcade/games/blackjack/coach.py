"""Leads a newcomer through the first hand, one drag at a time, with H and X alone."""

from dataclasses import dataclass

from quantumarcade.core.circuit import Op, Ops
from quantumarcade.core.text import tr
from quantumarcade.games.blackjack.cards import LOWEST, VALUE_QUBITS, VALUES, total
from quantumarcade.games.blackjack.rules import TARGET, Table


@dataclass(frozen=True)
class Step:
    advice: str
    op: Op | None = None  # the gate to drag next
    reason: str = ""


def next_step(table: Table, draft: Ops) -> Step | None:
    """Nothing, once the player has gone their own way or the gates would not suffice."""
    held = total(table.player)
    if held == TARGET:
        return Step(tr("16 is perfect: you can't lose this hand. Press Stand."))
    if TARGET - held < LOWEST or "h" not in table.mode.palette:
        return None
    wanted = TARGET - held if TARGET - held in VALUES else LOWEST
    missing = _missing_gates(wanted, draft)
    if missing is None or len(draft) + len(missing) > table.gates_left:
        return None
    if not missing:
        return Step(tr("The next card is certain to be worth {value}. Press Hit to draw it.", value=wanted))
    if held + wanted == TARGET:
        goal = tr("You have {held}, so a card worth {value} makes 16.", held=held, value=wanted)
    else:
        goal = tr(
            "You have {held}. One card can't make 16, so first take a {value}.", held=held, value=wanted
        )
    op = missing[0]
    if op.gate == "h":
        reason = tr("Drag H here: it makes q{qubit} a certain 0", qubit=op.target)
    else:
        worth = 1 << VALUE_QUBITS.index(op.target)
        reason = tr("Drag X here: it flips q{qubit} to 1, which adds {worth}", qubit=op.target, worth=worth)
    return Step(tr("{goal} Follow the arrow to rig the deck.", goal=goal), op, reason)


def _missing_gates(wanted: int, draft: Ops) -> Ops | None:
    missing: Ops = ()
    for place, qubit in enumerate(VALUE_QUBITS):
        recipe = (Op("h", qubit), Op("x", qubit))[: 1 + ((wanted - LOWEST) >> place & 1)]
        placed = tuple(op for op in draft if op.target == qubit)
        if placed != recipe[: len(placed)]:
            return None
        missing += recipe[len(placed) :]
    return missing
