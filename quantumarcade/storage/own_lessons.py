"""The lessons that were opened from files or made in the Lab: a copy of each, and its stars."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from quantumarcade.documents import parse_document, parse_object
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.player_folder import Folder

FORMAT = 1
FILE = "lessons.json"
COPIES = "lessons"
_WORDS = ("format", "text", "explanation", "prediction")  # a teacher may mend these, and the stars stay


class OwnLesson(Struct):
    key: Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]  # which names its copy
    title: str
    source: str  # the name of its file
    stars: Annotated[int, Meta(ge=0, le=3)] = 0


class _Stored(Struct):
    lessons: list[OwnLesson]


def parse_own_lessons(text: str) -> list[OwnLesson]:
    return convert(parse_document(text, FORMAT), _Stored).lessons


def key_of(text: str) -> str:
    """It follows from the puzzle, so no other puzzle can pass for this one."""
    puzzle = {key: value for key, value in parse_object(text).items() if key not in _WORDS}
    return hashlib.blake2b(json.dumps(puzzle, sort_keys=True).encode(), digest_size=8).hexdigest()


def _copy_of(key: str) -> Path:
    return Path(COPIES, f"{key}.qlesson")


class OwnLessons:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.listed = folder.read(FILE, parse_own_lessons) or []  # the latest first

    def add(self, text: str, title: str, source: str) -> OwnLesson:
        key = key_of(text)
        stars = next((each.stars for each in self.listed if each.key == key), 0)
        entry = OwnLesson(key, title, source, stars)
        self._folder.write(_copy_of(key), text)
        self._store([entry, *(each for each in self.listed if each.key != key)])
        return entry

    def text_of(self, entry: OwnLesson) -> str | None:
        copy = _copy_of(entry.key)
        return self._folder.unsaved.get(copy) or self._folder.read(copy, str)

    def earn(self, entry: OwnLesson, stars: int) -> None:
        if stars > entry.stars:
            entry.stars = stars
            self._store(self.listed)

    def remove(self, entry: OwnLesson) -> None:
        self._store([each for each in self.listed if each.key != entry.key])
        with suppress(OSError):  # a copy that stays behind does no harm
            self._folder.delete(_copy_of(entry.key))

    def forget_stars(self) -> None:
        for each in self.listed:
            each.stars = 0
        self._store(self.listed)

    def _store(self, listed: list[OwnLesson]) -> None:
        self.listed = listed
        self._folder.write(FILE, dump_document(FORMAT, _Stored(listed), indent=1))
