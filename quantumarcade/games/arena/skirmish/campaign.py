"""A mission as a battle of one turn, and the search that solves it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import permutations, product
from typing import ClassVar

from quantumarcade.engine.events import Ending
from quantumarcade.games.arena.battle import Attack, Fighter
from quantumarcade.games.arena.cards import LINK, linked_to
from quantumarcade.games.arena.events import MissionOver
from quantumarcade.games.arena.maps import Map
from quantumarcade.games.arena.moves import Move, Played
from quantumarcade.games.arena.plans import distinct
from quantumarcade.games.arena.skirmish.battle import PelletRatings, Skirmish
from quantumarcade.games.arena.skirmish.missions import MISSIONS, Mission
from quantumarcade.games.arena.skirmish.volley import PELLETS, Volley
from quantumarcade.games.arena.weapons import Ratings


class _NeverJams(PelletRatings):
    """So that the right answer can be certain."""

    def strength(self, weapon: str) -> int:
        return 100


@dataclass(frozen=True)
class MissionBattle(Skirmish):
    """Seat 0 is the player. However many other seats there are, they share the rivals and never move."""

    ratings: ClassVar[Ratings] = _NeverJams()
    full_health: ClassVar[int] = PELLETS

    number: int = 1
    seats: int = 2
    in_play: tuple[int, ...] = (0, 1)
    is_done: bool = False

    @property
    def mission(self) -> Mission:
        return MISSIONS[self.number - 1]

    @property
    def rivals(self) -> range:
        return range(1, len(self.fighters))

    @property
    def scores(self) -> tuple[int, ...]:
        return (self.fighters[0].health, *[sum(self.fighters[each].health for each in self.rivals)] * (self.seats - 1))

    @property
    def is_won(self) -> bool:
        return not any(self.fighters[each].health for each in self.rivals)

    def chance_to_win(self, attack: Attack | None) -> float:
        if not isinstance(attack, Volley):
            return 0
        return attack.wipeout(dict.fromkeys(self.rivals, self.mission.health))


def mission_battle(number: int, seats: int = 2) -> MissionBattle:
    mission = MISSIONS[number - 1]
    field = Map(mission.title, mission.brief, mission.rows)
    player = Fighter(field.start(0), mission.hand, PELLETS, mission.grenades)
    rivals = (Fighter(field.start(seat), (), mission.health, 0, card) for seat, card in enumerate(mission.shields, 1))
    return MissionBattle(field, (player, *rivals), number=number, seats=seats, in_play=tuple(range(seats)))


def ending_of(battle: MissionBattle) -> Ending | None:
    if not battle.is_done and 0 in battle.in_play:
        return None
    chance = battle.chance_to_win(battle.report.attack if battle.report else None)
    winners = (0,) if battle.is_won else tuple(seat for seat in battle.in_play if seat)
    return Ending(winners, MissionOver(battle.number, chance, battle.is_won))


def _ways_to_play(hand: tuple[str, ...], victims: tuple[int, ...]) -> Iterator[Played]:
    links = [(linked_to(control), target) for control, target in permutations(victims, 2)]
    for count in range(len(hand) + 1):
        for cards in dict.fromkeys(permutations(hand, count)):
            yield from product(
                *(links if card == LINK else [(card, wire) for wire in (None, *victims)] for card in cards)
            )


@lru_cache(maxsize=32)
def turns_of(battle: MissionBattle) -> dict[Move, float]:
    """Every different attack, and doing nothing, with the chance to win. Simpler ones come first."""
    turns = {Move(battle.fighters[0].cell): 0.0}
    attacks = [each for cell in battle.reachable(0) for each in battle.attacks(0, cell)]
    for attack in distinct(attacks[::-1])[::-1]:
        strike = attack.strike
        for cards in _ways_to_play(battle.fighters[0].hand, strike.victims):
            move = Move(strike.origin, strike.weapon, strike.target, cards)
            turns[move] = battle.chance_to_win(replace(attack, cards=cards))
    return turns


def best_turn(battle: MissionBattle) -> Move:
    turns = turns_of(battle)
    return max(turns, key=lambda move: (round(turns[move], 6), -len(move.cards), move.to == battle.fighters[0].cell))
