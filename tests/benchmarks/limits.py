"""Large inputs: `limits[:readers|:table|:model]`. Each command runs with 2 GB of address space."""

import json
import os
import resource
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

import psutil

from quantumarcade.damage import measure_damage
from quantumarcade.engine.record import load_match
from quantumarcade.formats.reading import read_circuit
from quantumarcade.games import find_game
from quantumarcade.games.arena.damage_event import parse_event
from quantumarcade.learn.lesson_file import parse_lesson
from tests import large

CAP = 2 << 30
NOISY = ("--backend", "aer:noisy")
MILLION = ("--shots", "1000000")


def run(*parts):
    for part in parts or ("readers", "table", "model"):
        {"readers": time_readers, "table": run_table, "model": check_model}[part]()


def best_of(rounds, function, argument):
    times = []
    for _ in range(rounds):
        started = time.perf_counter()
        function(argument)
        times.append(time.perf_counter() - started)
    return min(times)


def time_readers():
    readers = {
        "OpenQASM 2, gates": (read_circuit, large.mixed, 200),
        "OpenQASM 3, gates": (read_circuit, large.version_3, 200),
        "Quirk, gates": (read_circuit, large.quirk, 200),
        ".qcircuit, gates": (read_circuit, large.qcircuit, 200),
        ".qarcade, rounds of Monopoly": (lambda text: load_match(text, find_game), large.monopoly, 10),
        ".qlesson, gates": (parse_lesson, large.lesson, 8),
        "event, players": (parse_event, lambda players: large.event(players // 10, players, 2), 100),
        "damage, players": (measure_damage, lambda players: json.loads(large.event(1, players, 1)), 20),
    }
    for name, (read, make, usual) in readers.items():
        small = best_of(3, read, make(usual))
        tenfold = best_of(2, read, make(10 * usual))
        times = f"{1000 * small:.1f} ms for {usual}, {1000 * tenfold:.1f} ms for {10 * usual}"
        print(f"{name}: {times}, {tenfold / small:.1f}×", flush=True)


def capped(text, command, *flags):
    """The seconds, the peak memory in MB, and what came of it."""
    path = Path(os.environ["QUANTUMARCADE_HOME"], "input")
    path.write_text(text)
    started = time.perf_counter()
    with TemporaryFile("w+") as errors:
        process = psutil.Popen(
            [sys.executable, "-m", "quantumarcade", command, path, *flags],
            stdout=subprocess.DEVNULL,
            stderr=errors,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
        )
        peak = 0
        with process, suppress(psutil.NoSuchProcess):
            while process.poll() is None:
                peak = max(peak, process.memory_info().rss)
                time.sleep(0.01)
        errors.seek(0)
        said = errors.read().removeprefix(f"quantumarcade: {path}: ").removeprefix("quantumarcade: ")
    verdict = {0: "answered", 2: f"refused: {said[:90].strip()}"}.get(process.returncode, f"FAILED: {said[-200:]}")
    return time.perf_counter() - started, peak / 1e6, verdict


def run_table():
    head = large.qasm("", 1)
    tower = "gate g0 a { x a; }\n" + "".join(f"gate g{n + 1} a {{ g{n} a; g{n} a; }}\n" for n in range(200))
    box = {"gate": "box", "on": [0], "name": "big", "gates": ["h:0"] * 590_000}
    few_outcomes = large.qasm("h q[0]; measure q[0] -> c[19999];", 1, 20_000)
    inputs = {
        "9 MB": (head + " " * 9_000_000, "run"),
        "A billion qubits": (large.qasm("h q;", 999_999_999), "run"),
        "A million gates": (head + "h q[0];" * 1_000_000, "run"),
        "2^200 gates by nesting": (head + tower + "g200 q[0];", "run"),
        "A million Quirk columns": (json.dumps({"cols": [["H"]] * 1_000_000}), "run"),
        "A box of 590,000 gates": (json.dumps({"format": 1, "wires": ["q"], "gates": [box]}), "run", "--exact"),
        "1,000 different sources, 1,000 players": (large.event(1000, 1000), "damage"),
        "1,000 equal sources, 1,000 equal players": (large.event(1000, 1000, kinds=1), "damage"),
        "12 constraints, 1,000 players": (large.event(1, 1000, 12), "damage"),
        "The same with noise": (large.event(1, 1000, 12), "damage", *NOISY),
        "16 qubits into 20,000 bits, exact": (large.wide_register(16), "run", "--exact"),
        "The same at 1,000,000 shots": (large.wide_register(16), "run", *MILLION),
        "One qubit into 20,000 bits, 1,000,000 shots": (few_outcomes, "run", *MILLION),
        "The same with noise added": (few_outcomes, "run", *MILLION, *NOISY),
        "H on 24 qubits, exact": (large.qasm("h q;", 24), "run", "--exact"),
        "16 qubits, 20,000 gates, exact": (large.mixed(19_900, 16), "run", "--exact"),
        "24 qubits, 20,000 gates, exact": (large.mixed(19_900, 24), "run", "--exact"),
        "The same on Aer": (large.mixed(19_900, 24), "run"),
        "20 qubits, 100 gates, with noise": (large.mixed(100, 20), "run", *NOISY),
        "40 tosses of one qubit, exact": (large.tosses(40), "run", "--exact"),
        "10,000 rounds of Monopoly": (large.monopoly(10_000), "replay"),
        "8 MB of Monopoly": (large.monopoly(125_000), "replay"),
        "8 MB of Teleport": (large.teleport(180_000), "replay"),
    }
    for name, words in inputs.items():
        seconds, megabytes, verdict = capped(*words)
        print(f"{name}: {seconds:.1f} s, {megabytes:.0f} MB, {verdict}", flush=True)


def check_model():
    """Each kind of job, at a small share of the limit. A nanosecond a step means that its count is right."""
    subprocess.run([sys.executable, "-m", "tests.benchmarks.steps"], check=True)
