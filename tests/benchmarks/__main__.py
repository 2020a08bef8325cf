"""Prints the figures of docs/performance.md. Name benchmarks to run only those."""

import os
import subprocess
import sys
import tempfile
from importlib import import_module

from quantumarcade.cli import tune_libraries

NAMES = (
    "waits",
    "packaged",
    "drag",
    "frames",
    "lab",
    "stall",
    "sitting",
    "jobs",
    "limits",
    "strength",
    "table",
    "builds",
    "landlords",
    "bluff",
    "skirmish",
    "puzzles",
    "classroom",
    "room",
    "accuracy",
)


def run_one(argument):
    name, *details = argument.split(":")
    if name not in (*NAMES, "other_tools"):
        sys.exit(f"No benchmark {name}. Choose from {', '.join(NAMES)}.")
    tune_libraries()
    with tempfile.TemporaryDirectory() as home:
        os.environ["QUANTUMARCADE_HOME"] = home
        print(f"== {name}", flush=True)
        import_module(f"tests.benchmarks.{name}").run(*details)


if __name__ == "__main__":
    if len(sys.argv) == 2:
        run_one(sys.argv[1])
    else:
        for each in sys.argv[1:] or NAMES:  # apart, or one's imports would count as the next one's memory
            subprocess.run([sys.executable, "-m", "tests.benchmarks", each], check=True)
