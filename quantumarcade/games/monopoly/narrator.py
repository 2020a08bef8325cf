"""Quantum Monopoly's events, in words."""

from collections.abc import Sequence
from typing import Any

from quantumarcade.engine.banter import remark_on
from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER, Character, Mood, Remark
from quantumarcade.engine.events import Event, Reason
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.games.monopoly.events import (
    CardPlayed,
    CitizenshipReached,
    EveryoneBankrupt,
    LastMerchantTrading,
    LastRoundPlayed,
    MerchantTravelled,
)
from quantumarcade.games.monopoly.landlords import narrator as landlords
from quantumarcade.games.monopoly.landlords.events import RichestLandlord
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.games.monopoly.market import Market, Play
from quantumarcade.games.monopoly.money import money
from quantumarcade.games.monopoly.odds import gain_from
from quantumarcade.text import phrase, tr

_HABITS = {
    PIP: phrase("I play any card on any wire, even my own!"),
    BOLT: phrase("I grab the biggest lead now, and never look ahead."),
    DUCHESS: phrase("I consider every rival's reply before I play."),
    WATCHER: phrase("I look far ahead, and keep my H cards until they pay."),
}


class MonopolyNarrator(Narrator):
    def habit(self, character: Character, seen: Market | Town) -> str:
        habits = landlords.HABITS if isinstance(seen, Town) else _HABITS
        return tr(habits[character])

    def remark(self, scene: Scene[Any], seat: int) -> Remark | None:
        if isinstance(scene.seen, Town):
            return remark_on(scene, seat, *landlords.deed_of(scene, seat))
        for event in scene.events:
            if isinstance(event, CardPlayed) and event.seat == seat:
                return remark_on(scene, seat, _my_card(event, scene.sides), _mood_of(event, scene.seen))
            if isinstance(event, MerchantTravelled) and event.seat == seat:
                return remark_on(scene, seat, *_my_trip(event))
        return remark_on(scene, seat, "", Mood.CALM)

    def word_event(self, event: Event, sides: Sequence[Side]) -> str:
        match event:
            case CardPlayed():
                return card_played(event.seat, event.play, sides)
            case MerchantTravelled():
                return _trip(event, sides[event.seat])
        return landlords.word_event(event, sides)

    def word_reason(self, reason: Reason, sides: Sequence[Side]) -> str:
        match reason:
            case RichestLandlord():
                return landlords.word_ending(reason)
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


def _qubits(play: Play) -> str:
    return " → ".join(f"q{qubit}" for qubit in play.op.qubits)


def card_played(seat: int, play: Play, sides: Sequence[Side]) -> str:
    player = sides[seat]
    owner = sides[play.gateway]
    gate = {"card": play.op.label, "qubits": _qubits(play)}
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


def _my_card(card: CardPlayed, sides: Sequence[Side]) -> str:
    owner = sides[card.play.gateway]
    gate = {"card": card.play.op.label, "qubits": _qubits(card.play)}
    if card.play.gateway == card.seat:
        return tr("I played {card} on my {qubits}.", **gate)
    if owner.is_you:
        return tr("I played {card} on your {qubits}.", **gate)
    return tr("I played {card} on {owner}'s {qubits}.", owner=owner.name, **gate)


def _mood_of(card: CardPlayed, market: Market) -> Mood:
    """A card that costs something now may be part of a plan, so it is no cause for worry."""
    old = gain_from(card.gateway_before, market.board)
    new = gain_from(card.gateway_before.then((card.play.op,)), market.board)
    has_paid = new > old if card.play.gateway == card.seat else new < old
    return Mood.HAPPY if has_paid else Mood.CALM


def _my_trip(trip: MerchantTravelled) -> tuple[str, Mood]:
    if trip.went_bankrupt:
        return tr("I am bankrupt."), Mood.BEATEN
    if trip.gain < 0:
        return tr("I had to pay {sum}.", sum=money(-trip.gain)), Mood.WORRIED
    if trip.gain > 0:
        return tr("I collected {sum}.", sum=money(trip.gain)), Mood.HAPPY
    return tr("My square paid nothing."), Mood.WORRIED


NARRATOR = MonopolyNarrator()
