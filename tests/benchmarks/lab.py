"""The Lab: a drag at three widths, and how fast a file past a limit is refused."""

import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.sheet import Sheet, numbered
from tests.benchmarks.drag import time_drag
from tests.benchmarks.window import running_arcade

HEAD = 'OPENQASM 2.0;\ninclude "qelib1.inc";\n'
TOWER = "gate g0 a { x a; }\n" + "".join(f"gate g{n + 1} a {{ g{n} a; g{n} a; }}\n" for n in range(200))
TOO_MUCH = {
    "9 MB": HEAD + " " * 9_000_000,
    "a billion qubits": HEAD + "qreg q[999999999]; h q;",
    "a million gates": HEAD + "qreg q[1];" + "h q[0];" * 1_000_000,
    "2^200 gates by nesting": HEAD + TOWER + "qreg q[1]; g200 q[0];",
    "a million Quirk columns": '{"cols":[' + ",".join(['["H"]'] * 1_000_000) + "]}",
}


def chain(wires):
    layer = lambda gate: [Op(gate, wire) for wire in range(wires)]  # noqa: E731
    links = [Op("x", wire + 1, controls=(wire,)) for wire in range(wires - 1)]
    return Sheet(Circuit(wires, (*layer("h"), *links, *layer("t"), *layer("h"))), numbered(wires))


def run():
    with running_arcade() as arcade:
        for wires in (5, 10, 16):
            arcade.window.lab().open(chain(wires))
            QApplication.processEvents()
            slots = [arcade.slot(wire, column) for column in (0, wires + 3) for wire in range(wires)]
            time_drag(arcade, f"Lab, {wires} qubits", "h", slots)
    with TemporaryDirectory() as folder:
        for name, text in TOO_MUCH.items():
            (path := Path(folder, "circuit")).write_text(text)
            started = time.perf_counter()
            ended = subprocess.run(
                [sys.executable, "-m", "quantumarcade", "run", path],
                capture_output=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30)),
            )
            assert b"limit" in ended.stderr, ended.stderr
            print(f"{name}: refused in {time.perf_counter() - started:.2f} s")
