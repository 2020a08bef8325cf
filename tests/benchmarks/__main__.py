"""Prints the figures of docs/performance.md. Name benchmarks to run only those."""

import os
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

if __name__ == "__main__":
    tune_libraries()
    for argument in sys.argv[1:] or NAMES:
        name, *details = argument.split(":")
        if name not in (*NAMES, "other_tools"):
            sys.exit(f"No benchmark {name}. Choose from {', '.join(NAMES)}.")
        with tempfile.TemporaryDirectory() as home:
            os.environ["QUANTUMARCADE_HOME"] = home
            print(f"== {name}", flush=True)
            import_module(f"tests.benchmarks.{name}").run(*details)
