"""`quantumarcade match`: bots play each other on Aer."""

import json
import secrets
import sys
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.documents import JsonObject
from quantumarcade.engine.decisions import bot_move
from quantumarcade.engine.events import Ending
from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Match
from quantumarcade.engine.options import Typed
from quantumarcade.engine.record import SUFFIX, dump_to_fit
from quantumarcade.engine.rules import BOT_LEVELS, CLASSICAL, Bot, Options
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import MovesDue, Session
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER, Backend
from quantumarcade.quantum.measurement import Measure
from quantumarcade.text import quoted, tr, tr_plural
from quantumarcade.textfiles import require_readable, write_atomically

StandIns = Mapping[int, Bot[Any, Any]]  # by seat: a benchmark's own players, who move in place of the seat's bot


def play_matches(
    game_id: str,
    seats: Sequence[str],
    games: int,
    seed: int | None,
    settings: Sequence[str],
    save: Path | None,
    preset: str | None = None,
) -> JsonObject:
    game = find_game(game_id)
    for seat in seats:
        if seat not in (*BOT_LEVELS, CLASSICAL):
            raise BadInput(
                tr(
                    "--seats: {seat} is not a bot's level. Choose from {levels}.",
                    seat=quoted(seat),
                    levels=", ".join(BOT_LEVELS),
                )
            )
    options = {} if preset is None else dict(game.find_preset(preset).options)
    options.update(_read_setting(game, setting) for setting in settings)
    seed = secrets.randbits(53) if seed is None else seed
    wins = [0] * len(Match(game, options, seats, Seeds(seed)).scores)
    draws = 0
    for number in range(1, games + 1):
        match, ending = play_game(game, options, seats, seed, number)
        winners = ending.winners
        if len(winners) == 1:
            wins[winners[0]] += 1
        else:
            draws += 1
        if save:
            _save(match, save, number)
        if sys.stderr and sys.stderr.isatty():
            progress = tr("Game {number} of {games}", number=number, games=games)
            print(f"\r{progress}", end="\n" if number == games else "", file=sys.stderr)
    return {"games": games, "wins": wins, "draws": draws, "seed": seed}


def play_game(
    game: Game, options: Options, seats: Sequence[str], seed: int, number: int, stand_ins: StandIns | None = None
) -> tuple[Match, Ending]:
    """One game of a series. It has no secret seed: the one that is printed must repeat everything."""
    match = Match(game, options, seats, Seeds(Dice(seed, "game", number).seed()))
    return match, play_out(Session(match), Dice(seed, "measurements", number), AER, stand_ins)


def play_out(session: Session, seeds: Dice, backend: Backend = AER, stand_ins: StandIns | None = None) -> Ending:
    """Lets the seats' bots finish the match. Runs Aer in this process."""
    while True:
        if not isinstance(session.pending, Ending) and (why := session.match.game.rules.stalemate(session.match.state)):
            raise BadInput(why)
        match session.pending:
            case MovesDue(bots=(seat, *_)):
                decision = session.decision_for(seat)
                if stand_ins and seat in stand_ins:
                    move = str(stand_ins[seat](decision.seen, decision.dice))
                else:
                    move = bot_move(decision, session.match.seats[seat])
                session.submit(seat, session.step, move)
            case Measure() as measure:
                session.resolve(session.step, run_measurement(measure, backend, seeds.seed()))
            case Ending() as ending:
                return ending
            case _:
                raise BadInput(tr("A person is to move, and only bots can play here."))


def _read_setting(game: Game, setting: str) -> tuple[str, object]:
    key, equals, text = setting.partition("=")
    if not equals:
        raise BadInput(tr("--set: {setting} is not KEY=VALUE.", setting=quoted(setting)))
    try:
        return key.strip(), json.loads(text)
    except (ValueError, RecursionError):
        readers = {option.key: option.read for option in game.options if isinstance(option, Typed)}
        return key.strip(), readers.get(key.strip(), str)(text.strip())


def _save(match: Match, folder: Path, first_number: int) -> None:
    """Takes the first free number, so that no earlier game is overwritten."""
    text, thinned = dump_to_fit(match)
    try:
        require_readable(text)
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{match.game.id}-{number:04}{SUFFIX}" for number in count(first_number))
        path = next(path for path in paths if not path.exists())
        write_atomically(path, text)
    except OSError as error:
        raise BadInput(tr("--save: can't write to {folder}: {cause}.", folder=folder, cause=error.strerror)) from None
    if thinned:
        note = tr_plural(
            "{path}: to stay within 8 MB, {count} measurement lists only its deciding shots.",
            "{path}: to stay within 8 MB, {count} measurements list only their deciding shots.",
            thinned,
            path=path,
        )
        print(note, file=sys.stderr)
