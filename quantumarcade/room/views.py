"""How the room stands, as each seat and the teacher may see it."""

from collections.abc import Collection
from itertools import islice

from msgspec import structs

from quantumarcade.room.live import LiveLesson, LivePoll
from quantumarcade.room.state import Member, Room
from quantumarcade.room.wire import Console, Poll, Presence, View
from quantumarcade.text import Language, current_language

_LEADERS = 10  # all that seats see of the standings, until these are final


class Views:
    """Of one moment. What they share is worked out once."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._members = room.members
        activity = room.activity
        self._lesson = activity if isinstance(activity, LiveLesson) else None
        self._votes = activity.votes if isinstance(activity, LivePoll) else {}
        self._polls: dict[Language, Poll] = {}
        contest = room.contest
        rows = contest.rows(room.name_of) if contest else {}
        self._rows = {number: structs.replace(row, face=room.everybody[number].face) for number, row in rows.items()}
        shown = list(islice(self._rows.values(), None if contest and contest.is_over else _LEADERS))
        self._standings = contest.standings(shown) if contest else None
        self._tables = {each: table.number for table in (contest.tables if contest else ()) for each in table.members}

    @property
    def _poll(self) -> Poll | None:
        """In the language of whoever it is for."""
        language = current_language()
        if language not in self._polls and isinstance(self._room.activity, LivePoll):
            self._polls[language] = self._room.activity.view()
        return self._polls.get(language)

    def of_seat(self, member: Member) -> View:
        lesson = self._lesson
        return View(
            member.name,
            len(self._members),
            self._room.task,
            lesson.assignment if lesson and member.device == "app" else None,
            lesson is not None,
            len(lesson.done) if lesson else 0,
            self._poll,
            self._votes.get(member.number),
            self._standings,
            self._rows.get(member.number),
            self._tables.get(member.number),
        )

    def of_teacher(self, online: Collection[int]) -> Console:
        room = self._room
        done = self._lesson.done if self._lesson else self._votes
        contest = room.contest
        in_play = [table for table in contest.tables if not table.is_over] if contest and not contest.is_over else []
        return Console(
            tuple(Presence(m.number, m.name, m.device, m.number in online, m.number in done) for m in self._members),
            room.is_locked,
            room.task,
            room.activity.assignment if isinstance(room.activity, LiveLesson | LivePoll) else None,
            self._lesson.mistakes() if self._lesson else (),
            self._poll,
            contest.standings(list(self._rows.values())) if contest else None,
            tuple((table.number, tuple(map(room.name_of, table.members))) for table in in_play),
        )
