"""The real window, its worker and the real client, against the stand-in."""

import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from quantumarcade.cli.self_test.playthrough import Playthrough
from quantumarcade.games import GAMES
from quantumarcade.jobs.remote_run import Stage
from quantumarcade.quantum.backends import AER, NOISY_IONQ_SIMULATOR
from quantumarcade.quantum.measurement import Result, Ticket
from quantumarcade.ui.app.top_bar import JOBS, SETTINGS
from tests.driving import scripted
from tests.ionq.online import HIT, QPU, agree, can_pay, choose, go_on, pay, pay_for_a_hit, queued, rest, restart, stage
from tests.ionq.stand_in import KEY


def test_settings_name_the_key_list_the_backends_and_own_up_to_having_no_keyring(online):
    panel = online.window.pages[SETTINGS].account
    rows = [[panel.devices.topLevelItem(row).text(column) for column in range(5)] for row in range(3)]
    assert "“<b>Room 12</b>”" in panel.status.text()
    assert rows == [
        ["IonQ simulator", "29", "available", "0 s", "free"],
        ["IonQ noisy simulator (forte-1)", "29", "available", "0 s", "free"],
        ["IonQ forte-1", "36", "available", "2.0 h", "paid"],
    ]
    assert panel.key.echoMode() == QLineEdit.EchoMode.Password
    assert "only until you quit" in panel.keeping.text()
    for key, expected in (("wrong", "does not accept this API key"), ("", "no IonQ API key")):
        panel.key.setText(key) if key else online.click_on(panel.forget)
        online.click_on(panel.test)
        online.wait(lambda expected=expected: expected in panel.status.text())


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_finished_on_ionq_with_one_job_for_each_measurement(online, ionq, game):
    choose(online, "ionq:simulator")
    online.window.services.settings.change(reduce_motion=True)
    short = {"blackjack": {"hands": 2}, "monopoly": {"turns": 2, "rounds": 2}}.get(game, {})
    online.start(scripted(game, seats=("human", "random")[: len(GAMES[game].default_seats)], **short))
    Playthrough(online.window, GAMES[game], None).run()
    results = [entry for entry in online.match.log if isinstance(entry, Result)]
    assert [result.job_id for result in results] == list(ionq.jobs)
    sends = [result.backend == NOISY_IONQ_SIMULATOR for result in results]
    assert sends == [bool(result.twin) for result in results]
    assert any(sends) == (game == "teleport")


def test_a_paid_job_is_confirmed_with_its_price_and_added_to_the_total(online, ionq):
    choose(online, QPU)
    online.start(scripted("blackjack", *HIT))
    rest(online)
    assert online.note == "This job on IonQ forte-1 will cost about $25.79. Spent so far: $0.00."
    online.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert (stage(online), ionq.requests["submit"]) == (Stage.ASKING, 0)
    pay(online)
    rest(online)
    assert (len(ionq.jobs), "IonQ forte-1" in online.chart.caption) == (1, True)
    go_on(online)
    online.press("simulate")
    online.settle()
    ionq.faults["estimate"].append(503)
    online.press("stand")
    rest(online)
    assert "IonQ gave no price. Spent so far: $26.79." in online.note
    online.press("run_on_aer")
    online.settle()
    assert (len(ionq.jobs), online.match.log[-1].backend) == (1, "aer")
    online.window.show_tab(JOBS)
    page = online.window.pages[JOBS]
    page.table.setCurrentItem(row := page.table.topLevelItem(1))
    assert [row.text(column) for column in range(1, 5)] == ["QuHackJack", "IonQ forte-1", "Finished", "$26.79"]
    assert 95 < float(row.text(5).partition("%")[0]) < 100
    assert [bar.outline for bar in page.histogram.plot.chart.bars[16:21]] == [0.25, 0.25, 0.25, 0.25, 0]


def test_only_the_next_measurement_goes_to_hardware(online, ionq):
    online.start(scripted("blackjack", HIT[0]))
    next(
        each for each in online.window.top_bar.backend_menu.actions() if "Next measurement only" in each.text()
    ).trigger()
    for wire in (2, 3, 4):
        online.place("h", wire)
    online.press("hit")
    rest(online)
    pay(online)
    rest(online)
    online.press("stand")
    rest(online)
    assert [entry.backend for entry in online.match.log[2::2]] == [QPU, "aer"]


@pytest.mark.parametrize("fault", [502, 504, 500, "drop", "<html>", "{}"])
def test_a_job_that_was_accepted_despite_an_error_is_found_and_not_sent_again(online, ionq, fault):
    ionq.faults["submit"].append(("accept", fault))
    pay_for_a_hit(online)
    rest(online)
    assert (ionq.requests["submit"], online.match.log[-1].job_id) == (1, *ionq.jobs)


def test_when_it_is_unclear_whether_a_job_arrived_only_the_player_sends_again(online, ionq):
    ionq.faults["submit"].extend([503, ("accept", 504)])
    ionq.hides_new_jobs = True
    pay_for_a_hit(online)
    rest(online)
    online.press("proceed")
    rest(online)
    assert (stage(online), "pay twice" in online.note, ionq.requests["submit"]) == (Stage.UNSURE, True, 1)
    online.press("send_again")
    rest(online)
    pay(online)
    rest(online)
    ionq.hides_new_jobs = False
    online.press("proceed")
    rest(online)
    assert (ionq.requests["submit"], online.match.log[-1].job_id) == (2, *ionq.jobs)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(401, "does not accept this API key"), ("QuotaExhaustedError", "no credit left"), ("NotEnoughQubits", "too wide")],
)
def test_a_failure_explains_itself_costs_nothing_and_a_retry_asks_again(online, ionq, fault, cause):
    ionq.faults["submit"].append(fault) if fault == 401 else setattr(ionq, "failure", fault)
    pay_for_a_hit(online)
    rest(online)
    assert (cause in online.note, KEY in online.note, online.match.ticket) == (True, False, None)
    assert online.view.buttons.find_button("run_on_aer")
    online.press("proceed")
    rest(online)
    assert (stage(online), "Spent so far: $0.00" in online.note) == (Stage.ASKING, True)


def test_offline(online, ionq):
    choose(online, "ionq:simulator")
    ionq.close()
    online.start(scripted("blackjack", *HIT))
    rest(online)
    assert "Are you offline?" in online.note
    online.press("run_on_aer")
    rest(online)
    assert online.match.log[-1].backend == "aer"


def test_faults_while_waiting_never_make_a_second_job(online, ionq):
    ionq.faults["poll"].extend([429, 503, "drop", 500, '{"status": "running"}', 401, *[503] * 6])
    ionq.faults["artifact"].extend([503, '{"0": "many"}'])
    ionq.faults["cost"].append(503)
    pay_for_a_hit(online)
    for _ in range(2):
        rest(online)
        assert (stage(online), "may still be charged" in online.note) == (Stage.OUT_OF_TOUCH, True)
        online.press("proceed")
    rest(online)
    assert (ionq.requests["submit"], len(online.match.log)) == (1, 3)


def test_a_queued_job_shows_its_wait_blocks_no_other_tab_and_can_be_cancelled(online, ionq):
    ionq.status = "ready"
    pay_for_a_hit(online)
    queued(online)
    assert "about 2.0 h" in online.note
    choose(online, "aer")
    online.start(other := scripted("teleport", "send", seats=("human", "human")))
    online.wait(lambda: len(other.log) == 2)
    online.window.show_tab("blackjack")
    ionq.faults["cancel"].append(503)
    for attempt in (1, 2):
        online.press("cancel")
        online.wait(
            lambda attempt=attempt: (
                ionq.requests["cancel"] == attempt and not online.tab.presenter.measuring.remote.run.is_cancelling
            )
        )
    rest(online)
    assert (stage(online), [job["status"] for job in ionq.jobs.values()]) == (Stage.CANCELLED, ["canceled"])
    assert online.services.dispatcher.ledger.spending() == "Spent so far: $0.00."


def test_a_job_that_completes_before_the_cancel_keeps_its_result(online, ionq):
    ionq.status = "ready"
    online.set_pace(replace(online.pace, poll=3_600_000))
    pay_for_a_hit(online)
    queued(online)
    ionq.status = "completed"
    online.press("cancel")
    rest(online)
    assert online.match.log[-1].job_id in ionq.jobs


def test_a_job_left_behind_is_pointed_out_and_can_be_cancelled_from_the_list(online, ionq):
    ionq.status = "ready"
    pay_for_a_hit(online)
    queued(online)
    online.start(scripted("blackjack", *HIT))
    rest(online)
    assert ("may still be at IonQ" in online.banner, "one job still open" in online.note) == (True, True)
    online.window.show_tab(JOBS)
    page = online.window.pages[JOBS]
    page.histogram.buttons.press("cancel")
    online.wait(lambda: page.table.topLevelItem(0).text(4) == "not charged")
    assert [job["status"] for job in ionq.jobs.values()] == ["canceled"]


def test_choosing_aer_withdraws_an_offer(online, ionq):
    choose(online, QPU)
    online.start(scripted("blackjack", *HIT))
    rest(online)
    online.window.top_bar.backend_chosen.emit(AER)
    rest(online)
    assert (online.match.log[-1].backend, ionq.requests["submit"]) == ("aer", 0)


def test_nothing_is_sent_if_the_ticket_cannot_be_saved(online, ionq):
    (online.home / "saves").write_text("a file in the folder's place")
    pay_for_a_hit(online)
    rest(online)
    assert ("Nothing was sent" in online.note, ionq.requests["submit"]) == (True, 0)


def test_after_a_restart_a_measurement_without_a_ticket_asks_first(online, ionq, monkeypatch):
    choose(online, QPU)
    online.start(scripted("blackjack", *HIT))
    restart(online, monkeypatch)
    rest(online)
    assert (stage(online), ionq.requests["submit"]) == (Stage.ASKING, 0)


@pytest.mark.parametrize("knows_its_id", [True, False])
def test_after_a_restart_a_remote_ticket_is_followed_whatever_settings_say(online, ionq, monkeypatch, knows_its_id):
    def lose_the_id():
        saved = json.loads((path := online.home / "saves" / "blackjack.qarcade").read_text())
        saved["ticket"]["job_id"] *= knows_its_id
        path.write_text(json.dumps(saved))
        ionq.status = "completed"

    ionq.status = "ready"
    pay_for_a_hit(online)
    queued(online)
    online.services.settings.change(backend=AER, shots=200)
    restart(online, monkeypatch, lose_the_id)
    rest(online)
    result = online.match.log[-1]
    assert (ionq.requests["submit"], result.backend, sum(result.counts.values())) == (1, QPU, 1024)
    assert online.services.dispatcher.ledger.spending() == "Spent so far: $26.79."


def test_a_queued_job_is_picked_up_even_if_the_app_reopens_on_home(online, ionq, monkeypatch):
    ionq.status = "ready"
    pay_for_a_hit(online)
    queued(online)
    online.window.show_tab("")
    restart(online, monkeypatch, lambda: setattr(ionq, "status", "completed"))
    online.wait(lambda: "blackjack" in online.window.tabs and len(online.window.tabs["blackjack"].match.log) == 3)
    assert (online.tab, len(ionq.jobs)) == (None, 1)


def test_a_remote_ticket_whose_job_cannot_be_found_asks_the_player(online, ionq):
    match = scripted("blackjack", *HIT)
    match.ticket = Ticket("never sent", 1, QPU)
    online.start(match)
    rest(online)
    assert (stage(online), ionq.requests["submit"]) == (Stage.UNSURE, 0)


def test_the_jobs_list_keeps_a_running_games_secrets(online, ionq):
    choose(online, "ionq:simulator")
    online.start(match := scripted("teleport", "send hx", seats=("human", "human")))
    rest(online)
    online.window.show_tab(JOBS)
    page = online.window.pages[JOBS]
    assert (page.table.topLevelItem(0).text(5), page.histogram.plot.chart.groups) == ("secret", ())
    online.window.tabs["teleport"].presenter.lift_curtain()
    online.window.tabs["teleport"].presenter.play(online.window.tabs["teleport"].presenter.session.step, "measure")
    online.wait(lambda: len(match.log) == 4 and page.table.topLevelItem(1).text(5) != "secret")
    assert len(page.histogram.plot.chart.bars) == 8


def test_a_workshop_run_of_several_jobs_is_confirmed_once_with_its_total(online, ionq):
    choose(online, "aer")
    online.window.show_tab("arena")
    online.tab.open_workshop()
    online.services.settings.change(backend=QPU)
    page = online.tab.workshop.page
    page.load('{"sources": [{"damage": 30}, {"damage": 40}], "players": [{}]}')
    page.histogram.buttons.press("run")
    online.wait(lambda: can_pay(page.histogram.buttons))
    assert ("These 2 jobs" in page.message.text(), "$51.58" in page.message.text(), len(ionq.jobs)) == (True, True, 0)
    online.services.dispatcher.ledger.open(online.services.dispatcher.new_ticket(QPU), "blackjack")
    assert "plus 1 at an unknown price" in page.message.text()
    page.histogram.buttons.press("pay")
    agree()
    online.wait(lambda: online.tab.workshop.trials.ticket)
    assert not page.form.isEnabled()
    online.wait(lambda: not online.tab.workshop.trials.is_busy)
    assert (len(ionq.jobs), page.histogram.plot.chart.bars[0].value) == (2, pytest.approx(70, abs=7))
    assert "IonQ forte-1" in page.histogram.plot.chart.caption
