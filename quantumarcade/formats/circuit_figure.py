"""Draws a circuit with matplotlib."""

from typing import Any

from matplotlib.patches import Circle, FancyBboxPatch

from quantumarcade.errors import BadInput
from quantumarcade.quantum.angles import show_angle
from quantumarcade.quantum.circuit import Op, Packer
from quantumarcade.quantum.gates import KINDS
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.quantum.sweeps import show_chance
from quantumarcade.text import plural_message, tr

INK = "#171b31"
TEXT: dict[str, Any] = {"color": INK, "parse_math": False}  # a name with dollar signs stays a name
_FILLS = {
    "mix": "#ffc857",
    "flip": "#ff8fa3",
    "phase": "#5fd4e8",
    "rotation": "#b7a8ff",
    "meter": "#d5d9ee",
    "noise": "#ffa066",
}
_INCHES = 0.55  # from one wire or column to the next
_ROW = 24  # columns, after which a long circuit folds
_MOST_COLUMNS = 192


class Diagram:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        packer = Packer(sheet.circuit.qubits)
        self._columns = [packer.column_for(op.qubits, op.bits) for op in sheet.circuit.ops]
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
        self._width = min(count, _ROW)
        self._rows = -(-count // _ROW)
        self._pitch = sheet.circuit.qubits + 0.7
        self.size = ((self._width + 0.6) * _INCHES, (self._rows * self._pitch - 0.5) * _INCHES)

    def draw(self, axes: Any, scale: float = 1) -> None:
        """On axes of `size` times `scale`. The wires' names stand outside, to the left."""
        axes.set(xlim=(-0.8, self._width - 0.2), ylim=(self._rows * self._pitch - 1.1, -0.6))
        axes.set_axis_off()
        pen = _Pen(axes, scale)
        for row in range(self._rows):
            for wire, name in enumerate(self._sheet.names):
                y = row * self._pitch + wire
                axes.plot([-0.7, self._width - 0.3], [y, y], color=INK, linewidth=scale, zorder=1)
                pen.text(-0.85, y, name, 12, ha="right")
        for op, column in zip(self._sheet.circuit.ops, self._columns, strict=True):
            pen.op(op, column % _ROW, column // _ROW * self._pitch)


class _Pen:
    def __init__(self, axes: Any, scale: float) -> None:
        self._axes = axes
        self._scale = scale

    def text(self, x: float, y: float, text: str, size: float, ha: str = "center", **looks: Any) -> None:
        self._axes.text(x, y, text, ha=ha, va="center", fontsize=size * self._scale, zorder=5, **TEXT, **looks)

    def op(self, op: Op, x: float, top: float) -> None:
        axes = self._axes
        first = top + min(op.qubits)
        last = top + max(op.qubits)
        if op.gate == "barrier":
            axes.plot([x, x], [first - 0.45, last + 0.45], "--", color="grey", linewidth=1.5 * self._scale, zorder=2)
            return
        if op.gate == "note":
            self.text(x - 0.4, first + 0.5, op.text, 7, ha="left", style="italic")
            return
        axes.plot([x, x], [first, last], color=INK, linewidth=1.3 * self._scale, zorder=2)
        for wire in (*op.controls, *op.anti):
            axes.add_patch(Circle((x, top + wire), 0.11, fc=INK if wire in op.controls else "white", ec=INK, zorder=3))
        if op.box and op.is_one_block:
            self._tile(op, x, top + op.target, len(op.targets))
            size = min(12, 55 * len(op.targets) / max(1, len(op.box.name)))
            self.text(x, top + op.target + len(op.partners) / 2, op.box.name, size, rotation=90)
        else:
            for place, wire in enumerate(op.targets):
                self._target(op, place, x, top + wire)
        if op.when:
            self.text(x, last + 0.5, tr("if {condition}", condition=op.condition), 6)

    def _target(self, op: Op, place: int, x: float, y: float) -> None:
        axes = self._axes
        scale = self._scale
        if op.gate == "swap":
            axes.plot([x], [y], marker="x", markersize=11 * scale, markeredgewidth=2 * scale, color=INK, zorder=3)
        elif op.gate == "x" and len(op.qubits) > 1:
            axes.add_patch(Circle((x, y), 0.25, fc="white", ec=INK, linewidth=1.3 * scale, zorder=3))
            axes.plot([x], [y], marker="+", markersize=19 * scale, markeredgewidth=1.3 * scale, color=INK, zorder=4)
        else:
            self._tile(op, x, y, 1)
            lines = _caption(op, place)
            self.text(x, y, "\n".join(lines), min(14, 20 / len(lines), 40 / max(map(len, lines))))

    def _tile(self, op: Op, x: float, y: float, wires: int) -> None:
        looks: dict[str, Any] = {"fc": _FILLS[KINDS[op.gate].family], "ec": INK, "linewidth": self._scale, "zorder": 3}
        self._axes.add_patch(FancyBboxPatch((x - 0.3, y - 0.3), 0.6, wires - 0.4, "round,pad=0.08", **looks))


def _caption(op: Op, place: int) -> list[str]:
    if op.box:
        name, _, angles = op.box.name.partition("(")
        details = [f"#{place + 1}"] if place else [each.strip() for each in angles.rstrip(")").split(",") if each]
        return [name[:9] or "?", *details[:3]]
    if op.gate == "measure":
        return ["M", *[f"c{op.bit}"] * (op.bit is not None)]
    if op.is_noise:
        return [op.label, show_chance(op.error)]
    return [KINDS[op.gate].label, *([] if op.angle is None else [show_angle(op.angle)])]
