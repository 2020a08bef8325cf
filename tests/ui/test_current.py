"""What is on screen belongs to the current game, circuit and settings."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quantumarcade.quantum.backends import AER, NOISY_AER
from quantumarcade.quantum.measurement import AerNoise
from quantumarcade.ui.play.hints import Rung
from tests.driving import LEFT, NO_KEYS, RIGHT, drawn, scripted

Key = Qt.Key
CONTROL = Qt.KeyboardModifier.ControlModifier
NO_BUTTON = Qt.MouseButton.NoButton


def deal(arcade):
    arcade.start(scripted("blackjack", drawn(0, 1)))


def move_with_no_button(widget, point):
    """After a release that went to another program."""
    local = QPointF(widget.mapFromGlobal(point))
    QApplication.sendEvent(widget, QMouseEvent(QEvent.Type.MouseMove, local, point, NO_BUTTON, NO_BUTTON, NO_KEYS))


def show_the_hints_move(arcade):
    arcade.tab.hints.climb()
    arcade.wait(lambda: arcade.tab.hints.rung is Rung.IDEA)
    arcade.tab.hints.climb()
    arcade.tab.hints.climb()


INTERRUPTIONS = {
    "set-up": lambda arcade: arcade.key("n", CONTROL),
    "dialog": lambda arcade: arcade.key("s", CONTROL),
    "help": lambda arcade: arcade.key(Key.Key_F1),
    "tab": lambda arcade: arcade.window.show_tab("monopoly"),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
@pytest.mark.parametrize("dragged", [True, False], ids=["dragged", "clicked"])
def test_a_held_gate_does_not_outlive_an_interruption(arcade, interruption, dragged):
    deal(arcade)
    bench = arcade.bench
    over_the_wire = arcade.slot(2)
    if dragged:
        arcade.hold(arcade.tile("h"), over_the_wire)
    else:
        arcade.click(arcade.tile("h"))
        arcade.move(over_the_wire)
    assert bench.draft.preview
    INTERRUPTIONS[interruption](arcade)
    QApplication.processEvents()
    left = (bench.is_held, bench.draft.shown)
    if dragged:
        arcade.release(over_the_wire)
    if cover := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        cover.close()
    assert left == (False, ())


def test_a_drag_ends_if_its_release_was_lost(arcade):
    deal(arcade)
    arcade.hold(arcade.tile("h"), arcade.slot(2))
    move_with_no_button(arcade.bench.gates, arcade.slot(3))
    arcade.release(arcade.slot(3))
    assert arcade.bench.draft.shown == ()


def test_the_shortcut_plays_nothing_while_a_held_gate_is_on_the_chart(arcade):
    deal(arcade)
    arcade.click(arcade.tile("h"))
    arcade.move(arcade.slot(2))
    arcade.key(Key.Key_Return, CONTROL)
    assert not arcade.match.has_moves
    assert "Place the gate" in arcade.note


def test_a_replay_keeps_the_players_gates_and_not_the_hints(arcade):
    deal(arcade)
    arcade.place("x", 0)
    show_the_hints_move(arcade)
    assert arcade.bench.draft.shown != arcade.bench.draft.ops
    arcade.tab.enter_replay()
    arcade.key(Key.Key_Escape)
    assert arcade.draft == "x:0"


def test_aiming_elsewhere_does_not_adopt_a_hints_shield(arcade):
    arcade.start(scripted("arena"))
    bench = arcade.bench
    bench.show_ghost((bench.gates.tiles[0].op(),))
    assert bench.draft.shown
    battle = arcade.view.scene.seen
    arcade.view.choose_cell(next(iter(battle.reachable(battle.mover))))
    assert bench.draft.shown == ()


@pytest.mark.parametrize("change", [{"backend": AER}, {"noise": AerNoise(0.1, 0.1, 0.1)}], ids=["backend", "noise"])
def test_simulated_shots_go_when_their_settings_change(arcade, change):
    settings = arcade.services.settings
    settings.change(backend=NOISY_AER)
    deal(arcade)
    arcade.press("simulate")
    settings.change(reduce_motion=True)
    assert arcade.view.shots.trial
    settings.change(**change)
    assert arcade.view.shots is None
    assert not arcade.tab.trial.active


def test_the_workshops_noisy_shots_go_when_the_noise_changes(arcade):
    arcade.services.settings.change(backend=NOISY_AER)
    arcade.window.show_tab("arena")
    arcade.tab.open_workshop()
    histogram = arcade.tab.workshop.page.histogram
    histogram.buttons.press("run")
    arcade.wait(lambda: histogram.plot.chart.title == "Measured damage")
    arcade.services.settings.change(noise=AerNoise(0.1, 0.1, 0.1))
    assert histogram.plot.chart.title == "Damage"


def test_an_undo_closes_the_review_of_the_ending_that_it_took_back(arcade):
    arcade.start(scripted("connect_four", seats=("human", "human")))
    for column in (0, 1, 0, 1, 0, 1, 0):
        arcade.view.choose_column(column)
    arcade.tab.open_review()
    assert arcade.tab.reviewer.panel.isVisible()
    arcade.key("z", CONTROL)
    assert not arcade.tab.reviewer.panel.isVisible()
    assert arcade.view.scene.can_move


def test_the_angle_editor_goes_with_its_gate(arcade):
    arcade.window.lab()
    arcade.place("ry", 0)
    assert arcade.bench.angle_editor.isVisible()
    arcade.click(arcade.slot(0, 0), RIGHT)
    assert not arcade.bench.angle_editor.isVisible()


def test_an_angle_on_the_dial_is_played_as_it_is_shown(arcade):
    arcade.window.lab()
    arcade.place("ry", 0)
    dial = arcade.bench.angle_editor.dial
    point = dial.mapToGlobal(dial.point_for(3).toPoint())
    QTest.mousePress(arcade.window.windowHandle(), LEFT, NO_KEYS, arcade.window.mapFromGlobal(point))
    played = arcade.bench.finished_ops()
    arcade.release(point)
    assert [str(op) for op in played] == ["ry(pi):0"]


def test_a_selection_stops_growing_if_its_release_was_lost(arcade):
    page = arcade.window.lab().page
    arcade.hold(arcade.slot(0, 0), arcade.slot(1, 1))
    corners = page.selection.corners
    move_with_no_button(arcade.bench.editor.viewport(), arcade.slot(2, 3))
    arcade.release(arcade.slot(2, 3))
    assert page.selection.corners == corners


def test_a_second_click_on_a_tile_still_puts_it_down(arcade):
    deal(arcade)
    arcade.click(arcade.tile("h"))
    assert arcade.bench.is_held
    arcade.click(arcade.tile("h"))
    assert not arcade.bench.is_held
