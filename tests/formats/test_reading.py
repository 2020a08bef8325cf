import json
import math
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from qiskit import QuantumCircuit, qasm2
from qiskit.quantum_info import Statevector

from quantumarcade.cli import main
from quantumarcade.errors import BadInput
from quantumarcade.formats.quirk_formula import evaluate
from quantumarcade.formats.reading import read_circuit
from quantumarcade.quantum.analysis import analyse, exact_odds
from quantumarcade.quantum.sheet import dump_sheet, parse_sheet
from tests.strategies import json_values

CIRCUITS = Path(__file__).parents[1] / "circuits"
EXPECTED = json.loads((CIRCUITS / "expected.json").read_text())
GOOD = [name for name, odds in EXPECTED.items() if isinstance(odds, dict)]
HEAD = 'OPENQASM 2.0;\ninclude "qelib1.inc";\n'
SAVED = {
    "clean": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF and blank lines": lambda text: f"\n\n{text}\n\n".replace("\n", "\r\n").encode(),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "Latin-1": lambda text: (b"// Schr\xf6dinger\n" if "OPENQASM" in text else b"") + text.encode(),
}


@pytest.fixture
def run(capsys, tmp_path):
    def run(data, *flags, code=0):
        (path := tmp_path / "circuit.dat").write_bytes(data if isinstance(data, bytes) else data.encode())
        assert main(["run", str(path), *flags]) == code
        printed = capsys.readouterr()
        return printed.err if code else json.loads(printed.out)

    return run


@pytest.mark.parametrize("name", GOOD)
def test_each_file_gives_its_result_however_it_was_saved(run, name):
    text = (CIRCUITS / name).read_text(encoding="utf-8")
    for save in SAVED.values():
        assert run(save(text), "--exact")["probabilities"] == pytest.approx(EXPECTED[name])
    counts = run(text, "--shots", "300", "--seed", "1")["counts"]
    assert (counts.keys(), sum(counts.values())) == (EXPECTED[name].keys(), 300)
    assert run(text, "--shots", "300", "--seed", "1")["counts"] == counts


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("undeclared-register.qasm", "Line 4"),
        ("quirk-cut-short.txt", "incomplete"),
        ("quirk-unknown-gate.json", r"Column \d, wire \d: 'Wobble'"),
    ],
)
def test_each_bad_file_is_refused_with_its_place(run, name, cause):
    assert re.search(f"circuit.dat: .*{cause}", run((CIRCUITS / name).read_bytes(), code=2))


TOWER = "gate g0 a { x a; }\n" + "".join(f"gate g{n + 1} a {{ g{n} a; g{n} a; }}\n" for n in range(80))


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (HEAD + "qreg q[25];", (), "limit of 24 qubits"),
        (HEAD + "qreg q[999999999];", (), "limit of 24 qubits"),
        (HEAD + "qreg q[1]; creg c[999999999];", (), "limit of 20,000 classical bits"),
        (HEAD + TOWER + "qreg q[1]; g80 q[0];", (), "limit of 20,000 operations"),
        (HEAD + "qreg q[20];" + "h q;" * 1001, (), "limit of 20,000 operations"),
        (HEAD + " " * 8_000_000, (), "limit of 8 MB"),
        (HEAD + "qreg q[1];", ("--shots", "1000001"), "limit of 1,000,000"),
        (HEAD + "qreg q[1]; opaque magic a;\nmagic q[0];", (), "Line 4: 'magic' is opaque"),
        ('OPENQASM 2.0; include "circuit.dat"; qreg q[1];', (), "circuit.dat.*Line 1"),
        (HEAD + "qreg q[1]; rx(1/0) q[0];", (), "Line 3"),
        ("OPENQASM 3; qubit q;\nwhile (true) { }", (), "Line 2: `while` is outside"),
        (HEAD + "qreg q[1]; reset q; h q;", ("--backend", "ionq:simulator"), "IonQ can't reset"),
        ('{"cols": [[{"id": "Rxft", "arg": "x"}]]}', (), "Column 1, wire 1"),
        ("Dear class", (), "neither OpenQASM nor a Quirk link"),
    ],
    ids=range(14),
)
def test_a_refusal_names_its_cause(run, text, flags, cause):
    assert re.search(cause, run(text, *flags, code=2))


@pytest.mark.parametrize("gate", qasm2.LEGACY_CUSTOM_INSTRUCTIONS, ids=lambda gate: gate.name)
def test_every_gate_that_qiskit_reads_has_its_amplitudes(gate):
    if gate.name == "delay":
        gate = next(each for each in qasm2.LEGACY_CUSTOM_INSTRUCTIONS if each.name == "u0")
    angles = f"({', '.join(str(n + 1) for n in range(gate.num_params))})" if gate.num_params else ""
    start = "".join(f"ry({0.4 + n / 3}) q[{n}]; rz({n + 1}) q[{n}];" for n in range(5))
    wires = ", ".join(f"q[{n}]" for n in (3, 0, 4, 1, 2)[: gate.num_qubits])
    text = f"{HEAD}qreg q[5];{start}{gate.name}{angles} {wires};"
    sheet = read_circuit(text)[0]
    assert Statevector(QuantumCircuit.from_qasm_str(text)).equiv(analyse(sheet.circuit).amplitudes)
    assert parse_sheet(dump_sheet(sheet)) == sheet


def test_a_files_own_gate_wins_over_the_librarys_and_is_a_named_box():
    circuit = read_circuit(HEAD + "gate cu a, b { x a; x b; }\nqreg q[2]; cu q[0], q[1];")[0].circuit
    assert [op.box.name for op in circuit.ops] == ["cu"]
    assert exact_odds(circuit).possible() == {3: 1}


def test_what_quirk_had_disabled_is_left_out_with_a_warning(run):
    printed = run('{"cols": [["Measure"], ["H"], [1, "X"]]}', "--exact")
    assert printed["probabilities"] == {"10": 1}
    assert "Column 2, wire 1" in printed["warnings"][0]


@pytest.mark.parametrize(
    ("formula", "value"), [("-2^2", 4), ("2^3^2", 64), ("1/2pi", math.pi / 2), ("3PI/4", 0.75 * math.pi), ("½", 0.5)]
)
def test_formulas_follow_quirks_precedence(formula, value):
    assert evaluate(formula) == pytest.approx(value)


SCRAPS = st.text(max_size=3) | st.sampled_from([*';{}[]()-,^"', "9" * 30, "1e999", "gate ", "if ", "%"])


@settings(max_examples=400)
@given(st.sampled_from(GOOD), st.data())
def test_mangled_text_gives_a_circuit_or_a_message(name, data):
    text = (CIRCUITS / name).read_text(encoding="utf-8")
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(SCRAPS) + text[start + data.draw(st.integers(0, 6)) :]
    with suppress(BadInput):
        circuit = read_circuit(text, 16)[0].circuit
        assert exact_odds(circuit).chances.sum() == pytest.approx(1)


@settings(max_examples=200)
@given(st.sampled_from(["cols", "gates", "init", "wires", "bits"]), json_values, st.booleans())
def test_any_json_gives_a_circuit_or_a_message(key, value, is_ours):
    whole = {"format": 1, "wires": ["a"], "gates": []} if is_ours else {"cols": []}
    for document in (whole | {key: value}, whole | {key: [value]}, whole | {key: [[value]]}):
        with suppress(BadInput):
            assert exact_odds(read_circuit(json.dumps(document))[0].circuit).chances.sum() == pytest.approx(1)


def test_common_spellings_that_qiskit_or_our_palette_lack(run):
    text = "OPENQASM 3; qubit[3] q; bit[2] c; bit d; U(pi,0,0) q[0]; c[0] = measure q[0];"
    text += "if (c[0]==1) U(pi,0,0) q[1]; if (d == 0) U(pi,0,0) q[2]; c[1] = measure q[1]; d = measure q[2];"
    assert run(text, "--exact")["probabilities"] == {"111": 1}
    kicked_back = '{"cols": [["H"], ["•", "Y^½"], ["•", "Y^½"], ["•", "Y"], ["H"]]}'
    assert run(kicked_back, "--exact")["probabilities"] == {"00": 1}
