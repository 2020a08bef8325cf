import numpy as np
import pytest
from qiskit_aer import AerSimulator

from quantumarcade.formats.reading import read_circuit
from quantumarcade.jobs.ledger import Ledger
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.aer_plan import plan_for
from quantumarcade.quantum.aer_work import AerWork
from quantumarcade.quantum.analysis import analyse, exact_odds
from quantumarcade.quantum.backends import AER, NOISY_AER
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.exact import apply
from quantumarcade.quantum.lowering import pruned, with_readout
from quantumarcade.quantum.measurement import AerNoise, Measure, Result, Ticket
from quantumarcade.quantum.passes import apply_gate
from tests import large


@pytest.mark.parametrize(("branches", "qubits"), [(1, 18), (3, 17), (700, 8)])
@pytest.mark.parametrize(
    "op",
    [
        Op("x", 1, controls=(7,)),
        Op("ry", 7, 0.3, anti=(2,)),
        Op("rz", 0, 0.3, controls=(3, 4)),
        Op("t", 2),
        Op("swap", 6, partners=(1,), controls=(2,)),
    ],
    ids=lambda op: op.gate,
)
def test_a_gate_piece_by_piece_is_the_gate(op, branches, qubits):
    rows = np.random.default_rng(1).random((branches, 2 << qubits)).view(np.complex128)
    expected = rows.copy()
    apply(expected.reshape(branches, *(2,) * qubits), op)
    apply_gate(rows, op)
    assert np.allclose(rows, expected, rtol=0, atol=1e-14)


def test_idle_qubits_do_not_change_the_odds_of_branches():
    """`analyse` keeps them, so its state is large enough to be cut into pieces."""
    text = large.mixed(24, 3, every=8, bits=1) + "if (c == 1) h q[2]; reset q[0]; measure q[2] -> c[0];"
    small = read_circuit(text)[0].circuit
    spread = Circuit(17, tuple(op.rewired(lambda qubit: 8 * qubit) for op in small.ops), small.bits)
    assert analyse(spread).odds.possible() == pytest.approx(exact_odds(small).possible())


@pytest.mark.parametrize(
    ("text", "noisy"),
    [
        (large.mixed(10, 3), False),
        (large.mixed(10, 3), True),
        (large.mixed(10, 8), True),
        (large.mixed(10, 3, every=4), True),
        (large.mixed(10, 3, turn="sx"), False),
        (large.mixed(10, 3, turn="sx"), True),
        (large.mixed(10, 8, turn="rz(pi/2)"), True),
        (large.mixed(10, 3, turn="ry(pi/2)"), False),
        (large.mixed(10, 3, turn="rx(pi)"), False),
        (large.mixed(10, 3, turn="s", every=4, prefix="if (c == 0) "), False),
        (large.mixed(10, 4) + "c3x q[0], q[1], q[2], q[3];", True),
        (large.mixed(10, 3) + "reset q[0];", True),
    ],
    ids=range(12),
)
def test_the_count_of_work_foresees_aers_method(monkeypatch, text, noisy):
    jobs = []
    run = AerSimulator.run
    monkeypatch.setattr(AerSimulator, "run", lambda *given, **named: jobs.append(run(*given, **named)) or jobs[-1])
    measure = Measure(with_readout(read_circuit(text)[0].circuit), draws=0, shots=40)
    run_measurement(measure, NOISY_AER if noisy else AER, 1)
    work = AerWork(pruned(plan_for(measure, AerNoise() if noisy else None).circuit))
    assert work.automatic(40) == jobs[0].result().results[0].metadata["method"]


def test_the_ledger_leaves_out_ideal_odds_that_would_stall_the_window():
    ledger = Ledger()
    ledger.open(Ticket("token", 1, AER), "arena")
    chain = tuple(Op("x", qubit + 1, controls=(qubit,)) for qubit in range(21))
    ledger.complete("token", Measure(Circuit(22, chain)), Result({0: 1}, ()))
    assert ledger.entries[0].ideal == ()
