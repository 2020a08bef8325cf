"""One start of the real app, which prints what a player would have waited for. It also runs on the first release."""

import gc
import json
import os
import signal
import sys
import time
from importlib import import_module

from quantumarcade.cli import main

gc.disable()  # as main() does before it imports the window
IS_FIRST_RELEASE = os.path.isdir("quantumarcade/shell")  # noqa: PTH112 - pathlib would slow the start
TABS = ("blackjack", "monopoly", "teleport", "connect_four", "arena", ":learn", ":lab", ":class", ":settings", ":jobs")


def module(now, then):
    return import_module(f"quantumarcade.{then if IS_FIRST_RELEASE else now}")


def leave(figures=None):
    print(json.dumps(figures), flush=True)
    os._exit(0)


def when_painted(then):
    window_class = module("ui.app.window", "shell.window").MainWindow
    finish = window_class._finish_starting
    window_class._finish_starting = lambda window: then(window, finish)


def home():
    when_painted(lambda window, finish: leave())


def measurement():
    """The data folder says to open QuHackJack, and the player hits at once. Real shots on the chart end it."""
    from PySide6.QtWidgets import QApplication

    stream = module("ui.running.shot_stream", "shell.shot_stream").ShotStream
    show = stream._show

    def shown(self, shots):
        show(self, shots)
        if shots.counts:
            QApplication.processEvents()  # which paints them
            leave()

    def hit(window, finish):
        finish(window)
        if window.current_tab.view.scene.can_move:  # in the first release, the deal itself is measured
            window.current_tab.view.move_chosen.emit("hit")

    stream._show = shown
    when_painted(hit)


def tour():
    """Opens every tab twice, at a quick pace, and times every gap in the event loop from Home's first frame."""
    from PySide6.QtCore import Qt, QTimer

    stream = module("ui.running.shot_stream", "shell.shot_stream").ShotStream
    figures = {"warm": []}
    clock = {"tick": 0, "doing": "Home", "asked": None}
    names = [name for name in TABS if not (IS_FIRST_RELEASE and name == ":class")]
    steps = [*(("first", name) for name in names), *(("again", name) for name in names)]

    def tick():
        now = time.perf_counter()
        figures[clock["doing"]] = max(figures.get(clock["doing"], 0), (now - clock["tick"]) * 1000)
        clock["tick"] = now

    def step(window):
        if not steps:
            return measure(window, 20)
        visit, name = steps.pop(0)
        clock["doing"] = f"{visit} {name}"
        window.show_tab(name)
        return QTimer.singleShot(1500 if visit == "first" else 300, lambda: step(window))

    def measure(window, times):
        import psutil

        if "MB" not in figures:
            processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
            figures["MB"] = sum(each.memory_info().rss for each in processes) / 1e6
            figures["PSS"] = sum(each.memory_full_info().pss for each in processes) / 1e6
            clock["tick"] = time.perf_counter()
            window.show_tab(":lab")
        if not times:
            leave(figures)
        clock["doing"] = "runs"
        clock["asked"] = time.perf_counter()
        window.pages[":lab"].commands()["play"]()
        QTimer.singleShot(1000, lambda: measure(window, times - 1))

    def partial(self, counts, take=stream._partial):
        take(self, counts)
        if clock["asked"]:
            figures["warm"].append((time.perf_counter() - clock["asked"]) * 1000)
            clock["asked"] = None

    def begin(window, finish):
        clock["tick"] = time.perf_counter()
        timer = QTimer(window, interval=1, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(tick)
        timer.start()
        finish(window)
        QTimer.singleShot(3000, lambda: step(window))

    stream._partial = partial
    when_painted(begin)


if __name__ == "__main__":
    signal.alarm(
        90 if sys.argv[1] == "tour" else 15
    )  # the app survives a fault in these hooks, and would wait for ever
    globals()[sys.argv[1]]()
    main([])
