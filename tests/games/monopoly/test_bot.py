import pytest

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.games.monopoly.bot import BOTS, random_bot
from quantumarcade.games.monopoly.market import Play
from quantumarcade.games.monopoly.rules import RULES
from quantumarcade.games.monopoly.search import Search, placings
from quantumarcade.quantum.exact import Exact
from tests.driving import scripted


def lead(market, seat):
    gains = [Exact(market.gateway(each)).odds() @ market.board for each in (seat, 1 - seat)]
    return gains[0] - gains[1]


def by_brute_force(market, hands):
    """Each play's lead at the round's end, when both sides play their best from these hands."""
    seat, values = market.mover, {}
    for card in set(hands[seat]):
        rest = list(hands[seat])
        rest.remove(card)
        for play in (Play(gateway, op) for gateway in (0, 1) for op in placings(card)):
            after = RULES.play(market, play, Dice(0)).state
            if len(after.played) == after.turns:
                values[play] = lead(after, seat)
            else:
                values[play] = -max(by_brute_force(after, hands | {seat: rest}).values())
    return values


@pytest.mark.parametrize(("seed", "deal"), [(1, "hzzzzzzzxxxxxxxh"), (2, "hhyyyyyyhzzzzzzz"), (3, "chhhhhhhsvvvvvvv")])
def test_the_search_agrees_with_brute_force(seed, deal):
    market = scripted("monopoly", seed=seed, turns=5, deal=deal + "z" * 9).state
    for step in range(2):
        market = RULES.play(market, random_bot(market, Dice(seed, step)), Dice(0)).state
    values = by_brute_force(market, {seat: market.merchants[seat].hand for seat in (0, 1)})
    chosen = Search(market, float, 0, 10**7).best(deepest=3)
    assert [values[play] for play in chosen] == pytest.approx([max(values.values())] * len(chosen))
    assert min(values.values()) < max(values.values()) - 1


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_bot_does_not_know_the_cards_to_come(level):
    one, other = (scripted("monopoly", turns=4, deal="hxzyxxzy" * 2 + later).observe(0) for later in ("hhhh", "zzzz"))
    assert one == other
    assert BOTS[level](one, Dice(1)) == BOTS[level](other, Dice(1))


def test_greed_walks_into_an_x_that_looking_ahead_avoids():
    market = scripted("monopoly", turns=2, board=[500, -500] * 4, deal="h" * 8 + "x" * 8).observe(0)
    assert str(BOTS["easy"](market, Dice(1))) == "h p0 q0"
    assert all(str(BOTS[level](market, Dice(1))) != "h p0 q0" for level in ("medium", "hard"))
