"""What the duel says. All of it comes from one seat's observation."""

from quantumarcade.engine.sides import Side
from quantumarcade.games.teleport.events import HIDDEN
from quantumarcade.games.teleport.rules import Duel, Hop, Phase
from quantumarcade.text import phrase, tr, tr_plural

SEND_STEPS = (
    phrase("1 of 8. H gives the helper equal amplitudes for 0 and 1."),
    phrase("2 of 8. CX entangles the helper with the receiver. This pair is the channel."),
    phrase("3 of 8. CX ties the state to the helper, and so to the receiver."),
    phrase("4 of 8. After this H the receiver holds the state, but maybe flipped. The other two qubits say how."),
    phrase("5 of 8. If the helper is 1, the receiver's bit is flipped. CX flips it back."),
    phrase("6 of 8. If the sender is 1, the receiver's phase is flipped. CZ flips it back: the state has arrived."),
    phrase("7 of 8. H returns the sender to 0. No copy stays behind: an unknown state can't be cloned."),
    phrase("8 of 8. H returns the helper to 0, ready for the next send."),
)


def gates_added(hop: Hop, side: Side) -> str:
    if not hop.gates:
        return tr("{name} added no gates.", name=side.name)
    if len(hop.gates) == 1:  # a rule, not a plural: a lone gate is always the glimpsed one
        return tr("{name} added one gate, which can't be hidden:", name=side.name)
    if HIDDEN in hop.gates:
        return tr_plural(
            "{name} added {count} gate. One was glimpsed:",
            "{name} added {count} gates. One was glimpsed:",
            len(hop.gates),
            name=side.name,
        )
    return tr_plural(
        "{name} added {count} gate. The ringed one was glimpsed:",
        "{name} added {count} gates. The ringed one was glimpsed:",
        len(hop.gates),
        name=side.name,
    )


def status(duel: Duel, mover: Side, can_move: bool) -> tuple[str, str]:
    """The headline and the prompt."""
    number = duel.send_number
    if duel.phase is Phase.SENDING:
        prompt = tr("The whole game runs again, with noise. One secret shot decides…")
        return tr("Send {number} is under way", number=number), prompt
    if duel.phase is Phase.MEASURING:
        return tr("Measuring"), tr("{name} bet that the qubit reads 1 more often than 0…", name=mover.name)
    if can_move and mover.is_you:
        headline = tr("Send {number} · your turn", number=number)
    else:
        headline = tr("Send {number} · {name}", number=number, name=mover.name)
    if not can_move:
        waiting = tr("Choosing a move…") if mover.is_bot else tr("Pass the screen, then press Show my gates.")
        return headline, waiting
    if not duel.hops:
        return headline, tr(
            "The qubit starts as 0. Add up to five secret gates and send it. If your rival measures a 1, you lose."
        )
    return headline, tr("Think that the qubit is now 1? Measure to win. If not, add gates for points and send it on.")
