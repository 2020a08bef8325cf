import math
import random
import re

import numpy as np
import pytest
from hypothesis import given

from quantumarcade.quantum.circuit import Circuit, Op, parse_op
from quantumarcade.quantum.exact import statevector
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
        ("h:0 h:0", "H turns q0 from a superposition into a certain 0."),
        ("x:1", "X flips q1 from 0 to 1."),
        ("h:0", "H turns q0 from 0 into a 50/50 superposition."),
        ("h:0 z:0", "Z flips q0's phase. The odds are the same, but H would now give a certain 1."),
        ("h:0 s:0", "S turns q0's phase. The odds are the same, but √X would now give a certain 0."),
        ("h:0 ry(pi/4):0", "from 50% to 85%"),
        ("h:0 x:0", "X changes nothing here: q0 is |+⟩"),
        ("z:0", "no phase to turn"),
        ("h:0 ry(0):0", "At this angle"),
        ("h:0 cx:0,1", "entangles q0 and q1"),
        ("h:0 x:1 h:1 cx:0,1", "kicks back onto q0"),
        ("cx:0,1", "only when q0 is 1"),
        ("h:0 cx:0,1 z:0", "q0 is entangled"),
        ("h:0 cz:0,1", "q1 is 0"),
        ("h:0 h:1 cx:0,1", "q1 is |+⟩"),
        ("h:0 x:1 cx:0,1 cz:0,1", "changes nothing"),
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


class Truth:
    """What a gate really did, from the whole state of three qubits."""

    def __init__(self, earlier, op):
        self.op = op
        self.was = statevector(earlier)
        self.now = statevector(earlier.then((op,)))
        self.is_idle = abs(np.vdot(self.was, self.now)) == pytest.approx(1, abs=1e-6)

    def alone(self, state, qubit):
        rows = np.moveaxis(state.reshape(2, 2, 2), 2 - int(qubit), 0).reshape(2, 4)
        return rows @ rows.conj().T

    def one(self, state, qubit):
        return self.alone(state, qubit)[1, 1].real

    def reads(self, state, qubit, chance):
        return self.one(state, qubit) == pytest.approx(float(chance), abs=1e-6)

    def is_entangled(self, state, qubit):
        return np.linalg.det(self.alone(state, qubit)).real > 1e-9

    def was_in(self, qubit, name):
        named = np.array([1, {"+": 1, "−": -1, "i": 1j, "−i": -1j}[name]]) / math.sqrt(2)
        return np.allclose(self.alone(self.was, qubit), np.outer(named, named.conj()))

    def moved(self, qubit):
        return not np.allclose(self.alone(self.was, qubit), self.alone(self.now, qubit))

    def odds_are(self, old, new):
        return [percent(self.one(state, self.op.target)) for state in (self.was, self.now)] == [old, new]

    @property
    def odds_stay(self):
        return all(self.reads(self.now, qubit, self.one(self.was, qubit)) for qubit in range(3))


CLAIMS = {
    r"changes nothing|as it was": lambda t: t.is_idle,
    r"acts on the link|are linked|changes the state": lambda t: not t.is_idle,
    r"odds are the same|odds alone|odds stay": lambda t: t.odds_stay,
    r"q(\d) is \|(\S+)⟩": Truth.was_in,
    r"(?:here:|since) q(\d) is ([01])\b": lambda t, q, bit: t.reads(t.was, q, bit),
    r"only when q(\d) is [01], and that is ([01])": lambda t, q, bit: t.reads(t.was, q, bit),
    r"when q(\d) is ([01])": lambda t, q, bit: int(q) in (t.op.anti, t.op.controls)[int(bit)],
    r"certain bit like q(\d)": lambda t, q: t.reads(t.was, q, 0) or t.reads(t.was, q, 1),
    r"flips q(\d) from (\d) to (\d)": lambda t, q, old, new: t.reads(t.was, q, old) and t.reads(t.now, q, new),
    r"q(\d) from a superposition into a certain (\d)": lambda t, q, bit: t.reads(t.now, q, bit),
    r"q(\d) from a superposition": lambda t, q: not t.is_entangled(t.was, q),
    r"q(\d) from \d into a 50/50 superposition": lambda t, q: not t.is_entangled(t.now, q),
    r"q(\d) from (\d) into a 50/50": lambda t, q, bit: t.reads(t.was, q, bit) and t.reads(t.now, q, 0.5),
    r"from (\S+%) to (\S+%)": Truth.odds_are,
    r"(?:turns|flips) q(\d)'s phase": Truth.moved,
    r"entangles q(\d) and q(\d)": lambda t, *pair: all(t.is_entangled(t.now, q) for q in pair),
    r"q(\d) is entangled": lambda t, q: t.is_entangled(t.was, q),
    r"q(\d)'s phase kicks back": lambda t, q: not t.is_idle and not t.moved(q),
    r"spin q(\d)'s arrow": lambda t, q: not t.moved(q),
}


def random_op(dice):
    target, *others = dice.sample(range(3), 3)
    gate = GATES[dice.choice([*GATES, *"hhhhxxxz"])]
    roles = dice.choice(["", "", "", "1", "1", "1", "0", "11", "10"])
    controls, anti = (tuple(wire for wire, role in zip(others, roles, strict=False) if role == each) for each in "10")
    angle = dice.choice([0, 1, math.pi / 2, math.pi, math.tau]) if gate.takes_angle else None
    return Op(gate.name, target, angle, controls, anti=anti)


def test_every_claim_is_true_of_the_exact_state():
    dice = random.Random(1)
    made = set()
    for _ in range(150):
        ops = tuple(random_op(dice) for _ in range(10))
        for count, op in enumerate(ops):
            earlier = Circuit(3, ops[:count])
            text = explain_gate(earlier, op, None)
            truth = Truth(earlier, op)
            claims = {pattern: found for pattern in CLAIMS if (found := re.search(pattern, text))}
            assert claims, text
            for pattern, found in claims.items():
                assert CLAIMS[pattern](truth, *filter(None, found.groups())), (text, ops[: count + 1])
            made |= claims.keys()
    assert made == CLAIMS.keys()


def test_percent_never_claims_certainty_that_is_not_there():
    shown = [percent(chance) for chance in (0, 1e-30, 0.001, 0.125 - 1e-16, 0.999, 1)]
    assert shown == ["0%", "0%", "<1%", "12.5%", ">99%", "100%"]
