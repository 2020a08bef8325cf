"""Quantum Monopoly's events, in words."""

from collections.abc import Sequence

from quantumarcade.engine.events import Event, Reason
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.sides import Side
from quantumarcade.games.monopoly.events import (
    CardPlayed,
    CitizenshipReached,
    EveryoneBankrupt,
    LastMerchantTrading,
    LastRoundPlayed,
    MerchantTravelled,
)
from quantumarcade.games.monopoly.market import Play
from quantumarcade.games.monopoly.money import money
from quantumarcade.text import tr


class MonopolyNarrator(Narrator):
    def word_event(self, event: Event, sides: Sequence[Side]) -> str:
        match event:
            case CardPlayed():
                return card_played(event.seat, event.play, sides)
            case MerchantTravelled():
                return _trip(event, sides[event.seat])
        return ""

    def word_reason(self, reason: Reason, sides: Sequence[Side]) -> str:
        match reason:
            case CitizenshipReached():
                return tr("Citizenship! The richest wallet has reached $2,500.")
            case EveryoneBankrupt():
                return tr("Everyone went bankrupt at once, so the smallest debt wins.")
            case LastMerchantTrading(some_left=True):
                return tr("Every other merchant is bankrupt or has left the game.")
            case LastMerchantTrading():
                return tr("Every other merchant is bankrupt.")
        assert isinstance(reason, LastRoundPlayed)
        return tr("The richest after the last round.")


def card_played(seat: int, play: Play, sides: Sequence[Side]) -> str:
    player = sides[seat]
    owner = sides[play.gateway]
    gate = {"card": play.op.label, "qubits": " → ".join(f"q{qubit}" for qubit in play.op.qubits)}
    if play.gateway == seat and player.is_you:
        return tr("You played {card} on {qubits} of your own gateway.", **gate)
    if play.gateway == seat:
        return tr("{name} played {card} on {qubits} of their own gateway.", name=player.name, **gate)
    if player.is_you:
        return tr("You played {card} on {qubits} of {owner}'s gateway.", owner=owner.name, **gate)
    if owner.is_you:
        return tr("{name} played {card} on {qubits} of your gateway.", name=player.name, **gate)
    return tr("{name} played {card} on {qubits} of {owner}'s gateway.", name=player.name, owner=owner.name, **gate)


def _trip(trip: MerchantTravelled, side: Side) -> str:
    fields = {"sum": money(abs(trip.gain)), "square": f"{trip.square:03b}"}
    if side.is_you:
        if trip.went_bankrupt:
            return tr("You paid {sum} on {square}, bankrupt.", **fields)
        if trip.gain < 0:
            return tr("You paid {sum} on {square}.", **fields)
        return tr("You got {sum} on {square}.", **fields)
    if trip.went_bankrupt:
        return tr("{name} paid {sum} on {square}, bankrupt.", name=side.name, **fields)
    if trip.gain < 0:
        return tr("{name} paid {sum} on {square}.", name=side.name, **fields)
    return tr("{name} got {sum} on {square}.", name=side.name, **fields)


NARRATOR = MonopolyNarrator()
