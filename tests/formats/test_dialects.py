"""Other tools' gates, powers, functions, conditions and pragmas, each against its definition."""

import math
import operator
import random
from functools import reduce

import numpy as np
import pytest
from qiskit.circuit import library
from qiskit.quantum_info import DensityMatrix, Kraus, Operator, random_unitary
from scipy.linalg import expm, fractional_matrix_power

from quantumarcade.formats.reading import read_circuit
from quantumarcade.jobs.convert import STANDARD
from quantumarcade.quantum.analysis import exact_odds
from tests.formats.matrices import controlled, matrix_of

HEAD = 'OPENQASM 3.0; include "stdgates.inc";'
ONE = np.eye(2)
X = np.array([[0, 1], [1, 0]])
Y = np.array([[0, -1j], [1j, 0]])
Z = np.diag([1, -1])
SWAP = np.eye(4)[[0, 2, 1, 3]]


def call(name, angles, wires):
    return f"{name}({', '.join(map(repr, angles))}) {', '.join(f'q[{wire}]' for wire in wires)};"


def under_a_control(name, angles, qubits):
    """There its phase shows too."""
    return matrix_of(f"OPENQASM 3.0; qubit[{qubits + 1}] q; ctrl @ {call(name, angles, range(qubits + 1))}")


def turn(generator, angle):
    return expm(-0.5j * angle * generator)


def axis(angle):
    return math.cos(angle) * X + math.sin(angle) * Y


def pair(first, second):
    return np.kron(second, first)


QISKITS = sorted(STANDARD.keys() - {"measure", "reset", "delay", "global_phase", "u2", "u3"})


@pytest.mark.parametrize("name", QISKITS)
def test_each_of_qiskits_names_has_qiskits_matrix(name):
    angles = [random.Random(f"{name}{place}").uniform(-4, 4) for place in range(len(STANDARD[name].params))]
    gate = STANDARD[name].base_class(*angles)
    assert np.allclose(under_a_control(name, angles, gate.num_qubits), controlled(Operator(gate).data))


@pytest.mark.parametrize(
    ("name", "qubits", "controls", "base"),
    [
        ("mcx_gray", 6, 5, X),
        ("mcx_recursive", 5, 4, X),
        ("mcx_recursive", 7, 5, X),
        ("mcx_vchain", 5, 3, X),
        ("mcu1", 4, 3, np.diag([1, np.exp(0.7j)])),
        ("mcphase", 3, 2, np.diag([1, np.exp(0.7j)])),
    ],
)
def test_a_gate_of_any_width_counts_its_controls(name, qubits, controls, base):
    text = f"OPENQASM 2.0; qreg q[{qubits}]; {call(name, [0.7] * (base is not X), range(qubits))}"
    spare = np.eye(1 << qubits - controls - 1)
    assert np.allclose(matrix_of(text), np.kron(spare, controlled(base, controls, (1 << controls) - 1)))


def phase_on(state):
    return lambda t: np.diag(np.exp(1j * t * (np.arange(4) == state)))


OTHERS = {
    "i": lambda: ONE,
    "si": lambda: np.diag([1, -1j]),
    "ti": lambda: np.diag([1, (-1j) ** 0.5]),
    "v": lambda: library.SXGate().to_matrix(),
    "vi": lambda: library.SXdgGate().to_matrix(),
    "cv": lambda: controlled(library.SXGate().to_matrix()),
    "cnot": lambda: controlled(X),
    "ccnot": lambda: controlled(X, 2, 3),
    "phaseshift": lambda t: np.diag([1, np.exp(1j * t)]),
    "cphaseshift": phase_on(0b11),
    "cphaseshift00": phase_on(0b00),
    "cphaseshift01": phase_on(0b10),
    "cphaseshift10": phase_on(0b01),
    "pswap": lambda t: SWAP @ np.diag(np.exp(1j * t * np.array([0, 1, 1, 0]))),
    "xx": lambda t: turn(pair(X, X), t),
    "yy": lambda t: turn(pair(Y, Y), t),
    "zz": lambda t: turn(pair(Z, Z), t),
    "xy": lambda t: turn(pair(X, X) + pair(Y, Y), -t / 2),
    "prx": lambda t, f: turn(axis(f), t),
    "gpi": lambda f: axis(f),
    "gpi2": lambda f: turn(axis(f), math.pi / 2),
    "ms": lambda f, g, t: turn(pair(axis(f), axis(g)), t),
    "Rz": lambda t: turn(Z, t),
    "U1q": lambda t, f: turn(axis(f), t),
    "ZZ": lambda: turn(pair(Z, Z), math.pi / 2),
    "RZZ": lambda t: turn(pair(Z, Z), t),
    "Rxxyyzz": lambda t, u, v: turn(t * pair(X, X) + u * pair(Y, Y) + v * pair(Z, Z), 1),
}


@pytest.mark.parametrize("name", OTHERS)
def test_each_name_of_brakets_and_tkets_has_its_matrix(name):
    angles = [random.Random(f"{name}{place}").uniform(-4, 4) for place in range(OTHERS[name].__code__.co_argcount)]
    expected = OTHERS[name](*angles)
    assert np.allclose(under_a_control(name, angles, len(expected).bit_length() - 1), controlled(expected))


@pytest.mark.parametrize("seed", range(24))
def test_powers_are_principal_ones_in_any_order_with_inv(seed):
    dice = random.Random(seed)
    qubits = dice.randint(1, 3)
    wires = "abc"[:qubits]
    turns = [f"{dice.choice(['rx', 'ry', 'p'])}(t * {dice.random()}) {wire};" for wire in wires * 2]
    body = "".join(turns[:qubits] + [f"crx(t) a, {wire};" for wire in wires[1:]] + turns[qubits:])
    head = f"{HEAD} gate g(t) {', '.join(wires)} {{ {body} }} qubit[{qubits + 1}] q;"
    exponents = dice.choices([-1, 0, 2, -3, 0.5, -0.3, 1.7, 40], k=2)
    modifiers = "".join("inv @ " if each == -1 else f"pow({each}) @ " for each in exponents)
    use = "ctrl @ " + call("g", [dice.uniform(1, 6)], range(qubits + 1))
    expected = reduce(fractional_matrix_power, reversed(exponents), matrix_of(head + use))
    assert np.allclose(matrix_of(head + modifiers + use), expected)


@pytest.mark.parametrize(
    ("power", "same"),
    [
        ("pow(0.5) @ x q[0];", "sx q[0];"),
        ("pow(0.5) @ inv @ z q[0];", "s q[0];"),
        ("inv @ pow(0.5) @ z q[0];", "sdg q[0];"),
        ("pow(0.5) @ swap q[0], q[1];", "cx q[0], q[1]; ctrl @ sx q[1], q[0]; cx q[0], q[1];"),
        ("pow(0.5) @ ctrl @ gphase(3 * pi) q[0];", "s q[0];"),
        ("gate g(k) a { pow(k) @ t a; } g(2**20 + 2) q[0];", "s q[0];"),
    ],
)
def test_a_root_of_minus_one_is_i(power, same):
    assert np.allclose(matrix_of(f"{HEAD} qubit[2] q; {power}"), matrix_of(f"{HEAD} qubit[2] q; {same}"))


@pytest.mark.parametrize("gate", ["phaseshift", "ctrl @ gphase"])
@pytest.mark.parametrize("sign", [1, -1])
def test_brakets_root_of_a_half_turn_keeps_its_direction(gate, sign):
    text = f"OPENQASM 3.0; qubit[1] q; i q[0]; pow(0.5) @ {gate}({sign * math.pi}) q[0];"
    assert np.allclose(matrix_of(text), np.diag([1, sign * 1j]))


FORMULAS = {
    **{f"{name}(t)": getattr(math, name)(0.3) for name in ("sin", "cos", "tan", "exp", "log", "sqrt")},
    **{f"arc{name}(t)": getattr(math, f"a{name}")(0.3) for name in ("sin", "cos", "tan")},
    **{"floor(-t)": -1, "ceiling(t)": 1, "mod(1, t)": 0.1, "pow(t, 2)": 0.09, "1 % t": 0.1, "float(1) / 2": 0.5},
    **{"-t**2": -0.09, "2**3**t": 2**3**0.3, "tau + euler": math.tau + math.e, "(1 << 3) * t": 2.4},
}


@pytest.mark.parametrize("formula", FORMULAS)
def test_each_function_works_on_a_gates_parameter(formula):
    (op,) = read_circuit(f"{HEAD} qubit q; gate g(t) a {{ rx({formula}) a; }} g(0.3) q;")[0].circuit.ops
    assert op.box.body[0].angle == pytest.approx(FORMULAS[formula])


SIGNS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


def condition(dice, depth):
    """Its text, and its truth for each value of three bits."""
    if depth:
        sign, join = dice.choice([("&&", operator.and_), ("||", operator.or_)])
        (left, lefts), (right, rights) = (condition(dice, dice.randrange(depth)) for _ in range(2))
        is_negated = dice.random() < 0.3
        truths = [join(one, other) != is_negated for one, other in zip(lefts, rights, strict=True)]
        return f"{'!' * is_negated}({left} {sign} {right})", truths
    sign = dice.choice(list(SIGNS))
    compare = getattr(operator, SIGNS[sign])
    number = dice.randint(-1, 8)
    return dice.choice(
        [
            (f"c {sign} {number}", [compare(value, number) for value in range(8)]),
            (f"{number} {sign} c[1:2]", [compare(number, value >> 1) for value in range(8)]),
            (f"c[{number % 3}]", [bool(value >> number % 3 & 1) for value in range(8)]),
        ]
    )


@pytest.mark.parametrize("seed", range(30))
def test_a_condition_holds_where_python_says(seed):
    text, truths = condition(random.Random(seed), seed % 3)
    program = f"{HEAD} qubit[3] q; qubit[2] r; bit[3] c; bit[2] d; h q; c = measure q;"
    program += f"if ({text}) x r[0]; else x r[1]; d = measure r;"
    expected = {value | (8 if truth else 16): 1 / 8 for value, truth in enumerate(truths)}
    assert exact_odds(read_circuit(program)[0].circuit).possible() == pytest.approx(expected)


@pytest.mark.parametrize("qubits", [1, 2, 3])
def test_brakets_unitary_has_its_first_qubit_as_the_high_bit(qubits):
    matrix = random_unitary(1 << qubits, seed=qubits).data
    rows = ", ".join(f"[{', '.join(f'{cell.real} + {cell.imag}im' for cell in row)}]" for row in matrix)
    wires = ", ".join(f"q[{wire}]" for wire in reversed(range(qubits)))
    assert np.allclose(
        matrix_of(f"OPENQASM 3.0;\nqubit[{qubits}] q;\n#pragma braket unitary([{rows}]) {wires}"), matrix
    )


CHANNELS = {
    "bit_flip": [0.7**0.5 * ONE, 0.3**0.5 * X],
    "phase_flip": [0.7**0.5 * ONE, 0.3**0.5 * Z],
    "depolarizing": [0.7**0.5 * ONE, *(0.1**0.5 * each for each in (X, Y, Z))],
    "amplitude_damping": [np.diag([1, 0.7**0.5]), np.array([[0, 0.3**0.5], [0, 0]])],
    "phase_damping": [np.diag([1, 0.7**0.5]), np.diag([0, 0.3**0.5])],
}


@pytest.mark.parametrize("name", CHANNELS)
def test_brakets_noise_has_the_odds_of_its_kraus_operators(name):
    text = f"OPENQASM 3.0;\nqubit[1] q;\nry(2) q[0];\n#pragma braket noise {name}(0.3) q[0]\nry(0.7) q[0];"
    state = DensityMatrix.from_label("0").evolve(library.RYGate(2))
    expected = state.evolve(Kraus(CHANNELS[name])).evolve(library.RYGate(0.7)).probabilities()
    assert exact_odds(read_circuit(text)[0].circuit).possible() == pytest.approx(dict(enumerate(expected)))
