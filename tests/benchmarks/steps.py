"""How long a counted step takes. It has a process of its own, which sets up its libraries as the command line does."""

import time

from quantumarcade.cli import tune_libraries
from quantumarcade.quantum.backends import AER, NOISY_AER

if __name__ == "__main__":
    tune_libraries()

    from quantumarcade.formats.reading import read_circuit
    from quantumarcade.jobs.local import run_measurement
    from quantumarcade.jobs.worker import warm_up
    from quantumarcade.quantum.aer_plan import plan_for
    from quantumarcade.quantum.branches import Branches, Budget
    from quantumarcade.quantum.lowering import flattened, with_readout
    from quantumarcade.quantum.measurement import AerNoise, Measure
    from tests import large

    def show(name, started, steps):
        seconds = time.perf_counter() - started
        print(f"{name}: {seconds:.1f} s, {1e9 * seconds / steps:.2f} ns a step", flush=True)

    def on_aer(name, text, shots, noise=None):
        measure = Measure(with_readout(read_circuit(text)[0].circuit), draws=0, shots=shots)
        steps = plan_for(measure, noise).work(shots)
        started = time.perf_counter()
        run_measurement(measure, NOISY_AER if noise else AER, 1)
        show(f"Aer, {name}", started, steps)

    def exactly(name, text):
        circuit = read_circuit(text)[0].circuit
        budget = Budget()
        started = time.perf_counter()
        Branches(circuit.qubits, budget).run(tuple(flattened(circuit.ops)))
        show(f"Exact, {name}", started, budget.spent)

    warm_up()
    on_aer("one state vector", large.mixed(500, 20), 1024)
    on_aer("measured in the middle", large.mixed(100, 12, every=30), 1000)
    on_aer("conditions", large.mixed(100, 4, every=10, prefix="if (c == 0) "), 6000)
    on_aer("noisy state vectors", large.mixed(100, 14), 400, AerNoise())
    on_aer("density matrix", large.mixed(150, 10), 2000, AerNoise())
    on_aer("noisy stabilizers", large.mixed(200, 24, turn="s"), 4000, AerNoise())
    on_aer("noisy matrix products", large.qasm("h q; t q; h q;", 24), 10_000, AerNoise())
    exactly("22 qubits", large.mixed(100, 22))
    exactly("12 qubits", large.mixed(19_900, 12))
    exactly("branches that stay", large.mixed(200, 14, every=30).rpartition("measure q[0] -> c[0]")[0])
    exactly("branches that merge", large.mixed(400, 8, every=6, bits=1))
    exactly("many small branches", large.tosses(16, "reset q[0];" * 20))
