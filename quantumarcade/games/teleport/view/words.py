"""What the duel says. All of it comes from one seat's observation."""

from collections.abc import Sequence

from quantumarcade.engine.sides import Side
from quantumarcade.games.teleport.rules import HIDDEN, Duel, Hop, Phase
from quantumarcade.quantum.gates import GATES
from quantumarcade.text import phrase, tr

SEND_STEPS = (
    phrase("1 of 8. H puts the helper into a 50/50 mix."),
    phrase("2 of 8. CX entangles the helper with the receiver. This pair is the channel."),
    phrase("3 of 8. CX ties the state to the helper, and so to the receiver."),
    phrase("4 of 8. After this H the receiver holds the state, but maybe flipped. The other two qubits say how."),
    phrase("5 of 8. If the helper is 1, the receiver's bit is flipped. CX flips it back."),
    phrase("6 of 8. If the sender is 1, the receiver's phase is flipped. CZ flips it back: the state has arrived."),
    phrase("7 of 8. H returns the sender to 0. No copy stays behind: a quantum state can't be cloned."),
    phrase("8 of 8. H returns the helper to 0, ready for the next send."),
)


def spelled(gates: str) -> str:
    return " ".join(HIDDEN if gate == HIDDEN else GATES[gate].label for gate in gates)


def gates_added(hop: Hop, side: Side) -> str:
    if not hop.gates:
        return tr("{name} added no gates.", name=side.name)
    if len(hop.gates) == 1:
        return tr("{name} added one gate, which can't be hidden:", name=side.name)
    if HIDDEN in hop.gates:
        return tr("{name} added {count} gates. One was glimpsed:", name=side.name, count=len(hop.gates))
    return tr("{name} added {count} gates. The ringed one was glimpsed:", name=side.name, count=len(hop.gates))


def status(duel: Duel, mover: Side, can_move: bool) -> tuple[str, str]:
    number = len(duel.hops) + (duel.phase is Phase.CHOOSING)
    if duel.phase is Phase.SENDING:
        prompt = tr("The whole game runs again, with noise. One secret shot decides…")
        return tr("Send {number} is under way", number=number), prompt
    if duel.phase is Phase.MEASURING:
        return tr("Measuring"), tr("{name} bet that the qubit reads 1 more often than 0…", name=mover.name)
    if not can_move:
        waiting = tr("Choosing a move…") if mover.is_bot else tr("Pass the screen, then press Show my gates.")
        return tr("Send {number} · {name}", number=number, name=mover.name), waiting
    headline = tr("Send {number} · {who}", number=number, who=tr("your turn") if mover.is_you else mover.name)
    if not duel.hops:
        return headline, tr(
            "The qubit starts as 0. Add up to five secret gates and send it. If your rival measures a 1, you lose."
        )
    return headline, tr("Think that the qubit is now 1? Measure to win. If not, add gates for points and send it on.")


def narrate(before: Duel, after: Duel, sides: Sequence[Side]) -> str:
    name, number = sides[before.mover].name, len(after.hops)
    if after.phase is Phase.SENDING:
        if gates := after.hops[-1].gates:
            return tr("{name}: sent with {gates}.", name=name, gates=spelled(gates))
        return tr("{name}: sent with no gates.", name=name)
    if after.phase is Phase.MEASURING:
        return tr("{name}: measured.", name=name)
    if after.phase is Phase.MEASURED:
        return tr("The qubit read 1 in {ones:,} of {all:,} shots.", ones=after.verdict[1], all=sum(after.verdict))
    return tr("Send {number} was lost." if after.phase is Phase.LOST else "Send {number} arrived.", number=number)


def reason(duel: Duel, mover: str) -> str:
    """Why the game ended, with the last mover's name."""
    if duel.phase is Phase.LOST:
        return tr("{name} made send {number}, and noise destroyed the state.", name=mover, number=len(duel.hops))
    if duel.phase is Phase.MEASURED:
        zeros, ones = duel.verdict
        text = tr("{name} bet on a 1, and it came up in {ones:,} of {all:,} shots.")
        return text.format(name=mover, ones=ones, all=zeros + ones)
    return ""
