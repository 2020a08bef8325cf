"""A room on loopback: `room:load[:SEATS[:GAME]]` and `room:kills`."""

import gc
import json
import os
import subprocess
import sys
import threading
import time
from itertools import pairwise
from pathlib import Path
from statistics import quantiles

import psutil
from PySide6.QtCore import Qt, QTimer

from quantumarcade.dice import Dice
from quantumarcade.games import GAMES
from quantumarcade.room import wire
from quantumarcade.room.address import read_address
from quantumarcade.room.client import Client, Follower
from tests.room.hosts import token_of
from tests.room.soak import tournament

SECONDS = 40


def crowd(code, seats):
    """In a process of its own. Each seat moves a second or so after its turn comes, and times the acknowledgement."""
    waits = []

    def sit(name):
        client, follower, dice = Client(read_address(code), name, lambda _: token_of(name)), Follower(), Dice(1, name)
        answered, sent = None, []

        def play(move):
            sent.append(time.perf_counter())
            client.send(move)

        for message in client.messages():
            if isinstance(message, wire.Accepted):
                waits.append(time.perf_counter() - sent[-1])
            scene = follower.scene_of(message) if isinstance(message, wire.Step) else None
            if scene and scene.can_move and answered != (message.table, scene.step):
                answered = (message.table, scene.step)
                move = str(GAMES[message.game].bots["random"](scene.seen, dice))
                thinking = threading.Timer(0.5 + dice.random(), play, [wire.Move(message.table, scene.step, move)])
                thinking.start()

    for number in range(int(seats)):
        threading.Thread(target=sit, args=(f"Seat {number}",), daemon=True).start()
        time.sleep(0.01)
    sys.stdin.readline()
    print(json.dumps(waits), flush=True)
    os._exit(0)


def load(seats, game):
    from quantumarcade.ui.app.start import make_application
    from quantumarcade.ui.running.pace import Pace
    from quantumarcade.ui.running.workers import Workers
    from tests.benchmarks.sitting import idle
    from tests.benchmarks.window import Waiter
    from tests.driving import Arcade
    from tests.room.test_window import open_room

    make_application()
    workers = Workers()
    arcade = Arcade(Waiter(), workers, Path(os.environ["QUANTUMARCADE_HOME"]) / f"{seats}{game}", Pace())
    lead, hosting = open_room(arcade)
    idle(3)
    gc.collect()
    gc.freeze()  # as the app does
    ticks, timer = [], QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))

    def longest_stall():
        gaps = [later - earlier for earlier, later in pairwise(ticks)]
        del ticks[:-1]
        return f"{max(gaps) * 1000:.0f} ms ({sum(gap > 0.05 for gap in gaps)} over 50)"

    script = f"from tests.benchmarks.room import crowd; crowd('{hosting.address.code}', {seats})"
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as others:
        timer.start()
        arcade.wait(lambda: len(lead.console.members) == int(seats))
        hosting.send(wire.Begin(wire.Plan("swiss", game, GAMES[game].headline.id, rounds=9, clock=60)))
        idle(SECONDS / 2)
        standings = longest_stall()
        arcade.wait(lambda: lead.console.tables)
        lead.watch(lead.console.tables[0][0])
        idle(SECONDS / 2)
        watching = longest_stall()
        family = [
            each for each in (psutil.Process(), *psutil.Process().children(recursive=True)) if each.pid != others.pid
        ]
        memory = sum(each.memory_info().rss for each in family) / 1e6
        waits = json.loads(others.communicate("\n")[0])
    marks = [each * 1000 for each in quantiles(waits, n=100)]
    print(f"{seats} seats of {game}, {len(waits)} moves: median {marks[49]:.0f} ms, 95% within {marks[94]:.0f} ms")
    print(f"  longest stall: standings {standings}, watching {watching}; the host takes {memory:.0f} MB", flush=True)
    arcade.close()
    workers.stop()


def kills():
    started = time.perf_counter()
    folder = Path(os.environ["QUANTUMARCADE_HOME"])
    printed, made = tournament(folder, "monopoly", "landlords", 30, 5, host_kills=10, seat_kills=40, facts_between=40)
    seconds = time.perf_counter() - started
    print(f"30 seats, 5 rounds: {printed['games']} games replay, after kills of {dict(made)}, in {seconds:.0f} s")


def run(part="", seats="", game=""):
    os.environ["QUANTUMARCADE_ROOM_ADDRESS"] = "127.0.0.1"
    for count in [seats] if seats else (60, 300) if part != "kills" else ():
        for name in [game] if game else ("connect_four", "monopoly"):
            load(count, name)
    if part != "load":
        kills()
