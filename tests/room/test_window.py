"""A room in the real window, whose host is a real process."""

import json

import psutil
import pytest
from PySide6.QtWidgets import QApplication

from quantumarcade.dice import Dice
from quantumarcade.games import GAMES
from quantumarcade.room import wire
from quantumarcade.ui.app.top_bar import CLASS, HOME, ROOM
from tests.ionq.conftest import ionq, online  # noqa: F401
from tests.ionq.online import QPU, agree, can_pay, choose
from tests.room.hosts import Seat


def listening():
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return [each.laddr.port for one in family for each in one.net_connections() if each.status == psutil.CONN_LISTEN]


def open_room(arcade, how="open"):
    tab = arcade.window.classroom()
    tab.turn_to(tab.room)
    assert tab.room.buttons.press(how)
    arcade.wait(lambda: tab.room.is_open and tab.room.hosting.send(wire.Watch(None)))
    return tab.room.lead, tab.room.hosting


def send_lesson(arcade, lead, how, key):
    assert lead.buttons.press(how)
    form = QApplication.activePopupWidget()
    form.tree.setCurrentItem(form.items[key])
    form.confirm.click()
    arcade.wait(lambda: lead.console.lesson and lead.console.lesson.lessons == (key,))


def join(arcade, address):
    arcade.services.settings.change(reduce_motion=True)
    arcade.window.show_tab(HOME)
    arcade.window.home.code_box.code.setText(address.code)
    arcade.window.home.code_box.join.click()
    if editor := QApplication.activePopupWidget():
        editor.name.setText("Ada")
        editor.confirm.click()
    seat = arcade.window.pages[ROOM]
    arcade.wait(lambda: seat.view)
    return seat


def test_a_class_from_opening_the_room_through_two_kills_to_its_report(arcade, tmp_path):
    before = listening()
    arcade.window.classroom()
    assert listening() == before
    lead, hosting = open_room(arcade)
    seat = join(arcade, address := hosting.address)
    ben = Seat(address, "=Ben")
    send_lesson(arcade, lead, "lesson", "flip")
    arcade.wait(lambda: seat.lesson.sitting)
    assert seat.lesson.desk.bench.place(*seat.lesson.sitting.lesson.solution)
    assert seat.lesson.desk.buttons.press("run")
    arcade.wait(lambda: lead.progress.solved == 1)
    assert (lead.roll.list.count(), "Ada" in lead.progress.accessibleName()) == (0, False)

    assert lead.buttons.press("games")
    form = QApplication.activePopupWidget()
    form.game.setCurrentIndex(form.game.findData("connect_four"))
    form.confirm.click()
    ben.until(wire.Step)
    arcade.wait(lambda: seat.table and lead.console.tables)
    if ben.scene.can_move:
        ben.move("drop 7")
    arcade.wait(lambda: seat.table.scene.can_move)
    seat.table.view.perform(GAMES["connect_four"].rules.parse_move("drop 1"))
    arcade.wait(lambda: not seat.table.scene.can_move)
    moves = len(seat.table.scene.history)
    old = hosting.process
    old.kill()
    arcade.wait(lambda: "dropped" in seat.status.text())
    arcade.wait(lambda: "dropped" not in seat.status.text() and hosting.process is not old)

    arcade.restart()
    lead, hosting = open_room(arcade, "resume")
    assert hosting.address == address
    arcade.wait(lambda: lead.console.tables)
    lead.watch(1)
    arcade.wait(lambda: lead.shown is lead.table)
    assert (lead.table.scene.viewer, len(lead.table.scene.history)) == (None, moves)
    seat = join(arcade, address)
    arcade.wait(lambda: seat.table)
    Seat(address, "=Ben").send(wire.Resign(1))
    arcade.wait(lambda: seat.table.has_ended and seat.buttons.find_button("review") and lead.console.standings.is_over)
    assert seat.shown is seat.table
    lead.write_csv(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()[1:] == ['1,"Ada",1.0,0.0', '2,"\'=Ben",0.0,0.0']
    assert seat.buttons.press("review")
    assert arcade.tab.reviewer.is_open

    tab = arcade.window.classroom()
    assert tab.room_buttons.press("close") and tab.room_buttons.press("confirm")
    arcade.wait(lambda: tab.results.grid.rowCount())
    ada = tab.results.grid.report.students[1]
    assert (ada.name, ada.marks["flip"].stars, list(ada.contests.values())) == ("Ada", 3, [1])
    assert (listening(), hosting.journal.exists()) == (before, False)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_is_played_to_its_end_at_a_rooms_table(arcade, room, game):
    seat = join(arcade, room.address)
    is_race = game.seat_counts[-1] == 1
    rival = None if is_race else room.seat("Ben")
    room.teacher.send(wire.Begin(wire.Plan("race" if is_race else "match", game.id, game.headline.id)))
    arcade.wait(lambda: seat.table)
    assert arcade.window.current_name == ROOM
    table = room.host.room.contest.tables[0]
    own = seat.table.scene.viewer
    for line in room.host.lines:
        line._allowance = 10**6  # these two play faster than people could
    while not seat.table.has_ended:
        step = table.session.step
        if rival and 1 - own in table.session.match.movers:
            while rival.scene is None or rival.scene.step != step:
                rival.until(wire.Step)
            assert isinstance(rival.move(rival.bots_move("random")), wire.Accepted)
        if own in table.session.match.movers and table.session.step == step:
            arcade.wait(lambda step=step: seat.table.scene.step == step and not seat.table.view.reveal.keeps_secret)
            seat.table.view.perform(game.bots["random"](seat.table.scene.seen, Dice(step)))
            arcade.wait(lambda step=step: table.session.step != step or own in table.session.match.sealed)
        arcade.wait(lambda: table.session.match.movers or seat.table.has_ended)
    arcade.wait(lambda: seat.table.scene.ending)
    assert not seat.grab().isNull()
    assert seat.table.view.buttons.press("standings")
    assert seat.shown is seat.standings


def test_a_class_prediction_is_one_paid_job_that_only_the_host_approves(online, ionq):  # noqa: F811
    choose(online, QPU)
    lead, hosting = open_room(online)
    seats = [Seat(hosting.address, name, "browser") for name in ("Ada", "Ben")]
    send_lesson(online, lead, "poll", "uncoin")
    for choice, seat in enumerate(seats):
        seat.send(wire.Vote(lead.console.task, choice))
    online.wait(lambda: lead.console.poll.voted == 2)
    assert lead.buttons.press("votes")
    online.wait(lambda: lead.buttons.press("measure"))
    online.wait(lambda: can_pay(lead.buttons))
    assert not ionq.jobs
    lead.buttons.press("pay")
    agree()
    online.wait(lambda: lead.console.poll.counts)
    polls = [seat.until(wire.View, lambda view: view.poll and view.poll.counts).poll for seat in seats]
    assert (len(ionq.jobs), polls[0] == polls[1] == lead.console.poll, polls[0].backend) == (1, True, QPU.name)
    assert json.loads((online.home / "rooms/measurement.json").read_text())["ticket"] is None
    online.window.show_tab(CLASS)
