"""A run's search, bots, coach and narrator."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

from quantumarcade.cli.match import play_game
from quantumarcade.dice import Dice
from quantumarcade.engine.review import review
from quantumarcade.engine.session import Session
from quantumarcade.games import GAMES
from quantumarcade.games.blackjack.bot import BOTS
from quantumarcade.games.blackjack.coach import COACH
from quantumarcade.games.blackjack.hand import DEALER, Hit, Stand
from quantumarcade.games.blackjack.narrator import NARRATOR
from quantumarcade.games.blackjack.rules import RULES
from quantumarcade.games.blackjack.run.charms import CHARMS
from quantumarcade.games.blackjack.run.circuit import odds
from quantumarcade.games.blackjack.run.events import TableBegan
from quantumarcade.games.blackjack.run.gate_cards import H, X, Z
from quantumarcade.games.blackjack.run.pay import payout
from quantumarcade.games.blackjack.run.plans import only, plans_for
from quantumarcade.games.blackjack.run.prospects import Prospects, showdowns
from quantumarcade.games.blackjack.run.state import Phase
from quantumarcade.games.blackjack.strategy import standing
from tests.driving import drawn
from tests.games.blackjack.runs import TENS, any_hit, card, ops, position, positions, stepped

NINE = {"player": (card(9),), "dealer": (card(7),)}


def move_of(level, run):
    return BOTS[level](run.seen, Dice(0))


@pytest.fixture(scope="module")
def cleared():
    match, ending = play_game(GAMES["blackjack"], {"run": True}, ["hard"], 7, 3)
    assert ending.winners == (0,)
    return match


@settings(max_examples=30)
@given(run=positions())
def test_a_plan_is_legal_and_has_the_odds_and_feats_of_its_whole_circuit(run):
    plans = plans_for(run)
    for index in Dice(run.seed).shuffled(range(len(plans.ops)))[:4]:
        RULES.check(run, Hit(plans.ops[index]))
        whole = only(run, plans.ops[index])
        np.testing.assert_allclose(plans.odds[index], whole.odds[0], atol=1e-8)
        np.testing.assert_allclose(plans.noiseless[index], whole.noiseless[0], atol=1e-8)
        assert (plans.feats[index].tolist(), plans.cards[index].tolist()) == (
            whole.feats[0].tolist(),
            whole.cards[0].tolist(),
        )


@settings(max_examples=30)
@given(run=positions())
def test_the_search_values_a_16_at_what_the_rules_pay(run):
    run = replace(run, player=(card(9),))
    gates = any_hit(run, Dice(run.seed))
    worths = Prospects(run, lambda pay: pay).of_cards(only(run, gates))[0]
    win, tie, _ = showdowns(run, more_cards=1)[16]
    for seven in (card(7), card(7, "♦")):
        paid = payout(run, gates, seven).total
        assert worths[seven] == pytest.approx(win * paid + tie * np.ceil(paid / 2))


def test_the_dealers_odds_are_those_of_the_classic_modes():
    chances = showdowns(position(**NINE))
    for held in range(3, 17):
        assert (chances[held][0], chances[held][2]) == pytest.approx((standing(held, 7).win, standing(held, 7).loss))


def test_hard_finds_h_z_h_when_it_has_no_x():
    run = position(**NINE, starts="11000", gates=(H, H, Z), hand_number=4, chips=70)
    assert move_of("hard", run) == Hit(ops("h:4 z:4 h:4"))


def test_hard_risks_a_bust_only_when_standing_is_not_enough():
    run = position(player=(card(10), card(3, "♥")), dealer=(card(7),), starts="00+00", gates=(), hand_number=4)
    assert move_of("hard", replace(run, chips=60)) == Hit()
    assert move_of("hard", replace(run, chips=110, starts=tuple("00++0"))) == Stand()


def test_only_the_weaker_bots_overlook_a_flush_and_classical_plays_no_gate():
    run = position(**NINE, starts="10001", gates=(X,), chips=-200)
    assert move_of("hard", run) == Hit(ops("x:0"))
    assert [move_of(level, run) for level in ("easy", "medium", "classical")] == [Hit()] * 3


def test_hard_shops_for_what_goes_with_its_charms():
    offers = (CHARMS["superposition"], CHARMS["entanglement"], X)
    choices = [move_of("hard", position(held, phase=Phase.SHOPPING, offers=offers)) for held in ("glow", "bell")]
    assert list(map(str, choices)) == ["take superposition", "take entanglement"]


def test_a_hint_names_the_idea_and_then_the_wires():
    run = position(**NINE, starts="1100−", gates=(H, Z)).seen
    advice = COACH.advise(run, COACH.choose(run, Dice(0)))
    assert str(advice.idea) == "A card worth 7 makes exactly 16, and you can make it certain."
    assert str(advice.place) == "Play 1 gate, on the +4 wire."


@pytest.mark.parametrize(
    ("charms", "starts", "words"),
    [
        ((), "00000", "Hit: the card is sure to make 16."),
        ((), "00+00", "Surviving the 50% risk adds 5 to the multiplier."),
        (("postselection",), "00110", "bust on purpose. Safety Net throws that card away"),
    ],
)
def test_a_hint_says_why_it_gambles(charms, starts, words):
    assert words in str(COACH.advise(position(*charms, **NINE, starts=starts, gates=(X,)).seen, Hit(ops("x:4"))).reason)


@pytest.mark.parametrize("charm", ["glow", "postselection"])
def test_a_hits_luck_averages_out(charm):
    before, _ = stepped(position(charm, **NINE, starts="+++++", gates=(H,), hand_number=3), "hit h:2")
    lucks = [COACH.luck(before.seen, stepped(before, drawn(each))[0].seen, 0, 0.5) for each in range(32)]
    assert np.dot([luck.after for luck in lucks], odds(before, before.rigging).cards) == pytest.approx(lucks[0].before)
    assert [str(lucks[card(worth)].event) for worth in (4, 7, 9)] == [
        "Noise gave you the 4♣",
        "You drew the 7♣",
        "You went bust",
    ]


def test_a_stands_luck_tells_a_win_from_a_tie_and_a_loss():
    before, _ = stepped(position(player=(card(9), card(5, "♥")), dealer=(card(7),)), "stand")
    results = (TENS, drawn(*[card(7)] * 5), drawn(*[card(8)] * 5))
    lucks = [COACH.luck(before.seen, stepped(before, each)[0].seen, 0, 0.5) for each in results]
    assert sum(luck.chance for luck in lucks) == pytest.approx(1)
    assert sum(luck.chance * luck.after for luck in lucks) == pytest.approx(lucks[0].before)


def test_a_run_is_reviewed_on_its_own_scale_shops_included(cleared):
    found = review(Session(cleared).recollection_for(0))
    assert str(found.scale.name) == "Chance to clear the table"
    assert found.accuracy == 1
    assert sum(each.played.notation.startswith(("take", "remove")) for each in found.choices) == 4
    assert sum(each.starts_afresh for each in found.draws) == 5


def test_every_event_is_worded_and_each_boss_states_its_rule(cleared):
    session = Session(cleared)
    rules = []
    for step in range(len(cleared.log) + 1):
        scene = session.scene_for(0, step)
        assert all(NARRATOR.word_event(event, scene.sides) for event in scene.events)
        if not step or scene.event(TableBegan):
            rules.append(NARRATOR.remark(scene, DEALER).text)
    assert rules == [boss.sentence for boss in cleared.state.bosses]
