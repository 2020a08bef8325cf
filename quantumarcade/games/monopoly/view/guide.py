"""A first game's lessons, one idea a round: moving, the shield, sabotage, and Z. They never say where to go."""

from dataclasses import dataclass

from quantumarcade.games.monopoly.landlords.blows import Stance, stance_of
from quantumarcade.games.monopoly.landlords.plans import Plan
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.games.monopoly.market import WIDTH
from quantumarcade.games.monopoly.view.lanes import AFTER, BEFORE, FIRST_RIVAL
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import tr

_MIDDLE = 1
_SHIELD_ROUND = 2
_SABOTAGE_ROUND = 3
_Z_ROUND = 4


@dataclass(frozen=True)
class Lesson:
    text: str
    gate: Op | None = None  # an arrow leads from its card to its wire on the bench
    points_at_button: bool = False


def has_learnt_all(town: Town) -> bool:
    return town.round > _Z_ROUND


def lesson_for(town: Town, plan: Plan) -> Lesson | None:
    """`plan` is the one that the player has so far."""
    if town.plans:
        text = tr("Now all plans are open. Watch what your rival's card does, and then measure.")
        return Lesson(text, points_at_button=True) if town.round == 1 else None
    if town.round == 1:
        return _moving(plan)
    if town.round == _SHIELD_ROUND:
        return _shielding(town, plan)
    if plan.sabotage:
        return None
    if town.round == _SABOTAGE_ROUND:
        text = tr("You can sabotage too. Drag an X onto a rival's wire, and then plan your own trip.")
        return Lesson(text, Op("x", WIDTH * FIRST_RIVAL + _MIDDLE)) if plan.cards["x"] < town.hand.count("x") else None
    if town.round == _Z_ROUND and not plan.cards:
        text = tr("New card! Z breaks a shield, but does nothing to a bare wire. Your rival has a Z too.")
        return Lesson(text, Op("z", WIDTH * FIRST_RIVAL + _MIDDLE))
    return None


def _moving(plan: Plan) -> Lesson:
    if not (plan.before or plan.after):
        text = tr("Your three wires spell your address. Drag an X onto one: it flips that digit, and you move.")
        return Lesson(text, Op("x", WIDTH * BEFORE + _MIDDLE))
    text = tr("Green tags show what each square pays you. Move or add X cards as you like, then lock in.")
    return Lesson(text, points_at_button=True)


def _shielding(town: Town, plan: Plan) -> Lesson | None:
    if any(stance_of(plan, wire) is Stance.SHIELDED for wire in range(WIDTH)):
        text = tr("That is a shield: swapping two ghosts changes nothing, so an X can't hurt this wire.")
        return Lesson(text, points_at_button=True)
    if not plan.cards:
        return Lesson(tr("Point at a square that pays well. The wires to flip light up: give each an X."))
    if split := next((op for op in plan.before if op.name == "h"), None):
        text = tr("Two ghosts! Drag a second H onto that wire, after the column, to merge them again.")
        return Lesson(text, Op("h", WIDTH * AFTER + split.target))
    struck = next((op.target for _, op in town.past[-1].sabotage_of(town.me)), 0)
    text = tr("A rival's X can knock you off course. To defend a wire, drag an H onto it, before the column.")
    return Lesson(text, Op("h", WIDTH * BEFORE + struck))
