"""Circuits as other tools and people write them."""

import json
from pathlib import Path

import pytest

from quantumarcade.cli import main
from quantumarcade.formats.reading import read_circuit
from quantumarcade.quantum.analysis import exact_odds
from quantumarcade.quantum.circuit import MOST_OPS, Op
from quantumarcade.quantum.sheet import dump_sheet, parse_sheet
from quantumarcade.ui.lab.opening import read_for_the_lab

FIELD = Path(__file__).parents[1] / "circuits/field"
EXPECTED = json.loads((FIELD / "expected.json").read_text())
PROGRAM = 'OPENQASM 2.0;\ninclude "qelib1.inc";\nqreg q[2];\ncreg c[2];\nrx(-pi) q[1];\nmeasure q -> c;'
LINK = 'https://algassert.com/quirk#circuit={"cols":[[1,"X"]]}'


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_has_its_odds_exactly_on_aer_and_in_the_lab(name, capsys):
    expected = EXPECTED[name]
    assert main(["run", str(FIELD / name), "--exact"]) == 0
    assert json.loads(capsys.readouterr().out)["probabilities"] == pytest.approx(expected, abs=1e-8)

    assert main(["run", str(FIELD / name), "--shots", "2000", "--seed", "1"]) == 0
    counts = json.loads(capsys.readouterr().out)["counts"]
    shares = {outcome: counts.get(outcome, 0) / sum(counts.values()) for outcome in {*counts, *expected}}
    assert shares == pytest.approx(expected, abs=0.06)

    sheet = read_for_the_lab((FIELD / name).read_text(encoding="utf-8"))[0].sheet
    by_number = {int(outcome, 2): chance for outcome, chance in expected.items()}
    assert exact_odds(sheet.circuit).possible() == pytest.approx(by_number, abs=1e-8)
    assert parse_sheet(dump_sheet(sheet)) == sheet


COPIED = {
    "a mail": f"Hello; here is mine:\n{PROGRAM}\n\nBest wishes, Otter",
    "a script": f'source = """{PROGRAM}"""\nprint({{"a": source}});',
    "the second block of code": f"Install it:\n```sh\npip install x\n```\nThen:\n~~~\n{PROGRAM}\n~~~\nDone; enjoy;",
    "a fence that is not closed": f"```\n{PROGRAM}",
    "a fence in a comment": f"/*\n```\nqreg old[9];\n```\n*/\n{PROGRAM}",
    "a slide": PROGRAM.replace("->", "→").replace("-", "–").replace("pi", "π").replace(" ", "\u2009"),
    "a wide keyboard": PROGRAM.replace(";", "；").replace("(", "（").replace(")", "）"),
    "a link in a comment": f"// {LINK.replace('1,', '')}\n{PROGRAM}",
    "a link in Markdown": f"Look; [my circuit]({LINK}), 100% mine & yours.",
    "a link in a fence": f"Try:\n```\n{LINK}\n```",
    "JSON in a fence": 'Try:\n```json\n{"cols": [[1, "X"]]}\n```',
}


@pytest.mark.parametrize("case", COPIED)
def test_a_circuit_is_found_in_what_it_was_copied_with(case):
    assert exact_odds(read_circuit(COPIED[case])[0].circuit).possible() == pytest.approx({0b10: 1})


def test_idle_qubits_go_only_where_there_is_no_room_for_them():
    text = 'include "qelib1.inc"; qreg q[20]; x q[18];'
    assert read_circuit(text)[0].circuit.qubits == 20
    assert read_circuit(text, 16)[0].names == ("q18",)


@pytest.mark.parametrize("head", ['include "qelib1.inc"; qreg q[3];', 'include "stdgates.inc"; qubit[3] q;'])
def test_barriers_stay_unless_they_would_pass_the_limit(head):
    assert read_circuit(head + "barrier q[2], q[0];")[0].circuit.ops == (Op("barrier", 0, partners=(2,)),)
    doubling = "".join(f"gate g{n + 1} a {{ g{n} a; g{n} a; }}" for n in range(4))
    full = f"{head} gate g0 a {{ {'x a;' * 125} }} {doubling} {'g4 q[0];' * (MOST_OPS // 2000)} barrier q;"
    assert {op.gate for op in read_circuit(full)[0].circuit.ops} == {"box"}
