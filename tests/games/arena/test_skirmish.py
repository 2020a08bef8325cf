from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quantumarcade.dice import Dice
from quantumarcade.engine.decisions import hint_for
from quantumarcade.engine.session import Session
from quantumarcade.errors import BadInput, IllegalMove
from quantumarcade.games.arena.cards import CARDS, linked_to
from quantumarcade.games.arena.maps import MAPS
from quantumarcade.games.arena.moves import Move, parse_move
from quantumarcade.games.arena.narrator import NARRATOR
from quantumarcade.games.arena.skirmish.campaign import best_turn, mission_battle, turns_of
from quantumarcade.games.arena.skirmish.combos import combo_of
from quantumarcade.games.arena.skirmish.missions import MISSIONS, STEPS
from quantumarcade.games.arena.skirmish.volley import hit_odds
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.exact import Exact
from tests.driving import scripted
from tests.games.arena.battles import cell, pellets, skirmish

every_mission = pytest.mark.parametrize("number", range(1, len(MISSIONS) + 1))
CARD = st.sampled_from(list(CARDS))
PLAYED = st.tuples(CARD, st.sampled_from((None, 1, 2))) | st.sampled_from([(linked_to(1), 2), (linked_to(2), 1)])


def two_in_a_line():
    battle = mission_battle(10)
    return battle.attack_of(best_turn(battle))


@pytest.mark.parametrize("name", MAPS)
@pytest.mark.parametrize("seats", [2, 6])
def test_everybody_has_the_same_kit_and_those_who_wait_have_a_shield(name, seats):
    first, *later = skirmish(map=name, seats=["human"] * seats).state.fighters
    assert len({(each.hand, each.grenades) for each in (first, *later)}) == 1
    assert (first.health, first.shield) == (39, "")
    assert {(each.health, each.shield) for each in later} == {(40, "h")}


@pytest.mark.parametrize("name", MAPS)
def test_a_duel_starts_in_range_and_on_equal_ground(name):
    battle = skirmish(map=name).state
    one, other = (each.cell for each in battle.fighters)
    assert battle.exposure_at(one) == battle.exposure_at(other)
    assert any(each.strike.victims == (1,) for each in battle.attacks(0, one))


def test_each_of_ten_drawn_shots_that_reads_1_takes_one_health():
    match = skirmish("go c4 rifle g4 h:p1")
    assert match.awaiting.draws == 10
    match.take(pellets(1, 0, 1, 1))
    assert match.scores == (39, 37)
    story = NARRATOR.story(match.events_for(0), Session(match).sides)
    assert story == "Combo H·H: shield cancelled. 3 pellets hit Pip."


@given(st.lists(PLAYED, max_size=4), st.tuples(CARD, CARD), st.sampled_from((50, 85.0, 100)))
def test_the_odds_on_show_are_those_of_the_real_circuit(cards, shields, aim):
    attack = two_in_a_line()
    attack = replace(attack, strike=replace(attack.strike, keeps=aim, strength=80), shields=shields, cards=tuple(cards))
    job = attack.job()
    _, first, second, both = Exact(job.circuit).odds(job.read)
    assert (attack.pellet(1), attack.pellet(2)) == pytest.approx((first + both, second + both), abs=1e-9)
    assert attack.wipeout({1: 10, 2: 10}) == pytest.approx(both**10, abs=1e-8)
    assert attack.wipeout({2: 4}) == pytest.approx(sum(hit_odds(attack.pellet(2))[4:]), abs=1e-8)


def test_entangled_fighters_are_hit_together_or_not_at_all_on_aer():
    counts = run_measurement(two_in_a_line().job(), AER, 3).counts
    assert (set(counts), 450 < counts[3] < 574) == ({0, 3}, True)


@given(st.lists(PLAYED, max_size=3), st.sampled_from(["", *CARDS]))
def test_a_move_with_links_is_read_as_it_is_written(cards, shield):
    move = Move(cell("c4"), "rifle", cell("e4"), tuple(cards), shield)
    assert parse_move(str(move)) == move


@pytest.mark.parametrize(
    ("move", "options", "cause"),
    [
        ("go c4 rifle g4 cx:p0,p1", {"skirmish": True}, "too few CX"),
        ("go c4 rifle e4 cx:p1,p1", {"campaign": True, "mission": 9}, "two different fighters"),
        ("go c4 rifle e4 cx:p0,p1", {"campaign": True, "mission": 9}, "p0 is not hit"),
    ],
)
def test_a_link_that_cant_be_made_is_refused(move, options, cause):
    with pytest.raises(IllegalMove, match=cause):
        scripted("arena", move, **options)


def test_a_mission_cant_also_be_a_skirmish():
    with pytest.raises(BadInput, match="its own field"):
        skirmish(campaign=True)


@pytest.mark.parametrize(
    ("number", "combo"),
    [
        (1, None),
        (2, "Combo X·X: shield cancelled."),
        (3, "Combo H·H: shield cancelled."),
        (4, "Combo Ry+·Ry+: perfect aim."),
        (5, "Combo Z·H: interference."),
        (9, "Combo CX: shields linked."),
        (10, "Combo H·CX: entangled."),
    ],
)
def test_a_trick_is_announced_by_its_name(number, combo):
    battle = mission_battle(number)
    found = combo_of(battle.attack_of(best_turn(battle)))
    assert (found and found.in_words()) == combo


def test_a_card_that_does_not_help_is_no_combo():
    battle = mission_battle(5)
    assert combo_of(battle.attack_of(parse_move("go d4 rifle f4 h:p1"))) is None


@every_mission
def test_a_mission_is_won_at_its_stated_odds_and_hardly_without_its_trick(number):
    battle = mission_battle(number)
    turns = turns_of(battle)
    assert max(turns.values()) == pytest.approx(battle.mission.odds, abs=5e-4)
    assert battle.mission.needs
    for need in battle.mission.needs:
        without = (
            move for move in turns if (move.to == battle.fighters[0].cell if need == STEPS else need not in move.spent)
        )
        assert max(map(turns.get, without)) < 0.001  # ten coin tosses in a row


@every_mission
def test_the_hint_wins_a_mission_on_aer(number):
    match = scripted("arena", campaign=True, mission=number)
    match.play(hint_for(Session(match).decision_for(0)).move)
    match.resolve(run_measurement(match.awaiting, AER, 1))
    assert match.awaiting.winners == (0,)
    assert NARRATOR.why(match.awaiting, Session(match).sides) == MISSIONS[number - 1].lesson


@pytest.mark.parametrize(
    ("log", "winner", "why"),
    [
        (["go d4"], 1, "had a 0% chance to win. A better one has 100%"),
        (["go d4 rifle f4", pellets(*[1] * 10)], 0, "That was lucky"),
        (["go d4 rifle f4 h:p1", pellets(*[1] * 9)], 1, "The right idea"),
    ],
)
def test_a_mission_lasts_one_turn_and_its_ending_tells_skill_from_luck(log, winner, why):
    match = scripted("arena", *log, campaign=True, mission=3)
    assert match.awaiting.winners == (winner,)
    assert why in NARRATOR.why(match.awaiting, Session(match).sides)


def test_the_hard_bot_does_not_raise_a_shield_that_the_rival_can_undo_and_the_classical_one_plays_no_card():
    battle = skirmish().state
    rival = replace(battle.fighters[1], hand=("x", "x", "x"), shield="")
    battle = battle.with_fighter(1, rival).with_fighter(0, replace(battle.fighters[0], hand=("h", "x")))
    bots = skirmish().game.bots
    assert {bots["hard"](battle, Dice(seed)).shield for seed in range(3)} == {"h"}
    assert bots["classical"](battle, Dice(0)).spent == []
