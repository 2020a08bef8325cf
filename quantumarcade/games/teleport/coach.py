"""Teleport Roulette's coach. It judges each move by what the mover could know, never by the hidden gates."""

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Luck, Scale
from quantumarcade.games.teleport.belief import spellings
from quantumarcade.games.teleport.bot import Race, hard_bot
from quantumarcade.games.teleport.circuits import MOST_GATES, qubit_of
from quantumarcade.games.teleport.risk import arrival_chance
from quantumarcade.games.teleport.rules import Duel, Move, Phase, Read, Send
from quantumarcade.text import percent, phrase, tr


class TeleportCoach:
    scale = Scale(
        phrase("Chance to win"),
        phrase("Estimated from what you could see at the time, and from a guess at your rival's style."),
        trifle=0.04,
        is_chance=True,
    )

    def choose(self, seen: Duel, dice: Dice) -> Move:
        return hard_bot(seen, dice, bluffs=0)

    def advise(self, seen: Duel, move: Move) -> Advice:
        race = Race(seen)
        if isinstance(move, Read):
            reason = tr(
                "Measure. From the gates that you have seen, that wins about {now}; the best send, about {later}.",
                now=percent(race.belief.chance_of_one()),
                later=percent(max(race.worth_by_count().values())),
            )
            return Advice(
                tr("A bet on 1 now looks as good as risking another send."),
                tr("Add no gates: you can't measure after any."),
                reason,
            )
        count, one = len(move.gates), race.belief.chance_of_one(move.gates)
        arrives = percent(arrival_chance(seen.noise, (*seen.gate_counts, count)))
        if seen.points(seen.mover) + count >= seen.target:
            idea, effect = tr("One more send can reach the target."), tr("If it arrives, you win on points.")
        else:
            idea = tr("Collect points, but leave the qubit near 0, so that your rival loses by measuring.")
            effect = tr("A rival who measures would win about {one}.", one=percent(one))
        place = tr(
            "Gates on your own wire, q{qubit}: {count}. Each is a point, and a little more risk.",
            qubit=qubit_of(seen.mover),
            count=count,
        )
        return Advice(
            idea,
            place,
            tr(
                "{move}: it arrives {arrives} of the time. {effect}",
                move=self.describe(seen, move),
                arrives=arrives,
                effect=effect,
            ),
        )

    def appraise(self, seen: Duel, played: Move, dice: Dice) -> Appraisal:
        race = Race(seen)
        safest = [
            min((group[0] for group in spellings(count)), key=race.belief.chance_of_one)
            for count in range(MOST_GATES + 1)
        ]
        sends = [*map(Send, safest), *([played] if isinstance(played, Send) else [])]
        worths: dict[Move, float] = {
            send: race.worth(len(send.gates), race.belief.chance_of_one(send.gates)) for send in sends
        }
        return Appraisal(worths | ({Read(): race.belief.chance_of_one()} if seen.hops else {}), is_exact=False)

    def luck(self, before: Duel, after: Duel, seat: int, so_far: float) -> Luck:
        is_mine = before.mover == seat
        if before.phase is Phase.MEASURING:
            zeros, ones = after.verdict
            won = 0.5 if zeros == ones else float((ones > zeros) == is_mine)
            if is_mine:
                return Luck(so_far, won, tr("You measured, and the hidden gates came out"))
            # That was the rival's decision, and so no luck.
            return Luck(
                won,
                won,
                tr("Your rival measured, and 1 came up in {share} of the shots", share=percent(ones / (zeros + ones))),
            )
        arrives, if_lost = arrival_chance(before.noise, before.gate_counts), float(not is_mine)
        if before.points(before.mover) >= before.target:
            if_arrived = float(is_mine)
        else:
            if_arrived = min(1, max(0, (so_far - (1 - arrives) * if_lost) / arrives))
        expected = arrives * if_arrived + (1 - arrives) * if_lost
        if after.phase is Phase.LOST:
            return Luck(
                expected,
                if_lost,
                tr("Your send was lost") if is_mine else tr("Your rival's send was lost"),
                1 - arrives,
            )
        return Luck(
            expected, if_arrived, tr("Your send arrived") if is_mine else tr("Your rival's send arrived"), arrives
        )

    def describe(self, seen: Duel, move: Move) -> str:
        if isinstance(move, Read):
            return tr("Measure")
        return tr("Send with {gates}", gates=" ".join(move.gates.upper()) or tr("no gates"))

    def amount(self, prospects: float) -> str:
        return percent(prospects)


COACH = TeleportCoach()
