"""What a measurement would leave: a bar for each outcome, gathered under whoever it favours.

While no outcome has a four, each half has a bar instead.
With many pairs there are too many outcomes to show, so each verdict has one bar, which stands for its likeliest.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from quantumarcade.engine.sides import Side
from quantumarcade.games.connect_four.board import Board, halves, owner_of, pair_name
from quantumarcade.games.connect_four.outlook import SAMPLES, Verdict, outlook, verdicts
from quantumarcade.games.connect_four.pair_words import pair_in_place, short_place
from quantumarcade.games.connect_four.rules import Position
from quantumarcade.games.connect_four.view.words import verdict_label
from quantumarcade.quantum.circuit import Circuit
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import percent, tr, tr_plural
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, shots_caption
from quantumarcade.widgets.theme import bright, seat_colour

_MOST_PAIRS_APART = 5
_MOST_WORDED = 4  # bars with room for "B in 5"
_POSSIBLE = 1e-9


@dataclass(frozen=True)
class _Entry:
    verdict: Verdict
    outcome: int | None
    value: float
    outline: float | None = None
    is_drawn: bool = False


def odds_chart(
    position: Position, sides: Sequence[Side], circuit: Circuit, before: Circuit | None, noisy: bool
) -> Chart:
    """`before` is the circuit without the gate that is being tried."""
    board = position.board
    title = tr("If measured now")
    if not circuit.qubits:
        return Chart(title, empty_text=tr("Every piece is solid. Split one, and its odds will show here."))
    caption = tr("exact odds, without noise") if noisy else tr("exact odds")
    if _is_quiet(position):
        odds = Exact(circuit).odds().tolist()
        earlier_odds = Exact(before).odds().tolist() if before else None
        return Chart(tr("Which halves stay"), caption, _pair_groups(board, odds, earlier_odds, ()), top=1)
    if circuit.qubits <= _MOST_PAIRS_APART:
        odds = Exact(circuit).odds().tolist()
        earlier = Exact(before).odds().tolist() if before else [None] * len(odds)
        entries = [
            _Entry(verdict, outcome, odds[outcome], earlier[outcome])
            for outcome, verdict in enumerate(verdicts(board, tuple(range(len(odds))), position.tie_winner))
            if max(odds[outcome], earlier[outcome] or 0) > _POSSIBLE
        ]
    else:
        now = outlook(board, circuit, position.tie_winner)
        then = outlook(board, before, position.tie_winner) if before else None
        entries = [
            _Entry(each, now.examples.get(each), now.chances[each], then.chances[each] if then else None)
            for each in Verdict
        ]
        if not now.is_exact:
            caption = tr_plural("estimate from {count:,} sample", "estimate from {count:,} samples", SAMPLES)
    return _chart(title, caption, board, sides, entries)


def shots_chart(position: Position, sides: Sequence[Side], shots: Shots) -> Chart:
    board = position.board
    circuit = shots.measure.circuit
    title = tr("Starred: the deciding shot") if shots.draws else tr("Measuring")
    if circuit.qubits > _MOST_PAIRS_APART:
        return _chart(title, shots_caption(shots), board, sides, _shots_by_verdict(position, shots))
    odds = Exact(circuit).odds().tolist()
    if _is_quiet(position):
        shares = list(map(shots.share, range(len(odds))))
        return Chart(title, shots_caption(shots), _pair_groups(board, shares, odds, shots.draws), top=1)
    # Noise can give an outcome that the circuit rules out. It gets a bar if it decides, or is common.
    entries = [
        _Entry(verdict, outcome, shots.share(outcome), odds[outcome], outcome in shots.draws)
        for outcome, verdict in enumerate(verdicts(board, tuple(range(len(odds))), position.tie_winner))
        if odds[outcome] > _POSSIBLE or outcome in shots.draws or shots.share(outcome) >= 0.005
    ]
    chart = _chart(title, shots_caption(shots), board, sides, entries)
    return replace(chart, top=max(1.15 * max(odds), *(each.value for each in entries)))


def _is_quiet(position: Position) -> bool:
    """No outcome gives anybody four, whatever the gates, so the halves are all that there is to chart."""
    if position.pairs > _MOST_PAIRS_APART:
        return False
    return set(verdicts(position.board, tuple(range(1 << position.pairs)), position.tie_winner)) == {Verdict.NEITHER}


def _pair_groups(
    board: Board, values: Sequence[float], outlines: Sequence[float] | None, draws: Sequence[int]
) -> tuple[Group, ...]:
    """`values` and `outlines` are by outcome."""
    groups = []
    for pair, cells in enumerate(halves(board)):
        seat = owner_of(board, pair)
        bars = []
        for bit in (0, 1):
            outcomes = [outcome for outcome in range(len(values)) if outcome >> pair & 1 == bit]
            value = sum(values[outcome] for outcome in outcomes)
            label = pair_in_place(pair, cells, bit)
            bar = Bar(
                value,
                bright(seat_colour(seat)),
                sum(outlines[outcome] for outcome in outcomes) if outlines else None,
                label=label,
                text=percent(value),
                mark=tr("the deciding shot") if set(draws) & set(outcomes) else None,
                tip=f"{label}: {percent(value)}",
                lines=((short_place(cells, bit), "text"),),
                outcome=max(outcomes, key=values.__getitem__),
            )
            bars.append(bar)
        groups.append(Group(tuple(bars), badge=(pair_name(pair), seat)))
    return tuple(groups)


def _shots_by_verdict(position: Position, shots: Shots) -> list[_Entry]:
    board = position.board
    expected = outlook(board, shots.measure.circuit, position.tie_winner)
    found = verdicts(board, tuple(shots.counts), position.tie_winner)
    verdict_of: Mapping[int, Verdict] = dict(zip(shots.counts, found, strict=True))
    entries = []
    for verdict in Verdict:
        outcomes = [outcome for outcome, each in verdict_of.items() if each is verdict]
        drawn = [outcome for outcome in shots.draws if verdict_of[outcome] is verdict]
        example = next(iter(drawn + outcomes), None)
        entries.append(
            _Entry(verdict, example, sum(map(shots.share, outcomes)), expected.chances[verdict], bool(drawn))
        )
    return entries


def _chart(title: str, caption: str, board: Board, sides: Sequence[Side], entries: list[_Entry]) -> Chart:
    pairs = halves(board)
    outcomes = [each.outcome or 0 for each in entries]
    rows: list[int] = []
    if len(pairs) <= _MOST_PAIRS_APART:  # a pair that is the same in every bar needs no row
        in_doubt = [pair for pair in range(len(pairs)) if len({outcome >> pair & 1 for outcome in outcomes}) > 1]
        rows = in_doubt or list(range(len(pairs)))
    is_worded = len(entries) <= _MOST_WORDED
    inks = {pair: seat_colour(owner_of(board, pair)) for pair in rows}
    places = {(pair, bit): pair_in_place(pair, pairs[pair], bit) for pair in rows for bit in (0, 1)}
    labels_of = {verdict: verdict_label(verdict, sides) for verdict in Verdict}

    def bar(entry: _Entry) -> Bar:
        bits = {pair: (entry.outcome or 0) >> pair & 1 for pair in rows}
        worded = [places[pair, bit] for pair, bit in bits.items()]
        labels = worded if is_worded else [short_place(pairs[pair], bit) for pair, bit in bits.items()]
        winner = entry.verdict.winner
        return Bar(
            entry.value,
            "bright_rotation-8" if winner is None else bright(seat_colour(winner)),
            entry.outline,
            label=", ".join(worded),
            text=percent(entry.value),
            mark=tr("the deciding shot") if entry.is_drawn else None,
            tip=" ".join([f"{labels_of[entry.verdict]}:", *worded, percent(entry.value)]),
            lines=tuple(zip(labels, inks.values(), strict=True)),
            outcome=entry.outcome,
        )

    whole = sum(each.value for each in entries) or 1  # less than 1 while the shots stream in
    groups = []
    for verdict in Verdict:
        if bars := tuple(bar(each) for each in entries if each.verdict is verdict):
            winner = None if verdict.winner is None else (sides[verdict.winner], verdict.winner)
            total = percent(sum(each.value for each in bars) / whole) if len(bars) > 1 or not is_worded else ""
            icon = "equal" if verdict is Verdict.BOTH else "dash"
            groups.append(Group(bars, labels_of[verdict], total, winner=winner, icon=icon))
    names = () if is_worded else tuple((pair_name(pair), ink) for pair, ink in inks.items())
    return Chart(title, caption, tuple(groups), row_names=names)
