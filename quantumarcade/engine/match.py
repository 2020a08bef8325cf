"""A match is its options, a seed and a log. Folding the log gives saving, replay and undo to every game."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.game import Game
from quantumarcade.engine.rules import HUMAN, Awaiting, Options, Over, Turn
from quantumarcade.errors import BadInput, IllegalMove
from quantumarcade.quantum.measurement import MAX_SHOTS, Measure, Result, Ticket
from quantumarcade.text import bit_string, tr

Entry = str | Result


class Match:
    def __init__(
        self, game: Game, options: Options, seats: Sequence[str], seed: int, names: Sequence[str] = ()
    ) -> None:
        game.check_seats(seats)
        if len(names) > len(seats):
            raise BadInput(tr("There are more names than seats."))
        self.game = game
        self.options = game.complete_options(options)
        self.seats = tuple(seats)
        self.names = (*names, *[""] * (len(seats) - len(names)))
        self.seed = seed
        self.ticket: Ticket | None = None
        self.log: list[Entry] = []
        self._rules = game.rules
        self._states = [self._rules.start(self.options, len(seats), Dice(seed, "start"))]
        self._awaited = [self._rules.awaiting(self.state)]
        self._undo_floor = 0

    @property
    def state(self) -> Any:
        return self._states[-1]

    @property
    def awaiting(self) -> Awaiting:
        return self.awaiting_at(len(self.log))

    @property
    def scores(self) -> tuple[int, ...]:
        return self._rules.scores(self.state)

    @property
    def has_moves(self) -> bool:
        return any(isinstance(entry, str) for entry in self.log)

    @property
    def in_progress(self) -> bool:
        return self.has_moves and not isinstance(self.awaiting, Over)

    def awaiting_at(self, step: int) -> Awaiting:
        return self._awaited[step]

    def observe(self, seat: int | None, step: int = -1) -> Any:
        return self._rules.observe(self._states[step], seat)

    def bot_dice(self, step: int | None = None) -> Dice:
        return Dice(self.seed, "bot", len(self.log) if step is None else step)

    def up_to(self, step: int) -> "Match":
        """A new match that has come as far as this one had."""
        again = Match(self.game, self.options, self.seats, self.seed, self.names)
        for entry in self.log[:step]:
            again.play(entry) if isinstance(entry, str) else again.resolve(entry)
        return again

    def play(self, text: str) -> None:
        """Live moves pass through the notation too, so that playing exercises loading."""
        turn = self.awaiting
        if not isinstance(turn, Turn):
            raise IllegalMove(_not_now(turn))
        move = self._rules.parse_move(text)
        self._rules.check(self.observe(turn.seat), move)
        dice = Dice(self.seed, len(self.log))
        self._append(str(move), self._rules.play(self.state, move, dice))
        # Taking back a roll or a measurement would be a free peek.
        if dice.rolled or isinstance(self.awaiting, Measure):
            self._undo_floor = len(self.log)

    def measuring(self) -> Measure:
        measure = self.awaiting
        if not isinstance(measure, Measure):
            raise BadInput(_not_now(measure))
        return measure

    def resolve(self, result: Result) -> None:
        _check_result(self.measuring(), result)
        self._append(result, self._rules.resolve(self.state, result, Dice(self.seed, len(self.log))))
        self._undo_floor = len(self.log)
        self.ticket = None

    @property
    def can_undo(self) -> bool:
        return self._undo_step() is not None

    def undo(self) -> None:
        """Returns to the last decision that a person made."""
        step = self._undo_step()
        if step is None:
            raise IllegalMove(tr("There is nothing to take back: measurements and chance are final."))
        del self.log[step:], self._states[step + 1 :], self._awaited[step + 1 :]

    def _undo_step(self) -> int | None:
        for step in reversed(range(self._undo_floor, len(self.log))):
            turn = self.awaiting_at(step)
            if isinstance(turn, Turn) and self.seats[turn.seat] == HUMAN:
                return step
        return None

    def _append(self, entry: Entry, state: Any) -> None:
        self.log.append(entry)
        self._states.append(state)
        self._awaited.append(self._rules.awaiting(state))


def _not_now(awaiting: Awaiting) -> str:
    if isinstance(awaiting, Over):
        return tr("The game is already over.")
    if isinstance(awaiting, Measure):
        return tr("A measurement is due here, not a move.")
    return tr("A move is due here, not a measurement.")


def _check_result(measure: Measure, result: Result) -> None:
    for counts in (result.counts,) if result.twin is None else (result.counts, result.twin):
        if any(count < 0 for count in counts.values()):
            raise BadInput(tr("A count is negative."))
        if not 0 < sum(counts.values()) <= MAX_SHOTS:
            raise BadInput(tr("The counts must total from 1 to the limit of 1,000,000 shots."))
    if measure.draws and len(result.draws) != measure.draws:
        raise BadInput(
            tr(
                "Wrong number of draws: this measurement takes {due}, not {given}.",
                due=measure.draws,
                given=len(result.draws),
            )
        )
    for outcome, times in Counter(result.draws).items():
        bits = bit_string(outcome, len(measure.read))
        if not result.counts.get(outcome):
            raise BadInput(tr("The draw {bits} is not in the counts.", bits=bits))
        if times > result.counts[outcome]:
            raise BadInput(tr("{bits} is drawn more often than it is in the counts.", bits=bits))
