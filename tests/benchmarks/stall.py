"""The longest gap in the window's event loop while Aer runs a 22-qubit job."""

import time
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer

from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.measurement import Measure
from tests.benchmarks.window import running_arcade

QUBITS = 22


def run():
    layer = (
        *(Op("ry", qubit, 0.3 + qubit / 10) for qubit in range(QUBITS)),
        *(Op("x", qubit + 1, controls=(qubit,)) for qubit in range(QUBITS - 1)),
    )
    with running_arcade() as arcade:
        stream, ticks, results = arcade.services.dispatcher.shot_stream(arcade.window), [], []
        stream.measured.connect(results.append)
        timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        stream.start(Measure(Circuit(QUBITS, layer * 4)), arcade.services.dispatcher.new_ticket(AER))
        slots = [arcade.slot(wire) for wire in range(5)]
        arcade.hold(arcade.tile("h"), slots[0])
        arcade.wait(lambda: arcade.move(slots[len(ticks) % 5]) or not stream.active)
        timer.stop()
        assert sum(results[0].counts.values()) == 1024
        longest = max(later - earlier for earlier, later in pairwise(ticks))
        print(f"job: {ticks[-1] - ticks[0]:.1f} s; longest stall, while dragging: {longest * 1000:.0f} ms")
