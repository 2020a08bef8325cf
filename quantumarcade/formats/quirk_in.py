"""Reads Quirk's links and their JSON, as the author saw them: what Quirk had disabled is left out, with a warning."""

import re
from dataclasses import dataclass, replace
from typing import Any

from quantumarcade.documents import JsonObject, Warn, check_keys, field, is_number, only_keys
from quantumarcade.errors import BadInput
from quantumarcade.formats.building import under, undone
from quantumarcade.formats.quirk_arithmetic import Input, Inputs
from quantumarcade.formats.quirk_column import (
    ANTI,
    CONTROL,
    DEFAULTS,
    Column,
    on_measured_wire,
    read_column,
    sets_the_scene,
)
from quantumarcade.formats.quirk_gates import (
    FIXED,
    TURNS,
    WITH_FORMULAS,
    Disabled,
    LacksInput,
    Tile,
    built_in,
    height_of,
    in_a_box,
    with_formula,
)
from quantumarcade.formats.quirk_matrix import matrix_tile
from quantumarcade.quantum.circuit import MOST_OPS, MOST_WIRES, Circuit, Op
from quantumarcade.quantum.lowering import flattened
from quantumarcade.quantum.sheet import LONGEST_NAME, Sheet, numbered, too_many_ops
from quantumarcade.text import Message, message, one_line, quoted

__all__ = ["ANTI", "CONTROL", "FIXED", "SPACER", "TURNS", "read_quirk"]

SPACER = "…"
_DISPLAY = re.compile(r"Bloch|Chance|Density|(?:Chance|Density|Amps|Sample)([0-9]{1,2})")
_STARTS = {"0": "", "1": "x", "+": "h", "-": "hz", "i": "hs", "-i": "hS"}
_KEYS = ("cols", "gates", "init")
_MOST_INNER_WARNINGS = 3
_LONGEST_CAUSE = 300


@dataclass(frozen=True)
class _Custom:
    name: str
    tile: Tile
    entry: JsonObject
    is_disabled: bool = False
    lacks_input: bool = False  # then it is read anew wherever it is used


@dataclass
class _Customs:
    """The gates that a link defines. One that can't be read matters only if it is used."""

    by_id: dict[str, _Custom | BadInput]
    work: int = 0  # of making all their bodies, and those of the arithmetic

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > 5 * MOST_OPS:
            raise too_many_ops()


def read_quirk(document: JsonObject, warn: Warn) -> Sheet:
    check_keys(document, _KEYS, warn, vital=_KEYS)
    try:
        reader = _Reader(_read_customs(field(document, "gates", list, [])), warn)
        reader.start(field(document, "init", list, []))
        reader.read(document)
    except RecursionError:
        raise BadInput(message("Custom gates are nested past the reader's limit.")) from None
    if reader.displays:
        names = ", ".join(reader.displays)
        warn(message("Quirk's displays change no odds, and are left out: {names}.", names=names))
    wires = max(2, reader.wires)
    return Sheet(Circuit(wires, tuple(reader.ops)), numbered(wires))


def _read_customs(entries: list[Any]) -> _Customs:
    customs = _Customs({})
    seen: JsonObject = {}
    for entry in entries:
        if not isinstance(entry, dict):
            raise BadInput(message("'gates' must hold objects."))
        name = field(entry, "id", str)
        try:
            if seen.setdefault(name, entry) != entry:
                raise BadInput(message("Two different gates have that id."))
            customs.by_id[name] = _custom_gate(entry, customs, {})
        except BadInput as error:
            cause = str(error)  # it grows with each gate that uses the faulty one
            customs.by_id[name] = BadInput(cause if len(cause) < _LONGEST_CAUSE else SPACER + cause[-_LONGEST_CAUSE:])
        customs.spend(0)
    return customs


def _custom_gate(entry: JsonObject, customs: _Customs, inputs: Inputs) -> _Custom:
    warnings: list[Message] = []
    only_keys(entry, ("id", "name", "matrix" if "matrix" in entry else "circuit"), warnings.append)
    name = one_line(field(entry, "name", str, "") or field(entry, "id", str, "?"), LONGEST_NAME)
    if "matrix" in entry:
        tile = matrix_tile(name, field(entry, "matrix", str))
        customs.spend(4**tile.height if tile.height > 1 else 0)
        return _Custom(name, replace(tile, warnings=(*warnings, *tile.warnings)), entry)
    circuit = field(entry, "circuit", dict)
    only_keys(circuit, ("cols",), warnings.append)
    inner = _Reader(customs, warnings.append, inputs)
    inner.read(circuit)
    if any(op.gate == "measure" for op in inner.ops):
        raise BadInput(message("A custom gate can't hold a measurement."))
    customs.spend(inner.expanded + len(circuit["cols"]) * bool(inputs))
    height = max(1, inner.wires)
    reads = tuple(wire for wire in inner.reads if not 0 <= wire < height)
    # A box can't hold a post-selection.
    ops = tuple(inner.ops)
    if all(op.is_reversible for op in ops):
        ops = in_a_box(name, flattened(ops), height, reads)
    # Quirk does not look inside to see what it does to a bit, and disables all of it for one faulty part.
    tile = Tile(ops, "mixes", height, reads, warnings=tuple(dict.fromkeys(warnings))[:_MOST_INNER_WARNINGS])
    return _Custom(name, tile, entry, inner.has_disabled, inner.lacks_input)


def _is_empty(cell: object) -> bool:
    return is_number(cell) and cell == 1


def _is_defined_here(cell: object) -> bool:
    """Then its id means nothing, even if that is "X"."""
    return isinstance(cell, dict) and ("matrix" in cell or "circuit" in cell)


def _seen_from(top: int, source: Input) -> Input:
    return source if isinstance(source, int) else tuple(wire - top for wire in source)


class _Reader:
    """Turns Quirk's columns into gates, for the circuit or for one of its custom gates."""

    def __init__(self, customs: _Customs, warn: Warn, outer: Inputs | None = None) -> None:
        self._customs = customs
        self._report = warn
        self._warned: set[Message] = set()
        self._outer = {letter: each for letter, each in (outer or {}).items() if not isinstance(each, int)}
        self._defaults = dict(outer or {})
        self._column = 0
        self._measured: set[int] = set()
        self.ops: list[Op] = []
        self.wires = 0
        self.reads: set[int] = set()
        self.expanded = 0
        self.displays: dict[str, None] = {}
        self.has_disabled = False
        self.lacks_input = False

    def start(self, states: list[Any]) -> None:
        for wire, state in enumerate(states):
            if str(state) not in _STARTS or (wire >= MOST_WIRES and _STARTS[str(state)]):
                raise BadInput(message("Wire {wire} can't start as {state}.", wire=wire + 1, state=quoted(state)))
            self._add([Op("sdg" if gate == "S" else gate, wire) for gate in _STARTS[str(state)]])
        self.wires = max((op.target + 1 for op in self.ops), default=0)

    def read(self, circuit: JsonObject) -> None:
        for self._column, cells in enumerate(field(circuit, "cols", list), start=1):
            if not isinstance(cells, list):
                raise BadInput(message("Column {column} must be a list.", column=self._column))
            if not all(map(_is_empty, cells[MOST_WIRES:])):
                self._leave_out(MOST_WIRES, message("Quirk drops whatever lies below 16 wires."))
            if cells:
                self._read_column(cells[:MOST_WIRES])

    def _place(self, wire: int, text: object) -> Message:
        return message("Column {column}, wire {wire}: {text}", column=self._column, wire=wire + 1, text=text)

    def _leave_out(self, wire: int, cause: Message) -> None:
        self._report(self._place(wire, message("{cause} It is left out.", cause=cause)))

    def _disable(self, wire: int, cause: Message) -> None:
        self.has_disabled = True
        self._leave_out(wire, cause)

    def _read_column(self, cells: list[Any]) -> None:
        """Controls and inputs apply to every gate in their column."""
        names = [cell.get("id") if isinstance(cell, dict) and not _is_defined_here(cell) else cell for cell in cells]
        column = read_column(names, cells, self._measured, self._disable)
        self._defaults |= column.defaults
        inputs = self._defaults | self._outer | column.inputs  # wires win over a default
        tiles: list[tuple[int, Tile]] = []
        for wire, (name, cell) in enumerate(zip(names, cells, strict=True)):
            if _is_empty(cell):
                continue
            try:
                if tile := self._tile(name, cells, wire, {key: _seen_from(wire, each) for key, each in inputs.items()}):
                    tiles.append((wire, tile))
            except Disabled as error:
                self.lacks_input |= isinstance(error, LacksInput)
                self._disable(wire, error.cause)
            except BadInput as error:
                raise BadInput(str(self._place(wire, error))) from None
        swaps = [wire for wire, name in enumerate(names) if name == "Swap"]
        if len(swaps) == 2:
            gap = swaps[1] - swaps[0]
            swap = Op("swap", 0, partners=(gap,))
            tiles.append((swaps[0], Tile((swap,), "permutes", gap + 1, order=(gap, *range(1, gap), 0))))
        elif swaps:
            self._disable(swaps[0], message("A Swap needs exactly two wires."))
        if ops := [op for wire, tile in tiles for op in self._run(tile, wire, column)]:
            self._add([*column.setup, *ops, *undone(column.setup)])

    def _tile(self, name: Any, cells: list[Any], wire: int, inputs: Inputs) -> Tile | None:
        cell = cells[wire]
        self.wires = max(self.wires, wire + 1)
        if _is_defined_here(cell):
            return self._used(_custom_gate(cell, self._customs, {}), cells, wire, inputs)
        if not isinstance(name, str):
            raise BadInput(message("{cell} is not a gate. An empty cell is the number 1.", cell=quoted(cell)))
        if isinstance(cell, dict):
            keys = ("id", "name", "arg") if name in (*WITH_FORMULAS, *DEFAULTS) else ("id", "name")
            only_keys(cell, keys, lambda cause: self._report(self._place(wire, cause)))
        if display := _DISPLAY.fullmatch(name):
            self.wires = max(self.wires, min(MOST_WIRES, wire + int(display[1] or 1)))
            self.displays[name] = None
            return None
        if name in DEFAULTS:  # it is drawn two wires high
            self.wires = max(self.wires, min(MOST_WIRES, wire + 2))
        if name in WITH_FORMULAS:
            return with_formula(name, cell.get("arg") if isinstance(cell, dict) else None)
        if name in ("Swap", SPACER) or sets_the_scene(name):
            self._take_room(name, height_of(name), cells, wire)
            return None
        custom = self._customs.by_id.get(name)
        if custom is None or name in FIXED:
            self._take_room(name, height_of(name), cells, wire)
            if tile := built_in(name, inputs, self._customs.spend):
                return tile
        if not isinstance(custom, _Custom):
            cause = custom or message("This app does not know that gate.")
            raise BadInput(message("{name}: {cause}", name=quoted(name), cause=cause))
        return self._used(custom, cells, wire, inputs)

    def _take_room(self, name: str, height: int, cells: list[Any], wire: int) -> None:
        self.wires = max(self.wires, wire + height)
        if self.wires > MOST_WIRES:
            raise BadInput(message("{name} reaches below Quirk's 16 wires.", name=quoted(name)))
        if not all(map(_is_empty, cells[wire + 1 : wire + height])):
            raise BadInput(message("Something else lies inside this gate."))

    def _used(self, custom: _Custom, cells: list[Any], wire: int, inputs: Inputs) -> Tile:
        name = quoted(custom.name)
        self._take_room(custom.name, custom.tile.height, cells, wire)
        if custom.lacks_input and inputs:
            custom = _custom_gate(custom.entry, self._customs, inputs)
        if custom.lacks_input:
            raise LacksInput(custom.name)
        if custom.is_disabled:
            raise Disabled(message("Quirk disables {name}, since it disables a gate inside it.", name=name))
        causes = (str(warning)[-_LONGEST_CAUSE:] for warning in custom.tile.warnings)
        return replace(
            custom.tile, warnings=tuple(message("{name}: {cause}", name=name, cause=each) for each in causes)
        )

    def _run(self, tile: Tile, top: int, column: Column) -> list[Op]:
        """The tile's gates in their place, unless Quirk disables it there."""
        kind = tile.ops[0].gate if len(tile.ops) == 1 else ""
        if kind == "measure" and column.control_wires:
            self._disable(top, message("Quirk disables a Measure under a control."))
            return []
        if not column.allows(tile, top, self._measured):
            self._disable(top, on_measured_wire(tile.ops[len(tile.ops) // 2].title))
            return []
        for warning in tile.warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                self._report(self._place(top, warning))
        if kind == "measure":
            self._measured.add(top)
        elif kind in ("keep0", "keep1") and not column.control_wires:  # its value is certain again
            self._measured.discard(top)
        elif tile.order:
            moved = {top + place for wire, place in enumerate(tile.order) if top + wire in self._measured}
            self._measured = self._measured.difference(range(top, top + tile.height)) | moved
        self.reads.update(top + wire for wire in tile.reads)
        return [under(column.controls, op.rewired(lambda wire: wire + top)) for op in tile.ops]

    def _add(self, ops: list[Op]) -> None:
        self.expanded += sum(max(1, len(op.box.body)) if op.box else 1 for op in ops)
        if self.expanded > MOST_OPS:
            raise BadInput(str(self._place(ops[-1].target, too_many_ops())))
        self.ops += ops
