"""A circuit's exact odds beside what each backend measured."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from quantumarcade.quantum.analysis import IMPOSSIBLE, Distribution, largest
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.estimates import Estimate, likeness
from quantumarcade.quantum.measurement import Counts, Shots


@dataclass(frozen=True)
class Tally:
    width: int
    odds: Distribution | None  # None if they could not be worked out
    runs: Mapping[Backend, Shots]  # by backend

    def of_bits(self, bits: tuple[int, ...]) -> "Tally":
        """Of these alone, the first as bit 0. Without any, of all."""
        if len(bits) in (0, self.width):
            return self
        runs = {backend: replace(shots, counts=_of_bits(shots.counts, bits)) for backend, shots in self.runs.items()}
        return Tally(len(bits), self.odds and self.odds.of_bits(bits), runs)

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

    def fidelity(self, backend: Backend) -> Estimate:
        """Of the counts to the ideal odds: 1 if they are the same."""
        counts = self.runs[backend].counts
        possible = int((self.odds.chances >= IMPOSSIBLE).sum()) if self.odds else 0
        return likeness(list(counts.values()), [self.ideal(outcome) for outcome in counts], possible)


def _of_bits(counts: Counts, bits: tuple[int, ...]) -> Counts:
    picked: Counter[int] = Counter()
    for outcome, count in counts.items():
        picked[sum((outcome >> bit & 1) << place for place, bit in enumerate(bits))] += count
    return dict(picked)
