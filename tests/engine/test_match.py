from collections import Counter

import pytest
from scipy.stats import chisquare

from quantumarcade.dice import Dice
from quantumarcade.engine.match import Match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.errors import IllegalMove
from quantumarcade.quantum.measurement import draw_shots
from tests.driving import drawn
from tests.toy import GAME


def played(*log, seats=("human", "easy")):
    match = Match(GAME, {}, seats, Seeds(3))
    for entry in log:
        match.play(entry) if isinstance(entry, str) else match.resolve(entry)
    return match


def test_undo_returns_to_the_last_human_decision():
    match = played("up", "up", "up", "up")
    match.undo()
    assert (match.log, match.state) == (["up", "up"], played("up", "up").state)


def test_between_two_people_undo_takes_back_one_move():
    match = played("up", "up", seats=("human", "human"))
    match.undo()
    assert match.log == ["up"]


@pytest.mark.parametrize(
    "log", [(), ("roll",), ("up", "roll"), ("measure",), ("measure", drawn(0)), ("measure", drawn(0), "up")]
)
def test_undo_never_crosses_a_roll_or_a_measurement(log):
    match = played(*log)
    assert not match.can_undo
    with pytest.raises(IllegalMove):
        match.undo()


def test_undo_works_again_after_a_roll():
    match = played("up", "roll", "up", "up")
    match.undo()
    assert match.log == ["up", "roll"]


def test_dice_are_pinned_because_saved_games_depend_on_them():
    dice = Dice(7, 3)
    assert [dice.below(1000) for _ in range(3)] == [774, 136, 40]
    assert Dice(7, "start").shuffled(range(5)) == [2, 0, 1, 4, 3]


def test_draws_are_real_shots_taken_without_replacement():
    assert sorted(draw_shots({5: 2, 9: 1, 3: 0}, 3, Dice(1))) == [5, 5, 9]


def test_a_draw_is_any_shot_evenly_and_not_the_most_frequent():
    draws = Counter(draw_shots({0: 700, 1: 200, 2: 100}, 1, Dice(seed))[0] for seed in range(3000))
    assert chisquare([draws[0], draws[1], draws[2]], [2100, 600, 300]).pvalue > 0.001
