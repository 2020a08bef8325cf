"""A tournament of real `room` and `join` commands, killed at seeded moments."""

import json
import os
import re
import subprocess
import sys
import time
from collections import Counter

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending, Forfeit
from quantumarcade.engine.record import load_match
from quantumarcade.games import find_game


def command(home, *words):
    environment = os.environ | {"QUANTUMARCADE_HOME": str(home), "QUANTUMARCADE_ROOM_ADDRESS": "127.0.0.1"}
    words = [sys.executable, "-m", "quantumarcade", *map(str, words)]
    return subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=environment)


def tournament(folder, game, preset, players, rounds, host_kills, seat_kills, facts_between=8):
    """Each kill follows a few more facts in the journal. It gives the printed result and the kills made."""

    def host():
        words = ("room", "--game", game, "--preset", preset, "--players", players, "--rounds", rounds, "--clock", 0)
        started = command(folder / "host", *words, "--bind", "127.0.0.1", "--save", folder / "games")
        return started, re.search(r"\w{4}-\w{4}", started.stderr.readline())[0]

    def seat(number):
        return command(folder / "seats", "join", code, "--name", f"Seat {number}", "--bot", "random")

    def facts():
        return b"".join(path.read_bytes() for path in (folder / "host/rooms").glob("*.jsonl"))

    dice, made = Dice(players, "kills"), Counter()
    hosting, code = host()
    seats = [seat(number) for number in range(players)]
    kills = dice.shuffled(["host"] * host_kills + ["seat"] * seat_kills)
    wanted = players + 3
    try:
        while hosting.poll() is None:
            time.sleep(0.01)  # between two looks at the journal
            for number, each in enumerate(seats):
                if each.poll() == 1:  # it was started while the host was down
                    seats[number] = seat(number)
            if not kills or (before := facts()).count(b"\n") < wanted:
                continue
            made[kill := kills.pop()] += 1
            if kill == "host":
                hosting.kill()
                hosting.wait()
                hosting, again = host()
                assert again == code
                assert facts().startswith(before[: before.rindex(b"\n")])
            else:
                seats[number := dice.below(players)].kill()
                seats[number] = seat(number)
            wanted = facts().count(b"\n") + 1 + dice.below(facts_between)
        assert hosting.returncode == 0, hosting.stderr.read()
        printed = json.loads(hosting.stdout.read())
        assert all(json.loads(each.communicate()[0]) == printed for each in seats)
    finally:
        for each in (hosting, *seats):
            each.kill()
    matches = [load_match(path.read_text(), find_game) for path in (folder / "games").iterdir()]
    assert len(matches) == printed["games"] == rounds * (players // 2)
    points = Counter()
    for match in matches:
        assert isinstance(match.awaiting, Ending) and not isinstance(match.awaiting.reason, Forfeit)
        winners = match.awaiting.winners or (0, 1)
        points.update({match.names[seat]: 1 / len(winners) for seat in winners})
    byes = [row["points"] - points[row["name"]] for row in printed["standings"]]
    assert set(byes) <= {0, 1} and sum(byes) == rounds * (players % 2)
    return printed, made
