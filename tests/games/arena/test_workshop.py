import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QPushButton

from quantumarcade.games.arena.circuit import damage_job
from quantumarcade.games.arena.damage_event import parse_event
from quantumarcade.quantum.exact import Exact
from tests import large


def arrows(circuit):
    return [pytest.approx(Exact(circuit).bloch(qubit), abs=1e-9) for qubit in range(circuit.qubits)]


@pytest.fixture
def workshop(arcade):
    arcade.window.show_tab("arena")
    arcade.click_on(arcade.view.workshop_button)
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
