"""What it takes to spend money, and when the question goes away."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quantumarcade.jobs.ledger import Ledger
from quantumarcade.jobs.remote_run import Stage
from quantumarcade.quantum.backends import AER, Backend
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.storage.folder import DataFolder
from tests.driving import LEFT, NO_KEYS, scripted
from tests.ionq.online import HIT, QPU, agree, can_pay, choose, rest, stage

COIN = Sheet(Circuit(1, (Op("h", 0),)), ("q",))


@pytest.fixture
def asked(online):
    choose(online, QPU)
    online.start(scripted("blackjack", *HIT))
    rest(online)
    return online


def only_next(arcade):
    menu = arcade.window.top_bar.backend_menu
    menu.aboutToShow.emit()
    return next(each for each in menu.actions() if each.text() == "Next measurement only: IonQ forte-1 (paid)")


def test_no_clicking_and_no_held_key_pays(asked, ionq):
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_P, Qt.Key.Key_Y):
        asked.press("pay")
        sheet = QApplication.activePopupWidget()
        for _ in range(5):
            QTest.keyClick(sheet.typed, key)
            QTest.mouseDClick(sheet.confirm, LEFT, NO_KEYS)
            QTest.mouseClick(sheet.confirm, LEFT, NO_KEYS)
        assert stage(asked) is Stage.ASKING
        sheet.close()
    asked.press("pay")
    assert QApplication.activePopupWidget().confirm.text() == "Pay $25.79"
    agree()
    rest(asked)
    assert len(ionq.jobs) == 1


@pytest.mark.parametrize("change", [{"shots": 200}, {"backend": AER}, {"backend": Backend("ionq:qpu.tempo-1")}])
def test_the_open_question_closes_when_its_terms_change(asked, ionq, change):
    asked.press("pay")
    asked.services.settings.change(**change)
    assert QApplication.activePopupWidget() is None
    rest(asked)
    assert not ionq.jobs


def test_a_price_that_rose_while_the_question_stood_is_shown_and_not_paid(asked, ionq):
    asked.press("pay")
    ionq.price = 168.2
    agree()
    rest(asked)
    assert "$168.20" in asked.note
    assert not ionq.jobs


def test_the_workshops_question_goes_away_with_the_backend(online, ionq):
    choose(online, QPU)
    online.window.show_tab("arena")
    online.tab.open_workshop()
    buttons = online.tab.workshop.page.histogram.buttons
    buttons.press("run")
    online.wait(lambda: can_pay(buttons))
    online.window.top_bar.backend_chosen.emit(AER)
    assert buttons.find_button("pay") is None
    assert buttons.find_button("run")


def test_the_lab_sends_only_its_next_run_to_hardware(online, ionq):
    assert not only_next(online).isEnabled()
    assert "Open a game or the Lab first." in only_next(online).toolTip()
    lab = online.window.lab()
    lab.open(COIN)
    buttons = lab.page.panel.buttons
    only_next(online).trigger()
    buttons.press("run")
    online.wait(lambda: can_pay(buttons))
    buttons.press("pay")
    agree()
    online.wait(lambda: not lab.trials.is_busy)
    buttons.press("run")
    online.wait(lambda: not lab.trials.is_busy)
    assert len(lab.page.runs) == 2
    assert len(ionq.jobs) == 1


def test_a_game_keeps_its_one_off_backend_when_the_shots_change(online, ionq):
    online.start(scripted("blackjack", HIT[0]))
    only_next(online).trigger()
    online.press("stand")
    rest(online)
    online.services.settings.change(shots=200)
    rest(online)
    assert stage(online) is Stage.ASKING


def test_a_free_job_is_never_said_to_cost_anything(online, ionq):
    choose(online, "ionq:simulator")
    ionq.faults["submit"].append(503)
    lab = online.window.lab()
    lab.open(COIN)
    lab.page.panel.buttons.press("run")
    online.wait(lambda: lab.page.panel.buttons.find_button("proceed"))
    assert lab.page.panel.note.text.text().endswith("IonQ may have the job all the same.")


def test_costs_in_usd_of_either_case_make_one_total(tmp_path):
    job = {"game": "lab", "backend": QPU, "when": "", "state": "completed", "cost": 25}
    jobs = [job | {"token": unit, "unit": unit} for unit in ("usd", "USD")]
    (tmp_path / "jobs.json").write_text(json.dumps({"format": 1, "jobs": jobs}))
    assert Ledger(DataFolder(tmp_path)).spending() == "Spent so far: $50.00."
