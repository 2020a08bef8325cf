"""Results of the generated puzzles: practice, Rush and the daily one."""

from datetime import date, timedelta
from typing import Annotated

from msgspec import Meta, Struct

from quantumarcade.documents import parse_document
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.player_folder import Folder

FORMAT = 1
FILE = "puzzles.json"

Count = Annotated[int, Meta(ge=0)]


class Day(Struct, frozen=True):
    stars: Annotated[int, Meta(ge=1, le=3)]
    gates: Count


class _Stored(Struct):
    practice: dict[str, Count] = {}  # puzzles solved, by chapter and grade: "coins 2"
    rush: dict[str, Count] = {}  # the best score, "timed" and "untimed"
    daily: dict[str, Day] = {}  # by ISO date


def parse_puzzles(text: str) -> _Stored:
    return convert(parse_document(text, FORMAT), _Stored)


def _rush_key(is_timed: bool) -> str:
    return "timed" if is_timed else "untimed"


class Puzzles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._stored = folder.read(FILE, parse_puzzles) or _Stored()

    def practised(self, topic: str, grade: int) -> int:
        return self._stored.practice.get(f"{topic} {grade}", 0)

    def count_practice(self, topic: str, grade: int) -> None:
        self._stored.practice[f"{topic} {grade}"] = self.practised(topic, grade) + 1
        self._store()

    def best_rush(self, is_timed: bool) -> int:
        return self._stored.rush.get(_rush_key(is_timed), 0)

    def count_rush(self, is_timed: bool, score: int) -> None:
        if score > self.best_rush(is_timed):
            self._stored.rush[_rush_key(is_timed)] = score
            self._store()

    def result_of(self, day: date) -> Day | None:
        return self._stored.daily.get(day.isoformat())

    def count_daily(self, day: date, result: Day) -> None:
        """The best one stays."""
        old = self.result_of(day)
        if old is None or (result.stars, -result.gates) > (old.stars, -old.gates):
            self._stored.daily[day.isoformat()] = result
            self._store()

    def streak(self, today: date) -> int:
        """Days in a row. Today's puzzle may still be to come."""
        last = today if self.result_of(today) else today - timedelta(days=1)
        days = 0
        while self.result_of(last - timedelta(days=days)):
            days += 1
        return days

    def reset(self) -> None:
        self._stored = _Stored()
        self._store()

    def _store(self) -> None:
        self._folder.write(FILE, dump_document(FORMAT, self._stored, indent=1))
