"""From launching a process to its first painted frame."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from quantumarcade.engine.record import dump_match
from quantumarcade.games import GAMES
from quantumarcade.ui.app.top_bar import LAB, LEARN
from tests.driving import drawn, scripted

BARE = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel
class Window(QLabel):
    def paintEvent(self, event):
        super().paintEvent(event)
        QTimer.singleShot(0, lambda: (print("ready", flush=True), os._exit(0)))
app = QApplication([])
window = Window("Hello")
window.resize(1366, 768)
window.show()
app.exec()
"""
ARCADE = """
import gc, os
from quantumarcade.cli import main
gc.disable()  # as main() does before this import
from quantumarcade.ui.app.window import MainWindow
def painted(window):
    tab = window.current_tab
    print("ready" if tab is None or tab.view.scene.can_move else "not playable", flush=True)
    os._exit(0)
MainWindow._finish_starting = painted
main([])
"""
FIRST_TAB = """
import os, sys, time
from PySide6.QtWidgets import QApplication
from quantumarcade.cli import main
from quantumarcade.ui.app.window import MainWindow
from PySide6.QtCore import QTimer
def click(window):
    started = time.perf_counter()
    window.show_tab(os.environ["TAB"])
    QApplication.processEvents()
    print((time.perf_counter() - started) * 1000, flush=True)
    os._exit(0)
finish = MainWindow._finish_starting
MainWindow._finish_starting = lambda window: (finish(window), QTimer.singleShot(1000, lambda: click(window)))
main([])
"""


def first_opening(tab):
    """As the first tab of a new process, a second after Home appeared."""
    with TemporaryDirectory() as home:
        environment = os.environ | {"QUANTUMARCADE_HOME": home, "TAB": tab}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        with subprocess.Popen([sys.executable, "-c", FIRST_TAB], stdout=subprocess.PIPE, env=environment) as process:
            return float(process.stdout.readline())


def launch(script, home):
    started = time.perf_counter()
    environment = os.environ | {"QUANTUMARCADE_HOME": str(home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app has its bytecode
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdout.readline().strip() == b"ready"
        return (time.perf_counter() - started) * 1000


def run():
    home = Path(os.environ["QUANTUMARCADE_HOME"])
    (resumed := home / "resumed" / "saves").mkdir(parents=True)
    (resumed / "blackjack.qarcade").write_text(dump_match(scripted("blackjack", drawn(0, 1), "hit", drawn(2))))
    (resumed.parent / "settings.json").write_text('{"format": 1, "tab": "blackjack"}')
    cases = {"bare Qt window": (BARE, home), "Home": (ARCADE, home), "resumed game": (ARCADE, resumed.parent)}
    rounds = [[launch(*case) for case in cases.values()] for _ in range(15)]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    for name, milliseconds in zip(cases, medians, strict=True):
        print(f"{name}: {milliseconds:.0f} ms, {milliseconds / medians[0]:.2f}×")
    for tab in (*GAMES, LEARN, LAB):
        print(f"{tab.lstrip(':')} as the first tab: {median(first_opening(tab) for _ in range(5)):.0f} ms")
