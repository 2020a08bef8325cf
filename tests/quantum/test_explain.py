import pytest
from hypothesis import given

from quantumarcade.quantum.circuit import Circuit, parse_op
from quantumarcade.quantum.explain import explain_gate
from quantumarcade.quantum.gates import GATES
from quantumarcade.text import percent
from tests.strategies import circuits


def sentence(gates, palette=GATES):
    *earlier, op = map(parse_op, gates.split())
    return explain_gate(Circuit(2, tuple(earlier)), op, palette)


@pytest.mark.parametrize(
    ("gates", "expected"),
    [
        ("h:0 h:0", "H turns q0 from a mix into a certain 0."),
        ("x:1", "X flips q1 from 0 to 1."),
        ("h:0", "H turns q0 from a certain 0 into a 50/50 mix."),
        ("h:0 z:0", "Z flips q0's phase. The odds are the same, but H would now give a certain 1."),
        ("h:0 s:0", "S turns q0's phase. The odds are the same, but √X would now give a certain 0."),
        ("h:0 ry(pi/4):0", "from 50% to 85%"),
        ("h:0 x:0", "X changes nothing here"),
        ("z:0", "no phase to turn"),
        ("h:0 ry(0):0", "At this angle"),
        ("h:0 cx:0,1", "entangles q0 and q1"),
        ("h:0 x:1 h:1 cx:0,1", "kicks back onto q0"),
        ("cx:0,1", "only when q0 is 1"),
        ("h:0 cx:0,1 z:0", "q0 is entangled"),
    ],
)
def test_sentences(gates, expected):
    assert expected in sentence(gates)


def test_a_follow_up_comes_only_from_the_palette():
    assert "H" not in sentence("h:0 z:0", palette=("x", "z", "sx"))


@given(circuits())
def test_no_gate_is_silent(circuit):
    for count, op in enumerate(circuit.ops):
        text = explain_gate(Circuit(circuit.qubits, circuit.ops[:count]), op, GATES)
        assert op.label in text
        assert "{" not in text


def test_percent_never_claims_certainty_that_is_not_there():
    shown = [percent(chance) for chance in (0, 1e-30, 0.001, 0.125 - 1e-16, 0.999, 1)]
    assert shown == ["0%", "0%", "<1%", "13%", ">99%", "100%"]
