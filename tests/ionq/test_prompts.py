"""What the prompts about money say, and where their buttons stand."""

from quantumarcade.jobs.remote_run import Stage
from tests.driving import scripted
from tests.ionq.online import HIT, QPU, agree, choose, pay_for_a_hit, rest, stage


def test_an_open_offer_counts_what_another_tab_pays(online):
    choose(online, QPU)
    online.start(scripted("teleport", "send"))
    rest(online)
    assert "Spent so far: $0.00." in online.note
    pay_for_a_hit(online)
    rest(online)
    online.window.show_tab("teleport")
    assert "Spent so far: $26.79." in online.note


def test_run_on_aer_keeps_its_side_and_owns_up_to_a_job_that_may_be_billed(online, ionq):
    def is_on_the_left():
        row = online.view.buttons
        return (
            row.layout().itemAt(0).widget() is row.find_button("run_on_aer")
            and row.layout().itemAt(1).widget().isVisible()
        )

    ionq.faults["submit"].extend([401, 503])
    choose(online, QPU)
    online.start(scripted("blackjack", *HIT))
    for expected, button in ((Stage.ASKING, "pay"), (Stage.FAILED, "proceed"), (Stage.ASKING, "pay")):
        rest(online)
        assert (stage(online), is_on_the_left()) == (expected, True)
        online.press(button)
        if button == "pay":
            agree()
    rest(online)
    assert (stage(online), is_on_the_left(), "may have billed" in online.note) == (Stage.UNSURE, True, True)
    online.press("run_on_aer")
    rest(online)
    assert "may have billed" in online.banner
