"""Has the worker judge what seats build in a live lesson: one thing at a time for each, so that none can crowd it."""

import time
from collections.abc import Callable

from msgspec import structs

from quantumarcade.errors import BadInput
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.room import calls
from quantumarcade.room.facts import Fact, Tried
from quantumarcade.room.helper import Helper
from quantumarcade.room.line import Line
from quantumarcade.room.live import LiveLesson
from quantumarcade.room.referee import Spawn
from quantumarcade.room.state import Member, Room
from quantumarcade.room.wire import Attempt, Desk, Draft, Refused
from quantumarcade.text import tr

_MOST_WAITING = 4
_MOST_TRIES = 500  # that are written down for one seat and lesson


class Tutor:
    def __init__(
        self, room: Room, record: Callable[[Fact], None], helper: Helper, spawn: Spawn, seeds: FreshSeeds
    ) -> None:
        self.has_news = False  # a wrong circuit has come or gone
        self._room = room
        self._record = record
        self._helper = helper
        self._spawn = spawn
        self._seeds = seeds
        self._sent_at = time.monotonic()
        self._investigations: dict[int, calls.Investigation | None] = {}

    def start_afresh(self) -> None:
        self._sent_at = time.monotonic()
        self._investigations = {}

    def take(self, line: Line, chore: Draft | Attempt) -> None:
        if not isinstance(self._room.activity, LiveLesson) or chore.task != self._room.task:
            raise BadInput(tr("The room has moved on since then."))
        last = line.chores[-1] if len(line.chores) > 1 else None
        if isinstance(last, Draft) and not last.action:
            line.chores.pop()  # nobody needs to see it any more
        if len(line.chores) >= _MOST_WAITING:
            raise BadInput(tr("The host is still busy with your last runs."))
        line.chores.append(chore)
        if len(line.chores) == 1:
            self._spawn(self._work_for(line))

    async def _work_for(self, line: Line) -> None:
        assert line.member
        while line.chores:
            try:
                await self._do(line, line.member, line.chores[0])
            except BadInput as error:
                line.send(Refused(str(error)))
            line.chores.pop(0)

    async def _do(self, line: Line, member: Member, chore: Draft | Attempt) -> None:
        live = self._room.activity
        if not isinstance(live, LiveLesson) or chore.task != self._room.task:
            return
        call = self._helper.call
        if isinstance(chore, Attempt):
            outcome = await call(calls.judge_attempt, live.lesson, chore.effort)
        elif member.device == "app":
            outcome = await call(calls.judge_draft, live.lesson, chore)
        else:
            case = self._investigations.get(member.number)
            outcome = await call(calls.answer_browser, live.lesson, chore, case, self._seeds.seed())
        if live is not self._room.activity:
            return
        self._investigations[member.number] = outcome.investigation
        if isinstance(chore, Draft):
            live.drafts[member.number] = outcome.wrong
            self.has_news = True
        so_far = live.efforts.get(member.number)
        if outcome.effort and (outcome.is_solved or so_far is None or so_far.attempts < _MOST_TRIES):
            effort = structs.replace(outcome.effort, seconds=round(time.monotonic() - self._sent_at))
            if member.number not in live.done or (
                so_far and len(effort.answer) < len(so_far.answer) and outcome.is_solved
            ):
                self._record(Tried(member.number, effort, outcome.is_solved))
        if outcome.picture:
            line.send(Desk(chore.task, outcome.picture))
