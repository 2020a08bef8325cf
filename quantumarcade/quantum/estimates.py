"""Figures that come from shots, each with its standard error."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from quantumarcade.text import number


class Estimate(NamedTuple):
    value: float
    error: float

    def __str__(self) -> str:
        return f"{figure(self.value)} ± {figure(self.error)}"

    def in_percent(self) -> str:
        """The error is rounded up, so that it never passes for none."""
        return " ± ".join(number(each, ".1%") for each in (self.value, math.ceil(round(self.error * 1000, 6)) / 1000))


def figure(value: float) -> str:
    return number(value, "z.3f").replace("-", "−")


def mean_of(tallies: Iterable[tuple[float, float]]) -> Estimate:
    """From each value, and the number of shots that gave it."""
    pairs = list(tallies)
    shots = sum(count for _, count in pairs)
    mean = sum(value * count for value, count in pairs) / shots
    spread = sum((value - mean) ** 2 * count for value, count in pairs) / max(1, shots - 1)
    return Estimate(mean, math.sqrt(spread / shots))


def share_of(count: float, shots: float) -> Estimate:
    return mean_of([(1, count), (0, shots - count)])


def likeness(counts: Sequence[float], ideal: Sequence[float], possible: int) -> Estimate:
    """The classical fidelity of counts to their ideal odds, of which `possible` are above zero. 1 if they are the same.

    Near 1 the usual error vanishes, and what is left is that even perfect shots fall short, by χ² / 4n.
    """
    shots = sum(counts)
    seen = [(count / shots, chance) for count, chance in zip(counts, ideal, strict=True) if count]
    fidelity = sum(math.sqrt(share * chance) for share, chance in seen) ** 2
    variance = max(0, fidelity * (sum(chance for _, chance in seen) - fidelity)) / shots
    shortfall = (possible**2 - 1) / (4 * shots) ** 2
    return Estimate(fidelity, min(1, math.sqrt(variance + max(0, shortfall))))
