"""The lessons that assignments and hand-ins name: the course's, and those that teachers packed."""

import re
from dataclasses import replace
from functools import lru_cache

from quantumarcade.classroom.assignment import Assignment, read_assignment, unpack
from quantumarcade.documents import Warn, parse_object, unheard
from quantumarcade.errors import BadInput
from quantumarcade.learn.course import chapters, course_lesson, lesson_names
from quantumarcade.learn.generator import generate
from quantumarcade.learn.lesson import Lesson
from quantumarcade.learn.lesson_file import parse_lesson
from quantumarcade.learn.recipes import RECIPES
from quantumarcade.storage.own_lessons import key_of
from quantumarcade.text import quoted, tr

_GENERATED = re.compile(r"puzzle-([a-z-]+)-([1-5])-([0-9]{1,16})")


def puzzle_key(topic: str, grade: int, seed: int) -> str:
    """Of a generated puzzle, which anybody can make again from it."""
    return f"puzzle-{topic}-{grade}-{seed}"


_remembered = lru_cache(maxsize=256)(generate)


def _generated(topic: str, grade: int, seed: int) -> Lesson:
    title = next(tr(each.title) for each in chapters() if each.id == topic)
    return replace(
        _remembered(topic, grade, seed).reworded(tr), title=tr("{topic}, level {grade}", topic=title, grade=grade)
    )


@lru_cache(maxsize=256)
def _unpacked(packed: str) -> tuple[str, Lesson]:
    text = unpack(packed)
    return key_of(text), parse_lesson(text)


def lesson_in(assignment: Assignment, key: str) -> Lesson:
    """A course lesson comes in the reader's language."""
    if key in lesson_names():
        return course_lesson(key).reworded(tr)
    if (found := _GENERATED.fullmatch(key)) and found[1] in RECIPES:
        return _generated(found[1], int(found[2]), int(found[3]))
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
