from dataclasses import replace
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quantumarcade.dice import Dice
from quantumarcade.engine.decisions import bot_move, hint_for
from quantumarcade.engine.events import Ending
from quantumarcade.engine.review import review
from quantumarcade.engine.session import Session
from quantumarcade.errors import BadInput, IllegalMove, UnreadableMove
from quantumarcade.games.teleport.bluff import circuits
from quantumarcade.games.teleport.bluff.bots import watchful
from quantumarcade.games.teleport.bluff.habits import stakes_now
from quantumarcade.games.teleport.bluff.rally import RALLIES, STAKES, Claim, Contest, Outcome, Rally, most_to_come
from quantumarcade.games.teleport.bluff.solver import DEALS, HANDS
from quantumarcade.games.teleport.bluff.square import ARROWS, STATES, Truth, after, truth_of
from quantumarcade.games.teleport.circuits import Noise, arrow_after
from quantumarcade.games.teleport.rules import RULES
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum import density
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.exact import statevector
from tests.benchmarks.bluff import solved
from tests.driving import scripted
from tests.games.teleport.rallies import bits, bluff, shot

NOISE = Noise(0.01, 100)
ORDERS = (("1", 2), ("+", 3), ("-", 5))
STATE = st.sampled_from(STATES)
CARDS = st.text("hxz", min_size=1, max_size=2)


@given(STATE, CARDS)
def test_the_square_is_what_the_gates_do(start, cards):
    assert arrow_after(cards, ARROWS[start]) == pytest.approx(ARROWS[after(start, cards)], abs=1e-9)


@pytest.mark.parametrize(("start", "outcome"), list(product(STATES, range(4))))
def test_the_repairs_that_the_bits_call_for_restore_every_state(start, outcome):
    job = circuits.teleport_job(Rally(1, start, (), claim=Claim(start, "")), Noise())
    received = 2 * statevector(job.circuit)[[outcome, outcome | 0b100]]
    assert abs(received) @ abs(received) == pytest.approx(1)  # so each pair of bits has one chance in four
    repairs = tuple(Op(gate, 0) for gate in circuits.REPAIRS[outcome])
    repaired = density.evolved(received[:, None] * received.conj(), repairs)
    assert density.arrow(repaired, 0) == pytest.approx(ARROWS[start], abs=1e-9)


@given(STATE, CARDS, STATE)
def test_a_test_is_certain_in_the_claims_basis_and_a_coin_toss_in_the_other(start, cards, claim):
    ideal = {Truth.TRUE: 1, Truth.TOSS: 0.5, Truth.OPPOSITE: 0}[truth_of(claim, after(start, cards))]
    assert circuits.chance_to_pass(start, cards, claim, Noise()) == pytest.approx(ideal, abs=1e-9)


@pytest.mark.parametrize(("cards", "claim"), [("x", "1"), ("xh", "-"), ("h", "1"), ("hz", "+")])
def test_aer_agrees_with_the_exact_chance_to_pass(cards, claim):
    noise = Noise(0.08, 10)
    job = circuits.testing_job(Rally(1, "0", (), claim=Claim(claim, cards)), noise).with_shots(20_000)
    passed = run_measurement(job, AER, 5).counts[circuits.passing_bit(claim)] / 20_000
    assert passed == pytest.approx(circuits.chance_to_pass("0", cards, claim, noise), abs=0.012)


@pytest.mark.parametrize(
    ("cards", "answer", "outcome", "scores"),
    [
        ("h", ["trust"], Outcome.TRUSTED, lambda worth: (worth, 0)),
        ("x", ["trust"], Outcome.TRUSTED, lambda worth: (worth, 0)),
        ("h", ["test", shot("+", passes=True)], Outcome.PASSED, lambda worth: (worth + 2, 0)),
        ("x", ["test", shot("+", passes=True)], Outcome.PASSED, lambda worth: (worth + 2, 0)),
        ("x", ["test", shot("+", passes=False)], Outcome.CAUGHT, lambda worth: (0, worth)),
        ("h", ["test", shot("+", passes=False)], Outcome.LOST, lambda worth: (0, 0)),
    ],
)
def test_a_rally_pays_by_the_answer_and_the_shot_and_the_other_seat_sends_next(cards, answer, outcome, scores):
    match = bluff(f"claim + {cards}", bits("xz"), *answer)
    (rally,) = match.state.past
    assert (rally.outcome, match.scores) == (outcome, scores(rally.worth("+")))
    assert (match.movers, match.can_undo) == ((1,), False)


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (["claim +"], "one or two cards"),
        (["claim + hh"], "Your cards are H X"),
        (["claim 0 h"], "no order for"),
        (["trust"], "You are the sender"),
        (["claim + h", bits(), "claim 1 x"], "You are the receiver"),
        (["send x"], "A move of bluff"),
    ],
)
def test_a_refusal_names_its_cause(log, cause):
    with pytest.raises(IllegalMove, match=cause):
        bluff(*log)


def test_each_set_of_rules_refuses_the_others_moves_and_options():
    with pytest.raises(IllegalMove, match="classic rules"):
        scripted("teleport", "trust")
    with pytest.raises(BadInput, match="target belongs to the classic rules"):
        bluff(target=10)


@given(STATE, CARDS)
def test_a_claim_is_read_as_it_is_written_or_typed(state, cards):
    claim = Claim(state, cards)
    typed = f" CLAIM  {state.replace('-', '−')} {' '.join(cards.upper())}"
    assert RULES.parse_move(str(claim)) == RULES.parse_move(typed) == claim


@pytest.mark.parametrize("text", ["claim", "claim 2 h", "claim + t", "test it", "trusting"])
def test_other_text_is_no_move(text):
    with pytest.raises(UnreadableMove):
        RULES.parse_move(text)


@given(st.integers(0, 10**6), st.randoms(use_true_random=False))
def test_any_match_ends_as_soon_as_it_is_decided_and_most_points_wins(seed, chance):
    match = scripted("teleport", seed=seed, bluff=True)
    while not isinstance(match.awaiting, Ending):
        rally = match.state.rally
        assert all(match.state.lead(1 - seat) <= most_to_come(seat, rally.number - 1) for seat in (0, 1))
        claim = Claim(chance.choice(rally.orders)[0], rally.hand[: chance.choice((1, 2))])
        answer = chance.choice((["trust"], ["test", shot(claim.state, chance.random() < 0.5)]))
        for entry in (str(claim), bits(chance.choice(circuits.REPAIRS)), *answer):
            match.take(entry)
    lead = match.state.lead(0)
    played = len(match.state.past)
    assert match.awaiting.winners == ((0,) if lead > 0 else (1,) if lead < 0 else ())
    assert played == RALLIES or abs(lead) > most_to_come(int(lead > 0), played)
    assert not match.can_undo


def test_a_class_code_fixes_the_orders_and_not_the_cards():
    rallies = [scripted("teleport", secret=secret, bluff=True).state.rally for secret in range(1, 9)]
    assert (len({each.orders for each in rallies}), len({each.hand for each in rallies}) > 2) == (1, True)


@pytest.mark.parametrize("points", [each for stakes in STAKES for each in list(permutations(stakes))[::3]])
def test_good_play_both_lies_and_tests_and_cant_be_exploited(points):
    lies, tests, gap = solved(points)
    assert (0.05 < lies < 0.6, 0.05 < tests < 0.8) == (True, True)
    assert -1e-9 < gap < 0.02


def after_rallies(number, claim, answer, now=None):
    """Every sender so far held X and Z and made that claim, and nobody has scored."""
    ended = Rally(1, "0", ORDERS, "xz", "hx", claim, "", answer, Outcome.LOST)
    past = tuple(replace(ended, number=each) for each in range(1, number))
    return Contest(NOISE, Rally(number, "0", ORDERS, claim=now), past)


def test_the_hard_bot_tests_a_proven_liar_more_and_lies_more_to_one_who_never_tests():
    trust, test = map(RULES.parse_move, ("trust", "test"))

    def tests_after(claim):
        contest = after_rallies(7, claim, trust, now=Claim("-", "??"))
        stakes = stakes_now(contest)
        return watchful(contest, stakes)[HANDS.index("hx"), stakes.heard(Claim("-", "??"))]

    def lies_after(answer):
        contest = after_rallies(7, Claim("-", "xz"), answer)
        stakes = stakes_now(contest)
        return DEALS.sum(axis=1) @ watchful(contest, stakes) @ (1 - stakes.truth)

    assert tests_after(Claim("-", "xz")) > tests_after(Claim("1", "x")) + 0.2
    assert lies_after(trust) > lies_after(test) + 0.1


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_tests_a_top_claim_that_its_cards_prove_false(level):
    match = next(
        each for seed in range(99) if (each := bluff(hand="xz", spare="hh", seed=seed)).state.rally.top_order == "+"
    )
    match.take("claim + x")
    match.take(bits())
    assert bot_move(Session(match).decision_for(1), level) == "test"


def test_the_coach_advises_a_bluff_and_says_why():
    hint = hint_for(Session(bluff(hand="zz", spare="xx")).decision_for(0))
    assert hint.move in ("claim + z", "claim + zz", "claim - zz")
    assert "other basis survives half" in str(hint.advice.idea)
    assert "likely to test" in str(hint.advice.reason)


def test_a_review_counts_a_slipped_lie_as_luck_and_trusting_the_impossible_as_a_fault():
    lucky = Session(bluff("claim + x", bits(), "test", shot("+", passes=True), hand="xz", spare="hh"))
    before, after_it = (lucky.match.observe(0, index) for index in (3, 4))
    luck = lucky.match.game.coach.luck(before, after_it, 0, 0.5)
    assert (luck.after > luck.before, round(luck.chance, 2)) == (True, 0.5)
    gullible = Session(bluff("claim + x", bits(), "trust", hand="xz", spare="hh"))
    (choice,) = review(gullible.recollection_for(1)).choices
    assert choice.better.notation == "test"


@pytest.mark.parametrize("level", ["random", "easy", "medium", "hard", "classical"])
def test_no_bot_can_tell_a_lie_from_the_truth(level):
    one, other = (bluff(f"claim + {cards}", bits("x"), hand=hand) for hand, cards in (("hz", "zh"), ("xz", "xz")))
    assert one.observe(1) == other.observe(1)
    bot = one.game.bots[level]
    assert bot(one.observe(1), Dice(1)) == bot(other.observe(1), Dice(1))
