"""`quantumarcade lesson`: checks a lesson's file, and marks an answer to it."""

from pathlib import Path

from quantumarcade.cli.reporting import report
from quantumarcade.documents import JsonObject, worded
from quantumarcade.errors import BadInput
from quantumarcade.learn import judge
from quantumarcade.learn.lesson import Lesson, stars_for
from quantumarcade.learn.lesson_file import parse_lesson, read_answer
from quantumarcade.learn.solver import prove
from quantumarcade.text import Message, tr, tr_plural
from quantumarcade.textfiles import read_text


def check_lesson(path: Path, answer: str | None, proves: bool) -> JsonObject:
    warnings: list[Message] = []
    try:
        lesson = parse_lesson(read_text(path), warnings.append)
    except BadInput as error:
        raise BadInput(tr("{place}: {cause}", place=path, cause=error)) from None
    finally:
        reported = report(path, worded(warnings))
    result: JsonObject = {"title": lesson.title, "par": lesson.par}
    if answer is not None:
        result |= _marks(lesson, answer)
    if proves:
        proof = prove(lesson)
        result |= {"fewest": proof.fewest, "proved": proof.is_proved}
    return result | reported


def _marks(lesson: Lesson, answer: str) -> JsonObject:
    if lesson.experiments:
        experiments = answer.split(";")
        if len(experiments) > lesson.experiments:
            raise BadInput(
                tr_plural(
                    "This lesson allows {count} experiment.",
                    "This lesson allows {count} experiments.",
                    lesson.experiments,
                )
            )
        failed = judge.lookalikes(lesson, tuple(read_answer(lesson, each, "--answer") for each in experiments))
        length = len(experiments)
    else:
        ops = read_answer(lesson, answer, "--answer")
        failed = judge.failed(lesson, ops)
        length = len(ops)
    stars = 0 if failed else stars_for(length <= lesson.par, is_unaided=True)
    return {"solved": not failed, "stars": stars, "failed": [case.name for case in failed if case.name]}
