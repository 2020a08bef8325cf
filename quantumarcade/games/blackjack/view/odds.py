"""The next card's odds, and the chart of all 32 cards."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from quantumarcade.games.blackjack.cards import DECK, LOWEST, QUBITS, VALUE_QUBITS, VALUES, card_name, suit
from quantumarcade.games.blackjack.rules import TARGET
from quantumarcade.quantum.circuit import Circuit, Ops
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import bit_string, percent, tr
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, Zone, measured_caption

CERTAIN = 1 - 1e-9
_LOWEST_TOP = 0.05  # leaves room for the plain deck's shots to scatter


@dataclass(frozen=True)
class DeckOdds:
    cards: tuple[float, ...]
    arrows: tuple[Vector, ...]

    def of_value(self, value: int) -> float:
        return sum(self.cards[4 * (value - LOWEST) :][:4]) if value in VALUES else 0.0

    def of_bust(self, held: int) -> float:
        return sum(self.of_value(value) for value in VALUES if held + value > TARGET)

    @property
    def possible_values(self) -> list[int]:
        return [value for value in VALUES if self.of_value(value) > 1 - CERTAIN]


@lru_cache(maxsize=32)
def odds_of(circuit: Circuit) -> DeckOdds:
    exact = Exact(circuit)
    return DeckOdds(tuple(exact.odds().tolist()), tuple(map(exact.bloch, range(QUBITS))))


def rigged(ops: Ops) -> DeckOdds:
    return odds_of(DECK.then(ops))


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


def _bar(card: int, height: float, outline: float | None, held: int | None, detail: str, mark: str = "") -> Bar:
    after = None if held is None else held + VALUES[card >> 2]
    role = "accent" if after is None or after < TARGET else "good" if after == TARGET else "bad"
    tip = f"{card_name(card)} = {bit_string(card, QUBITS)}\n{detail}"
    return Bar(height, role, outline, suit(card), mark=mark or None, tip=tip, wires=(0, 1))


def _chart(title: str, caption: str, bars: list[Bar], held: int | None, top: float) -> Chart:
    groups = tuple(
        Group(tuple(bars[4 * index :][:4]), str(value), f"{index:03b}··", (*VALUE_QUBITS[::-1], 1, 0))
        for index, value in enumerate(VALUES)
    )
    zone = None if held is None else Zone(range(max(0, TARGET - held + 1 - LOWEST), len(VALUES)), tr("bust"))
    return Chart(title, caption, groups, zone, top)
