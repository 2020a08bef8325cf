"""The one authority over a match. It does no input or output: a driver brings it moves and results."""

from dataclasses import dataclass
from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.decisions import Decision, PastMeasurement, PastMove, Recollection
from quantumarcade.engine.events import Ending, Events, Resigned, TimedOut
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import SecretTurn
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import sides_of
from quantumarcade.errors import IllegalMove, StaleStep
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Measure, Result, Shots
from quantumarcade.text import message


@dataclass(frozen=True)
class MovesDue:
    """The seats that have yet to move. There are several only in a secret turn."""

    people: tuple[int, ...]
    bots: tuple[int, ...]


Pending = MovesDue | Measure | Ending


class Session:
    """Whatever changes the match names the `step` that it was meant for, and is refused at any other.

    So a bot's late answer, a double click or a message that arrives twice can never count. A refusal raises
    BadInput, and changes nothing.
    """

    def __init__(self, match: Match) -> None:
        self.match = match  # for the driver to save, and never to show
        self.sides = sides_of(match)
        self._step = len(match.log)
        self._histories: dict[int | None, list[Events]] = {}

    @property
    def step(self) -> int:
        """It only grows, through an undo too. All the moves of a secret turn share one."""
        return self._step

    @property
    def pending(self) -> Pending:
        match = self.match
        if isinstance(match.awaiting, Measure | Ending):
            return match.awaiting
        people = tuple(seat for seat in match.movers if seat in match.people)
        bots = tuple(seat for seat in match.movers if seat not in match.people)
        return MovesDue(people, bots)

    def can_resign(self, seat: int) -> bool:
        try:
            self.match.check_forfeit(seat)
        except IllegalMove:
            return False
        return True

    # Changing the match

    def submit(self, seat: int, step: int, move: str) -> None:
        self._require(step)
        if seat in self.match.sealed:
            raise StaleStep(message("Your move is already in."))
        self.match.play(move, seat)
        if not self.match.sealed:
            self._step += 1

    def resolve(self, step: int, result: Result) -> None:
        self._require(step)
        self.match.resolve(result)
        self._step += 1

    def resign(self, seat: int, step: int) -> None:
        """In anybody's turn."""
        self._require(step)
        self.match.forfeit(Resigned(seat))
        self._step += 1

    def time_out(self, seat: int, step: int) -> None:
        """The driver keeps the clock. A seat whose move came in just before it ran out is safe."""
        self._require(step)
        if seat not in self.match.movers:
            raise IllegalMove(message("The game is not waiting for that player."))
        self.match.forfeit(TimedOut(seat))
        self._step += 1

    def note_hint(self, seat: int, step: int) -> None:
        """The seat has been shown a hint for the move that it faces."""
        self._require(step)
        if seat not in self.match.movers:
            raise IllegalMove(message("It is not your turn."))
        self.match.note_hint(seat)

    def undo(self, step: int) -> None:
        self._require(step)
        self.match.undo()
        self._histories.clear()
        self._step += 1

    def _require(self, step: int) -> None:
        if step != self._step:
            raise StaleStep(message("The game has moved on since then."))

    # What a seat may know

    def scene_for(self, seat: int | None, index: int | None = None) -> Scene[Any]:
        """None is the public. With an `index`, the match as it stood after that many log entries."""
        match = self.match
        if index is None:
            index = len(match.log)
        is_present = index == len(match.log)
        sealed = match.sealed if is_present else {}
        awaiting = match.awaiting_at(index)
        return Scene(
            seen=match.observe(seat, index),
            history=self._history(seat, index),
            awaiting=awaiting.public if isinstance(awaiting, Measure) else awaiting,
            viewer=seat,
            sides=self.sides,
            step=self._step,
            can_move=is_present and seat in match.movers,
            shots=self._shots(index),
            follows_measurement=index > 0 and isinstance(match.log[index - 1], Result),
            sealed=tuple(sorted(sealed)),
            own_sealed_move="" if seat is None else sealed.get(seat, ""),
        )

    def decision_for(self, seat: int) -> Decision:
        """For a bot in that seat, or for a hint."""
        return self._decision(seat, len(self.match.log))

    def recollection_for(self, seat: int) -> Recollection:
        """For the review."""
        match = self.match
        hinted = match.hinted_moves(seat)
        number = 0
        steps: list[PastMove | PastMeasurement] = []
        for index, entry in enumerate(match.log):
            if isinstance(entry, Result):
                steps.append(PastMeasurement(index, match.observe(seat, index), match.observe(seat, index + 1)))
            elif (move := match.move_by(seat, index)) is not None:
                number += 1
                dice = self._dice("review", seat, index)
                steps.append(PastMove(index, self._decision(seat, index), move, dice, number, number in hinted))
        return Recollection(match.game, seat, match.observe(seat, 0), tuple(steps))

    def _decision(self, seat: int, index: int) -> Decision:
        return Decision(self.match.game, self.match.observe(seat, index), self._dice("bot", seat, index))

    def _dice(self, purpose: str, seat: int, index: int) -> Dice:
        # With the same dice, one seat's hint would foretell the move of a bot that chooses beside it.
        if isinstance(self.match.awaiting_at(index), SecretTurn):
            return self.match.seeds.secret_dice(purpose, index, seat)
        return self.match.seeds.secret_dice(purpose, index)

    def _history(self, seat: int | None, index: int) -> list[Events]:
        known = self._histories.setdefault(seat, [])
        while len(known) < index:
            known.append(self.match.events_for(seat, len(known) + 1))
        return known[:index]

    def _shots(self, index: int) -> Shots | None:
        if index == 0:
            return None
        result = self.match.log[index - 1]
        measure = self.match.awaiting_at(index - 1)
        if not isinstance(result, Result) or not isinstance(measure, Measure):
            return None
        if measure.twin is None:
            return Shots(measure, result.counts, sum(result.counts.values()), result.backend, result.draws)
        if result.twin:
            return Shots(measure.twin, result.twin, sum(result.twin.values()), AER)
        return None
