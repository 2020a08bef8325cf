"""Damage as bars, for the table and the Workshop."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from quantumarcade.engine.sides import Side, seat_letter
from quantumarcade.games.arena.battle import Attack, Battle
from quantumarcade.games.arena.circuit import shares
from quantumarcade.games.arena.events import AttackLanded
from quantumarcade.games.arena.skirmish.campaign import MissionBattle
from quantumarcade.games.arena.skirmish.volley import PELLETS, Volley, hit_odds
from quantumarcade.games.arena.weapons import WEAPONS
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import number, percent, tr, tr_plural
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, shots_caption
from quantumarcade.widgets.theme import bright, seat_colour

_STRONGEST = max(weapon.damage for weapon in WEAPONS.values())


@dataclass(frozen=True)
class Damage:
    """One player's bar."""

    name: str
    colour: str
    amount: float
    outline: float | None = None
    detail: str = ""


def damage_chart(title: str, caption: str, players: Sequence[Damage], top: float) -> Chart:
    groups = tuple(
        Group((Bar(each.amount, each.colour, each.outline, text=points(each.amount)),), each.name, each.detail)
        for each in players
    )
    return Chart(title, caption, groups, top=top, unit=points)


def points(amount: float) -> str:
    return number(round(amount, 1), ".10g")


def exact_label(amount: float) -> str:
    return tr("exact: {amount}", amount=points(amount))


def _name(sides: Sequence[Side], seat: int, attack: Attack) -> str:
    return sides[seat].name if len(attack.strike.victims) == 1 else seat_letter(seat)


def _classic_chart(
    title: str, caption: str, sides: Sequence[Side], attack: Attack, amounts: Iterable[float], outlines: Attack | None
) -> Chart:
    groups = []
    for seat, amount in zip(attack.strike.victims, amounts, strict=True):
        name = _name(sides, seat, attack)
        outline = outlines.expected()[seat] if outlines else None
        bar = Bar(amount, bright(seat_colour(seat)), outline, name, points(amount), tip=f"{name}: {points(amount)}")
        groups.append(Group((bar,), foot=name))
    return Chart(title, caption, tuple(groups), top=_STRONGEST, unit=points)


def _hits_chart(
    title: str,
    caption: str,
    sides: Sequence[Side],
    volley: Volley,
    healths: Sequence[int],
    before: Attack | None,
    hits: Sequence[int] = (),
) -> Chart:
    """The chance of each number of hits, for each victim. Knockouts are gold, and a star marks what happened."""
    groups = []
    for count in range(PELLETS + 1):
        bars = []
        for place, (seat, health) in enumerate(zip(volley.strike.victims, healths, strict=True)):
            chance = hit_odds(volley.pellet(seat))[count]
            outline = hit_odds(before.pellet(seat))[count] if isinstance(before, Volley) else None
            role = "bright_mix" if count >= health else bright(seat_colour(0 if len(healths) == 1 else seat))
            mark = "" if hits and hits[place] == count else None
            tip = tr_plural(
                "{name} takes {count} hit: {chance}.",
                "{name} takes {count} hits: {chance}.",
                count,
                name=sides[seat].name,
                chance=percent(chance),
            )
            bars.append(
                Bar(chance if chance > 0.002 else 0, role, outline and round(outline, 3), str(count), "", mark, tip)
            )
        groups.append(Group(tuple(bars), foot=str(count)))
    return Chart(title, caption, tuple(groups))


def odds_chart(battle: Battle, sides: Sequence[Side], attack: Attack, before: Attack | None) -> Chart:
    caption = tr("Exact odds. Dashed: before.") if before else tr("Exact odds, without noise.")
    if not isinstance(attack, Volley):
        return _classic_chart(tr("Damage"), caption, sides, attack, attack.expected().values(), before)
    healths = [battle.fighters[seat].health for seat in attack.strike.victims]
    rivals = (seat for seat in attack.strike.victims if seat != battle.mover)
    knockout = max((attack.knockout(seat, battle.fighters[seat].health) for seat in rivals), default=0)
    title = tr("Knockout {chance}", chance=percent(knockout)) if knockout else tr("How many hit?")
    if isinstance(battle, MissionBattle):
        title = tr("Chance to win {chance}", chance=percent(battle.chance_to_win(attack)))
    return _hits_chart(title, caption, sides, attack, healths, before)


def shots_chart(sides: Sequence[Side], attack: Attack, shots: Shots) -> Chart:
    """While they stream in, and until the attack has landed."""
    measured = shares(shots.counts, len(attack.strike.victims), shots.wanted)
    if not isinstance(attack, Volley):
        return _classic_chart(tr("Measured damage"), shots_caption(shots), sides, attack, measured, attack)
    groups = []
    for seat, hit in zip(attack.strike.victims, measured, strict=True):
        taken = shots.taken / shots.wanted
        pellet = attack.pellet(seat)
        cases = (
            (tr("hit"), hit / 100, pellet, "bright_mix"),
            (tr("miss"), taken - hit / 100, 1 - pellet, "bright_meter"),
        )
        bars = (
            Bar(share, role, exact, name, percent(share / taken), tip=name, lines=((name, "table_dim"),))
            for name, share, exact, role in cases
        )
        groups.append(Group(tuple(bars), foot=_name(sides, seat, attack)))
    return Chart(tr("Ten of these fly"), shots_caption(shots), tuple(groups), top=1)


def landed_chart(sides: Sequence[Side], landed: AttackLanded, shots: Shots) -> Chart:
    attack = landed.attack
    if not isinstance(attack, Volley):
        return shots_chart(sides, attack, shots)
    healths = [wound.health_before for wound in landed.wounds]
    hits = [wound.damage for wound in landed.wounds]
    return _hits_chart(tr("What hit: ★"), tr("Against the exact odds."), sides, attack, healths, None, hits)
