"""What the ways of starting a new game share."""

from collections.abc import Callable

from quantumarcade.engine.cast import CAST
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import CLASSICAL, Options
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


def headline_instead(old: Match, records: Records, fresh_seeds: Callable[[], Seeds]) -> Match | None:
    """None if the old match is of the headline preset, or its game has none."""
    game = old.game
    if not game.headline.is_headline or game.preset_of(old.options) is game.headline:
        return None
    return match_under(records.options_for(game, game.headline, old.options), old, fresh_seeds())
