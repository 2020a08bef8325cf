"""A match is its options, its seeds and a log. Folding the log gives saving, replay and undo to every game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending, Events, Forfeit
from quantumarcade.engine.game import Game
from quantumarcade.engine.rules import HUMAN, Awaiting, Options, SecretTurn, Transition, Turn
from quantumarcade.engine.seeds import Seeds
from quantumarcade.errors import BadInput, IllegalMove
from quantumarcade.quantum.measurement import MAX_SHOTS, Measure, Result, Ticket
from quantumarcade.text import Message, bit_string, message


@dataclass(frozen=True)
class SecretMoves:
    """A secret turn's log entry."""

    by_seat: tuple[tuple[int, str], ...]  # in the order of the turn's seats


Entry = str | SecretMoves | Result | Forfeit


@dataclass(frozen=True)
class _Position:
    state: Any
    awaiting: Awaiting
    events: Events  # that led here


@dataclass(frozen=True)
class _Hint:
    """A seat's move for which it was shown a hint."""

    seat: int
    number: int  # among the seat's moves, from 1
    state: Any  # that the hint was for, since an undo may lead elsewhere. None if the record did not say


class Match:
    """It checks that a step is legal. Who may take one, and when, is the `Session`'s business.

    An `index` counts log entries: 0 is the start, and -1 the present.
    """

    def __init__(
        self, game: Game, options: Options, seats: Sequence[str], seeds: Seeds, names: Sequence[str] = ()
    ) -> None:
        game.check_seats(seats, options)
        if len(names) > len(seats):
            raise BadInput(message("There are more names than seats."))
        self.game = game
        self.options = game.complete_options(options)
        self.seats = tuple(seats)
        self.names = (*names, *[""] * (len(seats) - len(names)))
        self.seeds = seeds
        self.log: list[Entry] = []
        self.sealed: dict[int, str] = {}  # the moves that are in, during a secret turn
        self.ticket: Ticket | None = None  # of the awaited measurement, once that has begun
        self.code = ""  # the class code that it began from
        self.allows_hints = True
        self._rules = game.rules
        self._undo_floor = 0
        self._hints: list[_Hint] = []
        state = self._rules.start(self.options, len(seats), seeds.setup_dice(), seeds.secret_dice("hidden start"))
        self._positions = [_Position(state, self._rules.awaiting(state), ())]

    @property
    def state(self) -> Any:
        return self._positions[-1].state

    @property
    def awaiting(self) -> Awaiting:
        return self._positions[-1].awaiting

    @property
    def scores(self) -> tuple[int, ...]:
        return self._rules.scores(self.state)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, kind in enumerate(self.seats) if kind == HUMAN)

    @property
    def movers(self) -> tuple[int, ...]:
        """The seats whose moves are still due."""
        turn = self.awaiting
        if not isinstance(turn, Turn | SecretTurn):
            return ()
        return tuple(seat for seat in turn.seats if seat not in self.sealed)

    @property
    def has_moves(self) -> bool:
        return bool(self.sealed) or any(not isinstance(entry, Result) for entry in self.log)

    @property
    def in_progress(self) -> bool:
        return self.has_moves and not isinstance(self.awaiting, Ending)

    def awaiting_at(self, index: int) -> Awaiting:
        return self._positions[index].awaiting

    def observe(self, seat: int | None, index: int = -1) -> Any:
        return self._rules.observe(self._positions[index].state, seat)

    def events_for(self, seat: int | None, index: int = -1) -> Events:
        """What that seat learnt from the step that led there."""
        known = (event.seen_by(seat) for event in self._positions[index].events)
        return tuple(event for event in known if event is not None)

    def move_by(self, seat: int, index: int) -> str | None:
        """The move that the seat made from there, if it made one."""
        entry = self.log[index]
        if isinstance(entry, SecretMoves):
            return dict(entry.by_seat).get(seat)
        if isinstance(entry, str) and self.awaiting_at(index) == Turn(seat):
            return entry
        return None

    def up_to(self, index: int) -> "Match":
        """A new match that has come as far as this one had."""
        again = Match(self.game, self.options, self.seats, self.seeds, self.names)
        again.code = self.code
        again.allows_hints = self.allows_hints
        for entry in self.log[:index]:
            again.take(entry)
        for seat in range(len(self.seats)):
            again.note_hints(seat, [each for each in self.hinted_moves(seat) if each <= len(again._turns_of(seat))])
        return again

    def note_hint(self, seat: int) -> None:
        """For the move that the seat faces now. No undo takes it back."""
        self.note_hints(seat, [len(self._turns_of(seat))])

    def note_hints(self, seat: int, numbers: Iterable[int]) -> None:
        turns = self._turns_of(seat)
        for number in set(numbers):
            self._hints.append(_Hint(seat, number, turns[number - 1] if number <= len(turns) else None))

    def hinted_moves(self, seat: int) -> list[int]:
        """Which of the seat's moves, counted from 1, had a hint. The last few may be still to make."""
        hints = [each for each in self._hints if each.seat == seat]
        turns = self._turns_of(seat) if hints else []
        kept = (each for each in hints if each.number > len(turns) or each.state in (None, turns[each.number - 1]))
        return sorted({each.number for each in kept})

    def _turns_of(self, seat: int) -> list[Any]:
        """The states in which the seat moved, and the present one if it is the seat's turn."""
        states = [self._positions[at].state for at in range(len(self.log)) if self.move_by(seat, at) is not None]
        is_due = seat in self.movers or seat in self.sealed
        return [*states, self.state] if is_due else states

    def take(self, entry: Entry) -> None:
        """Takes the step that a log entry stands for."""
        match entry:
            case str():
                self.play(entry)
            case SecretMoves():
                for seat, move in entry.by_seat:
                    self.play(move, seat)
            case Result():
                self.resolve(entry)
            case Forfeit():
                self.forfeit(entry)

    def play(self, text: str, seat: int | None = None) -> None:
        """By default for the first seat that is due. Live moves are text too, so that playing exercises loading."""
        if not self.movers:
            raise IllegalMove(_not_now(self.awaiting))
        if seat is None:
            seat = self.movers[0]
        if seat not in self.movers:
            raise IllegalMove(message("It is not your turn."))
        move = self._rules.parse_move(text)
        self._rules.check(self.observe(seat), move)
        if isinstance(self.awaiting, SecretTurn):
            self.sealed[seat] = str(move)
            self._reveal_if_complete()
            return
        dice = self._dice()
        self._append(str(move), self._rules.play(self.state, move, dice))
        # Taking back a roll or a measurement would be a free peek.
        if dice.rolled or isinstance(self.awaiting, Measure):
            self._make_final()

    def measuring(self) -> Measure:
        measure = self.awaiting
        if not isinstance(measure, Measure):
            raise BadInput(_not_now(measure))
        return measure

    def resolve(self, result: Result) -> None:
        _check_result(self.measuring(), result)
        self._append(result, self._rules.resolve(self.state, result, self._dice()))
        self._make_final()
        self.ticket = None

    def check_forfeit(self, seat: int) -> None:
        """Raises IllegalMove if that seat can't leave now."""
        if isinstance(self.awaiting, Ending):
            raise IllegalMove(_not_now(self.awaiting))
        if seat not in range(len(self.seats)) or seat not in self._rules.in_play(self.state):
            raise IllegalMove(message("That player is not in the game."))
        # The circuit that is being measured may include the seat's own qubits.
        if isinstance(self.awaiting, Measure) and len(self._rivals_of(seat)) > 1:
            raise IllegalMove(message("The others play on, so this measurement must come first."))

    def forfeit(self, forfeit: Forfeit) -> None:
        """The last side left wins. Two or more play on."""
        self.check_forfeit(forfeit.seat)
        rivals = self._rivals_of(forfeit.seat)
        sealed = self.sealed
        self.sealed = {}
        self.ticket = None
        if len(rivals) > 1:
            self._append(forfeit, Transition(self._rules.withdraw(self.state, forfeit.seat), (forfeit,)))
        else:
            self.log.append(forfeit)
            self._positions.append(_Position(self.state, Ending(rivals, forfeit), (forfeit,)))
        self._make_final()
        if isinstance(self.awaiting, SecretTurn):
            for seat, move in sealed.items():
                with suppress(IllegalMove):  # it was the leaver's, or aimed at them: that seat chooses again
                    self.play(move, seat)

    @property
    def can_undo(self) -> bool:
        return self._undo_index() is not None

    def undo(self) -> None:
        """Returns to the last decision that a person made."""
        index = self._undo_index()
        if index is None:
            raise IllegalMove(message("There is nothing to take back: measurements and chance are final."))
        del self.log[index:]
        del self._positions[index + 1 :]
        self.sealed = {}

    def _undo_index(self) -> int | None:
        for index in reversed(range(self._undo_floor, len(self.log))):
            turn = self.awaiting_at(index)
            if isinstance(turn, Turn) and turn.seat in self.people:
                return index
        return None

    def _make_final(self) -> None:
        self._undo_floor = len(self.log)

    def _rivals_of(self, seat: int) -> tuple[int, ...]:
        return tuple(side for side in self._rules.in_play(self.state) if side != seat)

    def _dice(self) -> Dice:
        return self.seeds.secret_dice(len(self.log))

    def _reveal_if_complete(self) -> None:
        turn = self.awaiting
        if self.movers or not isinstance(turn, SecretTurn):
            return
        entry = SecretMoves(tuple((seat, self.sealed[seat]) for seat in turn.seats))
        moves = {seat: self._rules.parse_move(text) for seat, text in entry.by_seat}
        self._append(entry, self._rules.reveal(self.state, moves, self._dice()))
        self.sealed = {}
        self._make_final()  # everybody has now seen the others' moves

    def _append(self, entry: Entry, transition: Transition[Any]) -> None:
        awaiting = self._rules.awaiting(transition.state)
        self.log.append(entry)
        self._positions.append(_Position(transition.state, awaiting, transition.events))


def _not_now(awaiting: Awaiting) -> Message:
    if isinstance(awaiting, Ending):
        return message("The game is already over.")
    if isinstance(awaiting, Measure):
        return message("A measurement is due here, not a move.")
    return message("A move is due here, not a measurement.")


def _check_result(measure: Measure, result: Result) -> None:
    for counts in (result.counts, result.twin):
        if counts is None:
            continue
        if any(count < 0 for count in counts.values()):
            raise BadInput(message("A count is negative."))
        if not 0 < sum(counts.values()) <= MAX_SHOTS:
            raise BadInput(message("The counts must total from 1 to the limit of 1,000,000 shots."))
    if measure.draws and len(result.draws) != measure.draws:
        raise BadInput(
            message(
                "Wrong number of draws: this measurement takes {due}, not {given}.",
                due=measure.draws,
                given=len(result.draws),
            )
        )
    for outcome, times in Counter(result.draws).items():
        bits = bit_string(outcome, len(measure.read))
        if not result.counts.get(outcome):
            raise BadInput(message("The draw {bits} is not in the counts.", bits=bits))
        if times > result.counts[outcome]:
            raise BadInput(message("{bits} is drawn more often than it is in the counts.", bits=bits))
