"""Where merchants land, and how their wallets have gone."""

import math
from collections.abc import Mapping, Sequence

from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side, seat_letter
from quantumarcade.games.monopoly.boards import SQUARES
from quantumarcade.games.monopoly.events import GatewaysOpened
from quantumarcade.games.monopoly.market import START, WIDTH, Market, landing
from quantumarcade.games.monopoly.money import gain, money
from quantumarcade.games.monopoly.odds import Odds, landing_odds
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import percent, tr
from quantumarcade.widgets.charts.chart import Bar, Chart, Curve, Group, measured_caption
from quantumarcade.widgets.theme import seat_colour

_ROUNDS_SHOWN = 16


def landing_chart(
    title: str,
    caption: str,
    market: Market,
    sides: Sequence[Side],
    heights: Mapping[int, Odds],
    outlines: Mapping[int, Odds] | None,
    draw: int | None = None,
) -> Chart:
    groups = []
    for square in range(SQUARES):
        bars = (
            Bar(
                heights[seat][square],
                seat_colour(seat),
                outlines[seat][square] if outlines else None,
                label=seat_letter(seat),
                mark="" if draw is not None and landing(draw, place) == square else None,
                tip=f"{sides[seat].name}: {percent(heights[seat][square])}",
                wires=tuple(range(WIDTH * place, WIDTH * place + WIDTH)),
            )
            for place, seat in enumerate(market.trading)
        )
        groups.append(Group(tuple(bars), f"{square:03b}", gain(market.board[square])))
    top = max(0.25, *(max(odds) for odds in (outlines or {}).values()), *(max(odds) for odds in heights.values()))
    return Chart(title, caption, tuple(groups), top=top)


def shots_chart(market: Market, sides: Sequence[Side], shots: Shots) -> Chart:
    heights = {seat: [0.0] * SQUARES for seat in market.trading}
    for outcome in shots.counts:
        for place, shares in enumerate(heights.values()):
            shares[landing(outcome, place)] += shots.share(outcome)
    if shots.draws:
        title = tr("Round {round}: arrows mark the deciding shot", round=market.round)
    else:
        title = tr("Round {round}: measuring", round=market.round)
    measured = {seat: tuple(shares) for seat, shares in heights.items()}
    return landing_chart(
        title, measured_caption(shots), market, sides, measured, landing_odds(market), next(iter(shots.draws), None)
    )


def wallet_chart(scene: Scene[Market]) -> Chart:
    start = (START,) * len(scene.sides)
    by_round = [start, *(opened.wallets for opened in scene.all_events(GatewaysOpened))]
    rounds = list(enumerate(by_round))[-_ROUNDS_SHOWN:]
    curves = []
    for seat in range(len(scene.sides)):
        own = [wallets[seat] for _, wallets in rounds]
        last = next((index for index, wallet in enumerate(own) if wallet <= 0), len(own))
        curves.append(Curve(tuple(own[: last + 1]), seat_colour(seat), seat))
    groups = []
    for number, wallets in rounds:
        tip = ", ".join(f"{side.name}: {money(wallet)}" for side, wallet in zip(scene.sides, wallets, strict=True))
        groups.append(Group((Bar(0, tip=tip),), str(number) if number else tr("start")))
    groups += [Group((Bar(0),), str(number)) for number in range(len(rounds), 5)]
    top = math.ceil(max(1000, *(max(curve.values) for curve in curves)) / 500) * 500
    caption = tr("After each round. A debt is drawn as $0.")
    return Chart(tr("Wallets"), caption, tuple(groups), top=top, unit=money, curves=tuple(curves))
