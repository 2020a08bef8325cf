"""A run's coach. Prospects are the chance to clear the table, and in the shop the next one."""

import numpy as np

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Luck, Scale
from quantumarcade.games.blackjack.cards import card_name, value
from quantumarcade.games.blackjack.hand import Hit, Stand
from quantumarcade.games.blackjack.run.advice import advise_hit, advise_shop, advise_stand
from quantumarcade.games.blackjack.run.bots import hard_bot
from quantumarcade.games.blackjack.run.charms import Charm
from quantumarcade.games.blackjack.run.circuit import odds
from quantumarcade.games.blackjack.run.moves import Move, Remove, Take
from quantumarcade.games.blackjack.run.outlook import clearing_the_table, next_tables_chance
from quantumarcade.games.blackjack.run.pay import payout
from quantumarcade.games.blackjack.run.plans import only
from quantumarcade.games.blackjack.run.prospects import Prospects, showdowns
from quantumarcade.games.blackjack.run.shop import after_shopping, shop_moves
from quantumarcade.games.blackjack.run.state import Phase, Run
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import Message, message, percent

_IMPOSSIBLE = 1e-9


def _prospects(run: Run) -> Prospects:
    return Prospects(run, clearing_the_table(run))


def _worth(run: Run, move: Move) -> float:
    if isinstance(move, Take | Remove):
        return next_tables_chance(after_shopping(run, move))
    if isinstance(move, Stand):
        return _prospects(run).of_standing
    return float(_prospects(run).of_hits(only(run, move.ops))[0])


def _luck_of_hit(before: Run, after: Run) -> tuple[float, float, Message, float | None]:
    next_card = odds(before, before.rigging)
    worths = _prospects(before).of_cards(only(before, before.rigging))[0]
    usual = float(worths @ next_card.cards)
    is_same_hand = after.hand_number == before.hand_number
    if not is_same_hand or after.player == before.player or after.phase is Phase.OVER:
        # The highest card stands for every bust, since the next deal has covered the real one.
        chance = next_card.of_bust(before.held)
        if chance < _IMPOSSIBLE:
            return usual, float(worths[-1]), message("Noise made you bust"), None
        return usual, float(worths[-1]), message("You went bust"), chance
    card = after.player[-1]
    if next_card.cards[card] < _IMPOSSIBLE:
        return usual, float(worths[card]), message("Noise gave you the {card}", card=card_name(card)), None
    return (
        usual,
        float(worths[card]),
        message("You drew the {card}", card=card_name(card)),
        next_card.of_value(value(card)),
    )


def _luck_of_stand(before: Run, after: Run) -> tuple[float, float, Message, float | None]:
    paid = after.chips - before.chips
    usual = _prospects(before).of_standing
    now = float(clearing_the_table(before)(np.array(float(paid))))
    win, tie, loss = showdowns(before)[before.held].tolist()
    if not paid:
        return usual, now, message("The dealer beat your {held}", held=before.held), loss
    if paid < payout(before).total:
        return usual, now, message("The dealer tied with your {held}", held=before.held), tie
    return usual, now, message("The dealer went bust"), win


class RunCoach(Coach[Run, Move]):
    scale = Scale(
        message("Chance to clear the table"),
        message("The next card's odds and the dealer's are exact. Later hits and hands are a rough estimate."),
        negligible=0.01,
        is_chance=True,
        blunder=0.12,  # a table has four hands, so one move seldom costs much of it
    )

    def choose(self, seen: Run, dice: Dice) -> Move:
        return hard_bot(seen, dice)

    def advise(self, seen: Run, move: Move) -> Advice:
        if isinstance(move, Take | Remove):
            return advise_shop(seen, move)
        if isinstance(move, Stand):
            return advise_stand(seen)
        return advise_hit(seen, move.ops)

    def appraise(self, seen: Run, played: Move, dice: Dice) -> Appraisal[Move]:
        rivals = shop_moves(seen) if seen.phase is Phase.SHOPPING else [Stand(), Hit()]
        moves = [hard_bot(seen, dice), played, *rivals]
        return Appraisal({move: _worth(seen, move) for move in moves}, is_exact=False)

    def luck(self, before: Run, after: Run, seat: int, so_far: float) -> Luck:
        judge = _luck_of_hit if before.phase is Phase.HITTING else _luck_of_stand
        return Luck(*judge(before, after), starts_afresh=before.hand_number == 1 and before.hits == 0)

    def describe(self, seen: Run, move: Move) -> Message:
        match move:
            case Take(offer) if isinstance(offer, Charm):
                return message("Take {charm}", charm=message(offer.name))
            case Take(offer) if not isinstance(offer, Charm):
                return message("Add {gate} to the deck", gate=offer.label)
            case Remove(gate):
                return message("Remove {gate} from the deck", gate=gate.label)
            case Hit(()):
                return message("Hit on {held} with no gates", held=seen.held)
            case Hit(ops):
                return message("Hit on {held} with {gates}", held=seen.held, gates=gate_list(ops))
        return message("Stand on {held}", held=seen.held)

    def amount(self, prospects: float) -> str:
        return percent(prospects)
