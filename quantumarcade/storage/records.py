"""What a player has achieved under each game's presets: the best score, the stakes cleared and the bots beaten."""

from typing import Annotated

from msgspec import Meta, Struct

from quantumarcade.documents import JsonObject, parse_document
from quantumarcade.engine.cast import CAST, Character
from quantumarcade.engine.events import Ending
from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import Options
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.player_folder import Folder

FORMAT = 1
FILE = "records.json"
_REMEMBERED = 500  # games, so that the file stays small

_Count = Annotated[int, Meta(ge=0, le=10**15)]


class Record(Struct, frozen=True, omit_defaults=True):
    """Of one preset."""

    best_score: _Count | None = None
    cleared: _Count = 0  # the highest stake
    beaten: tuple[str, ...] = ()  # bots' levels

    @property
    def next_rival(self) -> Character:
        """The one above the strongest that is beaten."""
        highest = max((bot.rung for bot in CAST if bot.level in self.beaten), default=0)
        return CAST[min(highest, len(CAST) - 1)]

    def unlocks(self, stake: int) -> bool:
        return stake <= self.cleared + 1


class _StoredRecords(Struct):
    games: dict[str, dict[str, Record]]  # by game and preset
    spent: list[str] = []  # the marks of games that can set no record any more, oldest first


def parse_records(text: str) -> _StoredRecords:
    return convert(parse_document(text, FORMAT), _StoredRecords)


class Records:
    """One player's. A game counts once: a copy of it, however far rewound, has the same seeds and so the same mark."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._stored = folder.read(FILE, parse_records) or _StoredRecords({})

    def of(self, game: Game, preset: Preset | None) -> Record:
        """Options that are no preset's have an empty one."""
        by_preset = self._stored.games.get(game.id, {})
        return by_preset.get(preset.id, Record()) if preset else Record()

    def options_for(self, game: Game, preset: Preset, old: Options) -> JsonObject:
        """For a new game. An unlocked stake is kept, and otherwise it gets the highest that is unlocked."""
        options = game.in_force(game.with_preset(old, preset))
        if preset.rising:
            unlocked = list(filter(self.of(game, preset).unlocks, game.stakes(preset)))
            if game.preset_of(old) is not preset or old[preset.rising] not in unlocked:
                options[preset.rising] = unlocked[-1]
        return options

    def enter(self, match: Match) -> None:
        """For a match that has just ended at this screen."""
        preset = match.game.preset_of(match.options)
        if preset is None or len(match.people) != 1 or _mark_of(match) in self._stored.spent:
            return
        old = self.of(match.game, preset)
        new = _improved(old, match, preset)
        if new != old:
            self._stored.games.setdefault(match.game.id, {})[preset.id] = new
        self._spend(match, is_work=new != old)

    def rule_out(self, match: Match) -> None:
        """For a match whose ending has been seen, and which is about to be played again."""
        if _mark_of(match) not in self._stored.spent:
            self._spend(match, is_work=False)

    def _spend(self, match: Match, is_work: bool) -> None:
        self._stored.spent = [*self._stored.spent, _mark_of(match)][-_REMEMBERED:]
        self._folder.write(FILE, dump_document(FORMAT, self._stored, indent=1), is_work)


def _mark_of(match: Match) -> str:
    return f"{match.game.id} {match.seeds.secret_dice('record').seed():x}"


def _improved(record: Record, match: Match, preset: Preset) -> Record:
    assert isinstance(match.awaiting, Ending)
    (person,) = match.people
    best_score = record.best_score
    if preset.keeps_score and match.scores[person] > (best_score or 0):
        best_score = match.scores[person]
    if match.awaiting.winners != (person,):
        return Record(best_score, record.cleared, record.beaten)
    stake = match.options[preset.rising] if preset.rising else 0
    newly_beaten = (bot.level for bot in CAST if bot.level in match.seats and bot.level not in record.beaten)
    return Record(best_score, max(record.cleared, stake), (*record.beaten, *newly_beaten))
