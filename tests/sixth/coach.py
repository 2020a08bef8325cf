"""The coach: it gives the game its hints and its review. Prospects are the chance that a toss scores."""

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Luck, Scale
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import Message, message, percent

from .bot import perfect
from .rules import Race, Toss


def chance_to_score(race: Race, toss: Toss) -> float:
    return Exact(race.coin(toss.ops)).chance_of_one(0)


class RaceCoach(Coach[Race, Toss]):
    """Every text is a `message`, which the window words later, in its player's language."""

    scale = Scale(
        name=message("Chance to score"),
        method=message("Exact, for each toss by itself."),
        negligible=1e-6,  # the figures are exact, so only rounding error is forgiven
        is_chance=True,
    )

    def choose(self, seen: Race, dice: Dice) -> Toss:
        return perfect(seen, dice)

    def advise(self, seen: Race, move: Toss) -> Advice:
        # Each rung gives away a little more than the one before.
        return Advice(
            idea=message("Undo the H."),
            place=message("There is only one wire."),
            reason=message("That makes the coin a certain 1."),
        )

    def appraise(self, seen: Race, played: Toss, dice: Dice) -> Appraisal[Toss]:
        best = self.choose(seen, dice)
        worths = {toss: chance_to_score(seen, toss) for toss in (best, played)}
        return Appraisal(worths, is_exact=True)

    def luck(self, before: Race, after: Race, seat: int, so_far: float) -> Luck | None:
        if before.mover != seat:
            return None  # the rival's coin changes nothing about this seat's tosses
        scored = after.points[seat] - before.points[seat]
        return Luck(before=so_far, after=scored, event=message("Your coin read {bit}", bit=scored))

    def describe(self, seen: Race, move: Toss) -> Message:
        # A whole label for each case: a translator can't work with pieces.
        if not move.ops:
            return message("Toss with no gates")
        return message("Toss with {gates}", gates=gate_list(move.ops))

    def amount(self, prospects: float) -> str:
        return percent(prospects)


COACH = RaceCoach()
