"""The system itself refuses the writes here. `MOUNTS=1`, as root on Linux, adds a real file system that does."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest
from PySide6.QtWidgets import QApplication

from quantumarcade.ui.app import logs
from quantumarcade.ui.app.folder_lock import FolderLock
from quantumarcade.ui.learn.sittings.sitting import Step
from quantumarcade.ui.play.presenter import Phase
from tests.bad_disks import full_mount, no_file_may_grow, no_permission, read_only_mount
from tests.driving import Arcade, drawn, scripted

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")
MOUNTED = (full_mount, read_only_mount) if os.environ.get("MOUNTS") else ()


@pytest.fixture(params=(no_file_may_grow, no_permission, *MOUNTED))
def failing(request, tmp_path, capsys):  # capsys, since pytest's own capture is a file too
    if request.param is full_mount:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256k", "tmpfs", tmp_path], check=True)
        request.addfinalizer(lambda: subprocess.run(["umount", "--lazy", tmp_path], check=True))
    return request.param


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*.*") if path.parent.name != "logs"}


def play_on(arcade):
    arcade.window.show_tab("blackjack")
    arcade.settle()
    steps = len(arcade.match.log)
    arcade.tab.presenter.play(arcade.tab.presenter.session.step, "stand")
    arcade.settle()
    assert len(arcade.match.log) > steps and arcade.phase is not Phase.FAILED


def edit_and_run(arcade):
    lab = arcade.window.lab()
    QApplication.processEvents()
    arcade.place("h", 0)
    assert lab.page.panel.buttons.press("run")
    arcade.wait(lambda: lab.page.runs and not lab.trials.is_busy)


def earn_stars(arcade):
    learn = arcade.window.learn()
    learn.open("flip")
    QApplication.processEvents()
    arcade.place("x", 0)
    assert learn.page.buttons.press("run")
    arcade.wait(lambda: learn.sitting.step is Step.DONE)
    assert arcade.services.player.progress.stars == {"flip": 3}


def change_a_setting(arcade):
    arcade.window.menus.items["reduce_motion"].trigger()
    assert arcade.services.settings.now.reduce_motion


def test_each_tab_says_so_and_goes_on_and_the_old_files_stay_whole(failing, qtbot, workers, home, caplog):
    arcade = Arcade(qtbot, workers, home)
    arcade.start(saved := scripted("blackjack", drawn(0, 1)))
    log, before = list(saved.log), contents(home)
    handlers = [logs.open_log(home)]
    try:
        with failing(home):
            for work in (play_on, edit_and_run, earn_stars, change_a_setting):
                caplog.clear()
                arcade.folder._waiting.clear()  # each must raise the message by itself
                arcade.folder.retry()
                arcade.window.banner.clear()
                work(arcade)
                assert caplog.text.count("Nothing can be saved") == 1, work.__name__
                assert "Nothing can be saved" in arcade.banner, work.__name__
            for _ in range(6):  # far enough for the log to rotate
                logs.log.info("x" * 100_000)
            assert contents(home) == before
        arcade.window.show_tab("blackjack")
        arcade.close()
        before = contents(home)
        with failing(home):
            handlers.append(logs.open_log(home))
            arcade.launch()
            assert arcade.match.log == log
            assert arcade.window.banner.messages == [arcade.banner] and "Nothing can be saved" in arcade.banner
            play_on(arcade)
            assert contents(home) == before
        arcade.tab.rematch()
        assert arcade.services.player.saves.load(saved.game).seeds == arcade.match.seeds != saved.seeds
    finally:
        for handler in handlers:
            logs.log.removeHandler(handler)
            with suppress(OSError):
                handler.close()
        arcade.close()


def test_a_lock_that_a_crash_left_empty_does_not_hide_the_saves(qapp, home):
    home.mkdir()
    (home / "lock").touch()
    os.utime(home / "lock", (1e9, 1e9))
    first = FolderLock(home)
    assert first.folder.path == home
    assert FolderLock(home).folder.path != home


def crash_in(home):
    """Leaves the lock of a process that has ended."""
    code = "import os, sys, PySide6.QtCore as Qt; (lock := Qt.QLockFile(sys.argv[1])).lock(); os._exit(0)"
    home.mkdir()
    subprocess.run([sys.executable, "-c", code, home / "lock"], check=True)


def test_a_crash_on_a_failing_disk_does_not_hide_the_saves(failing, qapp, home):
    crash_in(home)
    (home / "note").write_text("kept")
    with failing(home):
        folder = FolderLock(home).folder
        assert (folder.read("note", str), folder.notices) == ("kept", [])
        assert not folder.write("note", "new")
        assert "Nothing can be saved" in folder.notices[0]
    assert folder.write("note", "new")


def test_a_copy_that_began_on_a_failing_disk_never_writes_over_the_first(failing, qapp, home):
    first = FolderLock(home).folder
    assert first.write("note", "first")
    with failing(home):
        second = FolderLock(home).folder
    second.write("note", "second")
    assert first.read("note", str) == "first"
