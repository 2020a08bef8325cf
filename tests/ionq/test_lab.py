import pytest

from quantumarcade.quantum.circuit import Circuit, Op, parse_op
from quantumarcade.quantum.sheet import Sheet, numbered
from tests.ionq.online import QPU, agree, can_pay, choose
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
    assert online.services.dispatcher.ledger.entries[0].fidelity == pytest.approx(1, abs=0.05)


def test_an_edit_withdraws_the_offer_and_a_dynamic_circuit_is_never_sent(online, lab, ionq):
    buttons = lab.page.panel.buttons
    buttons.press("run")
    online.wait(lambda: can_pay(buttons))
    online.place("h", 1)
    assert buttons.press("run")
    assert ("Nothing was sent" in lab.page.panel.note.text.text(), len(ionq.jobs)) == (True, 0)
