"""Fixed plans for landlords, which a player could state in a sentence, and two rivals that no player could be."""

from dataclasses import replace

import numpy as np

from quantumarcade.games.monopoly.landlords.bots import hard_mix
from quantumarcade.games.monopoly.landlords.duel import equilibrium, payoffs, prospects_by_squares, repertoire_of
from quantumarcade.games.monopoly.landlords.habits import gains
from quantumarcade.games.monopoly.landlords.routes import ATTACKS

IS_X = np.array([bool(attack) and attack.name == "x" for attack in ATTACKS])


def _following(town, dice, *wishes):
    """Each wish scores all the plans, and only breaks the ties of those before it."""
    ours = repertoire_of(town, town.me, 1 - town.me)
    pays = ours.odds @ gains(town, town.me)
    left = np.ones(len(ours.plans), bool)
    for wish in wishes:
        scores = np.where(left, wish(ours, pays), -np.inf)
        left = scores >= scores.max() - 1e-6
    return ours.plans[dice.pick(np.flatnonzero(left))]


def richest(ours, pays):
    return pays[:, 0]


def safest(ours, pays):
    return pays.min(axis=1)


def best_against_x(ours, pays):
    return pays[:, IS_X].mean(axis=1)


def throws(card):
    return lambda ours, pays: np.array([bool(attack) and attack.name == card for attack in ATTACKS])[ours.attacks]


def aimed(town):
    """At the wire whose flip spoils the rival's best square most."""
    theirs = gains(town, 1 - town.me)
    harm = np.array([-theirs[theirs.argmax() ^ 1 << attack.target] if attack else -1e6 for attack in ATTACKS])
    return lambda ours, pays: harm[ours.attacks]


def runner(town, dice):
    """Run to the richest square unshielded, and throw an X at any wire"""
    return _following(town, dice, lambda ours, _: ours.shields == 0, richest, throws("x"))


def shielder(town, dice):
    """Go to the richest square, shield the worst wires, and throw an X where it hurts"""
    return _following(town, dice, richest, throws("x"), best_against_x, aimed(town))


def saboteur(town, dice):
    """Always throw an X where it hurts, and travel as well as the other cards allow"""
    return _following(town, dice, throws("x"), aimed(town), best_against_x)


def shield_breaker(town, dice):
    """Throw a Z if there is one, and go to the richest square, shielded"""
    return _following(town, dice, throws("z"), richest, best_against_x, aimed(town))


def cautious(town, dice):
    """Take the route whose worst case is best, and throw what is left at any wire"""
    return _following(town, dice, safest, richest, lambda ours, _: ours.attacks > 0)


def coin_tosser(town, dice):
    """Toss a coin for X or Z and a die for its wire, and take the route that is best on average"""
    attack = dice.pick([index for index, each in enumerate(ATTACKS) if each and each.name in town.hand])
    return _following(town, dice, lambda ours, _: ours.attacks == attack, lambda _, pays: pays[:, 1:].mean(axis=1))


def gambler(town, dice):
    """Make every wire a coin toss that the H cards allow, and throw an X"""
    return _following(town, dice, lambda ours, _: (ours.odds[:, 0] > 0).sum(axis=1), throws("x"), richest)


PLANS = (runner, shielder, saboteur, shield_breaker, cautious, coin_tosser, gambler)


def _table(town):
    ours = repertoire_of(town, town.me, 1 - town.me)
    theirs = repertoire_of(town, 1 - town.me, town.me)
    return ours, theirs, payoffs(ours, theirs, prospects_by_squares(town.this_round, town.me, 1 - town.me))


def unexploitable(town, dice):
    """Each round's equilibrium, with no guess at the rival."""
    ours, _, table = _table(town)
    totals = np.cumsum(equilibrium(table)[0])
    return ours.plans[np.searchsorted(totals, dice.random() * totals[-1], side="right")]


def mind_reader(town, dice):
    """The best reply to the exact chances of the hard bot's plans."""
    ours, theirs, table = _table(town)
    return ours.plans[(table @ hard_mix(replace(town, viewer=1 - town.me), theirs, town.me)).argmax()]
