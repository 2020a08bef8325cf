"""Quantum Arena's coach. Prospects are the lead in health over the average rival."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Luck, Scale, as_sentence, comma_list, paragraph
from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.arena.battle import Attack, Battle, in_storm
from quantumarcade.games.arena.bot import HARD, Planner
from quantumarcade.games.arena.cards import card_name, chance_after
from quantumarcade.games.arena.maps import cell_name
from quantumarcade.games.arena.moves import Move
from quantumarcade.games.arena.weapons import IN_COVER, exposure_at
from quantumarcade.text import Message, message, phrase, plural_message

_AIMED = {
    "knife": phrase("knife at {cell}"),
    "rifle": phrase("rifle at {cell}"),
    "grenade": phrase("grenade at {cell}"),
}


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
        idea = message("You can reach a rival, and your cards can raise a factor of the damage.")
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
    if exposure_at(battle.field, move.to) == IN_COVER:
        return idea, message("A crate covers you there.")
    return idea, message("That best weighs distance against danger.")


class ArenaCoach(Coach[Battle, Move]):
    scale = Scale(
        message("Your lead"),
        message(
            "Over the average rival. A move's cost is estimated from damage, the reply, the storm and cards spent."
        ),
        negligible=3,
        blunder=12,
    )

    def choose(self, seen: Battle, dice: Dice) -> Move:
        return max(Planner(seen, HARD).moves(), key=lambda option: option[0])[1]

    def advise(self, seen: Battle, move: Move) -> Advice:
        attack = seen.attack_of(move)
        place = [message("Stand on {cell}.", cell=cell_name(move.to))]
        if attack:
            idea, effect = _advise_attack(seen, move, attack)
            place.append(message("Aim at {cell}.", cell=cell_name(attack.strike.target)))
        else:
            idea, effect = _advise_walk(seen, move)
        reason = [as_sentence(self.describe(seen, move)), effect]
        if move.shield:
            idea = paragraph(idea, message("A spare card makes a shield."))
            old = exposure_at(seen.field, move.to)
            new = round(100 * chance_after(old, (move.shield,)))
            reason.append(message("The shield takes your exposure from {old}% to {new}%.", old=old, new=new))
        return Advice(idea, paragraph(*place), paragraph(*reason))

    def appraise(self, seen: Battle, played: Move, dice: Dice) -> Appraisal[Move]:
        planner = Planner(seen, HARD)
        attack = seen.attack_of(played)
        best_worth, best = max(planner.moves(), key=lambda option: option[0])
        lead = _lead(seen, seen.mover, attack.expected() if attack else {})
        cost = (best_worth - planner.worth(played)) / (len(seen.fighters) - 1)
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
        if move.to == seen.fighters[seen.mover].cell:
            parts = [message("Stay on {cell}", cell=cell_name(move.to))]
        else:
            parts = [message("Go to {cell}", cell=cell_name(move.to))]
        if move.target:
            parts.append(message(_AIMED[move.weapon], cell=cell_name(move.target)))
        attack = seen.attack_of(move)
        for card, seat in move.cards:
            if seat is None:
                assert attack
                factor = message(attack.strike.constraint)
                parts.append(message("{card} on “{factor}”", card=card_name(card), factor=factor))
            else:
                parts.append(message("{card} on {letter}'s exposure", card=card_name(card), letter=seat_letter(seat)))
        if move.shield:
            parts.append(message("{card} as shield", card=card_name(move.shield)))
        return comma_list(*parts)

    def amount(self, prospects: float) -> Message:
        points = round(prospects)
        return plural_message("{points} health", "{points} health", abs(points), points=str(points).replace("-", "−"))


COACH = ArenaCoach()
