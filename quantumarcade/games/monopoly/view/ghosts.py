"""A merchant in superposition, as ghosts, and how a gate moves, splits, merges and cancels them. No Qt is used."""

import cmath
import math
from dataclasses import dataclass
from functools import lru_cache

from quantumarcade.games.monopoly.boards import SQUARES
from quantumarcade.games.monopoly.market import WIDTH, spelling
from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.exact import statevector

_FAINT = 1e-6
_FLIGHT = 0.55  # of a gate's time. In the rest, ghosts that share a square merge or cancel


@dataclass(frozen=True)
class Ghost:
    """One branch of a merchant, on its way from one square to another."""

    size: float  # the amplitude's, so its square is the chance
    turn: float  # its phase, in turns
    square: int
    origin: int
    travelled: float = 1
    aside: float = 0  # from -1 to 1, while two stand on one square
    vanishing: float = 0  # from 0 to 1, as it is cancelled

    @property
    def chance(self) -> float:
        return self.size**2


def _turn(amplitude: complex) -> float:
    return round(cmath.phase(amplitude) / math.tau, 6) % 1


@lru_cache(maxsize=512)
def amplitudes(ops: Ops) -> tuple[complex, ...]:
    return tuple(statevector(Circuit(WIDTH, ops)).tolist())


def at_rest(ops: Ops) -> tuple[Ghost, ...]:
    """After these gates."""
    found = enumerate(amplitudes(ops))
    return tuple(Ghost(abs(each), _turn(each), square, square) for square, each in found if abs(each) > _FAINT)


def _between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share * share * (3 - 2 * share)


def in_flight(earlier: Ops, op: Op, progress: float) -> tuple[Ghost, ...]:
    """While the gate acts. Each ghost goes where the gate would send a lone merchant, and then they are added up."""
    before = amplitudes(earlier)
    after = amplitudes((*earlier, op))
    arrivals: dict[int, list[tuple[int, complex]]] = {square: [] for square in range(SQUARES)}
    for origin, amplitude in enumerate(before):
        for square, share in enumerate(amplitudes((*spelling(origin), op)) if abs(amplitude) > _FAINT else ()):
            if abs(share) > _FAINT:
                arrivals[square].append((origin, amplitude * share))
    has_meetings = any(len(each) > 1 for each in arrivals.values())
    flight = _FLIGHT if has_meetings else 1
    flown = min(1, progress / flight)
    met = max(0, (progress - flight) / (1 - flight)) if has_meetings else 0
    ghosts = []
    for square, comers in arrivals.items():
        is_cancelled = abs(after[square]) <= _FAINT
        for place, (origin, part) in enumerate(comers):
            size = _between(_between(abs(before[origin]), abs(part), flown), abs(after[square]), met)
            turn = _between(_turn(before[origin]), _turn(part), flown)
            aside = (2 * place - 1) * _between(0, 1, flown) * _between(1, 0, met) if len(comers) > 1 else 0
            ghosts.append(Ghost(size, turn, square, origin, _between(0, 1, flown), aside, met * is_cancelled))
    return tuple(ghosts)


@dataclass(frozen=True)
class Journey:
    """Gates that act one after another, each in its own stretch of an animation."""

    done: Ops  # before it begins
    steps: tuple[tuple[Op, float, float], ...] = ()  # each with the progress at which it starts and ends

    @staticmethod
    def through(done: Ops, *legs: Ops) -> "Journey":
        """Every leg takes as long, whatever its number of gates."""
        steps = (
            (op, (number + place / len(leg)) / len(legs), (number + (place + 1) / len(leg)) / len(legs))
            for number, leg in enumerate(legs)
            for place, op in enumerate(leg)
        )
        return Journey(done, tuple(steps))

    def acting(self, progress: float) -> int | None:
        """Which step."""
        return next((index for index, (_, start, end) in enumerate(self.steps) if start <= progress < end), None)

    def ghosts(self, progress: float = 1) -> tuple[Ghost, ...]:
        earlier = (*self.done, *(op for op, _, end in self.steps if end <= progress))
        index = self.acting(progress)
        if index is None:
            return at_rest(earlier)
        op, start, end = self.steps[index]
        return in_flight(earlier, op, (progress - start) / (end - start))
