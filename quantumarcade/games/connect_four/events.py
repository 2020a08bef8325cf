"""What can happen in Quantum Connect Four, and why a game of it ends."""

from dataclasses import dataclass

from quantumarcade.engine.events import Event, Reason
from quantumarcade.games.connect_four.board import Board, Cell
from quantumarcade.quantum.circuit import Op


@dataclass(frozen=True)
class Placed(Event):
    """A turn that added to the board."""

    seat: int
    cells: tuple[Cell, ...]  # where it landed
    gate: Op | None = None  # played just before


@dataclass(frozen=True)
class PieceFell(Placed):
    """A solid piece, into one cell."""


@dataclass(frozen=True)
class HalvesFell(Placed):
    """A new pair. A reading of 0 keeps the half in the first cell."""


@dataclass(frozen=True)
class CollapseCalled(Event):
    seat: int


@dataclass(frozen=True)
class ClockPassed(Event):
    """The countdown ended with no pair to measure, and starts again."""


@dataclass(frozen=True)
class BoardCollapsed(Event):
    """It holds the board and the gates as they were measured."""

    board: Board
    gates: tuple[tuple[int, Op], ...]  # each with the seat that played it
    outcome: int  # bit k is what pair k read
    speeds_up: bool = False  # the game goes on, with a faster clock


@dataclass(frozen=True)
class LineMade(Reason):
    """A solid piece finished a line."""


@dataclass(frozen=True)
class CollapseLeftLine(Reason):
    """For one player only."""


@dataclass(frozen=True)
class CollapseLeftBothLines(Reason):
    """One for each player, which is a draw."""


@dataclass(frozen=True)
class LastMoverLostTie(Reason):
    """On the clock, a measurement gave each player a line. That goes against whoever moved just before it."""


@dataclass(frozen=True)
class BoardFilled(Reason):
    """With solid pieces and no line, which is a draw."""
