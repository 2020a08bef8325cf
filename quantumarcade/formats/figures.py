"""The circuit, the histogram and a sweep as pictures for a slide or a report: dark on white, by matplotlib."""

import io
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from quantumarcade.errors import BadInput
from quantumarcade.formats.circuit_figure import INK, TEXT, Diagram
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.estimates import share_of
from quantumarcade.quantum.experiments import Curves, Experiment, Readings
from quantumarcade.quantum.observables import notation
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.quantum.tally import Tally
from quantumarcade.text import bit_string, tr

# The screen's colours for the exact odds and each run, hatched for grey printing.
_SERIES = (("#b7a8ff", ""), ("#56b4e9", "\\\\"), ("#ffa53d", "//"), ("#d98ad0", ".."), ("#3ddbb0", "xx"))
_CURVES = (("#0072b2", "-"), ("#d55e00", "--"), ("#a8449b", "-."), ("#009e73", ":"))
_MARKERS = "os^Dv"
_DIGITS_AN_INCH = 10  # of a label, with its share of the gap


@contextmanager
def missing_letters_allowed() -> Iterator[None]:
    """A name may have letters that the font lacks."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        yield


def _saved(figure: Figure, kind: str) -> bytes:
    data = io.BytesIO()
    with missing_letters_allowed():
        figure.savefig(data, format=kind, dpi=200, bbox_inches="tight", facecolor="white")
    return data.getvalue()


def circuit_figure(sheet: Sheet, kind: str) -> bytes:
    diagram = Diagram(sheet)
    figure = Figure(figsize=diagram.size)
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_title(sheet.title, loc="left", fontweight="bold", **TEXT)
    diagram.draw(axes)
    return _saved(figure, kind)


def histogram_figure(sheet: Sheet, tally: Tally, kind: str) -> bytes:
    figure = Figure(figsize=(8, 4))
    axes = figure.add_subplot()
    draw_histogram(axes, tally)
    axes.set_xlabel("\n".join([axes.get_xlabel(), *(run.noise.caption() for run in tally.runs.values() if run.noise)]))
    axes.set_title(sheet.title, loc="left", fontweight="bold", **TEXT)
    return _saved(figure, kind)


def sweep_figure(sheet: Sheet, series: Mapping[Backend, Readings], kind: str) -> bytes:
    figure = Figure(figsize=(8, 4))
    axes = figure.add_subplot()
    draw_sweep(axes, sheet, series)
    axes.set_title(sheet.title, loc="left", fontweight="bold", **TEXT)
    return _saved(figure, kind)


def exact_if_possible(experiment: Experiment, is_smooth: bool = False) -> Curves | None:
    try:
        return experiment.curves(is_smooth)
    except BadInput:
        return None


def draw_histogram(axes: Any, tally: Tally) -> None:
    outcomes = tally.outcomes(32)
    series = {tr("Exact odds"): [(tally.ideal(outcome), 0.0) for outcome in outcomes]} if tally.odds else {}
    for shots in tally.runs.values():
        shares = (share_of(shots.counts.get(outcome, 0), shots.taken) for outcome in outcomes)
        series[shots.backend.with_shots(shots.taken)] = [*shares]
    width = 0.8 / len(series)
    for index, (name, bars) in enumerate(series.items()):
        colour, hatch = _SERIES[(index + (not tally.odds)) % len(_SERIES)]
        places = [place - 0.4 + width * (index + 0.5) for place in range(len(outcomes))]
        heights, errors = zip(*bars, strict=True)
        axes.bar(
            places, heights, width, yerr=errors, label=name, color=colour, hatch=hatch, edgecolor=INK, linewidth=0.5
        )
    labels = [bit_string(outcome, tally.width)[-64:] for outcome in outcomes]
    inches = axes.get_position().width * axes.figure.get_figwidth()
    is_crowded = len(outcomes) * (tally.width + 1) > inches * _DIGITS_AN_INCH
    axes.set_xticks(range(len(outcomes)), labels, rotation=90 * is_crowded, family="monospace")
    if tally.left_out(outcomes):
        axes.set_xlabel(tr("The likeliest outcomes (bit 0 on the right)"))
    else:
        axes.set_xlabel(tr("Outcome (bit 0 on the right)"))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    _finish(axes)


def draw_sweep(axes: Any, sheet: Sheet, series: Mapping[Backend, Readings]) -> None:
    experiment = Experiment.of(sheet, sweeps=True)
    sweep = experiment.sweep
    assert sweep
    exact = exact_if_possible(experiment, is_smooth=True)
    for observable, (colour, dashes) in zip(experiment.observables, _CURVES, strict=False):
        curve = (exact.settings, exact.values[observable]) if exact else ([], [])
        axes.plot(*curve, dashes, color=colour, linewidth=1.2, label=notation(observable, sheet.names)[:34])
        for marker, readings in zip(_MARKERS, series.values(), strict=False):
            rows = [(setting, *estimate) for setting, estimate in experiment.points(readings, observable)]
            if rows:
                axes.errorbar(
                    *zip(*rows, strict=True), fmt=marker, color=colour, markersize=3, capsize=2, linewidth=0.8
                )
    for marker, backend in zip(_MARKERS, series, strict=False):
        axes.plot([], [], marker, color=INK, markersize=4, label=backend.name)
    axes.set_xticks(sweep.ticks(), [sweep.knob.show(each) for each in sweep.ticks()])
    axes.set_xlabel(sweep.knob.title(sheet.circuit, sheet.names), **TEXT)
    axes.grid(alpha=0.25)
    _finish(axes)


def _finish(axes: Any) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    for text in axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1), fontsize=9).get_texts():
        text.set(**TEXT)
