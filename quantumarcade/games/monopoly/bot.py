"""The classic rules' four bots, who see every hand but no card to come, and the choice of them or landlords'."""

import math
from functools import partial

from quantumarcade.dice import Dice
from quantumarcade.games.monopoly.landlords.bots import BOTS as LANDLORDS_BOTS
from quantumarcade.games.monopoly.landlords.plans import Plan
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.games.monopoly.market import CITIZENSHIP, Market, Play
from quantumarcade.games.monopoly.search import Search, placings

HARD_NODES = 220_000
_H_CARD = 90  # in dollars: only an H turns phases into odds, so one is worth keeping for the round's end


def _survival(wallet: int) -> float:
    """Dollars, but the last few count for more, and so do those that end the game."""
    if wallet <= 0:
        return wallet / 10 - 1500
    return wallet - 500 * math.exp(-wallet / 400) + 1000 * (wallet >= CITIZENSHIP)


def random_bot(market: Market, dice: Dice) -> Play:
    card = dice.pick(market.merchants[market.mover].hand)
    return Play(dice.pick(market.trading), dice.pick(placings(card)))


def easy_bot(market: Market, dice: Dice) -> Play:
    """Greedy: the card that most widens its lead in expected gain, right now."""
    return dice.pick(Search(market, float, 0, HARD_NODES).best(deepest=1))


def medium_bot(market: Market, dice: Dice) -> Play:
    """Also thinks of each rival's reply."""
    return dice.pick(Search(market, float, _H_CARD / 3, HARD_NODES).best(deepest=len(market.trading)))


def hard_bot(market: Market, dice: Dice) -> Play:
    return dice.pick(Search(market, _survival, _H_CARD, HARD_NODES).best(deepest=market.turns))


_CLASSIC_BOTS = {"random": random_bot, "easy": easy_bot, "medium": medium_bot, "hard": hard_bot}


def _play(level: str, seen: Market | Town, dice: Dice) -> Play | Plan:
    if isinstance(seen, Town):
        return LANDLORDS_BOTS[level](seen, dice)
    return _CLASSIC_BOTS[level](seen, dice)


BOTS = {level: partial(_play, level) for level in LANDLORDS_BOTS}
