"""This checkout beside an earlier commit: `beside:COMMIT[:NAME…]`. Each tree runs its own benchmarks, turn about."""

import io
import os
import re
import subprocess
import sys
import tarfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
ROUNDS = {"startup": 3, "drag": 5, "stall": 7}
FIGURE = re.compile(r"([^:;]+): (?:median )?([0-9.]+) ms")


def figures(tree, name):
    environment = os.environ | {"PYTHONPATH": str(tree)}
    command = [sys.executable, "-m", "tests.benchmarks", name]
    printed = subprocess.run(command, cwd=tree, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [(label.strip(), float(time)) for line in printed.splitlines() for label, time in FIGURE.findall(line)]


def run(commit, *names):
    with TemporaryDirectory() as earlier:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(earlier, filter="data")
        for name in names or ROUNDS:
            times = defaultdict(lambda: defaultdict(list))
            for number in range(ROUNDS.get(name, 1)):
                # Neither tree always goes first, since a machine's speed drifts.
                for tree in (ROOT, earlier) if number % 2 else (earlier, ROOT):
                    for label, time in figures(tree, name):
                        times[label][tree].append(time)
            for label, by_tree in times.items():
                if len(by_tree) == 2:
                    then = median(by_tree[earlier])
                    now = median(by_tree[ROOT])
                    print(f"{name}, {label}: {then:.1f} → {now:.1f} ms, {now / then:.2f}×", flush=True)
