"""The Lab: a drag at three widths, and a sweep from the click to its last point."""

import time
from dataclasses import replace
from statistics import median

from PySide6.QtWidgets import QApplication

from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.sheet import Sheet, numbered
from quantumarcade.quantum.sweeps import Knob, Sweep
from tests.benchmarks.drag import time_drag
from tests.benchmarks.window import running_arcade


def chain(wires):
    layer = lambda gate: [Op(gate, wire) for wire in range(wires)]  # noqa: E731
    links = [Op("x", wire + 1, controls=(wire,)) for wire in range(wires - 1)]
    return Sheet(Circuit(wires, (*layer("h"), *links, *layer("t"), *layer("h"))), numbered(wires))


def time_sweep(arcade, name, op):
    sheet = chain(5)
    circuit = replace(sheet.circuit, ops=(*(replace(op, target=wire) for wire in range(5)), *sheet.circuit.ops))
    lab = arcade.window.lab()
    lab.open(replace(sheet, circuit=circuit, observables=("ZZZZZ",), sweep=Sweep.over(Knob(op.gate))))
    times = []
    for _ in range(20):
        started = time.perf_counter()
        lab.page.panel.buttons.press("run")
        arcade.wait(lambda: not lab.trials.is_busy)
        QApplication.processEvents()
        times.append(time.perf_counter() - started)
    print(f"A sweep of {name}, 21 points on 5 qubits: median {median(times):.2f} s, longest {max(times):.2f} s")


def run():
    with running_arcade() as arcade:
        for wires in (5, 10, 16):
            arcade.window.lab().open(chain(wires))
            QApplication.processEvents()
            slots = [arcade.slot(wire, column) for column in (0, wires + 3) for wire in range(wires)]
            time_drag(arcade, f"Lab, {wires} qubits", "h", slots)
        time_sweep(arcade, "an angle", Op("ry", 0, 1))
        time_sweep(arcade, "damping", Op("damp", 0, error=0.1))
