"""What the table says during a rally of bluff."""

from collections import Counter
from collections.abc import Sequence

from quantumarcade.engine.sides import Side
from quantumarcade.games.teleport.bluff.rally import DECK, Rally
from quantumarcade.games.teleport.bluff.square import Truth, after, ket, truth_of
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.table.note import Note

CARD_MEANINGS = {
    "h": phrase("H swaps 0 with +, and 1 with −."),
    "x": phrase("X swaps 0 with 1. It does nothing to + or −."),
    "z": phrase("Z swaps + with −. It does nothing to 0 or 1."),
}
REPAIR_MEANING = phrase("A repair is not one of your cards. Use it only if its bit is 1.")
WHY_BITS = phrase("Without the bits, you couldn't know how it was scrambled.")
_RISKS = {
    Truth.TRUE: phrase("Your claim is true, so a test would pay you extra."),
    Truth.TOSS: phrase("A test for {claim} would be a coin toss."),
    Truth.OPPOSITE: phrase("That is the opposite of {claim}, so a test would catch you."),
}


def status(rally: Rally, sides: Sequence[Side], is_deciding: bool) -> tuple[str, str]:
    sender = sides[rally.sender]
    receiver = sides[rally.receiver]
    if rally.answer:
        return tr("Testing"), tr("To look is to measure, which can change a qubit. So one shot decides.")
    if rally.claim is None and is_deciding:
        return tr("You send"), tr("Drag one or two cards onto the wire. Then claim an order, truly or not.")
    if rally.claim is None:
        return tr("{name} sends", name=sender.name), tr("The cards go face down.")
    if rally.repairs is None:
        return tr("Teleporting"), tr(
            "The sender measures. The pair's far half then has the state, but is useless without two bits."
        )
    if not is_deciding:
        return tr("{name} to answer", name=receiver.name), tr("Trust the claim, or test it?")
    question = tr(
        "{name} drew two of {cards}; you hold the rest. Could they turn {start} into {claim}?",
        cards=" ".join((Counter(DECK) - Counter(rally.spare)).elements()).upper(),
        name=sender.name,
        start=ket(rally.start),
        claim=ket(rally.claimed),
    )
    return tr("Is it really {claim}?", claim=ket(rally.claimed)), question


def plan_note(rally: Rally, cards: str, claim: str, index: int | None) -> Note:
    """`index` is that of the card to explain."""
    made = after(rally.start, cards)
    risk = (
        tr(_RISKS[truth_of(claim, made)], claim=ket(claim))
        if claim
        else tr("No order asks for that. Click one to bluff.")
    )
    title = tr("You are making {state}", state=ket(made))
    if index is None:
        return Note(title, risk)
    old = after(rally.start, cards[:index])
    new = after(old, cards[index])
    fields = {"card": cards[index].upper(), "old": ket(old), "new": ket(new)}
    effect = (
        tr("{card} does nothing to {old}.", **fields) if old == new else tr("{card} turns {old} into {new}.", **fields)
    )
    return Note(title, f"{effect} {risk}")


def arrival_note(rally: Rally, receiver: Side) -> Note:
    """For the sender, who knows what was sent."""
    assert rally.state
    arrived = after(rally.state, (rally.repairs or "")[::-1])
    fields = {"name": receiver.name, "sent": ket(rally.state), "arrived": ket(arrived)}
    if not rally.repairs:
        text = tr("By luck it came through as {sent}. Only the bits, 0 and 0, could tell {name} so.", **fields)
    elif arrived == rally.state:
        text = tr(
            "That scrambling happens to leave {sent} alone. {name} can't know, and repairs as the bits say.", **fields
        )
    else:
        text = tr("Your {sent} first came out as {arrived}! The two bits told {name} how to turn it back.", **fields)
    return Note(tr("Teleported"), text)
