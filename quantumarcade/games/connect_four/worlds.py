"""A position for searching: the real board, and a sample of the boards that a collapse could leave.

Each sampled world is an ordinary Connect Four board. They lie side by side in one long integer, a lane of
bits each, so that one shift or mask works on all of them.
"""

import math
from typing import NamedTuple

import numpy as np

from quantumarcade.dice import Dice
from quantumarcade.games.connect_four.bits import ALL_CELLS, DIRECTIONS, FEET, STACKS, winning_columns
from quantumarcade.games.connect_four.board import COLUMNS, ROWS, pieces
from quantumarcade.games.connect_four.rules import Position
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.exact import Exact

_LANE = 56  # seven columns, and an empty one between two worlds

# How much an open line with three, two or no pieces adds to a side's chance of ever finishing one.
_THREE = 0.3
_TWO = 0.1
_OPEN = 0.02
_UPRIGHT = 0.6  # an upright line is easily capped


class Node(NamedTuple):
    """From the mover's side."""

    taken: int = 0  # the real board's cells
    steady: int = ALL_CELLS  # cells with no half beneath them
    my_firm: int = 0  # real pieces that could be part of a line now
    their_firm: int = 0
    mine: int = 0  # these three are over all the worlds
    theirs: int = 0
    lost: int = 0  # top cells that can't be reached before the collapse, because halves vanish below
    pairs: int = 0

    def passed(self) -> "Node":
        return Node(
            self.taken, self.steady, self.their_firm, self.my_firm, self.theirs, self.mine, self.lost, self.pairs
        )

    def room(self, column: int) -> int:
        return ROWS - (self.taken & STACKS[column]).bit_count()

    @property
    def free(self) -> int:
        return COLUMNS * ROWS - self.taken.bit_count()

    def open_twos(self, firm: int) -> int:
        """How many lines that could still count before the collapse hold two or more of `firm`."""
        usable = firm | self.steady & ~self.taken
        count = 0
        for step in DIRECTIONS:
            windows = usable & usable >> step
            both = firm & firm >> step
            either = firm | firm >> step
            count += (
                windows & windows >> 2 * step & (both | both >> 2 * step | either & either >> 2 * step)
            ).bit_count()
        return count

    def winning_columns(self, firm: int) -> list[int]:
        return winning_columns(self.taken, self.steady, firm)


class Worlds:
    """Makes and values nodes, over one sample of collapses."""

    def __init__(self, count: int, dice: Dice) -> None:
        self._count = count
        self._each = sum(1 << _LANE * world for world in range(count))
        self._lows = ((1 << _LANE - 1) - 1) * self._each
        self._cells = ALL_CELLS * self._each
        self._feet = [foot * self._each for foot in FEET]
        self._stacks = [stack * self._each for stack in STACKS]
        # Evenly spread, so that a 50/50 pair falls each way in exactly half of the worlds.
        spread = [(world + 0.5) / count for world in range(count)]
        self._uniforms = np.array([dice.shuffled(spread) for _ in range(COLUMNS * ROWS // 2)])
        self._coins = [self._lanes(row > 0.5) for row in self._uniforms]

    @staticmethod
    def _lanes(chosen: np.typing.NDArray[np.bool_]) -> int:
        return int.from_bytes(np.repeat(chosen * np.uint8(255), _LANE // 8).tobytes(), "little")

    def root(self, position: Position, gates: Ops = ()) -> Node:
        outcomes = Exact(position.circuit(gates)).sample(self._uniforms)
        ones = [self._lanes(outcomes >> qubit & 1 == 1) for qubit in range(position.pairs)]
        node = Node(pairs=position.pairs)
        for (column, _), piece in pieces(position.board):
            node = node if piece.seat == position.mover else node.passed()
            if piece.pair is None:
                node = self._with_solid(node, column)
            else:
                node = self._with_half(node, column, ones[piece.pair] if piece.bit else ~ones[piece.pair])
            node = node if piece.seat == position.mover else node.passed()
        return node

    def after(self, node: Node, columns: tuple[int, ...]) -> Node:
        if len(columns) == 1:
            return self._with_solid(node, columns[0]).passed()
        coin = self._coins[node.pairs]
        node = self._with_half(self._with_half(node, columns[0], ~coin), columns[1], coin)
        return node._replace(pairs=node.pairs + 1).passed()

    def _with_solid(self, node: Node, column: int) -> Node:
        taken, steady, my_firm, their_firm, mine, theirs, lost, pairs = node
        cell = (taken + FEET[column]) & STACKS[column]
        mine |= ((mine | theirs) + self._feet[column]) & self._stacks[column]
        return Node(taken | cell, steady, my_firm | cell & steady, their_firm, mine, theirs, lost, pairs)

    def _with_half(self, node: Node, column: int, kept: int) -> Node:
        taken, steady, my_firm, their_firm, mine, theirs, lost, pairs = node
        stack = self._stacks[column]
        feet = self._feet[column]
        taken |= (taken + FEET[column]) & STACKS[column]
        mine |= ((mine | theirs) + feet) & stack & kept
        lost |= (lost >> 1 | feet << ROWS - 1) & stack & ~kept
        return Node(taken, steady & ~STACKS[column], my_firm, their_firm, mine, theirs, lost, pairs)

    def _worlds_with(self, bits: int) -> int:
        """The top bit of each lane in which any of these bits is set."""
        return (bits + self._lows) & ~self._lows

    def _prospects(self, own: int, blocked: int) -> tuple[int, float]:
        """The worlds in which a side has a line, and its chance of still making one in the others."""
        shapes = []
        lines = 0
        for step in DIRECTIONS:
            both = own & own >> step
            either = own | own >> step
            far_both = both >> 2 * step
            far_either = either >> 2 * step
            lines |= both & far_both
            shapes.append((step, both & far_either | far_both & either, both | far_both | either & far_either))
        done = self._worlds_with(lines)
        others = self._count - done.bit_count()
        if not others:
            return done, 0
        usable = self._cells & ~(blocked | done - (done >> _LANE - 1))
        promise = 0.0
        for step, threes, twos in shapes:
            windows = usable & usable >> step
            windows &= windows >> 2 * step
            weighted = _THREE * (windows & threes).bit_count() + _TWO * (windows & twos).bit_count()
            promise += (weighted + _OPEN * windows.bit_count()) * (_UPRIGHT if step == 1 else 1)
        return done, 1 - math.exp(-promise / others)

    def worth(self, node: Node, collapsing: bool = False) -> float:
        """From -1 to 1: the mover's chance of a line after the collapse, less the rival's."""
        lost = 0 if collapsing else node.lost
        my_lines, my_promise = self._prospects(node.mine, node.theirs | lost)
        their_lines, their_promise = self._prospects(node.theirs, node.mine | lost)
        mine = my_lines.bit_count() / self._count
        theirs = their_lines.bit_count() / self._count
        if collapsing:
            plays_on = 1 - (my_lines | their_lines).bit_count() / self._count
            return mine - theirs + plays_on * (my_promise - their_promise)
        return mine + (1 - mine) * my_promise - theirs - (1 - theirs) * their_promise
