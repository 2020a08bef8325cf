"""What the arena says."""

from collections.abc import Sequence

from quantumarcade.core.scene import Side, seat_letter
from quantumarcade.core.text import percent, tr
from quantumarcade.games.arena.battle import STORM_DAMAGE, STORM_ROUNDS, Attack, Battle
from quantumarcade.games.arena.cards import card_op, chance_after
from quantumarcade.games.arena.moves import Played
from quantumarcade.games.arena.view.wiring import points
from quantumarcade.games.arena.weapons import IN_THE_OPEN, WEAPONS


def card_name(card: str) -> str:
    return card_op(card, 0).label + card[2:].replace("-", "−")


def wire_name(attack: Attack, wire: int | None) -> str:
    if wire is None:
        return tr("the “{constraint}” factor", constraint=tr(attack.strike.constraint))
    return tr("{letter}'s exposure", letter=seat_letter(wire))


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
    before = Attack(attack.strike, attack.shields, without)
    words = {"card": card_name(card), "wire": wire_name(attack, wire)}
    if abs(before.chance(wire) - attack.chance(wire)) < 1e-9:
        plain, set_up = (
            Attack(attack.strike, attack.shields, (*each.cards, ("h", wire))).chance(wire) for each in (before, attack)
        )
        if abs(plain - set_up) < 1e-9:
            return tr("{card} changes nothing on {wire}.", **words)
        text = "{card} only changes the phase of {wire}. But an H after it would now give {new}, not {old}."
        return tr(text, new=percent(set_up), old=percent(plain), **words)
    moved = tr(
        "{card} moves {wire} from {old} to {new}.",
        old=percent(before.chance(wire)),
        new=percent(attack.chance(wire)),
        **words,
    )
    old, new = before.expected(), attack.expected()
    changes = (
        f"{seat_letter(seat)}: {points(old[seat])} → {points(new[seat])}" for seat in new if wire in (None, seat)
    )
    return tr("{moved} Damage to {changes}.", moved=moved, changes=", ".join(changes))


def shield_effect(card: str, exposure: int) -> str:
    if card == "z":
        return tr("As a shield, Z stops nothing by itself. It changes what an attacker's H or Ry would do.")
    return tr(
        "As a shield, {card} moves your exposure {where} from {old} to {new}, until your next turn.",
        card=card_name(card),
        where=tr("in the open") if exposure == IN_THE_OPEN else tr("in cover"),
        old=percent(exposure / 100),
        new=percent(chance_after(exposure, (card,))),
    )


def storm_news(round_number: int) -> str:
    if round_number + 1 in STORM_ROUNDS:
        return tr("Next round the storm takes the dashed cells.")
    return (
        tr("Ending the round in the storm costs {damage}.", damage=STORM_DAMAGE)
        if round_number >= STORM_ROUNDS[0]
        else ""
    )


def narrate(before: Battle, after: Battle, sides: Sequence[Side]) -> str:
    report = after.report
    assert report
    name, move, parts = sides[report.seat].name, report.move, []
    if report.attack and report.damage is not None:
        hits = zip(report.attack.strike.victims, report.damage, strict=True)
        weapon = tr(WEAPONS[move.weapon].name)
        parts.append(
            f"{weapon} ({name}): "
            + ", ".join(tr("{name} lost {amount}", name=sides[seat].name, amount=amount) for seat, amount in hits)
            + "."
        )
    elif report.attack:
        cards = ", ".join(card_name(card) for card, _ in move.cards) or tr("no cards")
        parts.append(
            tr("{name} attacked: {weapon}, with {cards}.", name=name, weapon=tr(WEAPONS[move.weapon].name), cards=cards)
        )
    else:
        moved = move.to != before.fighters[report.seat].cell
        parts.append(tr("{name} moved.", name=name) if moved else tr("{name} waited.", name=name))
    if move.shield:
        parts.append(tr("Shield of {name}: {card}.", name=name, card=card_name(move.shield)))
    if report.stormed:
        parts.append(tr("The storm hurt {names}.", names=", ".join(sides[seat].name for seat in report.stormed)))
    return " ".join(parts)
