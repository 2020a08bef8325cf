"""What a room leaves behind: a hand-in for each member, which the Class tab's report reads, and the games."""

from collections.abc import Iterable
from datetime import date
from itertools import count
from pathlib import Path

from msgspec import structs

from quantumarcade.classroom import hand_in
from quantumarcade.classroom.assignment import MOST_LESSONS, Assignment
from quantumarcade.classroom.hand_in import HandIn
from quantumarcade.classroom.spreadsheet import Cell, as_spreadsheet
from quantumarcade.classroom.work import Effort
from quantumarcade.engine.record import SUFFIX, dump_match
from quantumarcade.errors import BadInput
from quantumarcade.room.contest import Contest, title_of
from quantumarcade.room.journal import Head
from quantumarcade.room.live import LiveLesson, LivePoll
from quantumarcade.room.state import Room
from quantumarcade.room.wire import Standings
from quantumarcade.schemas import dump_document
from quantumarcade.text import Language, speaking, tr
from quantumarcade.textfiles import write_atomically


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)
    except OSError as error:
        raise BadInput(tr("{path} can't be written: {cause}.", path=path, cause=error.strerror)) from None


def folder_for(journal: Path, head: Head) -> Path:
    return journal.parent / "results" / f"{head.opened} {head.room[:4]}"


def save_games(contests: Iterable[Contest], folder: Path) -> None:
    """Never over another file. One that is there already, from before the host was resumed, is not written twice."""
    for table in (each for contest in contests for each in contest.finished):
        match = table.session.match
        text = dump_match(match)
        paths = (folder / f"{match.game.id}-{number:04}{SUFFIX}" for number in count(table.number))
        _write(next(path for path in paths if not path.exists() or path.read_bytes() == text.encode()), text)


def save_hand_ins(room: Room, opened: str, folder: Path) -> None:
    """A vote is a point beside the contests', and no lesson to be solved."""
    sent = [each.assignment for each in room.activities if isinstance(each, LiveLesson)]
    keys = tuple(dict.fromkeys(each.lessons[0] for each in sent))[:MOST_LESSONS]
    own = {key: packed for each in sent for key, packed in each.own.items()}
    assignment = Assignment(opened, keys, own) if keys else None
    contests = [each for each in room.activities if isinstance(each, Contest)]
    columns = {
        f"{title_of(each.plan)} {k}, {opened}": {member: row.points for member, row in each.rows(room.name_of).items()}
        for k, each in enumerate(contests, start=1)
    }
    if polls := [each for each in room.activities if isinstance(each, LivePoll) and each.is_closed]:
        title = tr("Right predictions, of {count}", count=len(polls))
        voters = {member for poll in polls for member in poll.votes}
        columns[f"{title}, {opened}"] = {
            member: sum(poll.votes.get(member) == poll.asked.answer for poll in polls) for member in voters
        }
    for member in room.everybody:
        points = {title: column[member.number] for title, column in columns.items() if member.number in column}
        lessons = _efforts_of(room, member.number)
        if points or lessons:
            whole = HandIn(member.name, lessons, date.today(), assignment, contests=points)
            _write(folder / f"{member.number + 1:03}{hand_in.SUFFIX}", dump_document(hand_in.FORMAT, whole))


def _efforts_of(room: Room, member: int) -> dict[str, Effort]:
    """A vote on a lesson that was also sent is its first prediction."""
    efforts: dict[str, Effort] = {}
    for live in room.activities:
        if isinstance(live, LiveLesson) and member in live.efforts:
            key = live.assignment.lessons[0]
            if member in live.done or key not in efforts:
                efforts[key] = live.efforts[member]
    for poll in reversed(room.activities):
        if isinstance(poll, LivePoll) and member in poll.votes and (key := poll.assignment.lessons[0]) in efforts:
            efforts[key] = structs.replace(efforts[key], prediction=poll.votes[member])
    return efforts


@speaking(Language())
def standings_csv(standings: Standings) -> bytes:
    last = tr("Score") if standings.plan.kind == "race" else tr("Rivals' points")
    rows: list[list[Cell]] = [[row.place, row.name, row.points, row.tie_break] for row in standings.rows]
    return as_spreadsheet([[tr("Place"), tr("Name"), tr("Points"), last], *rows])
