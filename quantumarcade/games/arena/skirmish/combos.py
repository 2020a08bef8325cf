"""The tricks that an attack's cards pull off, for the field to announce."""

from dataclasses import dataclass

from quantumarcade.games.arena.battle import Attack
from quantumarcade.games.arena.cards import LINK, as_held, card_name, chance_after, control_of
from quantumarcade.games.arena.skirmish.volley import Volley
from quantumarcade.text import phrase, tr

_UNDOING = {"x": "x", "h": "h", "z": "z", "ry+": "ry-", "ry-": "ry+"}
_CANCELLED = phrase("shield cancelled")
_INTERFERENCE = phrase("interference")
_WIDE_OPEN = phrase("shield wide open")
_PERFECT_AIM = phrase("perfect aim")
_LINKED = phrase("shields linked")
_ENTANGLED = phrase("entangled")
_SURE = 0.999


@dataclass(frozen=True)
class Combo:
    cards: tuple[str, ...]  # a shield's first, if it takes part
    name: str

    def in_words(self) -> str:
        return tr("Combo {cards}: {name}.", cards="·".join(map(card_name, self.cards)), name=tr(self.name))


def _on_wire(volley: Volley, wire: int | None) -> Combo | None:
    percent, cards = volley.factor(wire)
    played = tuple(card for card, on in volley.cards if on == wire)
    shield = cards[: len(cards) - len(played)]
    after = chance_after(percent, cards)
    if after <= chance_after(percent, shield) + 1e-9:
        return None
    if shield and played == (_UNDOING[shield[0]],):
        return Combo(cards, _CANCELLED)
    if after < _SURE:
        return None
    if cards[-2:] == ("z", "h"):
        return Combo(cards[-2:], _INTERFERENCE)
    return Combo(cards, _PERFECT_AIM if wire is None else _WIDE_OPEN)


def combo_of(attack: Attack | None) -> Combo | None:
    """The longest, if there are several."""
    if not isinstance(attack, Volley):
        return None
    for card, _ in attack.cards:
        if (control := control_of(card)) is not None:
            earlier = tuple(as_held(each) for each, on in attack.cards if on == control)
            is_entangled = sum(each**2 for each in attack.arrow(control)) < _SURE
            return Combo((*earlier, LINK), _ENTANGLED if is_entangled else _LINKED)
    found = filter(None, (_on_wire(attack, wire) for wire in reversed(attack.wires)))
    return max(found, key=lambda combo: len(combo.cards), default=None)
