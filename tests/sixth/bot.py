from tests.sixth.rules import GATES, Toss


def careless(race, dice):
    return Toss(tuple(dice.pick(GATES) for _ in range(dice.below(3))))


def perfect(race, dice):
    return Toss(GATES[: 2 - race.start])


BOTS = {"random": careless, "easy": careless, "medium": perfect, "hard": perfect}
