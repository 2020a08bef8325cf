"""Two games that differ only in hidden gates must look the same in every way."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Resigned, TimedOut
from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.engine.session import Session
from quantumarcade.games.teleport.bot import BOTS
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Result
from quantumarcade.ui.app.top_bar import HOME
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.widgets.motion import Tween
from tests.driving import drawn, scripted

SEED = 1


def rivals_gates(filler):
    """Five gates of which the glimpsed one is a T, whatever the others are."""
    glimpse = scripted("teleport", "send zzzzz", seed=SEED).state.hops[0].glimpse
    return filler[:glimpse] + "t" + filler[glimpse:]


def everything_shown(arcade):
    for each in arcade.view.findChildren(Tween):
        each.finish()
    QApplication.processEvents()
    window, editor = arcade.window, arcade.bench.editor
    texts = [
        (each.accessibleName(), each.accessibleDescription(), each.toolTip())
        + ((each.text(),) if isinstance(each, QLabel | QAbstractButton) else ())
        for each in window.findChildren(QWidget)
    ]
    tips = [editor.tip_at(QPointF(x, y)) for x in range(0, editor.width(), 20) for y in range(0, editor.height(), 30)]
    view = arcade.view
    return window.grab().toImage(), texts, tips, arcade.chart, view.history, view.scene, view.shots


def watch(arcade, gates, seats):
    """All that the second seat is shown, from the rival's send on real Aer to its own, with a replay."""
    arcade.window.show_tab(HOME)
    arcade.restart(lambda: (arcade.home / "saves" / "teleport.qarcade").unlink(missing_ok=True))
    arcade.window.services.settings.change(reduce_motion=False)
    arcade.window.resize(1366, 900)
    arcade.window.show_tab("teleport")
    arcade.source_of_seeds.seed(3)
    frames = []
    arcade.tab.presenter.measuring.stream.showed.connect(lambda shots: frames.append((shots, arcade.chart)))
    arcade.start(match := scripted("teleport", f"send {gates}", seats=seats, seed=SEED))
    arcade.settle()
    arcade.window.services.settings.change(reduce_motion=True)
    arcade.move(arcade.window.mapToGlobal(arcade.window.rect().topLeft()))
    frames.append(everything_shown(arcade))
    if arcade.phase is Phase.CURTAIN:
        arcade.click_on(arcade.tab.curtain.lift)
        frames.append(everything_shown(arcade))
    assert arcade.phase is Phase.TURN
    arcade.hold(arcade.tile("h"), slot := arcade.slot(0))
    frames.append(everything_shown(arcade))
    arcade.release(slot)
    arcade.tab.enter_replay()
    for step in (0, 1, 2):
        arcade.tab.replay_bar.slider.setValue(step)
        frames.append(everything_shown(arcade))
    return match, frames


@pytest.mark.parametrize("seats", [("hard", "human"), ("human", "human")])
def test_hidden_gates_change_no_observation_no_text_and_no_pixel(arcade, seats):
    (one, seen), (other, seen_again) = (watch(arcade, rivals_gates(filler), seats) for filler in ("zzzz", "xhyh"))
    assert one.log[1].counts != other.log[1].counts
    for viewer in (1, None):
        assert [one.observe(viewer, step) for step in range(3)] == [other.observe(viewer, step) for step in range(3)]
    assert len(seen) > 25
    assert seen == seen_again


def test_the_comparison_can_tell_a_glimpsed_gate_apart(arcade):
    (_, seen), (_, other) = (watch(arcade, gates, ("hard", "human")) for gates in ("zzzzz", "xxxxx"))
    assert all(seen[-1][part] != other[-1][part] for part in (0, 1, 4, 5))


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_bot_plays_the_same_whatever_is_hidden(level):
    one, other = (scripted("teleport", f"send {rivals_gates(filler)}", drawn(0)) for filler in ("zzzz", "xzzz"))
    assert all(BOTS[level](one.observe(1), Dice(n)) == BOTS[level](other.observe(1), Dice(n)) for n in range(5))


def test_between_two_people_the_curtain_falls_after_each_move_and_after_a_restart(arcade):
    arcade.start(scripted("teleport", "send xx", drawn(0), "send hh", drawn(0), seats=("human", "human")))
    for _ in range(2):
        assert (arcade.phase, arcade.view.scene.seen.gates.count("?")) == (Phase.CURTAIN, 2)
        assert arcade.tab.curtain.title.text() == "Pass the screen to Player A"
        arcade.click_on(arcade.tab.curtain.lift)
        assert arcade.view.scene.seen.gates.startswith("xx")
        arcade.restart()
    arcade.key(Qt.Key.Key_Space)
    arcade.place("z", 0)
    arcade.place("z", 0)
    with arcade.frozen_worker():
        arcade.press("send")
        assert arcade.view.scene.seen.gates.count("?") == 3


def test_the_end_reveals_every_gate_and_the_real_counts(arcade):
    real = Result({0: 900, 5: 124}, (0,), AER, twin={0: 1000, 1: 24})
    arcade.start(scripted("teleport", "send hzh", real, "measure", Result({1: 1023}, ()), seats=("hard", "human")))
    assert (arcade.view.scene.seen.gates, arcade.view.status.headline) == ("hzh", "You win!")
    arcade.press("board")
    assert arcade.view.path.isVisible()
    slider, sentences = arcade.view.path.stepper.slider, []
    for step in range(slider.maximum() + 1):
        slider.setValue(step)
        sentences.append(arcade.note)
    assert sentences[3] == "H turns the qubit from a superposition into a certain 1."
    slider.setValue(4)
    assert [bar.value * 1024 for bar in arcade.chart.bars] == [900, 0, 0, 0, 0, 124, 0, 0]
    assert arcade.chart.bars[0].mark


def sent(filler, *rest, **options):
    return scripted("teleport", f"send {rivals_gates(filler)}", *rest, seed=SEED, **options)


def events(match, viewer):
    return Session(match).scene_for(viewer).history


@pytest.mark.parametrize("viewer", [1, None])
@pytest.mark.parametrize(
    "rest",
    [[], [drawn(0)], [drawn(5)], [drawn(0), "measure", drawn(1)], [Resigned(0)], [drawn(0), TimedOut(1)]],
    ids=["under way", "arrived", "lost", "measured", "resigned", "timed out"],
)
def test_hidden_gates_change_no_event(viewer, rest):
    assert events(sent("zzzz", *rest), viewer) == events(sent("xhyh", *rest), viewer)


def test_the_senders_own_events_tell_its_gates_apart():
    assert events(sent("zzzz"), 0) != events(sent("xhyh"), 0)


@pytest.mark.parametrize("viewer", [0, 1, None])
@pytest.mark.parametrize("draws", [(0, 0), (1, 5)], ids=["arrived", "lost"])
def test_secret_shots_change_no_event(viewer, draws):
    twin = {0: 1000, 1: 24}
    one = sent("zzzz", Result({0: 900, 1: 124}, draws[:1], twin=twin))
    other = sent("zzzz", Result({0: 700, 5: 324}, draws[1:], twin=twin))
    assert events(one, viewer) == events(other, viewer)


@pytest.mark.parametrize("viewer", [1, None])
@pytest.mark.parametrize("leaver", [0, 1])
def test_a_forfeit_reveals_neither_gates_nor_shots(viewer, leaver):
    one = sent("zzzz", Result({0: 900, 1: 124}, (0,)), Resigned(leaver))
    other = sent("xhyh", Result({0: 700, 5: 324}, (0,)), Resigned(leaver))
    assert Session(one).scene_for(viewer) == Session(other).scene_for(viewer)


@pytest.mark.parametrize("rest", [[], [drawn(0)], [drawn(0), "measure"]], ids=["sending", "choosing", "measuring"])
def test_after_a_forfeit_hidden_gates_change_no_text_and_no_pixel(arcade, rest):
    shown = []
    for filler in ("zzzz", "xhyh"):
        arcade.start(sent(filler, *rest, Resigned(1), seats=("hard", "human")))
        assert arcade.ending
        at_the_ending = everything_shown(arcade)
        arcade.key(Qt.Key.Key_Escape)
        shown.append((at_the_ending, everything_shown(arcade)))
    assert shown[0] == shown[1]
