"""A scene as the field and its columns show it."""

from dataclasses import replace

from quantumarcade.engine.cast import Mood, Remark
from quantumarcade.engine.scene import Scene
from quantumarcade.games.arena.battle import STORM_ROUNDS, Battle
from quantumarcade.games.arena.cards import arrow_after
from quantumarcade.games.arena.events import AttackLanded, wounds_to
from quantumarcade.games.arena.maps import cell_name
from quantumarcade.games.arena.narrator import NARRATOR, lineup
from quantumarcade.games.arena.skirmish.campaign import MissionBattle
from quantumarcade.games.arena.skirmish.missions import MISSIONS
from quantumarcade.games.arena.skirmish.volley import PELLETS, Volley
from quantumarcade.games.arena.view.figures import Figure
from quantumarcade.games.arena.view.roster import Rival
from quantumarcade.games.arena.view.tray import arrows_of
from quantumarcade.games.arena.view.turn import Turn
from quantumarcade.games.arena.view.words import loss
from quantumarcade.games.arena.weapons import RIFLE
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import tr, tr_plural

_STEPS_REMEMBERED = 12


def before_the_landing(scene: Scene[Battle], landed: AttackLanded) -> Battle:
    """As the field must stay until the pellets have flown."""
    battle = scene.seen
    for seat, fighter in enumerate(battle.fighters):
        if wounds := wounds_to(seat, scene.events):
            battle = battle.with_fighter(seat, replace(fighter, health=wounds[0].health_before))
    has_turned = battle.mover <= landed.seat and not scene.ending
    return replace(battle, mover=landed.seat, round=battle.round - has_turned)


def figures_of(scene: Scene[Battle], turn: Turn, ops: Ops, moods: dict[int, Mood]) -> tuple[Figure, ...]:
    battle = turn.battle
    sides = lineup(scene.sides)
    arrows = dict(zip(turn.wires, arrows_of(turn, ops), strict=False))
    cells = [
        turn.to if turn.is_open and seat == battle.mover else each.cell for seat, each in enumerate(battle.fighters)
    ]
    figures = []
    for seat, fighter in enumerate(battle.fighters):
        is_planning = turn.is_open and seat == battle.mover
        shield = turn.shield(ops) if is_planning else fighter.shield
        arrow = arrow_after(battle.exposure_at(cells[seat]), (shield,) if shield else ())
        strike = turn.attack.strike if turn.attack and turn.attack.strike.origin == cells[seat] else None
        others = [cells[each] for each in battle.standing if each != seat]
        facing = (
            strike.target if strike else min(others, key=lambda cell: abs(cell[0] - cells[seat][0]), default=(9, 0))
        )
        figure = Figure(sides[seat], seat, cells[seat], fighter.health, battle.full_health, arrow, shield)
        figures.append(
            replace(
                figure,
                arrow=arrow if is_planning else arrows.get(seat, arrow),
                mood=moods.get(seat, Mood.CALM),
                weapon=strike.weapon if strike else RIFLE,
                faces=1 if facing[0] >= cells[seat][0] else -1,
            )
        )
    return tuple(figures)


def forecast_tags(turn: Turn, ops: Ops) -> dict[int, tuple[str, str]]:
    attack = turn.armed(ops)
    tags = {}
    for seat, amount in attack.expected().items() if attack else ():
        hits = tr("About {hits} of {pellets} hit", hits=round(amount), pellets=PELLETS)
        if min(amount, PELLETS - amount) < 1e-6:
            hits = tr("{hits} of {pellets} hit", hits=round(amount), pellets=PELLETS)
        is_own = attack is not None and turn.battle.places(turn.battle.mover, turn.to).get(attack.strike.origin) == seat
        tags[seat] = (hits if isinstance(attack, Volley) else loss(amount), "bright_bad" if is_own else "bright_mix")
    return tags


def loss_tags(scene: Scene[Battle]) -> dict[int, tuple[str, str]]:
    wounded = ((seat, wounds_to(seat, scene.events)) for seat in range(len(scene.seen.fighters)))
    return {seat: (loss(sum(each.damage for each in wounds)), "bright_bad") for seat, wounds in wounded if wounds}


def latest_remark(scene: Scene[Battle]) -> tuple[int, Remark] | None:
    """The last that any bot made, or else the first bot's habit. Where one step moves several, they take turns."""
    cast = {seat: side.character for seat, side in enumerate(scene.sides[: len(scene.seen.fighters)]) if side.character}
    steps = range(len(scene.history), max(0, len(scene.history) - _STEPS_REMEMBERED), -1)
    for step in steps[:1] if scene.ending else steps:
        then = replace(scene, history=scene.history[:step])
        if said := [(seat, remark) for seat in cast if (remark := NARRATOR.remark(then, seat))]:
            return said[step % len(said)]
    if not cast:
        return None
    taunt = tr(scene.seen.mission.taunt) if isinstance(scene.seen, MissionBattle) else ""
    return min(cast), Remark(taunt or NARRATOR.habit(cast[min(cast)], scene.seen), Mood.CALM)


def rivals_of(scene: Scene[Battle], battle: Battle, me: int, said: tuple[int, Remark] | None) -> tuple[Rival, ...]:
    remarks = dict([said] if said else [])
    if isinstance(battle, MissionBattle):
        return (Rival(scene.sides[1], 1, None, remark=remarks.get(1)),)
    others = ((seat, fighter) for seat, fighter in enumerate(battle.fighters) if seat != me)
    return tuple(Rival(scene.sides[seat], seat, each, seat == battle.mover, remarks.get(seat)) for seat, each in others)


def round_lines(battle: Battle) -> tuple[str, str]:
    if isinstance(battle, MissionBattle):
        return tr("Mission {number} of {count}", number=battle.number, count=len(MISSIONS)), tr(battle.mission.title)
    title = tr("Round {number}", number=battle.round)
    if battle.round >= STORM_ROUNDS[0]:
        return title, tr("The storm costs {damage} a round.", damage=battle.storm_damage)
    return title, tr_plural(
        "A storm hits the edge in {count} round.",
        "A storm hits the edge in {count} rounds.",
        STORM_ROUNDS[0] - battle.round,
    )


def field_in_words(scene: Scene[Battle], battle: Battle) -> str:
    sides = lineup(scene.sides)
    fighters = ((sides[seat], battle.fighters[seat]) for seat in battle.standing)
    return " ".join(
        tr("{name}: {cell}, health {health}.", name=side.name, cell=cell_name(fighter.cell), health=fighter.health)
        for side, fighter in fighters
    )
