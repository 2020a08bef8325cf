"""The rules of a run."""

from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quantumarcade.dice import Dice
from quantumarcade.engine.events import find_event
from quantumarcade.engine.record import dump_match, load_match
from quantumarcade.errors import BadInput, IllegalMove, UnreadableMove
from quantumarcade.games import GAMES
from quantumarcade.games.blackjack.cards import value
from quantumarcade.games.blackjack.modes import STAKE_RULES
from quantumarcade.games.blackjack.rules import RULES
from quantumarcade.games.blackjack.run.bosses import BOSSES, TIERS
from quantumarcade.games.blackjack.run.charms import CHARMS, Charm
from quantumarcade.games.blackjack.run.circuit import dealers_odds, fixtures, odds
from quantumarcade.games.blackjack.run.deals import bosses_of, next_hand, offers_after
from quantumarcade.games.blackjack.run.events import CardDrawn, CharmFired, HandEnded, RunCleared, RunLost, TableCleared
from quantumarcade.games.blackjack.run.gate_cards import CX, FIRST_DECK, FOR_SALE, RY, H, X, Z
from quantumarcade.games.blackjack.run.pay import payout, payouts
from quantumarcade.games.blackjack.run.state import Phase, target_of
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from tests.driving import drawn, scripted
from tests.games.blackjack.runs import TENS, any_hit, card, ops, position, positions, stepped

NINE = {"player": (card(9),), "dealer": (card(7),), "gates": (H, H, X, Z)}
SAFE = "00000"  # starts from which no hit of these tests could bust, so that daring adds nothing


def shopping():
    """A match whose first table is cleared by standing, against a dealer who always busts."""
    match = scripted("blackjack", run=True)
    while match.state.phase is not Phase.SHOPPING:
        match.play("stand")
        shown = value(match.state.dealer[0])
        match.resolve(TENS if shown > 6 else drawn(card(11 - shown), *[card(10)] * 4))
    return match


@pytest.mark.parametrize(
    ("steps", "paid"),
    [
        (["stand", TENS], 10 * 7),
        (["hit h:2", drawn(card(6, "♥")), TENS], 10 * 6),
        (["hit h:2", drawn(card(6)), TENS], 10 * 6 * 2),
        (["hit h:2", drawn(card(4, "♥")), "stand", TENS], 10 * 6),
        (["hit h:2 x:3", drawn(card(7, "♥")), TENS], 10 * 5 * 2),
        (["hit", drawn(card(7)), TENS], 10 * 7 * 2 * 2),
        (["hit", drawn(card(7, "♥")), drawn(*[card(9)] * 5)], 10 * 7 * 2 // 2),
        (["stand", drawn(*[card(9)] * 5)], 0),
        (["hit", drawn(card(8))], 0),
    ],
)
def test_a_hand_pays_for_unused_gates_doubled_for_16_and_a_flush_and_halved_for_a_tie(steps, paid):
    run, events = stepped(position(**NINE, starts=SAFE), *steps)
    hand = find_event(events, HandEnded)
    assert (hand.payout.total, run.chips) == (paid, paid)
    assert (hand.run.player[0], hand.run.seed, hand.run.order) == (card(9), 0, ())


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("hit x:1 x:2", "no card left for X q2"),
        ("hit ry(pi/2):2", "no card left"),
        ("hit cx:0,1", "no card left"),
        ("hit h:5", "no qubit 5"),
        ("take echo", "only between"),
    ],
)
def test_a_move_that_the_hand_does_not_allow_is_refused(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        stepped(position(**NINE), move)


def test_the_shop_refuses_what_it_does_not_offer():
    match = shopping()
    absent = next(charm for charm in CHARMS.values() if charm not in match.state.offers)
    for move, cause in [("hit", "Take an offer"), (f"take {absent}", "The shop offers"), ("remove y", "has no Y")]:
        with pytest.raises(IllegalMove, match=cause):
            match.play(move)
    with pytest.raises(UnreadableMove, match="not a move in the shop"):
        match.play("remove echo")


def test_the_classic_modes_have_no_shop_and_save_no_new_option():
    match = scripted("blackjack", drawn(0, 0))
    with pytest.raises(IllegalMove, match="only between"):
        match.play("remove z")
    assert match.game.saved_options(match.options) == {"mode": "easy", "hands": 5}
    with pytest.raises(BadInput, match="can't have a mode"):
        scripted("blackjack", run=True, mode="hard")


def test_a_choice_in_the_shop_survives_a_reload_and_is_final():
    match = load_match(dump_match(shopping()), GAMES.get)
    assert len(match.observe(0).bosses) == 2
    match.play("remove z")
    run = match.state
    assert (run.table, run.chips, run.base, run.deck.count(Z)) == (1, 0, 11, 1)
    assert not match.can_undo


def test_spare_hands_score_and_the_last_table_clears_the_run():
    last = position(**NINE, table=4, bosses=(BOSSES["welcome"],) * 5, chips=target_of(4, 1) - 70)
    run, events = stepped(last, "stand", TENS)
    assert find_event(events, TableCleared) == TableCleared(4, 3, 780)
    assert (RULES.awaiting(run).winners, RULES.awaiting(run).reason) == ((0,), RunCleared(1, 850))
    assert RULES.scores(run) == (850, 0)


def test_one_chip_short_after_the_last_hand_ends_the_run():
    run, _ = stepped(position(**NINE, hand_number=4, chips=59), "stand", TENS)
    assert (RULES.awaiting(run).winners, RULES.awaiting(run).reason) == ((1,), RunLost(0, 129, 130, 70))


def test_each_stake_and_each_table_asks_for_more():
    targets = np.array([[target_of(table, stake) for table in range(5)] for stake in range(1, 5)])
    assert (np.diff(targets, axis=0) > 0).all()
    assert (np.diff(targets, axis=1) > 0).all()


def test_a_class_gets_the_same_deal_whatever_was_played_and_nobody_sees_the_seed():
    ways = [("stand", drawn(*[card(3)] * 5)), ("hit", drawn(card(3)), "stand", drawn(*[card(3)] * 5))]
    one, other = (scripted("blackjack", *way, run=True, seed=4, secret=len(way)) for way in ways)
    assert one.state.hand_number == 2
    assert replace(one.state, chips=0, score=0) == replace(other.state, chips=0, score=0)
    assert one.state.seed
    assert (one.observe(0).seed, one.observe(0).order) == (0, ())


@given(seed=st.integers(0, 1 << 53))
def test_no_boss_or_offer_comes_twice_in_a_run(seed):
    bosses = bosses_of(seed, 1)
    assert tuple(boss.tier for boss in bosses) == TIERS
    shops = [offers_after(seed, table) for table in range(4)]
    assert all([isinstance(offer, Charm) for offer in shop] == [True, True, False] for shop in shops)
    assert len({*bosses, *(offer for shop in shops for offer in shop)}) == 5 + 12


@given(seed=st.integers(0, 1 << 53), stake=st.integers(1, 4))
def test_the_whole_cast_deals_never_twice_in_a_row_and_no_kind_of_trick_comes_twice(seed, stake):
    bosses = bosses_of(seed, stake)
    assert all(one.character != other.character for one, other in pairwise(bosses))
    assert len({boss.kind for boss in bosses}) == 5
    assert len({boss.character for boss in bosses[1:]}) == 4


def test_the_first_shop_varies_between_seeds():
    shops = [offers_after(seed, 0) for seed in range(150)]
    assert {offer for shop in shops for offer in shop} == {*CHARMS.values(), *FOR_SALE}
    assert np.mean([len({*one} & {*other}) > 1 for one, other in combinations(shops, 2)]) < 0.12


def test_two_runs_seldom_share_more_than_one_boss_at_the_same_table():
    runs = [bosses_of(seed, 1)[1:] for seed in range(150)]
    shared = [sum(one is other for one, other in zip(*pair, strict=True)) for pair in combinations(runs, 2)]
    assert np.mean(np.array(shared) > 1) < 0.2


@pytest.mark.parametrize(
    ("stake", "error", "deck", "hand"), [(1, 0, 10, 4), (2, 0.1, 10, 4), (3, 0.1, 12, 4), (4, 0.1, 12, 3)]
)
def test_each_stake_adds_a_rule_which_the_first_dealer_states(stake, error, deck, hand):
    run = scripted("blackjack", run=True, stake=stake).state
    assert (len(run.deck), len(run.gates)) == (deck, hand)
    assert odds(replace(run, starts=tuple(SAFE)), ops("x:4")).of_value(3) == pytest.approx(error / 2)
    assert run.boss.sentence == STAKE_RULES.get(stake, BOSSES["welcome"].sentence)


def test_the_stake_multiplies_the_score_and_not_the_chips():
    run, _ = stepped(position(**NINE, stake=3, chips=100), "stand", TENS)
    assert (run.chips, run.score) == (170, 3 * 70 + 3 * 3 * target_of(0, 3) // 2)


@pytest.mark.parametrize(
    ("starts", "gate", "daring"),
    [("00000", "x:4", 0), ("00+00", "h:4", 2), ("00+00", "x:4", 5), ("00++0", "x:4", 7), ("00+01", "h:3", 0)],
)
def test_daring_is_shown_before_a_hit_and_lasts_for_the_hand(starts, gate, daring):
    """On 9, a 7 makes 16 and more busts. A gate that only adds to the risk earns nothing, nor does no gate."""
    run = position(**NINE, starts=starts)
    assert [payout(run, gates).multiplier for gates in (None, (), ops(gate))] == [7, 7, 6 + daring]
    after, _ = stepped(run, f"hit {gate}", drawn(card(3, "♥")))
    assert (payout(after).total, payout(after).unused) == (10 * (6 + daring), 3)
    assert payout(next_hand(after)).daring == 0


@pytest.mark.parametrize("boss", ["welcome", "storm"])
@pytest.mark.parametrize(("starts", "aim"), [("00+01", ""), ("00+00", ""), ("00+00", "x:4"), ("00000", "x:4")])
def test_a_gate_that_does_nothing_never_pays_even_if_it_is_free_or_noisy(boss, starts, aim):
    run = position("virtual_z", **NINE, boss=boss, starts=starts)
    for wire in (0, 3, 4):
        assert payout(run, ops(f"{aim} z:{wire}")) == payout(run, ops(aim))


def test_a_hit_over_the_safety_net_is_not_daring():
    run = position("postselection", **NINE, starts="00+00")
    assert [payout(replace(run, hits=hits), ops("x:4")).daring for hits in (0, 1)] == [0, 5]


@pytest.mark.parametrize(("worth", "phase"), [(4, Phase.CHOOSING), (5, Phase.STANDING), (6, Phase.STANDING)])
def test_a_hand_stands_by_itself_once_no_card_could_fit(worth, phase):
    assert stepped(position(**NINE), "hit", drawn(card(worth)))[0].phase is phase


def test_the_pile_deals_every_gate_before_any_comes_again():
    run = position(chips=-1000)
    dealt = []
    for _ in range(2):
        dealt += run.gates
        left = run.order
        run, _ = stepped(run, "stand", TENS)
    assert sorted(map(str, [*dealt, *left])) == sorted(map(str, FIRST_DECK))
    assert set(left) <= set(run.gates)


@pytest.mark.parametrize(
    ("boss", "starts", "gates", "values"),
    [
        ("welcome", "000−0", "h:3", {5: 1}),
        ("flip", "00000", "", {5: 1}),
        ("phase", "000−0", "h:3", {3: 1}),
        ("sideways", "000−0", "", {5: 1}),
        ("glimpse", "00−00", "h:2", {3: 0.5, 4: 0.5}),
        ("drift", "00100", "", {3: 0.25, 4: 0.75}),
        ("crosstalk", "000+0", "", {3: 0.5, 6: 0.5}),
        ("headstand", "00100", "", {9: 1}),
        ("gale", "00000", "", {3 + ones: 3 ** (3 - ones.bit_count()) / 64 for ones in range(8)}),
        ("peek", "000−0", "h:3", {3: 0.5, 5: 0.5}),
        ("noise", "00000", "x:3", {3: 0.1, 5: 0.9}),
        ("tangle", "000+0", "", {3: 0.5, 9: 0.5}),
        ("tangle", "000+0", "cx:3,4 h:3", {3: 1}),
        ("decay", "00000", "x:3", {3: 0.5, 5: 0.5}),
        ("mirror", "++−−−", "", {10: 1}),
        ("stare", "00+00", "h:2", {3: 0.5, 4: 0.5}),
        ("storm", "00000", "x:4", {3: 1 / 6, 7: 5 / 6}),
        ("drain", "00101", "", {3: 0.25, 4: 0.25, 7: 0.25, 8: 0.25}),
    ],
)
def test_a_boss_does_what_it_says_unless_errors_are_corrected(boss, starts, gates, values):
    next_card = odds(position(boss=boss, starts=starts), ops(gates))
    assert {each: next_card.of_value(each) for each in next_card.possible_values} == pytest.approx(values)
    shielded = position("correction", boss=boss, starts=starts)
    assert odds(shielded, ops(gates)) == odds(position(starts=starts), ops(gates))
    assert fixtures(shielded) == ((), ())
    assert odds(replace(shielded, hand_number=3), ops(gates)) == next_card


@settings(max_examples=20)
@given(run=positions(), seed=st.integers(0, 99))
def test_aer_gives_the_odds_that_are_shown_with_no_measurement_before_the_end(run, seed):
    gates = any_hit(run, Dice(seed))
    measure = RULES.awaiting(replace(run, phase=Phase.HITTING, rigging=gates))
    assert all(op.is_plain for op in measure.circuit.ops)
    counts = run_measurement(measure.with_shots(4000), AER, seed).counts
    shares = [counts.get(each, 0) / 4000 for each in range(32)]
    np.testing.assert_allclose(shares, odds(run, gates).cards, atol=0.035)


def chances_of_own_suit(charm):
    runs = [position(charm, seed=seed) for seed in range(40)]
    return {round(sum(odds(run, ()).cards[run.player[0] & 3 :: 4]), 6) for run in runs}


def test_three_charms_make_a_flush_likelier():
    assert chances_of_own_suit("echo") == {0, 0.25, 0.5, 1}
    assert chances_of_own_suit("cooling") == {0, 0.5, 1}
    assert chances_of_own_suit("basis") == {0, 1}
    assert chances_of_own_suit("bell") == {0.5}


def test_the_pump_makes_the_first_two_cards_high():
    runs = [position("pump", seed=seed) for seed in range(20)]
    assert min(min(run.held, *odds(run, ()).possible_values) for run in runs) == 7


def test_charms_and_a_boss_change_the_gates_that_are_dealt():
    assert len(position("coherence").gates) == 5
    assert all(X in position("echo", seed=seed).gates for seed in range(20))
    assert position("virtual_z").gates.count(Z) == position().gates.count(Z) + 1
    for run in (position("entanglement"), position(boss="tangle"), position("entanglement", boss="tangle")):
        assert (len(run.gates), run.gates.count(CX)) == (4, 1)


@pytest.mark.parametrize(
    ("charm", "gates", "base", "multiplier"),
    [
        ("echo", "x:0 z:1", 10, 7),
        ("virtual_z", "x:0 z:1", 10, 7),
        ("superposition", "h:0 ry(pi/2):1", 10, 6 + 8),
        ("superposition", "h:2", 10, 7),
        ("interference", "h:2 ry(pi/2):3", 20, 6),
        ("interference", "h:0 z:2", 10, 6),
        ("entanglement", "cx:2,0", 10, 7 + 4),
        ("entanglement", "cx:1,0", 10, 7),
        ("glow", "", 13, 8),
        ("tilt", "", 12, 8),
    ],
)
def test_a_charm_pays_for_what_it_names(charm, gates, base, multiplier):
    run = position(charm, starts="01+−0", gates=(H, X, Z, RY, CX), player=(card(3),))
    shown = payout(run, ops(gates), card(6, "♠"))
    assert (shown.base, shown.multiplier, shown.total) == (base, multiplier, base * multiplier)
    after, _ = stepped(run, f"hit {gates}", drawn(card(6, "♠")))
    assert payout(after) == shown


def test_a_wire_that_was_measured_early_neither_interferes_nor_entangles():
    run = position("interference", "entanglement", boss="peek", starts="000+0", gates=(H, CX))
    assert payout(run, ops("cx:3,0")).bonuses == payout(run, ops("h:3")).bonuses == ()


def test_a_bell_pair_triples_a_flush():
    assert payout(position("bell", **NINE), (), card(3)).total == 3 * 70


def test_the_dealer_tilts_only_for_cards_that_the_player_has_drawn():
    tens = [dealers_odds(position("tilt", player=(card(3),) * cards)).of_value(10) for cards in (1, 2, 3)]
    assert tens == pytest.approx([0.125, 0.33, 0.62], abs=0.005)


@settings(max_examples=20)
@given(run=positions(), seed=st.integers(0, 99))
def test_the_pay_on_show_spans_what_the_cards_that_may_come_would_pay(run, seed):
    gates = any_hit(run, Dice(seed))
    safe = [each for each in range(32) if odds(run, gates).cards[each] > 1e-9 and run.held + value(each) <= 16]
    assert {paid.total for paid in payouts(run, gates)} == {payout(run, gates, each).total for each in safe}


def test_the_safety_net_catches_one_bust_a_hand():
    run, events = stepped(position("postselection", **NINE), "hit x:4", drawn(card(10)))
    assert (run.player, run.gates, run.hand_number) == (NINE["player"], NINE["gates"], 1)
    assert find_event(events, CardDrawn).is_thrown_away
    assert find_event(events, CharmFired).charm.id == "postselection"
    run, _ = stepped(run, "hit", drawn(card(3)), "hit", drawn(card(10)))
    assert (run.hand_number, run.is_protected) == (2, True)
