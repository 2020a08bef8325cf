"""Every ordinary board that the next few moves and a measurement could leave, valued all at once.

Whether a piece was dropped or was the half that stayed, it ends up in some column. So there are only seven boards
after each move, however many ways there are to split, and a search over splits and gates can look its boards up here.
"""

import numpy as np
from numpy.typing import NDArray

from quantumarcade.games.connect_four.bits import (
    ALL_CELLS,
    ALL_FEET,
    DIRECTIONS,
    FEET,
    STACKS,
    after_collapse,
    has_line,
)
from quantumarcade.games.connect_four.board import COLUMNS
from quantumarcade.games.connect_four.clock.pairs import Values
from quantumarcade.games.connect_four.rules import Position

Boards = NDArray[np.int64]

_FEET = np.array(FEET)
_STACKS = np.array(STACKS)
_ILLEGAL = -2.0
_GRAIN = 4096  # values are whole multiples of 1 / _GRAIN, so that their sums are exact on every machine

# A plan that wins ordinary Connect Four may yet be spoilt by a split, so each move that it needs costs a share.
_FADE = 0.93

# How much a board's features are worth to the side that has just moved, before they are squeezed into -1 to 1.
_THREAT = 0.22  # an empty cell that would finish a line
_TWO = 0.05  # an open line that holds two pieces or more
_MIDDLE = 0.04  # a piece in the middle column
_TEMPO = -0.08  # the rival moves next


def _count(bits: Boards) -> Values:
    return np.bitwise_count(bits).astype(np.float64)


def _promise(own: Boards, empty: Boards) -> tuple[Boards, Values]:
    """The empty cells that would finish a side's lines, and how good its pieces look."""
    usable = own | empty
    gaps = own << 1 & own << 2 & own << 3
    twos = np.zeros(own.shape, dtype=np.uint8)
    for step in DIRECTIONS[1:]:
        next_one = own >> step
        both = own & next_one
        either = own | next_one
        far_both = both >> 2 * step
        windows = usable & usable >> step
        twos += np.bitwise_count(windows & windows >> 2 * step & (both | far_both | either & either >> 2 * step))
        last_one = own << step
        gaps |= both << 2 * step & (own << 3 * step | next_one) | both >> step & (own >> 3 * step | last_one)
    gaps &= empty
    return gaps, _THREAT * _count(gaps) + _TWO * twos + _MIDDLE * _count(own & STACKS[COLUMNS // 2])


def _at_a_glance(moved: Boards, waiting: Boards) -> Values:
    """From -1 to 1, for the side that has just moved."""
    taken = moved | waiting
    empty = ALL_CELLS & ~taken
    playable = taken + ALL_FEET
    my_gaps, mine = _promise(moved, empty)
    their_gaps, theirs = _promise(waiting, empty)
    lead = mine - theirs + _TEMPO
    values: Values = lead / (1 + np.abs(lead))
    values[np.bitwise_count(my_gaps & playable) > 1] = _FADE**2
    values[their_gaps & playable != 0] = -1
    values[empty == 0] = 0
    return values


def _backed_up(later: Values, wins: NDArray[np.bool_]) -> Values:
    """For the side that has just moved, if the rival then drops its best piece."""
    best = later.reshape(-1, COLUMNS).T.copy().max(axis=0)
    values: Values = -_FADE * best
    values[wins.reshape(-1, COLUMNS).T.copy().any(axis=0)] = -1
    values[best == _ILLEGAL] = 0
    return values


def futures(position: Position, most_boards: int) -> list[Values]:
    """For now and for each later move, every board's value from -1 to 1 for the side that moved last.

    It goes one move ahead, and on until the next would leave more than `most_boards`.
    The first boards are numbered by the outcome of today's pairs. A piece in column c makes board n into 7n + c.
    """
    depth = 1
    while COLUMNS ** (depth + 1) << position.pairs <= most_boards:
        depth += 1
    boards = after_collapse(position.board, np.arange(1 << position.pairs))
    waiting = boards[position.mover]
    moved = boards[1 - position.mover]
    lines = [(has_line(moved), has_line(waiting), np.zeros(len(moved), dtype=np.bool_))]
    for _ in range(depth):
        landed = ((moved | waiting)[:, None] + _FEET) & _STACKS
        moved, waiting = (waiting[:, None] | landed).ravel(), moved.repeat(COLUMNS)
        lines.append((has_line(moved), lines[-1][0].repeat(COLUMNS), landed.ravel() == 0))

    levels = []
    values = _at_a_glance(moved, waiting)
    for ply in reversed(range(depth + 1)):
        mine, theirs, is_illegal = lines[ply]
        values = np.round(values * _GRAIN) / _GRAIN
        values[theirs] = -1
        values[mine] = 1
        values[mine & theirs] = -1 if (position.countdown - ply) % 2 == 0 else 1  # the last mover loses a tie
        values[is_illegal] = _ILLEGAL
        levels.append(values)
        if ply:
            values = _backed_up(values, mine & (values == 1))
    return levels[::-1]
