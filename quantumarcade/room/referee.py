"""Keeps a contest's games going: it measures, keeps the clocks, begins rounds, and tells each seat its own scene."""

import time
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any

from quantumarcade.engine.record import dump_to_fit
from quantumarcade.engine.session import MovesDue
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.quantum.measurement import Measure
from quantumarcade.room import codec
from quantumarcade.room.calls import measure_for_a_table
from quantumarcade.room.contest import Contest, Table
from quantumarcade.room.facts import Fact, Left, Measured
from quantumarcade.room.helper import Helper
from quantumarcade.room.line import Line
from quantumarcade.room.state import Room
from quantumarcade.room.wire import Record, Step, Stop

_REVEAL_SECONDS = 4  # that a window takes to show a measurement, and that the clock allows for
_LARGEST_RECORD = 200_000

Spawn = Callable[[Coroutine[Any, Any, None]], None]


class Referee:
    def __init__(
        self,
        room: Room,
        record: Callable[[Fact], None],
        lines: set[Line],
        helper: Helper,
        spawn: Spawn,
        seeds: FreshSeeds,
    ) -> None:
        self._room = room
        self._record = record
        self._lines = lines
        self._helper = helper
        self._spawn = spawn
        self._seeds = seeds
        self._measuring: set[Table] = set()
        self._deadlines: dict[Table, tuple[int, float]] = {}  # the step that each is for, and when it falls
        self._next_round_at: float | None = None

    def advance(self, table: Table) -> None:
        """After every change at the table."""
        session = table.session
        contest = self._room.contest
        assert contest
        step, _ = self._deadlines.get(table, (None, 0))
        if table.is_over:
            self._deadlines.pop(table, None)
        elif isinstance(session.pending, Measure) and table not in self._measuring:
            self._measuring.add(table)
            self._spawn(self._measure(table, session.pending))
        elif isinstance(session.pending, MovesDue) and contest.plan.clock and step != session.step:
            steps_unseen = 0 if step is None else session.step - step - 1
            seconds = contest.plan.clock * (2 if step is None else 1)  # a first move includes finding one's feet
            self._deadlines[table] = (session.step, time.monotonic() + seconds + _REVEAL_SECONDS * steps_unseen)
        for line in self._lines:
            if line.watched == table.number or (line.member and line.member.number in table.members):
                self.tell(line, table)

    def tell(self, line: Line, table: Table) -> None:
        """All that a game ever sends goes through `scene_for`."""
        session = table.session
        scene = session.scene_for(table.members.index(line.member.number) if line.member else None)
        first = line.told[1] if line.told[0] == table.number else 0
        line.told = (table.number, len(scene.history))
        step, deadline = self._deadlines.get(table, (None, 0))
        seconds = round(max(0, deadline - time.monotonic()), 1) if step == session.step else None
        events = codec.encode(tuple(scene.history[first:]))
        bare = replace(scene, history=(), can_move=scene.can_move and not table.is_over)
        line.send(Step(table.number, session.match.game.id, first, events, codec.encode(bare), seconds))

    def catch_up(self, line: Line) -> None:
        contest = self._room.contest
        if contest and line.member and (table := contest.table_of(line.member.number)):
            self.tell(line, table)

    def look_round(self) -> None:
        """Several times a second."""
        contest = self._room.contest
        if contest is None:
            return
        if contest.is_between_rounds or contest.is_stopped:
            self._hand_out_records(contest)
        if contest.is_over:
            self._deadlines.clear()
            self._next_round_at = None
        elif contest.is_between_rounds:
            self._begin_round_in_time(contest)
        else:
            for table in contest.tables:
                if not table.is_over and (left := self._leaver_at(table)):
                    self._record(left)
                    self.advance(table)

    def _leaver_at(self, table: Table) -> Left | None:
        session = table.session
        for seat, member in enumerate(table.members):
            if self._room.everybody[member].is_removed and session.can_resign(seat):
                return Left(table.number, seat)
        step, deadline = self._deadlines.get(table, (None, 0))
        if step == session.step and time.monotonic() > deadline:
            return Left(table.number, session.match.movers[0], is_timeout=True)
        return None

    def _begin_round_in_time(self, contest: Contest) -> None:
        if self._next_round_at is None:
            self._next_round_at = time.monotonic() + contest.plan.pause * bool(contest.rounds)
        if time.monotonic() < self._next_round_at:
            return
        self._next_round_at = None
        entrants = self._room.entrants
        seats = contest.game.seat_counts
        if len(entrants) < seats[0]:
            self._record(Stop())
            return
        if contest.plan.kind == "match":
            entrants = entrants[: seats[-1]]
        self._record(contest.draw_round(entrants, self._seeds.for_a_match))
        for table in contest.tables:
            self.advance(table)

    def _hand_out_records(self, contest: Contest) -> None:
        """Not before the round is over: a record holds its seed, which deals the other tables of a race too."""
        for line in self._lines:
            table = contest.table_of(line.member.number) if line.member else None
            if table and table.is_over and line.has_record_of != table.number:
                line.has_record_of = table.number
                line.send(Record(table.number, dump_to_fit(table.session.match, _LARGEST_RECORD)[0]))

    async def _measure(self, table: Table, measure: Measure) -> None:
        step = table.session.step
        result = await self._helper.call(measure_for_a_table, measure, self._seeds.seed())
        self._measuring.remove(table)
        contest = self._room.contest
        if contest and not contest.is_stopped and table in contest.tables and table.session.step == step:
            twin = None if result.twin is None else dict(result.twin)
            self._record(Measured(table.number, dict(result.counts), result.draws, twin))
            self.advance(table)
