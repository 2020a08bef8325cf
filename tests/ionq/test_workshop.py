"""The Workshop's paid results and pending job are looked after like the Lab's."""

import pytest

from tests.ionq.online import QPU, agree, can_pay, choose, restart

TWO_SOURCES = '{"sources": [{"damage": 30}, {"damage": 40}], "players": [{}]}'


def workshop_of(arcade):
    arcade.window.show_tab("arena")
    arcade.tab.open_workshop()
    return arcade.tab.workshop


def pay_in(arcade, workshop):
    arcade.wait(lambda: can_pay(workshop.page.histogram.buttons))
    workshop.page.histogram.buttons.press("pay")
    agree()


def damage(workshop):
    chart = workshop.page.histogram.plot.chart
    return chart.bars[0].value if chart.title == "Measured damage" else None


def test_a_paid_run_survives_restarts_an_edit_and_save_as(online, ionq, monkeypatch, tmp_path):
    workshop = workshop_of(online)
    online.services.settings.change(backend=QPU)
    workshop.page.load(TWO_SOURCES)
    workshop.page.histogram.buttons.press("run")
    ionq.status = "ready"
    pay_in(online, workshop)
    online.wait(lambda: workshop.trials.ticket and workshop.trials.ticket.job_id)
    restart(online, monkeypatch)
    ionq.status = "completed"
    workshop = workshop_of(online)

    def hold_the_second_job():
        ionq.status = "ready"

    workshop.trials.measured.connect(hold_the_second_job)
    pay_in(online, workshop)  # the first job is found, and the second is asked for anew
    online.wait(lambda: workshop.trials.ticket and workshop.trials.ticket.job_id)
    restart(online, monkeypatch)
    ionq.status = "completed"
    workshop = workshop_of(online)
    online.wait(lambda: not workshop.trials.is_busy)
    measured = damage(workshop)
    assert measured == pytest.approx(70, abs=7)
    assert len(ionq.jobs) == 2

    workshop.page.save_wanted.emit(saved := tmp_path / "event.json")
    workshop.page.load('{"sources": [{"damage": 5}], "players": [{}]}')
    assert damage(workshop) is None
    (kept,) = (online.home / "earlier").glob("*.json")
    for path in (kept, saved):
        workshop.page.load('{"sources": [{"damage": 5}], "players": [{}]}')
        online.window.open_file(path)
        assert damage(workshop) == measured

    saved.write_text(TWO_SOURCES.replace("30", "31"))
    online.window.open_file(saved)
    assert damage(workshop) is None
    assert "belong to another event" in workshop.page.message.text()


def test_nothing_is_sent_if_the_ticket_cannot_be_saved_and_no_retry_saves_it(online, ionq):
    workshop = workshop_of(online)
    choose(online, "ionq:simulator")
    (obstacle := online.home / "saves" / "arena-workshop.json.qruns").mkdir()
    workshop.page.histogram.buttons.press("run")
    assert "Nothing was sent" in workshop.page.message.text()
    obstacle.rmdir()
    assert online.folder.save_all()
    assert "ticket" not in obstacle.read_text()
    assert ionq.requests["submit"] == 0
