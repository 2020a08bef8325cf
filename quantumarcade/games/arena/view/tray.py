"""What the tray's wires are called, and what their dials show."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF

from quantumarcade.engine.sides import Side, seat_letter
from quantumarcade.games.arena.cards import CARDS, HAND, LINK, arrow_after
from quantumarcade.games.arena.skirmish.battle import Skirmish
from quantumarcade.games.arena.skirmish.volley import Volley
from quantumarcade.games.arena.view.turn import Turn
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.exact import chance_of_one
from quantumarcade.quantum.explain import ket
from quantumarcade.quantum.gates import Vector
from quantumarcade.text import percent, phrase, tr
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.paint import Painter

_CAPTIONS = {"ry+": phrase("tilt +45°"), "ry-": phrase("tilt −45°"), LINK: phrase("link two")}


def _tile(card: str) -> Tile:
    caption = tr(_CAPTIONS[card]) if card in _CAPTIONS else ""
    if card == LINK:
        return Tile("x", controlled=True, caption=caption)
    return Tile(CARDS[card][0], angle=CARDS[card][1], caption=caption)


def _start(percent: float) -> str:
    return ket(arrow_after(percent))[1:-1]


def _draw_owner(side: Side, seat: int, painter: Painter, centre: QPointF, radius: float) -> None:
    draw_face(painter, centre, 2 * radius, side, seat)


def _attack_wires(turn: Turn, sides: Sequence[Side]) -> list[Wire]:
    if turn.attack is None:
        return []
    strike = turn.attack.strike
    is_skirmish = isinstance(turn.battle, Skirmish)
    aim = tr("Aim") if is_skirmish else tr(strike.constraint)
    wires = [Wire(aim, tip=tr("The attack is on target when this qubit reads 1."), start=_start(strike.keeps))]
    for seat, exposure in strike.exposures:
        side = sides[seat]
        is_unique = [each.name for each in sides[: len(turn.battle.fighters)]].count(side.name) == 1
        name = side.name if is_unique else f"{side.name} {seat_letter(seat)}"
        tip = tr("This fighter's shield. The attack gets through when it reads 1.")
        wires.append(Wire(name, tip=tip, seat=seat, start=_start(exposure)))
    return wires


def setup_for(turn: Turn, sides: Sequence[Side], hand: Sequence[str], locked: str) -> Setup:
    wires = _attack_wires(turn, sides)
    fixed = []
    if attack := turn.attack:
        for op, (_, seat) in zip(turn.ops(attack.shielding), attack.shielding, strict=True):
            owner = partial(_draw_owner, sides[seat or 0], seat or 0)
            fixed.append(Fixed(op, tip=tr("This fighter's own card, played as a shield."), emblem=owner))
        fixed += [Fixed(op, True, tr("The attacker's card.")) for op in turn.ops(attack.cards)]
    if turn.shield_wire is not None:
        tip = tr("A card here stays on your own shield until your next turn, for all to see.")
        start = _start(turn.battle.exposure_at(turn.to))
        wires.append(Wire(tr("My shield"), tip=tip, seat=turn.battle.mover, spare=True, start=start))
    return Setup(
        tuple(wires or [Wire(tr("Aim"), spare=True)]),
        (tuple(fixed),),
        palette=tuple(map(_tile, hand)),
        locked=locked,
        refusal=turn.refusal,
        displaces=lambda new, old: new.target == old.target == turn.shield_wire,
        first_wire=1 if turn.attack else 0,
        hint=tr("More wires open here once a weapon reaches a rival.") if turn.is_open and not turn.attack else "",
        is_hand=True,
        slots=HAND if turn.is_open else 0,
    )


def arrows_of(turn: Turn, ops: Ops) -> list[Vector]:
    attack = turn.armed(ops)
    arrows = []
    if attack:
        arrows = [
            attack.arrow(wire) if isinstance(attack, Volley) else arrow_after(*attack.factor(wire))
            for wire in turn.wires
        ]
    if turn.shield_wire is not None:
        shield = turn.shield(ops)
        arrows.append(arrow_after(turn.battle.exposure_at(turn.to), (shield,) if shield else ()))
    return arrows


def captions_of(turn: Turn, arrows: Sequence[Vector]) -> list[str]:
    """A state with no name shows its chance in the name's place."""
    captions = []
    for wire, arrow in enumerate(arrows):
        chance = percent(chance_of_one(arrow)) if ket(arrow) else ""
        is_aim = wire == 0 and turn.attack is not None
        caption = tr("{chance} aim", chance=chance) if is_aim else tr("{chance} through", chance=chance)
        captions.append(caption.strip())
    return captions
