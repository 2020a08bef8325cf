import json
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quantumarcade.games import GAMES
from quantumarcade.learn.examples import examples
from quantumarcade.quantum.analysis import analyse, exact_odds
from quantumarcade.quantum.circuit import Box, Circuit, Op, parse_op
from quantumarcade.quantum.sheet import Sheet, numbered
from quantumarcade.ui.app.top_bar import LAB
from quantumarcade.ui.lab.exports import EXPORTS
from quantumarcade.widgets.bench.sheets import from_game, with_piece
from tests.driving import LEFT, NO_KEYS, RIGHT, bot_dice, drawn, scripted
from tests.lab.sheets import note, odds, sheet

CIRCUITS = Path(__file__).parents[1] / "circuits"
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def test_everything_follows_a_drag_before_the_drop(arcade, lab):
    arcade.place("h", 0)
    arcade.hold(arcade.tile("cx"), target := arcade.slot(1, 1))
    assert arcade.draft == "h:0"
    assert odds(lab) == {"000": 0.5, "011": 0.5}
    assert lab.page.bench.editor.dials[0] == pytest.approx((0, 0, 0))
    assert lab.page.discs.shown[3] == pytest.approx(0.5**0.5)
    arcade.release(target)
    arcade.place("s", 1)
    assert lab.page.discs.shown[3] == pytest.approx(1j * 0.5**0.5)
    assert "90°" in lab.page.discs.describe(3)


def test_controls_join_a_gate_and_leave_it_singly(arcade, lab):
    arcade.place("control", 0)
    assert "needs a gate" in note(lab)
    for column in (0, 1):  # the X has slid to the left, under the H
        lab.open(sheet(2, "h:0 x:1"))
        arcade.place("control", 0, column)
        assert arcade.draft == "h:0 cx:0,1"
    lab.open(sheet(3, "x:0 x:1 h:1 z:0 x:2"))
    arcade.place("control", 2, 1)
    assert arcade.bench.draft.ops[-1] == Op("h", 1, controls=(2,))
    arcade.click(arcade.slot(0, 1), RIGHT)
    arcade.place("anti", 0, 1)
    assert arcade.bench.draft.ops[-1] == Op("h", 1, controls=(2,), anti=(0,))
    assert odds(lab) == {"111": 1}
    arcade.click(arcade.slot(0, 1), RIGHT)
    assert odds(lab) == {"101": 0.5, "111": 0.5}


def test_a_circuit_by_keys_alone(arcade, lab):
    arcade.type("xw")
    assert odds(lab) == {"010": 1}
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_H, Qt.Key.Key_M, Qt.Key.Key_H):
        arcade.key(key)
    assert odds(lab) == {"0": 0.5, "1": 0.5}
    arcade.key(Qt.Key.Key_F2)
    arcade.type("<b>")
    arcade.key(Qt.Key.Key_Return)
    assert lab.page.sheet.names == ("q0", "q1", "<b>")
    arcade.key(Qt.Key.Key_Return, CTRL)
    arcade.wait(lambda: not lab.trials.is_busy)
    assert lab.page.runs["aer"].counts.keys() == {0b010, 0b110}


def test_a_range_is_copied_pasted_cut_and_undone(arcade, lab):
    lab.open(sheet(3, "h:0 cx:0,1 z:0"))
    arcade.drag(arcade.slot(1, 0), arcade.slot(0, 1))
    arcade.key(Qt.Key.Key_C, CTRL)
    assert "cx q[0], q[1];" in QGuiApplication.clipboard().text()
    arcade.click(arcade.slot(2, 3))
    arcade.key(Qt.Key.Key_V, CTRL)
    assert (arcade.draft, len(lab.page.sheet.names)) == ("h:0 cx:0,1 z:0 h:2 cx:2,3", 4)
    arcade.click(arcade.slot(2, 0))
    QTest.mouseClick(arcade.window.windowHandle(), LEFT, SHIFT, arcade.window.mapFromGlobal(arcade.slot(3, 1)))
    arcade.key(Qt.Key.Key_X, CTRL)
    assert arcade.draft == "h:0 cx:0,1 z:0"
    arcade.key(Qt.Key.Key_A, CTRL)
    arcade.key(Qt.Key.Key_Delete)
    assert arcade.draft == ""
    for _ in range(3):
        arcade.key(Qt.Key.Key_Z, CTRL)
    assert lab.page.sheet == sheet(3, "h:0 cx:0,1 z:0")


def test_wires_run_from_1_to_16_and_the_slider_steps(arcade, lab):
    lab.open(sheet(2, "h:0 cx:0,1"))
    lab.page.footer.slider.setValue(1)
    assert odds(lab) == {"00": 0.5, "01": 0.5}
    for button, wires in ((lab.page.footer.fewer, 1), (lab.page.footer.more, 16)):
        for _ in range(17):
            button.click()
        assert (len(lab.page.sheet.names), arcade.draft, "1 to 16" in note(lab)) == (wires, "h:0", True)
    assert not arcade.window.grab().isNull()


def test_results_stand_side_by_side_and_survive_undo_and_a_restart(arcade, lab):
    lab.open(sheet(2, "h:0 cx:0,1"))
    arcade.click_on(lab.page.panel.buttons.find_button("compare"))
    arcade.wait(lambda: not lab.trials.is_busy)
    chart, runs = lab.page.histogram.plot.chart, lab.page.runs
    assert [name.partition(":")[0] for _, name in chart.legend] == ["Aer simulator", "Aer with noise"]
    assert [bar.value > 0 for bar in chart.groups[1].bars] == [False, True]
    arcade.place("x", 0)
    assert not lab.page.histogram.plot.chart.legend
    arcade.key(Qt.Key.Key_Z, CTRL)
    assert lab.page.runs == runs
    arcade.restart()
    page = arcade.window.current_page.page
    assert arcade.draft == "h:0 cx:0,1"
    assert {name: shots.counts for name, shots in page.runs.items()} == {name: run.counts for name, run in runs.items()}


def test_a_file_is_dropped_a_link_is_pasted_and_a_bad_one_changes_nothing(arcade, lab):
    arcade.place("y", 2)
    arcade.window.show_tab("")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(CIRCUITS / "teleport-if.qasm"))])
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(arcade.window, kind(QPointF(99, 99), Qt.DropAction.CopyAction, data, LEFT, NO_KEYS))
    arcade.wait(lambda: not lab.file_jobs)
    assert odds(lab) == dict.fromkeys(("100", "101", "110", "111"), 0.25)
    assert ["y:2" in path.read_text() for path in (arcade.home / "earlier").iterdir()] == [True]
    for name in ("quirk-link.txt", "undeclared-register.qasm"):
        QGuiApplication.clipboard().setText((CIRCUITS / name).read_text(encoding="utf-8"))
        arcade.key(Qt.Key.Key_V, CTRL)
        arcade.wait(lambda: not lab.file_jobs)
        assert odds(lab) == {"100": 0.5, "111": 0.5}
    assert "Line 4" in note(lab)


def test_a_pasted_measurement_gets_a_bit_of_its_own():
    coin = Circuit(1, (Op("h", 0), Op("measure", 0, bit=0)), 1)
    pasted = with_piece(Sheet(coin, ("a",)), coin, 1, coin.ops, ())
    assert exact_odds(pasted.circuit).possible().keys() == {0, 1, 2, 3}


def test_a_failed_export_says_why(arcade, lab, tmp_path):
    lab.exporting.write(EXPORTS[0][1], tmp_path / "missing" / "a.qasm")
    arcade.wait(lambda: not lab.file_jobs)
    assert "can't be written" in note(lab)


def test_a_heavy_circuit_is_worked_out_off_the_window(arcade, lab):
    lab.open(sheet(16, "h:15 " + "x:0 " * 301))
    assert lab.page.analysis is None
    arcade.wait(lambda: lab.page.analysis)
    assert odds(lab) == {"0" * 15 + "1": 0.5, "1" + "0" * 14 + "1": 0.5}


def test_the_gates_in_a_box_count_towards_what_the_window_works_out_itself(arcade, lab):
    lab.open(Sheet(Circuit(1, (Op("box", 0, box=Box("long", (Op("h", 0),) * 3000)),)), numbered(1)))
    assert lab.page.analysis is None
    arcade.wait(lambda: lab.page.analysis)


def test_too_many_wide_outcomes_are_refused_by_the_worker_in_words(arcade, lab):
    ops = (*(Op("h", wire) for wire in range(16)), *(Op("measure", wire, bit=19_999 - wire) for wire in range(16)))
    lab.open(Sheet(Circuit(16, ops, 20_000), numbered(16)))
    arcade.wait(lambda: "limit of 1 GB" in lab.page.amplitudes.caption.text())


def test_a_damaged_autosave_is_set_aside(arcade, lab):
    arcade.place("h", 0)
    path = arcade.home / "saves" / "lab.qcircuit"
    arcade.restart(lambda: path.write_text(json.dumps(json.loads(path.read_text()) | {"runs": {"aer": [[99, 1]]}})))
    assert ("does not fit" in arcade.banner, arcade.draft) == (True, "")


@pytest.mark.parametrize("game", [name for name in GAMES if not GAMES[name].has_secrets])
def test_a_games_circuit_opens_in_the_lab(arcade, game):
    logs = {"blackjack": [drawn(0, 1)], "connect_four": ["split 1 2", "drop 4"]}
    arcade.start(scripted(game, *logs.get(game, []), seats=["human"] * len(GAMES[game].default_seats)))
    if game == "arena":
        while not arcade.match.state.pending:
            arcade.match.play(str(GAMES[game].bots["easy"](arcade.match.state, bot_dice(arcade.match))))
        arcade.start(arcade.match.up_to(len(arcade.match.log)))
        arcade.view.box.click()
    editor = arcade.view.whole_circuit.editor if game == "arena" else arcade.bench.editor
    wires = [wire for wire in editor._draft.setup.wires if not wire.spare]
    dials = editor.dials
    arcade.view.lab_button.click()
    page = arcade.window.pages[LAB].page
    assert (page.isVisible(), len(page.sheet.names)) == (True, len(wires))
    for ours, theirs in zip(page.analysis.arrows, dials, strict=False):
        assert theirs is None or ours == pytest.approx(theirs)


def test_a_secret_circuit_waits_for_the_end_of_the_game(arcade):
    arcade.start(scripted("teleport", seats=["human", "easy"]))
    arcade.key(Qt.Key.Key_L, CTRL)
    assert (LAB in arcade.window.pages, "secrets" in arcade.note) == (False, True)
    while arcade.phase.name != "OVER":
        move = "measure" if arcade.match.log else "send"
        arcade.tab.presenter.play(
            arcade.tab.presenter.session.step, move
        ) if arcade.phase.name == "TURN" else arcade.tab.presenter.proceed()
        arcade.settle()
    arcade.key(Qt.Key.Key_L, CTRL)
    assert arcade.window.pages[LAB].page.sheet.title == "Teleport Roulette"


def test_of_a_wide_game_whole_entangled_groups_are_kept():
    made = from_game("", numbered(21), (parse_op("h:20"), parse_op("cx:20,18")))
    assert (made.names[-2:], "21 wires" in made.notice) == (("q18", "q20"), True)
    assert exact_odds(made.circuit).possible().keys() == {0, 3 << 14}


def test_the_examples_do_what_they_say():
    found = {each.title.split()[0]: analyse(each.circuit) for each in examples()}
    assert found["Grover's"].odds.chance_of(0b101) == pytest.approx(0.945, abs=1e-3)
    assert found["Teleportation"].arrows[2] == pytest.approx((0.75**0.5, 0, 0.5))
    assert [found["Guess"].odds.chance_of(0b101), found["Superdense"].odds.chance_of(3)] == pytest.approx([1, 1])
    assert found["Measuring"].odds.possible() == pytest.approx({0: 0.5, 2: 0.5})
    assert found["Adding"].odds.possible().keys() == {0b0000, 0b0101, 0b0110, 0b1011}
    assert list(found["Fourier"].amplitudes * 8**0.5) == pytest.approx([1j ** (k / 2) for k in range(8)])
