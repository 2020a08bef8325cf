"""How many measurements a match will take, found by letting bots play others like it on Aer.

The window may import this; only a worker may call `forecast_for`.
"""

import json
import time
from dataclasses import dataclass, replace
from functools import lru_cache

from quantumarcade.dice import Dice
from quantumarcade.engine.decisions import bot_move
from quantumarcade.engine.events import Ending
from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import HUMAN
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import MovesDue, Session
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER, NOISY_AER
from quantumarcade.quantum.measurement import Measure, Result

_GAMES_A_LEVEL = 10
# Seconds of processor time: a level starts no new game after the first, and only a very long game meets the second.
_SECONDS_A_LEVEL = 1.2
_SECONDS_A_GAME = 5.0
_SLOW_SEATS = (HUMAN, "medium", "hard")


@dataclass(frozen=True)
class Outline:
    """All that a forecast is told of a match. With no seed, move or result in it, it has no secret to leak."""

    game: Game
    options: str  # as JSON, to be hashable
    seats: tuple[str, ...]
    measured: int  # measurements so far

    @staticmethod
    def of(match: Match) -> "Outline":
        measured = sum(isinstance(entry, Result) for entry in match.log)
        return Outline(match.game, json.dumps(match.options), match.seats, measured)


@dataclass(frozen=True)
class Forecast:
    """The measurements that are still to come."""

    fewest: int
    most: int
    typical: Measure | None  # None if no rehearsal measured anything
    is_cut_short: bool = False  # a rehearsal was still going after `most`
    is_outlasted: bool = False  # the match has gone further than any rehearsal, so the figures are of a whole game


@dataclass(frozen=True)
class _Rehearsal:
    """One game between bots."""

    measures: tuple[Measure, ...]
    is_finished: bool
    ends_on_a_measurement: bool

    def goes_on_after(self, measured: int) -> bool:
        return len(self.measures) - self.ends_on_a_measurement >= measured


def forecast_for(outline: Outline, shots: int) -> Forecast:
    rehearsals = _rehearsals(outline.game, outline.options, outline.seats)
    as_far = [each for each in rehearsals if each.goes_on_after(outline.measured)]
    to_come = [each.measures[outline.measured :] for each in as_far] or [each.measures for each in rehearsals]
    counts = [len(each) for each in to_come]
    jobs = [measure.with_shots(shots) for each in to_come for measure in each]
    jobs.sort(key=lambda job: job.shots * len(job.circuit.ops))  # IonQ charges for each gate of each shot
    return Forecast(
        fewest=min(counts),
        most=max(counts),
        typical=jobs[len(jobs) // 2] if jobs else None,
        is_cut_short=not all(each.is_finished for each in as_far or rehearsals),
        is_outlasted=not as_far,
    )


@lru_cache(maxsize=8)
def _rehearsals(game: Game, options: str, seats: tuple[str, ...]) -> list[_Rehearsal]:
    """Quick bots stand in for people and slow bots. Better play can change the count, so medium ones follow."""
    quick = _rehearse(game, options, seats, "easy", _SECONDS_A_GAME)
    if not quick[-1].is_finished:
        return quick
    better = _rehearse(game, options, seats, "medium", _SECONDS_A_LEVEL)
    # One of these that ran out of time shows a slow bot, and not a long game.
    return quick + [each for each in better if each.is_finished]


def _rehearse(game: Game, options: str, seats: tuple[str, ...], level: str, seconds_a_game: float) -> list[_Rehearsal]:
    bots = [level if seat in _SLOW_SEATS else seat for seat in seats]
    dice = Dice(0, "forecast", level)
    played: list[_Rehearsal] = []
    started = time.process_time()
    while len(played) < _GAMES_A_LEVEL:
        match = Match(game, json.loads(options), bots, Seeds(dice.seed()))
        played.append(_play(Session(match), dice, time.process_time() + seconds_a_game))
        if time.process_time() - started > _SECONDS_A_LEVEL:
            break
    return played


def _play(session: Session, dice: Dice, deadline: float) -> _Rehearsal:
    measures: list[Measure] = []
    while not isinstance(pending := session.pending, Ending):
        if isinstance(pending, MovesDue):
            seat = pending.bots[0]
            session.submit(seat, session.step, bot_move(session.decision_for(seat), session.match.seats[seat]))
        else:
            measures.append(pending)
            session.resolve(session.step, _measure(pending, dice.seed()))
        if time.process_time() > deadline:
            break
    is_finished = isinstance(session.pending, Ending)
    return _Rehearsal(tuple(measures), is_finished, is_finished and isinstance(session.match.log[-1], Result))


def _measure(measure: Measure, seed: int) -> Result:
    """On hardware the device's noise decides, and not the game's own, so noisy Aer's stands in for it."""
    measure = measure.with_shots(measure.draws)  # only the deciding ones
    if not measure.own_noise:
        return run_measurement(measure, AER, seed)
    clean = replace(measure.circuit, ops=tuple(replace(op, error=0, decay=0) for op in measure.circuit.ops))
    return run_measurement(replace(measure, circuit=clean, own_noise=False), NOISY_AER, seed)
