from quantumarcade.engine.coaching import Advice, Appraisal, Luck, Scale
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import percent
from tests.sixth.bot import perfect


def chance(race, ops):
    return Exact(race.coin(ops)).chance_of_one(0)


class Coach:
    scale = Scale("Chance to score", "Exact.", trifle=1e-6, is_chance=True)
    choose = staticmethod(perfect)
    amount = staticmethod(percent)

    def advise(self, seen, move):
        return Advice("Undo the H.", "There is only one wire.", "That makes the coin a certain 1.")

    def appraise(self, seen, played, dice):
        return Appraisal({move: chance(seen, move.ops) for move in (perfect(seen, dice), played)}, is_exact=True)

    def luck(self, before, after, seat, so_far):
        scored = after.points[seat] - before.points[seat]
        return Luck(so_far, scored, f"Your coin read {scored}") if before.mover == seat else None

    def describe(self, seen, move):
        return f"Toss {gate_list(move.ops)}"


COACH = Coach()
