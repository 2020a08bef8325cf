import pytest
from qiskit import QuantumCircuit, qasm2, qasm3

from quantumarcade.formats.qasm_out import to_qasm2, to_qasm3
from quantumarcade.formats.reading import read_circuit
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.analysis import exact_odds
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.lowering import with_readout
from quantumarcade.quantum.measurement import Measure
from tests.formats.random_programs import Program, odds_of, qiskit_circuit, quirk_program

SHOTS = 400


def distance(one, other):
    return max(abs(one.get(outcome, 0) - other.get(outcome, 0)) for outcome in {*one, *other})


def odds_in(text):
    return exact_odds(read_circuit(text)[0].circuit).possible()


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("seed", range(15))
def test_a_random_program_has_the_odds_of_its_matrices(seed, version):
    program = Program(seed, version)
    assert distance(odds_in(program.text), odds_of(program.circuit)) < 1e-7


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("seed", range(5))
def test_aer_measures_those_odds(seed, version):
    program = Program(seed, version)
    measure = Measure(with_readout(read_circuit(program.text)[0].circuit), draws=0, shots=SHOTS)
    shares = {outcome: count / SHOTS for outcome, count in run_measurement(measure, AER, seed).counts.items()}
    assert distance(shares, odds_of(program.circuit)) < 0.11


@pytest.mark.parametrize("write", [qasm2.dumps, qasm3.dumps], ids=["2", "3"])
@pytest.mark.parametrize("seed", range(4))
def test_what_qiskit_writes_means_what_qiskit_meant(seed, write):
    circuit = qiskit_circuit(seed)
    assert distance(odds_in(write(circuit)), odds_of(circuit)) < 1e-7


@pytest.mark.parametrize(
    ("version", "write", "load"),
    [(2, to_qasm2, QuantumCircuit.from_qasm_str), (3, to_qasm3, qasm3.loads)],
    ids=["2", "3"],
)
@pytest.mark.parametrize("seed", range(2))
def test_our_export_has_the_same_odds_for_us_and_for_qiskit(seed, version, write, load):
    program = Program(seed, version)
    text = write(read_circuit(program.text)[0].circuit)
    expected = odds_of(program.circuit)
    assert distance(odds_in(text), expected) < 1e-7
    assert distance(odds_of(load(text)), expected) < 1e-7


@pytest.mark.parametrize("seed", range(8))
def test_a_random_quirk_circuit_has_the_odds_of_its_matrices(seed):
    text, circuit = quirk_program(seed)
    assert distance(odds_in(text), odds_of(circuit)) < 1e-7
