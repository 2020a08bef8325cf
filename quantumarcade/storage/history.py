"""What Home remembers of a player's games, so that it can be painted without opening any of them."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from quantumarcade.documents import parse_document
from quantumarcade.engine.cast import CAST
from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import SUFFIX, FindGame, dump_match, load_match
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.player_folder import Folder

FORMAT = 1
FILE = "history.json"
RECENT = 10  # games that are kept for review

_Count = Annotated[int, Meta(ge=0, le=10**12)]
Verdict = Literal["won", "lost", "drawn", "played"]  # the last is for several people at one screen


class Finished(Struct, frozen=True):
    number: _Count
    game: str
    rival: str  # the strongest bot's level, if there was a bot
    verdict: Verdict
    day: date

    @property
    def file(self) -> Path:
        """One name more than is listed, so that a new game never overwrites one that the list still names."""
        return Path("finished", f"{self.number % (RECENT + 1)}{SUFFIX}")


class _Stored(Struct):
    guided: list[str] = []  # the games whose guide has been seen
    unfinished: dict[str, str] = {}  # each game's rival, the latest last
    finished: _Count = 0
    won: _Count = 0
    recent: list[Finished] = []  # the latest first


def parse_history(text: str) -> _Stored:
    return convert(parse_document(text, FORMAT), _Stored)


def _rival_in(match: Match) -> str:
    return next((bot.level for bot in reversed(CAST) if bot.level in match.seats), "")


def verdict_on(match: Match) -> Verdict:
    assert isinstance(match.awaiting, Ending)
    winners = match.awaiting.winners
    if len(match.people) != 1:
        return "played"
    if winners == match.people:
        return "won"
    return "lost" if winners and match.people[0] not in winners else "drawn"


class History:
    def __init__(self, folder: Folder, guided_before: Iterable[str] = ()) -> None:
        """`guided_before` is what the settings said, before there were players."""
        self._folder = folder
        self.now = folder.read(FILE, parse_history) or _Stored(list(guided_before))

    def set_guided(self, games: Iterable[str]) -> None:
        self.now.guided = sorted(set(games))
        self._store()

    def follow(self, game: str, match: Match | None, is_latest: bool = True) -> None:
        """Notes whether the game's tab holds something to continue."""
        unfinished = self.now.unfinished
        before = list(unfinished.items())
        if is_latest or not (match and match.in_progress):
            unfinished.pop(game, None)
        if match and match.in_progress and match.people:
            unfinished[game] = _rival_in(match)
        if list(unfinished.items()) != before:
            self._store()

    def enter(self, match: Match) -> None:
        """For a match that has just ended at this screen."""
        if not match.people:
            return
        now = self.now
        entry = Finished(now.finished, match.game.id, _rival_in(match), verdict_on(match), date.today())
        self._folder.write(entry.file, dump_match(match), is_work=False)
        now.finished += 1
        now.won += entry.verdict == "won"
        now.recent = [entry, *now.recent][:RECENT]
        now.unfinished.pop(match.game.id, None)
        self._store()

    def match_of(self, entry: Finished, find_game: FindGame) -> Match | None:
        return self._folder.read(entry.file, lambda text: load_match(text, find_game))

    def _store(self) -> None:
        self._folder.write(FILE, dump_document(FORMAT, self.now, indent=1), is_work=False)
