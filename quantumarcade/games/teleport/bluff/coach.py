"""The coach of bluff. It judges a move by what its maker could know: their own cards, and the rival's past rallies."""

from dataclasses import replace

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Fault, Luck, Scale, paragraph
from quantumarcade.games.teleport.bluff.circuits import chance_to_pass
from quantumarcade.games.teleport.bluff.habits import guess_sending, guess_testing, likely_plays, stakes_now
from quantumarcade.games.teleport.bluff.rally import BONUS, Answer, Claim, Contest, Move, Outcome
from quantumarcade.games.teleport.bluff.solver import HANDS, LEGAL, chance_of_a_test, chance_to_win, suspicion
from quantumarcade.games.teleport.bluff.square import Truth, after, ket, truth_of
from quantumarcade.text import Message, message, percent, plural_message


def _spelled(cards: str) -> str:
    return " ".join(cards.upper())


def _worths(contest: Contest) -> dict[Move, float]:
    """The mover's chance to win after each legal move."""
    stakes = stakes_now(contest)
    if contest.rally.claim:
        plays = likely_plays(contest, guess_sending(contest).overall)
        worths = {Answer.TRUST: 1 - plays @ stakes.trusted, Answer.TEST: 1 - plays @ stakes.tested}
        return {answer: float(worth) for answer, worth in worths.items()}
    hand = HANDS.index(contest.rally.hand)
    by_play = stakes.for_sender(guess_testing(contest).overall)[hand].tolist()
    return {play: worth for play, worth, is_legal in zip(stakes.plays, by_play, LEGAL[hand], strict=True) if is_legal}


def _truth(contest: Contest, claim: Claim) -> Truth:
    return truth_of(claim.state, after(contest.rally.start, claim.cards))


def _advise_claim(contest: Contest, claim: Claim) -> Advice:
    rally = contest.rally
    points = rally.worth(claim.state)
    order = {"state": ket(claim.state), "cards": _spelled(claim.cards)}
    place = plural_message(
        "Claim {state}, for {count} point.", "Claim {state}, for {count} points.", points, state=order["state"]
    )
    truth = _truth(contest, claim)
    if truth is Truth.TRUE:
        idea = message("Your cards can make an order for real. Follow them along the square's lines.")
        return Advice(idea, place, message("{cards} really makes {state}, so a test would only pay you more.", **order))
    tests = chance_of_a_test(guess_testing(contest).overall)[HANDS.index(rally.hand)]
    risk = percent(tests[stakes_now(contest).plays.index(claim)])
    bluff = message(
        "Bluff with {cards}. Your rival looks about {risk} likely to test.", cards=order["cards"], risk=risk
    )
    if truth is Truth.OPPOSITE:
        return Advice(message("A bold lie looks worth its risk here."), place, bluff)
    idea = message("A bluff looks best. A lie in the other basis survives half of all tests.")
    real = ket(after(rally.start, claim.cards))
    return Advice(idea, place, paragraph(bluff, message("Even then, {real} passes half the time.", real=real)))


def _advise_answer(contest: Contest, answer: Answer) -> Advice:
    rally = contest.rally
    assert rally.claim
    stakes = stakes_now(contest)
    lie = 1 - float(likely_plays(contest, guess_sending(contest).overall) @ stakes.truth)
    beyond_reach = suspicion(stakes)[HANDS.index(rally.spare), stakes.heard(rally.claim)]
    idea = message(
        "Which cards lead to {state}? You hold {cards}, so your rival doesn't.",
        state=ket(rally.claimed),
        cards=_spelled(rally.spare),
    )
    if beyond_reach > 0.999:
        place = message("No cards that your rival could have played make that state.")
    else:
        place = message(
            "Of the hands that your rival could hold, {share} can make it.", share=percent(1 - beyond_reach)
        )
    if answer is Answer.TEST:
        reason = message(
            "Test. The chance of a lie is about {lie}. A catch swings {swing} points; a pass costs you {cost}.",
            lie=percent(lie),
            swing=2 * rally.worth(rally.claimed),
            cost=BONUS,
        )
    else:
        reason = message(
            "Trust. The chance of a lie is only about {lie}, and a test that passes pays your rival more.",
            lie=percent(lie),
        )
    return Advice(idea, place, reason)


class BluffCoach(Coach[Contest, Move]):
    scale = Scale(
        message("Chance to win"),
        message("Estimated from the points, the cards that you could see, and your rival's habits so far."),
        negligible=0.02,
        is_chance=True,
        blunder=0.12,
    )

    def choose(self, seen: Contest, dice: Dice) -> Move:
        worths = _worths(seen)
        return max(worths, key=lambda move: round(worths[move], 7))

    def advise(self, seen: Contest, move: Move) -> Advice:
        return _advise_claim(seen, move) if isinstance(move, Claim) else _advise_answer(seen, move)

    def fault(self, seen: Contest, played: Move, best: Move) -> Fault:
        if isinstance(played, Claim) and isinstance(best, Claim):
            truths = (_truth(seen, played), _truth(seen, best))
            if truths == (Truth.OPPOSITE, Truth.TOSS):
                return Fault(message("You sent the opposite of your claim, which fails every test."))
            if truths == (Truth.TRUE, Truth.TRUE):
                return Fault(message("Your cards could make a better order."))
        advice = self.advise(seen, best)
        return Fault(advice.idea if isinstance(best, Claim) else advice.place)

    def appraise(self, seen: Contest, played: Move, dice: Dice) -> Appraisal[Move]:
        worths = _worths(seen)
        return Appraisal({move: min(1, max(0, worth)) for move, worth in worths.items()}, is_exact=False)

    def luck(self, before: Contest, after: Contest, seat: int, so_far: float) -> Luck | None:
        """Of a test. The two bits change nobody's prospects."""
        if before.rally.answer is None:
            return None
        rally = after.past[-1]

        def prospects(outcome: Outcome) -> float:
            ended = replace(before, past=(*before.past, replace(rally, outcome=outcome)))
            return chance_to_win(seat, ended.lead(seat), rally.number)

        passes = chance_to_pass(rally.start, rally.cards, rally.claimed, before.noise)
        failure = Outcome.LOST if rally.truth is Truth.TRUE else Outcome.CAUGHT
        expected = passes * prospects(Outcome.PASSED) + (1 - passes) * prospects(failure)
        if rally.outcome is Outcome.LOST:
            event = message("In rally {number}, noise spoilt a true claim", number=rally.number)
        elif rally.outcome is Outcome.CAUGHT:
            event = message("In rally {number}, the test caught a lie", number=rally.number)
        elif rally.truth is Truth.TRUE:
            event = message("In rally {number}, a true claim passed", number=rally.number)
        else:
            event = message("In rally {number}, a lie slipped through the test", number=rally.number)
        if rally.outcome is Outcome.PASSED:
            return Luck(expected, prospects(Outcome.PASSED), event, passes)
        return Luck(expected, prospects(failure), event, 1 - passes)

    def describe(self, seen: Contest, move: Move) -> Message:
        if not isinstance(move, Claim):
            return message("Test the claim") if move is Answer.TEST else message("Trust the claim")
        order = {"state": ket(move.state), "cards": _spelled(move.cards)}
        if _truth(seen, move) is Truth.TRUE:
            return message("A true {state}, with {cards}", **order)
        return message("A bluffed {state}, with {cards}", **order)

    def amount(self, prospects: float) -> str:
        return percent(prospects)
