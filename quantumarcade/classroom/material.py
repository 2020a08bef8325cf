"""The lessons that assignments and hand-ins name: the course's, and those that teachers packed."""

from functools import lru_cache

from quantumarcade.classroom.assignment import Assignment, read_assignment, unpack
from quantumarcade.documents import Warn, parse_object, unheard
from quantumarcade.errors import BadInput
from quantumarcade.learn.course import course_lesson, lesson_names
from quantumarcade.learn.lesson import Lesson
from quantumarcade.learn.lesson_file import parse_lesson
from quantumarcade.storage.own_lessons import key_of
from quantumarcade.text import quoted, tr


@lru_cache(maxsize=256)
def _unpacked(packed: str) -> tuple[str, Lesson]:
    text = unpack(packed)
    return key_of(text), parse_lesson(text)


def lesson_in(assignment: Assignment, key: str) -> Lesson:
    """A course lesson comes in the reader's language."""
    if key in lesson_names():
        return course_lesson(key).reworded(tr)
    if key not in assignment.own:
        raise BadInput(tr("This release has no lesson {name}. A newer one may.", name=quoted(key)))
    true_key, lesson = _unpacked(assignment.own[key])
    if true_key != key:
        raise BadInput(tr("The lesson {name} has been changed since the assignment was saved.", name=quoted(key)))
    return lesson


def check(assignment: Assignment) -> None:
    course = set(lesson_names())
    for key in assignment.lessons:
        if key not in course:
            lesson_in(assignment, key)


def parse_assignment(text: str, warn: Warn = unheard) -> Assignment:
    assignment = read_assignment(parse_object(text), warn)
    check(assignment)
    return assignment
