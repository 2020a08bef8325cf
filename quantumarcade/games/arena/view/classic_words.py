"""What the classic rules' cards and shields do, in words."""

from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.arena.battle import Attack
from quantumarcade.games.arena.cards import card_name, chance_after
from quantumarcade.games.arena.moves import Played
from quantumarcade.games.arena.narrator import WireSentence
from quantumarcade.games.arena.view.charts import points
from quantumarcade.games.arena.weapons import IN_COVER, IN_THE_OPEN, WEAPONS
from quantumarcade.text import percent, phrase, tr

_CHANGES_NOTHING = WireSentence(
    phrase("{card} changes nothing on the “{constraint}” factor."),
    phrase("{card} changes nothing on {letter}'s exposure."),
)
_CHANGES_PHASE = WireSentence(
    phrase(
        "{card} only changes the phase of the “{constraint}” factor. But an H after it would now give {new}, not {old}."
    ),
    phrase("{card} only changes the phase of {letter}'s exposure. But an H after it would now give {new}, not {old}."),
)
_HARDLY_MOVES = WireSentence(
    phrase("{card} hardly moves the “{constraint}” factor: it stays at {new}."),
    phrase("{card} hardly moves {letter}'s exposure: it stays at {new}."),
)
_MOVES = WireSentence(
    phrase("{card} moves the “{constraint}” factor from {old} to {new}."),
    phrase("{card} moves {letter}'s exposure from {old} to {new}."),
)
_SHIELD_RAISES = {
    IN_THE_OPEN: phrase(
        "As a shield, {card} raises your exposure in the open from {old} to {new}, so you would take more damage."
    ),
    IN_COVER: phrase(
        "As a shield, {card} raises your exposure in cover from {old} to {new}, so you would take more damage."
    ),
}
_SHIELD_LOWERS = {
    IN_THE_OPEN: phrase(
        "As a shield, {card} lowers your exposure in the open from {old} to {new}, until your next turn."
    ),
    IN_COVER: phrase("As a shield, {card} lowers your exposure in cover from {old} to {new}, until your next turn."),
}


def sum_of(attack: Attack) -> str:
    """The product that the circuit works out, for each player hit."""
    weapon = WEAPONS[attack.strike.weapon]
    return " ".join(
        tr(
            "{letter}: {damage} × {keeps} ({constraint}) × {exposure} (exposure) = {amount}.",
            letter=seat_letter(seat),
            damage=weapon.damage,
            keeps=percent(attack.chance(None)),
            constraint=tr(attack.strike.constraint),
            exposure=percent(attack.chance(seat)),
            amount=points(amount),
        )
        for seat, amount in attack.expected().items()
    )


def card_effect(attack: Attack, without: Played, card: str, wire: int | None) -> str:
    """`attack` has the card on that wire, and `without` are the cards as they lay before."""
    before = Attack(attack.strike, attack.shields, without)
    name = card_name(card)
    if abs(before.chance(wire) - attack.chance(wire)) < 1e-9:
        plain = _chance_after_an_h(before, wire)
        set_up = _chance_after_an_h(attack, wire)
        if abs(plain - set_up) < 1e-9:
            return _CHANGES_NOTHING.about(attack, wire, card=name)
        return _CHANGES_PHASE.about(attack, wire, card=name, old=percent(plain), new=percent(set_up))
    was = percent(before.chance(wire))
    now = percent(attack.chance(wire))
    if was == now:
        return _HARDLY_MOVES.about(attack, wire, card=name, new=now)
    old = before.expected()
    new = attack.expected()
    changes = (
        f"{seat_letter(seat)}: {points(old[seat])} → {points(new[seat])}" for seat in new if wire in (None, seat)
    )
    moved = _MOVES.about(attack, wire, card=name, old=was, new=now)
    damage = tr("Damage to {changes}.", changes=", ".join(changes))
    return f"{moved} {damage}"


def _chance_after_an_h(attack: Attack, wire: int | None) -> float:
    return Attack(attack.strike, attack.shields, (*attack.cards, ("h", wire))).chance(wire)


def shield_harms(card: str, exposure: int) -> bool:
    return bool(card) and chance_after(exposure, (card,)) > exposure / 100 + 1e-9


def shield_effect(card: str, exposure: int) -> str:
    if card == "z":
        return tr("As a shield, Z stops nothing by itself. It changes what an attacker's H or Ry would do.")
    sentences = _SHIELD_RAISES if shield_harms(card, exposure) else _SHIELD_LOWERS
    return tr(
        sentences[exposure],
        card=card_name(card),
        old=percent(exposure / 100),
        new=percent(chance_after(exposure, (card,))),
    )
