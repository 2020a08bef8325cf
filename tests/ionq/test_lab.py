import math

import pytest

from quantumarcade.quantum.circuit import Circuit, Op, parse_op
from quantumarcade.quantum.sheet import Sheet, numbered
from quantumarcade.quantum.sweeps import Knob, Sweep
from quantumarcade.storage.lab_findings import Mode
from tests.ionq.online import QPU, agree, can_pay, choose, restart
from tests.ionq.stand_in import KEY

CROSSED = Circuit(
    3, (parse_op("h:0"), Op("sx", 2, anti=(1,)), Op("sx", 2), Op("swap", 1, partners=(2,)), Op("measure", 1, bit=0)), 2
)


@pytest.fixture
def lab(online):
    choose(online, QPU)
    online.window.lab().open(Sheet(CROSSED, numbered(3)))
    return online.window.lab()


def test_a_paid_run_is_asked_for_survives_a_restart_and_stands_beside_aers(online, lab, ionq):
    buttons = lab.page.panel.buttons
    buttons.press("compare")
    online.wait(lambda: not lab.trials.is_busy)
    buttons.press("run")
    online.wait(lambda: can_pay(buttons))
    assert ("$25.79" in lab.page.panel.note.text.text(), len(ionq.jobs)) == (True, 0)
    ionq.status = "ready"
    buttons.press("pay")
    agree()
    online.wait(lambda: lab.trials.ticket and lab.trials.ticket.job_id)
    online.place("x", 0)
    assert lab.page.sheet.circuit == CROSSED
    ionq.status = "completed"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IONQ_API_KEY", KEY)
        patch.setenv("IONQ_API_URL", ionq.url)
        online.restart()
        lab = online.window.lab()
        online.wait(lambda: not lab.trials.is_busy)
    assert ([*lab.page.runs], len(ionq.jobs)) == (["aer", "aer:noisy", QPU], 1)
    assert (lab.page.runs["aer"].counts, lab.page.runs[QPU].share(0b01)) == ({0b01: 1024}, pytest.approx(1, abs=0.05))
    assert online.services.dispatcher.ledger.entries[0].fidelity.value == pytest.approx(1, abs=0.05)


def test_an_edit_withdraws_the_offer_and_a_dynamic_circuit_is_never_sent(online, lab, ionq):
    buttons = lab.page.panel.buttons
    buttons.press("run")
    online.wait(lambda: can_pay(buttons))
    online.place("h", 1)
    assert buttons.press("run")
    assert ("Nothing was sent" in lab.page.panel.note.text.text(), len(ionq.jobs)) == (True, 0)


TURNING = Sheet(Circuit(1, (Op("ry", 0, 1),)), numbered(1), sweep=Sweep(Knob("ry"), 0, math.pi, points=3))


def swept(lab):
    return lab.results.work(lab.page.sheet).readings.get(Mode.SWEEP, {}).get(QPU, ())


def test_a_sweep_asks_once_for_its_whole_price_and_is_kept_when_it_is_changed(online, lab, ionq):
    lab.open(TURNING)
    buttons = lab.page.panel.buttons
    buttons.press("run")
    online.wait(lambda: can_pay(buttons))
    assert ("$77.37" in lab.page.panel.note.text.text(), len(ionq.jobs)) == (True, 0)
    buttons.press("pay")
    agree()
    online.wait(lambda: not lab.trials.is_busy)
    assert [each.estimate("Z").value for each in swept(lab)] == pytest.approx([1, 0, -1], abs=0.15)
    assert {each.job_id for each in swept(lab)} == set(ionq.jobs)
    lab.page.instruments.observables.choose(0, 0, "X")
    assert not swept(lab)
    assert any(all(job in path.read_text() for job in ionq.jobs) for path in (online.home / "earlier").iterdir())


def test_a_sweep_goes_on_from_its_pending_job_after_a_restart(online, lab, ionq, monkeypatch):
    lab.open(TURNING)
    lab.trials.measured.connect(lambda: setattr(ionq, "status", "ready"))
    buttons = lab.page.panel.buttons
    buttons.press("run")
    online.wait(lambda: can_pay(buttons))
    buttons.press("pay")
    agree()
    online.wait(lambda: len(ionq.jobs) == 2 and lab.trials.ticket and lab.trials.ticket.job_id)
    restart(online, monkeypatch, lambda: setattr(ionq, "status", "completed"))
    lab = online.window.lab()
    online.wait(lambda: can_pay(lab.page.panel.buttons))
    assert ([each.job_id for each in swept(lab)], "$25.79" in lab.page.panel.note.text.text()) == ([*ionq.jobs], True)


def test_a_noise_tile_is_never_sent(online, lab, ionq):
    lab.open(Sheet(Circuit(1, (Op("bitflip", 0, error=0.1),)), numbered(1), sweep=Sweep.over(Knob("bitflip"))))
    lab.page.panel.buttons.press("run")
    assert ("can't run the tile “Bit flip”" in lab.page.panel.note.text.text(), len(ionq.jobs)) == (True, 0)
