"""The chart of the next card's value."""

from collections.abc import Sequence

from quantumarcade.games.blackjack.cards import LOWEST, VALUES, value
from quantumarcade.games.blackjack.hand import TARGET
from quantumarcade.games.blackjack.odds import DeckOdds
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import number, percent, tr
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, shots_caption

_LOWEST_TOP = 0.3  # so that even odds look smaller than a good chance
_VISIBLE = 0.005


def odds_chart(title: str, odds: DeckOdds, before: DeckOdds | None, held: int | None, noisy: bool) -> Chart:
    """`held` is the total that the card would add to, if it is the player's."""
    chances = list(map(odds.of_value, VALUES))
    bars = [
        _bar(worth, chance, text, before.of_value(worth) if before else None, held)
        for worth, chance, text in zip(VALUES, chances, _exact_labels(chances), strict=True)
    ]
    caption = tr("exact odds, without the backend's noise") if noisy else tr("exact odds")
    return _chart(title, caption, bars)


def shots_chart(title: str, shots: Shots, ideal: DeckOdds | None, drawn: Sequence[int], held: int | None) -> Chart:
    shares = [sum(shots.share(card) for card in shots.counts if value(card) == worth) for worth in VALUES]
    bars = [
        _bar(worth, share, text, ideal.of_value(worth) if ideal else None, held, worth in map(value, drawn))
        for worth, share, text in zip(VALUES, shares, _whole_labels(shares), strict=True)
    ]
    return _chart(title, shots_caption(shots), bars)


def _whole_labels(chances: list[float]) -> list[str]:
    """Percents that total 100: those nearest to the next whole one are rounded up."""
    wholes = [int(100 * chance + 1e-7) for chance in chances]
    places = sorted(range(len(chances)), key=lambda place: wholes[place] - 100 * chances[place])
    for place in places[: round(100 * sum(chances)) - sum(wholes)]:
        wholes[place] += 1
    return [f"{whole}%" if whole else "" for whole in wholes]


def _exact_labels(chances: list[float]) -> list[str]:
    """Equal odds must read the same, so where whole percents would miss 100 they get a decimal."""
    if sum(int(100 * chance + 0.5 + 1e-7) for chance in chances) == 100:
        return [percent(chance) if chance >= _VISIBLE else "" for chance in chances]
    tenths = [round(100 * chance + 1e-7, 1) for chance in chances]
    return [number(each, "g") + "%" if each else "" for each in tenths]


def _bar(worth: int, chance: float, text: str, outline: float | None, held: int | None, is_drawn: bool = False) -> Bar:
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
        text=text,
        mark=tr("the deciding shot") if is_drawn else None,
        tip=" ".join([f"{worth}: {text or percent(chance)}", *(line for line, _ in lines)]),
        card=str(worth),
        lines=lines,
        outcome=worth - LOWEST << 2,
    )


def _chart(title: str, caption: str, bars: list[Bar]) -> Chart:
    top = max(_LOWEST_TOP, *(max(bar.value, bar.outline or 0) for bar in bars))
    return Chart(title, caption, (Group(tuple(bars)),), top=top)
