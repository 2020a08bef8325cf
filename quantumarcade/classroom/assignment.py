"""An assignment (`.qassignment`): lessons to solve and games to win. docs/formats.md describes the format."""

import base64
import zlib
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from quantumarcade.documents import JsonObject, Warn, check_format, only_keys
from quantumarcade.engine.cast import Character, character_of
from quantumarcade.engine.events import Ending
from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import HUMAN
from quantumarcade.engine.seeds import Seeds
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.schemas import convert, dump_document
from quantumarcade.text import one_line, tr

FORMAT = 1
SUFFIX = ".qassignment"
LONGEST_TITLE = 60
MOST_LESSONS = 150
MOST_GAMES = 10
_LARGEST_LESSON = 200_000  # bytes, unpacked


class Goal(Struct, frozen=True):
    """A game to win."""

    game: str
    preset: str
    bot: str = ""  # the weakest level that counts; none in a game for one

    @property
    def rules(self) -> tuple[Game, Preset]:
        game = find_game(self.game)
        return game, game.find_preset(self.preset)

    @property
    def rival(self) -> Character | None:
        return character_of(self.bot)

    @property
    def in_words(self) -> str:
        game, preset = self.rules
        if self.rival:
            return tr(
                "Beat {bot} at {game} ({rules})", bot=tr(self.rival.name), game=tr(game.tab), rules=tr(preset.name)
            )
        return tr("Win at {game} ({rules})", game=tr(game.tab), rules=tr(preset.name))

    def new_match(self, seeds: Seeds) -> Match:
        game, preset = self.rules
        return Match(game, preset.options, [kind if kind == HUMAN else self.bot for kind in game.default_seats], seeds)

    def is_met_by(self, match: Match, allows_hints: bool) -> bool:
        game, preset = self.rules
        ending = match.awaiting
        if match.game is not game or game.preset_of(match.options) is not preset or len(match.people) != 1:
            return False
        if not isinstance(ending, Ending) or ending.winners != match.people:
            return False
        rungs = [bot.rung for bot in map(character_of, match.seats) if bot]
        is_strong_enough = self.rival is None or max(rungs, default=0) >= self.rival.rung
        return is_strong_enough and (allows_hints or not match.hinted_moves(match.people[0]))


class Assignment(Struct, frozen=True):
    title: str
    lessons: Annotated[tuple[str, ...], Meta(max_length=MOST_LESSONS)] = ()  # the course's ids, and keys of `own`
    own: dict[str, str] = {}  # the teacher's lessons, packed
    games: Annotated[tuple[Goal, ...], Meta(max_length=MOST_GAMES)] = ()
    hints: bool = True
    due: date | None = None

    @property
    def shown_title(self) -> str:
        return one_line(self.title, LONGEST_TITLE)

    @property
    def size(self) -> int:
        return len(self.lessons) + len(self.games)


def pack(lesson_text: str) -> str:
    """It keeps a lesson's solution from a glance in an editor. It is no secret from somebody who works at it."""
    data = lesson_text.encode(errors="replace")
    if len(data) > _LARGEST_LESSON:
        raise BadInput(tr("A lesson in an assignment can be at most 200 kB."))
    return base64.b64encode(zlib.compress(data)).decode()


def unpack(packed: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.b64decode(packed), _LARGEST_LESSON + 1).decode()
    except (ValueError, zlib.error):
        text = ""
    if not (text and unpacker.eof):
        raise BadInput(tr("One of the assignment's lessons is damaged, or larger than 200 kB."))
    return text


def dump_assignment(assignment: Assignment) -> str:
    return dump_document(FORMAT, assignment, indent=1)


def read_assignment(document: JsonObject, warn: Warn) -> Assignment:
    """`material.check` goes on to try its lessons."""
    check_format(document, FORMAT)
    only_keys(document, ("format", *Assignment.__struct_fields__), warn)
    assignment = convert(document, Assignment)
    check_outline(assignment)
    return assignment


def check_outline(assignment: Assignment) -> None:
    if not assignment.shown_title:
        raise BadInput(tr("An assignment needs a title."))
    if not assignment.size:
        raise BadInput(tr("An assignment needs at least one lesson or game."))
    if len(assignment.lessons) > MOST_LESSONS or len(assignment.games) > MOST_GAMES:
        raise BadInput(tr("An assignment holds at most 150 lessons and 10 games."))
    if len({*assignment.lessons, *assignment.games}) < assignment.size:
        raise BadInput(tr("A lesson or a game stands twice in the assignment."))
    for goal in assignment.games:
        game, _ = goal.rules
        if (goal.rival is None) != (len(game.default_seats) == 1):
            raise BadInput(tr("The assignment names no bot that plays {game}.", game=tr(game.title)))
