import math
from dataclasses import replace
from itertools import product

import pytest

from quantumarcade.dice import Dice
from quantumarcade.games.blackjack.cards import DECK, VALUES
from quantumarcade.games.blackjack.modes import MODES
from quantumarcade.games.blackjack.par import par
from quantumarcade.games.blackjack.scramble import scramble_for, ways_out
from quantumarcade.games.blackjack.strategy import solve, standing
from quantumarcade.quantum.circuit import Op, parse_op
from quantumarcade.quantum.exact import Exact
from tests.driving import drawn, scripted


def ops(text):
    return tuple(map(parse_op, text.split()))


@pytest.mark.parametrize("hand", [1, 2, 3, 5, 12, 100])
def test_a_scramble_entangles_and_sixteen_is_always_within_the_budget(hand):
    for seed in range(4):
        scramble = scramble_for(hand, Dice(seed))
        assert (len(scramble), any(op.controls for op in scramble)) == (min(24, hand + 2), True)
        for values, way in ways_out(scramble).items():
            odds = Exact(DECK.then(scramble + way)).odds([2, 3, 4])
            assert list(odds) == pytest.approx([(value in values) / len(values) for value in VALUES], abs=1e-9)
            assert 2 * len(way) <= MODES["pitboss"].budget
        mode = replace(MODES["pitboss"], scramble=scramble)
        assert all(solve(mode, card, 10, mode.budget)[1].worth >= standing(16, 10).worth for card in VALUES)


def test_the_scramble_follows_the_seed_whatever_is_played_and_the_next_is_hidden():
    stood = scripted("blackjack", drawn(28, 28), "stand", drawn(*[28] * 5), drawn(0, 0), mode="pitboss")
    bust = scripted("blackjack", drawn(28, 28), "hit", drawn(0), "hit cx:2,3", drawn(28), drawn(0, 0), mode="pitboss")
    assert stood.state.mode.scramble == bust.state.mode.scramble
    assert (bool(stood.state.house_seed), stood.observe(0).house_seed) == (True, 0)
    assert bust.awaiting_at(4).circuit.ops[5:] == (*bust.observe(0, 4).mode.scramble, parse_op("cx:2,3"))
    assert stood.awaiting_at(2).circuit == DECK


@pytest.mark.parametrize(
    ("mode", "gates", "fewest"),
    [
        ("easy", "h:2 x:2 h:3 h:4 x:4", 3),
        ("easy", "h:0 z:3", 0),
        ("hard", "t:2 t:2 sx:2", 2),
        ("ultra", "s:2 sx:2 x:2", 2),
        ("ultra", "t:2 sx:2 t:2 sx:2", 4),
    ],
)
def test_par(mode, gates, fewest):
    assert par(MODES[mode], ops(gates)) == fewest


def test_no_shorter_circuit_beats_a_scrambled_decks_par():
    scramble, turns = ops("h:2 cx:3,2 s:4"), [k * math.pi / 2 for k in (-1, 1, 2)]
    gates = [Op(name, qubit, angle) for name in ("rx", "ry", "rz") for angle in turns for qubit in (2, 3, 4)]
    gates += [Op("h", qubit) for qubit in (2, 3, 4)] + [
        Op("x", a, controls=(b,)) for a in range(5) for b in range(5) if a != b
    ]
    mode = replace(MODES["pitboss"], scramble=scramble)
    for short in (each for count in range(3) for each in product(gates, repeat=count)):
        values = tuple(
            v for v, p in zip(VALUES, Exact(DECK.then(scramble + short)).odds([2, 3, 4]), strict=True) if p > 1e-9
        )
        assert len(ways_out(scramble)[values]) <= len(short)
    assert par(mode, ops("sdg:4 cx:3,2 h:2 h:2 h:3 h:4")) == 3


def test_the_table_shows_the_scramble_and_scores_the_hit(arcade):
    arcade.start(scripted("blackjack", drawn(0, 0), mode="pitboss"))
    scramble = arcade.match.state.mode.scramble
    assert tuple(piece.op for piece, _ in arcade.bench.editor.columns.fixed) == scramble
    for op in (*ways_out(scramble)[(7,)], parse_op("x:0")):
        arcade.bench.place(op)
    assert {bar.label: bar.value for bar in arcade.chart.bars}["7"] == pytest.approx(1)
    arcade.press("hit")
    arcade.settle()
    assert "1 over par" in arcade.view.caption.note.text
