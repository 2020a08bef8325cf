"""The judge against Qiskit's operators, and the search against trying every circuit."""

import math
from itertools import product

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.circuit.library import get_standard_gate_name_mapping
from qiskit.quantum_info import DensityMatrix, Kraus, Operator, Statevector, partial_trace, state_fidelity

from quantumarcade.dice import Dice
from quantumarcade.learn import judge
from quantumarcade.learn.lesson_file import read_unchecked
from quantumarcade.learn.search import Search, TooDeep, moves_of
from quantumarcade.learn.solver import changed, hint_for, prove
from tests.learn.lessons import WORDS, gates, lesson_with

STANDARD = get_standard_gate_name_mapping()
WIDTHS = {"x": 1, "h": 1, "z": 1, "s": 1, "t": 1, "y": 1, "sx": 1, "ry(pi/3)": 1, "cx": 2, "cz": 2, "ch": 2}
WIDTHS |= {"crz(pi/3)": 2, "swap": 2, "ccx": 3, "measure": 1}
LOOKING = Kraus([np.diag([1, 0]), np.diag([0, 1])])


def words(dice, wires, count, names=tuple(WIDTHS)):
    fitting = [name for name in names if WIDTHS[name] <= len(wires)]
    picked = (dice.pick(fitting) for _ in range(count))
    return [f"{name}:{','.join(map(str, dice.shuffled(wires)[: WIDTHS[name]]))}" for name in picked]


def in_qiskit(word):
    name, wires = word.split(":")
    name, _, angle = name.partition("(")
    gate = LOOKING if name == "measure" else STANDARD[name].base_class(*[math.pi / 3] * bool(angle))
    return gate, [int(wire) for wire in wires.split(",")]


def circuit_of(text, wires):
    circuit = QuantumCircuit(wires)
    for word in text:
        circuit.append(*in_qiskit(word))
    return circuit


def opened(answer, box):
    return [inner for word in answer for inner in (box if word == "box" else [word])]


def read_state(text, wires, read):
    state = DensityMatrix.from_int(0, 2**wires)
    for word in text:
        state = state.evolve(*in_qiskit(word))
    return partial_trace(state, [wire for wire in range(wires) if wire not in read])


def qiskits_verdict(document, case, answer):
    wires, read = len(document["wires"]), document["read"]
    played = opened(answer, case["box"])
    if "acts_like" in document:
        if any(word.startswith("measure") for word in played):
            return False
        return Operator(circuit_of(played, wires)).equiv(Operator(circuit_of(document["acts_like"], wires)))
    state = read_state([*case["before"], *played, *document["after"]], wires, read)
    if "goal" in case:
        wanted = [case["goal"].get(f"{outcome:0{len(read)}b}", 0) for outcome in range(2 ** len(read))]
        return bool(np.all(np.abs(state.probabilities() - wanted) <= 0.005))
    wanted = DensityMatrix(Statevector(circuit_of(case["state"], wires)))
    return state_fidelity(state, partial_trace(wanted, [wire for wire in range(wires) if wire not in read])) >= 0.995


def random_lesson(dice, kind, most_wires=4, names=tuple(WIDTHS), length=3):
    """With an answer that often passes."""
    wires = list(range(1 + dice.below(most_wires)))
    read = sorted(dice.shuffled(wires)[: 1 + dice.below(len(wires))])
    reversible = [name for name in names if name != "measure"]
    answer = dice.shuffled([*words(dice, wires, length - 1, names if dice.below(3) == 0 else reversible), "box"])
    after = words(dice, wires, dice.below(2), names)
    document = WORDS | {"wires": list("abcd")[: len(wires)], "read": read, "palette": [*names[:11], "box"]}
    document |= {"after": after, "solution": answer, "cases": []}
    for name in "AB"[: 1 + dice.below(2)]:
        case = {
            "name": name,
            "before": words(dice, wires, dice.below(4), names),
            "box": words(dice, wires, 1, reversible),
        }
        whole = [*case["before"], *opened(answer, case["box"]), *after]
        unitary = [word for word in whole if not word.startswith("measure")]
        if kind == "goal":
            case["goal"] = {
                str(bits): float(min(1, p))
                for bits, p in read_state(whole, len(wires), read).probabilities_dict().items()
                if p > 0
            }
        elif kind == "state":
            case["state"] = [word for word in unitary if set(in_qiskit(word)[1]) <= set(read)]
        else:
            document["acts_like"] = [word for word in opened(answer, case["box"]) if not word.startswith("measure")]
        document["cases"].append(case)
    return document, answer


@pytest.mark.parametrize("kind", ["goal", "state", "acts_like"])
def test_the_judge_agrees_with_qiskit(kind):
    verdicts = []
    for seed in range(120):
        dice = Dice(seed, kind)
        document, answer = random_lesson(dice, kind)
        lesson = read_unchecked(document)
        for tried in (answer, answer[1:], [*answer, *words(dice, list(range(len(lesson.wires))), 1)]):
            for case, given in zip(lesson.cases, document["cases"], strict=True):
                verdicts.append(qiskits_verdict(document, given, tried))
                assert judge.passes(lesson, case, gates(lesson, " ".join(tried))) == verdicts[-1], (document, tried)
    assert min(verdicts.count(True), verdicts.count(False)) > 60


def test_a_global_phase_is_forgiven_and_a_relative_one_is_not():
    lesson = lesson_with(wires=["a", "b"], palette=["rz", "crz", "cs"], acts_like=["cs:0,1"], solution=["cs:0,1"])
    assert not judge.solves(lesson, gates(lesson, "crz(pi/2):0,1"))
    assert judge.solves(lesson, gates(lesson, "crz(1.57):0,1 rz(pi/4):0"))
    assert not judge.solves(lesson, gates(lesson, "crz(1.5):0,1 rz(pi/4):0"))


def fewest_by_trying_all(lesson, most):
    circuits = (ops for count in range(most + 1) for ops in product(moves_of(lesson), repeat=count))
    return next((len(ops) for ops in circuits if not lesson.refusal(ops) and judge.solves(lesson, ops)), None)


@pytest.mark.parametrize("kind", ["goal", "state", "acts_like"])
@pytest.mark.parametrize("extras", [{}, {"least_uses": 1}, {"noise": 0.002}, {"rooms": [[0], [1]], "phone": True}])
def test_the_search_finds_what_trying_every_circuit_finds(kind, extras):
    lengths = set()
    for seed in range(14):
        document, _ = random_lesson(Dice(seed, "search"), kind, 2, ("h", "s", "cx", "measure"))
        if "rooms" in extras and len(document["wires"]) < 2:
            continue
        lesson = read_unchecked(document | extras)
        found = Search(lesson).shortest((), 3)
        assert (found if found is None else len(found)) == fewest_by_trying_all(lesson, 3), document
        assert found is None or (judge.solves(lesson, found) and not lesson.refusal(found))
        lengths.add(found and len(found))
    assert len(lengths) > 2


DEEP = words(Dice(1), list(range(4)), 16, ("h", "t", "cx"))


@pytest.fixture
def deep():
    return lesson_with(wires=list("abcd"), palette=["h", "t", "cx"], acts_like=DEEP, solution=DEEP)


def test_a_par_too_deep_to_prove_is_only_the_best_known(deep):
    with pytest.raises(TooDeep):
        Search(deep, effort=10**7).shortest((), 15)
    proof = prove(deep)
    assert (proof.fewest, proof.is_proved) == (16, False)


def test_free_angles_leave_a_longer_par_unproved():
    lesson = lesson_with(wires=["a", "b"], palette=["ry"], state=["h:0", "h:1"], solution=["ry(pi/2):0", "ry(pi/2):1"])
    assert not prove(lesson).is_proved


def test_where_the_search_gives_up_a_hint_still_leads_on(deep):
    ops = deep.solution[:5]
    assert changed(ops, hint_for(deep, ops, False)) == deep.solution[:6]


def test_a_hint_follows_the_players_way_and_not_the_stored_one():
    lesson = lesson_with(
        wires=list("abc"), palette=["h", "cx"], goal={"000": 0.5, "111": 0.5}, solution=["h:0", "cx:0,1", "cx:1,2"]
    )
    hint = hint_for(lesson, gates(lesson, "h:2"), False)
    assert (hint.adds, hint.to_go, hint.op.controls) == (True, 2, (2,))
