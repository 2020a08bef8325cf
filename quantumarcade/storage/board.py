"""A booth's best scores of the day. It is all that visitors leave behind, and holds no word that they typed."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from quantumarcade.documents import parse_document
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.folder import DataFolder

FORMAT = 1
FILE = "board.json"
PLACES = 8

_Count = Annotated[int, Meta(ge=0, le=10**9)]


class Score(Struct, frozen=True):
    points: _Count
    visitor: _Count  # the day's first is 1


class _Stored(Struct):
    day: date
    visitors: _Count = 0
    best: Annotated[list[Score], Meta(max_length=PLACES)] = []


def parse_board(text: str) -> _Stored:
    return convert(parse_document(text, FORMAT), _Stored)


class Board:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._stored = folder.read(FILE, parse_board) or _Stored(date.today())

    @property
    def best(self) -> list[Score]:
        return self._today().best

    def welcome(self) -> int:
        """The next visitor's number."""
        self._today().visitors += 1
        return self._stored.visitors

    def with_score(self, score: Score) -> list[Score]:
        """Of two equal scores, the earlier stays ahead."""
        return sorted([*self.best, score], key=lambda each: -each.points)[:PLACES] if score.points else self.best

    def enter(self, score: Score) -> None:
        if (best := self.with_score(score)) != self.best:
            self._stored.best = best
            self._folder.write(FILE, dump_document(FORMAT, self._stored, indent=1), is_work=False)

    def _today(self) -> _Stored:
        if self._stored.day != date.today():
            self._stored = _Stored(date.today())
        return self._stored
