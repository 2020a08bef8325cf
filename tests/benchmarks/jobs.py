"""How long Aer takes over the largest jobs that the games make."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from quantumarcade.jobs.local import run_measurement
from quantumarcade.jobs.worker import warm_up
from quantumarcade.quantum.backends import AER, NOISY_AER
from tests.games.connect_four.positions import crowded


def run():
    warm_up()
    for name, measure in {"Connect Four, 21 pairs with Ry and CX": crowded(21).awaiting}.items():
        for backend in (AER, NOISY_AER):
            started = time.perf_counter()
            run_measurement(measure, backend, 1, lambda _: None)
            print(f"{name}, in batches on {backend}: {time.perf_counter() - started:.2f} s")
    for players in (200, 1000):
        time_damage(players)


def time_damage(players):
    path = Path(os.environ["QUANTUMARCADE_HOME"], "event.json")
    source = {"damage": 75, "constraints": [{"keeps": 50}]}
    path.write_text(json.dumps({"sources": [source], "players": [{"exposure": k % 101} for k in range(players)]}))
    started, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "quantumarcade", "damage", path, "--shots", "4096"]
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process, suppress(psutil.NoSuchProcess):
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
    assert process.returncode == 0
    print(f"damage, {players} players at 4,096 shots: {time.perf_counter() - started:.1f} s, {peak / 1e6:.0f} MB")
