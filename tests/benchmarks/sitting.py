"""A whole sitting: opening each tab, stalls in play, idling, memory over 500 games, and loading a long game."""

import gc
import os
import time
from itertools import pairwise
from pathlib import Path

import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import dump_match, load_match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.games import GAMES, find_game
from quantumarcade.quantum.backends import AER
from quantumarcade.ui.app.start import make_application
from quantumarcade.ui.app.top_bar import JOBS, LAB, LEARN, SETTINGS
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.ui.running.pace import Pace, no_waiting
from quantumarcade.ui.running.workers import Workers
from tests.benchmarks.window import Waiter
from tests.driving import Arcade, bot_dice

SHORT = {"monopoly": {"rounds": 2}, "blackjack": {"hands": 3}}


def idle(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def processes():
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def idle_percent():
    before = sum(sum(each.cpu_times()[:2]) for each in processes())
    idle(20)
    return (sum(sum(each.cpu_times()[:2]) for each in processes()) - before) * 5


def memory():
    sizes = [each.memory_full_info() for each in processes()]
    parts = " + ".join(f"{each.pss / 1e6:.0f}" for each in sizes)
    return f"{sum(s.pss for s in sizes) / 1e6:.0f} MB PSS ({parts}), {sum(s.rss for s in sizes) / 1e6:.0f} MB RSS"


def play(arcade, name, seed, level):
    game = GAMES[name]
    arcade.start(match := Match(game, SHORT.get(name, {}), ["human", level][: len(game.default_seats)], Seeds(seed)))
    while arcade.settle() or arcade.phase is not Phase.OVER:
        if arcade.phase is Phase.TURN:
            arcade.view.perform(game.bots["random"](match.observe(0), bot_dice(match)))
        else:
            arcade.tab.presenter.proceed()


def open_tabs(arcade):
    for name in (*GAMES, LEARN, LAB, SETTINGS, JOBS):
        started = time.perf_counter()
        arcade.window.show_tab(name)
        QApplication.processEvents()
        print(f"first opening of {name.lstrip(':')}: {(time.perf_counter() - started) * 1000:.0f} ms")
        idle(1.5)


def stalls(arcade):
    arcade.set_pace(Pace(beat=30))
    for name in GAMES:
        arcade.window.show_tab(name)
        assert GAMES[name].bots  # their import is the stand-in player's cost; the window never loads them
        idle(0.5)
        ticks, timer = [], QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda ticks=ticks: ticks.append(time.perf_counter()))
        timer.start()
        play(arcade, name, 1, "hard")
        timer.stop()
        gaps = sorted(later - earlier for earlier, later in pairwise(ticks))
        print(f"{name}: longest stall {gaps[-1] * 1000:.0f} ms; {sum(gap > 0.05 for gap in gaps)} over 50 ms")


def loading():
    for name, usual, key in (("blackjack", 5, "hands"), ("monopoly", 6, "rounds")):
        times = []
        for length in (usual, 10 * usual):
            board = {"board": [1, -1] * 4} if name == "monopoly" else {}
            match = Match(GAMES[name], {key: length, **board}, ["easy"] * len(GAMES[name].default_seats), Seeds(1))
            play_out(Session(match), Dice(1), AER)
            text, tries = dump_match(match), []
            for _ in range(15):
                started = time.perf_counter()
                load_match(text, find_game)
                tries.append(time.perf_counter() - started)
            times.append(min(tries) * 1000)
        print(f"loading {name}: {times[0]:.1f} ms; ten times as long: {times[1]:.1f} ms, {times[1] / times[0]:.1f}×")


def run(games="500"):
    print(f"platform: {make_application().platformName()}")
    workers = Workers()
    arcade = Arcade(Waiter(), workers, Path(os.environ["QUANTUMARCADE_HOME"]), Pace())
    try:
        gc.freeze()
        idle(3)
        open_tabs(arcade)
        stalls(arcade)
        idle(3)
        print(f"idle: {idle_percent():.2f}% of a core")
        print(f"every tab open: {memory()}")
        arcade.set_pace(no_waiting())
        arcade.services.settings.change(reduce_motion=True)
        for number in range(1, int(games) + 1):
            play(arcade, [*GAMES][number % len(GAMES)], number, "random")
            if number % 100 == 0:
                print(f"after {number} games: {memory()}", flush=True)
    finally:
        arcade.close()
        workers.stop()
    loading()
