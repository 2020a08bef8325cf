import contextlib
import csv
import io
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from PySide6.QtGui import QImage
from qiskit import QuantumCircuit, qasm2
from qiskit.quantum_info import Operator, Pauli, Statevector
from scipy.stats import chisquare

from quantumarcade.errors import BadInput
from quantumarcade.formats.exports import export
from quantumarcade.formats.reading import read_circuit
from quantumarcade.jobs.convert import to_qiskit
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.analysis import analyse, exact_odds
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.circuit import Circuit, Op, parse_op
from quantumarcade.quantum.lowering import basic, flattened, with_readout
from quantumarcade.quantum.measurement import Measure, Shots
from quantumarcade.quantum.sheet import Sheet, numbered
from quantumarcade.quantum.tally import Tally
from tests.strategies import circuits, dynamic_circuits, lab_circuits

BELL = Circuit(3, (parse_op("h:0"), parse_op("cx:0,1")))


def operator(circuit):
    """Qiskit's word on the unitary. An anti-control is a control between two flips."""
    ops = []
    for op in flattened(op for op in circuit.ops if op.gate != "measure"):
        flips = [Op("x", wire) for wire in op.anti]
        ops += [*flips, replace(op, controls=op.controls + op.anti, anti=()), *flips]
    built = QuantumCircuit(circuit.qubits)
    for op in ops:
        if op.gate == "swap":
            built.cx(*op.targets)
            built.mcx([*op.controls, op.partners[0]], op.target)
            built.cx(*op.targets)
        else:
            built.compose(to_qiskit(Circuit(circuit.qubits, (op,))), inplace=True)
    return Operator(built)


def written(name, circuit, names=None):
    return export(name, Sheet(circuit, names or numbered(circuit.qubits)), Tally(circuit.qubits, None, {})).decode()


@pytest.mark.parametrize("name", ["lab", "qasm2", "qasm3", "quirk"])
@settings(max_examples=40)
@given(lab_circuits())
def test_export_then_import_keeps_the_unitary(name, circuit):
    sheet, warnings = read_circuit(written(name, circuit))
    assert not warnings
    assert operator(sheet.circuit).equiv(operator(circuit), atol=1e-7)


@settings(max_examples=30)
@given(lab_circuits())
def test_qiskit_itself_reads_our_qasm_and_runs_our_script(circuit):
    text, scope = written("qasm2", circuit), {}
    exec(written("qiskit", circuit).partition("simulator = ")[0], scope)
    for theirs in (qasm2.loads(text, strict=True), QuantumCircuit.from_qasm_str(text), scope["circuit"]):
        assert Operator(theirs.remove_final_measurements(inplace=False)).equiv(operator(circuit), atol=1e-7)


@settings(max_examples=40)
@given(lab_circuits())
def test_lowering_and_the_preview_agree_with_qiskit(circuit):
    expected = operator(circuit)
    assert Operator(to_qiskit(Circuit(circuit.qubits, basic(circuit.ops)))).equiv(expected, atol=1e-7)
    np.testing.assert_allclose(analyse(circuit).amplitudes, expected.data[:, 0], atol=1e-9)


@settings(max_examples=25)
@given(circuits(widest=11))
def test_a_wide_preview_has_qiskits_amplitudes_and_arrows(circuit):
    circuit = Circuit(11, tuple(Op("ry", qubit, 0.3 * qubit) for qubit in range(11)) + circuit.ops)
    found, state = analyse(circuit), Statevector(to_qiskit(circuit))
    np.testing.assert_allclose(found.amplitudes, state.data, atol=1e-9)
    arrows = [[state.expectation_value(Pauli(axis), [qubit]).real for axis in "XYZ"] for qubit in range(11)]
    np.testing.assert_allclose(found.arrows, arrows, atol=1e-9)


@settings(max_examples=25)
@given(dynamic_circuits())
def test_branches_add_up_to_what_aer_measures_and_survive_export(circuit):
    odds = exact_odds(circuit).possible()
    counts = run_measurement(Measure(with_readout(circuit), draws=0, shots=2000), AER, 1).counts
    assert counts.keys() <= odds.keys()
    assert all(abs(counts.get(outcome, 0) / 2000 - chance) < 0.05 for outcome, chance in odds.items())
    for name in ("lab", "qasm2", "qasm3"):
        assert exact_odds(read_circuit(written(name, circuit))[0].circuit).possible() == pytest.approx(odds, abs=1e-8)


def test_the_script_runs_as_it_is_whatever_the_wires_are_called():
    with contextlib.redirect_stdout(printed := io.StringIO()):
        exec(written("qiskit", BELL, ('"""', "']; raise SystemExit #", "é\\")), scope := {})
    assert scope["counts"].keys() == {"000", "011"}
    assert scope["WIRES"][1] == "']; raise SystemExit #"
    assert "'011'" in printed.getvalue()


def test_quirk_refuses_what_it_would_silently_disable():
    with pytest.raises(BadInput, match="back into superposition"):
        written("quirk", Circuit(1, (Op("measure", 0), Op("h", 0))))


@pytest.fixture
def tally():
    measure = Measure(with_readout(BELL), draws=0)
    counts = run_measurement(measure, AER, 1).counts
    assert chisquare(list(counts.values())).pvalue > 0.001
    return Tally(3, exact_odds(BELL), {AER: Shots(measure, counts, 1024, AER)})


def test_no_cell_of_the_counts_is_a_formula_and_no_outcome_a_number(tally):
    rows = list(csv.reader(io.StringIO(export("counts", Sheet(BELL, ("=1+1", "b", "c")), tally).decode())))
    assert [row[0] for row in rows] == ["outcome", "|000>", "|011>"]
    assert sum(int(row[1]) for row in rows[1:]) == 1024
    assert not any(cell[0] in "=+-@" for row in rows for cell in row)


@pytest.mark.parametrize("subject", ["circuit", "histogram"])
def test_pictures_take_any_name_as_text(tally, subject):
    sheet = Sheet(BELL, ("$\\frac{$", "<b>&", "猫"), "$x^{$")
    assert QImage.fromData(export(f"{subject}.png", sheet, tally)).width() > 300
    assert b"<svg" in export(f"{subject}.svg", sheet, tally)
    assert export(f"{subject}.pdf", sheet, tally).startswith(b"%PDF")


def test_the_script_can_test_a_wide_register():
    reads = tuple(Op("measure", bit % 2, bit=bit) for bit in range(24))
    test = Op("x", 1, when=tuple((bit, 1 - bit % 2) for bit in range(24)))
    exec(written("qiskit", Circuit(2, (Op("x", 0), *reads, test, Op("measure", 1, bit=24)), 25)), scope := {})
    assert scope["counts"] == {"1" + "01" * 12: 1024}
