"""Puts a worth on every move of a turn, for the bots and the coach."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import CLASSICAL
from quantumarcade.games.arena.battle import Attack, Battle, in_storm
from quantumarcade.games.arena.cards import HAND
from quantumarcade.games.arena.maps import CELLS, Cell, Map, beside
from quantumarcade.games.arena.moves import Move
from quantumarcade.games.arena.plans import card_plans, distinct
from quantumarcade.games.arena.skirmish.battle import Skirmish
from quantumarcade.games.arena.weapons import GRENADE

_KNOCKOUT = 40  # like every worth here, in hundredths of full health
_EAGERNESS = 2  # for each step nearer to a rival: without it, careful bots would wait for the storm


@dataclass(frozen=True)
class Temper:
    """What a planning bot weighs, and how much."""

    caution: float  # how much a rival's best reply counts
    sees_cards: bool  # that reply includes the rival's open hand
    card_cost: float
    grenade_cost: float
    uses_cards: bool = True


_CLASSIC = {
    "easy": Temper(caution=0, sees_cards=False, card_cost=0.1, grenade_cost=0),
    "medium": Temper(caution=0.3, sees_cards=False, card_cost=0.5, grenade_cost=0),
    "hard": Temper(caution=0.65, sees_cards=True, card_cost=2, grenade_cost=3),
}
_SKIRMISH = {**_CLASSIC, "hard": Temper(caution=1, sees_cards=True, card_cost=4, grenade_cost=3)}


def temper_of(level: str, battle: Battle) -> Temper:
    if level == CLASSICAL:
        return replace(temper_of("hard", battle), uses_cards=False)
    return (_SKIRMISH if isinstance(battle, Skirmish) else _CLASSIC)[level]


@lru_cache(maxsize=512)
def _walks(field: Map, goals: tuple[Cell, ...]) -> dict[Cell, int]:
    """The steps from each cell to the nearest goal, round crates and through water."""
    steps = {cell: 0 for cell in goals if field.is_open(cell)}
    edge = list(steps)
    for cell in edge:
        further = steps[cell] + 1 + field.is_water(cell)
        for neighbour in beside(cell):
            if field.is_open(neighbour) and further < steps.get(neighbour, len(CELLS) * 2):
                steps[neighbour] = further
                edge.append(neighbour)
    return steps


def _worth_of_damage(battle: Battle, attacker: int, attack: Attack) -> float:
    total = 0.0
    for seat, amount in attack.expected().items():
        health = battle.fighters[seat].health
        knockout = _KNOCKOUT * attack.knockout(seat, health)
        total += (min(amount, health) * (100 / battle.full_health) + knockout) * (-1.5 if seat == attacker else 1)
    return total


class Planner:
    """Puts a worth on each of the mover's moves, looking one reply ahead."""

    def __init__(self, battle: Battle, temper: Temper) -> None:
        self._battle = battle
        self._temper = temper
        self._me = battle.mover
        self._hand = battle.fighters[self._me].hand if temper.uses_cards else ()
        self._rivals = [seat for seat in battle.standing if seat != self._me]
        self._openings = cache(self._openings_for)
        self._danger = cache(self._danger_from)

    def moves(self) -> Iterator[tuple[float, Move]]:
        for to in self._battle.reachable(self._me):
            ground = self._ground(to)
            yield from ((ground + worth, move) for worth, move in self._with_shields(Move(to), {}))
            for bare in distinct(self._battle.attacks(self._me, to)):
                for attack in card_plans(bare, self._me, self._hand):
                    damage = attack.expected()
                    strike = attack.strike
                    gain = _worth_of_damage(self._battle, self._me, attack)
                    gain -= self._temper.grenade_cost * (strike.weapon == GRENADE)
                    if gain > 0.5:
                        move = Move(to, strike.weapon, strike.target, attack.cards)
                        yield from ((ground + gain + worth, each) for worth, each in self._with_shields(move, damage))

    def worth(self, move: Move) -> float:
        """On the scale of `moves`, for any legal move."""
        attack = self._battle.attack_of(move)
        damage = attack.expected() if attack else {}
        gain = _worth_of_damage(self._battle, self._me, attack) if attack else 0
        gain -= self._temper.grenade_cost * (move.weapon == GRENADE)
        options = self._with_shields(replace(move, shield=""), damage)
        return self._ground(move.to) + gain + next(worth for worth, each in options if each == move)

    def _ground(self, to: Cell) -> float:
        battle = self._battle
        soon = battle.round + 2 if self._temper.caution else battle.round
        shelter = tuple(cell for cell in CELLS if not in_storm(cell, soon)) or CELLS
        rivals = tuple(battle.fighters[seat].cell for seat in self._rivals)
        storm = 100 * battle.storm_damage / battle.full_health * in_storm(to, battle.round)
        storm += 4 * _walks(battle.field, shelter)[to]
        return -storm - _EAGERNESS * max(3, _walks(battle.field, rivals)[to])

    def _with_shields(self, move: Move, damage: dict[int, float]) -> Iterator[tuple[float, Move]]:
        temper = self._temper
        left = Counter(self._hand) - Counter(move.spent)
        survivors = [seat for seat in self._rivals if damage.get(seat, 0) < self._battle.fighters[seat].health + 1]
        shields = ("", *left) if temper.caution else ("",)
        for shield in shields:
            spent = len(move.cards) + bool(shield)
            # A full hand draws nothing, so its first card is nearly free.
            cost = temper.card_cost * (spent - 0.9 * (spent > 0 and len(self._hand) == HAND))
            dangers = [self._danger(seat, move.to, shield) for seat in survivors] if temper.caution else []
            # Among several rivals, each has others to shoot at too.
            yield -cost - temper.caution * sum(dangers) / len(self._rivals) ** 0.5, replace(move, shield=shield)

    def _openings_for(self, rival: int, to: Cell) -> list[Attack]:
        moved = replace(self._battle.fighters[self._me], cell=to)
        after = self._battle.with_fighter(self._me, moved)
        attacks = (each for origin in after.reachable(rival) for each in after.attacks(rival, origin))
        return distinct(
            [each for each in attacks if self._me in each.strike.victims and rival not in each.strike.victims]
        )

    def _danger_from(self, rival: int, to: Cell, shield: str) -> float:
        """The most that this rival can make of their next turn against a fighter who stands here."""
        hand = self._battle.fighters[rival].hand if self._temper.sees_cards else ()
        worst = 0.0
        for opening in self._openings(rival, to):
            alone = replace(opening.strike, exposures=((self._me, dict(opening.strike.exposures)[self._me]),))
            for attack in card_plans(replace(opening, strike=alone, shields=(shield,)), rival, hand):
                worth = _worth_of_damage(self._battle, rival, attack)
                worst = max(worst, worth - self._temper.card_cost * len(attack.cards))
        return worst


def planned(battle: Battle, dice: Dice, temper: Temper) -> Move:
    options = list(Planner(battle, temper).moves())
    best = max(worth for worth, _ in options)
    # A looser opening makes each game go its own way.
    slack = 1.2 * _EAGERNESS if battle.round <= 2 else 0.5
    return dice.pick([move for worth, move in options if worth > best - slack])
