"""Reads Quirk's links and their JSON, as the author saw them: what Quirk had disabled is left out, with a warning."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from quantumarcade.documents import JsonObject, Warn, check_keys, field, is_number, only_keys
from quantumarcade.errors import BadInput
from quantumarcade.formats.quirk_formula import evaluate
from quantumarcade.quantum.circuit import MOST_OPS, MOST_WIRES, Box, Circuit, Op
from quantumarcade.quantum.gates import GATES, Matrix
from quantumarcade.quantum.lowering import flattened, from_matrix, global_phase
from quantumarcade.quantum.sheet import LONGEST_NAME, Sheet, numbered, too_many_ops
from quantumarcade.text import Message, message, one_line, quoted

FIXED = {
    **{"H": "h", "X": "x", "Y": "y", "Z": "z", "Z^½": "s", "Z^-½": "sdg", "Z^¼": "t", "Z^-¼": "tdg"},
    **{"X^½": "sx", "X^-½": "sxdg", "Measure": "measure"},
}
TURNS = {"Rxft": "rx", "Ryft": "ry", "Rzft": "rz", "Z^ft": "p"}
CONTROL = "•"
ANTI = "◦"
SPACER = "…"
_DISPLAY = re.compile(r"Bloch|Chance|Density|(?:Chance|Density|Amps|Sample)([0-9]{1,2})")
_POWER = re.compile(r"([XYZ])\^(-?[½⅓¼⅛])")
_STARTS = {"0": "", "1": "x", "+": "h", "-": "hz", "i": "hs", "-i": "hS"}
_KEYS = ("cols", "gates", "init")
_MOST_INNER_WARNINGS = 3
_LONGEST_CAUSE = 300
Effect = Literal["phases", "permutes", "mixes"]  # the most that Quirk believes a gate may do to a bit


@dataclass(frozen=True)
class _Gate:
    op: Op
    effect: Effect
    warnings: tuple[Message, ...] = ()  # of a custom gate, which matter only if it is used
    is_disabled: bool = False


@dataclass
class _Customs:
    """The gates that a link defines. One that can't be read matters only if it is used."""

    by_id: dict[str, _Gate | BadInput]
    ops: int = 0  # in all their bodies


def read_quirk(document: JsonObject, warn: Warn) -> Sheet:
    check_keys(document, _KEYS, warn, vital=_KEYS)
    customs = _Customs({})
    entries: JsonObject = {}
    for entry in field(document, "gates", list, []):
        if not isinstance(entry, dict):
            raise BadInput(message("'gates' must hold objects."))
        name = field(entry, "id", str)
        try:
            if entries.setdefault(name, entry) != entry:
                raise BadInput(message("Two different gates have that id."))
            customs.by_id[name] = _custom_gate(entry, customs)
        except BadInput as error:
            cause = str(error)  # it grows with each gate that uses the faulty one
            customs.by_id[name] = BadInput(cause if len(cause) < _LONGEST_CAUSE else SPACER + cause[-_LONGEST_CAUSE:])
        except RecursionError:
            raise _too_deep() from None
        if customs.ops > 5 * MOST_OPS:
            raise too_many_ops()
    reader = _Reader(customs, warn)
    reader.start(field(document, "init", list, []))
    try:
        reader.read(document)
    except RecursionError:
        raise _too_deep() from None
    if reader.displays:
        names = ", ".join(reader.displays)
        warn(message("Quirk's displays change no odds, and are left out: {names}.", names=names))
    wires = max(2, reader.wires)
    return Sheet(Circuit(wires, tuple(reader.ops)), numbered(wires))


def _too_deep() -> BadInput:
    return BadInput(message("Custom gates are nested past the reader's limit."))


def _custom_gate(entry: JsonObject, customs: _Customs) -> _Gate:
    warnings: list[Message] = []
    only_keys(entry, ("id", "name", "matrix" if "matrix" in entry else "circuit"), warnings.append)
    name = one_line(field(entry, "name", str, "") or field(entry, "id", str, "?"), LONGEST_NAME)
    if "matrix" in entry:
        (a, b), (c, d) = matrix = _matrix(field(entry, "matrix", str))
        effect: Effect = "phases" if b == c == 0 else "permutes" if a == d == 0 else "mixes"
        return _Gate(Op("box", 0, box=Box(name, from_matrix(matrix))), effect, tuple(warnings))
    circuit = field(entry, "circuit", dict)
    only_keys(circuit, ("cols",), warnings.append)
    inner = _Reader(customs, warnings.append)
    inner.read(circuit)
    if not all(op.is_reversible for op in inner.ops):
        raise BadInput(message("A custom gate can't hold a measurement."))
    customs.ops += inner.expanded
    if customs.ops > 5 * MOST_OPS:
        raise too_many_ops()
    op = Op("box", 0, partners=tuple(range(1, inner.wires)), box=Box(name, tuple(flattened(inner.ops))))
    # Quirk does not look inside to see what it does to a bit, and disables all of it for one faulty part.
    return _Gate(op, "mixes", tuple(dict.fromkeys(warnings))[:_MOST_INNER_WARNINGS], inner.has_disabled)


def _matrix(text: str) -> Matrix:
    cells = re.sub(r"[{}]", "", text).split(",")
    if len(cells) != 4:
        raise BadInput(message("Only a one-qubit gate can be given by its matrix."))
    if function := re.search("a?(sin|cos|tan)", text.lower()):
        raise BadInput(message("In a matrix, Quirk's {name} works in degrees. Write its value.", name=function[0]))
    a, b, c, d = map(evaluate, cells)
    is_small = max(map(abs, (a, b, c, d))) < 2
    if not is_small or _flaw(a, b, c, d) > 1e-3:
        raise BadInput(message("Its matrix is not unitary, so no quantum computer could run it."))
    return ((a, b), (c, d))


def _flaw(a: complex, b: complex, c: complex, d: complex) -> float:
    flaws = (abs(a) ** 2 + abs(c) ** 2 - 1, abs(b) ** 2 + abs(d) ** 2 - 1, a.conjugate() * b + c.conjugate() * d)
    return max(map(abs, flaws))


def _built_in(op: Op) -> _Gate:
    if op.gate == "measure" or GATES[op.gate].axis[2] == 1:
        return _Gate(op, "phases")
    return _Gate(op, "permutes" if op.gate in ("x", "y") else "mixes")


def _is_empty(cell: object) -> bool:
    return is_number(cell) and cell == 1


def _is_defined_here(cell: object) -> bool:
    """Then its id means nothing, even if that is "X"."""
    return isinstance(cell, dict) and ("matrix" in cell or "circuit" in cell)


class _Reader:
    """Turns Quirk's columns into gates, for the circuit or for one of its custom gates."""

    def __init__(self, customs: _Customs, warn: Warn) -> None:
        self._customs = customs
        self._report = warn
        self.ops: list[Op] = []
        self.wires = 0
        self.expanded = 0
        self.displays: dict[str, None] = {}
        self.has_disabled = False
        self._column = 0
        self._measured: set[int] = set()

    def start(self, states: list[Any]) -> None:
        for wire, state in enumerate(states):
            if str(state) not in _STARTS or (wire >= MOST_WIRES and _STARTS[str(state)]):
                raise BadInput(message("Wire {wire} can't start as {state}.", wire=wire + 1, state=quoted(state)))
            self.ops += [Op("sdg" if gate == "S" else gate, wire) for gate in _STARTS[str(state)]]
        self.wires = max((op.target + 1 for op in self.ops), default=0)
        self.expanded = len(self.ops)

    def read(self, circuit: JsonObject) -> None:
        for self._column, cells in enumerate(field(circuit, "cols", list), start=1):
            if not isinstance(cells, list):
                raise BadInput(message("Column {column} must be a list.", column=self._column))
            if not all(map(_is_empty, cells[MOST_WIRES:])):
                self._leave_out(MOST_WIRES, message("Quirk drops whatever lies below 16 wires."))
            for gate in list(self._gates_of(cells[:MOST_WIRES])) if cells else ():
                self._add(gate)

    def _place(self, wire: int, text: object) -> Message:
        return message("Column {column}, wire {wire}: {text}", column=self._column, wire=wire + 1, text=text)

    def _leave_out(self, wire: int, cause: Message) -> None:
        self._report(self._place(wire, message("{cause} It is left out.", cause=cause)))

    def _disable(self, wire: int, cause: Message) -> None:
        self.has_disabled = True
        self._leave_out(wire, cause)

    def _gates_of(self, cells: list[Any]) -> Iterator[_Gate]:
        """Controls apply to every gate in their column."""
        names = [cell.get("id") if isinstance(cell, dict) and not _is_defined_here(cell) else cell for cell in cells]
        controls, anti, swaps = (
            tuple(wire for wire, name in enumerate(names) if name == kind) for kind in (CONTROL, ANTI, "Swap")
        )
        for wire, (name, cell) in enumerate(zip(names, cells, strict=True)):
            if _is_empty(cell):
                continue
            try:
                gate = self._gate(name, cell, wire)
                if gate and not all(map(_is_empty, cells[wire + 1 : wire + len(gate.op.targets)])):
                    raise BadInput(message("Something else lies inside this gate."))
            except BadInput as error:
                raise BadInput(str(self._place(wire, error))) from None
            if gate:
                yield replace(gate, op=replace(gate.op, controls=controls, anti=anti)) if controls or anti else gate
        if len(swaps) == 2:
            yield _Gate(Op("swap", swaps[0], controls=controls, anti=anti, partners=swaps[1:]), "permutes")
        elif swaps:
            self._disable(swaps[0], message("A Swap needs exactly two wires."))

    def _gate(self, name: Any, cell: Any, wire: int) -> _Gate | None:
        self.wires = max(self.wires, wire + 1)
        if _is_defined_here(cell):
            return self._placed(_custom_gate(cell, self._customs), wire)
        if not isinstance(name, str):
            raise BadInput(message("{cell} is not a gate. An empty cell is the number 1.", cell=quoted(cell)))
        gate = self._named(name, cell, wire)
        if isinstance(cell, dict):
            keys = ("id", "name", "arg") if name in TURNS else ("id", "name")
            only_keys(cell, keys, lambda cause: self._report(self._place(wire, cause)))
        return gate

    def _named(self, name: str, cell: Any, wire: int) -> _Gate | None:
        if name in (CONTROL, ANTI, "Swap", SPACER):
            return None
        if name in FIXED:
            return _built_in(Op(FIXED[name], wire))
        if name in TURNS:
            return self._turn(name, cell, wire)
        if power := _POWER.fullmatch(name):
            turn = math.pi * evaluate(power[2]).real
            body = (Op(f"r{power[1].lower()}", 0, turn), *global_phase(turn / 2))
            return _Gate(Op("box", wire, box=Box(name, body)), "phases" if power[1] == "Z" else "mixes")
        if display := _DISPLAY.fullmatch(name):
            self.wires = max(self.wires, min(MOST_WIRES, wire + int(display[1] or 1)))
            self.displays[name] = None
            return None
        custom = self._customs.by_id.get(name, BadInput(message("This app does not know that gate.")))
        if isinstance(custom, BadInput):
            raise BadInput(message("{name}: {cause}", name=quoted(name), cause=custom))
        return self._placed(custom, wire)

    def _placed(self, custom: _Gate, wire: int) -> _Gate | None:
        name = quoted(custom.op.label)
        self.wires = max(self.wires, wire + len(custom.op.targets))
        if self.wires > MOST_WIRES:
            raise BadInput(message("{name} reaches below Quirk's 16 wires.", name=name))
        if custom.is_disabled:
            self._disable(wire, message("Quirk disables {name}, since it disables a gate inside it.", name=name))
            return None
        for warning in custom.warnings:
            cause = str(warning)[-_LONGEST_CAUSE:]
            self._report(self._place(wire, message("{name}: {cause}", name=name, cause=cause)))
        return replace(custom, op=custom.op.rewired(lambda qubit: qubit + wire))

    def _turn(self, name: str, cell: Any, wire: int) -> _Gate | None:
        formula = cell.get("arg", "t") if isinstance(cell, dict) else "t"
        if not isinstance(formula, str):
            self._disable(wire, message("Quirk disables {name}, since its formula is not a text.", name=name))
            return None
        value = evaluate(formula)
        if abs(value.imag) > 1e-9:
            raise BadInput(message("{formula} is not a real number.", formula=quoted(formula)))
        return _built_in(Op(TURNS[name], wire, value.real * (math.pi if TURNS[name] == "p" else 1)))

    def _add(self, gate: _Gate) -> None:
        op = gate.op
        self.expanded += max(1, len(op.box.body)) if op.box else 1
        if self.expanded > MOST_OPS:
            raise too_many_ops()
        if op.gate == "measure" and len(op.qubits) > 1:
            self._disable(op.target, message("Quirk disables a Measure under a control."))
        elif self._remixes(gate):
            self._disable(op.target, message("Quirk disables {gate} on a measured wire.", gate=op.label))
        else:
            self.ops.append(op)
            if op.gate == "measure":
                self._measured.add(op.target)
            elif op.gate == "swap" and len(self._measured.intersection(op.targets)) == 1:
                self._measured ^= set(op.targets)

    def _remixes(self, gate: _Gate) -> bool:
        """Quirk defers its measurements, so a measured wire must stay a plain bit."""
        touched = self._measured.intersection(gate.op.targets)
        controls = {*gate.op.controls, *gate.op.anti}
        if not touched or gate.effect == "phases":
            return False
        if gate.effect == "mixes" or not controls <= self._measured:
            return True
        return bool(controls) and len(touched) < len(gate.op.targets)
