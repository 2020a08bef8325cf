"""What each step reports, how that is worded, and what becomes of a battle when somebody leaves it."""

from dataclasses import replace

import pytest

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending, Resigned, TimedOut
from quantumarcade.engine.record import dump_match, load_match
from quantumarcade.engine.rules import BOT_LEVELS, Turn
from quantumarcade.engine.session import Session
from quantumarcade.engine.sides import Side
from quantumarcade.errors import IllegalMove
from quantumarcade.games import GAMES
from quantumarcade.games.arena.bot import BOTS
from quantumarcade.games.arena.events import (
    Attacked,
    AttackLanded,
    CardDrawn,
    FellTogether,
    FightersFell,
    LastStanding,
    Moved,
    RoundBegan,
    ShieldRaised,
    StormStruck,
    Waited,
    Wound,
)
from quantumarcade.games.arena.narrator import NARRATOR
from quantumarcade.games.arena.rules import RULES
from quantumarcade.games.arena.view.view import View
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.widgets.table.game_view import Takeover
from tests.driving import scripted
from tests.games.arena.battles import battle, cell

SIDES = [Side("Ann"), Side("Bo"), Side("Cy")]
DUEL = ("go c7", "go g1", "go c5", "go g3", "go d4", "go f4")


def play(state, text):
    return RULES.play(state, RULES.parse_move(text), Dice(0))


def land(state, text, counts):
    return RULES.resolve(play(state, text).state, Result(counts, ()), Dice(0))


def story(step):
    return NARRATOR.story(step.events, SIDES)


def test_a_move_with_a_shield_draws_a_card():
    step = play(battle("a1", "i7"), "go b1 shield h")
    drawn = step.state.fighters[0].hand[-1]
    assert step.events == (Moved(0, cell("a1"), cell("b1")), ShieldRaised(0, "h"), CardDrawn(0, drawn))
    assert story(step) == "Ann moved. Ann raised a shield: H."


def test_the_last_seat_ends_the_round():
    step = play(battle("a1", "i7", mover=1), "go i7")
    assert step.events == (Waited(1), RoundBegan(2))
    assert story(step) == "Bo waited."


def test_the_steps_before_an_attack_are_shown_but_not_told():
    step = play(battle("a1", "c1"), "go b1 knife c1")
    assert step.events == (Moved(0, cell("a1"), cell("b1")), Attacked(0, step.state.pending))
    assert story(step) == "Ann attacked: Knife."


def test_a_landed_attack_tells_its_wounds_cards_and_shield():
    state = battle("a1", "b1")
    move = "go a1 knife b1 x:p1 shield h"
    step = land(state, move, {0: 93, 1: 7})
    assert step.events == (AttackLanded(0, play(state, move).state.pending, (Wound(1, 7, 100),), "h"),)
    assert story(step) == "Knife (Ann): Bo lost 7. X took B's exposure from 75% to 25%. Ann raised a shield: H."


def test_the_last_one_standing_wins():
    step = land(battle("a1", "b1", changes=({}, {"health": 3})), "go a1 knife b1", {0: 80, 1: 20})
    ending = RULES.awaiting(step.state)
    assert step.events[1:] == (FightersFell((1,)),)
    assert story(step) == "Knife (Ann): Bo took 20 with only 3 left. Out: Bo."
    assert ending == Ending.win(0, LastStanding())
    assert NARRATOR.why(ending, SIDES) == "The last one standing."


def test_the_storm_can_take_everybody():
    step = play(battle("a1", "i7", changes=({"health": 15}, {"health": 4}), mover=1, round=7), "go i7")
    ending = RULES.awaiting(step.state)
    assert step.events == (Waited(1), StormStruck((Wound(0, 15, 15), Wound(1, 15, 4))), FightersFell((0, 1)))
    assert story(step) == "Bo waited. The storm took 15 from: Ann, Bo. Out: Ann, Bo."
    assert ending == Ending.draw(FellTogether())
    assert NARRATOR.why(ending, SIDES) == "The last fighters fell together."


@pytest.mark.parametrize(
    ("mover", "leaver", "next_mover", "next_round"), [(0, 0, 1, 7), (0, 1, 0, 7), (1, 0, 1, 7), (2, 2, 0, 8)]
)
def test_a_leaver_falls_and_harms_nobody(mover, leaver, next_mover, next_round):
    state = RULES.withdraw(battle("a1", "i7", "a7", mover=mover, round=7), leaver)
    assert RULES.awaiting(state) == Turn(next_mover)
    assert state.round == next_round
    assert RULES.scores(state) == tuple(0 if seat == leaver else 100 for seat in range(3))


@pytest.fixture
def view(qtbot):
    view = View()
    qtbot.addWidget(view)
    view.resize(992, 566)
    return view


def show(view, match, seat=0):
    view.present(replace(Session(match).scene_for(seat), just_happened=True), Takeover())
    assert not view.grab().isNull()


@pytest.mark.parametrize("seed", range(8))
def test_the_rest_play_on_after_forfeits_at_random_turns(seed, view):
    dice = Dice(seed)
    match = scripted("arena", seats=["human"] * (3 + seed % 4), seed=seed)
    coach = match.game.coach
    left = set()
    while not isinstance(match.awaiting, Ending):
        if isinstance(match.awaiting, Measure):
            everybody = (1 << len(match.awaiting.read)) - 1
            match.resolve(Result({0: 9, everybody: 1}, ()))
        elif dice.below(4):
            match.play(str(BOTS["random"](match.state, dice)))
        else:
            leaver = dice.pick(match.state.standing)
            left.add(leaver)
            match.forfeit(dice.pick([Resigned, TimedOut])(leaver))
            show(view, match, match.state.mover)
            with pytest.raises(IllegalMove):
                match.check_forfeit(leaver)
            if isinstance(match.awaiting, Turn):
                move = BOTS[dice.pick(BOT_LEVELS)](match.state, dice)
                RULES.check(match.state, move)
                assert coach.advise(match.state, move)
        assert not left & set(match.movers)
    assert left
    assert not left & set(match.awaiting.winners)
    assert load_match(dump_match(match), GAMES.get).state == match.state


@pytest.mark.parametrize("log", [(), DUEL, (*DUEL, "go d4 rifle f4 x:c")], ids=["start", "turn", "measurement"])
def test_a_resigned_duel_shows_nothing_in_progress(log, view):
    show(view, scripted("arena", *log, Resigned(0), seed=3))
    assert view.status.headline == "Bolt wins"
    assert view.status.prompt == "You resigned."
    assert view.shown_note.text == "You resigned."
    assert view.shown_chart.title == "Damage"
    assert not view.shown_chart.bars


def test_the_attack_that_hurt_the_player_is_recalled_past_a_forfeit(view):
    opening = ("go a5", "go i1", "go a1 rifle a5", Result({0: 9, 1: 1}, ()))
    show(view, scripted("arena", *opening, Resigned(1), seats=("human", "easy", "hard")))
    assert view.shown_note.text == "Rifle (The Watcher): You lost 10."
    assert view.history[-1] == "Bolt resigned."
