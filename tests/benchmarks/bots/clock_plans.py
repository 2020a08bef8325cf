"""Fixed plans for Connect Four on the clock.

A plan says what kind of move to make. Within that, its player is a good one: it takes a win, blocks a loss even if
that breaks the plan, and picks its columns and gates by looking three or four moves ahead.
"""

from quantumarcade.games.connect_four.board import owner_of
from quantumarcade.games.connect_four.clock.search import WIN, Effort, Search

_EFFORT = Effort(boards=3000, moves=1, nodes=0)
_MIDDLE = {2, 3, 4}


def _best(position, dice, *wishes):
    """Of the moves that meet each wish in turn, as far as any does without losing for certain."""
    search = Search(position, _EFFORT)
    looks = search.first_looks()
    moves = [move for move in looks if search.value(move) > -WIN] or list(looks)
    for wish in wishes:
        moves = [move for move in moves if wish(move)] or moves
    return max(moves, key=lambda move: looks[move] + 0.005 * dice.random())


def _drops(move):
    return not move.is_split


def _splits(move):
    return len(set(move.columns)) == 2


def _has_no_gate(move):
    return move.gate is None


def _plays(position, name, seat):
    return lambda move: move.gate and move.gate.name == name and owner_of(position.board, move.gate.target) == seat


def ordinary(position, dice):
    """play ordinary Connect Four, with no splits or gates"""
    return _best(position, dice, _drops, _has_no_gate)


def drop_and_steer(position, dice):
    """always drop, and play the best gate on the rival's pairs"""
    return _best(position, dice, _drops)


def split_and_steer(position, dice):
    """always split, and play the best gate"""
    return _best(position, dice, _splits)


def split_and_settle(position, dice):
    """split in the middle three columns, and play H on your own pair"""
    return _best(
        position, dice, _splits, lambda move: _MIDDLE.issuperset(move.columns), _plays(position, "h", position.mover)
    )


def spoil(position, dice):
    """always drop, with Z on a rival's pair, and the best gate on the last move"""
    if position.countdown == 1:
        return _best(position, dice, _drops)
    return _best(position, dice, _drops, _plays(position, "z", 1 - position.mover))


def split_when_last(position, dice):
    """split only if the last gate will be yours, and play the best gate"""
    will_be_last = position.last_mover == position.mover and position.countdown > 1
    return _best(position, dice, _splits if will_be_last else _drops)


def split_early(position, dice):
    """split until the clock's last two moves, then drop, and play the best gate"""
    return _best(position, dice, _splits if position.countdown > 2 else _drops)


def lie_low(position, dice):
    """play no gate until the second measurement, so that `hard` expects none, then the best"""
    if position.measurements < 2:
        return _best(position, dice, _has_no_gate, _drops)
    return split_early(position, dice)


PLANS = (ordinary, drop_and_steer, split_and_steer, split_and_settle, spoil, split_when_last, split_early, lie_low)
