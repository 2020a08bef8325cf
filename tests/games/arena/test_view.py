import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QPushButton

from quantumarcade.dice import Dice
from quantumarcade.engine.sides import Side
from quantumarcade.games.arena.circuit import damage_job
from quantumarcade.games.arena.damage_event import parse_event
from quantumarcade.games.arena.narrator import NARRATOR
from quantumarcade.games.arena.rules import RULES
from quantumarcade.games.arena.view import words
from quantumarcade.games.arena.view.field import centre
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Result
from quantumarcade.widgets.bench.setup import Fixed
from tests import large
from tests.driving import scripted
from tests.games.arena.battles import battle, cell

APPROACH = ("go c7", "go g1", "go c5", "go g3", "go d4", "go f4")


@pytest.fixture
def duel(arcade):
    """A on d4 with H, H and X, across the water from B on f4."""
    arcade.start(scripted("arena", *APPROACH, seats=("human", "human"), seed=3))
    assert arcade.match.state.fighters[0].hand == ("h", "h", "x")
    return arcade


def on_field(arcade, name):
    field = arcade.view.field
    return field.mapToGlobal(field.to_widget().map(centre(cell(name))).toPoint())


def test_move_aim_drop_a_card_and_fire_the_circuit_on_screen(duel):
    duel.click(on_field(duel, "d5"))
    duel.click_on(duel.view.tools.buttons["grenade"])
    duel.click(on_field(duel, "e3"))
    assert duel.note == "B: 32 × 25% (in water) × 52% (exposure) = 4.2."
    duel.place("x", 2)
    assert "weapon itself can't be changed" in duel.note
    duel.place("x", 3)
    assert "from 25% to 75%. Damage to B: 4.2 → 12.5" in duel.note
    duel.place("x", 1)
    assert "already in use" in duel.note
    duel.place("h", 6)
    setup = duel.bench.draft.setup
    fixed = [
        [piece.op for section in part for piece in section if isinstance(piece, Fixed)]
        for part in (setup.before, setup.after)
    ]
    on_screen = (*fixed[0], duel.bench.draft.ops[0], *fixed[1])
    duel.press("end")
    duel.settle()
    assert duel.match.log[6] == "go d5 grenade e3 x:c shield h"
    assert "X took the “in water” factor from 25% to 75%" in duel.note
    assert duel.match.awaiting_at(7).circuit.ops == on_screen
    assert duel.match.scores[1] == 100 - round(duel.chart.bars[0].value)
    assert duel.chart.bars[0].value == pytest.approx(duel.chart.bars[0].outline, abs=4)


def test_the_field_previews_the_attack_that_is_aimed_and_warns_of_self_harm(duel):
    duel.click(on_field(duel, "d5"))
    duel.type("4")
    assert duel.view.field._plan.attack.strike.victims == (1,)
    duel.click(on_field(duel, "c5"))
    assert "hits only you" in duel.view.panel.prompt.text()


def test_a_replay_gives_back_the_aim_with_its_cards(duel):
    duel.type("3")
    duel.place("x", 3)
    duel.tab.enter_replay()
    duel.tab.leave_replay()
    duel.press("end")
    assert duel.match.log[6] == "go d4 rifle f4 x:c"


def test_a_turn_by_keys_alone(duel):
    duel.type("3")
    duel.type("x")
    duel.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    duel.settle()
    duel.view.take_focus()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Space, Qt.Key.Key_1):
        duel.key(key)
    duel.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert duel.match.log[6::2] == ["go d4 rifle f4 x:p1", "go g4"]


def test_a_shield_survives_a_change_of_aim_and_refusals_say_why(duel):
    duel.place("h", 0)
    duel.type("2")
    assert "reaches nobody" in duel.note
    duel.click(on_field(duel, "a1"))
    assert "out of reach" in duel.note
    duel.type("3")
    duel.press("hold")
    duel.press("end")
    assert duel.match.log[-1] == "go d4 shield h"


def arrows(circuit):
    return [pytest.approx(Exact(circuit).bloch(qubit), abs=1e-9) for qubit in range(circuit.qubits)]


def test_the_dials_are_the_circuits_true_arrows_so_a_cards_phase_shows(duel):
    duel.type("3")
    plain = duel.bench.editor.dials[3]
    duel.place("h", 3)
    duel.place("x", 1)
    dials = duel.bench.editor.dials
    assert (plain[0] > 0.4, dials[3][0] < -0.4) == (True, True)
    duel.press("end")
    assert dials[:-1] == arrows(duel.match.awaiting_at(7).circuit)


def test_choosing_the_aimed_weapon_or_target_again_changes_nothing(duel):
    duel.click(on_field(duel, "d4"))
    duel.place("x", 3)
    duel.click_on(rifle := duel.view.tools.buttons["rifle"])
    duel.click(on_field(duel, "f4"))
    assert rifle.isChecked()
    duel.press("end")
    assert duel.match.log[6] == "go d4 rifle f4 x:c"


def test_a_grenade_is_never_aimed_at_the_thrower_alone_unasked(arcade):
    arcade.start(scripted("arena", seats=("human", "human")))
    arcade.type("4")
    assert "No rival is in range" in arcade.view.panel.prompt.text()
    arcade.press("end")
    assert "grenade" not in arcade.match.log[0]


def test_a_shield_that_raises_the_exposure_is_warned_of(arcade):
    arcade.start(scripted("arena", "go c7", "go g1", "go c5", "go g3", seats=("human", "human"), seed=3))
    arcade.click(on_field(arcade, "b5"))
    arcade.place("x", shield := len(arcade.bench.draft.setup.wires) - 1)
    assert ("from 40% to 60%, so you would take more" in arcade.note, "Careful" in arcade.view.panel.prompt.text()) == (
        True,
        True,
    )
    arcade.place("h", shield)
    assert ("lowers" in arcade.note, "Careful" in arcade.view.panel.prompt.text()) == (True, False)


def test_a_rivals_attack_stays_on_the_bench_until_the_player_moves(arcade):
    log = (*APPROACH, "go d4", "go f4 rifle d4", Result({0: 84, 1: 16}, ()))
    arcade.start(scripted("arena", *log, seats=("human", "easy"), seed=3))
    assert arcade.bench.editor.dials[:-1] == arrows(arcade.match.awaiting_at(8).circuit)
    arcade.place("x", 1)
    assert "That attack is over" in arcade.note
    arcade.place("h", 6)
    arcade.tab.enter_replay()
    arcade.tab.leave_replay()
    assert arcade.draft == "h:6"
    arcade.click(on_field(arcade, "d5"))
    assert (len(arcade.bench.draft.setup.wires), arcade.draft) == (1, "h:0")


def test_what_does_not_change_is_not_told_as_a_change():
    before = battle("d4", "d5")
    after = RULES.play(before, RULES.parse_move("go d4 knife d5 z:c"), Dice(0)).state
    events = RULES.resolve(after, Result({0: 1}, ()), Dice(0)).events
    assert "Z left the “firm footing” factor at 100%." in NARRATOR.story(events, [Side("A"), Side("B")])
    assert [words.loss(amount) for amount in (0, 0.4, 0.6)] == ["0", "0", "−1"]


@pytest.fixture
def workshop(arcade):
    arcade.window.show_tab("arena")
    arcade.click_on(arcade.view.tools.workshop)
    return arcade.tab.workshop.page


def read_event(path):
    return parse_event(path.read_text(encoding="utf-8"))


def heights(workshop):
    return [bar.value for bar in workshop.histogram.plot.chart.bars]


def run(arcade, workshop):
    workshop.histogram.buttons.press("run")
    arcade.wait(lambda: not arcade.tab.workshop.trials.stream.active)


def test_the_workshops_controls_change_the_circuit_and_the_damage(arcade, workshop):
    assert heights(workshop) == [37.5, 18.75, 0]
    workshop.form.rows[1].switch.click()
    workshop.form.rows[0].slider.setValue(40)
    for name in ("add_player", "add_constraint", "add_source"):
        workshop.form.widget().findChild(QPushButton, name).click()
    assert heights(workshop) == [50, 25, 0, 50]
    assert len(workshop.circuit.columns.setup.wires) == 2 * 4 + 2 + 2 + 2
    assert workshop.circuit.dials == arrows(damage_job(workshop.form.value, 0).circuit)
    run(arcade, workshop)
    assert heights(workshop) == pytest.approx([50, 25, 0, 50], abs=6)
    assert [bar.outline for bar in workshop.histogram.plot.chart.bars] == [50, 25, 0, 50]
    for _ in range(2):
        workshop.form.rows[0].remove.click()
    run(arcade, workshop)
    assert (heights(workshop), "nothing to run" in workshop.message.text()) == ([0] * 4, True)
    assert not workshop.grab().isNull()
    arcade.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert heights(workshop) == [30, 15, 0, 30]


def test_the_workshop_saves_opens_and_keeps_its_event(arcade, workshop, tmp_path):
    workshop.form.rows[3].slider.setValue(10)
    workshop.save_wanted.emit(path := tmp_path / "event.json")
    assert (event := read_event(path)).players[1].exposure == 10
    path.write_text('{"sources": [], "players": [{"exposure": 101}]}')
    workshop.open_file(path)
    assert workshop.message.text().startswith("event.json: players[0]: 'exposure'")
    arcade.restart()
    arcade.tab.open_workshop()
    assert arcade.tab.workshop.page.form.value == event


def test_a_workshop_edit_is_on_the_disk_at_once_and_a_drag_before_it_ends(arcade, workshop):
    path, slider = arcade.home / "saves" / "arena-workshop.json", workshop.form.rows[3].slider
    slider.setValue(10)
    assert read_event(path).players[1].exposure == 10
    handle, end = (slider.mapToGlobal(QPoint(x, slider.height() // 2)) for x in (slider.width() // 10 + 4, 999))
    arcade.hold(handle, end)
    assert slider.value() == 100
    arcade.wait(lambda: read_event(path).players[1].exposure == 100)
    arcade.release(end)


def test_a_crowd_is_shown_a_page_at_a_time(arcade, workshop, tmp_path):
    crowd = ",".join(f'{{"exposure": {k}}}' for k in range(30))
    (path := tmp_path / "crowd.json").write_text(f'{{"sources": [{{"damage": 100}}], "players": [{crowd}]}}')
    workshop.open_file(path)
    run(arcade, workshop)
    next(
        each for each in workshop.form.widget().findChildren(QPushButton) if each.accessibleName() == "Later players"
    ).click()
    assert heights(workshop) == pytest.approx(list(range(8, 16)), abs=4)
    assert "players 9 to 16" in workshop.heading.text()


def test_a_huge_event_is_shown_a_page_at_a_time_and_its_run_is_refused(arcade, workshop, tmp_path):
    (path := tmp_path / "huge.json").write_text(large.event(1000, 1000))
    workshop.open_file(path)
    assert len(workshop.form.rows) == 24 + 8
    assert len(workshop.circuit.columns.setup.wires) == 2 * 8 + 1 + 2
    buttons = workshop.form.widget().findChildren(QPushButton)
    next(each for each in buttons if each.accessibleName() == "Later sources and constraints").click()
    assert workshop.source.currentData() == 24
    workshop.form.rows[0].slider.setValue(7)
    assert workshop.form.value.sources[24].damage == 7
    run(arcade, workshop)
    assert "limit of 1,000 circuits" in workshop.message.text()


def test_the_coach_tells_staying_from_going(duel):
    coach, seen = duel.match.game.coach, duel.match.observe(0)
    assert [str(coach.describe(seen, RULES.parse_move(move))) for move in ("go d4", "go d5")] == [
        "Stay on d4",
        "Go to d5",
    ]
