"""What a player has done on each lesson: the best answer, and what it took. A hand-in is made of these."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from quantumarcade.documents import parse_document
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.player_folder import Folder

FORMAT = 1
FILE = "work.json"
NEXT_EXPERIMENT = ";"  # in a detective's answer
_WRONG_KEPT = 6

_Count = Annotated[int, Meta(ge=0, le=10**9)]
_Gates = Annotated[tuple[str, ...], Meta(max_length=500)]


class Effort(Struct):
    """On one lesson. Attempts, seconds and wrong circuits are counted until it is first solved."""

    answer: _Gates = ()
    attempts: _Count = 0
    hints: _Count = 0
    seconds: Annotated[float, Meta(ge=0, le=1e9)] = 0
    prediction: _Count | None = None  # the first that was made, by its place among the choices
    wrong: Annotated[tuple[_Gates, ...], Meta(max_length=100)] = ()
    # These describe the visit that gave the answer.
    unaided: bool | None = None
    day: date | None = None
    readings: _Gates = ()  # a detective's shots
    accused: _Count | None = None


class _Entry(Effort):
    stars: _Count = 0  # only to know a better answer from a worse one; no reader trusts it


class _Stored(Struct):
    lessons: dict[str, _Entry] = {}


def parse_work(text: str) -> dict[str, _Entry]:
    return convert(parse_document(text, FORMAT), _Stored).lessons


class Work:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._lessons = folder.read(FILE, parse_work) or {}

    def stars(self, key: str) -> int:
        return self._lessons[key].stars if key in self._lessons else 0

    def efforts(self, keys: Sequence[str]) -> dict[str, Effort]:
        entries = ((key, self._lessons[key]) for key in keys if key in self._lessons)
        return {key: Effort(*(getattr(entry, name) for name in Effort.__struct_fields__)) for key, entry in entries}

    def spend(self, key: str, seconds: float) -> None:
        """It is stored with whatever happens next."""
        if not self.stars(key):
            self._of(key).seconds = round(self._of(key).seconds + seconds, 1)

    def predict(self, key: str, choice: int) -> None:
        if self._of(key).prediction is None:
            self._of(key).prediction = choice
            self.store()

    def count_hint(self, key: str) -> None:
        self._of(key).hints += 1
        self.store()

    def count_attempt(self, key: str) -> None:
        if not self.stars(key):
            self._of(key).attempts += 1
            self.store()

    def note_wrong(self, key: str, gates: Sequence[str]) -> None:
        entry = self._of(key)
        if gates and not entry.stars and tuple(gates) not in entry.wrong:
            entry.wrong = (*entry.wrong, tuple(gates))[:_WRONG_KEPT]

    def solve(self, key: str, stars: int, solution: Effort) -> None:
        entry = self._of(key)
        if stars > entry.stars:
            entry.stars = stars
            entry.answer = solution.answer
            entry.unaided = solution.unaided
            entry.readings = solution.readings
            entry.accused = solution.accused
            entry.day = date.today()
            self.store(is_work=True)

    def reset(self) -> None:
        self._lessons = {}
        self.store()

    def store(self, is_work: bool = False) -> None:
        self._folder.write(FILE, dump_document(FORMAT, _Stored(self._lessons)), is_work)

    def _of(self, key: str) -> _Entry:
        return self._lessons.setdefault(key, _Entry())
