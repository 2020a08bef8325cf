import pytest

from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.lowering import pruned, with_readout
from quantumarcade.quantum.measurement import Measure

SET = ((0, 1),)
CLEAR = ((0, 0),)


@pytest.mark.parametrize(
    ("ops", "outcome"),
    [
        ((Op("x", 0, when=SET), Op("measure", 1, bit=0), Op("measure", 1, bit=1)), 0),
        ((Op("x", 1), Op("measure", 1, bit=0), Op("x", 0, when=SET)), 1),
        ((Op("x", 1), Op("measure", 1, bit=0, when=CLEAR)), 1),
        ((Op("x", 0), Op("measure", 0, bit=1, when=SET)), 0),
    ],
    ids=["an if on an idle qubit", "an if at the end", "a measurement in an if", "no measurement can happen"],
)
def test_aer_runs_a_condition_wherever_it_stands(ops, outcome):
    measure = Measure(with_readout(Circuit(2, ops, 2)), draws=0, shots=10)
    assert run_measurement(measure, AER, 1).counts == {outcome: 10}


def test_qubits_that_no_measurement_depends_on_are_not_simulated():
    ops = (Op("h", 3), Op("h", 9), Op("x", 20, controls=(9,)), Op("measure", 20), Op("x", 3, when=SET))
    assert pruned(Circuit(24, ops, 24)) == Circuit(
        2, (Op("h", 0), Op("x", 1, controls=(0,)), Op("measure", 1, bit=20)), 24
    )
