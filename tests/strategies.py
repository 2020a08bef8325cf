"""Hypothesis strategies that several tests share."""

from dataclasses import replace

from hypothesis import strategies as st

from quantumarcade.quantum.circuit import Box, Circuit, Op
from quantumarcade.quantum.gates import GATES

angles = st.floats(-20, 20)


@st.composite
def ops(draw, qubits, controlled=True):
    wires = draw(st.permutations(range(qubits)))
    if controlled and qubits > 1 and draw(st.integers(0, 3)) == 0:
        return Op("x", wires[0], controls=tuple(wires[1 : draw(st.integers(2, min(4, qubits)))]))
    gate = draw(st.sampled_from(list(GATES.values())))
    return Op(gate.name, wires[0], draw(angles) if gate.takes_angle else None)


@st.composite
def circuits(draw, widest=5, controlled=True):
    qubits = draw(st.integers(1, widest))
    return Circuit(qubits, tuple(draw(st.lists(ops(qubits, controlled), max_size=14))))


@st.composite
def lab_gates(draw, qubits, boxes=True):
    """Any reversible gate of the Lab, under any controls."""
    target, *others = draw(st.permutations(range(qubits)))
    kind = draw(st.sampled_from([*GATES, *["swap"] * bool(others), *["box"] * boxes]))
    partners = (others.pop(),) if kind == "swap" or (kind == "box" and others and draw(st.booleans())) else ()
    roles = [draw(st.sampled_from("--10")) for _ in others]
    controls, anti = (tuple(wire for wire, role in zip(others, roles, strict=True) if role == each) for each in "10")
    angle = draw(angles) if kind in GATES and GATES[kind].takes_angle else None
    body = st.lists(lab_gates(1 + len(partners), boxes=False), min_size=1, max_size=3)
    box = Box("own", tuple(draw(body))) if kind == "box" else None
    return Op(kind, target, angle, controls, anti=anti, partners=partners, box=box)


@st.composite
def lab_circuits(draw):
    qubits = draw(st.integers(2, 4))
    return Circuit(qubits, tuple(draw(st.lists(lab_gates(qubits), max_size=6))))


@st.composite
def dynamic_circuits(draw):
    """With measurements in the middle, resets and conditions."""
    wire, steps = st.integers(0, 2), [Op("ry", qubit, 0.5 + qubit) for qubit in range(3)]
    for kind in draw(st.lists(st.sampled_from(("gate", "gate", "if", "measure", "reset")), max_size=9)):
        if kind in ("measure", "reset"):
            steps.append(Op(kind, draw(wire), bit=draw(wire) if kind == "measure" else None))
        else:
            when = ((draw(wire), draw(st.integers(0, 1))),) * (kind == "if")
            steps.append(replace(draw(lab_gates(3)), when=when))
    return Circuit(3, (*steps, Op("measure", 0, bit=0)), 3)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)
