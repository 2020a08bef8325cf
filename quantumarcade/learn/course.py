"""The chapters and their lessons, from resources/lessons."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from quantumarcade.assets import resource
from quantumarcade.engine.rules import Options
from quantumarcade.learn.lesson import Lesson, parse_lesson


@dataclass(frozen=True, eq=False)
class Chapter:
    """Its texts and its lessons' are in English; whoever shows them translates them."""

    title: str
    lessons: dict[str, Lesson]  # by name, which the progress is stored under
    game: str
    options: Options
    invitation: str


@cache
def chapters() -> tuple[Chapter, ...]:
    return tuple(
        Chapter(
            each["title"],
            {
                name: parse_lesson(resource(f"lessons/{name}.qlesson").read_text(encoding="utf-8"))
                for name in each["lessons"]
            },
            each["game"],
            each["options"],
            each["invitation"],
        )
        for each in json.loads(resource("lessons/course.json").read_text(encoding="utf-8"))["chapters"]
    )


def chapter_of(name: str) -> Chapter:
    return next(chapter for chapter in chapters() if name in chapter.lessons)


def lesson_names() -> list[str]:
    return [name for chapter in chapters() for name in chapter.lessons]


def first_unsolved(stars: Mapping[str, int]) -> str:
    """Empty once every lesson has a star."""
    return next((name for name in lesson_names() if name not in stars), "")
