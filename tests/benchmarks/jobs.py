"""How long Aer takes over the largest jobs that the games make."""

import time

from quantumarcade.backends.jobs import run_measurement, warm_up
from tests.games.connect_four.positions import crowded


def run():
    warm_up()
    for name, measure in {"Connect Four, 21 pairs with Ry and CX": crowded(21).awaiting}.items():
        for backend in ("aer", "aer:noisy"):
            started = time.perf_counter()
            run_measurement(measure, backend, 1, lambda _: None)
            print(f"{name}, in batches on {backend}: {time.perf_counter() - started:.2f} s")
