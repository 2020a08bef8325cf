"""The teacher's caps and PIN, against a stand-in for IonQ."""

import json

import pytest
from PySide6.QtWidgets import QApplication

from quantumarcade.cli import main
from quantumarcade.jobs.budget import Budget
from quantumarcade.jobs.ionq.replies import Price
from quantumarcade.jobs.ledger import Ledger, State
from quantumarcade.jobs.remote_run import Stage
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Ticket
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.lock import Lock
from tests.driving import scripted, type_pin
from tests.ionq.online import HIT, QPU, agree, choose, pay, rest, stage
from tests.ionq.stand_in import KEY


def send(ledger, token, dollars):
    ledger.open(Ticket(token, 1, QPU), "lab", Price(dollars))


def test_jobs_in_flight_and_other_windows_count_and_failed_ones_do_not(home):
    (lock := Lock(home)).set_caps(100, None)
    ledger = Ledger(DataFolder(home))
    budget = Budget(lock, ledger)
    send(ledger, "a", 30.1)
    send(Ledger(DataFolder(home / "copy-2")), "b", 40.2)
    assert budget.objection(Price(29.7)) is None
    assert "$70.30 of today's cap of $100.00" in str(budget.objection(Price(29.71)))
    ledger.update("a", State.UNKNOWN)
    assert budget.objection(Price(59.8))
    ledger.update("a", State.FAILED)
    assert budget.objection(Price(59.8)) is None
    assert all("no price in dollars" in str(budget.objection(price)) for price in (Price(), Price(1, "EUR")))


def test_yesterdays_jobs_count_only_in_all(home):
    send(Ledger(DataFolder(home)), "a", 60)
    jobs = json.loads((home / "jobs.json").read_text())
    jobs["jobs"][0]["when"] = "2020-01-01 10:00"
    (home / "jobs.json").write_text(json.dumps(jobs))
    (lock := Lock(home)).set_caps(50, 100)
    assert Budget(lock, Ledger()).objection(Price(40)) is None
    assert "the cap of $100.00" in str(Budget(lock, Ledger()).objection(Price(45)))
    (home / "jobs.json").write_text("{")
    assert "can't be checked" in str(Budget(lock, Ledger()).objection(Price(1)))


@pytest.mark.parametrize("when", ["before the offer", "while the question stands"])
def test_a_job_over_the_cap_is_never_sent(online, ionq, when):
    online.services.gate.lock.set_caps(None, 30)
    ledger = online.services.dispatcher.ledger
    choose(online, QPU)
    if when == "before the offer":
        send(ledger, "other", 10)
    online.start(scripted("blackjack", *HIT))
    rest(online)
    if when != "before the offer":
        send(ledger, "other", 10)
        pay(online)
        rest(online)
    assert (stage(online), ionq.jobs) == (Stage.FAILED, {})
    assert "$10.00 of the cap of $30.00" in online.note


def test_the_pin_stands_before_a_paid_backend_and_before_each_payment(online, ionq):
    online.services.gate.lock.set_pin("27182")
    online.window.top_bar.backend_chosen.emit(QPU)
    assert online.services.settings.now.backend == AER
    type_pin("27182")
    online.start(scripted("blackjack", *HIT))
    rest(online)
    online.press("pay")
    type_pin("pay")
    assert (stage(online), ionq.jobs) == (Stage.ASKING, {})
    type_pin("27182")
    agree()
    rest(online)
    assert (len(ionq.jobs), QApplication.activePopupWidget()) == (1, None)


def test_commands_obey_the_pin_and_add_up_under_the_cap(home, ionq, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("IONQ_API_KEY", KEY)
    monkeypatch.setenv("IONQ_API_URL", ionq.url)
    (lock := Lock(home)).set_pin("27182")
    lock.set_caps(30, None)
    (circuit := tmp_path / "one.qcircuit").write_text('{"format": 1, "wires": ["q"], "gates": ["x:0"]}')
    command = ["run", str(circuit), "--backend", QPU, "--yes"]
    assert (main(command), "QUANTUMARCADE_PIN" in capsys.readouterr().err) == (2, True)
    monkeypatch.setenv("QUANTUMARCADE_PIN", "27182")
    assert (main(command), main(command), len(ionq.jobs)) == (0, 1, 1)
    assert "today's cap" in capsys.readouterr().err
