"""Which half of each pair stays. There may be 21 pairs, so pairs are charted, not whole bit strings."""

from collections.abc import Sequence

from quantumarcade.games.connect_four.board import Board, Cell, halves
from quantumarcade.games.connect_four.view.words import Half, bar_tip, column_kept, half_kept
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import percent, tr
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, measured_caption
from quantumarcade.widgets.theme import seat_colour

Both = tuple[float, float]  # for the half that 0 keeps, and the other
_MOST_WORDED = 5  # pairs whose bars have room for words
_MOST_NUMBERED = 12


def _both(one: float) -> Both:
    return 1 - one, one


def odds_chart(board: Board, ones: Sequence[float], before: Sequence[float] | None, caption: str) -> Chart:
    outlines = None if before is None else [_both(one) for one in before]
    groups = _groups(board, [_both(one) for one in ones], outlines, None)
    return Chart(tr("Which half stays"), caption if ones else tr("No split pieces on the board yet."), groups, top=1)


def shots_chart(board: Board, shots: Shots) -> Chart:
    exact = Exact(shots.measure.circuit)
    pairs = range(shots.measure.circuit.qubits)
    ones = [sum(count for outcome, count in shots.counts.items() if outcome >> pair & 1) for pair in pairs]
    heights = [((shots.taken - one) / shots.wanted, one / shots.wanted) for one in ones]
    outlines = [_both(exact.chance_of_one(pair)) for pair in pairs]
    groups = _groups(board, heights, outlines, next(iter(shots.draws), None))
    title = tr("The collapse: arrows mark the deciding shot") if shots.draws else tr("Collapsing")
    return Chart(title, measured_caption(shots), groups, top=1)


def _bar_label(cells: tuple[Cell, Cell], bit: int, pairs: int) -> str:
    column = column_kept(cells, bit)
    if pairs > _MOST_NUMBERED:
        return ""
    if pairs > _MOST_WORDED:
        return str(column)
    if half_kept(cells, bit) is not Half.BY_COLUMN:
        return tr("upper") if bit else tr("lower")
    return tr("col {number}", number=column)


def _groups(
    board: Board, heights: Sequence[Both], outlines: Sequence[Both] | None, draw: int | None
) -> tuple[Group, ...]:
    groups = []
    roomy = len(heights) <= _MOST_WORDED
    for pair, cells in enumerate(halves(board)):
        column, row = cells[0]
        role = seat_colour(board[column][row].seat)
        bars = []
        for bit in (0, 1):
            share = percent(heights[pair][bit] / (sum(heights[pair]) or 1))
            bars.append(
                Bar(
                    heights[pair][bit],
                    f"{role}/60" if bit else role,
                    outlines[pair][bit] if outlines else None,
                    label=_bar_label(cells, bit, len(heights)),
                    text=share if roomy else "",
                    mark="" if draw is not None and draw >> pair & 1 == bit else None,
                    tip=bar_tip(pair, cells, bit, share),
                    wires=(pair,),
                )
            )
        groups.append(Group(tuple(bars), f"q{pair}" if len(heights) <= _MOST_NUMBERED else str(pair)))
    return tuple(groups)
