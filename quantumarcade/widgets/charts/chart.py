"""What a histogram shows, in the game's own terms."""

from collections.abc import Callable
from dataclasses import dataclass

from quantumarcade.engine.sides import Side, seat_letter
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import percent, tr, tr_plural


@dataclass(frozen=True)
class Bar:
    value: float
    colour: str = "accent"
    outline: float | None = None  # dashed: the ideal odds, or the odds before a drop
    label: str = ""  # under the bar
    text: str = ""  # above the bar
    mark: str | None = None  # an arrow at the deciding shot, with this text if any
    tip: str = ""
    wires: tuple[int, ...] = ()  # lit while the pointer is under the bar
    card: str = ""  # on a table, written on a small card under the bar
    lines: tuple[tuple[str, str], ...] = ()  # on a table, rows under the bar: each a text and its colour
    outcome: int | None = None  # what the board shows while the bar is pointed at
    error: float = 0  # a whisker reaches this far to each side of its top


@dataclass(frozen=True)
class Group:
    """Bars that stand together over one label."""

    bars: tuple[Bar, ...]
    label: str = ""
    detail: str = ""
    bit_wires: tuple[int, ...] = ()  # the wire of each of the detail's first characters
    winner: tuple[Side, int] | None = None  # on a table, that side's face and seat stand above the label
    icon: str = ""  # in place of a face; a name in icons.py
    badge: tuple[str, int] | None = None  # or a letter, in that seat's shape
    foot: str = ""  # on a table, under all its bars


@dataclass(frozen=True)
class Curve:
    values: tuple[float, ...]  # one for each group, from the first
    colour: str = "text"
    seat: int | None = None  # its badge ends the curve


@dataclass(frozen=True)
class Chart:
    title: str = ""
    caption: str = ""
    groups: tuple[Group, ...] = ()
    top: float | None = None  # None: as tall as the tallest bar
    unit: Callable[[float], str] = percent
    curves: tuple[Curve, ...] = ()
    legend: tuple[tuple[str, str], ...] = ()  # a colour and a name for each bar of a group, in their order
    row_names: tuple[tuple[str, str], ...] = ()  # before the bars' `lines`, where those are too narrow for words
    empty_text: str = ""  # on a table, in place of bars

    @property
    def bars(self) -> list[Bar]:
        return [bar for group in self.groups for bar in group.bars]

    def in_words(self) -> str:
        """Every bar that is not empty, and where each curve ends."""
        bars = (self._bar_in_words(group, bar) for group in self.groups for bar in group.bars if bar.value > 1e-9)
        curves = (
            f"{seat_letter(curve.seat)}: {self.unit(curve.values[-1])}"
            for curve in self.curves
            if curve.values and curve.seat is not None
        )
        return ", ".join([*bars, *curves])

    def _bar_in_words(self, group: Group, bar: Bar) -> str:
        name = " ".join(filter(None, (group.label, bar.label))) or group.detail
        words = f"{name}: {self.unit(bar.value)}"
        return f"{words} ({bar.mark})" if bar.mark else words


def shots_caption(shots: Shots) -> str:
    if shots.taken < shots.wanted:
        text = tr_plural("{taken:,} of {count:,} shot", "{taken:,} of {count:,} shots", shots.wanted, taken=shots.taken)
    else:
        text = tr_plural("{count:,} shot", "{count:,} shots", shots.taken)
    return f"{text} · {shots.backend.name}" if shots.backend else text


def measured_caption(shots: Shots) -> str:
    return tr("{shots}. Dashed: ideal odds.", shots=shots_caption(shots))
