"""The coach of a battle. Prospects are the lead in health over the average rival."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Luck, Scale, as_sentence, paragraph
from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.arena.battle import Attack, Battle, in_storm
from quantumarcade.games.arena.cards import chance_after
from quantumarcade.games.arena.moves import Move
from quantumarcade.games.arena.planner import Planner, temper_of
from quantumarcade.games.arena.turn_words import describe_place, describe_turn
from quantumarcade.text import Message, message, plural_message


def _lead(battle: Battle, seat: int, damage: Mapping[int, float]) -> float:
    health = [max(0, fighter.health - damage.get(each, 0)) for each, fighter in enumerate(battle.fighters)]
    return health[seat] - fmean(health[:seat] + health[seat + 1 :])


def _damage_to_rivals(battle: Battle, attack: Attack) -> dict[int, float]:
    return {seat: amount for seat, amount in attack.expected().items() if seat != battle.mover}


def _advise_attack(battle: Battle, move: Move, attack: Attack) -> tuple[Message, Message]:
    """The idea, and the effect."""
    damage = _damage_to_rivals(battle, attack)
    if any(amount >= battle.fighters[seat].health for seat, amount in damage.items()):
        idea = message("A rival is weak enough to fall this turn.")
    elif move.cards:
        idea = message("You can reach a rival, and your cards can make the attack stronger.")
    else:
        idea = message("You can reach a rival. Keep your cards for when they add more.")
    dealt = round(sum(damage.values()))
    if not move.cards:
        return idea, message("That deals about {dealt}.", dealt=dealt)
    bare = round(sum(_damage_to_rivals(battle, replace(attack, cards=())).values()))
    return idea, message("That deals about {dealt}, against {bare} without cards.", dealt=dealt, bare=bare)


def _advise_walk(battle: Battle, move: Move) -> tuple[Message, Message]:
    """The idea, and the effect."""
    soon = battle.round + 2
    if in_storm(battle.fighters[battle.mover].cell, soon) and not in_storm(move.to, soon):
        return message("The storm is coming for this cell."), message("That gets you out of the storm's way.")
    idea = message("No attack pays yet. Get nearer, without giving a rival a good shot.")
    if battle.field.gives_cover(move.to):
        return idea, message("A crate covers you there.")
    return idea, message("That best weighs distance against danger.")


class BattleCoach(Coach[Battle, Move]):
    scale = Scale(
        message("Your lead"),
        message(
            "Over the average rival. A move's cost is estimated from damage, the reply, the storm and cards spent."
        ),
        negligible=3,
        blunder=12,
    )

    def choose(self, seen: Battle, dice: Dice) -> Move:
        return max(Planner(seen, temper_of("hard", seen)).moves(), key=lambda option: option[0])[1]

    def advise(self, seen: Battle, move: Move) -> Advice:
        attack = seen.attack_of(move)
        if attack:
            idea, effect = _advise_attack(seen, move, attack)
        else:
            idea, effect = _advise_walk(seen, move)
        reason = [as_sentence(self.describe(seen, move)), effect]
        if move.shield:
            idea = paragraph(idea, message("A spare card makes a shield."))
            old = seen.exposure_at(move.to)
            new = round(100 * chance_after(old, (move.shield,)))
            reason.append(message("With that shield, {new}% gets through to you, not {old}%.", old=old, new=new))
        return Advice(idea, describe_place(move), paragraph(*reason))

    def appraise(self, seen: Battle, played: Move, dice: Dice) -> Appraisal[Move]:
        planner = Planner(seen, temper_of("hard", seen))
        attack = seen.attack_of(played)
        best_worth, best = max(planner.moves(), key=lambda option: option[0])
        lead = _lead(seen, seen.mover, attack.expected() if attack else {})
        cost = (best_worth - planner.worth(played)) * (seen.full_health / 100) / (len(seen.fighters) - 1)
        return Appraisal({best: lead + cost, played: lead}, is_exact=False)

    def luck(self, before: Battle, after: Battle, seat: int, so_far: float) -> Luck | None:
        attack = before.pending
        assert attack
        if seat not in (before.mover, *attack.strike.victims):
            return None
        report = after.report
        assert report
        assert report.damage is not None
        expected = attack.expected()
        dealt = dict(zip(attack.strike.victims, report.damage, strict=True))
        totals = {"dealt": sum(dealt.values()), "expected": round(sum(expected.values()))}
        if before.mover == seat:
            event = message("Your attack dealt {dealt}, of {expected} on average", **totals)
        else:
            letter = seat_letter(before.mover)
            event = message("{letter}'s attack dealt {dealt}, of {expected} on average", letter=letter, **totals)
        return Luck(_lead(before, seat, expected), _lead(before, seat, dealt), event)

    def describe(self, seen: Battle, move: Move) -> Message:
        return describe_turn(seen, move)

    def amount(self, prospects: float) -> Message:
        points = round(prospects)
        return plural_message("{points} health", "{points} health", abs(points), points=str(points).replace("-", "−"))
