import json
import os
import subprocess
import sys

import psutil
import pytest

from quantumarcade.engine.record import dump_match
from quantumarcade.games import GAMES, find_game
from quantumarcade.quantum.backends import NOISY_AER
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.saves import Saves, read_match
from quantumarcade.storage.settings import Settings, SettingsStore
from quantumarcade.ui.app import logs
from quantumarcade.ui.app.folder_lock import FolderLock
from quantumarcade.ui.play.presenter import Phase
from tests.driving import drawn, has_ended, scripted

NEWER = json.dumps({"format": 99, "game": "blackjack"}).encode()


@pytest.mark.parametrize("name", ["saves/blackjack.qarcade", "settings.json"])
@pytest.mark.parametrize(("data", "cause"), [(b'{"format": 1, "ga', "not valid JSON"), (NEWER, "newer")])
def test_a_damaged_or_newer_file_is_set_aside_with_a_message(arcade, name, data, cause):
    arcade.start(scripted("blackjack", drawn(0, 1)))
    arcade.restart(lambda: (arcade.home / name).write_bytes(data))
    (kept,) = (arcade.home / "set-aside").iterdir()
    assert kept.read_bytes() == data
    assert cause in arcade.banner
    assert str(kept) in arcade.banner
    arcade.window.show_tab("blackjack")
    arcade.settle()
    assert arcade.phase is Phase.TURN


def test_a_file_that_cannot_be_set_aside_is_never_overwritten(qapp, home):
    (home / "saves").mkdir(parents=True)
    (home / "set-aside").write_text("a file in the folder's place")
    (path := home / "saves" / "blackjack.qarcade").write_bytes(NEWER)
    saves = Saves(DataFolder(home))
    assert saves.load(GAMES["blackjack"]) is None
    assert not saves.store(scripted("blackjack"))
    assert path.read_bytes() == NEWER


def test_play_goes_on_when_nothing_can_be_saved(arcade):
    (arcade.home / "saves").write_text("a file in the folder's place")
    arcade.window.show_tab("blackjack")
    arcade.settle()
    assert arcade.phase is Phase.TURN
    assert len(arcade.window.banner.messages) == 1
    assert "Nothing can be saved" in arcade.banner


def test_a_second_copy_cannot_touch_the_first_ones_saves(qapp, home):
    first = FolderLock(home).folder
    second = FolderLock(home).folder
    Saves(first).store(mine := scripted("blackjack", drawn(0, 1)))
    Saves(second).store(theirs := scripted("blackjack", drawn(2, 3)))
    assert Saves(first).load(GAMES["blackjack"]).state == mine.state
    assert Saves(second).load(GAMES["blackjack"]).state == theirs.state
    assert (first.notices, len(second.notices)) == ([], 1)


def test_settings_of_format_1_open_whole(qapp, home):
    home.mkdir()
    (home / "settings.json").write_text(
        '{"format": 1, "backend": "aer:noisy", "reduce_motion": true, "tab": "blackjack",'
        ' "guided": ["blackjack"], "geometry": "00"}',
        encoding="utf-16",
    )
    assert SettingsStore(DataFolder(home)).now == Settings(NOISY_AER, True, "blackjack", ("blackjack",), "00")


def test_the_log_rotates(tmp_path):
    handler = logs.open_log(tmp_path)
    for _ in range(30):
        logs.log.info("x" * 100_000)
    logs.log.removeHandler(handler)
    handler.close()
    sizes = [path.stat().st_size for path in (tmp_path / "logs").iterdir()]
    assert len(sizes) == 4
    assert max(sizes) <= 500_000


@pytest.mark.skipif(sys.platform == "darwin", reason="there, a busy worker ends only when its job does")
def test_after_kill_9_the_game_resumes_and_no_worker_is_left(arcade, tmp_path):
    """A real process of the app, killed in mid-game while its worker holds the GIL."""
    arcade.close()
    (opening := tmp_path / "game.qarcade").write_text(dump_match(scripted("blackjack", drawn(0, 1), "hit h:4")))
    command = [sys.executable, "-m", "tests.ui.doomed_app", str(opening)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ) as app:
        try:
            report = json.loads(app.stdout.readline())
            children = psutil.Process(app.pid).children(recursive=True)
        finally:
            app.kill()
    assert report["qiskit_modules"] == []
    assert report["worker"] in [child.pid for child in children]
    arcade.wait(lambda: all(map(has_ended, children)))
    left = read_match(arcade.home / "saves" / "blackjack.qarcade", find_game)
    arcade.launch()
    assert (len(left.log), arcade.match.log, arcade.banner) == (3, left.log, "")
