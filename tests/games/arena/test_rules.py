import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Turn
from quantumarcade.errors import BadInput
from quantumarcade.games.arena import GAME
from quantumarcade.games.arena.bot import BOTS, random_bot
from quantumarcade.games.arena.cards import chance_after
from quantumarcade.games.arena.maps import CELLS, MAPS, cell_name
from quantumarcade.games.arena.rules import RULES
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Result
from tests.games.arena.battles import battle, cell


def played(state, text):
    move = RULES.parse_move(text)
    RULES.check(state, move)
    return RULES.play(state, move, Dice(0)).state


def fired(state, text):
    state = played(state, text)
    return RULES.resolve(state, run_measurement(RULES.awaiting(state), AER, 1), Dice(0)).state


@pytest.mark.parametrize("field", MAPS.values(), ids=MAPS)
def test_a_map_is_the_same_from_both_ends(field):
    terrain = [(field.is_water(each), field.is_crate(each)) for each in CELLS]
    assert terrain == terrain[::-1]
    assert len({field.start(seat) for seat in range(6)}) == 6


def test_two_steps_round_crates_and_rivals_and_water_takes_both():
    assert sorted(map(cell_name, battle("d4", "c4").reachable(0))) == ["c3", "c5", "d3", "d4", "d5", "d6", "e4"]


@pytest.mark.parametrize(
    ("places", "move", "expected"),
    [
        (("a1", "b1"), "go a1 knife b1", {1: 27 * 0.75}),
        (("e4", "f4"), "go e4 knife f4", {1: 27 * 0.4 * 0.75}),
        (("a1", "d1", "h1"), "go a1 rifle d1", {1: 24 * 0.76 * 0.75, 2: 24 * 0.76 * 0.4}),
        (("f1", "f2"), "go f1 grenade f2", {0: 32 * 0.52, 1: 32 * 0.75}),
        (("g4", "f4"), "go g4 grenade e4", {1: 32 * 0.25 * 0.52}),
        (("g4", "f4"), "go g4 grenade e4 x:c", {1: 32 * 0.75 * 0.52}),
        (("a1", "a3"), "go a1 rifle a3 z:p1 h:p1", {1: 24 * 0.88 * (0.5 + 0.24**0.5)}),
        (("a1", "a3"), "go a1 rifle a3 h:p1 z:p1", {1: 24 * 0.88 * (0.5 - 0.24**0.5)}),
    ],
)
def test_terrain_distance_and_cards_set_the_real_circuits_damage(places, move, expected):
    attack = played(battle(*places), move).pending
    exact = Exact(attack.job().circuit)
    assert attack.expected() == pytest.approx(expected)
    assert [100 * exact.chance_of_one(qubit) for qubit in attack.job().read] == pytest.approx(list(expected.values()))


def test_the_figures_in_the_help():
    cases = ((25, ("x",)), (40, ("ry+",)), (40, ("h",)), (75, ("h",)), (40, ("z", "h")), (75, ("h", "x")))
    assert [round(100 * chance_after(*case)) for case in cases] == [75, 78, 1, 7, 99, 93]


def test_a_shield_acts_before_the_attackers_cards_and_lasts_until_its_owners_turn():
    shielded = played(battle("a1", "b1"), "go a1 shield h")
    assert played(shielded, "go b1 knife a1").pending.chance(0) == pytest.approx(0.067, abs=1e-3)
    assert played(shielded, "go b1 knife a1 x:p0").pending.chance(0) == pytest.approx(0.933, abs=1e-3)
    assert played(played(shielded, "go b1"), "go a1").fighters[0].shield == ""


def test_measured_shots_decide_the_damage():
    state = played(battle("a1", "b1"), "go a1 knife b1")
    assert RULES.scores(RULES.resolve(state, Result({0: 512, 1: 512}, ()), Dice(0)).state) == (100, 50)


def test_a_grenade_can_fell_its_thrower_and_the_last_rival_together():
    state = fired(battle("f1", "f2", changes=({"health": 5}, {"health": 5})), "go f1 grenade f2")
    assert (RULES.awaiting(state).winners, RULES.scores(state)) == ((), (0, 0))


def test_the_fallen_lose_their_turns():
    state = fired(battle("a1", "b1", "i7", changes=({}, {"health": 3})), "go a1 knife b1")
    assert RULES.awaiting(state) == Turn(2)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("go d1", "out of reach"),
        ("go a1 rifle c3", "hits nobody"),
        ("go a1 knife a3", "hits nobody"),
        ("go a1 grenade a3", "no grenades"),
        ("go a1 rifle a3 x:c shield x", "too few X"),
        ("go a1 rifle a3 x:p0", "p0 is not hit"),
        ("go a1 rifle a3 x:source", "not a move"),
        ("go j1", "not a move"),
    ],
)
def test_refusals(move, message):
    with pytest.raises(BadInput, match=message):
        played(battle("a1", "a3", changes=({"grenades": 0},)), move)


@settings(max_examples=25)
@given(st.sampled_from(list(MAPS)), st.integers(2, 6), st.integers(0, 10**6))
def test_every_game_ends_by_round_19_even_if_no_shot_ever_hurts(field, seats, seed):
    dice = Dice(seed)
    state = RULES.start(GAME.complete_options({"map": field}), seats, dice, dice)
    while not isinstance(awaiting := RULES.awaiting(state), Ending):
        assert state.round <= 19
        if isinstance(awaiting, Turn):
            RULES.check(state, move := random_bot(state, dice))
            state = RULES.play(state, move, dice).state
        else:
            state = RULES.resolve(state, Result({0: 1}, ()), dice).state
        assert len({state.fighters[seat].cell for seat in state.standing}) == len(state.standing)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_finds_the_interference_that_knocks_out(level):
    state = battle("a1", "a3", hand=("h", "z"), changes=({"grenades": 0}, {"health": 25}))
    move = BOTS[level](state, Dice(1))
    assert (move.weapon, move.target, move.cards) == ("knife", cell("a3"), (("z", 1), ("h", 1)))
