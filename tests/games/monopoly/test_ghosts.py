import cmath
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quantumarcade.games.monopoly.market import card_op
from quantumarcade.games.monopoly.view.ghosts import Journey, amplitudes, at_rest, in_flight
from quantumarcade.quantum.circuit import Op

GATE = st.builds(Op, st.sampled_from(["x", "y", "z", "h", "s", "t", "sx"]), st.integers(0, 2)) | st.just(
    card_op("cx", 0, 2)
)
H, X, Z = (Op(gate, 0) for gate in "hxz")


def test_a_second_h_merges_equal_arrows_and_cancels_opposite_ones():
    meeting = in_flight((H,), H, 0.55)
    assert [(ghost.square, ghost.turn) for ghost in meeting] == [(0, 0), (0, 0), (1, 0), (1, 0.5)]
    assert [ghost.size for ghost in meeting] == pytest.approx([0.5] * 4)
    assert [round(ghost.vanishing) for ghost in in_flight((H,), H, 1)] == [0, 0, 1, 1]
    assert [round(ghost.vanishing) for ghost in in_flight((H, Z), H, 1)] == [1, 1, 0, 0]


def test_an_x_swaps_two_ghosts_and_leaves_the_same_picture():
    assert [(ghost.origin, ghost.square) for ghost in in_flight((H,), X, 0.5)] == [(1, 0), (0, 1)]
    assert at_rest((H, X)) == at_rest((H,))


@given(st.lists(GATE, max_size=5).map(tuple), GATE)
def test_the_ghosts_that_meet_add_up_to_the_next_state(earlier, op):
    ghosts = in_flight(earlier, op, 1)
    if len({ghost.square for ghost in ghosts}) < len(ghosts):
        ghosts = in_flight(earlier, op, 0.55)
    added = [
        sum(cmath.rect(each.size, each.turn * math.tau) for each in ghosts if each.square == at) for at in range(8)
    ]
    assert added == pytest.approx(amplitudes((*earlier, op)), abs=1e-4)


def test_a_journey_waits_out_a_leg_that_has_no_gates():
    journey = Journey.through((), (H,), (), (Z, H))
    assert [journey.acting(progress) for progress in (0.1, 0.5, 0.7, 0.9, 1)] == [0, None, 1, 2, None]
    assert journey.ghosts(0.5) == at_rest((H,))
    assert [ghost.square for ghost in journey.ghosts()] == [1]
