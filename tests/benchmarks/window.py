"""The real window for a benchmark, at the pace that players get."""

import os
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from quantumarcade.ui.app.start import make_application
from quantumarcade.ui.running.pace import Pace
from quantumarcade.ui.running.workers import Workers
from tests.driving import Arcade, scripted


class Waiter:
    def waitUntil(self, condition, timeout):
        loop = QEventLoop()
        while not condition():
            QTimer.singleShot(5, loop.quit)
            loop.exec()


@contextmanager
def running_arcade():
    print(f"platform: {make_application().platformName()}")
    workers = Workers()
    arcade = Arcade(Waiter(), workers, Path(os.environ["QUANTUMARCADE_HOME"]), Pace())
    try:
        arcade.start(scripted("blackjack"))  # a classic mode: it has every gate, and its deal wakes the worker
        arcade.settle()
        yield arcade
    finally:
        arcade.close()
        workers.stop()
