"""QuHackJack's coach. Prospects are the chance to take the hand, with a tie as half."""

from itertools import product
from statistics import fmean

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Luck, Scale
from quantumarcade.games.blackjack.bot import hard_bot
from quantumarcade.games.blackjack.cards import LOWEST, VALUE_QUBITS, VALUES, card_name, total, value
from quantumarcade.games.blackjack.rules import TARGET, Hit, Move, Phase, Stand, Table
from quantumarcade.games.blackjack.strategy import Prospects, solve, standing
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import percent, phrase, tr


def _share(prospects: Prospects) -> float:
    return (1 + prospects.win - prospects.loss) / 2


def _value_odds(table: Table, hit: Hit) -> dict[int, float]:
    odds = Exact(table.deck.then(hit.ops)).odds(VALUE_QUBITS).tolist()
    return {card: chance for card, chance in zip(VALUES, odds, strict=True) if chance > 1e-9}


def _best(table: Table, held: int, gates_left: int) -> float:
    return _share(solve(table.mode, held, total(table.dealer), gates_left)[1])


def _worth(table: Table, move: Move, gates_left: int) -> float:
    """`gates_left` is what remains after the move."""
    held = total(table.player)
    if isinstance(move, Stand):
        return _share(standing(held, total(table.dealer)))
    return sum(chance * _best(table, held + card, gates_left) for card, chance in _value_odds(table, move).items())


class BlackjackCoach:
    scale = Scale(
        phrase("Chance to take the hand"),
        phrase("With best play afterwards and no noise; a tie counts half. Exact, except in Pit boss."),
        trifle=1e-6,
        is_chance=True,
    )

    def choose(self, seen: Table, dice: Dice) -> Move:
        return hard_bot(seen, dice)

    def advise(self, seen: Table, move: Move) -> Advice:
        held, dealer = total(seen.player), total(seen.dealer)
        if isinstance(move, Stand):
            odds = standing(held, dealer)
            return Advice(
                tr("16 can't be beaten.") if held == TARGET else tr("Could one more card do more good than harm?"),
                tr("Leave the wires alone this time."),
                tr(
                    "Stand. The dealer then busts {win} of the time, and beats you {loss}.",
                    win=percent(odds.win),
                    loss=percent(odds.loss),
                ),
            )
        cards = list(_value_odds(seen, move))
        is_run = len(cards) > 2 and cards[-1] - cards[0] == len(cards) - 1
        wanted = tr("{low} to {high}", low=cards[0], high=cards[-1]) if is_run else tr(" or ").join(map(str, cards))
        if not move.ops:
            idea = tr("This deck is good enough as it is, or not worth its gates.")
        elif cards == [TARGET - held]:
            idea = tr("A card worth {card} makes exactly 16, and you can make it certain.", card=wanted)
        elif TARGET - held in VALUES:
            idea = tr(
                "There are too few gates left for a certain 16. The best that they give is {cards}.", cards=wanted
            )
        else:
            idea = tr("16 is out of one card's reach. Aim for {cards}, and keep gates for the next card.", cards=wanted)
        bits = [(qubit, {(card - LOWEST) >> place & 1 for card in cards}) for place, qubit in enumerate(VALUE_QUBITS)]
        settings = ", ".join(f"q{qubit}={min(seen_as)}" for qubit, seen_as in reversed(bits) if len(seen_as) == 1)
        place = tr("Make {settings}.", settings=settings) if settings else tr("No qubit needs to be certain.")
        if seen.mode.scrambles and move.ops:
            place += " " + tr("Start on q{qubit}. Par is {count}.", qubit=move.ops[0].target, count=len(move.ops))
        chance = percent(_worth(seen, move, seen.gates_left - len(move.ops)))
        reason = tr(
            "Hit: the card is worth {cards}, and your chance to take the hand is {chance}.", cards=wanted, chance=chance
        )
        return Advice(idea, place, reason)

    def appraise(self, seen: Table, played: Move, dice: Dice) -> Appraisal:
        best = solve(seen.mode, total(seen.player), total(seen.dealer), seen.gates_left)[0]
        left = {move: seen.gates_left - len(move.ops if isinstance(move, Hit) else ()) for move in (best, played)}
        return Appraisal({move: _worth(seen, move, left[move]) for move in left}, is_exact=not seen.mode.scrambles)

    def luck(self, before: Table, after: Table, seat: int, so_far: float) -> Luck:
        now = (
            (1 + after.outcomes[-1].value) / 2
            if after.hand_is_over
            else _best(after, total(after.player), after.gates_left)
        )
        if before.phase is Phase.DEALING:
            usual = fmean(_share(solve(after.mode, *cards, after.gates_left)[1]) for cards in product(VALUES, VALUES))
            return Luck(usual, now, tr("Hand {number} is dealt", number=after.hand_number))
        if before.phase is Phase.HITTING:
            hit, card = Hit(before.rigging), after.player[-1]
            chance = _value_odds(before, hit).get(value(card))
            event = tr("You drew the {card}" if chance else "Noise gave you the {card}", card=card_name(card))
            return Luck(_worth(before, hit, before.gates_left), now, event, chance)
        odds = standing(total(before.player), total(before.dealer))
        chance = {1.0: odds.win, 0.0: odds.loss}.get(now, 1 - odds.win - odds.loss)
        return Luck(_share(odds), now, tr("The dealer ended on {total}", total=total(after.dealer)), chance)

    def describe(self, seen: Table, move: Move) -> str:
        held = total(seen.player)
        if isinstance(move, Stand):
            return tr("Stand on {held}", held=held)
        return tr("Hit on {held} with {gates}", held=held, gates=gate_list(move.ops) or tr("no gates"))

    def amount(self, prospects: float) -> str:
        return percent(prospects)


COACH = BlackjackCoach()
