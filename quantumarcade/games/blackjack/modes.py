"""The modes: which gates a player has, and how many a hand."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from quantumarcade.text import phrase

if TYPE_CHECKING:  # Home reads the modes, and needs no gates
    from quantumarcade.quantum.circuit import Ops


@dataclass(frozen=True)
class Mode:
    """`budget` is the number of gates for a whole hand, out of the `palette`."""

    name: str
    budget: int
    palette: tuple[str, ...]
    tip: str
    scrambles: bool = False
    scramble: "Ops" = ()  # this hand's, on the deck that the player hits from


_ALL = ("h", "x", "y", "z", "s", "t", "sx", "sdg", "tdg", "rx", "ry", "rz")


def _without(*names: str) -> tuple[str, ...]:
    return tuple(name for name in _ALL if name not in names)


# What each stake of a run adds to those below it. They stand here because Home reads them too.
STAKE_RULES = {
    2: phrase("At every table, noise scrambles one in ten of your gates."),
    3: phrase("Your deck starts with two extra Z gates."),
    4: phrase("Qubits fade sooner, so every hand has one gate fewer."),
}

MODES = {
    "easy": Mode(phrase("Easy"), 20, _ALL, phrase("Every gate, and plenty of them.")),
    "medium": Mode(phrase("Medium"), 10, _without("h"), phrase("No H: tilt the odds with a rotation.")),
    "hard": Mode(phrase("Hard"), 10, _without("h", "ry"), phrase("No H or Ry: turn the phase first, then use it.")),
    "ultra": Mode(phrase("Ultra"), 10, _without("h", "rx", "ry", "rz"), phrase("No H and no rotations at all.")),
    "nogatenocry": Mode(phrase("No gate no cry"), 4, _ALL, phrase("Every gate, but each one must count.")),
    "watergate": Mode(
        phrase("Watergate"), 6, _without("h", "ry"), phrase("No H or Ry, and just enough to rig one card.")
    ),
    "pitboss": Mode(
        phrase("Pit boss"),
        14,
        (*_ALL, "cx"),
        phrase("The house scrambles your deck, deeper each hand. Untangle it with CX."),
        scrambles=True,
    ),
}
