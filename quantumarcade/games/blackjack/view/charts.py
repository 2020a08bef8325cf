"""The chart of the next card's value."""

from collections.abc import Sequence

from quantumarcade.games.blackjack.cards import LOWEST, VALUES, value
from quantumarcade.games.blackjack.hand import TARGET
from quantumarcade.games.blackjack.odds import DeckOdds
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import percent, tr
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, shots_caption

_LOWEST_TOP = 0.3  # so that even odds look smaller than a good chance
_VISIBLE = 0.005


def odds_chart(title: str, odds: DeckOdds, before: DeckOdds | None, held: int | None, noisy: bool) -> Chart:
    """`held` is the total that the card would add to, if it is the player's."""
    bars = [_bar(worth, odds.of_value(worth), before.of_value(worth) if before else None, held) for worth in VALUES]
    caption = tr("exact odds, without the backend's noise") if noisy else tr("exact odds")
    return _chart(title, caption, bars)


def shots_chart(title: str, shots: Shots, ideal: DeckOdds | None, drawn: Sequence[int], held: int | None) -> Chart:
    bars = []
    for worth in VALUES:
        share = sum(shots.share(card) for card in shots.counts if value(card) == worth)
        bars.append(_bar(worth, share, ideal.of_value(worth) if ideal else None, held, worth in map(value, drawn)))
    return _chart(title, shots_caption(shots), bars)


def _bar(worth: int, chance: float, outline: float | None, held: int | None, is_drawn: bool = False) -> Bar:
    role = "bright_good"
    lines: tuple[tuple[str, str], ...] = ()
    if held is not None:
        lines = ((f"= {held + worth}", "felt_text"),)
        if held + worth == TARGET:
            role = "bright_mix"
            lines = ((f"{TARGET}!", "mark"),)
        elif held + worth > TARGET:
            role = "bright_bad"
            lines = ((tr("bust"), "bad"),)
    return Bar(
        chance,
        role,
        outline,
        label=str(worth),
        text=percent(chance) if chance >= _VISIBLE else "",
        mark=tr("the deciding shot") if is_drawn else None,
        tip=" ".join([f"{worth}: {percent(chance)}", *(text for text, _ in lines)]),
        card=str(worth),
        lines=lines,
        outcome=worth - LOWEST << 2,
    )


def _chart(title: str, caption: str, bars: list[Bar]) -> Chart:
    top = max(_LOWEST_TOP, *(max(bar.value, bar.outline or 0) for bar in bars))
    return Chart(title, caption, (Group(tuple(bars)),), top=top)
