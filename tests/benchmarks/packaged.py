"""From launching the packaged program to its first painted frame, which it notes in its log."""

import os
import subprocess
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.waits import BARE, launch

PROGRAM = Path(__file__).parents[2] / "dist" / "quantumarcade" / "quantumarcade"


def launch_packaged(home):
    log, started = home / "logs" / "arcade.log", time.perf_counter()
    with subprocess.Popen([PROGRAM], env=os.environ | {"QUANTUMARCADE_HOME": str(home)}) as process:
        while not (log.exists() and "The window is up" in log.read_text()):
            assert process.poll() is None
            time.sleep(0.002)
        elapsed = (time.perf_counter() - started) * 1000
        process.kill()
    return elapsed


def run():
    if not PROGRAM.exists():
        print("Skipped: `tasks.py build --folder` makes the program.")
        return
    home = Path(os.environ["QUANTUMARCADE_HOME"])
    rounds = [(launch(BARE)[0], launch_packaged(home / str(number))) for number in range(15)]
    bare, packaged = map(median, zip(*rounds, strict=True))
    print(f"bare Qt window: {bare:.0f} ms; Home, packaged: {packaged:.0f} ms, {packaged / bare:.2f}×")
