"""A game's entry in the arcade. It is cheap to import: rules, bots and view load on first use."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from quantumarcade.documents import JsonObject
from quantumarcade.engine.options import Option, Whole
from quantumarcade.engine.rules import BOT_LEVELS, CLASSICAL, HUMAN, Bot, Options, Rules
from quantumarcade.errors import BadInput
from quantumarcade.text import Message, message, phrase, quoted

if TYPE_CHECKING:
    from quantumarcade.engine.coaching import Coach


@dataclass(frozen=True)
class Climb:
    """Phrases for the values of a preset's rising option."""

    name: str = phrase("Stake {number}")
    onward: str = phrase("Next: stake {number}")
    again: str = phrase("New run")
    locked: str = phrase("Clear stake {lower} to unlock stake {number}.")
    news: str = phrase("New rule: {rule}")

    def how_to_unlock(self, number: int) -> Message:
        return message(self.locked, lower=number - 1, number=number)


@dataclass(frozen=True)
class Preset:
    """A set of options with a name."""

    id: str  # in class codes and on the command line: lower-case letters and digits, never changed or translated
    name: str
    options: Options
    is_headline: bool = False  # the game's tab opens on it
    about: str = ""  # what it is, in a few words
    keeps_score: bool = False  # a lone person's best score is remembered
    rising: str = ""  # the key of a Whole option, from 1, that is its stake: a win unlocks the next value
    stake_rules: Mapping[int, str] = field(default_factory=dict)  # a phrase for what each stake adds
    climb: Climb = field(default_factory=Climb)


@dataclass(frozen=True, eq=False)
class Game:
    """All that the arcade knows of a game. Its folder's `__init__.py` holds one, as `GAME`."""

    package: str  # holds rules.py, bot.py, coach.py, view/view.py, help.md and cover.svg (its middle 240 × 200 shows)
    title: str
    tab: str
    idea: str
    pitch: str
    length: str
    seat_counts: range
    default_seats: tuple[str, ...]
    options: tuple[Option, ...]
    presets: tuple[Preset, ...]
    summarise: Callable[[Options], str]  # what these options mean for play
    check_options: Callable[[Options], None] | None = None  # raises BadInput for options that don't go together
    has_classical_bot: Callable[[Options], bool] | None = None  # whether bot.py has one for these options
    has_secrets: bool = False  # people at one screen get a curtain between their turns
    workshop: str = ""  # the name of a second page, in view/workshop.py, for trying things out
    keys: tuple[tuple[str, str], ...] = ()  # its own, beyond the bench's: each with what it does
    house: str = ""  # the name of a last side that scores but never takes a turn
    longest_log: int = 300_000  # entries in a saved game: about 30 seconds of replaying
    place: int = 100  # among the tabs, lowest first

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        """It crosses to a worker by name."""
        return _game_in, (self.package,)

    @property
    def id(self) -> str:
        return self.package.rpartition(".")[2]

    @property
    def rules(self) -> Rules[Any, Any, Any]:
        rules: Rules[Any, Any, Any] = import_module(f"{self.package}.rules").RULES
        return rules

    @property
    def bots(self) -> Mapping[str, Bot[Any, Any]]:
        bots: Mapping[str, Bot[Any, Any]] = import_module(f"{self.package}.bot").BOTS
        return bots

    @property
    def coach(self) -> "Coach[Any, Any]":
        coach: Coach[Any, Any] = import_module(f"{self.package}.coach").COACH
        return coach

    @property
    def headline(self) -> Preset:
        """What the tab opens on when nothing is saved."""
        return next((each for each in self.presets if each.is_headline), self.presets[0])

    @property
    def headline_first(self) -> list[Preset]:
        """The presets, in the order in which they are offered."""
        return sorted(self.presets, key=lambda each: not each.is_headline)

    def stakes(self, preset: Preset) -> range:
        """The values of the preset's `rising` option."""
        option = next(each for each in self.options if each.key == preset.rising)
        assert isinstance(option, Whole)
        return range(option.low, option.high + 1)

    @property
    def opening_seats(self) -> tuple[str, ...]:
        """Who plays that first game. A headline preset starts on the lowest rung of the bots' ladder."""
        if not self.headline.is_headline:
            return self.default_seats
        return tuple(seat if seat == HUMAN else BOT_LEVELS[0] for seat in self.default_seats)

    def find_preset(self, preset_id: str) -> Preset:
        for preset in self.presets:
            if preset.id == preset_id:
                return preset
        raise BadInput(
            message(
                "{game} has no preset {name}. Its presets are {known}.",
                game=self.id,
                name=quoted(preset_id),
                known=", ".join(each.id for each in self.presets),
            )
        )

    def file(self, name: str) -> Path:
        return Path(import_module(self.package).__path__[0]) / name

    def complete_options(self, given: Options) -> JsonObject:
        """Checks the options and writes each one out, so that a new default can't alter an old game."""
        known = [option.key for option in self.options]
        for key in given:
            if key not in known:
                raise BadInput(
                    message(
                        "{game} has no option {key}. Its options are {known}.",
                        game=self.id,
                        key=quoted(key),
                        known=", ".join(known),
                    )
                )
        options = {option.key: option.checked(given.get(option.key, option.default)) for option in self.options}
        if self.check_options:
            self.check_options(options)
        return options

    def in_force(self, options: Options) -> JsonObject:
        """Of complete options: each that doesn't apply goes back to its default."""
        return {each.key: options[each.key] if each.applies(options) else each.default for each in self.options}

    def saved_options(self, options: Options) -> JsonObject:
        """Of complete options, those that a saved game holds."""
        saved = (option for option in self.options if option.always_saved or options[option.key] != option.default)
        return {option.key: options[option.key] for option in saved}

    def check_seats(self, seats: Sequence[str], options: Options) -> None:
        if len(seats) not in self.seat_counts:
            raise BadInput(self._wrong_number_of_seats(len(seats)))
        for seat in seats:
            if seat == CLASSICAL:
                self._check_classical(self.complete_options(options))
            elif seat != HUMAN and seat not in BOT_LEVELS:
                raise BadInput(
                    message(
                        "A seat is human or a bot's level ({levels}), not {seat}.",
                        levels=", ".join(BOT_LEVELS),
                        seat=quoted(seat),
                    )
                )

    def _check_classical(self, options: Options) -> None:
        if self.has_classical_bot is None:
            raise BadInput(message("{game} has no classical bot.", game=self.id))
        if not self.has_classical_bot(options):
            raise BadInput(
                message(
                    "{game} has no classical bot for these options. It has one for the preset {preset}.",
                    game=self.id,
                    preset=self.headline.id,
                )
            )

    def _wrong_number_of_seats(self, given: int) -> Message:
        fewest = self.seat_counts[0]
        most = self.seat_counts[-1]
        if fewest == most:
            return message(
                "Wrong number of seats: {game} takes {due}, not {given}.", game=self.id, due=most, given=given
            )
        return message(
            "Wrong number of seats: {game} takes {fewest} to {most}, not {given}.",
            game=self.id,
            fewest=fewest,
            most=most,
            given=given,
        )

    def with_preset(self, options: Options, preset: Preset) -> JsonObject:
        """Options that no preset sets are kept."""
        reset = {key for each in self.presets for key in each.options}
        kept = {key: value for key, value in options.items() if key not in reset}
        return self.complete_options({**kept, **preset.options})

    def preset_of(self, options: Options) -> Preset | None:
        return next((each for each in self.presets if self.with_preset(options, each) == options), None)


def _game_in(package: str) -> Game:
    game: Game = import_module(package).GAME
    return game
