"""Damage and health as bars."""

from collections.abc import Sequence
from dataclasses import dataclass

from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.arena.battle import Attack, Battle
from quantumarcade.games.arena.circuit import shares
from quantumarcade.games.arena.weapons import WEAPONS
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import tr
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, shots_caption
from quantumarcade.widgets.theme import seat_colour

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
    return f"{amount:.1f}".removesuffix(".0")


def exact_label(amount: float) -> str:
    return tr("exact: {amount}", amount=points(amount))


def _bar(scene: Scene[Battle], seat: int, amount: float, outline: float | None = None, detail: str = "") -> Damage:
    name = scene.sides[seat].name if len(scene.sides) <= 3 else seat_letter(seat)
    return Damage(name, seat_colour(seat), amount, outline, detail)


def measured_chart(scene: Scene[Battle], attack: Attack, shots: Shots) -> Chart:
    measured = zip(
        attack.expected().items(), shares(shots.counts, len(attack.strike.victims), shots.wanted), strict=True
    )
    bars = [_bar(scene, seat, amount, exact, exact_label(exact)) for (seat, exact), amount in measured]
    return damage_chart(
        tr("Measured damage"), tr("{shots}. Dashed: exact.", shots=shots_caption(shots)), bars, _STRONGEST
    )


def exact_chart(scene: Scene[Battle], attack: Attack, before: Attack | None) -> Chart:
    bars = [
        _bar(scene, seat, amount, before.expected()[seat] if before else None)
        for seat, amount in attack.expected().items()
    ]
    caption = tr("Exact values. Dashed: before.") if before else tr("Exact values, without noise.")
    return damage_chart(tr("Damage"), caption, bars, _STRONGEST)
