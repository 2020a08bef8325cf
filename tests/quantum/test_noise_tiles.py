"""Noise tiles, post-selection, barriers and notes: exactly, on Aer, and in a file."""

import random

import numpy as np
import pytest
from qiskit.quantum_info import DensityMatrix, Kraus, Operator
from qiskit_aer.noise import amplitude_damping_error, depolarizing_error, pauli_error

from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.jobs.convert import to_qiskit
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.analysis import analyse, exact_odds
from quantumarcade.quantum.backends import AER, IONQ_SIMULATOR, NOISY_AER
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.gates import NOISES
from quantumarcade.quantum.lowering import require_runnable, with_readout
from quantumarcade.quantum.measurement import Measure
from quantumarcade.quantum.sheet import Sheet, dump_sheet, numbered, parse_sheet

CHANNELS = {
    "bitflip": lambda chance: pauli_error([("X", chance), ("I", 1 - chance)]),
    "phaseflip": lambda chance: pauli_error([("Z", chance), ("I", 1 - chance)]),
    "depolarise": lambda chance: depolarizing_error(chance, 1),
    "damp": amplitude_damping_error,
}


def random_circuit(seed, wires=3):
    dice = random.Random(seed)
    ops = [Op("ry", wire, dice.uniform(0.5, 2.5)) for wire in range(wires)]
    for _ in range(8):
        one, other = dice.sample(range(wires), 2)
        ops += [
            Op(dice.choice(NOISES), one, error=dice.choice([0, dice.random(), dice.random()])),
            Op("rx", one, dice.uniform(0.5, 2.5), (other,)),
            dice.choice([Op("barrier", 0, partners=tuple(range(1, wires))), Op("note", one, text="<b>")]),
        ]
    keep = Op(dice.choice(["keep0", "keep1"]), one, controls=(other,) * (seed % 2))
    return Circuit(wires, (*ops, keep, Op("h", one), Op("h", other)))


def qiskits_odds(circuit):
    state = DensityMatrix.from_int(0, 1 << circuit.qubits)
    for op in circuit.unmarked().ops:
        if op.is_noise:
            state = state.evolve(CHANNELS[op.gate](op.error).to_quantumchannel(), [op.target])
        elif op.post_selects:
            passes = np.ones(1 << len(op.qubits))
            passes[len(passes) - 1 if op.gate == "keep0" else len(passes) // 2 - 1] = 0
            state = state.evolve(Kraus([np.diag(passes)]), list(op.qubits))
        else:
            state = state.evolve(Operator(to_qiskit(Circuit(circuit.qubits, (op,)))))
    chances = state.data.diagonal().real
    return chances / chances.sum()


def job(circuit, shots=4000):
    return Measure(with_readout(circuit), draws=0, shots=shots)


@pytest.mark.parametrize("seed", range(12))
def test_the_exact_odds_are_those_of_qiskits_channels(seed):
    circuit = random_circuit(seed, wires=2 + seed % 5)
    assert analyse(circuit).odds.chances == pytest.approx(qiskits_odds(circuit))
    assert exact_odds(circuit).of_first(circuit.qubits) == pytest.approx(qiskits_odds(circuit))
    sheet = Sheet(circuit, numbered(circuit.qubits))
    assert parse_sheet(dump_sheet(sheet)) == sheet


@pytest.mark.parametrize("seed", range(4))
def test_aer_measures_them(seed):
    circuit = random_circuit(seed)
    counts = run_measurement(job(circuit), AER, seed).counts
    kept = sum(counts.values())
    assert kept < 4000
    assert [counts.get(each, 0) / kept for each in range(8)] == pytest.approx(qiskits_odds(circuit), abs=2 / kept**0.5)


@pytest.mark.parametrize("backend", [AER, NOISY_AER])
def test_a_certain_strike_strikes(backend):
    ops = (Op("bitflip", 0, error=1), Op("x", 1), Op("damp", 1, error=1))
    assert run_measurement(job(Circuit(2, ops), 200), backend, 1).counts[0b01] > 190


def test_a_mark_changes_no_job():
    plain = (Op("h", 0), Op("measure", 0))
    marked = (*plain, Op("barrier", 0, partners=(1,)), Op("note", 0, text="Look"))
    assert job(Circuit(2, marked)) == job(Circuit(2, plain))
    assert analyse(Circuit(2, marked)).branch_chance == 1


def test_a_post_selection_that_nothing_passes_says_so():
    circuit = Circuit(1, (Op("keep1", 0),))
    with pytest.raises(BadInput, match="No shot can pass"):
        exact_odds(circuit)
    with pytest.raises(JobFailed, match="every shot away"):
        run_measurement(job(circuit), AER, 1)


def test_ionq_refuses_a_tile_by_name():
    with pytest.raises(BadInput, match="can't run the tile “Damping”"):
        require_runnable(job(Circuit(1, (Op("damp", 0, error=0.1),))), IONQ_SIMULATOR)


@pytest.mark.parametrize(
    "gate", ['"bitflip"', '"damp", "chance": 1.5', '"x", "chance": 0.1', '"damp", "chance": 0, "controls": [1]']
)
def test_a_file_with_a_wrong_tile_is_refused_with_its_place(gate):
    with pytest.raises(BadInput, match="Gate 1"):
        parse_sheet(f'{{"format": 1, "wires": ["a", "b"], "gates": [{{"on": [0], "gate": {gate}}}]}}')
