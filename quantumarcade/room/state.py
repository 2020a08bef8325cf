"""A room: who is in it, and what they are doing. It changes only by taking a fact, and has no clock, disk or socket."""

from dataclasses import dataclass

from quantumarcade.errors import BadInput
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Result
from quantumarcade.room.contest import Contest, Table
from quantumarcade.room.facts import Fact, Joined, Left, Measured, Moved, RoundBegun, Tried, Voted
from quantumarcade.room.live import LiveLesson, LivePoll
from quantumarcade.room.wire import Begin, Device, Remove, Rename, Reveal, SendLesson, SetLock, ShowVotes, Stop
from quantumarcade.storage.players import LONGEST_NAME, name_key
from quantumarcade.text import one_line, tr

MOST_MEMBERS = 400
_MOST_EVER = 2000  # with those who were removed

Activity = LiveLesson | LivePoll | Contest


@dataclass(eq=False)
class Member:
    number: int
    name: str
    key: str
    device: Device
    face: int
    is_removed: bool = False


class Room:
    def __init__(self) -> None:
        self.everybody: list[Member] = []  # by number
        self.is_locked = False
        self.activities: list[Activity] = []  # all so far, for the results
        self.activity: Activity | None = None
        self._tables = 0

    @property
    def members(self) -> list[Member]:
        return [each for each in self.everybody if not each.is_removed]

    @property
    def entrants(self) -> list[int]:
        return [each.number for each in self.members if each.device == "app"]

    @property
    def task(self) -> int:
        """A message names it, so that a late one can't count for the next lesson."""
        return len(self.activities)

    @property
    def contest(self) -> Contest | None:
        return self.activity if isinstance(self.activity, Contest) else None

    def name_of(self, member: int) -> str:
        return self.everybody[member].name

    def table(self, number: int) -> Table:
        contest = self.contest
        for table in contest.tables if contest and not contest.is_stopped else ():
            if table.number == number and not table.is_over:
                return table
        raise BadInput(tr("That game is over."))

    def take(self, fact: Fact) -> None:
        """A refusal raises BadInput, and changes nothing."""
        match fact:
            case Joined():
                self._admit(fact)
            case Rename():
                member = self._member(fact.member)
                member.name = self._free_name(fact.name, member)
            case Remove():
                self._member(fact.member).is_removed = True
            case SetLock():
                self.is_locked = fact.is_locked
            case SendLesson():
                self._begin(LivePoll(fact.assignment) if fact.is_poll else LiveLesson(fact.assignment))
            case Begin():
                contest = Contest(fact.plan)
                contest.check_entrants(len(self.entrants))
                self._begin(contest)
            case Stop():
                self._stop()
            case RoundBegun():
                assert self.contest
                self.contest.begin_round(fact, self._tables + 1, self.name_of)
                self._tables += len(fact.seatings)
            case Moved() | Measured() | Left():
                _play(self.table(fact.table), fact)
            case Tried():
                assert isinstance(self.activity, LiveLesson)
                self.activity.take(fact)
            case Voted():
                self._poll(self.task).vote(fact.member, fact.choice)
            case ShowVotes():
                self._poll(fact.task).is_closed = True
            case Reveal():
                self._poll(fact.task).reveal(fact)

    def _admit(self, joined: Joined) -> None:
        if self.is_locked:
            raise BadInput(tr("The room is locked. Ask the teacher to unlock it."))
        if len(self.members) >= MOST_MEMBERS or len(self.everybody) >= _MOST_EVER:
            raise BadInput(tr("The room is full."))
        number = len(self.everybody)
        face = number if joined.face is None else joined.face
        self.everybody.append(Member(number, self._free_name(joined.name), joined.key, joined.device, face))

    def _free_name(self, typed: str, owner: Member | None = None) -> str:
        name = one_line(typed, LONGEST_NAME)
        if not name:
            raise BadInput(tr("Type a name first."))
        if any(name_key(each.name) == name_key(name) for each in self.members if each is not owner):
            raise BadInput(tr("That name is taken. Choose another or, if it is yours, ask the teacher to remove it."))
        return name

    def _member(self, number: int) -> Member:
        if number >= len(self.everybody) or self.everybody[number].is_removed:
            raise BadInput(tr("That player is not in the room."))
        return self.everybody[number]

    def _poll(self, task: int) -> LivePoll:
        if not isinstance(self.activity, LivePoll) or task != self.task:
            raise BadInput(tr("The room has moved on since then."))
        return self.activity

    def _begin(self, activity: Activity) -> None:
        if self.contest and not self.contest.is_over:
            raise BadInput(tr("Games are still being played. Stop them first."))
        self.activity = activity
        self.activities.append(activity)

    def _stop(self) -> None:
        """Stopped games leave their standings on show, until the next stop."""
        if self.contest and not self.contest.is_over:
            self.contest.is_stopped = True
        else:
            self.activity = None


def _play(table: Table, fact: Moved | Measured | Left) -> None:
    session = table.session
    if isinstance(fact, Moved):
        session.submit(fact.seat, fact.step, fact.move)
    elif isinstance(fact, Measured):
        session.resolve(session.step, Result(fact.counts, fact.draws, AER, fact.twin))
    elif fact.is_timeout:
        session.time_out(fact.seat, session.step)
    else:
        session.resign(fact.seat, session.step)
