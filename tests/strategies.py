"""Hypothesis strategies that several tests share."""

from hypothesis import strategies as st

from quantumarcade.core.circuit import Circuit, Op
from quantumarcade.core.gates import GATES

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


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)
