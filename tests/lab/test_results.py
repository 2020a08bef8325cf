"""Results travel with their circuit."""

import json

import pytest

from quantumarcade.quantum.backends import AER, Backend
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.measurement import AerNoise
from quantumarcade.quantum.sheet import Sheet, numbered
from quantumarcade.storage.lab_work import Work, dump_work, job_of, parse_work, too_large
from quantumarcade.storage.runs import finished_run
from quantumarcade.ui.lab.draft import BLANK
from quantumarcade.ui.lab.exports import OWN
from quantumarcade.ui.lab.opening import read_for_the_lab

QPU = Backend("ionq:qpu.forte-1")
COIN = Sheet(Circuit(1, (Op("h", 0),)), numbered(1))
RATES = "Noise: 0.1%, 1%, 0.5%."


def work_with(sheet, **counts):
    backends = {"aer": AER, "qpu": QPU}
    runs = {backends[name]: finished_run(job_of(sheet, 1), each, backends[name], None) for name, each in counts.items()}
    return Work(sheet, runs)


def wide(bits):
    return Sheet(Circuit(1, (Op("x", 0), Op("measure", 0, bit=bits - 1)), bits), numbered(1))


def counts_in(runs):
    return {backend: shots.counts for backend, shots in runs.items()}


def read_in(arcade, text):
    lab = arcade.window.lab()
    lab.import_text(text, "A test")
    arcade.wait(lambda: not lab.file_jobs)
    return lab


def run(arcade, button):
    lab = arcade.window.lab()
    lab.page.panel.buttons.press(button)
    arcade.wait(lambda: not lab.trials.is_busy)
    return counts_in(lab.page.runs)


def test_results_come_back_from_save_as_and_earlier_work_with_their_noise_rates(arcade, tmp_path):
    lab = read_in(arcade, 'OPENQASM 2.0; include "qelib1.inc"; qreg q[2]; h q[0];')
    counts = run(arcade, "compare")
    arcade.services.settings.change(noise=AerNoise(0.2, 0.2, 0.2))
    assert RATES in lab.page.histogram.plot.chart.caption
    lab.exporting.write(OWN, saved := tmp_path / "mine.qcircuit")
    lab.open(BLANK)
    (kept,) = (arcade.home / "earlier").iterdir()
    assert kept.read_text() == saved.read_text()
    arcade.restart()
    lab = read_in(arcade, saved.read_text())
    assert counts_in(lab.page.runs) == counts
    assert RATES in lab.page.histogram.plot.chart.caption
    assert read_for_the_lab(saved.read_text())[1] == []


def test_a_paid_result_is_kept_when_its_circuit_is_edited(arcade):
    lab = read_in(arcade, dump_work(work_with(COIN, qpu={0: 3, 1: 4})))
    arcade.place("x", 0)
    (kept,) = (arcade.home / "earlier").iterdir()
    assert not lab.page.runs
    assert counts_in(parse_work(kept.read_text()).runs) == {QPU: {0: 3, 1: 4}}


def test_results_that_are_too_wide_to_store_are_owned_up_to(arcade, tmp_path):
    lab = arcade.window.lab()
    lab.open(wide(1025))
    run(arcade, "run")
    assert "too large to be saved" in arcade.banner
    lab.exporting.write(OWN, tmp_path / "wide.qcircuit")
    assert "too large to be saved" in lab.page.panel.note.text.text()
    lab.open(BLANK)
    assert "not all its results" in lab.page.panel.note.text.text()


def test_results_of_more_than_64_bits_are_stored():
    work = work_with(wide(1024), aer={1 << 1023: 5})
    assert counts_in(parse_work(dump_work(work)).runs) == counts_in(work.runs)


def test_where_room_is_short_the_paid_run_gets_it(monkeypatch):
    monkeypatch.setattr("quantumarcade.storage.lab_work.MAX_FILE_BYTES", 3500)
    counts = dict.fromkeys(range(100), 1)
    assert too_large(work_with(wide(8), aer=counts, qpu=counts)) == ["aer"]


@pytest.mark.parametrize(("change", "runs"), [({"gates": ["x:0"]}, []), ({"title": "Mine", "wires": ["a"]}, ["aer"])])
def test_results_are_left_out_of_a_file_whose_gates_were_edited_by_hand(change, runs):
    work, warnings = read_for_the_lab(json.dumps(json.loads(dump_work(work_with(COIN, aer={0: 1}))) | change, indent=2))
    assert list(work.runs) == runs
    assert warnings == ([] if runs else ["The file's results are left out. The circuit was changed after it was run."])
