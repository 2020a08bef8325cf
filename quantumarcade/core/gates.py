"""The one gate table. Every gate is a turn of the Bloch sphere about an axis."""

import cmath
import math
from dataclasses import dataclass
from typing import Literal

from quantumarcade.core.text import phrase

Vector = tuple[float, float, float]
Matrix = tuple[tuple[complex, complex], tuple[complex, complex]]
Family = Literal["mix", "flip", "phase", "rotation"]

_X: Vector = (1, 0, 0)
_Y: Vector = (0, 1, 0)
_Z: Vector = (0, 0, 1)
_DIAGONAL: Vector = (math.sqrt(0.5), 0, math.sqrt(0.5))


@dataclass(frozen=True)
class Gate:
    name: str  # in moves, and in Qiskit
    label: str
    family: Family
    axis: Vector
    turn: float | None  # None: the player chooses the angle
    key: str  # places it from the keyboard; a capital needs Shift
    meaning: str

    @property
    def takes_angle(self) -> bool:
        return self.turn is None

    def matrix(self, angle: float | None = None) -> Matrix:
        """Qiskit's matrix, global phase included: that phase shows once the gate is controlled."""
        turn = self.turn if self.turn is not None else angle or 0.0
        phase = 1 if self.takes_angle else cmath.exp(0.5j * turn)
        x, y, z = self.axis
        cos, sin = phase * math.cos(turn / 2), phase * math.sin(turn / 2)
        return ((cos - 1j * sin * z, -sin * (1j * x + y)), (-sin * (1j * x - y), cos + 1j * sin * z))


# fmt: off
GATES = {gate.name: gate for gate in (
    Gate("h", "H", "mix", _DIAGONAL, math.pi, "h",
         phrase("Turns a certain 0 or 1 into a 50/50 mix, and turns that mix back again.")),
    Gate("x", "X", "flip", _X, math.pi, "x",
         phrase("Swaps 0 and 1. A 50/50 mix stays 50/50.")),
    Gate("y", "Y", "flip", _Y, math.pi, "y",
         phrase("Swaps 0 and 1, and flips the phase too.")),
    Gate("z", "Z", "phase", _Z, math.pi, "z",
         phrase("Flips the phase. The odds stay the same, but a later H gives the opposite bit.")),
    Gate("s", "S", "phase", _Z, math.pi / 2, "s",
         phrase("Turns the phase by a quarter turn. Two of them make a Z.")),
    Gate("t", "T", "phase", _Z, math.pi / 4, "t",
         phrase("Turns the phase by an eighth of a turn. Two of them make an S.")),
    Gate("sx", "√X", "flip", _X, math.pi / 2, "v",
         phrase("Half a flip: two of them make an X. After a quarter turn of phase, it makes a mix certain.")),
    Gate("sdg", "S†", "phase", _Z, -math.pi / 2, "S",
         phrase("Turns the phase back by a quarter turn. It undoes an S.")),
    Gate("tdg", "T†", "phase", _Z, -math.pi / 4, "T",
         phrase("Turns the phase back by an eighth of a turn. It undoes a T.")),
    Gate("rx", "Rx", "rotation", _X, None, "X",
         phrase("Part of an X flip, by an angle that you choose.")),
    Gate("ry", "Ry", "rotation", _Y, None, "Y",
         phrase("Tilts the odds between 0 and 1, by an angle that you choose.")),
    Gate("rz", "Rz", "rotation", _Z, None, "Z",
         phrase("Turns the phase by an angle that you choose. The odds stay the same.")),
)}
# fmt: on


def turned(arrow: Vector, gate: Gate, share: float = 1) -> Vector:
    """A Bloch arrow after a gate with a fixed turn, or after a share of that turn."""
    angle = (gate.turn or 0) * share
    cos, sin = math.cos(angle), math.sin(angle)
    (x, y, z), (u, v, w) = arrow, gate.axis
    along = (u * x + v * y + w * z) * (1 - cos)
    return (
        x * cos + (v * z - w * y) * sin + u * along,
        y * cos + (w * x - u * z) * sin + v * along,
        z * cos + (u * y - v * x) * sin + w * along,
    )
