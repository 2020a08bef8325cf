import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Resigned
from quantumarcade.engine.record import dump_match
from quantumarcade.errors import BadInput, IllegalMove, UnreadableMove
from quantumarcade.games import GAMES
from quantumarcade.games.monopoly.landlords.blows import Effect, blows_in, effect_of
from quantumarcade.games.monopoly.landlords.plans import Plan, parse_plan
from quantumarcade.games.monopoly.landlords.routes import ATTACKS, landing_odds, plans_with
from quantumarcade.games.monopoly.landlords.town import Deed
from quantumarcade.games.monopoly.rules import RULES
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.exact import Exact
from tests.driving import scripted
from tests.games.monopoly.towns import ATTACK, PLAN, idle_rounds, landed, landlords, town


def revealed(start, *plans):
    return RULES.reveal(start, dict(enumerate(map(parse_plan, plans))), Dice(0)).state


def after(start, *squares):
    return RULES.resolve(revealed(start, *["plan"] * len(squares)), landed(*squares), Dice(0)).state


@pytest.mark.parametrize(
    ("plan", "thrown", "squares", "effect"),
    [
        ("plan x:1", "x p0 q0", {0b011}, Effect.X_HIT),
        ("plan x:1", "z p0 q1", {0b010}, Effect.Z_BLOCKED),
        ("plan x:1 h:0 / h:0", "x p0 q0", {0b010}, Effect.X_BLOCKED),
        ("plan x:1 h:1 / h:1", "x p0 q1", {0b010}, Effect.X_BLOCKED),
        ("plan x:1 h:0 / h:0", "z p0 q0", {0b011}, Effect.Z_HIT),
        ("plan h:2 z:2 / h:2", "x p0 q2", {0b100}, Effect.X_BLOCKED),
        ("plan h:0 h:0", "x p0 q0", {0b001}, Effect.X_HIT),
        ("plan h:2", "z p0 q2", {0b000, 0b100}, Effect.WASTED),
    ],
)
def test_a_basis_is_a_defence_on_aer(plan, thrown, squares, effect):
    state = revealed(town(0, 3), plan, f"plan / / {thrown}")
    result = run_measurement(RULES.awaiting(state).with_shots(64), AER, 1)
    assert {outcome & 7 for outcome in result.counts} == squares
    assert {outcome >> 3 for outcome in result.counts} == {3}
    assert [blow.effect for blow in blows_in(state)] == [effect]


def test_two_equal_cards_in_one_column_cancel():
    state = revealed(town(0, 3, 5), "plan", "plan / / x p0 q1", "plan / / x p0 q1")
    assert Exact(state.revealed_gateway(0)).odds()[0] == pytest.approx(1)
    assert {blow.effect for blow in blows_in(state)} == {Effect.CANCELLED}


@given(PLAN, ATTACK, st.integers(0, 7))
def test_the_bots_odds_and_the_named_effect_are_the_circuits(plan, attack, origin):
    start = town(origin, 3)
    spared, struck = (Exact(start.gateway(0, plan, column)).odds() for column in ((), (attack,)))
    assert np.allclose(landing_odds(plan, origin)[[0, ATTACKS.index(attack)]], [spared, struck])
    assert effect_of(attack, plan).is_hit == (not np.allclose(spared, struck))


@given(PLAN)
def test_the_bots_know_a_plan_that_acts_like_any_other_and_takes_no_more_cards(plan):
    known = [each for each in plans_with("xxxzhhhhhhzz", 1) if each.sabotage == plan.sabotage]
    alike = [each for each in known if (landing_odds(each, 0) == landing_odds(plan, 0)).all()]
    assert any(each.cards <= plan.cards for each in alike) or not plan.cards <= Counter("xxxzhhhhhhzz")


@given(PLAN)
def test_a_plan_is_read_back_in_any_case_and_spacing(plan):
    assert parse_plan(str(plan)) == parse_plan(str(plan).upper().replace(" / ", "/")) == plan


@pytest.mark.parametrize(
    ("owners", "squares", "fortunes", "new_owners"),
    [
        ({}, (1, 2), (580, 600), {1: 0, 2: 1}),
        ({}, (2, 2), (550, 550), {}),
        ({}, (0, 0), (500, 560), {0: 1}),  # one who stays shares nothing
        ({2: 1}, (2, 3), (450, 650), {2: 1}),
        ({0: 1}, (0, 3), (470, 590), {0: 1}),  # and still pays rent
        ({2: 1}, (2, 2), (450, 710), {2: 1}),  # the rent is that before the new house
        ({}, (7, 7), (650, 650), {}),
        ({7: 1}, (7, 3), (500, 800), {7: 1}),
    ],
)
def test_what_a_landing_pays(owners, squares, fortunes, new_owners):
    state = after(town(0, 3, owners=owners), *squares)
    assert RULES.scores(state) == fortunes
    assert {at: deed.owner for at, deed in enumerate(state.deeds) if deed.owner is not None} == new_owners


def test_a_house_raises_the_rent():
    assert after(town(0, 3, owners={2: 0}), 2, 3).deeds[2].rent == 110


def test_the_chest_grows_until_it_is_taken_and_never_lies_under_a_merchant():
    missed = after(town(0, 3), 1, 2)
    assert missed.treasure == 200
    taken = after(missed, 7, 0)
    assert (taken.landlords[0].cash, taken.treasure, taken.chest) == (700, 100, 1)


def test_the_richest_after_eight_rounds_wins_and_a_debt_knocks_nobody_out():
    last = town(0, 3, round=8, deeds=(Deed(200, 1, houses=9),) * 8)
    assert after(replace(last, round=7), 1, 3).landlords[0].cash == -140
    assert after(replace(last, round=7), 1, 3).trading == [0, 1]
    assert after(last, 1, 3).ending.winners == (1,)
    assert landlords(*idle_rounds(8)).awaiting.winners == ()
    assert after(town(0, 3, 5, round=8), 2, 2, 5).ending.winners == (0, 1)


def test_a_leavers_land_is_free_again_and_a_plan_aimed_at_them_is_made_anew():
    match = landlords("plan", "plan", "plan", landed(1, 2, 4), "plan / / x p1 q0", Resigned(1), seats=["human"] * 3)
    assert (match.movers, match.state.deeds[2].owner, match.scores[1]) == ((0, 2), None, 0)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("plan x:0 x:1 / / x p1 q0", "only 2 X cards"),
        ("plan z:0", "no Z card"),
        ("plan ry(1):0", "no Ry"),
        ("plan cx:0,1", "no CX"),
        ("plan x:3", "q0, q1 and q2"),
        ("plan / / h p1 q0", "Only an X or a Z"),
        ("plan / / x p0 q0", "not a rival"),
        ("plan / / x p2 q0", "not a rival"),
        ("plan x:0 h:0 h:0", "two cards on each side"),
        ("h p1 q0", "a whole plan"),
    ],
)
def test_a_refusal_names_its_cause(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        landlords(*idle_rounds(1), move)


@pytest.mark.parametrize("move", ["plan / / /", "plan / / x:0", "plan x", "plan / / x p1 q0 x p1 q1"])
def test_a_mangled_plan_is_unreadable(move):
    with pytest.raises(UnreadableMove):
        landlords(move)


def test_the_classic_rules_take_no_plan_and_their_saves_do_not_name_landlords():
    with pytest.raises(IllegalMove, match="one card"):
        scripted("monopoly", str(Plan()))
    assert "landlords" not in json.loads(dump_match(scripted("monopoly")))["options"]


def test_an_option_of_the_classic_rules_is_refused():
    with pytest.raises(BadInput, match="rounds belongs to the classic rules"):
        GAMES["monopoly"].complete_options({"landlords": True, "rounds": 4})


def test_a_class_code_shares_the_board_and_the_deals_and_nobody_sees_those_to_come():
    one, other = (landlords(seed=5, secret=secret) for secret in (1, 2))
    assert one.state == other.state != landlords(seed=6).state
    assert one.observe(0).deals == one.state.deals[:1]
