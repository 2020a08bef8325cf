"""The Lab: a drag at three widths."""

from PySide6.QtWidgets import QApplication

from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.sheet import Sheet, numbered
from tests.benchmarks.drag import time_drag
from tests.benchmarks.window import running_arcade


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
