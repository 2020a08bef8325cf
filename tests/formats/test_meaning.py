"""A file gives the odds that its author meant, or says why not."""

import json
import math
from pathlib import Path

import pytest
from qiskit import QuantumCircuit, qasm3

from quantumarcade.errors import BadInput
from quantumarcade.formats.exports import export
from quantumarcade.formats.reading import read_circuit
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.analysis import exact_odds
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.measurement import Measure
from quantumarcade.quantum.sheet import Sheet, numbered
from quantumarcade.quantum.tally import Tally

FIELD = Path(__file__).parents[1] / "circuits/field"
EXPECTED = json.loads((FIELD / "expected.json").read_text())
REFUSED = {
    "braket-names.qasm": "lacks `include",
    "braket-pragma.qasm": "Line 7: `pragma`",
    "cirq3-sxdg.qasm": "'sxdg' is not defined",
    "code-fence.txt": "Line 4: Other text stands before",
    "const-for.qasm": "`const`",
    "hqslib1.qasm": "hqslib1.inc",
    "idle-device.qasm": "limit of 24 qubits",
    "if-one-bit.qasm": "tests a whole register",
    "no-include.qasm": "'h' is not defined",
    "old-header.qasm": "IBMQASM",
    "old-qiskit-let.qasm": "`let`",
    "old-qiskit-names.qasm": "'stir' is already defined",
    "pennylane-gphase.qasm": "'gphase' is not defined",
    "qiskit-initialize.qasm": "saw reset",
    "quirk-arithmetic.txt": "'inc2'",
    "quirk-axis-control.txt": "'⊖'",
    "quirk-clock.txt": r"'X\^t'",
    "quirk-formula-power.txt": r"'X\^ft'",
    "quirk-in-text.txt": "before the Quirk link",
    "quirk-postselect.txt": "0⟩⟨0",
    "quirk-qft.txt": "'QFT3'",
    "quirk-small-power.txt": "⅟₁₆",
    "quirk-wide-label.txt": "Only a one-qubit gate",
    "quirk-wide-matrix.txt": "Only a one-qubit gate",
    "typeset.qasm": "has no '“'",
}
TWO = 'OPENQASM 2.0; include "qelib1.inc"; qreg q[3]; creg c[3];\n'
THREE = 'OPENQASM 3.0; include "stdgates.inc"; qubit[3] q; bit[3] c;\n'
FLIP = "{{0,1},{1,0}}"


def odds(text):
    return exact_odds(read_circuit(text)[0].circuit).possible()


def quirk(*columns, **more):
    return json.dumps({"cols": columns, **more})


def custom(*columns, **more):
    return [{"id": "~a", "circuit": {"cols": columns, **more}}]


def tower(height, base, parameter=""):
    steps = (f"gate g{n + 1}{parameter} a {{ g{n}{parameter} a; g{n}{parameter} a; }}" for n in range(height))
    return f"gate g0{parameter} a {{ {base} }}" + "".join(steps)


def written(name, circuit):
    return export(name, Sheet(circuit, numbered(circuit.qubits)), Tally(circuit.qubits, None, {})).decode()


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - REFUSED.keys()))
def test_a_file_from_another_tool_has_its_odds(name):
    expected = {int(outcome, 2): chance for outcome, chance in EXPECTED[name].items()}
    assert odds((FIELD / name).read_text(encoding="utf-8")) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("name", REFUSED)
def test_or_is_refused_with_the_cause(name):
    with pytest.raises(BadInput, match=REFUSED[name]):
        read_circuit((FIELD / name).read_text(encoding="utf-8"))


MEANT = {
    "a ratio of parameters": (THREE + "gate g(a, b) w { ry(a / b * pi) w; } g(3, 3) q[1];", 0b010),
    "a parameter named like a constant": (THREE + "gate g(tau) w { ry(tau) w; } g(pi) q[0];", 0b001),
    "a range to the last qubit": (THREE + "x q[1:-1];", 0b110),
    "a range downwards": (THREE + "x q[2:-2:0];", 0b101),
    "an index drops its remainder": (THREE + "x q[3/2];", 0b010),
    "a set of bits": (THREE + "x q[0]; c[2] = measure q[0]; if (c[{2, 0}] == 1) x q[1]; c[1] = measure q[1];", 0b110),
    "physical qubits in any order": ("OPENQASM 3; U(pi, 0, 0) $2; U(pi, 0, 0) $0;", 0b101),
    "a controlled phase": (THREE + "h q[0]; inv @ negctrl @ gphase(pi/2) q[0]; s q[0]; h q[0];", 0b001),
    "a matrix in the cell itself": (quirk([{"id": "Z", "matrix": FLIP}]), 0b01),
    "a custom circuit on a measured wire": (quirk(["Measure"], ["~a"], gates=custom(["X"])), 0),
    "a custom circuit with a disabled part": (quirk(["~a"], gates=custom(["X", "Swap"])), 0),
}


@pytest.mark.parametrize("case", MEANT)
def test_it_means_what_its_language_says(case):
    text, outcome = MEANT[case]
    assert odds(text) == pytest.approx({outcome: 1})


def test_qiskits_own_cnot_keeps_qiskits_phase():
    circuit = QuantumCircuit(2)
    circuit.h(0)
    circuit.x(1)
    circuit.h(1)
    circuit.cx(0, 1)
    circuit.h([0, 1])
    text = qasm3.dumps(circuit, includes=())
    assert "ctrl @ U" in text
    assert odds(text) == pytest.approx({0b11: 1})
    assert read_circuit(text)[1] == []


WARNED = {
    "Line 2: Whole numbers are divided as real": THREE + "ry(-(1+2)/2*pi) q[0];\nry(1/3) q[0];",
    "than the specification's, which is used": THREE + "gate g a { u3(1, 2, 3) a; } ctrl @ g q[0], q[1];",
    "so Qiskit's is used": THREE + "gate g _gate_q_0 { U(1, 2, 3) _gate_q_0; } ctrl @ g q[0], q[1];",
    "Line 3: The annotation '@noise' is ignored": THREE + "x q[0];\n@noise high; really\nh q[0];",
    "A global phase": THREE + "gphase(1);",
    "left out: Bloch, Chance2": quirk(["Bloch"], ["Chance2"], ["Bloch"]),
    "The key 'title'": quirk(["H"], title="Mine"),
    "Only the first is read": 'https://algassert.com/quirk#circuit={"cols":[]}\n' * 2,
}


@pytest.mark.parametrize("words", WARNED)
def test_what_is_left_out_or_in_doubt_has_one_warning(words):
    (warning,) = read_circuit(WARNED[words])[1]
    assert words in warning


@pytest.mark.parametrize(
    "text",
    [
        THREE + "ry(4/2*pi) q[0]; ry(pi*1/2) q[0]; ry(1.0/2) q[0]; U(1, 2, 3) q[0]; cu(1, 2, 3, 4) q[0], q[1];",
        THREE + "ctrl\n@ inv @ x q[0], q[1]; barrier q;",
        quirk(["H", "…"], gates=custom(["Swap"])),
    ],
    ids=range(3),
)
def test_what_is_beyond_doubt_has_none(text):
    assert read_circuit(text)[1] == []


WIDE = "creg d[19000];" + "if (d == 1) x q[0];" * 200
LONG_ANGLE = f"rx({'+'.join(['(t+t+t+t+t+t+t+t+t+t)'] * 150)}) a;"
FAULTS = [
    (THREE + "x q[1:5];", "Line 2: An index lies outside 'q'"),
    (THREE + "x q[2:0];", "A range holds nothing"),
    (THREE + "rx(2^3) q[0];", r"but not '\^'"),
    (THREE + "rx(9**9**9**9) q[0];", "too large"),
    (THREE + "gate g(a, a) w { }", "'a' is defined twice"),
    (THREE + "gate g w {\ncx w, q[0]; }", "Line 3: 'q' is not a qubit"),
    (THREE + "cx q[0], q[0];", "the same qubit twice"),
    (THREE + "c[0] = 1;", "outside the part"),
    (THREE + "h q[0]\nx q[1];", "Line 3: 'x' can't stand here"),
    (THREE + "if (c == 1) x q[0]; else h q[0];", "single bit"),
    (THREE + "if (c[0]) c[0] = measure q[0]; else x q[0];", "must not write the bit"),
    (TWO + "if (c == 0) measure q -> c;", "must not write the bit"),
    (quirk(["H"], inits=[1]), "'inits' is unknown.*'init'"),
    (quirk([{"id": "X", "arg": "0.5"}]), "'arg' is unknown"),
    (quirk(["~a"], gates=custom(["H"], init=[1])), "'init' is unknown"),
    (quirk(["~a"], gates=custom(["H"]) + custom(["X"])), "Two different gates"),
    (quirk([{"matrix": "{{cos(1),-sin(1)},{sin(1),cos(1)}}"}]), "works in degrees"),
    (quirk([{"matrix": "{{1e200,0},{0,1}}"}]), "not unitary"),
    (quirk([], init=[0] * 16 + [1]), "Wire 17 can't start"),
    (THREE + tower(60, "x a;") + "\n@hidden\ng60 q[0];", "limit of 20,000 operations"),
    (THREE + tower(14, "x a;") + "if (c == (1)) g14 q[0:2];", "limit of 20,000 operations"),
    (TWO + tower(10, "barrier a;" * 300) + "g10 q[0];", "limit of 200,000 times"),
    (TWO + tower(14, LONG_ANGLE, "(t)") + "g14(1) q[0];", "limit of 20 million symbols"),
    (TWO + WIDE, "limit of 2 million bits"),
    (THREE + WIDE, "limit of 2 million bits"),
    (THREE + f"rx({'(' * 101}1{')' * 101}) q[0];", "limit of 100"),
    (THREE + f"rx({'-' * 2001}1) q[0];", "limit of 2,000 signs"),
    (THREE + "barrier q;" * 140_000, "limit of 400,000 symbols"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS, ids=range(len(FAULTS)))
def test_what_could_change_the_odds_or_is_past_a_limit_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_circuit(text)


def with_test_of(bits):
    """Its last bit is 1 only if the test of all those bits holds."""
    reads = tuple(Op("measure", bit % 2, bit=bit) for bit in bits)
    test = Op("x", 1, when=tuple((bit, 1 - bit % 2) for bit in bits))
    return Circuit(2, (Op("x", 0), *reads, test, Op("measure", 1, bit=bits[-1] + 1)), bits[-1] + 2)


@pytest.mark.parametrize(("name", "bits"), [("qasm2", range(70)), ("qasm3", range(70)), ("qasm3", range(0, 210, 3))])
def test_a_wide_condition_is_exported_so_that_it_reads_back(name, bits):
    circuit = with_test_of(bits)
    assert odds(written(name, circuit)) == exact_odds(circuit).possible()


def test_qiskit_reads_a_wide_condition_too():
    test = qasm3.loads(written("qasm3", with_test_of(range(70)))).data[-2].operation
    assert test.condition[1] == int("01" * 35, 2)


def test_aer_runs_a_condition_on_more_bits_than_python_can_nest():
    counts = run_measurement(Measure(with_test_of(range(1100)), draws=0, shots=1), AER, 1).counts
    assert counts == {int("1" + "01" * 550, 2): 1}


def test_an_export_that_would_be_past_the_limits_is_refused():
    turn = Op("ry", 0, math.pi / 3, anti=(1, 2))
    with pytest.raises(BadInput, match=r"could not be opened again.*20,000 operations"):
        written("qasm2", Circuit(3, (turn,) * 1700))
