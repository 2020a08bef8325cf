"""Takes each line's messages to the room, and tells everybody how it stands. A bad message harms only its sender."""

import asyncio
import hashlib
import hmac
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import msgspec

from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.room import wire
from quantumarcade.room.facts import Fact, Joined, Left, Moved, Voted
from quantumarcade.room.helper import Helper
from quantumarcade.room.journal import Journal
from quantumarcade.room.line import Line
from quantumarcade.room.referee import Referee
from quantumarcade.room.state import Member
from quantumarcade.room.tutor import Tutor
from quantumarcade.room.views import Views
from quantumarcade.text import Language, Message, best_language, one_line, phrase, quoted, speaking, tr

log = logging.getLogger(__name__)
TICK_SECONDS = 0.2  # between two rounds of news, however many moves came
_FLOOD = -40  # messages beyond the allowance, at which a line is cut
# For another line than the one that is being answered.
_MOVED_AWAY = Message(phrase("Your seat is open in another window now."))
_REMOVED = Message(phrase("The teacher has taken you out of the room."))


class Host:
    def __init__(
        self, journal: Journal, helper: Helper, teacher_token: str = "", seeds: FreshSeeds | None = None
    ) -> None:
        self.journal = journal
        self.room = journal.room
        self.lines: set[Line] = set()  # that have joined
        self.failure: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.most_apps: int | None = None  # for a tournament of a set size
        self.told_of_the_end: set[int] = set()  # members who have been sent a contest's final standings
        self._teacher_token = teacher_token
        self._has_news = True
        self._tasks: set[asyncio.Task[None]] = set()
        seeds = seeds or FreshSeeds()
        self._referee = Referee(self.room, self.record, self.lines, helper, self.spawn, seeds)
        self._tutor = Tutor(self.room, self.record, helper, self.spawn, seeds)
        if (contest := self.room.contest) and not contest.is_over:
            for table in contest.tables:
                self._referee.advance(table)
        self.spawn(self._keep_time())

    def record(self, fact: Fact) -> None:
        if self.failure.done():  # the room in memory may be ahead of its journal
            raise JobFailed(tr("The room has stopped."))
        try:
            self.journal.record(fact)
        except JobFailed as error:
            self.failure.set_exception(error)
            raise
        self._has_news = True

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Its fault stops the host, which can be resumed, and not just one table, which would hang."""

        def ended(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()) and not self.failure.done():
                self.failure.set_exception(error)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(ended)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _keep_time(self) -> None:
        while True:
            self._referee.look_round()
            self.spread_news()
            await asyncio.gather(asyncio.sleep(TICK_SECONDS), asyncio.to_thread(self.journal.sync))

    def spread_news(self) -> None:
        if self.failure.done() or not (self._has_news or self._tutor.has_news):
            return
        self._has_news = False
        self._tutor.has_news = False
        views = Views(self.room)
        online = {line.member.number for line in self.lines if line.member}
        for line in self.lines:
            with speaking(line.language):
                self._show(line, views.of_seat(line.member) if line.member else views.of_teacher(online))

    def _show(self, line: Line, view: wire.View | wire.Console) -> None:
        if view != line.view:
            line.view = view
            line.send(view)
            if line.member and view.standings and view.standings.is_over:
                self.told_of_the_end.add(line.member.number)

    # One line

    def greet(self, line: Line) -> None:
        line.send(wire.Hello(wire.VERSION, self.journal.head.room))

    def part_with(self, line: Line, reason: Message | str = "") -> None:
        self.lines.discard(line)
        self._has_news = True
        if reason:
            with speaking(line.language):
                line.send(wire.Refused(str(reason), is_final=True))
        line.is_closed = True
        line.close()

    def hear(self, line: Line, data: str | bytes) -> None:
        if line.is_closed or self.failure.done():
            return
        if not line.has_joined:
            with suppress(msgspec.DecodeError, RecursionError, UnicodeError):  # `_read` names the fault
                line.language = Language(best_language([msgspec.json.decode(data, type=_Speaking).language]))
        with speaking(line.language):
            self._answer(line, data)

    def _answer(self, line: Line, data: str | bytes) -> None:
        if line.spend() < _FLOOD:
            self.part_with(line, tr("This seat kept sending too many messages."))
            return
        message = None
        try:
            message = self._read(line, data)
            self._obey(line, message)
        except BadInput as error:
            self._refuse(line, str(error), message)
        except JobFailed:
            pass  # `failure` has it
        except Exception:
            log.exception("A message could not be handled")
            self._refuse(line, tr("The host could not make sense of that."), message)

    def _refuse(self, line: Line, reason: str, message: wire.ToHost | None) -> None:
        if line.has_joined:
            line.send(wire.Refused(reason, table=message.table if isinstance(message, wire.Move) else None))
        else:
            self.part_with(line, reason)

    def _read(self, line: Line, data: str | bytes) -> wire.ToHost:
        if line.is_too_fast:
            raise BadInput(tr("That was too many messages at once. Wait a second."))
        if len(data) > (wire.LARGEST_FROM_THE_TEACHER if line.is_teacher else wire.LARGEST_FROM_A_SEAT):
            raise BadInput(tr("That message is too large."))
        try:
            if not line.has_joined and (version := msgspec.json.decode(data, type=_Versioned).version) != wire.VERSION:
                raise BadInput(
                    tr(
                        "The host has version {ours}, and this seat {theirs}. Install the same release on both.",
                        ours=wire.VERSION,
                        theirs=quoted(version),
                    )
                )
            message: wire.ToHost = wire.to_host.decode(data)
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            raise BadInput(tr("That message is malformed: {cause}", cause=one_line(str(error), 200))) from None
        return message

    def _obey(self, line: Line, message: wire.ToHost) -> None:
        if isinstance(message, wire.Join) and not line.has_joined:
            self._admit(line, message)
        elif isinstance(message, wire.FromSeat) and line.member:
            self._serve_seat(line, line.member, message)
        elif isinstance(message, wire.FromTeacher) and line.is_teacher:
            self._serve_teacher(line, message)
        else:
            raise BadInput(tr("That message is not for this seat to send."))

    def _admit(self, line: Line, join: wire.Join) -> None:
        if join.device == "teacher":
            if not hmac.compare_digest(join.token, self._teacher_token):
                raise BadInput(tr("Only the host's own window may lead the room."))
            line.is_teacher = True
        else:
            line.member = self._member_for(join)
            for old in [each for each in self.lines if each.member is line.member]:
                self.part_with(old, _MOVED_AWAY)
        self.lines.add(line)
        self._has_news = True
        if line.member:
            self._show(line, Views(self.room).of_seat(line.member))
            self._referee.catch_up(line)

    def _member_for(self, join: wire.Join) -> Member:
        key = hashlib.sha256(join.token.encode()).hexdigest()
        member = next((each for each in self.room.everybody if each.key == key), None)
        if member is None and join.device == "app" and len(self.room.entrants) == self.most_apps:
            raise BadInput(tr("The room is full."))
        if member is None:
            self.record(Joined(join.name, key, join.device, join.face))
            return self.room.everybody[-1]
        if member.is_removed:
            raise BadInput(_REMOVED)
        return member

    def _serve_seat(self, line: Line, member: Member, message: wire.FromSeat) -> None:
        if isinstance(message, wire.Draft | wire.Attempt):
            self._tutor.take(line, message)
        elif isinstance(message, wire.Vote):
            if message.task != self.room.task:
                raise BadInput(tr("The room has moved on since then."))
            self.record(Voted(member.number, message.choice))
        else:
            table = self.room.table(message.table)
            if member.number not in table.members:
                raise BadInput(tr("That is not your table."))
            seat = table.members.index(member.number)
            if isinstance(message, wire.Move):
                self.record(Moved(table.number, seat, message.step, message.move))
                line.send(wire.Accepted(table.number, message.step))
            else:
                self.record(Left(table.number, seat))
            self._referee.advance(table)

    def _serve_teacher(self, line: Line, message: wire.FromTeacher) -> None:
        if isinstance(message, wire.Watch):
            table = None if message.table is None else self.room.table(message.table)
            line.watched = message.table
            line.told = (0, 0)
            if table:
                self._referee.tell(line, table)
            return
        self.record(message)
        if isinstance(message, wire.SendLesson):
            self._tutor.start_afresh()
        for removed in [each for each in self.lines if each.member and each.member.is_removed]:
            self.part_with(removed, _REMOVED)


class _Speaking(msgspec.Struct):
    language: str = "en"


class _Versioned(msgspec.Struct):
    """All that a first message of any release is sure to hold."""

    version: Any
