"""The cards of a player's own deck. Each is one gate, and serves once a hand."""

import math
from dataclasses import dataclass

from quantumarcade.quantum.angles import show_angle, write_angle
from quantumarcade.quantum.circuit import Op


@dataclass(frozen=True)
class GateCard:
    """A gate that is not yet on a wire."""

    name: str  # as `Op.name`
    angle: float | None = None

    @staticmethod
    def of(op: Op) -> "GateCard":
        return GateCard(op.name, op.angle)

    @property
    def width(self) -> int:
        return 2 if self.name == "cx" else 1

    @property
    def label(self) -> str:
        """Such as "Ry(π/2)"."""
        label = self.on(*range(self.width)).label
        return label if self.angle is None else f"{label}({show_angle(self.angle)})"

    def on(self, *qubits: int) -> Op:
        """The last qubit is the target."""
        return Op(self.name.removeprefix("c"), qubits[-1], self.angle, qubits[:-1])

    def __str__(self) -> str:
        return self.name if self.angle is None else f"{self.name}({write_angle(self.angle)})"


H = GateCard("h")
X = GateCard("x")
Y = GateCard("y")
Z = GateCard("z")
RY = GateCard("ry", math.pi / 2)
RY_BACK = GateCard("ry", -math.pi / 2)
CX = GateCard("cx")
GATE_CARDS = (H, X, Y, Z, RY, RY_BACK, CX)
FIRST_DECK = (H, H, H, H, X, X, Z, Z, RY, RY_BACK)
FOR_SALE = (X, Y, RY, CX)


def in_order(cards: tuple[GateCard, ...]) -> tuple[GateCard, ...]:
    return tuple(sorted(cards, key=GATE_CARDS.index))


def without(cards: tuple[GateCard, ...], taken: tuple[GateCard, ...]) -> tuple[GateCard, ...]:
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
