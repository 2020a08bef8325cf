"""A hand-in (`.qhandin`): one student's answers. docs/formats.md describes the format."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from quantumarcade.classroom.assignment import MOST_GAMES, Assignment, check_outline
from quantumarcade.classroom.homework import Task
from quantumarcade.classroom.work import Effort, Work
from quantumarcade.documents import parse_document
from quantumarcade.errors import BadInput
from quantumarcade.learn.course import lesson_names
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.players import name_key
from quantumarcade.text import quoted, tr

FORMAT = 1
SUFFIX = ".qhandin"
_MOST_LESSONS = 1000

_Points = Annotated[float, Meta(ge=0, le=1000)]


class HandIn(Struct, omit_defaults=True):
    name: str
    lessons: dict[str, Effort]
    day: date | None = None
    assignment: Assignment | None = None
    games: Annotated[dict[str, str], Meta(max_length=MOST_GAMES)] = {}  # saved games, by their goal's place
    contests: Annotated[dict[str, _Points], Meta(max_length=200)] = {}  # a room's host writes these, by title


def dump_hand_in(name: str, work: Work, task: Task | None) -> str:
    """It holds the assignment's work and no other or, without one, all of the course."""
    if task is None:
        return dump_document(FORMAT, HandIn(name, work.efforts(lesson_names()), date.today()))
    efforts = work.efforts(task.assignment.lessons)
    return dump_document(FORMAT, HandIn(name, efforts, date.today(), task.assignment, task.wins))


def parse_hand_in(text: str) -> HandIn:
    document = parse_document(text, FORMAT)
    lessons = document.get("lessons")
    if isinstance(lessons, dict) and len(lessons) > _MOST_LESSONS:
        raise BadInput(tr("A hand-in holds at most 1,000 lessons."))
    # One by one, so that a fault can name its lesson.
    efforts = {key: _effort(key, each) for key, each in lessons.items()} if isinstance(lessons, dict) else lessons
    hand_in = convert(document | {"lessons": {}} if isinstance(efforts, dict) else document, HandIn)
    hand_in.lessons = efforts or {}
    if not name_key(hand_in.name):
        raise BadInput(tr("The hand-in has no name."))
    if hand_in.assignment:
        check_outline(hand_in.assignment)
    return hand_in


def _effort(key: str, document: object) -> Effort:
    try:
        if not isinstance(document, dict):
            raise BadInput(tr("It must be an object, not {value}.", value=quoted(document)))
        return convert({name: value for name, value in document.items() if value is not None}, Effort)
    except BadInput as error:
        raise BadInput(tr("The lesson {name}: {cause}", name=quoted(key), cause=error)) from None
