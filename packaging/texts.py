"""Writes build/quantumarcade.pot, the template that a translation starts from. Help pages are translated whole."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from common import NAME, ROOT, TITLE, VERSION, WORK
from quantumarcade.learn.course import chapters, course_lesson
from quantumarcade.learn.examples import examples
from quantumarcade.learn.lesson import Lesson
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.text import DOMAIN

# The functions of quantumarcade/text.py, each with the places of the arguments that are texts.
KEYWORDS = {"tr": (1,), "message": (1,), "phrase": (1,), "tr_plural": (1, 2), "plural_message": (1, 2)}


@dataclass(frozen=True)
class Text:
    """One use of a text."""

    wording: str | tuple[str, ...]  # a singular and a plural, if it has both
    file: str
    line: int = 0
    note: str = ""  # for the translator


def source_files() -> list[Path]:
    return sorted((ROOT / NAME).rglob("*.py"))


def texts_in_source(source: str, file: str) -> Iterator[Text]:
    for line, wording, _, _ in extract("python", io.BytesIO(source.encode()), KEYWORDS):
        yield Text(wording, file, line)


def _texts_of(shipped: Lesson | Sheet, file: str, note: str) -> list[Text]:
    """Asks it to reword itself, so that the template holds just what the window will look up."""
    found = []

    def collect(text: str) -> str:
        found.append(Text(text, file, note=note))
        return text

    shipped.reworded(collect)
    return found


def texts_in_resources() -> Iterator[Text]:
    for chapter in chapters():
        yield Text(chapter.title, "resources/lessons/course.json")
        yield Text(chapter.invitation, "resources/lessons/course.json")
        for name in chapter.lessons:
            lesson = course_lesson(name)
            yield from _texts_of(lesson, f"resources/lessons/{name}.qlesson", f"Lesson: {lesson.title}")
    for sheet in examples():
        yield from _texts_of(sheet, "resources/examples", f"Example in the Lab: {sheet.title}")


def template() -> Catalog:
    texts: list[Text] = []
    for path in source_files():
        texts += texts_in_source(path.read_text(encoding="utf-8"), path.relative_to(ROOT).as_posix())
    texts += texts_in_resources()
    catalogue = Catalog(project=TITLE, version=VERSION, domain=DOMAIN, charset="utf-8")
    for text in texts:
        if text.wording:
            notes = [text.note] if text.note else []
            catalogue.add(text.wording, locations=[(text.file, text.line)], auto_comments=notes)
    for entry in catalogue:
        entry.flags.discard("python-format")  # Babel takes the "% f" of "15% for 1" for a field
    return catalogue


def main() -> None:
    catalogue = template()
    path = WORK / f"{DOMAIN}.pot"
    WORK.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=120)
    print(f"Wrote {len(catalogue):,} texts to {path}")


if __name__ == "__main__":
    main()
