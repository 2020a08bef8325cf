import math
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from quantumarcade.cli.match import play_matches
from quantumarcade.dice import Dice
from quantumarcade.games.blackjack.bot import BOTS
from quantumarcade.games.blackjack.cards import DECK, VALUES
from quantumarcade.games.blackjack.classic import Phase, Table
from quantumarcade.games.blackjack.hand import Stand
from quantumarcade.games.blackjack.modes import MODES
from quantumarcade.games.blackjack.strategy import solve, standing
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.gates import GATES

DEALS = list(product(VALUES, VALUES))


def card(worth):
    return (worth - 3) << 2


def value_odds(ops):
    return zip(VALUES, Exact(DECK.then(ops)).odds([2, 3, 4]), strict=True)


def exact_record(level, mode):
    """The bot's chances to win and to lose a hand, from the odds of the circuits that it really plays."""

    @cache
    def outlook(cards, dealer, left):
        if sum(cards) > 16:
            return 0, 1
        table = Table(mode, 1, left, Phase.CHOOSING, (), tuple(map(card, cards)), (card(dealer),))
        if isinstance(move := BOTS[level](table, Dice(0)), Stand):
            return standing(sum(cards), dealer).win, standing(sum(cards), dealer).loss
        odds = [(worth, chance) for worth, chance in value_odds(move.ops) if chance > 1e-12]
        after = [(chance, outlook((*cards, worth), dealer, left - len(move.ops))) for worth, chance in odds]
        return tuple(sum(chance * each[k] for chance, each in after) for k in (0, 1))

    return tuple(sum(outlook((p,), d, mode.budget)[k] for p, d in DEALS) / len(DEALS) for k in (0, 1))


def best_possible(mode, worth_of_tie):
    """An independent search over every bias that one or two of the palette's gates can give a qubit."""
    angles = [k * math.pi / 4 for k in range(-3, 5)]
    gates = [Op(name, 0, a) for name in mode.palette for a in (angles if GATES[name].takes_angle else [None])]
    costs = {}
    for count in range(3):
        for ops in product(gates, repeat=count):
            costs.setdefault(round(Exact(Circuit(1, (Op("h", 0), *ops))).chance_of_one(0), 9), count)
    hits = [
        (
            sum(costs[bias] for bias in biases),
            [math.prod(b if bits >> k & 1 else 1 - b for k, b in enumerate(biases)) for bits in range(8)],
        )
        for biases in product(costs, repeat=3)
    ]

    @cache
    def best(player, dealer, left):
        if player > 16:
            return 0
        stood = standing(player, dealer)
        choices = [stood.win + worth_of_tie * (1 - stood.win - stood.loss)]
        for cost, odds in hits if player < 14 else ():
            if cost <= left:
                after = (p * best(player + 3 + k, dealer, left - cost) for k, p in enumerate(odds) if p)
                choices.append(sum(after))
        return max(choices)

    return sum(best(p, d, mode.budget) for p, d in DEALS) / len(DEALS)


def test_the_published_odds():
    assert sum(standing(16, dealer).win for dealer in VALUES) / 8 == pytest.approx(0.843, abs=5e-4)
    plain = [solve(MODES["easy"], player, dealer, 0)[1] for player, dealer in DEALS]
    assert sum(each.win for each in plain) / 64 == pytest.approx(0.395, abs=5e-4)
    assert sum(each.loss for each in plain) / 64 == pytest.approx(0.510, abs=5e-4)


@pytest.mark.parametrize("mode", [key for key in MODES if key != "watergate"])
def test_hard_always_reaches_16_which_nothing_can_beat(mode):
    assert exact_record("hard", MODES[mode]) == pytest.approx((0.843, 0), abs=5e-4)


def test_in_watergate_hard_has_both_the_most_wins_and_the_fewest_losses():
    """So no score in the match could call for another way to play the hand."""
    win, loss = exact_record("hard", MODES["watergate"])
    assert win == pytest.approx(best_possible(MODES["watergate"], worth_of_tie=0))
    assert 1 - loss == pytest.approx(best_possible(MODES["watergate"], worth_of_tie=1))


def test_hard_spends_scarce_gates_on_part_of_a_card_and_medium_does_not():
    scarce = replace(MODES["easy"], budget=2)
    assert exact_record("hard", scarce)[0] > exact_record("medium", scarce)[0] + 0.05


def test_hard_never_loses_a_hand_on_aer():
    result = play_matches("blackjack", ["hard"], 150, 1, ["hands=1"], None)
    assert result["wins"][1] == 0
    assert 110 < result["wins"][0] < 142
