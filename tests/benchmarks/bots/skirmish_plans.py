"""Fixed plans for a skirmish, which a player could state in a sentence. Each uses its cards as well as it can."""

from collections import Counter
from dataclasses import replace

from quantumarcade.games.arena.battle import in_storm
from quantumarcade.games.arena.cards import chance_after
from quantumarcade.games.arena.maps import distance
from quantumarcade.games.arena.moves import Move
from quantumarcade.games.arena.plans import card_plans, distinct


def _best_shield(battle, cell, cards):
    exposure = battle.exposure_at(cell)
    return min(("", *cards), key=lambda card: chance_after(exposure, (card,) if card else ()))


def _turn(battle, dice, wish, shields_first=False):
    """`wish` ranks the cells. It leaves the storm first, and among equal cells it takes the most damage."""
    me = battle.mover
    hand = battle.fighters[me].hand
    rival = battle.fighters[1 - me].cell
    turns = []
    for cell in dice.shuffled(battle.reachable(me)):
        kept = _best_shield(battle, cell, hand) if shields_first else ""
        free = tuple((Counter(hand) - Counter([kept])).elements())
        options = [(0, Move(cell))]
        for bare in distinct(battle.attacks(me, cell)):
            for attack in card_plans(bare, me, free) if me not in bare.strike.victims else ():
                move = Move(cell, attack.strike.weapon, attack.strike.target, attack.cards)
                options.append((sum(attack.expected().values()) - 0.3 * len(attack.cards), move))
        damage, move = max(options, key=lambda option: option[0])
        shield = _best_shield(battle, cell, Counter(hand) - Counter(move.spent))
        rank = (not in_storm(cell, battle.round + 1), damage > 0, wish(cell, rival), damage, -distance(cell, rival))
        turns.append((rank, replace(move, shield=shield)))
    return max(turns, key=lambda turn: turn[0])[1]


def bruiser(battle, dice):
    """Do the most damage, and shield with what is left"""
    return _turn(battle, dice, lambda cell, rival: 0)


def turtle(battle, dice):
    """Raise the best shield first, and do the most damage with the rest"""
    return _turn(battle, dice, lambda cell, rival: 0, shields_first=True)


def camper(battle, dice):
    """Shoot from cover, and shield with what is left"""
    return _turn(battle, dice, lambda cell, rival: battle.field.gives_cover(cell))


def bunker(battle, dice):
    """Shoot from cover, and raise the best shield first"""
    return _turn(battle, dice, lambda cell, rival: battle.field.gives_cover(cell), shields_first=True)


def sniper(battle, dice):
    """Shoot from as far away as possible, behind the best shield"""
    return _turn(battle, dice, distance, shields_first=True)


PLANS = (bruiser, turtle, camper, bunker, sniper)
