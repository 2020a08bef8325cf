"""What holds for a whole column of Quirk's: its controls and its inputs, and which gates measured wires allow."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

from quantumarcade.formats.building import Controls
from quantumarcade.formats.quirk_arithmetic import Input
from quantumarcade.formats.quirk_gates import INTO_Z, Tile, cycles
from quantumarcade.quantum.circuit import MOST_WIRES, Op
from quantumarcade.text import Message, message, quoted

CONTROL = "•"
ANTI = "◦"
DEFAULTS = ("setA", "setB", "setR")
# Each one's axis, and the value that it asks for along it. The parity controls together ask for an odd number of 1s.
_CONTROLS = {
    **{CONTROL: ("z", 1), ANTI: ("z", 0), "⊖": ("x", 1), "⊕": ("x", 0), "(/)": ("y", 1), "⊗": ("y", 0)},
    **{f"{axis}par": (axis, None) for axis in "xyz"},
}
_INPUT = re.compile(r"(?:input([ABR])|revinput([AB]))([1-9]|1[0-6])")
_LARGEST_DEFAULT = 1 << MOST_WIRES

Disable = Callable[[int, Message], None]


def sets_the_scene(name: str) -> bool:
    """Whether it is a control, an input or a default, and no gate itself."""
    return name in _CONTROLS or name in DEFAULTS or bool(_INPUT.fullmatch(name))


def on_measured_wire(name: str) -> Message:
    return message("Quirk disables {gate} on a measured wire.", gate=name)


@dataclass
class Column:
    controls: Controls = ()
    setup: list[Op] = field(default_factory=list)  # makes the controls plain ones, and is undone after the gates
    control_wires: set[int] = field(default_factory=set)  # those of disabled controls too
    inputs: dict[str, Input] = field(default_factory=dict)
    defaults: dict[str, Input] = field(default_factory=dict)  # they hold for later columns too

    def allows(self, tile: Tile, top: int, measured: Collection[int]) -> bool:
        """Quirk defers its measurements, so a measured wire must stay a plain bit."""
        touched = {wire for wire in range(tile.height) if top + wire in measured}
        if not touched or tile.effect == "phases":
            return True
        is_classical = all(wire in measured for wire in (*self.control_wires, *(top + wire for wire in tile.reads)))
        if tile.order:
            groups = (cycle for cycle in cycles(tile.order) if touched.intersection(cycle))
            return all(is_classical and (touched.issuperset(each) or not self.control_wires) for each in groups)
        return tile.effect == "permutes" and is_classical and len(touched) == tile.height


def read_column(names: list[Any], cells: list[Any], measured: Collection[int], disable: Disable) -> Column:
    column = Column()
    parity: list[int] = []
    for wire, name in enumerate(names):
        if not isinstance(name, str):
            continue
        if name in _CONTROLS:
            axis, value = _CONTROLS[name]
            column.control_wires.add(wire)
            if axis != "z" and wire in measured:
                disable(wire, on_measured_wire(name))
                continue
            column.setup += [Op(op.gate, wire) for op in INTO_Z[axis]]
            if value is None:
                parity.append(wire)
            else:
                column.controls += ((wire, value),)
        elif found := _INPUT.fullmatch(name):
            wires = tuple(range(wire, wire + int(found[3])))
            if (letter := found[1] or found[2]) in column.inputs:
                disable(wire, _unusable(name))
            column.inputs.setdefault(letter, wires if found[1] else wires[::-1])
        elif name in DEFAULTS:
            number = cells[wire].get("arg", 2) if isinstance(cells[wire], dict) else 2
            is_whole = type(number) in (int, float) and 0 <= number <= _LARGEST_DEFAULT and not number % 1
            if is_whole and name[-1] not in column.defaults:
                column.defaults[name[-1]] = int(number)
            else:
                disable(wire, _unusable(name))
    if parity:
        column.setup += [Op("x", parity[0], controls=(wire,)) for wire in parity[1:]]
        column.controls += ((parity[0], 1),)
    return column


def _unusable(name: str) -> Message:
    return message("Quirk disables {name}, since it is set twice or is no whole number.", name=quoted(name))
