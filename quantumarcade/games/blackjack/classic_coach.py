"""The classic modes' coach. Prospects are the chance to take the hand, with a tie as half."""

from itertools import product
from statistics import fmean

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Luck, Scale, one_of, paragraph
from quantumarcade.games.blackjack.bot import hard_bot
from quantumarcade.games.blackjack.cards import LOWEST, VALUE_QUBITS, VALUES, card_name, total, value
from quantumarcade.games.blackjack.classic import Move, Phase, Table
from quantumarcade.games.blackjack.hand import TARGET, Hit, Stand
from quantumarcade.games.blackjack.strategy import Prospects, solve, standing
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import Message, message, percent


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


def _gates_left_after(table: Table, move: Move) -> int:
    if isinstance(move, Stand):
        return table.gates_left
    return table.gates_left - len(move.ops)


def _advise_stand(table: Table) -> Advice:
    held = total(table.player)
    odds = standing(held, total(table.dealer))
    idea = message("16 can't be beaten.") if held == TARGET else message("Another card may do more harm than good.")
    reason = message(
        "Stand. The dealer then busts {win} of the time, and beats you {loss}.",
        win=percent(odds.win),
        loss=percent(odds.loss),
    )
    return Advice(idea, message("Leave the wires alone this time."), reason)


def _advise_hit(table: Table, hit: Hit) -> Advice:
    cards = list(_value_odds(table, hit))
    reason = message(
        "Hit: the card is worth {cards}, and your chance to take the hand is {chance}.",
        cards=_card_values(cards),
        chance=percent(_worth(table, hit, _gates_left_after(table, hit))),
    )
    return Advice(_idea_of_hit(table, hit, cards), _place_of_hit(table, hit, cards), reason)


def _card_values(cards: list[int]) -> int | Message:
    is_run = len(cards) > 2 and cards[-1] - cards[0] == len(cards) - 1
    if is_run:
        return message("{low} to {high}", low=cards[0], high=cards[-1])
    return one_of(cards)


def _idea_of_hit(table: Table, hit: Hit, cards: list[int]) -> Message:
    needed = TARGET - total(table.player)
    if not hit.ops:
        return message("This deck is good enough as it is, or not worth its gates.")
    if cards == [needed]:
        return message("A card worth {card} makes exactly 16, and you can make it certain.", card=needed)
    values = _card_values(cards)
    if needed in VALUES:
        return message(
            "There are too few gates left for a certain 16. The best that they give is {cards}.", cards=values
        )
    return message("16 is out of one card's reach. Aim for {cards}, and keep gates for the next card.", cards=values)


def _place_of_hit(table: Table, hit: Hit, cards: list[int]) -> Message:
    certain = []
    for position, qubit in enumerate(VALUE_QUBITS):
        bits = {(card - LOWEST) >> position & 1 for card in cards}
        if len(bits) == 1:
            certain.append(f"q{qubit}={bits.pop()}")
    if certain:
        goal = message("Make {settings}.", settings=", ".join(reversed(certain)))
    else:
        goal = message("No qubit needs to be certain.")
    if table.mode.scrambles and hit.ops:
        return paragraph(goal, message("Start on q{qubit}. Par is {par}.", qubit=hit.ops[0].target, par=len(hit.ops)))
    return goal


class ClassicCoach(Coach[Table, Move]):
    scale = Scale(
        message("Chance to take the hand"),
        message("With best play afterwards and no noise; a tie counts half. Exact, except in Pit boss."),
        negligible=1e-6,
        is_chance=True,
    )

    def choose(self, seen: Table, dice: Dice) -> Move:
        return hard_bot(seen, dice)

    def advise(self, seen: Table, move: Move) -> Advice:
        if isinstance(move, Stand):
            return _advise_stand(seen)
        return _advise_hit(seen, move)

    def appraise(self, seen: Table, played: Move, dice: Dice) -> Appraisal[Move]:
        best = solve(seen.mode, total(seen.player), total(seen.dealer), seen.gates_left)[0]
        worths = {move: _worth(seen, move, _gates_left_after(seen, move)) for move in (best, played, Stand(), Hit())}
        return Appraisal(worths, is_exact=not seen.mode.scrambles)

    def luck(self, before: Table, after: Table, seat: int, so_far: float) -> Luck:
        if after.hand_is_over:
            now = (1 + after.outcomes[-1].value) / 2
        else:
            now = _best(after, total(after.player), after.gates_left)
        if before.phase is Phase.DEALING:
            usual = fmean(_share(solve(after.mode, *cards, after.gates_left)[1]) for cards in product(VALUES, VALUES))
            return Luck(usual, now, message("Hand {number} is dealt", number=after.hand_number), starts_afresh=True)
        if before.phase is Phase.HITTING:
            hit = Hit(before.rigging)
            card = after.player[-1]
            chance = _value_odds(before, hit).get(value(card))
            if chance:
                event = message("You drew the {card}", card=card_name(card))
            else:
                event = message("Noise gave you the {card}", card=card_name(card))
            return Luck(_worth(before, hit, before.gates_left), now, event, chance)
        odds = standing(total(before.player), total(before.dealer))
        chances = {1.0: odds.win, 0.5: 1 - odds.win - odds.loss, 0.0: odds.loss}
        return Luck(_share(odds), now, message("The dealer ended on {total}", total=total(after.dealer)), chances[now])

    def describe(self, seen: Table, move: Move) -> Message:
        held = total(seen.player)
        if isinstance(move, Stand):
            return message("Stand on {held}", held=held)
        if not move.ops:
            return message("Hit on {held} with no gates", held=held)
        return message("Hit on {held} with {gates}", held=held, gates=gate_list(move.ops))

    def amount(self, prospects: float) -> str:
        return percent(prospects)
