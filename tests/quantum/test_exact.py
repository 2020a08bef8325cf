import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from qiskit import QuantumCircuit
from qiskit.quantum_info import Pauli, Statevector

from quantumarcade.jobs.convert import to_qiskit
from quantumarcade.quantum.circuit import Circuit, Op, parse_op
from quantumarcade.quantum.exact import Exact, statevector
from quantumarcade.quantum.gates import GATES
from tests.strategies import circuits, ops

LOPSIDED = "ry(0.4):0 rx(1.1):1 ry(2.3):2 t:2 cx:2,0 rz(0.7):0"


@pytest.mark.parametrize("controls", [(), (2,), (2, 0)])
@pytest.mark.parametrize("gate", GATES.values(), ids=GATES)
def test_every_gate_matches_qiskit_on_an_asymmetric_state(gate, controls):
    op = Op(gate.name, 1, 0.83 if gate.takes_angle else None, controls)
    circuit = Circuit(3, (*map(parse_op, LOPSIDED.split()), op))
    np.testing.assert_allclose(statevector(circuit), Statevector(to_qiskit(circuit)).data, atol=1e-12)


def test_qubit_zero_is_the_rightmost_bit_as_in_qiskit():
    theirs = QuantumCircuit(3)
    theirs.x(0)
    theirs.cx(0, 1)
    ours = Circuit(3, (parse_op("x:0"), parse_op("cx:0,1")))
    assert Exact(ours).odds()[0b011] == pytest.approx(1)
    assert Statevector(theirs).probabilities_dict() == {"011": 1}


@given(circuits(), st.data())
def test_odds_and_arrows_match_qiskit(circuit, data):
    exact, state = Exact(circuit), Statevector(to_qiskit(circuit))
    read = data.draw(st.lists(st.integers(0, circuit.qubits - 1), min_size=1, unique=True))
    np.testing.assert_allclose(exact.odds(), state.probabilities(), atol=1e-10)
    np.testing.assert_allclose(exact.odds(read), state.probabilities(read), atol=1e-10)
    arrow = [state.expectation_value(Pauli(axis), read[:1]).real for axis in "XYZ"]
    np.testing.assert_allclose(exact.bloch(read[0]), arrow, atol=1e-10)


def test_a_wide_circuit_is_simulated_group_by_group():
    exact = Exact(Circuit(60, (parse_op("h:3"), parse_op("cx:3,59"))))
    assert exact.odds([3, 59]) == pytest.approx([0.5, 0, 0, 0.5])


@given(ops(5))
def test_gate_notation_round_trips(op):
    assert parse_op(str(op)) == op
