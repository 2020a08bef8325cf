"""What the qubit could be, given one seat's observation and some guesses at how the rival plays."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from quantumarcade.games.teleport.circuits import PALETTE, arrow_after
from quantumarcade.games.teleport.classic import Duel
from quantumarcade.games.teleport.events import HIDDEN

Array = NDArray[np.float64]
_MOST_GUESSES = 400


@dataclass(frozen=True)
class Style:
    """A kind of rival."""

    prior: float
    gates: Literal["any", "flip", "keep", "either"]  # what its gates do to a 0 or a 1
    counts: tuple[float, ...]  # how often it adds 0 to 5 gates
    measures: float  # how often it measures when it may


@cache
def rotation(gates: str) -> Array:
    """What the gates do to a Bloch arrow, as a matrix."""
    if len(gates) > 1:
        return rotation(gates[-1]) @ rotation(gates[:-1])
    return np.array([arrow_after(gates, axis) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))], dtype=float).T


@cache
def spellings(length: int) -> tuple[tuple[str, ...], ...]:
    """All strings of this many gates, grouped by what they do."""
    groups: dict[bytes, list[str]] = defaultdict(list)
    for gates in map("".join, product(PALETTE, repeat=length)):
        groups[(rotation(gates).round(6) + 0).tobytes()].append(gates)
    return tuple(map(tuple, groups.values()))


@cache
def _explanations(glimpsed: str, kind: str) -> list[tuple[Array, float]]:
    """Each thing that the gates could have done, with its chance of happening and looking like this."""
    wanted = {"flip": (-1,), "keep": (1,), "either": (-1, 1)}.get(kind)
    groups = [g for g in spellings(len(glimpsed)) if wanted is None or round(rotation(g[0])[2, 2], 6) in wanted]
    total = sum(map(len, groups))
    shown = [(place, gate) for place, gate in enumerate(glimpsed) if gate != HIDDEN]
    fits = [sum(all(gates[place] == gate for place, gate in shown) for gates in group) for group in groups]
    return [(rotation(group[0]), fit / total) for group, fit in zip(groups, fits, strict=True) if fit]


def reads_one(z: Array) -> Array:
    """The chance that most of a job's shots read 1: near the equator it is a toss-up."""
    return np.clip(0.5 - 12 * z, 0, 1)


class Belief:
    """Weighted guesses at the state's arrow, and the weight of each style, by Bayes' rule."""

    def __init__(self, duel: Duel, styles: Sequence[Style]) -> None:
        guesses = [self._under(duel, style) for style in styles]
        total = sum(weights.sum() for _, weights in guesses)
        self.styles = {style: float(weights.sum() / total) for style, (_, weights) in zip(styles, guesses, strict=True)}
        self._arrows = np.concatenate([arrows for arrows, _ in guesses])
        self._weights = np.concatenate([weights for _, weights in guesses]) / total

    @staticmethod
    def _under(duel: Duel, style: Style) -> tuple[Array, Array]:
        arrows = np.array([[0.0, 0.0, 1.0]])
        weights = np.array([style.prior])
        for number, hop in enumerate(duel.hops):
            if number % 2 == duel.mover:
                arrows = arrows @ rotation(hop.gates).T
                continue
            ways = _explanations(hop.gates, style.gates)
            if not ways:
                return np.zeros((0, 3)), np.zeros(0)
            # Scaled by what chance alone would give, so that a long game can't underflow.
            habit = 6 * style.counts[len(hop.gates)] * (1 - style.measures if number else 1) * (5 if hop.gates else 1)
            spread = np.concatenate([arrows @ matrix.T for matrix, _ in ways])
            chances = np.concatenate([weights * chance * habit for _, chance in ways])
            arrows, places = np.unique(spread.round(6) + 0, axis=0, return_inverse=True)
            weights = np.bincount(places.ravel(), chances).astype(float)
            kept = np.argsort(-weights.round(12), kind="stable")[:_MOST_GUESSES]
            arrows = arrows[kept]
            weights = weights[kept] * (weights.sum() / weights[kept].sum())
        return arrows, weights

    def chance_of_one(self, gates: str = "") -> float:
        """That a measurement would win, after these further gates."""
        return round(float(self._weights @ reads_one(self._arrows @ rotation(gates)[2])), 9)
