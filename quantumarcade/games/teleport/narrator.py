"""Teleport Roulette's events and endings in words."""

from collections.abc import Sequence

from quantumarcade.engine.events import Event, Reason
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.sides import Side
from quantumarcade.games.teleport.events import (
    HIDDEN,
    BetPlaced,
    QubitMeasured,
    QubitSent,
    SendArrived,
    SendLost,
    TargetReached,
)
from quantumarcade.quantum.gates import GATES
from quantumarcade.text import tr, tr_plural


def spelled(gates: str) -> str:
    """Such as "? T ?"."""
    return " ".join(HIDDEN if gate == HIDDEN else GATES[gate].label for gate in gates)


class TeleportNarrator(Narrator):
    def word_event(self, event: Event, sides: Sequence[Side]) -> str:
        match event:
            case QubitSent(gates=""):
                return tr("{name}: sent with no gates.", name=sides[event.seat].name)
            case QubitSent():
                return tr("{name}: sent with {gates}.", name=sides[event.seat].name, gates=spelled(event.gates))
            case SendArrived():
                return tr("Send {number} arrived.", number=event.number)
            case SendLost():
                return tr("Send {number} was lost.", number=event.number)
            case BetPlaced():
                return tr("{name}: measured.", name=sides[event.seat].name)
            case QubitMeasured():
                return tr_plural(
                    "The qubit read 1 in {ones:,} of {count:,} shot.",
                    "The qubit read 1 in {ones:,} of {count:,} shots.",
                    event.shots,
                    ones=event.ones,
                )
        raise TypeError(event)

    def word_reason(self, reason: Reason, sides: Sequence[Side]) -> str:
        match reason:
            case SendLost():
                return tr(
                    "{name} made send {number}, and noise destroyed the state.",
                    name=sides[reason.sender].name,
                    number=reason.number,
                )
            case TargetReached():
                return tr_plural(
                    "The send arrived with {count} point.", "The send arrived with {count} points.", reason.points
                )
            case QubitMeasured():
                return tr_plural(
                    "{name} bet on a 1, and it came up in {ones:,} of {count:,} shot.",
                    "{name} bet on a 1, and it came up in {ones:,} of {count:,} shots.",
                    reason.shots,
                    name=sides[reason.measurer].name,
                    ones=reason.ones,
                )
        raise TypeError(reason)


NARRATOR = TeleportNarrator()
