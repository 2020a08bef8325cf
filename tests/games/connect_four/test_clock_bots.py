"""The bots and the coach of a game on the clock."""

from statistics import fmean

import pytest
from hypothesis import assume, given, settings

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Turn
from quantumarcade.games.connect_four.bits import Surface
from quantumarcade.games.connect_four.board import owner_of
from quantumarcade.games.connect_four.bot import BOTS, random_bot
from quantumarcade.games.connect_four.clock.pairs import odds, states_of
from quantumarcade.games.connect_four.clock.search import Effort, Search
from quantumarcade.games.connect_four.coach import COACH
from quantumarcade.games.connect_four.rules import RULES, Place
from quantumarcade.quantum.exact import Exact
from tests.driving import drawn
from tests.games.connect_four.positions import BEFORE_A_TIE, careless_game, clock_turns, on_the_clock

THREE_EACH = ["drop 1", "drop 2"] * 3


def turns(seeds):
    return [position for seed in seeds for position, awaiting in careless_game(seed) if isinstance(awaiting, Turn)]


@settings(max_examples=30)
@given(clock_turns())
def test_the_search_has_the_odds_and_the_board_that_the_rules_give(position):
    assert odds(states_of(position)) == pytest.approx(Exact(position.circuit()).odds() if position.pairs else [1])
    move = random_bot(position, Dice(1))
    assert Surface.of(position).after(move.columns) == Surface.of(RULES.play(position, move, Dice(0)).state)


@settings(max_examples=30)
@given(clock_turns())
def test_a_move_that_the_search_calls_decided_at_the_measurement_is_so_by_the_rules(position):
    dice = Dice(2)
    while position.countdown > 1 and isinstance(RULES.awaiting(position), Turn):
        position = RULES.play(position, random_bot(position, dice), dice).state
    assume(isinstance(RULES.awaiting(position), Turn))
    move = random_bot(position, dice)
    after = RULES.play(position, move, dice).state
    assume(after.collapsing)
    won = 0
    lost = 0
    for outcome, chance in enumerate(odds(states_of(after))):
        ending = RULES.awaiting(RULES.resolve(after, drawn(outcome), dice).state)
        if isinstance(ending, Ending):
            won += chance * (ending.winners == (position.mover,))
            lost += chance * (ending.winners == (after.mover,))
    assert 2 * won - 1 <= Search(position, Effort(400, 1, 1)).value(move) <= 1 - 2 * lost


@settings(max_examples=10)
@given(clock_turns())
def test_every_bot_moves_legally_and_classical_plays_no_gate(position):
    moves = {level: bot(position, Dice(1)) for level, bot in BOTS.items()}
    for move in moves.values():
        RULES.check(position, move)
    assert moves["classical"].gate is None


def test_pip_splits_blocks_and_keeps_its_gates_for_its_own_pairs_after_two_measurements():
    gates = 0
    blocks = 0
    for number, position in enumerate(turns(range(30))):
        move = BOTS["random"](position, Dice(number))
        surface = Surface.of(position)
        assert len(set(move.columns)) == min(2, sum(surface.room(column) > 0 for column in range(7)))
        if threats := surface.winning_columns(surface.their_firm):
            assert set(threats) & set(move.columns)
            blocks += 1
        if move.gate:
            assert (position.measurements >= 2, owner_of(position.board, move.gate.target)) == (True, position.mover)
            gates += 1
    assert gates and blocks


def test_bolt_settles_its_own_pairs_and_duchess_meddles_with_the_rivals():
    positions = [position for position in turns(range(8)) if position.pairs > 1]

    def share(level, names, on_own_pair):
        gates = [(position, BOTS[level](position, Dice(n)).gate) for n, position in enumerate(positions)]
        return fmean(
            bool(
                gate and gate.name in names and (owner_of(position.board, gate.target) == position.mover) == on_own_pair
            )
            for position, gate in gates
        )

    assert share("easy", "h", on_own_pair=True) > 1.5 * share("medium", "h", on_own_pair=True)
    assert share("medium", "zx", on_own_pair=False) > 1.5 * share("easy", "zx", on_own_pair=False)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "classical"])
def test_a_thinking_bot_takes_a_win_and_blocks_a_loss(level):
    assert BOTS[level](on_the_clock(*THREE_EACH).state, Dice(1)) == Place((0,))
    assert 0 in BOTS[level](on_the_clock(*THREE_EACH[:5]).state, Dice(1)).columns


def test_hard_spends_the_last_gate_on_the_pair_that_would_lose_it_the_game():
    assert str(BOTS["hard"](on_the_clock(*BEFORE_A_TIE).state, Dice(1)).gate) == "h:0"


def test_hard_varies_its_opening():
    position = on_the_clock("drop 4").state
    assert len({BOTS["hard"](position, Dice(seed)) for seed in range(5)}) > 1


@pytest.mark.parametrize(("log", "blunder"), [(THREE_EACH, "drop 7"), (THREE_EACH[:5], "drop 7")])
def test_a_missed_win_or_an_allowed_loss_is_a_large_swing(log, blunder):
    played = RULES.parse_move(blunder)
    worths = COACH.appraise(on_the_clock(*log).state, played, Dice(1)).worths
    assert (worths[played], max(worths.values()) > 0.3) == (0, True)


def test_luck_averages_out_and_knows_who_wins_a_tie():
    before = on_the_clock(*BEFORE_A_TIE, "drop 2").state
    lucks = [COACH.luck(before, RULES.resolve(before, drawn(bits), Dice(0)).state, 0, 0.5) for bits in range(4)]
    assert fmean(luck.after for luck in lucks) == pytest.approx(lucks[0].before)
    assert (lucks[3].after, lucks[3].chance) == (1, pytest.approx(0.5))
