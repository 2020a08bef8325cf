"""The chart of all 32 cards."""

from collections import defaultdict

from quantumarcade.games.blackjack.cards import LOWEST, QUBITS, VALUE_QUBITS, VALUES, card_name, suit, value
from quantumarcade.games.blackjack.hand import TARGET
from quantumarcade.games.blackjack.odds import odds_of, rigged
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import bit_string, percent, tr
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, Zone, measured_caption

_LOWEST_TOP = 0.05  # leaves room for the plain deck's shots to scatter


def odds_chart(ops: Ops, before: Ops | None, held: int | None, caption: str) -> Chart:
    odds = rigged(ops).cards
    outlines = None if before is None else rigged(before).cards
    bars = [
        _bar(
            card,
            odds[card],
            outlines[card] if outlines else None,
            held,
            tr("{chance} chance", chance=percent(odds[card])),
        )
        for card in range(len(odds))
    ]
    return _chart(tr("Next card"), caption, bars, held, max(*odds, *outlines or (), _LOWEST_TOP))


def shots_chart(title: str, shots: Shots, marks: list[tuple[int, str]], held: int | None) -> Chart:
    ideal = odds_of(shots.measure.circuit).cards
    named: dict[int, list[str]] = defaultdict(list)
    for card, name in marks:
        named[card].append(name)
    bars = [
        _bar(
            card,
            shots.share(card),
            ideal[card],
            held,
            tr("Shots: {count:,}. Ideal: {chance}", count=shots.counts.get(card, 0), chance=percent(ideal[card])),
            ", ".join(named[card]),
        )
        for card in range(len(ideal))
    ]
    top = max(*ideal, *(bar.value / 1.1 for bar in bars), _LOWEST_TOP)
    return _chart(title, measured_caption(shots), bars, held, top)


def _role(card: int, held: int | None) -> str:
    if held is None or held + value(card) < TARGET:
        return "accent"
    return "good" if held + value(card) == TARGET else "bad"


def _bar(card: int, height: float, outline: float | None, held: int | None, detail: str, mark: str = "") -> Bar:
    tip = f"{card_name(card)} = {bit_string(card, QUBITS)}\n{detail}"
    return Bar(height, _role(card, held), outline, suit(card), mark=mark or None, tip=tip, wires=(0, 1))


def _chart(title: str, caption: str, bars: list[Bar], held: int | None, top: float) -> Chart:
    groups = tuple(
        Group(tuple(bars[4 * index :][:4]), str(worth), f"{index:03b}··", (*VALUE_QUBITS[::-1], 1, 0))
        for index, worth in enumerate(VALUES)
    )
    zone = None if held is None else Zone(range(max(0, TARGET - held + 1 - LOWEST), len(VALUES)), tr("bust"))
    return Chart(title, caption, groups, zone, top)
