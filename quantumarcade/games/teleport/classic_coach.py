"""The coach of the classic rules. It judges each move by what the mover could know, never by the hidden gates."""

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Luck, Scale, paragraph
from quantumarcade.games.teleport.belief import spellings
from quantumarcade.games.teleport.bot import Race, hard_bot
from quantumarcade.games.teleport.circuits import MOST_GATES, qubit_of
from quantumarcade.games.teleport.classic import Duel, Move, Phase, Read, Send
from quantumarcade.games.teleport.risk import arrival_chance
from quantumarcade.text import Message, message, percent


def _advise_measuring(duel: Duel) -> Advice:
    race = Race(duel)
    idea = message("A bet on 1 now looks as good as risking another send.")
    place = message("Add no gates: you can't measure after any.")
    reason = message(
        "Measure. From the gates that you have seen, that wins about {now}; the best send, about {later}.",
        now=percent(race.belief.chance_of_one()),
        later=percent(max(race.worth_by_count().values())),
    )
    return Advice(idea, place, reason)


def _advise_sending(duel: Duel, send: Send, label: Message) -> Advice:
    count = len(send.gates)
    if duel.points(duel.mover) + count >= duel.target:
        idea = message("One more send can reach the target.")
        effect = message("If it arrives, you win on points.")
    else:
        idea = message("Collect points, but leave the qubit near 0, so that your rival loses by measuring.")
        one = Race(duel).belief.chance_of_one(send.gates)
        effect = message("A rival who measures would win about {chance}.", chance=percent(one))
    place = message(
        "Gates on your own wire, q{qubit}: {count}. Each is a point, and a little more risk.",
        qubit=qubit_of(duel.mover),
        count=count,
    )
    arrives = arrival_chance(duel.noise, (*duel.gate_counts, count))
    risk = message("{move}: it arrives {chance} of the time.", move=label, chance=percent(arrives))
    return Advice(idea, place, paragraph(risk, effect))


def _luck_of_measuring(after: Duel, is_mine: bool, so_far: float) -> Luck:
    zeros, ones = after.verdict
    won = 0.5 if zeros == ones else float((ones > zeros) == is_mine)
    if is_mine:
        return Luck(so_far, won, message("You measured, and the hidden gates came out"))
    share = percent(ones / (zeros + ones))
    event = message("Your rival measured, and 1 came up in {share} of the shots", share=share)
    return Luck(won, won, event, is_rivals_bet=True)


def _luck_of_sending(before: Duel, after: Duel, is_mine: bool, so_far: float) -> Luck:
    arrives = arrival_chance(before.noise, before.gate_counts)
    if_lost = float(not is_mine)
    if before.points(before.mover) >= before.target:
        if_arrived = float(is_mine)
    else:
        # The prospects so far are the average of the two outcomes.
        if_arrived = min(1, max(0, (so_far - (1 - arrives) * if_lost) / arrives))
    expected = arrives * if_arrived + (1 - arrives) * if_lost
    if after.phase is Phase.LOST:
        event = message("Your send was lost") if is_mine else message("Your rival's send was lost")
        return Luck(expected, if_lost, event, 1 - arrives)
    event = message("Your send arrived") if is_mine else message("Your rival's send arrived")
    return Luck(expected, if_arrived, event, arrives)


class ClassicCoach(Coach[Duel, Move]):
    scale = Scale(
        message("Chance to win"),
        message("Estimated from what you could see at the time, and from a guess at your rival's style."),
        negligible=0.04,
        is_chance=True,
        fewest_rated=2,  # few games last three turns
    )

    def choose(self, seen: Duel, dice: Dice) -> Move:
        return hard_bot(seen, dice, bluffs=0)

    def advise(self, seen: Duel, move: Move) -> Advice:
        if isinstance(move, Read):
            return _advise_measuring(seen)
        return _advise_sending(seen, move, self.describe(seen, move))

    def appraise(self, seen: Duel, played: Move, dice: Dice) -> Appraisal[Move]:
        race = Race(seen)
        sends = []
        for count in range(MOST_GATES + 1):
            safest = min((group[0] for group in spellings(count)), key=race.belief.chance_of_one)
            sends.append(Send(safest))
        if isinstance(played, Send):
            sends.append(played)
        worths: dict[Move, float] = {
            send: race.worth(len(send.gates), race.belief.chance_of_one(send.gates)) for send in sends
        }
        if seen.hops:
            worths[Read()] = race.belief.chance_of_one()
        return Appraisal(worths, is_exact=False)

    def luck(self, before: Duel, after: Duel, seat: int, so_far: float) -> Luck:
        is_mine = before.mover == seat
        if before.phase is Phase.MEASURING:
            return _luck_of_measuring(after, is_mine, so_far)
        return _luck_of_sending(before, after, is_mine, so_far)

    def describe(self, seen: Duel, move: Move) -> Message:
        if isinstance(move, Read):
            return message("Measure")
        if not move.gates:
            return message("Send with no gates")
        return message("Send with {gates}", gates=" ".join(move.gates.upper()))

    def amount(self, prospects: float) -> str:
        return percent(prospects)
