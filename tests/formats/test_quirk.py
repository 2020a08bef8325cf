"""Quirk's arithmetic against Python's integers, and its other gates against their matrices."""

import json
import math
import random

import numpy as np
import pytest
from qiskit.quantum_info import random_unitary
from scipy.linalg import expm

from quantumarcade.formats.reading import read_circuit
from quantumarcade.quantum.analysis import exact_odds
from quantumarcade.quantum.lowering import flattened
from tests.formats.matrices import controlled, matrix_of

PAULIS = {"X": np.array([[0, 1], [1, 0]]), "Y": np.array([[0, -1j], [1j, 0]]), "Z": np.diag([1, -1])}


def quirk(*columns, **more):
    return json.dumps({"cols": columns, **more})


def odds(text):
    return exact_odds(read_circuit(text)[0].circuit).possible()


def images(text):
    """Where a circuit of flips takes each number."""
    sheet, warnings = read_circuit(text)
    assert warnings == []
    numbers = np.arange(1 << sheet.circuit.qubits)
    for op in flattened(sheet.circuit.ops):
        assert op.gate == "x"
        ones = sum(1 << wire for wire in op.controls)
        zeros = sum(1 << wire for wire in op.anti)
        numbers ^= (numbers & (ones | zeros) == ones) << op.target
    return numbers.tolist()


def times(t, base, exponent, modulus):
    return t * pow(base, exponent, modulus) if math.gcd(base, modulus) == 1 else t


# From the target, the inputs A and B, and the modulus: the input R, or else the target's size.
SUMS = {
    "inc": lambda t, a, b, m: t + 1,
    "dec": lambda t, a, b, m: t - 1,
    "+=A": lambda t, a, b, m: t + a,
    "-=A": lambda t, a, b, m: t - a,
    "+=AA": lambda t, a, b, m: t + a * a,
    "-=AA": lambda t, a, b, m: t - a * a,
    "+=AB": lambda t, a, b, m: t + a * b,
    "-=AB": lambda t, a, b, m: t - a * b,
    "^=A": lambda t, a, b, m: t ^ a,
    "+cntA": lambda t, a, b, m: t + bin(a).count("1"),
    "-cntA": lambda t, a, b, m: t - bin(a).count("1"),
    "*A": lambda t, a, b, m: times(t, a, 1, m),
    "/A": lambda t, a, b, m: times(t, a, -1, m),
    "Flip<A": lambda t, a, b, m: a - 1 - t if t < a else t,
    "incmodR": lambda t, a, b, m: t + 1,
    "decmodR": lambda t, a, b, m: t - 1,
    "+AmodR": lambda t, a, b, m: t + a,
    "-AmodR": lambda t, a, b, m: t - a,
    "+ABmodR": lambda t, a, b, m: t + a * b,
    "-ABmodR": lambda t, a, b, m: t - a * b,
    "*AmodR": lambda t, a, b, m: times(t, a, 1, m),
    "/AmodR": lambda t, a, b, m: times(t, a, -1, m),
    "*BToAmodR": lambda t, a, b, m: times(t, b, a, m),
    "/BToAmodR": lambda t, a, b, m: times(t, b, -a, m),
    "^A<B": lambda t, a, b, m: t + (a < b),
    "^A>B": lambda t, a, b, m: t + (a > b),
    "^A<=B": lambda t, a, b, m: t + (a <= b),
    "^A>=B": lambda t, a, b, m: t + (a >= b),
    "^A=B": lambda t, a, b, m: t + (a == b),
    "^A!=B": lambda t, a, b, m: t + (a != b),
}


def random_column(name, dice):
    """A gate under a control, among inputs on wires or defaults. Also each part's wires, or its default."""
    is_comparison = name.startswith("^A")
    height = 1 if is_comparison else dice.randint(1, 4)
    defaults = []
    cells = []
    parts = {}
    for part in dice.sample("TABR•", 5):
        is_bounded = part == "R" or name == "Flip<A"
        size = {"T": height, "•": 1}.get(part) or dice.randint(1, min(3, height) if is_bounded else 3)
        parts[part] = list(range(len(cells), len(cells) + size))
        if part == "T":
            cell = name if is_comparison else f"{name}{height}"
        elif part == "•":
            cell = part
        elif dice.random() < 0.4:
            parts[part] = dice.randint(0, 1 << height if is_bounded else 11)
            defaults.append([{"id": f"set{part}", "arg": parts[part]}])
            continue
        elif part != "R" and dice.random() < 0.3:
            cell = f"revinput{part}{size}"
            parts[part].reverse()
        else:
            cell = f"input{part}{size}"
        cells += [cell] + [1] * (size - 1)
    return quirk(*defaults, cells), parts


@pytest.mark.parametrize("name", SUMS)
def test_arithmetic_agrees_with_integers(name):
    dice = random.Random(name)
    for _ in range(12):
        text, parts = random_column(name, dice)
        found = images(text)
        for state in dice.sample(range(len(found)), min(200, len(found))):
            value = {
                part: each if isinstance(each, int) else sum((state >> wire & 1) << n for n, wire in enumerate(each))
                for part, each in parts.items()
            }
            before = value["T"]
            modulus = value["R"] if "modR" in name else 1 << len(parts["T"])
            acts = value["•"] and before < modulus
            after = SUMS[name](before, value["A"], value["B"], modulus) % modulus if acts else before
            assert found[state] == state ^ (before ^ after) << parts["T"][0], text


@pytest.mark.parametrize(
    ("name", "sizes"), [("add2", (1, 0)), ("sub5", (2, 0)), ("c+=ab3", (1, 1)), ("c-=ab7", (1, 2)), ("c+=ab9", (2, 2))]
)
def test_an_older_adder_takes_its_inputs_from_its_top_wires(name, sizes):
    size = 1 << int(name[-1])
    sign = -1 if name.startswith(("sub", "c-")) else 1

    def image(state):
        a = state % 2 ** sizes[0]
        b = (state >> sizes[0]) % 2 ** sizes[1] if sizes[1] else 1
        return (state + (sign * a * b << sum(sizes))) % size

    assert images(quirk([name])) == [image(state) for state in range(size)]


def test_a_custom_gate_takes_inputs_from_the_column_where_it_is_used():
    gates = [{"id": "~a", "circuit": {"cols": [["+=A2"]]}}, {"id": "~b", "circuit": {"cols": [["~a"], ["~a"]]}}]
    assert images(quirk(["inputA1", "~b"], gates=gates)) == [(n + 4 * (n & 1)) % 8 for n in range(8)]
    assert images(quirk([{"id": "setA", "arg": 3}], ["~a"], gates=gates)) == [3, 0, 1, 2]


def test_period_finding_on_all_16_wires_peaks_at_the_periods_multiples():
    defaults = [{"id": "setR", "arg": 51}, 1, {"id": "setB", "arg": 2}]  # 2 has the period 8
    text = quirk(defaults, ["H"] * 10 + ["X"], ["inputA10", *[1] * 9, "*BToAmodR6"], ["QFT†10"])
    assert {outcome % 1024 for outcome in odds(text)} == set(range(0, 1024, 128))


def moving(*places):
    size = 1 << len(places)
    return np.eye(size)[:, [sum((n >> wire & 1) << place for wire, place in enumerate(places)) for n in range(size)]]


def power(axis, exponent):
    return expm(0.5j * math.pi * exponent * (np.eye(2) - PAULIS[axis]))


FOURIER = np.exp(2j * math.pi * np.outer(range(8), range(8)) / 8) / 8**0.5
MATRICES = [
    ("QFT3", FOURIER),
    ("QFT†3", FOURIER.conj()),
    ("PhaseGradient3", np.diag(np.exp(1j * math.pi * np.arange(8) / 8))),
    ("PhaseUngradient2", np.diag(np.exp(-1j * math.pi * np.arange(4) / 4))),
    ("rev4", moving(3, 2, 1, 0)),
    ("<<3", moving(1, 2, 0)),
    (">>4", moving(3, 0, 1, 2)),
    ("weave5", moving(0, 2, 4, 1, 3)),
    ("split5", moving(0, 3, 1, 4, 2)),
    *((name, phase * np.eye(2)) for name, phase in {"NeGate": -1, "i": 1j, "-i": -1j, "√-i": (-1j) ** 0.5}.items()),
    ("X^-⅟₃₂", power("X", -1 / 32)),
    ("Y^⅟₁₆", power("Y", 1 / 16)),
    ("Z^⅟₁₂₈", power("Z", 1 / 128)),
    ({"id": "Y^ft", "arg": "1.3 t"}, power("Y", -1.3)),
    ("Rxft", -1j * PAULIS["X"]),
    ("X^⌈t-¼⌉", PAULIS["X"]),
    *((name, np.eye(2)) for name in ("X^⌈t⌉", "Y^-t", "e^iZt", "X^ft", "Uncounting1", "grad^t1")),
]


@pytest.mark.parametrize(("cell", "matrix"), MATRICES, ids=lambda each: each if isinstance(each, str) else "")
def test_a_gate_has_its_matrix_and_its_phase(cell, matrix):
    assert np.allclose(matrix_of(quirk(["•", cell])), controlled(matrix))


@pytest.mark.parametrize("axis", PAULIS)
@pytest.mark.parametrize("sign", ["", "-"])
def test_an_input_can_be_the_exponent(axis, sign):
    expected = sum(np.kron(power(axis, int(f"{sign}{a}") / 4), np.diag(np.arange(4) == a)) for a in range(4))
    assert np.allclose(matrix_of(quirk(["inputA2", 1, f"{axis}^({sign}A/2^n)"])), expected)


@pytest.mark.parametrize("seed", range(8))
def test_a_wide_matrix_is_kept_whole(seed):
    size = 2 << seed % 4
    dice = np.random.default_rng(seed)
    sparse = np.eye(size)[dice.permutation(size)] * 1j ** dice.integers(4, size=size)
    matrix = random_unitary(size, seed=seed).data if seed < 4 else sparse
    text = ",".join("{" + ",".join(f"{cell.real:.15f}{cell.imag:+.15f}i" for cell in row) + "}" for row in matrix)
    assert np.allclose(matrix_of(quirk(["•", {"id": "?", "matrix": f"{{{text}}}"}])), controlled(matrix))


# Each asks for an axis's eigenvalue.
CONTROLS = {"•": ("Z", -1), "◦": ("Z", 1), "⊖": ("X", -1), "⊕": ("X", 1), "(/)": ("Y", -1), "⊗": ("Y", 1)}


@pytest.mark.parametrize("seed", range(12))
def test_controls_project_on_their_axes_and_on_an_odd_parity(seed):
    cells = random.Random(seed).choices([*CONTROLS, *["xpar", "ypar", "zpar"] * 2], k=3)
    met = np.eye(8)
    parity = np.eye(8)
    for wire, cell in enumerate(cells):
        axis, sign = CONTROLS.get(cell, (cell[0].upper(), 0))
        pauli = np.kron(np.kron(np.eye(4 >> wire), PAULIS[axis]), np.eye(1 << wire))
        if sign:
            met = met @ (np.eye(8) + sign * pauli) / 2
        else:
            parity = parity @ pauli
    if not set(cells) <= CONTROLS.keys():
        met = met @ (np.eye(8) - parity) / 2
    expected = np.kron(PAULIS["Y"], met) + np.kron(np.eye(2), np.eye(8) - met)
    assert np.allclose(matrix_of(quirk([*cells, "Y"])), expected)


KEPT = {"0": [1, 0], "1": [0, 1], "+": [1, 1], "-": [1, -1], "X": [1, 1j], "/": [1, -1j]}


@pytest.mark.parametrize("state", KEPT)
@pytest.mark.parametrize("is_custom", [False, True])
def test_a_post_selection_projects_where_its_control_holds(state, is_custom):
    name = f"|{state}⟩⟨{state}|"
    start = [["H", "Y^⅓"], [1, "Z^¼"]]
    cell = {"circuit": {"cols": [[name]]}} if is_custom else name
    vector = np.array(KEPT[state]) / np.linalg.norm(KEPT[state])
    amplitudes = matrix_of(quirk(["H", "X^¼"])) @ controlled(np.outer(vector, vector.conj())) @ matrix_of(quirk(*start))
    chances = abs(amplitudes[:, 0]) ** 2
    expected = dict(enumerate(chances / chances.sum()))
    assert odds(quirk(*start, ["•", cell], ["H", "X^¼"])) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("columns", "expected", "disabled"),
    [
        ([["Measure", "Measure"], ["inc2"]], {1: 1}, 0),
        ([["Measure"], ["inc2"]], {0: 1}, 1),
        ([["X", "Measure"], ["inputA1", "+=A1"]], {1: 1}, 1),
        ([["X"], ["Measure", "Measure"], ["inputA1", "+=A1"]], {3: 1}, 0),
        ([["Measure"], ["<<2"], ["H", "H"]], {0: 0.5, 1: 0.5}, 1),
        ([["Measure"], ["|0⟩⟨0|"], ["H"]], {0: 0.5, 1: 0.5}, 0),
        ([["H"], ["•", "0"]], {0: 1}, 0),
    ],
)
def test_a_measured_wire_stays_a_plain_bit(columns, expected, disabled):
    assert odds(quirk(*columns)) == pytest.approx(expected)
    assert len(read_circuit(quirk(*columns))[1]) == disabled
