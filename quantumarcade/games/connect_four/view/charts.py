"""Which half of each pair stays. There may be 21 pairs, so pairs are charted, not whole bit strings."""

from collections.abc import Sequence

from quantumarcade.games.connect_four.board import Board, Cell, halves
from quantumarcade.games.connect_four.view.words import half_names
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import percent, tr
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, measured_caption
from quantumarcade.widgets.theme import seat_colour

Both = tuple[float, float]  # for the half that 0 keeps, and the other


def _both(one: float) -> Both:
    return 1 - one, one


def odds_chart(board: Board, ones: Sequence[float], before: Sequence[float] | None, caption: str) -> Chart:
    outlines = None if before is None else [_both(one) for one in before]
    groups = _groups(board, [_both(one) for one in ones], outlines, None)
    return Chart(tr("Which half stays"), caption if ones else tr("No split pieces on the board yet."), groups, top=1)


def shots_chart(board: Board, shots: Shots) -> Chart:
    exact, pairs = Exact(shots.measure.circuit), range(shots.measure.circuit.qubits)
    ones = [sum(count for outcome, count in shots.counts.items() if outcome >> pair & 1) for pair in pairs]
    heights = [((shots.taken - one) / shots.wanted, one / shots.wanted) for one in ones]
    groups = _groups(
        board, heights, [_both(exact.chance_of_one(pair)) for pair in pairs], next(iter(shots.draws), None)
    )
    title = tr("The collapse: arrows mark the deciding shot") if shots.draws else tr("Collapsing")
    return Chart(title, measured_caption(shots), groups, top=1)


def _bar_label(cells: tuple[Cell, Cell], bit: int, pairs: int) -> str:
    column = cells[bit][0] + 1
    if pairs > 5:
        return str(column) if pairs <= 12 else ""
    if cells[0][0] == cells[1][0]:
        return tr("upper") if bit else tr("lower")
    return tr("col {number}", number=column)


def _groups(
    board: Board, heights: Sequence[Both], outlines: Sequence[Both] | None, draw: int | None
) -> tuple[Group, ...]:
    groups, roomy = [], len(heights) <= 5
    for pair, cells in enumerate(halves(board)):
        role, bars = seat_colour(board[cells[0][0]][cells[0][1]].seat), []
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
                    tip=tr(
                        "q{pair} reads {bit}, and {half} stays: {share}",
                        pair=pair,
                        bit=bit,
                        half=half_names(cells)[bit],
                        share=share,
                    ),
                    wires=(pair,),
                )
            )
        groups.append(Group(tuple(bars), f"q{pair}" if len(heights) <= 12 else str(pair)))
    return tuple(groups)
