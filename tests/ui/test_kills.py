"""The real app is killed at seeded moments of play. Each next start must show what the last one had completed."""

import json
import os
import subprocess
import sys
from collections import Counter
from threading import Timer

import psutil

from quantumarcade.dice import Dice
from quantumarcade.games import GAMES
from quantumarcade.storage.board import parse_board
from quantumarcade.storage.lock import Lock
from quantumarcade.storage.players import players_in
from quantumarcade.ui.app.top_bar import LAB, LEARN
from tests.driving import PATIENCE, has_ended

KILLS = int(os.environ.get("KILLS", 3))
PLACES = (LAB, LEARN, *GAMES)


def run_until_killed(qtbot, place, seed, steps, more_lines, how="play"):
    """The kill follows that many steps and then that many reports, so it also lands in writes and in jobs."""
    command = [sys.executable, "-c", f"from tests.ui.playing_app import {how}; {how}()", place, str(seed)]
    reports, last = [], None
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        (watchdog := Timer(PATIENCE / 1000, app.kill)).start()
        try:
            while steps >= 0 or more_lines:
                line = app.stdout.readline()
                assert line, f"the app hung or ended in {place}"
                kind, value = report = json.loads(line)
                reports.append(report)
                assert kind != "fault", value
                if steps < 0:
                    more_lines -= 1
                elif kind == "done" and value != last:
                    steps, last = steps - 1, value
            process = psutil.Process(app.pid)
            process.suspend()  # so that it starts no worker between the list and the kill
            workers = process.children(recursive=True)
        finally:
            watchdog.cancel()
            app.kill()
        # The pipe stays open for as long as any worker lives, so they are looked at first.
        qtbot.waitUntil(lambda: all(map(has_ended, workers)), timeout=PATIENCE)
        return reports + [json.loads(line) for line in app.stdout if line.endswith("\n")], workers


def test_after_each_kill_the_app_resumes_at_the_last_completed_step(qtbot, home):
    dice, allowed, seen = Dice(KILLS, "kills"), {}, Counter()
    presets = set()
    for number in range(KILLS + 1):  # the last start only shows what the last kill left
        place = PLACES[number % len(PLACES)]
        steps = 1 + dice.below(3 if place == LEARN else 8) if number < KILLS else 0
        reports, workers = run_until_killed(qtbot, place, number, steps, dice.below(4))
        first = dict(reversed(reports))
        assert first["messages"] == []
        for name, states in allowed.items():
            assert first["resumed"].get(name) in states, f"{name} after kill {number}"
        allowed = {name: [state] for name, state in first["resumed"].items()}
        for kind, value in reports:
            if kind == "done":
                allowed |= {name: [state] for name, state in value.items()}
            elif kind == "begun":
                allowed |= {name: [*allowed.get(name, [None]), state] for name, state in value.items()}
        assert not [*home.glob("set-aside"), *home.glob("copy-*")]
        if number < KILLS:
            seen.update({"kills": 1, "workers": len(workers), "in the middle of a step": reports[-1][0] == "begun"})
            presets |= {value for kind, value in reports if kind == "preset"}
            print(place, dict(seen), len(presets), "presets")  # progress, for a long run with -s
    assert seen["workers"]


def states_until_killed(qtbot, place):
    dice = Dice(KILLS, place)
    for number in range(max(1, KILLS // 8)):
        reports, _ = run_until_killed(qtbot, place, number, 2 + dice.below(6), dice.below(2), "keep_house")
        assert dict(reports)["messages"] == []
        yield [value for kind, value in reports if kind == "done"]


def test_a_kill_costs_no_player_their_place_or_their_stars(qtbot, home):
    """The step that the kill cut short may have happened, and concerns one player at most."""
    earned = {}
    for states in states_until_killed(qtbot, "players"):
        stored = {player.id: player for player in players_in(home)}
        assert (
            len({each for each, name in states[-1]["players"] if each not in stored or stored[each].name != name}) <= 1
        )
        for state in states:
            earned |= state["stars"]
        for player in stored.values():
            path = home / player.part / "progress.json"
            kept = json.loads(path.read_text())["stars"] if path.exists() else {}
            assert all(kept.get(name, 0) >= stars for name, stars in earned.get(player.id, {}).items())
        assert not [*home.rglob("set-aside"), *home.glob("copy-*")]
    assert len(stored) > 1


def test_a_killed_booth_keeps_its_board_and_nothing_of_a_visitor(qtbot, home):
    Lock(home).set_pin("27182")
    for states in states_until_killed(qtbot, "booth"):
        assert parse_board((home / "board.json").read_text()).best[0].points >= states[-1]["board"][0]
        assert not [path for name in ("progress.json", "*.qarcade", "set-aside") for path in home.rglob(name)]
