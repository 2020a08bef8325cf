"""A circuit's exact odds beside what each backend measured."""

from collections.abc import Mapping
from dataclasses import dataclass

from quantumarcade.quantum.analysis import IMPOSSIBLE, Distribution, largest
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.measurement import Shots


@dataclass(frozen=True)
class Tally:
    width: int
    odds: Distribution | None  # None if they could not be worked out
    runs: Mapping[Backend, Shots]  # by backend

    def ideal(self, outcome: int) -> float:
        return self.odds.chance_of(outcome) if self.odds else 0

    def outcomes(self, most: int) -> list[int]:
        """All of them if they fit; otherwise the likeliest, ideal or measured."""
        if 1 << self.width <= most:
            return list(range(1 << self.width))
        weights = {}
        if self.odds:
            places = largest(self.odds.chances, most)
            weights = dict(zip(self.odds.outcomes[places].tolist(), self.odds.chances[places].tolist(), strict=True))
        for shots in self.runs.values():
            for outcome in shots.counts:
                weights[outcome] = max(weights.get(outcome, 0), shots.share(outcome))
        return sorted(sorted(weights, key=lambda outcome: (-round(weights[outcome], 9), outcome))[:most])

    def left_out(self, shown: list[int]) -> bool:
        if any(shots.counts.keys() - shown for shots in self.runs.values()):
            return True
        return self.odds is not None and int((self.odds.chances >= IMPOSSIBLE).sum()) > len(shown)

    def fidelity(self, backend: Backend) -> float:
        """Of the counts to the ideal odds: 1 if they are the same."""
        shots = self.runs[backend]
        return float(sum((count / shots.taken * self.ideal(k)) ** 0.5 for k, count in shots.counts.items()) ** 2)
