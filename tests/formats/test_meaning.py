"""A file gives the odds that its author meant, or says why not."""

import json
import math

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


MEANT = {
    "a ratio of parameters": (THREE + "gate g(a, b) w { ry(a / b * pi) w; } g(3, 3) q[1];", 0b010),
    "a parameter named like a constant": (THREE + "gate g(tau) w { ry(tau) w; } g(pi) q[0];", 0b001),
    "a range to the last qubit": (THREE + "x q[1:-1];", 0b110),
    "a range downwards": (THREE + "x q[2:-2:0];", 0b101),
    "an index drops its remainder": (THREE + "x q[3/2];", 0b010),
    "a set of bits": (THREE + "x q[0]; c[2] = measure q[0]; if (c[{2, 0}] == 1) x q[1]; c[1] = measure q[1];", 0b110),
    "physical qubits in any order": ("OPENQASM 3; U(pi, 0, 0) $2; U(pi, 0, 0) $0;", 0b101),
    "a controlled phase": (THREE + "h q[0]; inv @ negctrl @ gphase(pi/2) q[0]; s q[0]; h q[0];", 0b001),
    "a product of parameters": (THREE + "gate g(a, b) w { ry(a * b) w; } g(2, pi / 2) q[1];", 0b010),
    "a loop over a set": (THREE + "for int i in {0, 2} x q[i];", 0b101),
    "a loop downwards": (THREE + "x q[2]; for int i in [2:-1:1] { cx q[i], q[i - 1]; }", 0b111),
    "a test of a loop's variable": (THREE + "for int i in [0:2] { if (i < 2) x q[i + 1]; }", 0b110),
    "an empty loop": (THREE + "for int i in [1:0] { x q[0]; }", 0),
    "a loop in a gate": (THREE + "gate g(t) a { for int i in [1:4] { rx(t * i / 10) a; } } g(pi) q[1];", 0b010),
    "a constant in each round": (THREE + "for uint i in [0:1] { const int j = (i + 2) % 3; x q[j]; }", 0b101),
    "a real constant": (THREE + "const float t = pi / 2; float u = t; rx(t + u) q[0];", 0b001),
    "joined registers": (THREE + "let a = q[{2}] ++ q[0:1]; x a[0:1];", 0b101),
    "a name for bits": (THREE + "let d = c[1:2]; x q[0]; d[1] = measure q[0];", 0b100),
    "an identity on two qubits": (TWO + "x q[0]; id q[0], q[1];", 0b001),
    "a delay": (THREE + "x q[0]; delay[100ns] q[0];", 0b001),
    "Braket's verbatim box": ("OPENQASM 3.0;\n#pragma braket verbatim\nbox{\nprx(pi, 0) $1;\n}", 0b10),
    "a later keyword as a name": (TWO + "gate g(angle) in { rx(angle^2/pi) in; } g(pi) q[0]; gphase(1);", 0b001),
    "a delay that Qiskit declares": (TWO + "opaque delay(param0) q0; x q[1]; delay(160.0) q[1];", 0b010),
    "a reset in a gate": (TWO + "gate g a, b { h a; reset a; x a; cx a, b; } g q[2], q[0];", 0b101),
    "open controls in a name": (TWO + "x q[1]; ccx_o2 q[0], q[1], q[2];", 0b110),
    "a device that is measured whole": (TWO + "qreg d[99]; creg e[99]; x d[70]; barrier d; measure d -> e;", 1 << 73),
    "an idle qubit that clears a bit": (TWO + "qreg d[99]; x q[0]; measure q[0] -> c[0]; measure d[5] -> c[0];", 0),
    "physical qubits of a device": ("OPENQASM 3; bit[2] c; U(pi, 0, 0) $120; c[1] = measure $120;", 0b10),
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
    "as Qiskit means them: sxdg, ecr": THREE + "sxdg q[0]; ecr q[0], q[1]; sxdg q[1];",
    "as OpenQASM means them: h": "OPENQASM 2.0; qreg q[1]; h q[0];",
    "neither wrapped nor rounded": THREE + "const angle a = -pi / 2;",
    "whatever result a pragma asks for": THREE + "#pragma braket result expectation x(q[0])",
    "an outcome holds only these: q40, q3": 'include "qelib1.inc"; qreg q[50]; cx q[3], q[40];',
    "Only lines 3 to 4 are read": f"Dear class,\n\n{TWO}h q[0];\nSee you on Monday.",
    "Column 1, wire 1: Gates that change with time": quirk(["X^t", "Counting2"], [{"id": "Rxft", "arg": "t"}]),
    "'+=A', since an input is missing": quirk(["+=A2"]),
    "'incmodR', since an input is missing or does not fit": quirk([{"id": "setR", "arg": 5}], ["incmodR2"]),
    "Column 2, wire 1: Quirk disables ⊕ on a measured wire": quirk(["Measure"], ["⊕", "X"]),
    "If Cirq wrote it": quirk([{"id": "?", "matrix": "{{0,-i},{i,0}}"}]),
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
        "OPENQASM 3.0; qubit[2] q; h q[0]; cnot q[0], q[1]; ctrl @ U(1, 2, 3) q[0], q[1];",
        THREE + "pow(2) @ U(1, 2, 3) q[0];",
        TWO + "rx(1/2) q[0]; if (c[0] == 1) swap q[0], q[1];",
        f"```qasm\n{TWO}```",
    ],
    ids=range(7),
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
    (THREE + "if (c[0] ^ c[1]) x q[0];", "can test bits"),
    (THREE + "input float theta;", "Line 2: `input` is outside"),
    (THREE + "int n = 1;\nn = 2;", "Line 3: This statement is outside"),
    (THREE + "const uint[2] n = 4;", "too large"),
    (THREE + "for int i in [0:1] { let a = q[i]; }\nx a;", "Line 3: 'a' is not a qubit"),
    (THREE + "for int i in [0:10**12] { }", "loops are past the limit"),
    (THREE + "for int i in [0:999] { for int j in [1:0] { " + "barrier q;" * 150 + "} }", "loops are past the limit"),
    (THREE + "for int i in [0:9999] { x q; }", "limit of 20,000 operations"),
    (THREE + "gate g a, b, c { cx a, b; x c; } pow(10**9) @ g q[0], q[1], q[2];", "20,000"),
    (THREE + "let a0 = q;" + "".join(f"let a{n + 1} = a{n} ++ a{n};" for n in range(60)), "20 million symbols"),
    (THREE + "gate g a { reset a; } inv @ g q[0];", "holds a reset"),
    (THREE + "gate g a { reset a; } pow(2) @ g q[0];", "holds a reset"),
    (THREE + "bit[19000] d; if (d != 1) x q[0];", "limit of 2 million bits"),
    (THREE + "#pragma braket noise kraus([[1, 0], [0, 1]]) q[0]", "Line 2: The pragma 'braket noise kraus'"),
    (THREE + "#pragma qiskit.noise on", "Line 2: The pragma 'qiskit.noise on'"),
    (THREE + "#pragma braket noise depolarizing(0.8) q[0]", "from 0 to 0.75"),
    (THREE + "\n#pragma braket noise bit_flip(0.1 q[0]", "^Line 3: 'q'"),
    (THREE + "#pragma braket unitary([[1, 0], [0, 1]]) q[0], q[1]", "wrong number of qubits"),
    (THREE + "#pragma braket unitary([[1, 1], [0, 1]]) q[0]", "not unitary"),
    (TWO + "gate g a { x a; }\ngate g a { h a; }", "Line 3: 'g' is defined twice"),
    (TWO + "rx(0.5j) q[0];", "Line 2: An angle must be a real number"),
    ("OPENQASM 3.0; qubit[1] q;\npow(0.5) @ gpi(1) q[0];", "Line 2: In Braket, rounding decides"),
    (TWO + "wobble q[0];", "Line 2: The gate 'wobble' is not defined"),
    (TWO + "h q[0];\nmeasure q -> c", "Line 3: The file ends in the middle"),
    (TWO + "h q[0];\nCX q[0], q[", "Line 3: The file ends in the middle"),
    (TWO + "qreg wide[100];\nh wide;", "Line 3: .*limit of 24 qubits"),
    (TWO + "qreg wide[100];" + "".join(f"\nh wide[{n}];" for n in range(30)), "Line 27: .*limit of 24 qubits"),
    (quirk(["H"], ["ZDetector"]), "Column 2, wire 1: 'ZDetector'"),
    (quirk(["inc2", "•"]), "lies inside"),
    (quirk([1, "QFT16"]), "below Quirk's 16 wires"),
    (quirk(["setA"], ["inputR8", *[1] * 7, "*AmodR8"]), "'\\*AmodR'.*20,000"),
    (quirk([{"matrix": "{{1,0,0},{0,1,0},{0,0,1}}"}]), "must be square"),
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
