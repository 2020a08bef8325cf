"""Brings each language's .po file up to date with the source, and compiles it. Help pages are translated whole."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from common import NAME, ROOT, TITLE, VERSION
from quantumarcade.learn.course import chapters, course_lesson
from quantumarcade.learn.examples import examples
from quantumarcade.learn.lesson import Lesson
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.text import DOMAIN, LANGUAGES

LOCALE = ROOT / "resources" / "locale"
TRANSLATED = [code for code in LANGUAGES if code != "en"]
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


def po_file(code: str) -> Path:
    return LOCALE / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def translation(code: str) -> Catalog:
    with po_file(code).open("rb") as file:
        return read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def save(code: str, catalogue: Catalog) -> None:
    with po_file(code).open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    po_file(code).with_suffix(".mo").write_bytes(compiled(catalogue))


def main() -> None:
    source = template()
    for code in TRANSLATED:
        catalogue = translation(code)
        catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
        save(code, catalogue)
        missing = sum(not (entry.string and all(entry.string)) for entry in catalogue if entry.id)
        print(f"{po_file(code).relative_to(ROOT)}: {missing} of {len(catalogue):,} texts still need translating")


if __name__ == "__main__":
    main()
