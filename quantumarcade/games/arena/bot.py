"""Quantum Arena's bots. All but the first share one planner, and differ in what they weigh."""

from functools import partial

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import BOT_LEVELS, CLASSICAL
from quantumarcade.games.arena.battle import Battle
from quantumarcade.games.arena.moves import Move
from quantumarcade.games.arena.planner import planned, temper_of
from quantumarcade.games.arena.plans import distinct
from quantumarcade.games.arena.skirmish.battle import Skirmish
from quantumarcade.games.arena.skirmish.campaign import MissionBattle, best_turn, turns_of


def random_bot(battle: Battle, dice: Dice) -> Move:
    to = dice.pick(battle.reachable(battle.mover))
    attacks = battle.attacks(battle.mover, to)
    hand = dice.shuffled(battle.fighters[battle.mover].hand)
    weapon = dice.pick(["", *dict.fromkeys(attack.strike.weapon for attack in attacks)])
    shield = hand.pop() if hand and dice.below(2) else ""
    if not weapon:
        return Move(to, shield=shield)
    strike = dice.pick([attack.strike for attack in attacks if attack.strike.weapon == weapon])
    cards = tuple((card, dice.pick([None, *strike.victims])) for card in hand[: dice.below(len(hand) + 1)])
    return Move(to, weapon, strike.target, cards, shield)


def _trigger_happy(battle: Skirmish, dice: Dice) -> Move:
    """It always fires if it can, and its shields give a newcomer something to break."""
    me = battle.mover
    cells = battle.reachable(me)
    strikes = [
        each.strike for cell in cells for each in distinct(battle.attacks(me, cell)) if me not in each.strike.victims
    ]
    hand = battle.fighters[me].hand
    shield = dice.pick(hand) if hand else ""
    if not strikes:
        return Move(dice.pick(cells), shield=shield)
    strike = dice.pick(strikes)
    return Move(strike.origin, strike.weapon, strike.target, (), shield)


def _play(level: str, battle: Battle, dice: Dice) -> Move:
    if isinstance(battle, MissionBattle):
        return dice.pick(list(turns_of(battle))) if level == "random" else best_turn(battle)
    if level != "random":
        return planned(battle, dice, temper_of(level, battle))
    return _trigger_happy(battle, dice) if isinstance(battle, Skirmish) else random_bot(battle, dice)


BOTS = {level: partial(_play, level) for level in (*BOT_LEVELS, CLASSICAL)}
