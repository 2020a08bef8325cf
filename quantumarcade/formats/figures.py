"""The circuit and the histogram as pictures for a slide or a worksheet: dark on white, by matplotlib."""

import io
import warnings
from typing import Any

from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyBboxPatch
from matplotlib.ticker import PercentFormatter

from quantumarcade.errors import BadInput
from quantumarcade.quantum.angles import show_angle
from quantumarcade.quantum.circuit import Op, Packer
from quantumarcade.quantum.gates import KINDS
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.quantum.tally import Tally
from quantumarcade.text import bit_string, plural_message, tr, tr_plural

_INK = "#171b31"
_FILLS = {"mix": "#ffc857", "flip": "#ff8fa3", "phase": "#5fd4e8", "rotation": "#b7a8ff", "meter": "#d5d9ee"}
# The screen's colours for the exact odds and each run, hatched for grey printing.
_SERIES = (("#b7a8ff", ""), ("#56b4e9", "\\\\"), ("#ffa53d", "//"), ("#d98ad0", ".."), ("#3ddbb0", "xx"))
_INCHES = 0.55  # from one wire or column to the next
_ROW = 24  # columns, after which a long circuit folds
_MOST_COLUMNS = 192
_TEXT: dict[str, Any] = {"color": _INK, "parse_math": False}  # a name with dollar signs stays a name


def _saved(figure: Figure, kind: str) -> bytes:
    data = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # a name may have letters that the font lacks
        figure.savefig(data, format=kind, dpi=200, bbox_inches="tight", facecolor="white")
    return data.getvalue()


def circuit_figure(sheet: Sheet, kind: str) -> bytes:
    circuit = sheet.circuit
    packer = Packer(sheet.circuit.qubits)
    columns = [packer.column_for(op.qubits, op.bits) for op in circuit.ops]
    count = max(1, *packer.free)
    if count > _MOST_COLUMNS:
        raise BadInput(
            plural_message(
                "A picture holds at most {count} column; this has {columns}.",
                "A picture holds at most {count} columns; this has {columns}.",
                _MOST_COLUMNS,
                columns=count,
            )
        )
    width = min(count, _ROW)
    rows = -(-count // _ROW)
    pitch = circuit.qubits + 0.7
    figure = Figure(figsize=((width + 0.6) * _INCHES, (rows * pitch - 0.5) * _INCHES))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-0.8, width - 0.2), ylim=(rows * pitch - 1.1, -0.6))
    axes.set_axis_off()
    axes.set_title(sheet.title, loc="left", fontweight="bold", **_TEXT)
    for row in range(rows):
        for wire, name in enumerate(sheet.names):
            axes.plot([-0.7, width - 0.3], [row * pitch + wire] * 2, color=_INK, linewidth=1, zorder=1)
            axes.text(-0.85, row * pitch + wire, name, ha="right", va="center", fontsize=12, **_TEXT)
    for op, column in zip(circuit.ops, columns, strict=True):
        _draw_op(axes, op, column % _ROW, column // _ROW * pitch)
    return _saved(figure, kind)


def _draw_op(axes: Any, op: Op, x: float, top: float) -> None:
    axes.plot([x, x], [top + min(op.qubits), top + max(op.qubits)], color=_INK, linewidth=1.3, zorder=2)
    for wire in (*op.controls, *op.anti):
        axes.add_patch(Circle((x, top + wire), 0.11, fc=_INK if wire in op.controls else "white", ec=_INK, zorder=3))
    for place, y in enumerate(top + wire for wire in op.targets):
        if op.gate == "swap":
            axes.plot([x], [y], marker="x", markersize=11, markeredgewidth=2, color=_INK, zorder=3)
        elif op.gate == "x" and len(op.qubits) > 1:
            axes.add_patch(Circle((x, y), 0.25, fc="white", ec=_INK, linewidth=1.3, zorder=3))
            axes.plot([x], [y], marker="+", markersize=19, markeredgewidth=1.3, color=_INK, zorder=4)
        else:
            fill = _FILLS[KINDS[op.gate].family]
            axes.add_patch(FancyBboxPatch((x - 0.3, y - 0.3), 0.6, 0.6, "round,pad=0.08", fc=fill, ec=_INK, zorder=3))
            lines = _caption(op, place)
            size = min(14, 20 / len(lines), 40 / max(map(len, lines)))
            axes.text(x, y, "\n".join(lines), ha="center", va="center", fontsize=size, zorder=4, **_TEXT)
    if op.when:
        condition = tr("if {condition}", condition=op.condition)
        axes.text(x, top + max(op.qubits) + 0.5, condition, ha="center", va="center", fontsize=6, **_TEXT)


def _caption(op: Op, place: int) -> list[str]:
    if op.box:
        name, _, angles = op.box.name.partition("(")
        details = [f"#{place + 1}"] if place else [each.strip() for each in angles.rstrip(")").split(",") if each]
        return [name[:9] or "?", *details[:3]]
    if op.gate == "measure":
        return ["M", *[f"c{op.bit}"] * (op.bit is not None)]
    return [KINDS[op.gate].label, *([] if op.angle is None else [show_angle(op.angle)])]


def histogram_figure(sheet: Sheet, tally: Tally, kind: str) -> bytes:
    outcomes = tally.outcomes(32)
    series = {tr("Exact odds"): [tally.ideal(outcome) for outcome in outcomes]} if tally.odds else {}
    for shots in tally.runs.values():
        name = tr_plural(
            "{backend}, {count:,} shot", "{backend}, {count:,} shots", shots.taken, backend=shots.backend.name
        )
        series[name] = [shots.counts.get(outcome, 0) / shots.taken for outcome in outcomes]
    figure = Figure(figsize=(8, 4))
    axes = figure.add_subplot()
    width = 0.8 / len(series)
    for index, (name, heights) in enumerate(series.items()):
        colour, hatch = _SERIES[(index + (not tally.odds)) % len(_SERIES)]
        places = [place - 0.4 + width * (index + 0.5) for place in range(len(outcomes))]
        axes.bar(places, heights, width, label=name, color=colour, hatch=hatch, edgecolor=_INK, linewidth=0.5)
    labels = [bit_string(outcome, tally.width)[-64:] for outcome in outcomes]
    axes.set_xticks(range(len(outcomes)), labels, rotation=90 * (len(outcomes) * tally.width > 70), family="monospace")
    if tally.left_out(outcomes):
        axes.set_xlabel(tr("The likeliest outcomes (bit 0 on the right)"))
    else:
        axes.set_xlabel(tr("Outcome (bit 0 on the right)"))
    axes.set_xlabel("\n".join([axes.get_xlabel(), *(run.noise.caption() for run in tally.runs.values() if run.noise)]))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_title(sheet.title, loc="left", fontweight="bold", **_TEXT)
    axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    return _saved(figure, kind)
