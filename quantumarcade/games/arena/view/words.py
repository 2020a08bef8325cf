"""What the arena says."""

from collections.abc import Sequence

from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side, seat_letter
from quantumarcade.games.arena.battle import STORM_DAMAGE, STORM_ROUNDS, Attack, Battle
from quantumarcade.games.arena.cards import card_name, chance_after
from quantumarcade.games.arena.moves import Played
from quantumarcade.games.arena.view.charts import points
from quantumarcade.games.arena.weapons import IN_THE_OPEN, WEAPONS
from quantumarcade.text import percent, tr


def loss(amount: float) -> str:
    return f"−{round(amount)}" if round(amount) else "0"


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
    was, now = percent(before.chance(wire)), percent(attack.chance(wire))
    if was == now:
        return tr("{card} hardly moves {wire}: it stays at {new}.", new=now, **words)
    moved = tr("{card} moves {wire} from {old} to {new}.", old=was, new=now, **words)
    old, new = before.expected(), attack.expected()
    changes = (
        f"{seat_letter(seat)}: {points(old[seat])} → {points(new[seat])}" for seat in new if wire in (None, seat)
    )
    return tr("{moved} Damage to {changes}.", moved=moved, changes=", ".join(changes))


def shield_harms(card: str, exposure: int) -> bool:
    return bool(card) and chance_after(exposure, (card,)) > exposure / 100 + 1e-9


def shield_effect(card: str, exposure: int) -> str:
    if card == "z":
        return tr("As a shield, Z stops nothing by itself. It changes what an attacker's H or Ry would do.")
    return tr(
        "As a shield, {card} raises your exposure {where} from {old} to {new}, so you would take more damage."
        if shield_harms(card, exposure)
        else "As a shield, {card} lowers your exposure {where} from {old} to {new}, until your next turn.",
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


def _cards_used(attack: Attack) -> list[str]:
    bare = Attack(attack.strike, attack.shields)
    sentences = []
    for wire in dict.fromkeys(on for _, on in attack.cards):
        old, new = percent(bare.chance(wire)), percent(attack.chance(wire))
        cards = ", ".join(card_name(card) for card, on in attack.cards if on == wire)
        text = tr("{cards} left {wire} at {new}.") if old == new else tr("{cards} took {wire} from {old} to {new}.")
        sentences.append(text.format(cards=cards, wire=wire_name(attack, wire), old=old, new=new))
    return sentences


def _loss_of(name: str, damage: int, health: int) -> str:
    if damage > health:
        return tr("{name} took {damage} with only {health} left", name=name, damage=damage, health=health)
    return tr("{name} lost {amount}", name=name, amount=damage)


def narrate(before: Battle, after: Battle, sides: Sequence[Side]) -> str:
    report = after.report
    assert report
    name, move, parts = sides[report.seat].name, report.move, []
    if report.attack and report.damage is not None:
        losses = (
            _loss_of(sides[seat].name, amount, before.fighters[seat].health)
            for seat, amount in zip(report.attack.strike.victims, report.damage, strict=True)
        )
        parts += [f"{tr(WEAPONS[move.weapon].name)} ({name}): {', '.join(losses)}.", *_cards_used(report.attack)]
    elif report.attack:
        parts.append(tr("{name} attacked: {weapon}.", name=name, weapon=tr(WEAPONS[move.weapon].name)))
    else:
        moved = move.to != before.fighters[report.seat].cell
        parts.append(tr("{name} moved.", name=name) if moved else tr("{name} waited.", name=name))
    if move.shield:
        parts.append(tr("{name} raised a shield: {card}.", name=name, card=card_name(move.shield)))
    if report.stormed:
        names = ", ".join(sides[seat].name for seat in report.stormed)
        parts.append(tr("The storm took {damage} from: {names}.", damage=STORM_DAMAGE, names=names))
    if fallen := [sides[seat].name for seat in before.standing if seat not in after.standing]:
        parts.append(tr("Out: {names}.", names=", ".join(fallen)))
    return " ".join(parts)


def recap(scene: Scene[Battle]) -> str:
    """The last turn, unless an earlier one since the viewer's own hurt them: that matters more."""
    step = last = len(scene.past) - 1
    while scene.can_move and step and (report := scene.past[step].report) and report.seat != scene.viewer:
        if report.damage and report.attack and scene.viewer in report.attack.strike.victims:
            last = step
            break
        step -= 1
    return narrate(scene.past[last - 1], scene.past[last], scene.sides)


def advice(battle: Battle, attack: Attack | None, armed: bool, harmful_shield: bool) -> str:
    """For the turn being planned."""
    if attack and battle.mover in attack.strike.victims:
        alone = len(attack.strike.victims) == 1
        return tr("Careful: this hits only you!") if alone else tr("Careful: this blast hits you too!")
    if harmful_shield:
        return tr("Careful: that shield makes you easier to hurt!")
    if attack:
        return tr("Drop cards on the shaded wires to boost the attack, or keep one as a shield.")
    if armed:
        return tr("No rival is in range: from here it would hit only you. Pick Move to get closer.")
    first_step = tr("Click a cell to move, then pick a weapon or end your turn.")
    return f"{first_step} {storm_news(battle.round)}".strip()
