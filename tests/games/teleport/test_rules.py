from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from qiskit.quantum_info import DensityMatrix
from qiskit_aer.noise import depolarizing_error, thermal_relaxation_error
from scipy.stats import binomtest, chisquare

from quantumarcade.errors import BadInput, IllegalMove, UnreadableMove
from quantumarcade.games.teleport.circuits import Noise, arrow_after, checked_send, send_job, verdict_job
from quantumarcade.games.teleport.risk import arrival_chance, arrival_chance_of_a_one
from quantumarcade.jobs.convert import to_qiskit
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum import density
from quantumarcade.quantum.backends import AER, NOISY_AER
from quantumarcade.quantum.circuit import Circuit, Op, parse_op
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Result
from tests.driving import drawn, scripted

DEFAULT = Noise(0.01, 100)
ARRIVES = drawn(0)
TABLE = {
    "": [0.950, 0.903, 0.859, 0.818, 0.779, 0.743, 0.708],
    "xxxxx": [0.918, 0.853, 0.785, 0.732, 0.676, 0.633, 0.587],
}
histories = st.lists(st.text("htxyz", max_size=5), min_size=1, max_size=5)


def exact_odds(circuit):
    return density.odds(density.evolved(density.ground_state(3), circuit.ops))


@pytest.mark.parametrize("sends", range(1, 8))
@pytest.mark.parametrize("gates", TABLE)
def test_the_table_of_arrival_chances_exactly_and_on_aer(gates, sends):
    job = send_job([gates] * sends, DEFAULT)
    assert exact_odds(job.circuit)[0] == pytest.approx(TABLE[gates][sends - 1], abs=6e-4)
    arrived = sum(run_measurement(job, AER, seed).counts[0] for seed in range(20 * sends, 20 * sends + 20))
    assert binomtest(arrived, 20 * 1024, TABLE[gates][sends - 1]).pvalue > 0.001


def test_the_noise_is_what_the_rules_say_gate_by_gate():
    """Built here from the written rule with Qiskit's own channels, at a strength where mistakes show."""
    error, coherence, turns = 0.1, 10, ["htx", "yh"]
    state = DensityMatrix.from_label("000")
    for turn, gates in enumerate(turns):
        s, r = (0, 2) if turn == 0 else (2, 0)
        send = f"h:1 cx:1,{r} cx:{s},1 h:{s} cx:1,{r} cz:{s},{r} h:{s} h:1"
        for op in [*(Op(gate, s) for gate in gates), *map(parse_op, send.split())]:
            state = state.evolve(to_qiskit(Circuit(3, (op,))))
            state = state.evolve(depolarizing_error(error, len(op.qubits)).to_quantumchannel(), op.qubits)
        state = state.evolve(thermal_relaxation_error(coherence, coherence, 1).to_quantumchannel(), [r])
    state = state.evolve(to_qiskit(Circuit(3, tuple(Op(gate, 0) for gate in "".join(turns)))).inverse())
    job = send_job(turns, Noise(error, coherence))
    np.testing.assert_allclose(exact_odds(job.circuit), state.probabilities(), atol=1e-12)
    counts = sum((Counter(run_measurement(job, AER, seed).counts) for seed in range(40)), Counter())
    assert chisquare([counts[k] for k in range(8)], state.probabilities() * 40 * 1024).pvalue > 0.001


@given(histories)
def test_without_noise_every_state_arrives_and_reads_as_its_gates_say(turns):
    assert Exact(checked_send(turns, Noise())).odds()[0] == pytest.approx(1)
    job = verdict_job(turns)
    assert Exact(job.circuit).bloch(job.read[0]) == pytest.approx(arrow_after("".join(turns)), abs=1e-9)


@given(histories)
def test_the_risk_figure_is_the_twins_exact_odds(turns):
    twin = send_job(turns, DEFAULT).twin
    assert arrival_chance(DEFAULT, tuple(map(len, turns))) == pytest.approx(exact_odds(twin.circuit)[0])


def test_the_second_risk_figure_shows_the_decay_that_the_twin_escapes():
    noise = Noise(0.001, 10)
    real = exact_odds(send_job(["x", "z"], noise).circuit)[0]
    assert arrival_chance_of_a_one(noise, (1, 1)) == pytest.approx(real)
    assert arrival_chance(noise, (1, 1)) > real + 0.15


def test_the_options_set_the_noise_on_either_backend():
    for job in (send_job(["x", "h"], DEFAULT), verdict_job(["x"])):
        assert run_measurement(job, AER, 1).counts == run_measurement(job, NOISY_AER, 1).counts
    assert run_measurement(verdict_job(["x"]), NOISY_AER, 1).counts == {1: 1023}


def test_one_drawn_shot_decides_a_send():
    assert scripted("teleport", "send", Result({0: 1023, 4: 1}, (4,))).awaiting.winners == (1,)
    assert scripted("teleport", "send", Result({0: 1, 4: 1023}, (0,))).awaiting.seat == 1


@pytest.mark.parametrize(("zeros", "ones", "winners"), [(511, 512, (1,)), (512, 511, (0,)), (5, 5, ())])
def test_the_majority_decides_a_measurement_and_a_draw_is_ignored(zeros, ones, winners):
    for draws in ((), (0,), (1,)):
        match = scripted("teleport", "send", ARRIVES, "measure", Result({0: zeros, 1: ones}, draws))
        assert match.awaiting.winners == winners


def test_reaching_the_target_wins_only_if_that_send_arrives():
    assert scripted("teleport", "send xxxxx", target=5).scores == (5, 0)
    assert scripted("teleport", "send xxxxx", ARRIVES, target=5).awaiting.winners == (0,)
    assert scripted("teleport", "send xxxxx", drawn(1), target=5).awaiting.winners == (1,)


@pytest.mark.parametrize(
    ("move", "error"),
    [("measure", IllegalMove), ("send xxxxxx", IllegalMove), ("send s", UnreadableMove), ("measure x", UnreadableMove)],
)
def test_refused_first_moves(move, error):
    with pytest.raises(error):
        scripted("teleport", move)


@pytest.mark.parametrize("options", [{"error": 0}, {"error": "1%"}, {"coherence": 5}, {"error": float("nan")}])
def test_refused_options(options):
    with pytest.raises(BadInput, match=next(iter(options))):
        scripted("teleport", **options)


def test_the_rival_glimpses_one_gate_in_its_place_picked_evenly():
    seen = Counter(scripted("teleport", "send htx", seed=seed).observe(1).gates for seed in range(300))
    assert set(seen) == {"h??", "?t?", "??x"}
    assert chisquare(list(seen.values())).pvalue > 0.001
