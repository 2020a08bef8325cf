import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from quantumarcade.engine.record import dump_match
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER, Backend
from quantumarcade.ui.app import logs
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.ui.play.preset_menu import PresetMenu
from quantumarcade.ui.play.setup_panel import SetupPanel
from quantumarcade.ui.running.pace import Pace
from tests.driving import LEFT, NO_KEYS, drawn, scripted

CONTROL = Qt.KeyboardModifier.ControlModifier
DEAL = drawn(0b00001, 0b01101)


@pytest.fixture
def table(arcade):
    arcade.start(scripted("blackjack", DEAL))
    return arcade


def autosave(arcade):
    return json.loads((arcade.home / "saves" / "blackjack.qarcade").read_text())


def test_home_opens_a_playable_game_and_later_offers_to_continue(arcade):
    play = arcade.window.home.cards["blackjack"]
    assert play.text() == "Play QuHackJack"
    arcade.click_on(play)
    arcade.settle()
    assert arcade.phase is Phase.TURN
    arcade.press("hit")
    arcade.settle()
    arcade.click_on(arcade.window.top_bar.tabs[""])
    arcade.restart()
    arcade.wait(lambda: arcade.window.home.cards["blackjack"].is_unfinished)
    assert arcade.tab is None


def test_the_app_reopens_where_it_was(table):
    table.press("hit")
    table.settle()
    before = dump_match(table.match)
    table.restart()
    assert dump_match(table.match) == before


def test_shots_arrive_in_batches_and_the_result_is_saved_before_it_is_shown(table):
    table.pace = Pace(odds=0, batch=3_600_000)
    table.restart()
    table.press("hit")
    table.wait(lambda: len(autosave(table)["log"]) == 3)
    assert "ticket" not in autosave(table)
    assert (table.view.shots.taken, len(table.view.scene.seen.player)) == (52, 1)
    table.press("skip")
    table.settle()
    table.press("last_shots")
    assert (table.view.shots.taken, len(table.view.scene.seen.player)) == (1024, 2)


def test_with_reduced_motion_the_last_total_comes_without_waiting_for_those_before_it(table, monkeypatch):
    monkeypatch.setattr("quantumarcade.ui.running.shot_stream._GLANCE_MILLISECONDS", 3_600_000)
    table.services.settings.change(reduce_motion=True)
    taken = []
    table.tab.presenter.measuring.stream.showed.connect(lambda shots: taken.append(shots.taken))
    table.press("hit")
    table.settle()
    assert taken[:3] == [0, 52, 1024]


@pytest.mark.parametrize("interruption", ["cancel", "kill the worker", "quit"])
def test_an_interrupted_measurement_is_no_re_roll(table, interruption):
    with table.frozen_worker() as worker:
        table.press("hit")
        ticket, measure = table.match.ticket, table.match.awaiting
        assert autosave(table)["ticket"]["seed"] == ticket.seed
        if interruption == "cancel":
            table.press("cancel")
            assert table.phase is Phase.CANCELLED
            table.key(Qt.Key.Key_Z, CONTROL)
            assert table.match.log[-1] == "hit"
        elif interruption == "quit":
            table.restart()
        else:
            table.wait(table.workers.simulator._jobs.empty)
            worker.kill()
    table.settle()
    if table.phase in (Phase.CANCELLED, Phase.FAILED):
        table.press("proceed")
        table.settle()
    assert table.match.log[2:] == [run_measurement(measure, AER, ticket.seed, lambda _: None)]


def test_a_failed_job_waits_and_runs_on_aer_only_when_asked(arcade):
    stuck = scripted("blackjack", DEAL, "hit")
    with arcade.frozen_worker():
        arcade.start(stuck)
        arcade.press("cancel")
    stuck.ticket = replace(stuck.ticket, backend=Backend("elsewhere"))
    arcade.press("proceed")
    arcade.settle()
    assert arcade.phase is Phase.FAILED
    assert "no backend named 'elsewhere'" in arcade.note
    arcade.press("run_on_aer")
    arcade.settle()
    assert stuck.log[-1].backend == "aer"


def test_a_result_for_a_replaced_match_is_dropped(table):
    old = table.match
    with table.frozen_worker():
        table.press("hit")
        table.start(scripted("blackjack", DEAL, mode="hard"))
    table.press("simulate")
    table.settle()
    assert (len(old.log), len(table.match.log), autosave(table)["options"]["mode"]) == (2, 1, "hard")


def test_the_backend_is_chosen_in_the_top_bar_and_remembered(table):
    table.window.top_bar.backend_menu.actions()[1].trigger()
    table.restart()
    for wire in range(5):
        table.place("h", wire)
    table.press("hit")
    table.settle()
    result = table.match.log[-1]
    assert result.backend == "aer:noisy"
    assert 950 < result.counts[0] < 1024
    table.press("last_shots")
    assert "Aer with noise" in table.chart.caption


def test_the_setup_panel_starts_a_game_and_the_unfinished_one_is_kept(table):
    table.press("hit")
    table.settle()
    unfinished = dump_match(table.match)
    table.click_on(table.view.preset_button)
    menu = table.window.findChild(PresetMenu)
    QTest.mouseClick(menu, LEFT, NO_KEYS, menu.actionGeometry(menu.actions()[-1]).center())
    panel = table.window.findChild(SetupPanel)
    panel.presets["Watergate"].click()
    panel.fields["hands"].widget.setValue(2)
    panel.seats[0].faces["hard"].click()
    panel.seats[0].name.setText("<b>R&D</b>")
    panel.start_button.click()
    table.settle()
    assert (table.phase, table.match.options) == (
        Phase.OVER,
        {"mode": "watergate", "hands": 2, "run": False, "stake": 1},
    )
    assert table.view.dealer.accessibleDescription().startswith("<b>R&D</b>: ")
    assert table.view.preset_button.text() == "Rules: Watergate"
    assert [path.read_text() for path in (table.home / "earlier").iterdir()] == [unfinished]


def test_save_as_and_open(table, tmp_path):
    def choose(key, path):
        table.window.activateWindow()
        table.wait(table.window.isActiveWindow)
        table.key(key, CONTROL)
        dialog = next(each for each in table.window.findChildren(QFileDialog) if each.isVisible())
        dialog.focusWidget().setText(str(path))
        dialog.accept()

    saved = dump_match(table.match)
    choose(Qt.Key.Key_S, tmp_path / "my gäme")
    table.start(scripted("blackjack", drawn(1, 2), mode="ultra"))
    choose(Qt.Key.Key_O, tmp_path / "my gäme.qarcade")
    assert dump_match(table.match) == saved


def test_files_that_cannot_be_opened_or_written_get_a_message_and_lose_nothing(table, tmp_path):
    match = table.match
    name = "bad.qarcade" if sys.platform == "win32" else "<b>bad.qarcade"  # Windows allows no "<"
    (path := tmp_path / name).write_text("{")
    table.window.open_file(path)
    table.window.files.save(match, tmp_path / "missing" / "game.qarcade")
    table.window.files.save(match, table.home / "saves" / "other.qarcade")
    for expected in (f"{name} can't be opened. Line 1", "game.qarcade can't be written", "is for autosaves"):
        assert expected in table.banner
    assert (table.match, path.read_text()) == (match, "{")


def test_replay_steps_through_the_game_and_leaves_it_and_the_draft_alone(arcade):
    arcade.start(scripted("blackjack", DEAL, "hit x:1", drawn(0b00100)))
    arcade.place("h", 3)
    arcade.key(Qt.Key.Key_R, CONTROL)
    assert len(arcade.view.scene.seen.player) == 1
    arcade.key(Qt.Key.Key_Right)
    assert arcade.note == "Hit with X q1. 1 over par: the value had those odds already."
    arcade.key(Qt.Key.Key_End)
    assert arcade.note == "Drew 4♣, which makes 7."
    arcade.place("h", 0)
    assert arcade.draft == ""
    arcade.click_on(arcade.tab.replay_bar.leave)
    assert (len(arcade.match.log), arcade.draft, arcade.view.scene.can_move) == (3, "h:3", True)


def test_the_platforms_shortcuts_undo_redo_and_play(table):
    table.type("hx")
    table.key(Qt.Key.Key_Z, CONTROL)
    assert table.draft == "h:0"
    table.key(Qt.Key.Key_Z, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    table.key(Qt.Key.Key_Return, CONTROL)
    assert table.match.log[1] == "hit h:0 x:0"


def test_a_tables_history_opens_from_its_button(table):
    history = table.view.history_list
    assert not history.isVisible()
    table.click_on(table.view.history_button)
    assert history.isVisible()
    assert history.lines.stringList() == ["Hand 1: 3♠ against the dealer's 6♠."]
    history.close()


def test_a_crash_is_logged_and_the_game_goes_on(table, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr("threading.excepthook", None)
    handler = logs.open_log(table.home)
    logs.install_crash_hook(table.window.report_crash)
    QTimer.singleShot(0, lambda: 1 / 0)
    table.wait(lambda: "Your games are saved" in table.banner)
    logs.log.removeHandler(handler)
    handler.close()
    assert "ZeroDivisionError" in logs.log_path(table.home).read_text()
    QApplication.processEvents()
    table.press("hit")
    table.settle()
    assert len(table.match.log) == 3


def test_a_double_click_plays_one_move(table):
    hit = table.view.buttons.find_button("hit")
    table.press("hit")
    table.settle()
    event = QMouseEvent(QEvent.Type.MouseButtonDblClick, QPointF(5, 5), QPointF(5, 5), LEFT, LEFT, NO_KEYS)
    QApplication.sendEvent(hit, event)
    QTest.mouseRelease(hit, LEFT)
    assert len(table.match.log) == 3


def test_only_a_first_start_fills_a_small_screen(arcade):
    arcade.window.resize(1366, arcade.window.screen().availableSize().height())
    arcade.window.fill_a_small_screen()
    assert arcade.window.isMaximized()
    arcade.window.showNormal()
    arcade.restart()
    arcade.window.resize(1366, arcade.window.screen().availableSize().height())
    arcade.window.fill_a_small_screen()
    assert not arcade.window.isMaximized()


def test_the_style_is_fusion_whatever_the_desktop_asks_for():
    code = "from quantumarcade.ui.app.start import make_application as make; print(make().style().name())"
    environment = os.environ | {"QT_STYLE_OVERRIDE": "Windows"}
    printed = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True)
    assert printed.stdout.strip().lower() == "fusion"
