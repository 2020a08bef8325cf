"""The bots: one function for each level, from what a seat sees to its move. Chance comes only from `dice`."""

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import Bot

from .rules import GATES, MOST_GATES, H, Race, Toss, X


def careless(race: Race, dice: Dice) -> Toss:
    count = dice.below(MOST_GATES + 1)
    return Toss(tuple(dice.pick(GATES) for _ in range(count)))


def perfect(race: Race, dice: Dice) -> Toss:
    """A second H brings back the bit that the coin started as, and an X turns a 0 into a 1."""
    if race.start == 1:
        return Toss((H,))
    return Toss((H, X))


BOTS: dict[str, Bot[Race, Toss]] = {"random": careless, "easy": careless, "medium": perfect, "hard": perfect}
