"""Experiments by hand in the window, and what is kept of them."""

import csv
import json
import math
import subprocess
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quantumarcade.errors import BadInput
from quantumarcade.formats.exports import export
from quantumarcade.formats.reading import read_circuit
from quantumarcade.quantum.analysis import exact_odds
from quantumarcade.quantum.backends import AER, NOISY_AER
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.experiments import signed_sum
from quantumarcade.quantum.gates import NOISES
from quantumarcade.quantum.sheet import Sheet, dump_sheet, parse_sheet
from quantumarcade.quantum.tally import Tally
from quantumarcade.storage.lab_findings import Mode
from quantumarcade.ui.lab.draft import BLANK
from quantumarcade.ui.lab.exports import FINDINGS, OWN, REPORT
from quantumarcade.ui.lab.opening import read_for_the_lab
from quantumarcade.widgets.bench.draft import Edit
from tests.lab.sheets import example, note, odds, sheet

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def run(arcade, lab, button="run"):
    assert lab.page.panel.buttons.press(button)
    arcade.wait(lambda: not lab.trials.is_busy)


def series(lab, mode):
    return lab.results.work(lab.page.sheet).readings.get(mode, {})


def pin(lab):
    lab.page.instruments.observables.buttons.press("pin")


def name_it(name):
    box = QApplication.activePopupWidget().box
    QTest.keyClicks(box, name)
    QTest.keyClick(box, Qt.Key.Key_Return)


def retype(box, text):
    box.selectAll()
    QTest.keyClicks(box, text)
    QTest.keyClick(box, Qt.Key.Key_Return)


def exported(name, given):
    return export(name, given, Tally(1, None, {})).decode()


def test_deutsch_jozsa_is_certain_on_its_metered_wires_and_run_still_reads_all(arcade, lab):
    lab.open(given := example("Jozsa"))
    run(arcade, lab)
    assert odds(lab) == {"11": 1}
    assert exact_odds(read_circuit(exported("qasm3", given))[0].circuit).possible() == pytest.approx({0b11: 1})
    assert exact_odds(read_circuit(dump_sheet(given))[0].circuit).possible().keys() == {0b011, 0b111}
    lab.page.histogram.buttons.press("reads")
    assert (odds(lab).keys(), [*lab.page.runs]) == ({"011", "111"}, [AER])


def test_a_released_file_with_a_meter_still_charts_every_wire(lab):
    old = parse_sheet('{"format": 1, "wires": ["a", "b"], "gates": ["x:1", {"gate": "measure", "on": [0]}]}')
    lab.open(parse_sheet(dump_sheet(old)))
    assert odds(lab) == {"10": 1}


def test_chsh_reaches_its_quantum_value_and_the_table_outlasts_other_circuits_and_a_restart(arcade, lab):
    lab.open(example("CHSH"))
    pin(lab)
    assert "Measure first" in note(lab)
    run(arcade, lab)
    pin(lab)
    pins = lab.page.instruments.pins
    arcade.click_on(pins.signs[2])
    measured, exact = signed_sum(lab.results.pins)
    assert (exact, measured.error) == pytest.approx((8**0.5, 0.044), abs=0.003)
    assert abs(measured.value - exact) < 3 * measured.error
    assert pins.total.text() == f"S = {measured}"
    pin(lab)
    assert ("already" in note(lab), len(lab.results.pins)) == (True, 4)

    lab.open(sheet(1, "x:0"))
    run(arcade, lab, "compare")
    pin(lab)
    rows = lab.results.pins
    assert [(each.reading.backend, each.exact) for each in rows[4:]] == [(AER, -1), (NOISY_AER, -1)]
    arcade.restart()
    lab = arcade.window.lab()
    assert lab.results.pins == rows
    lab.page.instruments.set_mode(Mode.OBSERVABLES)
    table = lab.page.instruments.pins.table
    table.itemActivated.emit(table.topLevelItem(0), 0)
    assert lab.page.sheet == example("CHSH")
    lab.page.instruments.pins.buttons.press("clear")
    kept = [read_for_the_lab(path.read_text())[0].pins for path in (arcade.home / "earlier").iterdir()]
    assert (lab.results.pins, rows in kept) == ((), True)


def test_an_exact_value_follows_a_drag(arcade, lab):
    arcade.click_on(lab.page.instruments.buttons[Mode.OBSERVABLES])
    panel = lab.page.instruments.observables
    panel.choose(0, 0, "X")
    arcade.hold(arcade.tile("h"), slot := arcade.slot(0))
    assert (arcade.draft, panel.exact[0].text()) == ("", "1.000")
    arcade.release(slot)
    lab.page.footer.more.click()
    assert lab.page.sheet.observables == ("XIII",)


def test_a_sweep_follows_its_curve_is_saved_and_comes_back_with_undo(arcade, lab, tmp_path):
    lab.open(example("three-qubit"))
    panel = lab.page.instruments.sweep
    retype(panel.stop, "150%")
    assert lab.page.panel.buttons.press("run")
    assert ("not a chance" in note(lab), lab.trials.is_busy) == (True, False)
    retype(panel.stop, "0,5")
    panel.points.setValue(6)
    run(arcade, lab)
    readings = series(lab, Mode.SWEEP)[AER]
    for step, reading in enumerate(readings):
        value, error = reading.estimate("1III")
        assert abs(value - (3 * (step / 10) ** 2 - 2 * (step / 10) ** 3)) <= 4 * error
    arcade.wait(lambda: "Lines: exact" in panel.caption.text())
    assert (len(readings), panel.plot.in_words.count("±")) == (6, 12)
    arcade.place("x", 3)
    assert not series(lab, Mode.SWEEP)
    arcade.key(Qt.Key.Key_Z, CTRL)
    lab.exporting.write(OWN, path := tmp_path / "code.qcircuit")
    work, warnings = read_for_the_lab(path.read_text())
    assert (work.readings, warnings) == ({Mode.SWEEP: {AER: readings}}, [])
    edited = json.loads(path.read_text()) | {"observables": ["Z III"]}
    assert "changed after it was run" in read_for_the_lab(json.dumps(edited))[1][0]


def test_a_sweep_shows_its_progress_and_cancel_keeps_the_points_so_far(arcade, lab):
    lab.open(example("fringe"))
    lab.page.panel.buttons.press("run")
    panel = lab.page.instruments.sweep
    seen = []

    def cancel_at_the_third():
        if lab.trials.progress[0] == 2 and not seen:
            seen.append((panel.progress.value(), panel.progress.maximum()))
            lab.page.panel.buttons.press("cancel")

    lab.trials.changed.connect(cancel_at_the_third)
    arcade.wait(lambda: not lab.trials.is_busy)
    assert (seen, len(series(lab, Mode.SWEEP)[AER])) == ([(2, 33)], 2)


def test_a_sweep_with_nothing_to_turn_says_so(lab):
    lab.page.instruments.set_mode(Mode.SWEEP)
    lab.page.panel.buttons.press("run")
    assert "needs something to turn" in note(lab)


def test_a_noise_tile_takes_a_chance_and_a_note_its_words_which_cost_no_results(arcade, lab):
    arcade.place("bitflip", 0)
    arcade.type("25")
    assert (odds(lab), lab.page.sheet.circuit.ops[0].error) == ({"000": 0.75, "001": 0.25}, 0.1)
    run(arcade, lab)
    assert lab.page.sheet.circuit.ops == (Op("bitflip", 0, error=0.25),)
    assert all(bar.error == pytest.approx(0.0135, abs=0.001) for bar in lab.page.histogram.plot.chart.bars[:2])
    assert "±" in lab.page.histogram.plot.chart.legend[0][1]
    arcade.place("barrier", 1)
    arcade.place("note", 2)
    arcade.type("<b>$x$")
    arcade.key(Qt.Key.Key_Return)
    lab.page.footer.more.click()
    assert lab.page.sheet.circuit.ops[1:] == (Op("barrier", 0, partners=(1, 2, 3)), Op("note", 2, text="<b>$x$"))
    assert arcade.bench.editor.settled.draft == [0, 1, 2]
    arcade.key(Qt.Key.Key_Z, CTRL)
    assert [*lab.page.runs] == [AER]
    arcade.key(Qt.Key.Key_A, CTRL)
    arcade.key(Qt.Key.Key_C, CTRL)
    assert (QGuiApplication.clipboard().text(), note(lab)) == ("", "Click a slot and paste.")


def test_a_box_is_made_reused_inverted_moved_controlled_and_opened(arcade, lab):
    lab.open(sheet(3, "h:0 cx:0,1 s:1"))
    arcade.drag(arcade.slot(1, 0), arcade.slot(0, 2))
    arcade.key(Qt.Key.Key_G, CTRL)
    name_it("Pair")
    assert [(op.box.name, op.targets) for op in lab.page.draft.ops] == [("Pair", (0, 1))]
    arcade.place("box", 0)
    arcade.key(Qt.Key.Key_I, CTRL | SHIFT)
    assert ([op.box.name for op in lab.page.draft.ops], odds(lab)) == (["Pair", "Pair†"], {"000": 1})
    arcade.place("control", 2, 1)
    arcade.drag(arcade.slot(0, 1), arcade.slot(2, 1))
    assert (lab.page.draft.ops[1].targets, lab.page.draft.ops[1].controls) == ((1, 2), (0,))
    before = odds(lab)
    arcade.click(arcade.slot(1, 1))
    arcade.key(Qt.Key.Key_G, CTRL | SHIFT)
    inside = QApplication.activePopupWidget()
    assert ([str(piece.op) for piece, _ in inside.editor.columns.fixed], len(lab.page.draft.ops)) == (
        ["sdg:1", "cx:0,1", "h:0"],
        2,
    )
    inside.unpack.click()
    assert [tile.box.name for tile in lab.page.draft.setup.palette if tile.box] == ["Pair", "Pair†"]
    assert (" ".join(map(str, lab.page.draft.ops[1:])), odds(lab)) == ("csdg:0,2 ccx:0,1,2 ch:0,1", before)


def test_a_box_takes_in_a_gate_between_its_own_and_refuses_a_meter(arcade, lab):
    lab.open(sheet(2, "h:0 cx:0,1 h:1 cx:0,1"))
    before = odds(lab)
    lab.page.selection.select(
        (arcade.bench.editor.settled.slot_of(0), replace(arcade.bench.editor.settled.slot_of(3), wire=0))
    )
    arcade.key(Qt.Key.Key_G, CTRL)
    name_it("All")
    assert ([len(op.box.body) for op in lab.page.draft.ops], odds(lab)) == ([4], before)
    arcade.place("measure", 0)
    arcade.key(Qt.Key.Key_A, CTRL)
    arcade.key(Qt.Key.Key_G, CTRL)
    assert "Leave “Measure” out" in note(lab)


def test_the_report_holds_the_name_date_results_noise_rates_and_job_ids(arcade, lab, tmp_path):
    lab.open(example("CHSH"))
    run(arcade, lab)
    pin(lab)
    lab.open(replace(example("Grover?"), title="$Zoë$ <b>"))
    for mode in Mode:
        lab.page.instruments.set_mode(mode)
        run(arcade, lab, "compare")
    lab.exporting.author = "Ada"
    lab.exporting.conclusion = "It rises,\nand falls."
    lab.exporting.write(REPORT, path := tmp_path / "report.pdf")
    arcade.wait(lambda: not lab.file_jobs)
    text = " ".join(subprocess.run(["pdftotext", path, "-"], check=True, capture_output=True, text=True).stdout.split())
    work = lab.results.work(lab.page.sheet)
    jobs = [*work.runs.values(), *(each.reading for each in work.pins), *series(lab, Mode.SWEEP)[NOISY_AER]]
    wanted = ["$Zoë$ <b>", "Ada", date.today().isoformat(), "1,024 shots", "0.1% one-qubit", "Rounds of “Grover”"]
    wanted += [
        f"S = {signed_sum(work.pins)[0]}",
        "Alice",
        "It rises, and falls.",
        "Inside Grover",
        *(each.job_id for each in jobs),
    ]
    assert [each for each in wanted if each not in text] == []


def test_the_script_has_the_tiles_and_other_formats_refuse_them_by_name(capsys):
    ops = (*(Op(kind, 0, error=0) for kind in NOISES), Op("bitflip", 0, error=1), Op("note", 0, text="'\\"))
    given = Sheet(Circuit(2, (*ops, Op("barrier", 0, partners=(1,)))), ("a", "b"))
    exec(exported("qiskit", given), {})
    assert capsys.readouterr().out == "{'01': 1024}\n"
    for name in ("qasm2", "qasm3", "quirk"):
        with pytest.raises(BadInput, match="Bit flip"):
            exported(name, given)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"observables": ["ZZ"]}, "for each wire"),
        ({"observables": ["III"]}, "for each wire"),
        ({"reads": "some"}, "'reads'"),
        ({"sweep": {"gate": "h", "from": 0, "to": 1}}, "can be turned"),
        ({"sweep": {"gate": "damp", "from": 0, "to": 2}}, "settings that its gate can have"),
        ({"sweep": {"gate": "ry", "from": 0, "to": 1, "points": 10**9}}, "2 to 101"),
    ],
)
def test_a_wrong_experiment_in_a_file_is_refused_with_its_cause(change, cause):
    with pytest.raises(BadInput, match=cause):
        parse_sheet(json.dumps(json.loads(dump_sheet(BLANK)) | change))


def test_a_character_that_xml_forbids_reaches_no_picture():
    given = parse_sheet('{"format": 1, "wires": ["a\\ufffeb"], "gates": []}')
    assert given.names == ("ab",)


def test_each_backend_has_its_own_sum_and_neither_an_example_nor_a_file_adds_to_it(arcade, lab, tmp_path):
    lab.open(example("CHSH"))
    run(arcade, lab, "compare")
    pin(lab)
    panel = lab.page.instruments.pins
    for row in (2, 6):
        panel.signs[row].click()
    assert (panel.total.text().count("S = 2."), "Exactly 2.828." in panel.caption.text()) == (2, True)
    lab.exporting.write(OWN, path := tmp_path / "theirs.qcircuit")
    theirs = lab.results.pins
    lab.page.header.example_chosen.emit(example("CHSH"))
    assert (panel.total.text(), len(lab.results.pins)) == ("", 8)
    run(arcade, lab)
    pin(lab)
    lab.import_text(path.read_text(), "theirs")
    arcade.wait(lambda: not lab.file_jobs)
    assert (lab.results.pins, "earlier work" in note(lab)) == (theirs, True)


def test_a_sweep_is_exported_as_numbers_and_reopens_on_its_plot(arcade, lab, tmp_path):
    lab.open(replace(sheet(1, "ry(1):0"), names=("=a",)))
    lab.page.instruments.set_mode(Mode.SWEEP)
    run(arcade, lab)
    lab.exporting.write(FINDINGS[1], path := tmp_path / "results.csv")
    arcade.wait(lambda: not lab.file_jobs)
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    assert (len(rows), rows[0]["observable"]) == (21, "⟨Z(=a)⟩")
    assert all(abs(float(row["value"]) - math.cos(float(row["setting"]))) < 0.13 for row in rows)
    arcade.restart()
    assert arcade.window.lab().page.instruments.mode is Mode.SWEEP


def test_typing_after_a_click_on_a_gate_sets_its_angle(arcade, lab):
    lab.open(sheet(1, "ry(1):0"))
    arcade.click(arcade.slot(0, 0))
    arcade.type("pi/4")
    arcade.key(Qt.Key.Key_Return)
    assert arcade.draft == "ry(pi/4):0"


def test_a_second_dot_on_a_wire_goes_to_the_gate_that_lacks_one(arcade, lab):
    lab.open(sheet(3, "h:0 cx:0,1 x:2"))
    arcade.place("control", 0, 1)
    assert arcade.draft == "h:0 cx:0,1 cx:0,2"


def test_a_tiles_editor_closes_when_a_narrower_circuit_takes_its_place(arcade, lab):
    lab.open(sheet(3, "h:0 " * 60))
    arcade.place("bitflip", 0)
    assert lab.page.tile_editor.isVisible()
    lab.page.draft.commit(Edit(lab.page.draft.ops, ()))
    assert (lab.page.tile_editor.isVisible(), arcade.draft) == (False, "")
