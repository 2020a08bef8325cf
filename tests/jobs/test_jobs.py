from collections import Counter
from itertools import pairwise

import pytest
from scipy.stats import chisquare

from quantumarcade.errors import JobFailed
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER, NOISY_AER, Backend
from quantumarcade.quantum.circuit import Circuit, parse_op
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Measure


def circuit(qubits, gates):
    return Circuit(qubits, tuple(map(parse_op, gates.split())))


LOPSIDED = circuit(3, "ry(1.0):0 ry(2.0):1 h:2 t:2 sx:2 cx:0,2")


def test_bits_come_back_in_the_order_that_was_asked_for():
    flipped = circuit(4, "x:0 cx:0,1 ccx:0,1,3 cccx:0,1,2,3")
    assert run_measurement(Measure(flipped), AER, 1).counts == {0b1011: 1024}
    assert run_measurement(Measure(flipped, readouts=(2, 0)), AER, 1).draws == (0b10,)


def test_counts_follow_the_circuits_odds():
    counts = run_measurement(Measure(LOPSIDED, shots=20_000), AER, 2, report=lambda _: None).counts
    assert chisquare([counts[outcome] for outcome in range(8)], Exact(LOPSIDED).odds() * 20_000).pvalue > 0.001


def test_draws_of_separate_jobs_follow_the_circuits_odds():
    draws = Counter(run_measurement(Measure(LOPSIDED, shots=100), AER, seed).draws[0] for seed in range(600))
    assert chisquare([draws[outcome] for outcome in range(8)], Exact(LOPSIDED).odds() * 600).pvalue > 0.001


@pytest.mark.parametrize("backend", [AER, NOISY_AER])
def test_batches_are_independent_and_add_up_to_the_result(backend):
    totals = [{}]
    result = run_measurement(Measure(LOPSIDED, shots=1023), backend, 3, totals.append)
    batches = [Counter(later) - Counter(earlier) for earlier, later in pairwise(totals)]
    assert len({frozenset(batch.items()) for batch in batches}) == len(batches) == 20
    assert totals[-1] == result.counts
    assert sum(result.counts.values()) == 1023


def test_a_seed_gives_one_result():
    first, again, other = (run_measurement(Measure(LOPSIDED), NOISY_AER, seed) for seed in (5, 5, 6))
    assert first == again
    assert first.counts != other.counts


@pytest.mark.parametrize(
    ("gates", "wrong"),
    [("", 0.005), ("z:0 " * 40, (1 - 0.99 * 0.999**40) / 2), ("cx:1,0 " * 10, (1 - 0.99 * 0.99**10) / 2)],
    ids=["readout", "one-qubit gates", "two-qubit gates"],
)
def test_the_noisy_backend_has_the_documented_error_rates(gates, wrong):
    shots = 60_000
    counts = run_measurement(Measure(circuit(2, gates), shots=shots, readouts=(0,)), NOISY_AER, 4).counts
    assert chisquare([counts[0], counts[1]], [(1 - wrong) * shots, wrong * shots]).pvalue > 0.001


def test_an_unknown_backend_fails_instead_of_falling_back():
    with pytest.raises(JobFailed, match="elsewhere"):
        run_measurement(Measure(LOPSIDED), Backend("elsewhere"), 1)
