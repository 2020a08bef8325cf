"""A Workshop run's damage so far."""

from collections.abc import Sequence

from quantumarcade.games.arena.parts import Part
from quantumarcade.quantum.measurement import Shots


class RunningTotal:
    """Circuits report in order, so each that has ended is added up only once."""

    def __init__(self, parts: Sequence[Part], players: int) -> None:
        self.latest: Shots | None = None
        self.circuits = 0  # that have begun
        self._parts = parts
        self._earlier_damage = [0.0] * players
        self._earlier_shots = 0

    def note(self, job: int, shots: Shots) -> None:
        if job >= self.circuits:
            self._earlier_damage = self.damage
            self._earlier_shots = self.taken
            self.circuits = job + 1
        self.latest = shots

    @property
    def taken(self) -> int:
        return self._earlier_shots + (self.latest.taken if self.latest else 0)

    @property
    def damage(self) -> list[float]:
        damage = self._earlier_damage.copy()
        if self.latest:
            self._parts[self.circuits - 1].add_to(damage, self.latest.counts)
        return damage
