"""Home in a well-used data folder, a large class's hand-ins, and a booth's memory over many visitors."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from quantumarcade.classroom.assignment import Assignment
from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.match import Match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.games import GAMES
from quantumarcade.learn.course import course_lesson, is_detective, lesson_names
from quantumarcade.learn.notation import write_gates
from quantumarcade.schemas import to_document
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.lock import Lock
from quantumarcade.storage.player_folder import PlayerFolder
from quantumarcade.storage.players import Players
from quantumarcade.ui.app.start import make_application
from quantumarcade.ui.app.top_bar import HOME, LAB
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.ui.running.workers import Workers
from tests.benchmarks.sitting import memory, play
from tests.benchmarks.waits import BARE, LAUNCHED, ROOT, launch
from tests.benchmarks.window import Waiter
from tests.driving import Arcade
from tests.learn.lessons import Learner


def finished_games():
    for game in GAMES.values():
        seats = game.opening_seats
        bots = Match(game, game.headline.options, ["easy"] * len(seats), Seeds(1))
        play_out(Session(bots), Dice(1))
        match = Match(game, bots.options, seats, bots.seeds)
        for entry in bots.log:
            match.take(entry)
        yield match


def home_page(root):
    crowded, worn = DataFolder(root / "crowded"), DataFolder(root / "worn")
    games = list(finished_games())
    players = Players(crowded)
    for number in range(199):
        player = players.add(f"Student {number}", number)
        Belongings(PlayerFolder(crowded, player.part)).enter(games[number % len(games)])
    players.choose(player)
    veteran = Belongings(PlayerFolder(worn, Path()))
    for name in lesson_names():
        veteran.progress.earn(name, 3)
    for number in range(5000):
        match = games[number % len(games)]
        match.seeds = Seeds(1, number)  # so that each counts as another game
        veteran.enter(match)
    cases = {
        "bare Qt window": (BARE,),
        "Home, new": (LAUNCHED, "home", ROOT, root / "new"),
        "Home, 200 players": (LAUNCHED, "home", ROOT, crowded.path),
        "Home, 5,000 games": (LAUNCHED, "home", ROOT, worn.path),
    }
    medians = [
        median(times) for times in zip(*([launch(*case)[0] for case in cases.values()] for _ in range(15)), strict=True)
    ]
    for name, milliseconds in zip(cases, medians, strict=True):
        print(f"{name}: {milliseconds:.0f} ms, {milliseconds / medians[0]:.2f}×", flush=True)


def write_hand_ins(folder):
    """The course's last 70 puzzles, which are its largest. Each answer has up to four stray gates, so few are alike."""
    folder.mkdir()
    dice = Dice(1)
    names = [name for name in lesson_names() if not is_detective(name)][-70:]
    different = set()
    for number in range(300):
        lessons = {}
        for name in names:
            gates = write_gates(course_lesson(name).solution)
            answer = list(gates)
            for _ in range(dice.below(5)):
                answer.insert(dice.below(len(answer) + 1), dice.pick(gates))
            different.add((name, *answer))
            lessons[name] = {"answer": answer, "attempts": 3, "hints": 1, "seconds": 41, "wrong": [answer[:-1]]}
        assignment = to_document(Assignment("Term", tuple(names)))
        document = {"format": 1, "name": f"Student {number}", "lessons": lessons, "assignment": assignment}
        (folder / f"{number}.qhandin").write_text(json.dumps(document))
    return len(different)


def hand_ins(root):
    different = write_hand_ins(inbox := root / "in")
    started = time.perf_counter()
    command = [sys.executable, "-m", "quantumarcade", "report", inbox, "--csv", root / "out.csv"]
    assert len(json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["players"]) == 300
    print(f"report of 300 × 70, {different} different answers: {time.perf_counter() - started:.1f} s")
    make_application()
    workers = Workers()
    arcade = Arcade(Waiter(), workers, root / "teacher")
    started = time.perf_counter()
    tab = arcade.window.classroom()
    tab.show_results_of(inbox)
    arcade.wait(lambda: not tab.results.is_reading)
    arcade.window.repaint()
    print(f"until the grid is painted: {time.perf_counter() - started:.1f} s, {tab.results.grid.rowCount()} rows")
    arcade.close()
    workers.stop()


def visitors(root, count=500):
    """Each solves a lesson, plays a game to its end, and puts a gate in the Lab."""
    make_application()
    Lock(home := root / "booth").set_pin("27182")
    (home / "settings.json").write_text('{"format": 1, "reduce_motion": true}')
    workers = Workers()
    arcade = Arcade(Waiter(), workers, home, is_booth=True)
    for number in range(1, int(count) + 1):
        arcade.key(Qt.Key.Key_Space)
        Learner(arcade).solve()
        play(arcade, [*GAMES][number % len(GAMES)], number, "random")
        arcade.window.show_tab(LAB)
        arcade.place("h", 0)
        arcade.window.show_tab(HOME)
        arcade.window.top_bar.next_visitor.click()
        arcade.wait(arcade.booth.attraction.isVisible)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if number % (int(count) // 10) == 0:
            print(f"after {number} visitors: {memory()}, {len(QApplication.allWidgets())} widgets", flush=True)
    print("left behind:", sorted(path.name for path in home.rglob("*")))
    (home / "lock.json").unlink()
    arcade.close()
    workers.stop()


PARTS = {"home": home_page, "report": hand_ins, "booth": visitors}


def run(part="", *details):
    for name in [part] if part else PARTS:
        PARTS[name](Path(os.environ["QUANTUMARCADE_HOME"]), *details)
