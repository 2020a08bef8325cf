import pytest
from PySide6.QtCore import Qt

from quantumarcade.engine.events import Resigned
from quantumarcade.games.teleport.view.inside import STEPS
from quantumarcade.quantum.measurement import Result
from quantumarcade.ui.play.setup_panel import SetupPanel
from tests.driving import drawn, scripted


def test_a_drag_adds_a_gate_to_the_real_send_and_the_twins_counts_are_kept(arcade):
    arcade.start(match := scripted("teleport", seats=("human", "human")))
    assert "Pass the screen" in arcade.view.status.prompt
    arcade.click_on(arcade.tab.curtain.lift)
    arcade.place("x", 0)
    arcade.press("send")
    arcade.settle()
    arcade.restart()
    assert arcade.match.log == match.log
    assert match.log[0] == "send x"
    assert sum(match.log[1].twin.values()) == sum(match.log[1].counts.values()) == 1024
    assert match.log[1].twin != match.log[1].counts


def test_measuring_after_adding_gates_is_refused_with_the_reason(arcade):
    arcade.start(scripted("teleport", "send", drawn(0), seats=("easy", "human")))
    arcade.place("x", 0)
    arcade.press("measure")
    assert "can't measure after adding gates" in arcade.note
    assert len(arcade.match.log) == 2


def test_a_send_opens_to_its_eight_explained_gates(arcade):
    arcade.start(scripted("teleport"))
    arcade.click_on(arcade.view.box)
    inside, notes = arcade.view.inside, []
    for step in range(8):
        arcade.click(inside.on_screen(inside.spot(step, 1)))
        notes.append(inside.accessibleDescription())
    assert notes == list(STEPS)
    arcade.key(Qt.Key.Key_Left)
    assert inside.step == 6
    arcade.click_on(arcade.view.box)
    assert inside.isHidden()


def test_five_gates_in_a_late_send_all_land_in_view(arcade):
    arcade.start(scripted("teleport", *["send hxyzt", drawn(0)] * 4))
    for gate in "hxyzt":
        arcade.place(gate, 0)
    editor = arcade.bench.editor
    rooms = [editor.grid.rect(editor.columns.slot_of(index)).toRect() for index in range(5)]
    assert all(editor.viewport().rect().contains(each) for each in rooms)
    assert (len({each.x() for each in rooms}), editor.horizontalScrollBar().maximum()) == (5, 0)


def test_the_fidelity_chart_sets_the_twins_runs_beside_the_expected_curve(arcade):
    sends = [Result({0: 1}, (0,), twin={0: arrived, 1: 1000 - arrived}) for arrived in (960, 890)]
    arcade.start(scripted("teleport", "send", sends[0], "send", sends[1]))
    arcade.press("odds")
    assert [bar.value for bar in arcade.chart.bars[:3]] == [0.96, 0.89, 0]
    assert arcade.chart.curves[0].values[:3] == pytest.approx((0.950, 0.903, 0.859), abs=6e-4)
    arcade.place("x", 0)
    assert arcade.chart.curves[0].values[2] < 0.857


def test_the_controls_show_the_odds_that_result(arcade):
    arcade.start(scripted("teleport"))
    arcade.window.open_setup()
    panel = arcade.window.findChild(SetupPanel)
    assert "send 1 arrives 92%–93%" in panel.summary.text()
    panel.fields["error"].widget.setValue(0.1)
    panel.fields["coherence"].widget.setValue(0)
    panel.fields["target"].widget.setValue(7)
    assert "arrives 99%" in panel.summary.text()
    assert "and send 3" in panel.summary.text()
    panel.start_button.click()
    assert arcade.match.options == {"error": 0.001, "coherence": 0, "target": 7, "bluff": False}
    assert arcade.view.preset_button.label == "Rules: Custom"


def test_gates_can_be_typed(arcade):
    arcade.start(scripted("teleport", "send", drawn(0), seats=("easy", "human")))
    arcade.type("xh")
    assert arcade.draft == "x:0 h:0"


def test_the_play_shortcut_leaves_an_ending_on_screen(arcade):
    arcade.start(match := scripted("teleport", "send", drawn(1)))
    arcade.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert arcade.match is match


def test_the_dial_shows_the_qubit_once_every_gate_has_been_seen(arcade):
    arcade.start(scripted("teleport", "send x", drawn(0), seats=("easy", "human")))
    assert [round(arrow[2]) for arrow in arcade.bench.editor.dials] == [-1]


def test_a_replay_from_the_curtain_takes_the_arrow_keys(arcade):
    arcade.start(scripted("teleport", "send x", drawn(0), seats=("human", "human")))
    arcade.key(Qt.Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    arcade.key(Qt.Key.Key_Right)
    assert arcade.tab.replay_bar.slider.value() == 2


@pytest.mark.parametrize("steps", range(4), ids=["at the start", "sending", "choosing", "measuring"])
def test_a_resignation_leaves_the_pads_on_show_with_nothing_under_way(arcade, steps):
    log = ["send xh", drawn(0), "measure"][:steps]
    arcade.start(scripted("teleport", *log, Resigned(1), seats=("easy", "human")))
    assert arcade.view.status.headline == "Bolt wins"
    assert arcade.view.status.prompt == "You resigned."
    assert "hidden gates stay hidden" in arcade.note
    arcade.press("board")
    assert arcade.view.chamber.isVisible()
    assert all(bar.outline is None for bar in arcade.chart.bars)
