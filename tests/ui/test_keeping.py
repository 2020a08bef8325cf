"""Whatever the disk does, each piece of work is on it, or its owner has been told."""

import errno
import json
import shutil
import sys
from contextlib import contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from quantumarcade.engine.record import dump_match
from quantumarcade.storage import folder as folder_module
from quantumarcade.ui.app.top_bar import HOME
from quantumarcade.ui.play.setup_panel import SetupPanel
from quantumarcade.ui.play.takeovers import takeover_for
from tests.bad_disks import no_file_may_grow, no_permission
from tests.driving import Arcade, scripted
from tests.ui.test_failing_disk import earn_stars

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions"),
    pytest.mark.usefixtures("capsys"),  # pytest's own capture is a file too
]
TWO = ["human", "human"]
GAME = "saves/connect_four.qarcade"


@contextmanager
def folder_gone(home):
    shutil.rmtree(home)
    yield


@contextmanager
def each_write_fails_once(home):
    write = folder_module.write_atomically
    tried = set()

    def unreliable(path, text):
        if (path, text) not in tried:
            tried.add((path, text))
            raise OSError(errno.EIO, "Input/output error")
        write(path, text)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(folder_module, "write_atomically", unreliable)
        yield


def drop(arcade, column):
    arcade.tab.presenter.play(arcade.tab.presenter.session.step, f"drop {column}")


# Each step of the tour gives the work that it made: where that belongs, and a key of the file with its value.


def move(arcade):
    drop(arcade, 3)
    return {"game": (GAME, "log", ["drop 3"])}


def new_game(arcade):
    arcade.start(scripted("connect_four", "drop 5", seats=TWO))
    return {"game": (GAME, "log", ["drop 5"]), "old game": ("earlier/*.qarcade", "log", ["drop 3"])}


def beat_a_bot(arcade):
    arcade.start(scripted("connect_four", *(f"drop {column}" for column in "121212"), seats=["human", "random"]))
    drop(arcade, 1)
    return {
        "game": (GAME, "seats", ["human", "random"]),
        "record": ("records.json", "games", {"connect_four": {"classic": {"beaten": ["random"]}}}),
    }


def build_a_circuit(arcade):
    arcade.window.lab()
    QApplication.processEvents()
    arcade.place("x", 0)
    return {"circuit": ("saves/lab.qcircuit", "gates", ["x:0"])}


def run_it(arcade):
    lab = arcade.window.lab()
    lab.page.panel.buttons.press("run")
    arcade.wait(lambda: not lab.trials.is_busy)
    return {"circuit": ("saves/lab.qcircuit", "runs", {"aer": [[1, 1024]]}), "job": ("jobs.json", "format", 1)}


def new_circuit(arcade):
    arcade.window.lab().page.header.new.click()
    return {
        "circuit": ("saves/lab.qcircuit", "gates", []),
        "old circuit": ("earlier/*.qcircuit", "runs", {"aer": [[1, 1024]]}),
    }


def type_a_title(arcade):
    arcade.click_on(arcade.window.lab().page.header.title)
    arcade.type("mine")
    return {"title": ("saves/lab.qcircuit", "title", "mine")}


def solve_a_lesson(arcade):
    earn_stars(arcade)
    return {"stars": ("progress.json", "stars", {"flip": 3})}


def change_the_shots(arcade):
    arcade.services.settings.change(shots=500)
    return {"shots": ("settings.json", "shots", 500)}


def edit_an_event(arcade):
    arcade.window.show_tab("arena")
    arcade.tab.open_workshop()
    arcade.tab.workshop.page.load('{"sources": [{"damage": 100}], "players": [{"name": "Ann"}]}')
    return {"event": ("saves/arena-workshop.json", "players", [{"name": "Ann", "hit": True, "exposure": 100}])}


def run_the_event(arcade):
    workshop = arcade.tab.workshop
    workshop.page.histogram.buttons.press("run")
    arcade.wait(lambda: not workshop.trials.is_busy)
    return {"damage": ("saves/arena-workshop.json.qruns", "counts", [[[1, 1024]]])}


TOUR = (
    *(move, new_game, beat_a_bot, build_a_circuit, run_it, new_circuit, type_a_title),
    *(solve_a_lesson, change_the_shots, edit_an_event, run_the_event),
)


def not_in(folder, work):
    return [
        name
        for name, (pattern, key, value) in work.items()
        if value not in [json.loads(path.read_text()).get(key) for path in folder.glob(pattern)]
    ]


def take(step, arcade):
    work = step(arcade)
    QApplication.processEvents()
    return work


@pytest.fixture
def game(arcade):
    for runner in (arcade.workers.simulator, arcade.workers.bots):  # one that began on a full disk would stay on it
        runner.wake()
        arcade.wait(lambda runner=runner: runner.worker_pid)
    arcade.start(scripted("connect_four", seats=TWO))
    return arcade


@pytest.mark.parametrize("fault", [no_file_may_grow, no_permission, folder_gone, each_write_fails_once])
def test_each_step_that_the_disk_fails_is_warned_of_and_saved_later(game, home, fault):
    work = {}
    for step in TOUR:
        told = []
        game.window.banner.clear()
        game.folder.noticed.connect(lambda told=told: told.append(game.banner))
        with fault(home):
            work |= take(step, game)
            assert any(str(home) in each for each in told), step.__name__
            assert "(not saved)" in game.window.windowTitle() or not not_in(home, work), step.__name__
        game.window.safekeeping.retrying.timeout.emit()
        assert not_in(home, work) == [], step.__name__
        assert "not saved" not in game.window.windowTitle()
    with fault(home):
        game.window.close()
    assert not_in(home, work) == []


def test_a_whole_sitting_on_a_full_disk_is_asked_about_and_can_be_saved_elsewhere(game, home, tmp_path):
    work = {}
    with no_file_may_grow(home):
        for step in TOUR:
            work |= take(step, game)
        assert not game.window.close()
        assert game.question.work.text().count("•") == 10
        assert "Best scores" in game.question.work.text()
        game.question.save_in(tmp_path)
        assert "can't be written" in game.question.problem.text()
    (stick := tmp_path / "stick").mkdir()
    with no_permission(home):
        game.question.save_in(stick)
    (rescued,) = stick.iterdir()
    assert not_in(rescued, work) == []
    assert not game.window.isVisible()


def test_the_question_can_be_left_and_tried_again(game, home):
    with no_permission(home):
        work = move(game)
        game.window.close()
        game.question.back.click()
        assert game.window.isVisible()
        game.window.close()
        game.question.again.click()
        assert "failed again" in game.question.problem.text()
        assert "Connect Four" in game.question.work.text()
    game.question.again.click()
    assert not game.window.isVisible()
    assert not_in(home, work) == []


def test_quitting_saves_what_a_full_disk_had_refused_without_a_question(game, home):
    with no_file_may_grow(home):
        drop(game, 1)
        drop(game, 2)
    assert game.window.close()
    assert not_in(home, {"moves": (GAME, "log", ["drop 1", "drop 2"])}) == []


def test_only_looking_around_on_a_read_only_disk_raises_no_question(game, home):
    with no_permission(home):
        game.window.show_tab(HOME)
        assert not game.window.tabs["connect_four"].presenter.save()
        assert game.window.close()


def test_nothing_is_called_kept_or_safe_while_the_disk_refuses_it(game, home):
    with no_permission(home):
        move(game)
        game.window.open_setup()
        panel = game.window.findChild(SetupPanel)
        assert any("Saving does not work" in each.text() for each in panel.findChildren(QLabel))
        panel.close()
        game.tab.presenter._fail("The worker died.")
        assert "could not be saved" in takeover_for(game.tab.presenter, ()).note.text
        new_game(game)
        assert "The game that was here is not saved yet" in game.banner
        take(build_a_circuit, game)
        game.window.lab().page.header.new.click()
        assert "only in this window" in game.window.lab().page.panel.note.text.text()


def test_a_notice_from_the_start_outlasts_the_opening_of_a_game(qtbot, workers, home, tmp_path, monkeypatch):
    home.mkdir()
    (home / "progress.json").write_text('{"format": 1, "sta')
    (file := tmp_path / "game.qarcade").write_text(dump_match(scripted("connect_four", seats=TWO)))
    monkeypatch.setattr("quantumarcade.ui.app.window.MainWindow.resume", lambda window, _: window.open_file(file))
    arcade = Arcade(qtbot, workers, home)
    banner = arcade.banner
    arcade.close()
    assert "set-aside" in banner


def test_the_all_clear_goes_when_the_disk_fills_again(arcade):
    arcade.start(scripted("connect_four", seats=TWO))
    with no_file_may_grow(arcade.home):
        drop(arcade, 1)
    drop(arcade, 2)
    assert "Saving works again" in arcade.banner
    with no_file_may_grow(arcade.home):
        drop(arcade, 3)
    (message,) = arcade.window.banner.messages
    assert message.startswith("Nothing can be saved")


def test_a_wires_name_is_saved_as_it_is_typed_and_escape_takes_it_back(arcade):
    def first_wire():
        return json.loads((arcade.home / "saves" / "lab.qcircuit").read_text())["wires"][0]

    arcade.window.lab()
    arcade.key(Qt.Key.Key_F2)
    arcade.type("Bob")
    arcade.wait(lambda: (arcade.home / "saves" / "lab.qcircuit").exists() and first_wire() == "Bob")
    arcade.key(Qt.Key.Key_Escape)
    arcade.wait(lambda: first_wire() == "q0")


def test_work_that_second_windows_left_is_pointed_out_once(arcade):
    for name in ("copy-2", "copy-3"):
        (arcade.home / name / "saves").mkdir(parents=True)
    arcade.restart()
    assert str(arcade.home / "copy-2" / "saves") in arcade.banner
    assert arcade.window.banner.more.text() == "1 more message"
    arcade.restart()
    assert not arcade.banner
