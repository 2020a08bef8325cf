"""What the caption and the buttons say about a turn."""

from quantumarcade.engine.events import Events, find_event
from quantumarcade.engine.scene import Scene
from quantumarcade.games.arena.battle import Attack, Battle, in_storm
from quantumarcade.games.arena.cards import card_name, chance_after, control_of
from quantumarcade.games.arena.events import AttackLanded, TurnEvent
from quantumarcade.games.arena.narrator import NARRATOR
from quantumarcade.games.arena.skirmish.battle import Skirmish
from quantumarcade.games.arena.skirmish.campaign import MissionBattle
from quantumarcade.games.arena.skirmish.volley import PELLETS, Volley
from quantumarcade.games.arena.view import classic_words
from quantumarcade.games.arena.view.turn import Turn
from quantumarcade.games.arena.weapons import GRENADE, KNIFE, RIFLE, WEAPONS
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import percent, phrase, tr, tr_plural
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.table.note import Note

_VERBS = {KNIFE: phrase("Stab"), RIFLE: phrase("Fire"), GRENADE: phrase("Throw")}


def loss(amount: float) -> str:
    return f"−{round(amount)}" if round(amount) else "0"


def tool_detail(battle: Battle, seat: int, tool: str) -> str:
    if tool not in WEAPONS:
        return tr("no attack")
    strength = f"{battle.ratings.strength(tool)}%"
    if tool == GRENADE:
        return tr_plural(
            "{strength}, {count} left", "{strength}, {count} left", battle.fighters[seat].grenades, strength=strength
        )
    return f"{strength}, {tr(WEAPONS[tool].reach)}"


def fire_label(attack: Attack) -> tuple[str, str]:
    """With its small print."""
    pellets = tr_plural("{count} pellet", "{count} pellets", PELLETS) if isinstance(attack, Volley) else ""
    if pellets and attack.strike.weapon == KNIFE:
        pellets = tr_plural("{count} jab", "{count} jabs", PELLETS)
    return tr(_VERBS[attack.strike.weapon]), pellets


def status(scene: Scene[Battle], turn: Turn, ops: Ops) -> tuple[str, str]:
    """The headline and the prompt."""
    battle = turn.battle
    side = scene.sides[battle.mover]
    attack = turn.armed(ops)
    if not turn.is_open and battle.report and attack and (battle.pending or battle is not scene.seen):
        if isinstance(attack, Volley):
            return tr("Firing"), tr("Each pellet is one fresh shot of the circuit. It hits if the shot reads 1.")
        return tr("Firing"), tr("Each fighter's damage is the share of shots in which their qubit reads 1.")
    headline = tr("Your turn") if side.is_you else tr("{name} to play", name=side.name)
    if not turn.is_open:
        return headline, tr("Thinking…")
    if isinstance(battle, MissionBattle):
        return tr("Win this turn"), tr(battle.mission.brief)
    if attack and isinstance(battle, Skirmish) and not scene.history:
        return headline, tr("You move first, so you have 1 health less and no shield yet.")
    if attack:
        return headline, tr("Move if you like, drop cards on the wires, and fire.")
    return headline, tr("Click a lit cell to move. Your rifle needs a clear row, column or diagonal.")


def _warning(turn: Turn, ops: Ops) -> str:
    battle = turn.battle
    if turn.attack and battle.mover in turn.attack.strike.victims:
        return tr("This blast hits you too!")
    if classic_words.shield_harms(turn.shield(ops), battle.exposure_at(turn.to)):
        return tr("That shield makes you easier to hurt!")
    if turn.attack and turn.attack.strike.weapon == KNIFE and turn.attack.strike.keeps < 100:
        return tr("You are wading, so your knife's aim is only {aim}.", aim=f"{turn.attack.strike.keeps}%")
    if in_storm(turn.to, battle.round):
        return tr("Ending the round in the storm costs {damage} health.", damage=battle.storm_damage)
    return ""


def _product(volley: Volley) -> str:
    seat = max(volley.strike.victims, key=volley.pellet)
    return tr(
        "Weapon {weapon} × aim {aim} × through {through} = {pellet} a pellet.",
        weapon=f"{volley.strike.strength}%",
        aim=percent(volley.chance(None)),
        through=percent(volley.chance(seat)),
        pellet=percent(volley.pellet(seat)),
    )


def _card_on_a_volley(volley: Volley, without: Volley, card: str, wire: int | None) -> str:
    fields = {"card": card_name(card), "old": percent(without.chance(wire)), "new": percent(volley.chance(wire))}
    if control_of(card) is not None:
        return tr("CX flips this shield whenever the other is 1: {old} got through, and now {new}.", **fields)
    if fields["old"] != fields["new"]:
        if wire is None:
            return tr("{card} takes your aim from {old} to {new}.", **fields)
        return tr("{card} takes what gets through from {old} to {new}.", **fields)
    if volley.arrow(wire)[0] * without.arrow(wire)[0] < -1e-9:
        return tr(
            "{card} leaves the odds at {new}, but turns the needle to the other side. An H would notice.", **fields
        )
    if volley.is_linked:  # one wire's arrow can't show what a card does to an entangled pair
        return tr("{card} leaves this wire's own odds at {new}.", **fields)
    return tr("{card} changes nothing here.", **fields)


def _card_as_a_shield(card: str, exposure: int) -> str:
    fields = {"card": card_name(card), "old": percent(exposure / 100), "new": percent(chance_after(exposure, (card,)))}
    if fields["old"] == fields["new"]:
        return tr("As your shield here, {card} stops nothing more: {new} gets through.", **fields)
    return tr("With {card} as your shield, {new} gets through instead of {old}, until your next turn.", **fields)


def _card_note(turn: Turn, edit: Edit, index: int) -> Note:
    op = edit.after[index]
    attack = turn.armed(edit.after)
    without = turn.armed(edit.baseline)
    exposure = turn.battle.exposure_at(turn.to)
    if op.target == turn.shield_wire or attack is None or without is None:
        card = turn.shield(edit.after)
        text = (
            _card_as_a_shield(card, exposure)
            if isinstance(turn.battle, Skirmish)
            else classic_words.shield_effect(card, exposure)
        )
        return Note("", text, is_problem=classic_words.shield_harms(card, exposure))
    ((card, wire),) = turn.cards((op,))
    if isinstance(attack, Volley) and isinstance(without, Volley):
        return Note("", _card_on_a_volley(attack, without, card, wire))
    return Note("", classic_words.card_effect(attack, without.cards, card, wire))


def note(scene: Scene[Battle], turn: Turn, ops: Ops, edit: Edit | None) -> Note:
    if scene.ending:
        return Note(NARRATOR.verdict(scene.ending, scene.sides), NARRATOR.why(scene.ending, scene.sides))
    if not turn.is_open:
        return Note("", recap(scene)) if scene.history and not turn.battle.pending else Note()
    if edit and edit.index is not None and not edit.is_ghost:
        return _card_note(turn, edit, edit.index)
    if warning := _warning(turn, ops):
        return Note(tr("Careful"), warning)
    attack = turn.armed(ops)
    is_untouched = not ops and turn == Turn.standing_on(turn.battle, turn.battle.fighters[turn.battle.mover].cell)
    if is_untouched and scene.history:
        return Note(tr("Last turn"), recap(scene))
    if attack is None or is_untouched or isinstance(turn.battle, MissionBattle):
        return Note()
    return Note("", _product(attack) if isinstance(attack, Volley) else classic_words.sum_of(attack))


def recap(scene: Scene[Battle]) -> str:
    """The last turn, unless an earlier one since the viewer's own hurt them: that matters more."""
    hurt = _step_that_hit_the_viewer(scene) if scene.can_move else None
    return NARRATOR.story(hurt or scene.events, scene.sides)


def _step_that_hit_the_viewer(scene: Scene[Battle]) -> Events | None:
    for events in reversed(scene.history):
        turn = find_event(events, TurnEvent)
        if turn and turn.seat == scene.viewer:
            break
        if isinstance(turn, AttackLanded) and scene.viewer in turn.attack.strike.victims:
            return events
    return None
