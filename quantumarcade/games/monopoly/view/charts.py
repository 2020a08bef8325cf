"""Where merchants land, and how their money has gone."""

from collections.abc import Mapping, Sequence

from quantumarcade.engine.sides import Side
from quantumarcade.games.monopoly.boards import SQUARES
from quantumarcade.games.monopoly.market import landing
from quantumarcade.games.monopoly.money import money
from quantumarcade.games.monopoly.odds import Odds
from quantumarcade.games.monopoly.squares import SQUARE_NAMES, address
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import percent, tr
from quantumarcade.widgets.charts.chart import Bar, Chart, Curve, Group, shots_caption
from quantumarcade.widgets.theme import bright, seat_colour

_ROUNDS_SHOWN = 12


def landing_chart(
    title: str,
    caption: str,
    sides: Sequence[Side],
    heights: Mapping[int, Odds],
    outlines: Mapping[int, Odds] | None = None,
    draw: int | None = None,
) -> Chart:
    """`heights` is by seat, in the order of the circuit's gateways."""
    groups = []
    for square in range(SQUARES):
        bars = (
            Bar(
                odds[square],
                bright(seat_colour(seat)),
                outlines[seat][square] if outlines else None,
                label=f"{sides[seat].name} {address(square)}",
                text=percent(odds[square]) if odds[square] > 1e-9 else "",
                mark="" if draw is not None and landing(draw, place) == square else None,
                tip=f"{sides[seat].name}, {tr(SQUARE_NAMES[square])}: {percent(odds[square])}",
                outcome=square,
            )
            for place, (seat, odds) in enumerate(heights.items())
        )
        groups.append(Group(tuple(bars), foot=address(square)))
    top = max(0.25, *(max(odds) for odds in (*heights.values(), *(outlines or {}).values())))
    return Chart(title, caption, tuple(groups), top=top)


def shots_chart(sides: Sequence[Side], shots: Shots, ideal: Mapping[int, Odds]) -> Chart:
    heights = {seat: [0.0] * SQUARES for seat in ideal}
    for outcome in shots.counts:
        for place, shares in enumerate(heights.values()):
            shares[landing(outcome, place)] += shots.share(outcome)
    title = tr("One shot decided: ★") if shots.draws else tr("Measuring")
    measured = {seat: tuple(shares) for seat, shares in heights.items()}
    return landing_chart(title, shots_caption(shots), sides, measured, ideal, next(iter(shots.draws), None))


def money_chart(title: str, sides: Sequence[Side], by_round: Sequence[Sequence[int]], ends_at_zero: bool) -> Chart:
    """`by_round` begins with the start."""
    rounds = list(enumerate(by_round))[-_ROUNDS_SHOWN:]
    curves = []
    for seat in range(len(sides)):
        own = [amounts[seat] for _, amounts in rounds]
        last = next((index for index, amount in enumerate(own) if amount <= 0 and ends_at_zero), len(own))
        curves.append(Curve(tuple(own[: last + 1]), seat_colour(seat), seat))
    groups = []
    for number, amounts in rounds:
        tip = ", ".join(f"{side.name}: {money(amount)}" for side, amount in zip(sides, amounts, strict=True))
        groups.append(Group((Bar(0, tip=tip),), foot=str(number) if number else tr("start")))
    groups += [Group((Bar(0),), foot=str(number)) for number in range(len(rounds), 5)]
    top = max(1000, *(max(curve.values) for curve in curves))
    caption = tr("After each round, from $0 to {top}.", top=money(top))
    return Chart(title, caption, tuple(groups), top=top, unit=money, curves=tuple(curves))
