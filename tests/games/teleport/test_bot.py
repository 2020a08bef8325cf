from itertools import product

import pytest

from quantumarcade.dice import Dice
from quantumarcade.games.teleport.belief import Belief, Style
from quantumarcade.games.teleport.bot import BOTS
from quantumarcade.games.teleport.circuits import arrow_after
from quantumarcade.games.teleport.classic import Read
from tests.driving import drawn, scripted


def moves(level, *log, **options):
    match = scripted("teleport", *log, **options)
    return [BOTS[level](match.observe(match.awaiting.seat), Dice(n)) for n in range(40)]


def test_the_belief_is_a_count_over_every_way_to_fill_in_the_hidden_gates():
    seen = scripted("teleport", "send xyh", drawn(0)).observe(1)
    fills = [seen.gates.replace("?", "{}").format(*fill) for fill in product("htxyz", repeat=2)]
    wins = [0.5 if abs(z) < 1e-9 else z < 0 for z in (arrow_after(gates)[2] for gates in fills)]
    belief = Belief(seen, [Style(1, "any", (1 / 6,) * 6, 0.1)])
    assert belief.chance_of_one() == pytest.approx(sum(wins) / 25)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_measures_a_known_1_and_never_a_known_0(level):
    assert set(moves(level, "send x", drawn(0))) == {Read()}
    assert Read() not in moves(level, "send z", drawn(0))


def test_hard_bluffs_and_medium_does_not():
    def leaves_a_one(level):
        return sum(arrow_after(move.gates)[2] < 0 for move in moves(level))

    assert leaves_a_one("medium") == 0
    assert 3 < leaves_a_one("hard") < 30


def test_hard_takes_a_win_on_points():
    assert {len(move.gates) for move in moves("hard", target=5)} == {5}
