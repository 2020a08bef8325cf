"""The circuits of a duel. Every one runs the whole history, from the first turn."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.gates import GATES, Vector, turned
from quantumarcade.quantum.measurement import Measure

PALETTE = "htxyz"
MOST_GATES = 5
HELPER = 1
ARRIVED = 0b000
_VERDICT_SHOTS = 1023  # odd, so that a full job can't tie


@dataclass(frozen=True)
class Noise:
    """How imperfect a duel's gates and qubits are."""

    error: float = 0  # of each gate
    coherence: int = 0  # in sends; 0 for no decay


def qubit_of(seat: int) -> int:
    return 2 * seat


def teleportation(seat: int, noise: Noise) -> Ops:
    """The corrections are controlled gates, not measurements and `if`s, which some hardware lacks."""
    sender = qubit_of(seat)
    receiver = qubit_of(1 - seat)
    error = noise.error
    decay = 1 / noise.coherence if noise.coherence else 0
    return (
        Op("h", HELPER, error=error),
        Op("x", receiver, controls=(HELPER,), error=error),
        Op("x", HELPER, controls=(sender,), error=error),
        Op("h", sender, error=error),
        Op("x", receiver, controls=(HELPER,), error=error),
        # The last gate to touch the receiver carries its decay for the whole send.
        Op("z", receiver, controls=(sender,), error=error, decay=decay),
        Op("h", sender, error=error),
        Op("h", HELPER, error=error),
    )


@lru_cache(maxsize=1024)
def turn_ops(seat: int, gates: str, noise: Noise) -> Ops:
    return (*(Op(gate, qubit_of(seat), error=noise.error) for gate in gates), *teleportation(seat, noise))


def _history(turns: Sequence[str], noise: Noise) -> Circuit:
    return Circuit(3, tuple(chain.from_iterable(turn_ops(k % 2, gates, noise) for k, gates in enumerate(turns))))


def _undoing(gates: str, qubit: int) -> Ops:
    """The inverse of all the gates as one step: Rz, Ry, Rz."""
    # The first column of their product, scaled to determinant 1.
    a = 1 + 0j
    b = 0j
    for gate in gates:
        (p, q), (r, s) = GATES[gate].matrix()
        phase = cmath.sqrt(p * s - q * r)
        next_a = (p * a + q * b) / phase
        b = (r * a + s * b) / phase
        a = next_a
    return (
        Op("rz", qubit, cmath.phase(a) - cmath.phase(b)),
        Op("ry", qubit, -2 * math.atan2(abs(b), abs(a))),
        Op("rz", qubit, cmath.phase(a) + cmath.phase(b)),
    )


def checked_send(turns: Sequence[str], noise: Noise) -> Circuit:
    """Reads 000 if the state came through the last of these turns intact."""
    return _history(turns, noise).then(_undoing("".join(turns), qubit_of(len(turns) % 2)))


def send_job(turns: Sequence[str], noise: Noise) -> Measure:
    """Noise treats states differently, so the real counts would betray hidden gates. The twin has only Zs."""
    twin = Measure(checked_send(["z" * len(gates) for gates in turns], noise), draws=0, own_noise=True)
    return Measure(checked_send(turns, noise), own_noise=True, twin=twin)


def verdict_job(turns: Sequence[str]) -> Measure:
    """Not secret: whatever it shows, the game is over."""
    holder = qubit_of(len(turns) % 2)
    return Measure(_history(turns, Noise()), 0, _VERDICT_SHOTS, (holder,), own_noise=True)


def arrow_after(gates: str, arrow: Vector = (0, 0, 1)) -> Vector:
    """The travelling state, without noise."""
    for gate in gates:
        arrow = turned(arrow, GATES[gate])
    return arrow
