"""A run's bots. They share one search, and differ in what they aim for and what they overlook."""

from collections.abc import Callable

import numpy as np

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import CLASSICAL, Bot
from quantumarcade.games.blackjack.cards import QUBITS, VALUE_QUBITS
from quantumarcade.games.blackjack.hand import Hit, Stand
from quantumarcade.games.blackjack.run.charms import (
    CORRECTION,
    ECHO,
    ENTANGLEMENT,
    INTERFERENCE,
    PUMP,
    SUPERPOSITION,
    Charm,
)
from quantumarcade.games.blackjack.run.moves import Move, Remove, Take
from quantumarcade.games.blackjack.run.outlook import clearing_the_table, mean_pay
from quantumarcade.games.blackjack.run.plans import Plans, only, plans_for
from quantumarcade.games.blackjack.run.prospects import Prospects
from quantumarcade.games.blackjack.run.shop import after_shopping, shop_moves
from quantumarcade.games.blackjack.run.state import Phase, Run
from quantumarcade.quantum.exact import Odds

_SCORE_WEIGHT = 1e-7  # of a chip, so that the score decides between equally safe moves
_GATE_COST = 1e-9  # and the fewest gates between those
_NEED_GATES = (CORRECTION, ECHO, ENTANGLEMENT, INTERFERENCE, PUMP, SUPERPOSITION)
_UNRIGGED_STRENGTH = 0.6  # a hand's mean pay without gates, as a share of that with them


def best_move(prospects: Prospects, plans: Plans) -> Hit | Stand:
    # Rounded, so that floating-point error never decides between equal moves.
    worths = prospects.of_hits(plans).round(10) - _GATE_COST * plans.cards.sum(axis=1)
    best = int(worths.argmax())
    return Hit(plans.ops[best]) if worths[best] > prospects.of_standing + _GATE_COST else Stand()


def _tables_prospects(run: Run, may_rig: bool) -> Prospects:
    chance = clearing_the_table(run, 1 if may_rig else _UNRIGGED_STRENGTH)
    return Prospects(run, lambda pay: chance(pay) + _SCORE_WEIGHT * pay, may_rig)


def best_buy(run: Run, may_buy: Callable[[Take | Remove], bool] = lambda _: True) -> Take | Remove:
    return max(filter(may_buy, shop_moves(run)), key=lambda move: mean_pay(after_shopping(run, move)))


def random_bot(run: Run, dice: Dice) -> Move:
    if run.phase is Phase.SHOPPING:
        return dice.pick(shop_moves(run))
    if dice.below(2):
        return Stand()
    cards = dice.shuffled(run.gates)[: dice.below(len(run.gates) + 1)]
    return Hit(tuple(card.on(*dice.shuffled(range(QUBITS))[: card.width]) for card in cards))


def _any_pay(pay: Odds) -> Odds:
    return np.sign(pay)


def easy_bot(run: Run, dice: Dice) -> Move:
    """Spends whatever it takes not to lose the hand, overlooks the suits, and takes any offer."""
    if run.phase is Phase.SHOPPING:
        return Take(dice.pick(run.offers))
    return best_move(Prospects(run, _any_pay), plans_for(run, VALUE_QUBITS))


def medium_bot(run: Run, dice: Dice) -> Move:
    """Plays for the most chips whatever the table needs, overlooks the suits, and takes any charm."""
    if run.phase is Phase.SHOPPING:
        return Take(dice.pick([offer for offer in run.offers if isinstance(offer, Charm)]))
    return best_move(Prospects(run, lambda pay: pay), plans_for(run, VALUE_QUBITS))


def hard_bot(run: Run, dice: Dice) -> Move:
    """Plays for the best chance to clear the table."""
    if run.phase is Phase.SHOPPING:
        return best_buy(run)
    return best_move(_tables_prospects(run, may_rig=True), plans_for(run))


def classical_bot(run: Run, dice: Dice) -> Move:
    """The hard bot without gates. It passes over the charms that are no use without them."""
    if run.phase is Phase.SHOPPING:
        return best_buy(run, lambda move: not isinstance(move, Take) or move.offer not in _NEED_GATES)
    return best_move(_tables_prospects(run, may_rig=False), only(run, ()))


BOTS: dict[str, Bot[Run, Move]] = {
    "random": random_bot,
    "easy": easy_bot,
    "medium": medium_bot,
    "hard": hard_bot,
    CLASSICAL: classical_bot,
}
