"""Teleport Roulette's events and endings in words."""

from collections.abc import Sequence
from typing import Any

from quantumarcade.engine.banter import remark_on
from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER, Character, Mood, Remark
from quantumarcade.engine.events import Event, Reason
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.games.teleport.bluff import narrator as bluff
from quantumarcade.games.teleport.bluff.events import Challenged, MostPoints, RallyEnded, RallyEvent
from quantumarcade.games.teleport.bluff.rally import Contest
from quantumarcade.games.teleport.classic import Duel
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
from quantumarcade.text import phrase, tr, tr_plural

_HABITS = {
    PIP: phrase("I send any old gates, and measure on a whim!"),
    BOLT: phrase("I send five gates, unless those I saw point to 1."),
    DUCHESS: phrase("I weigh the risk of each send, and I never bluff."),
    WATCHER: phrase("I learn how you play, and sometimes I bluff."),
}


def spelled(gates: str) -> str:
    """Such as "? T ?"."""
    return " ".join(HIDDEN if gate == HIDDEN else GATES[gate].label for gate in gates)


class TeleportNarrator(Narrator):
    def habit(self, character: Character, seen: Duel | Contest) -> str:
        habits = bluff.HABITS if isinstance(seen, Contest) else _HABITS
        return tr(habits[character])

    def remark(self, scene: Scene[Any], seat: int) -> Remark | None:
        """Neither its words nor its mood depend on which gates were sent."""
        character = scene.sides[seat].character
        for event in scene.events:
            match event:
                case RallyEnded(rally):
                    return remark_on(scene, seat, *bluff.afterwards(rally, seat))
                case Challenged(rally) if rally.receiver == seat:
                    return remark_on(scene, seat, tr("I don't believe you. I'm testing it."), Mood.THINKING)
                case RallyEvent(rally) if rally.sender == seat and character:
                    return bluff.boast(rally, character)
                case QubitSent(sender, gates) if sender == seat:
                    return remark_on(scene, seat, _my_send(len(gates)), Mood.THINKING)
                case SendArrived(sender) if sender == seat:
                    return remark_on(scene, seat, tr("My send arrived."), Mood.CALM)
                case SendLost(sender):
                    deed = tr("Noise destroyed my send.") if sender == seat else tr("Noise destroyed your send.")
                    return remark_on(scene, seat, deed, Mood.CALM)
                case BetPlaced(measurer) if measurer == seat:
                    return remark_on(scene, seat, tr("I am measuring, and I bet on 1."), Mood.THINKING)
                case QubitMeasured(measurer, zeros, ones) if measurer == seat and zeros != ones:
                    deed = tr("I measured, and most shots read {bit}.", bit=int(ones > zeros))
                    return remark_on(scene, seat, deed, Mood.CALM)
        return remark_on(scene, seat, "", Mood.CALM)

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
        return bluff.word_event(event, sides)

    def word_reason(self, reason: Reason, sides: Sequence[Side]) -> str:
        match reason:
            case MostPoints():
                return bluff.word_ending(reason)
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


def _my_send(gates: int) -> str:
    if not gates:
        return tr("I sent it with no gates.")
    return tr_plural("I sent it with {count} gate.", "I sent it with {count} gates.", gates)


NARRATOR = TeleportNarrator()
