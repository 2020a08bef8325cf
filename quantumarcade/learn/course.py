"""The chapters and their lessons, from resources/lessons. Whoever shows a chapter or a lesson translates it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from quantumarcade.assets import resource
from quantumarcade.documents import JsonObject
from quantumarcade.text import tr

if TYPE_CHECKING:
    from quantumarcade.learn.lesson import Lesson

# The daily puzzle's chapter and grade, from Monday on.
DAILY = (("coins", 4), ("tilts", 4), ("links", 4), ("noise", 4), ("dense", 5), ("boxes", 4), ("bell", 5))


@dataclass(frozen=True, eq=False)
class Chapter:
    id: str  # which also names its practice
    title: str
    lessons: tuple[str, ...]  # the names that their stars are stored under
    game: str
    preset: str
    invitation: str


@cache
def chapters() -> tuple[Chapter, ...]:
    listed = json.loads(resource("lessons/course.json").read_text(encoding="utf-8"))["chapters"]
    return tuple(Chapter(**each | {"lessons": tuple(each["lessons"])}) for each in listed)


@cache
def _document(name: str) -> JsonObject:
    document: JsonObject = json.loads(resource(f"lessons/{name}.qlesson").read_text(encoding="utf-8"))
    return document


@cache
def course_lesson(name: str) -> "Lesson":
    """The tests check its solution, and prove its par."""
    from quantumarcade.learn.lesson_file import read_unchecked  # late, since Home does without numpy

    return read_unchecked(_document(name))


def title_of(name: str) -> str:
    """In the reader's language."""
    document = _document(name)
    return tr(document["title"])


def has_prediction(name: str) -> bool:
    return "prediction" in _document(name)


def is_detective(name: str) -> bool:
    return "experiments" in _document(name)


def chapter_of(name: str) -> Chapter:
    return next(chapter for chapter in chapters() if name in chapter.lessons)


def lesson_names() -> list[str]:
    return [name for chapter in chapters() for name in chapter.lessons]


def first_unsolved(stars: Mapping[str, int]) -> str:
    """Empty once every lesson has a star."""
    return next((name for name in lesson_names() if name not in stars), "")
