"""A turn as the coach names it."""

from quantumarcade.engine.coaching import comma_list, paragraph
from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.arena.battle import Attack, Battle
from quantumarcade.games.arena.cards import card_name
from quantumarcade.games.arena.maps import cell_name
from quantumarcade.games.arena.moves import Move
from quantumarcade.games.arena.skirmish.volley import Volley
from quantumarcade.text import Message, message, phrase

_AIMED = {
    "knife": phrase("knife at {cell}"),
    "rifle": phrase("rifle at {cell}"),
    "grenade": phrase("grenade at {cell}"),
}


def describe_place(move: Move) -> Message:
    stand = message("Stand on {cell}.", cell=cell_name(move.to))
    return paragraph(stand, message("Aim at {cell}.", cell=cell_name(move.target))) if move.target else stand


def _card_on(attack: Attack, card: str, seat: int | None) -> Message:
    name = card_name(card)
    if isinstance(attack, Volley):
        if seat is None:
            return message("{card} on the aim", card=name)
        return message("{card} on {letter}'s shield", card=name, letter=seat_letter(seat))
    if seat is None:
        return message("{card} on “{factor}”", card=name, factor=message(attack.strike.constraint))
    return message("{card} on {letter}'s exposure", card=name, letter=seat_letter(seat))


def describe_turn(battle: Battle, move: Move) -> Message:
    if move.to == battle.fighters[battle.mover].cell:
        parts = [message("Stay on {cell}", cell=cell_name(move.to))]
    else:
        parts = [message("Go to {cell}", cell=cell_name(move.to))]
    if attack := battle.attack_of(move):
        parts.append(message(_AIMED[move.weapon], cell=cell_name(attack.strike.target)))
        parts += [_card_on(attack, card, seat) for card, seat in move.cards]
    if move.shield:
        parts.append(message("{card} as shield", card=card_name(move.shield)))
    return comma_list(*parts)
