"""Quantum Arena's coach. Prospects are the lead in health over the average rival."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Luck, Scale
from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.arena.battle import Battle, in_storm
from quantumarcade.games.arena.bot import HARD, Planner
from quantumarcade.games.arena.cards import card_name, chance_after
from quantumarcade.games.arena.maps import cell_name
from quantumarcade.games.arena.moves import Move
from quantumarcade.games.arena.weapons import IN_COVER, WEAPONS, exposure_at
from quantumarcade.text import phrase, tr


def _lead(battle: Battle, seat: int, damage: Mapping[int, float]) -> float:
    health = [max(0, fighter.health - damage.get(each, 0)) for each, fighter in enumerate(battle.fighters)]
    return health[seat] - fmean(health[:seat] + health[seat + 1 :])


class ArenaCoach:
    scale = Scale(
        phrase("Your lead in health"),
        phrase("Over the average rival. A move's cost is estimated from damage, the reply, the storm and cards spent."),
        trifle=3,
    )

    def choose(self, seen: Battle, dice: Dice) -> Move:
        return max(Planner(seen, HARD).moves(), key=lambda option: option[0])[1]

    def advise(self, seen: Battle, move: Move) -> Advice:
        me, attack, exposure = seen.mover, seen.attack_of(move), exposure_at(seen.field, move.to)
        place, effects = tr("Stand on {cell}.", cell=cell_name(move.to)), []
        if attack:
            damage = {seat: amount for seat, amount in attack.expected().items() if seat != me}
            dealt, bare = (
                sum(damage.values()),
                sum(v for seat, v in replace(attack, cards=()).expected().items() if seat != me),
            )
            if any(amount >= seen.fighters[seat].health for seat, amount in damage.items()):
                idea = tr("A rival is weak enough to fall this turn.")
            elif move.cards:
                idea = tr("You can reach a rival, and your cards can raise a factor of the damage.")
            else:
                idea = tr("You can reach a rival. Keep your cards for when they add more.")
            place += " " + tr("Aim at {cell}.", cell=cell_name(attack.strike.target))
            effect = (
                tr("That deals about {dealt:.0f}, against {bare:.0f} without cards.")
                if move.cards
                else tr("That deals about {dealt:.0f}.")
            )
            effects.append(effect.format(dealt=dealt, bare=bare))
        elif in_storm(seen.fighters[me].cell, seen.round + 2) and not in_storm(move.to, seen.round + 2):
            idea = tr("The storm is coming for this cell.")
            effects.append(tr("That gets you out of the storm's way."))
        else:
            idea = tr("No attack pays yet. Get nearer, without giving a rival a good shot.")
            effects.append(
                tr("A crate covers you there.")
                if exposure == IN_COVER
                else tr("That best weighs distance against danger.")
            )
        if move.shield:
            shielded = 100 * chance_after(exposure, (move.shield,))
            effects.append(tr("The shield takes your exposure from {old}% to {new:.0f}%.", old=exposure, new=shielded))
        return Advice(idea, place, " ".join([f"{self.describe(seen, move)}.", *effects]))

    def appraise(self, seen: Battle, played: Move, dice: Dice) -> Appraisal:
        planner, attack = Planner(seen, HARD), seen.attack_of(played)
        best_worth, best = max(planner.moves(), key=lambda option: option[0])
        lead = _lead(seen, seen.mover, attack.expected() if attack else {})
        cost = (best_worth - planner.worth(played)) / (len(seen.fighters) - 1)
        return Appraisal({best: lead + cost, played: lead}, is_exact=False)

    def luck(self, before: Battle, after: Battle, seat: int, so_far: float) -> Luck | None:
        attack, report = before.pending, after.report
        assert attack and report and report.damage is not None
        if seat not in (report.seat, *attack.strike.victims):
            return None
        expected, dealt = attack.expected(), dict(zip(attack.strike.victims, report.damage, strict=True))
        whose = tr("Your attack") if report.seat == seat else tr("{letter}'s attack", letter=seat_letter(report.seat))
        event = tr(
            "{attack} dealt {dealt}, of {expected:.0f} on average",
            attack=whose,
            dealt=sum(dealt.values()),
            expected=sum(expected.values()),
        )
        return Luck(_lead(before, seat, expected), _lead(before, seat, dealt), event)

    def describe(self, seen: Battle, move: Move) -> str:
        stays, cell = move.to == seen.fighters[seen.mover].cell, cell_name(move.to)
        parts = [tr("Stay on {cell}", cell=cell) if stays else tr("Go to {cell}", cell=cell)]
        if move.target:
            parts.append(
                tr("{weapon} at {cell}", weapon=tr(WEAPONS[move.weapon].name).lower(), cell=cell_name(move.target))
            )
        for card, seat in move.cards:
            wire = tr("the constraint") if seat is None else seat_letter(seat)
            parts.append(tr("{card} on {wire}", card=card_name(card), wire=wire))
        return ", ".join(parts + ([tr("{card} as shield", card=card_name(move.shield))] if move.shield else []))

    def amount(self, prospects: float) -> str:
        return tr("{points} health", points=str(round(prospects)).replace("-", "−"))


COACH = ArenaCoach()
