"""All that a player waits for, beside a bare Qt window and the first release: `waits[:LAUNCHES[:TOURS]]`."""

import io
import json
import os
import subprocess
import sys
import tarfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
RELEASE = "0459bdd"
# Given with -c, since a worker would run a script's imports again.
LAUNCHED = Path(__file__).with_name("launched.py").read_text(encoding="utf-8")
BARE = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel
class Window(QLabel):
    def paintEvent(self, event):
        super().paintEvent(event)
        QTimer.singleShot(0, lambda: (print("null", flush=True), os._exit(0)))
app = QApplication([])
window = Window("Hello")
window.resize(1366, 768)
window.show()
app.exec()
"""


@contextmanager
def tree_of(commit):
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)


def launch(script, task="", tree=ROOT, home=None):
    """The milliseconds until it printed, and what it printed."""
    with TemporaryDirectory() as fresh:
        if task == "measurement":
            Path(fresh, "settings.json").write_text('{"format": 1, "tab": "blackjack"}')
        environment = os.environ | {"QUANTUMARCADE_HOME": str(home or fresh), "PYTHONPATH": str(tree)}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app has its bytecode
        started = time.perf_counter()
        command = [sys.executable, "-c", script, task]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, cwd=tree) as process:
            printed = json.loads(process.stdout.readline())
            return (time.perf_counter() - started) * 1000, printed


def spread(values, bare=None):
    middle, tail = median(values), quantiles(values, n=20, method="inclusive")[-1] if values[1:] else values[0]
    ratios = f" ({middle / bare:.2f}×, {tail / bare:.2f}×)" if bare else ""
    return f"{middle:.0f}, {tail:.0f}{ratios}"


def time_launches(trees, rounds):
    cases = {"bare Qt window": (BARE,)}
    cases |= {f"{task}, {name}": (LAUNCHED, task, tree) for task in ("home", "measurement") for name, tree in trees}
    times = [[launch(*case)[0] for case in cases.values()] for _ in range(rounds + 1)][1:]
    columns = list(zip(*times, strict=True))
    for name, column in zip(cases, columns, strict=True):
        print(f"{name}: {spread(column, median(columns[0]))}", flush=True)


def time_tours(trees, rounds):
    figures = defaultdict(lambda: defaultdict(list))
    for _ in range(rounds):
        for name, tree in trees:
            for what, value in launch(LAUNCHED, "tour", tree)[1].items():
                figures[what][name] += value if isinstance(value, list) else [value]
    for what, by_tree in figures.items():
        print(f"{what}: " + "; ".join(f"{name} {spread(values)}" for name, values in by_tree.items()))


def run(launches="30", tours="5", beside=RELEASE):
    print("Each figure is the median, then the 95th percentile; in ms but for MB and PSS.")
    with tree_of(beside or "HEAD") as earlier:
        trees = [("now", ROOT), *[(beside, earlier)] * bool(beside)]
        if int(launches):
            time_launches(trees, int(launches))
        time_tours(trees, int(tours))
