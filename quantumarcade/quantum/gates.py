"""The one gate table. Every gate is a turn of the Bloch sphere about an axis."""

import cmath
import math
from dataclasses import dataclass
from typing import Literal

from quantumarcade.text import phrase

Vector = tuple[float, float, float]
Matrix = tuple[tuple[complex, complex], tuple[complex, complex]]
Family = Literal["mix", "flip", "phase", "rotation", "meter", "noise"]

_X: Vector = (1, 0, 0)
_Y: Vector = (0, 1, 0)
_Z: Vector = (0, 0, 1)
_DIAGONAL: Vector = (math.sqrt(0.5), 0, math.sqrt(0.5))


@dataclass(frozen=True)
class Kind:
    """Anything that a palette can hold."""

    name: str  # in moves, and in Qiskit
    label: str
    family: Family
    key: str  # places it from the keyboard; a capital needs Shift
    meaning: str


@dataclass(frozen=True)
class Gate(Kind):
    axis: Vector
    turn: float | None  # None: the player chooses the angle

    @property
    def takes_angle(self) -> bool:
        return self.turn is None

    def matrix(self, angle: float | None = None) -> Matrix:
        """Qiskit's matrix, global phase included: that phase shows once the gate is controlled."""
        turn = self.turn if self.turn is not None else angle or 0.0
        phase = 1 if self.family == "rotation" else cmath.exp(0.5j * turn)
        x, y, z = self.axis
        cos = phase * math.cos(turn / 2)
        sin = phase * math.sin(turn / 2)
        return ((cos - 1j * sin * z, -sin * (1j * x + y)), (-sin * (1j * x - y), cos + 1j * sin * z))


# fmt: off
GATES = {gate.name: gate for gate in (
    Gate("h", "H", "mix", "h",
         phrase("Turns 0 and 1 into the superpositions + and −, which read 50/50, and back."),
         _DIAGONAL, math.pi),
    Gate("x", "X", "flip", "x",
         phrase("Swaps 0 and 1. It leaves + and − alone."),
         _X, math.pi),
    Gate("y", "Y", "flip", "y",
         phrase("Swaps 0 and 1, and flips the phase too."),
         _Y, math.pi),
    Gate("z", "Z", "phase", "z",
         phrase("Flips the phase, so + and − swap. The odds stay the same, but a later H can tell."),
         _Z, math.pi),
    Gate("s", "S", "phase", "s",
         phrase("Turns the phase by a quarter turn. Two of them make a Z."),
         _Z, math.pi / 2),
    Gate("t", "T", "phase", "t",
         phrase("Turns the phase by an eighth of a turn. Two of them make an S."),
         _Z, math.pi / 4),
    Gate("sx", "√X", "flip", "v",
         phrase("Half a flip: two of them make an X. After an S, it makes a + or a − certain."),
         _X, math.pi / 2),
    Gate("sdg", "S†", "phase", "S",
         phrase("Turns the phase back by a quarter turn. It undoes an S."),
         _Z, -math.pi / 2),
    Gate("tdg", "T†", "phase", "T",
         phrase("Turns the phase back by an eighth of a turn. It undoes a T."),
         _Z, -math.pi / 4),
    Gate("sxdg", "√X†", "flip", "V",
         phrase("Half a flip the other way. It undoes a √X."),
         _X, -math.pi / 2),
    Gate("p", "P", "phase", "p",
         phrase("Turns the phase of 1 by an angle that you choose. It differs from Rz only under a control."),
         _Z, None),
    Gate("rx", "Rx", "rotation", "X",
         phrase("Part of an X flip, by an angle that you choose."),
         _X, None),
    Gate("ry", "Ry", "rotation", "Y",
         phrase("Tilts the odds between 0 and 1, by an angle that you choose."),
         _Y, None),
    Gate("rz", "Rz", "rotation", "Z",
         phrase("Turns the phase by an angle that you choose. The odds stay the same."),
         _Z, None),
)}
KINDS: dict[str, Kind] = GATES | {kind.name: kind for kind in (
    Kind("control", "•", "flip", ".",
         phrase("A control. Drop it above or below a gate: that gate then acts only when this wire is 1.")),
    Kind("anti", "◦", "flip", ",",
         phrase("An anti-control. Drop it above or below a gate: that gate then acts only when this wire is 0.")),
    Kind("swap", "Swap", "flip", "w",
         phrase("Exchanges the states of two wires.")),
    Kind("measure", "Measure", "meter", "m",
         phrase("Reads the qubit here. It becomes a plain 0 or 1, and its phase is gone for good.")),
    Kind("reset", "Reset", "meter", "r",
         phrase("Throws the qubit's state away, and starts it again as 0.")),
    Kind("box", "", "rotation", "",
         phrase("Several gates under one name.")),
    Kind("bitflip", "X?", "noise", "f",
         phrase("With a chance that you choose, an X strikes here.")),
    Kind("phaseflip", "Z?", "noise", "F",
         phrase("With a chance that you choose, a Z strikes here. At 50%, no interference is left.")),
    Kind("depolarise", "??", "noise", "d",
         phrase("With a chance that you choose, the qubit's state is replaced by a wholly random one.")),
    Kind("damp", "↓?", "noise", "D",
         phrase("With a chance that you choose, a 1 decays to 0.")),
    Kind("keep0", "=0", "meter", "",
         phrase("Every shot in which this wire reads 1 here is thrown away. That is called post-selection.")),
    Kind("keep1", "=1", "meter", "",
         phrase("Every shot in which this wire reads 0 here is thrown away. That is called post-selection.")),
    Kind("barrier", "", "meter", "b",
         phrase("No gate slides past it, so it keeps the stages of a circuit apart. It changes no odds.")),
    Kind("note", "", "meter", "n",
         phrase("A few words of your own. It changes no odds.")),
)}
# fmt: on
NOISES = ("bitflip", "phaseflip", "depolarise", "damp")
KEEPS = ("keep0", "keep1")
MARKS = ("barrier", "note")
# The other gates' labels are notation.
NAMED_IN_WORDS = {
    "swap": phrase("Swap"),
    "measure": phrase("Measure"),
    "reset": phrase("Reset"),
    "bitflip": phrase("Bit flip"),
    "phaseflip": phrase("Phase flip"),
    "depolarise": phrase("Depolarising"),
    "damp": phrase("Damping"),
    "keep0": phrase("Keep 0"),
    "keep1": phrase("Keep 1"),
    "barrier": phrase("Barrier"),
    "note": phrase("Note"),
}


def kraus_matrices(gate: str, chance: float) -> list[Matrix]:
    """Of noise or post-selection: the ways in which it can act. Applied to a state, each leaves that way's chance."""
    if gate in KEEPS:
        return [((1, 0), (0, 0)) if gate == "keep0" else ((0, 0), (0, 1))]
    if gate == "damp":
        return [((1, 0), (0, math.sqrt(1 - chance))), ((0, math.sqrt(chance)), (0, 0))]
    strikes = {"bitflip": {"x": chance}, "phaseflip": {"z": chance}, "depolarise": dict.fromkeys("xyz", chance / 4)}
    ways: list[tuple[float, Matrix]] = [(1 - sum(strikes[gate].values()), ((1, 0), (0, 1)))]
    ways += [(share, GATES[name].matrix()) for name, share in strikes[gate].items()]
    roots = [(math.sqrt(share), matrix) for share, matrix in ways]
    return [((root * a, root * b), (root * c, root * d)) for root, ((a, b), (c, d)) in roots]


def turned(arrow: Vector, gate: Gate, share: float = 1) -> Vector:
    """A Bloch arrow after a gate with a fixed turn, or after a share of that turn."""
    angle = (gate.turn or 0) * share
    cos = math.cos(angle)
    sin = math.sin(angle)
    x, y, z = arrow
    u, v, w = gate.axis
    along = (u * x + v * y + w * z) * (1 - cos)
    return (
        x * cos + (v * z - w * y) * sin + u * along,
        y * cos + (w * x - u * z) * sin + v * along,
        z * cos + (u * y - v * x) * sin + w * along,
    )
