"""Builds what one seat may see of a match at any step."""

from dataclasses import replace
from typing import Any

from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import HUMAN, Turn
from quantumarcade.engine.scene import Scene, sides_of
from quantumarcade.quantum.backends import AER, backend_name
from quantumarcade.quantum.measurement import Measure, Result, Shots


class Scenes:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._sides = sides_of(match)
        self._people = [seat for seat, kind in enumerate(match.seats) if kind == HUMAN]
        self._observations: dict[int | None, list[Any]] = {}

    def forget(self) -> None:
        """After an undo."""
        self._observations.clear()

    def live(self, step: int) -> Scene[Any]:
        turn = self._match.awaiting_at(step)
        if isinstance(turn, Turn) and turn.seat in self._people:
            return replace(self._seen_by(turn.seat, step), can_move=True)
        return self.watched(step)

    def watched(self, step: int) -> Scene[Any]:
        """With several people at the screen, or none, this is the public view."""
        return self._seen_by(self._people[0] if len(self._people) == 1 else None, step)

    def _seen_by(self, viewer: int | None, step: int) -> Scene[Any]:
        match = self._match
        past = self._observations.setdefault(viewer, [])
        past += [match.observe(viewer, each) for each in range(len(past), step + 1)]
        awaiting = match.awaiting_at(step)
        public = awaiting.public if isinstance(awaiting, Measure) else awaiting
        return Scene(past[: step + 1], public, viewer, self._sides, shots=self._shots(step))

    def _shots(self, step: int) -> Shots | None:
        if step == 0:
            return None
        result, measure = self._match.log[step - 1], self._match.awaiting_at(step - 1)
        if not isinstance(result, Result) or not isinstance(measure, Measure):
            return None
        if measure.twin:
            twin = result.twin
            return Shots(measure.twin, twin, sum(twin.values()), backend_name(AER)) if twin else None
        taken = sum(result.counts.values())
        return Shots(measure, result.counts, taken, backend_name(result.backend), result.draws)
