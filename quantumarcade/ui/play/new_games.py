"""What the ways of starting a new game share."""

from collections.abc import Callable

from quantumarcade.engine.cast import CAST, Character
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import CLASSICAL, HUMAN, Options
from quantumarcade.engine.seeds import Seeds
from quantumarcade.storage.records import Records
from quantumarcade.text import tr


def fate_of_the_old_game(is_saving: bool) -> str:
    if is_saving:
        return tr("Your unfinished game will move to Menu, File, Open earlier work.")
    return tr("Saving does not work just now. To be sure of your unfinished game, use Save as first.")


def seats_for_a_new_game(old: Match) -> list[str]:
    """A classical bot came from the command line. It gives way, since most options have none."""
    return [CAST[-1].level if kind == CLASSICAL else kind for kind in old.seats]


def match_under(options: Options, old: Match, seeds: Seeds) -> Match:
    """The same players, under other rules."""
    return Match(old.game, options, seats_for_a_new_game(old), seeds, old.names)


def match_against(bot: Character, old: Match, seeds: Seeds) -> Match:
    """The bot takes every bot's seat. Where there were only people, or none, the first seat plays it."""
    people = old.people if 0 < len(old.people) < len(old.seats) else (0,)
    seats = [HUMAN if seat in people else bot.level for seat in range(len(old.seats))]
    names = [name if old.seats[seat] == seats[seat] else "" for seat, name in enumerate(old.names)]
    return Match(old.game, old.options, seats, seeds, names)


def next_challenge(old: Match, records: Records, fresh_seeds: Callable[[], Seeds]) -> Match:
    """What Home's cabinet promises: the headline preset, against the next bot or at the next stake."""
    game = old.game
    preset = game.headline
    options = records.options_for(game, preset, old.options if not preset.rising else game.complete_options({}))
    match = match_under(options, old, fresh_seeds())
    is_against_bots = len(match.people) == 1 < len(match.seats)
    return match_against(records.of(game, preset).next_rival, match, match.seeds) if is_against_bots else match
