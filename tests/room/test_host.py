"""The host, over real sockets on loopback."""

import json
import socket
from http.client import HTTPConnection
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from quantumarcade.classroom.report import make_report
from quantumarcade.classroom.work import Effort
from quantumarcade.engine.events import Resigned, TimedOut
from quantumarcade.engine.record import load_match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.errors import JobFailed
from quantumarcade.games import find_game
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.learn.course import course_lesson
from quantumarcade.learn.notation import write_gates
from quantumarcade.room import results, wire
from quantumarcade.room.address import Address
from quantumarcade.room.client import Client
from quantumarcade.room.results import save_hand_ins
from tests.room.hosts import PATIENCE, Hosted, token_of


def get(room, path, **headers):
    connection = HTTPConnection(room.address.host, room.address.port)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def test_the_server_gives_out_only_its_own_files(room):
    page = get(room, "/")
    assert (page.status, "default-src 'self'" in page.getheader("Content-Security-Policy")) == (200, True)
    for path in (
        "/../pyproject.toml",
        "/%2e%2e/booth.json",
        "//etc/passwd",
        "/room/index.html",
        "/lessons/flip.qlesson",
    ):
        assert get(room, path).status == 404
    assert get(room, "/", Host="elsewhere.invalid").status == 403


@pytest.mark.parametrize("origin", ["http://elsewhere.invalid", "null", "http://127.0.0.1:1"])
def test_another_sites_page_cannot_join(room, origin):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{room.address}/seat", proxy=None, origin=origin)


@pytest.mark.parametrize(
    ("who", "reason"),
    [
        ({"name": " ADA ", "token": "1" * 32}, "name is taken"),
        ({"name": "\n"}, "Type a name"),
        ({"name": "Ben", "version": "2/9.9"}, "'2/9.9'. Install the same release"),
        ({"name": "Ben", "device": "teacher"}, "Only the host's own window"),
        ({"name": "Ben", "token": "short"}, "malformed"),
    ],
)
def test_a_join_is_refused_with_its_reason(room, who, reason):
    room.seat("Ada")
    refused = room.knock(**who).until(wire.Refused)
    assert (reason in refused.reason, refused.is_final) == (True, True)


def test_the_teacher_renames_removes_and_locks(room):
    ada, ben = room.seat("Ada"), room.seat("Ben")
    room.teacher.send(wire.Rename(0, "<b>Ada</b>"))
    assert ada.until(wire.View, lambda view: view.name != "Ada").name == "<b>Ada</b>"
    room.teacher.send(wire.SetLock(True))
    room.teacher.send(wire.Remove(1))
    assert "taken you out" in ben.until(wire.Refused).reason
    assert "taken you out" in room.knock("Ben").until(wire.Refused).reason
    assert "locked" in room.knock("Cy").until(wire.Refused).reason
    assert room.seat("Ada").view.name == "<b>Ada</b>"
    assert "another window" in ada.until(wire.Refused).reason


def test_bad_messages_are_refused_and_the_game_goes_on(room):
    first, second = room.begin("connect_four", "clock")
    stranger = room.seat("Cy")
    for seat, message, reason in [
        (second, wire.Move(1, 0, "drop 1"), "not your turn"),
        (stranger, wire.Move(1, 0, "drop 1"), "not your table"),
        (stranger, wire.Resign(1), "not your table"),
        (first, wire.Move(1, 5, "drop 1"), "moved on"),
        (first, wire.Move(9, 0, "drop 1"), "over"),
        (first, wire.Move(1, 0, "drop 99"), "1 to 7"),
        (first, wire.Move(1, 0, "resign 1"), "drop"),
        (first, wire.Remove(0), "not for this seat"),
        (first, wire.Watch(1), "not for this seat"),
        (first, wire.Vote(1, 0), "moved on"),
        (first, wire.Join(wire.VERSION, "Ben", token_of("Ben")), "not for this seat"),
        (first, "{", "malformed"),
        (first, b"\xff\0", "malformed"),
        (first, "[" * 7000, "malformed"),
        (first, '{"type": "chat", "text": "hello"}', "malformed"),
        (first, '{"type": "move", "table": 1, "step": 0, "move": "\\ud800"}', "malformed"),
        (first, " " * 9000, "too large"),
    ]:
        assert reason in seat.refusal(message), message
    stranger.send(" " * 500_000)
    with pytest.raises(ConnectionClosed, match="too big"):
        stranger.until(wire.Hello)
    assert first.move("drop 1") == wire.Accepted(1, 0)
    assert "moved on" in first.refusal(wire.Move(1, 0, "drop 1"))
    assert second.until(wire.Step) and second.scene.can_move


def test_a_flood_is_refused_and_then_cut_off(room):
    first, _ = room.begin("connect_four", "clock")
    flooder = room.seat("Cy")
    with pytest.raises(ConnectionClosed):
        while True:
            flooder.send(wire.Resign(1))
    assert flooder.until(wire.Refused, lambda each: "too many messages at once" in each.reason)
    assert flooder.until(wire.Refused, lambda each: each.is_final)
    assert first.move("drop 1") == wire.Accepted(1, 0)


class OtherSecrets(FreshSeeds):
    """The same seats and start, but another secret at the table."""

    def __init__(self, secret):
        super().__init__(Random(1))
        self._secrets = iter((1, secret))

    def for_a_match(self):
        return Seeds(48213, next(self._secrets))


def bytes_after(tmp_path, helper, game, preset, secret, move=None):
    """All that seat 0, seat 1 and a spectator are sent of the game, up to seat 0's first move."""
    room = Hosted(tmp_path / f"{len(list(tmp_path.iterdir()))}.jsonl", helper, OtherSecrets(secret))
    try:
        first, second = room.begin(game, preset)
        room.teacher.send(wire.Watch(1))
        room.teacher.until(wire.Step)
        if move:
            assert isinstance(first.move(move(first)), wire.Accepted)
            for each in (first, second, room.teacher):
                each.until(wire.Step)
        assert not any(
            form in text
            for each in (first, second, room.teacher)
            for text in each.heard
            for form in (str(secret), f"{secret:x}")
        )
        return first.steps, second.steps, room.teacher.steps
    finally:
        room.stop()


def test_a_sealed_plan_changes_no_byte_for_the_rival_or_a_spectator(tmp_path, helper):
    one, other = (
        bytes_after(tmp_path, helper, "monopoly", "landlords", 2**100, plan)
        for plan in (lambda _: "plan", lambda seat: seat.bots_move("hard"))
    )
    assert one[0] != other[0]
    assert one[1:] == other[1:]


def test_hidden_cards_and_gates_change_no_byte_for_those_who_may_not_see_them(tmp_path, helper):
    def claim(gates):
        return lambda seat: f"claim {seat.scene.seen.rally.orders[0][0]} {seat.scene.seen.rally.hand[gates]}"

    one, other = (bytes_after(tmp_path, helper, "teleport", "bluff", 2**100, claim(gates)) for gates in (0, 1))
    assert one[0] != other[0]
    assert one[1:] == other[1:]
    dealt_otherwise = bytes_after(tmp_path, helper, "teleport", "bluff", 2**100 + 1, claim(0))
    assert (dealt_otherwise[0] != one[0], dealt_otherwise[2]) == (True, one[2])


def test_a_seat_comes_back_by_its_token_and_a_resumed_host_has_every_move(room):
    first, second = room.begin("monopoly", "landlords")
    plan = first.bots_move()
    first.move(plan)
    room.stop()
    with room.journal.open("ab") as file:
        file.write(b'{"type":"moved","tab')
    room.start()
    assert "name is taken" in room.knock(first.view.name, token="1" * 32).until(wire.Refused).reason
    first, second = (room.seat(each.view.name) for each in (first, second))
    for seat in (first, second):
        seat.until(wire.Step)
    assert (first.scene.own_sealed_move, first.scene.can_move, second.scene.can_move) == (plan, False, True)
    second.move(second.bots_move())
    second.until(wire.Step, lambda _: second.scene.follows_measurement)
    room.stop()
    room.start()
    again = room.seat(second.view.name)
    again.until(wire.Step)
    assert again.scene.history[: len(second.scene.history)] == second.scene.history


def test_the_clock_and_a_removal_each_end_a_game(room):
    first, second = room.begin("connect_four", "clock", kind="swiss", clock=1, rounds=2)
    record = second.until(wire.Record)
    assert load_match(record.text, find_game).awaiting.reason == TimedOut(0)
    second.until(wire.Step, lambda step: step.table == 2)
    room.teacher.send(wire.Remove(["Ada", "Ben"].index(first.view.name)))
    view = second.until(wire.View, lambda view: view.standings.is_over)
    assert (view.own_row.points, view.standings.games) == (2, 2)
    assert isinstance(second.scene.ending.reason, Resigned | TimedOut)


def test_a_race_deals_everybody_the_same_and_hands_out_no_record_early(room):
    ada, ben = room.begin("blackjack", "run", kind="race")
    tables = room.host.room.contest.tables
    assert len({table.session.match.seeds.setup for table in tables}) == 1
    assert len({table.session.match.seeds.secret for table in tables}) == 2
    ada.send(wire.Resign(ada.follower.table))
    ada.until(wire.View, lambda view: view.standings and view.standings.games == 1)
    assert not any('"record"' in text for text in ada.heard)
    ben.send(wire.Resign(ben.follower.table))
    assert ada.until(wire.Record)


def test_a_live_lesson_counts_only_what_the_host_has_judged_and_reaches_the_report(room, tmp_path):
    app, phone, liar = room.seat("Ada"), room.seat("Ben", "browser"), room.seat("Cy")
    task = room.send_lesson("uncoin")
    assert phone.until(wire.View, lambda view: view.has_lesson).lesson is None
    liar.send(wire.Attempt(task, Effort(("x:0",), unaided=True)))
    assert "palette has no Z" in liar.refusal(wire.Attempt(task, Effort(("z:0",))))
    for gates in (("x:0",), ("h:0",)):
        phone.send(wire.Draft(task, gates, action="run"))
        picture = phone.until(wire.Desk).picture
    assert (picture["is_solved"], picture["cases"][0]["columns"][0]["text"]) == (True, "100%")
    app.send(wire.Attempt(task, Effort(("h:0",), hints=1)))
    console = room.teacher.until(
        wire.Console, lambda each: [one.is_done for one in each.members] == [True, True, False]
    )
    assert console.mistakes == ((("x:0",), 2),)
    results.save_hand_ins(room.host.room, "Today", tmp_path / "results")
    marks = {each.name: each.marks["uncoin"] for each in make_report([tmp_path / "results"]).students}
    assert {name: (mark.stars, mark.effort.attempts) for name, mark in marks.items()} == {
        "Ada": (2, 1),
        "Ben": (3, 2),
        "Cy": (0, 1),
    }


def test_a_browser_can_play_a_detective_and_a_generated_puzzle(room):
    phone = room.seat("Ben", "browser")
    task = room.send_lesson("who-flipped")
    (experiment,) = map(write_gates, course_lesson("who-flipped").plan)
    phone.send(wire.Draft(task, experiment, action="run"))
    picture = phone.until(wire.Desk).picture
    assert [each["verdict"] for each in picture["cases"]].count("cleared") == 3
    for _ in range(course_lesson("who-flipped").experiments - 1):
        phone.send(wire.Draft(task, experiment, action="run"))
        phone.until(wire.Desk)
    assert "no shot left" in phone.refusal(wire.Draft(task, experiment, action="run"))
    phone.send(wire.Draft(task, experiment, picture["picked"], "accuse"))
    assert phone.until(wire.Desk).picture["is_solved"]
    task = room.send_lesson("puzzle-coins-2-7")
    phone.send(wire.Draft(task, write_gates(room.host.room.activity.lesson.solution), action="run"))
    assert phone.until(wire.Desk).picture["is_solved"]


def test_votes_and_the_answer_stay_on_the_host_until_their_time(room, tmp_path):
    ada, ben = room.seat("Ada", "browser"), room.seat("Ben")
    task = room.send_lesson("uncoin", is_poll=True)
    assert "no such answer" in ada.refusal(wire.Vote(task, 3))
    for seat, choice in ((ada, 1), (ada, 0), (ben, 2)):
        seat.send(wire.Vote(task, choice))
    poll = ben.until(wire.View, lambda view: view.poll and view.poll.voted == 2).poll
    assert (poll.votes, poll.answer, poll.replies) == (None, None, ())
    ada.until(wire.View, lambda view: view.vote == 0)
    assert "not for this seat" in ada.refusal(wire.Reveal(task, {0: 5}, "aer"))
    room.teacher.send(wire.ShowVotes(task))
    assert ben.until(wire.View, lambda view: view.poll.votes).poll.votes == (1, 0, 1)
    assert "over" in ada.refusal(wire.Vote(task, 2))
    assert not any("solution" in text or json.loads(text).get("lesson") for text in ada.heard + ben.heard)
    save_hand_ins(room.host.room, "today", tmp_path / "in")
    report = make_report([tmp_path / "in"])
    right = "Ada" if course_lesson("uncoin").prediction.answer == 0 else "Ben"
    assert not report.lessons
    assert {each.name: [*each.contests.values()] for each in report.students} == {"Ada": [0], "Ben": [0], right: [1]}


def test_a_host_that_cannot_write_stops_and_acknowledges_nothing(tmp_path, helper):
    room = Hosted(tmp_path / "room.jsonl", helper)
    first, _ = room.begin("connect_four", "clock")
    journal = room.host.journal
    journal.close()
    journal._file = room.journal.open("rb")
    first.send(wire.Move(1, 0, "drop 1"))
    first.socket.ping().wait(PATIENCE)
    room.stop()
    assert "can't be saved" in str(room.host.failure.exception())
    assert not any("accepted" in text for text in first.heard)


def test_a_failed_join_says_what_to_try(monkeypatch):
    monkeypatch.setattr("quantumarcade.room.client._FIRST_TRY_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(JobFailed, match="hotspot"):
        list(Client(Address(*silent.getsockname()), "Ada", token_of).messages())


def test_a_measurement_outlives_its_worker(room, helper):
    helper._process.kill()
    (ada,) = room.begin("blackjack", "easy", ["Ada"], "race")
    assert ada.until(wire.Step) and ada.scene.shots.backend == "aer"
