from dataclasses import replace

import numpy as np
import pytest

from quantumarcade.dice import Dice
from quantumarcade.games.monopoly.bot import BOTS
from quantumarcade.games.monopoly.coach import COACH
from quantumarcade.games.monopoly.landlords.blows import Stance, effect_of, stance_of
from quantumarcade.games.monopoly.landlords.duel import equilibrium, payoffs, prospects_by_squares, repertoire_of
from quantumarcade.games.monopoly.landlords.habits import likely_plans
from quantumarcade.games.monopoly.landlords.plans import Plan, parse_plan
from quantumarcade.games.monopoly.landlords.routes import ATTACKS
from quantumarcade.games.monopoly.rules import RULES
from quantumarcade.quantum.circuit import Op
from tests.games.monopoly.towns import landed, town


def after_rounds_of(thrown, rounds=3):
    """Seat 0's view, when the rival has done nothing but throw that card."""
    start = town(0, 3)
    earlier = replace(start, plans=((0, Plan()), (1, parse_plan(f"plan / / {thrown}"))))
    return replace(start, round=rounds + 1, past=(earlier,) * rounds, viewer=0)


def test_the_solver_finds_the_known_mix_of_a_lopsided_game():
    ours, theirs = equilibrium(np.array([[3.0, -1], [-1, 1], [-2, -2]]))
    assert ours == pytest.approx([1 / 3, 2 / 3, 0], abs=0.01)
    assert theirs == pytest.approx([1 / 3, 2 / 3], abs=0.01)


def test_no_plan_gains_more_than_a_few_dollars_against_a_solved_round():
    start = town(0, 3, owners={1: 1, 6: 0})
    table = payoffs(repertoire_of(start, 0, 1), repertoire_of(start, 1, 0), prospects_by_squares(start, 0, 1))
    ours, theirs = equilibrium(table)
    assert (table @ theirs).max() - (ours @ table).min() < 5
    assert table.min(axis=1).max() < (ours @ table).min() - 30  # every single plan can be punished


def test_hard_mixes_its_plans():
    seen = town(0, 3, viewer=0)
    plans = [BOTS["hard"](seen, Dice(seed)) for seed in range(10)]
    assert len(set(plans)) > 2


@pytest.mark.parametrize("thrown", ["x p0 q0", "x p0 q2", "z p0 q1"])
def test_a_repeated_sabotage_is_expected(thrown):
    seen = after_rounds_of(thrown)
    chances = np.bincount(repertoire_of(seen, 1, 0).attacks, likely_plans(seen, 1, 0))
    assert chances[ATTACKS.index(parse_plan(f"plan / / {thrown}").sabotage.op)] > 0.7


def test_bolt_guards_against_the_last_card_and_pip_never_varies():
    seen = replace(after_rounds_of("x p0 q0"), deals=town(0, 3, chest=2).deals)
    assert not effect_of(Op("x", 0), BOTS["easy"](seen, Dice(1))).is_hit
    assert {BOTS["random"](seen, Dice(seed)).sabotage.op for seed in range(9)} == {Op("x", 0)}


def test_the_classical_bot_plays_only_x():
    seen = town(0, 3, viewer=0)
    assert {card for seed in range(5) for card in BOTS["classical"](seen, Dice(seed)).cards} == {"x"}


def test_the_coach_names_the_habit_and_its_defence_and_marks_down_a_plan_that_ignores_it():
    seen = replace(after_rounds_of("x p0 q0"), deals=town(0, 3, chest=4, hand="xxhh").deals, treasure=400)
    seen = replace(seen, deeds=town(0, 3, owners={5: 1}).deeds)
    best = COACH.choose(seen, Dice(0))
    advice = COACH.advise(seen, best)
    assert stance_of(best, 0) is Stance.SHIELDED
    assert str(advice.idea).startswith("Expect X on your top wire")
    assert "Driftwick" in str(advice.place)
    bare = Plan((Op("x", 2),), (), best.sabotage)
    worths = COACH.appraise(seen, bare, Dice(0)).worths
    assert worths[best] - worths[bare] > COACH.specialised(seen).scale.blunder
    assert "blocks an X" in str(COACH.specialised(seen).fault(seen, bare, best).reason)


def test_luck_averages_out_over_a_coin_toss():
    before = RULES.reveal(town(0, 3), {0: parse_plan("plan h:2"), 1: Plan()}, Dice(0)).state
    ends = [RULES.resolve(before, landed(square, 3), Dice(0)).state for square in (0, 4)]
    lost, won = (COACH.luck(before, end, 0, 0) for end in ends)
    assert (lost.chance, won.chance, lost.after) == pytest.approx((0.5, 0.5, 0))
    assert won.after == pytest.approx(2 * won.before) and won.after > 140
