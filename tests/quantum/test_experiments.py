"""Observables, sweeps, boxes and standard errors, against Qiskit and against repeated runs."""

import math
import random
from dataclasses import replace
from statistics import fmean, pstdev

import numpy as np
import pytest
from qiskit.quantum_info import Operator, Statevector

from quantumarcade.errors import BadInput
from quantumarcade.jobs.convert import to_qiskit
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.boxes import boxed, inverse, opened
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.density import unitary
from quantumarcade.quantum.estimates import likeness
from quantumarcade.quantum.experiments import Experiment, Pin, Reading, signed_sum
from quantumarcade.quantum.gates import GATES
from quantumarcade.quantum.lowering import flattened
from quantumarcade.quantum.observables import FACTORS, factors, grouped, tallied
from quantumarcade.quantum.sweeps import Knob, Sweep, parse_chance
from tests.lab.sheets import example

BELL = Circuit(2, (Op("h", 0), Op("x", 1, controls=(0,))))


def random_gates(dice, wires=3, count=12):
    def gate():
        name = dice.choice(list(GATES))
        target, control = dice.sample(range(wires), 2)
        return Op(
            name, target, dice.uniform(-3, 3) if GATES[name].takes_angle else None, (control,) * dice.randrange(2)
        )

    return (*(Op("ry", wire, dice.uniform(0, 3)) for wire in range(wires)), *(gate() for _ in range(count)))


def readings(experiment, seed, shots=1000):
    jobs = zip(experiment.jobs(shots), experiment.groups, strict=True)
    return tuple(
        Reading(
            group, tuple(tallied(group, run_measurement(job, AER, 99 * seed + n).counts).items()), AER, f"{seed}-{n}"
        )
        for n, (job, group) in enumerate(jobs)
    )


@pytest.mark.parametrize("seed", range(10))
def test_an_observable_has_qiskits_value_exactly_and_on_aer(seed):
    dice = random.Random(seed)
    circuit = Circuit(3, random_gates(dice))
    observables = tuple(filter(factors, ("".join(dice.choices(FACTORS, k=3)) for _ in range(4))))
    experiment = Experiment(circuit, observables)
    state = Statevector(to_qiskit(circuit))
    measured = readings(experiment, seed)
    for observable in observables:
        value = state.expectation_value(Operator.from_label(observable[::-1])).real
        assert experiment.curves().values[observable] == pytest.approx([value], abs=1e-7)
        ((_, estimate),) = experiment.points(measured, observable)
        assert abs(estimate.value - value) <= 4 * estimate.error + 0.004


def test_an_observable_replaces_a_last_meter_but_not_one_that_something_follows():
    ended = BELL.then((Op("measure", 0), Op("measure", 1)))
    looked = Circuit(2, (Op("h", 0), Op("measure", 0), Op("x", 1, controls=(0,))))
    told = Circuit(2, (Op("h", 0), Op("measure", 0, bit=0), Op("x", 1, when=((0, 1),))), 1)
    found = [Experiment(each, ("XX", "ZZ")).curves().values for each in (ended, looked, told)]
    assert [(each["XX"][0], each["ZZ"][0]) for each in found] == [
        pytest.approx(pair) for pair in ((1, 1), (0, 1), (0, 1))
    ]


def test_only_observables_that_agree_on_their_axes_share_a_job():
    assert grouped(["ZI", "XI", "1Y", "IY", "ZI"]) == [("ZI", "1Y", "IY"), ("XI",)]


def test_the_stated_error_of_a_sum_is_its_scatter_also_for_rows_that_share_their_shots():
    experiment = Experiment(BELL.then((Op("ry", 1, 0.6),)), ("ZI", "IZ", "XX"))
    sums = []
    for seed in range(120):
        shared, apart = readings(experiment, seed, shots=200)
        rows = (("ZI", shared, 1), ("IZ", shared, -1), ("XX", apart, 1), ("XX", replace(apart, job_id="x"), 0))
        sums.append(signed_sum([Pin("", "", name, reading, None, None, sign) for name, reading, sign in rows])[0])
    assert fmean(each.value for each in sums) == pytest.approx(math.cos(0.6), abs=0.02)
    assert fmean(each.error for each in sums) == pytest.approx(pstdev(each.value for each in sums), rel=0.2)


@pytest.mark.parametrize("outcomes", [2, 8, 64])
def test_perfect_shots_are_like_the_ideal_within_the_stated_error(outcomes):
    dice = np.random.default_rng(outcomes)
    ideal = dice.dirichlet([5] * outcomes)
    found = [likeness(dice.multinomial(1024, ideal).tolist(), ideal.tolist(), outcomes) for _ in range(200)]
    assert fmean(1 - each.value <= 2 * each.error for each in found) > 0.9
    assert max(each.error for each in found) < outcomes / 2000 + 0.002


def test_the_code_fails_as_the_formula_says_and_crosses_the_bare_qubit_at_a_half():
    curves = Experiment.of(example("three-qubit"), sweeps=True).curves()
    chances = np.array(curves.settings)
    assert curves.values["1III"] == pytest.approx(3 * chances**2 - 2 * chances**3, abs=1e-7)
    assert curves.values["III1"] == pytest.approx(chances, abs=1e-7)


def test_grovers_success_rises_and_falls():
    curves = Experiment.of(example("rounds of Grover"), sweeps=True).curves()
    assert curves.values["1001"] == pytest.approx([math.sin((2 * k + 1) * math.asin(0.25)) ** 2 for k in range(11)])


def test_dephasing_halves_the_fringe():
    curves = Experiment.of(example("fringe"), sweeps=True).curves()
    assert curves.values["0I"] == pytest.approx((1 + np.cos(curves.settings)) / 2, abs=1e-7)
    assert curves.values["I0"] == pytest.approx((1 + np.cos(curves.settings) / 2) / 2, abs=1e-7)


def test_a_sweep_past_the_limit_is_refused_before_its_jobs_are_made():
    circuit = Circuit(1, (Op("ry", 0, 1),) * 10_000)
    with pytest.raises(BadInput, match="200,000 gates"):
        Experiment(circuit, ("Z",), Sweep.over(Knob("ry"))).jobs(1)


@pytest.mark.parametrize("text", ["10%", "10 %", "0.1", "0,1", ",1", "1/10", " 10 "])
def test_a_chance_as_people_type_it(text):
    assert parse_chance(text) == pytest.approx(0.1)


@pytest.mark.parametrize("text", ["", "101", "-1%", "3/2", "1/0", "nan", "pi"])
def test_what_is_no_chance_is_refused(text):
    with pytest.raises(BadInput, match="not a chance"):
        parse_chance(text)


@pytest.mark.parametrize("seed", range(6))
def test_a_box_acts_as_its_gates_and_its_inverse_undoes_it_under_a_control(seed):
    gates = tuple(op.rewired((3, 0, 2).__getitem__) for op in random_gates(random.Random(seed)))
    box = boxed((*gates[:5], boxed(gates[5:], "inner")), "outer")
    assert unitary(opened((box,)), 4) == pytest.approx(unitary(gates, 4))
    controlled = replace(box, controls=(1,))
    assert unitary(tuple(flattened((controlled, *inverse((controlled,))))), 4) == pytest.approx(np.eye(16))
    assert inverse(inverse((box,))) == (box,)
