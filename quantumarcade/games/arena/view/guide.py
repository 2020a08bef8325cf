"""A first skirmish's lessons, one idea a round: breaking a shield, moving, and raising one's own."""

from dataclasses import dataclass

from quantumarcade.games.arena.cards import chance_after
from quantumarcade.games.arena.skirmish.campaign import MissionBattle
from quantumarcade.games.arena.skirmish.combos import combo_of
from quantumarcade.games.arena.view.turn import Turn
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import tr

LAST_ROUND = 4


@dataclass(frozen=True)
class Lesson:
    text: str
    card: int | None = None  # an arrow leads from this card of the hand
    wire: int | None = None  # to this wire
    points_at_button: bool = False


def lesson_for(turn: Turn, ops: Ops) -> Lesson | None:
    battle = turn.battle
    hand = battle.fighters[battle.mover].hand
    attack = turn.armed(ops)
    if isinstance(battle, MissionBattle):
        return None
    if battle.round == 1 and attack:
        if combo_of(attack) and len(ops) == 1:
            return Lesson(
                tr("The shield is open again. Fire! Keep your other cards: you draw only one a turn."),
                points_at_button=True,
            )
        if len(ops) > 1:
            return Lesson(tr("You draw only one new card a turn, so spend them with care."))
        if not ops and "h" in hand and attack.shields[0] == "h":
            return Lesson(
                tr("Your rival's H card is a shield. Drag your own H onto that wire, and see what happens."),
                hand.index("h"),
                1,
            )
    if battle.round == 2 and turn.to == battle.fighters[battle.mover].cell and not ops:
        return Lesson(tr("Click a lit cell to move before you fire. Sandy cells beside a crate stop half the pellets."))
    if battle.round == 3 and not ops:
        exposure = battle.exposure_at(turn.to)
        helpful = [index for index, card in enumerate(hand) if chance_after(exposure, (card,)) < exposure / 100 - 0.01]
        if not helpful:
            return Lesson(tr("A card can shield you too, but these don't help here. Try them on grass, and on sand."))
        text = tr("A card can shield you too. Hold this one over your own wire, to see how much gets through.")
        return Lesson(text, helpful[0], turn.shield_wire)
    if battle.round == LAST_ROUND and not ops:
        return Lesson(
            tr("Your rival's cards are on the right. Which shield can't they undo? Missions teach more tricks.")
        )
    return None
