"""Reads Quirk's links and their JSON, as the author saw them: what Quirk had disabled is left out, with a warning."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from quantumarcade.documents import field, parse_object
from quantumarcade.errors import BadInput
from quantumarcade.formats.quirk_formula import evaluate
from quantumarcade.quantum.circuit import MOST_OPS, MOST_WIRES, Box, Circuit, Op
from quantumarcade.quantum.gates import GATES
from quantumarcade.quantum.lowering import flattened, from_matrix, global_phase
from quantumarcade.quantum.sheet import LONGEST_NAME, Sheet, numbered, too_many_ops
from quantumarcade.text import message, one_line, quoted, tr

FIXED = {
    **{"H": "h", "X": "x", "Y": "y", "Z": "z", "Z^½": "s", "Z^-½": "sdg", "Z^¼": "t", "Z^-¼": "tdg"},
    **{"X^½": "sx", "X^-½": "sxdg", "Measure": "measure"},
}
TURNS = {"Rxft": "rx", "Ryft": "ry", "Rzft": "rz", "Z^ft": "p"}
CONTROL = "•"
ANTI = "◦"
SPACER = "…"
_DISPLAY = re.compile(r"Bloch|Chance|Density|…|(?:Chance|Density|Amps|Sample)([0-9]{1,2})")
_POWER = re.compile(r"([XYZ])\^(-?[½⅓¼⅛])")
_STARTS = {"0": "", "1": "x", "+": "h", "-": "hz", "i": "hs", "-i": "hS"}
_MOST_WARNINGS = 20


def read_link(link: str) -> dict[str, Any]:
    """Links in the wild are raw or encoded, sometimes twice, and a mail may have wrapped or cut them."""
    link = re.sub(r"\n\s*", "", link.strip())
    for _ in range(3):
        if start := re.search(r"(?:^|[#&?])circuit=([^&]*)", link):
            break
        link = unquote(link)
    else:
        raise BadInput(message("This link holds no circuit. A Quirk link has #circuit= in it."))
    text = unquote(start[1])
    for _ in range(2):
        text = unquote(text) if re.search("%(25|22|7B)", text[:12], re.IGNORECASE) else text
    try:
        return parse_object(text[: json.JSONDecoder().raw_decode(text)[1]])
    except (ValueError, RecursionError):
        if text.count("{") > text.count("}") or not text:
            cause = message("The link is incomplete: it was cut short. Copy the whole address from Quirk again.")
        else:
            cause = message("The link's circuit is damaged. Copy the whole address from Quirk again.")
        raise BadInput(cause) from None


def read_quirk(document: dict[str, Any]) -> tuple[Sheet, list[str]]:
    warnings: list[str] = []
    customs: dict[str, Op | BadInput] = {}  # one that can't be read matters only if it is used
    for entry in field(document, "gates", list, []):
        if not isinstance(entry, dict):
            raise BadInput(message("'gates' must hold objects."))
        name = field(entry, "id", str)
        try:
            customs[name] = _custom_gate(entry, customs, warnings)
        except BadInput as error:
            customs[name] = error
        if sum(len(each.box.body) for each in customs.values() if isinstance(each, Op) and each.box) > 5 * MOST_OPS:
            raise too_many_ops()
    reader = _Reader(customs, warnings)
    reader.start(field(document, "init", list, []))
    reader.read(document)
    wires = max(2, reader.wires)
    return Sheet(Circuit(wires, tuple(reader.ops)), numbered(wires)), warnings[:_MOST_WARNINGS]


def _custom_gate(entry: dict[str, Any], customs: dict[str, Op | BadInput], warnings: list[str]) -> Op:
    name = one_line(field(entry, "name", str, "") or entry["id"], LONGEST_NAME)
    if "matrix" in entry:
        cells = re.sub(r"[{}]", "", field(entry, "matrix", str)).split(",")
        if len(cells) != 4:
            raise BadInput(message("Only a one-qubit gate can be given by its matrix."))
        a, b, c, d = map(evaluate, cells)
        flaws = (abs(a) ** 2 + abs(c) ** 2 - 1, abs(b) ** 2 + abs(d) ** 2 - 1, a.conjugate() * b + c.conjugate() * d)
        if max(map(abs, flaws)) > 1e-3:
            raise BadInput(message("Its matrix is not unitary, so no quantum computer could run it."))
        return Op("box", 0, box=Box(name, from_matrix(((a, b), (c, d)))))
    inner = _Reader(customs, warnings)
    inner.read(field(entry, "circuit", dict))
    if not all(op.is_reversible for op in inner.ops):
        raise BadInput(message("A custom gate can't hold a measurement."))
    return Op("box", 0, partners=tuple(range(1, inner.wires)), box=Box(name, tuple(flattened(inner.ops))))


class _Reader:
    """Turns Quirk's columns into gates, for the circuit or for one of its custom gates."""

    def __init__(self, customs: dict[str, Op | BadInput], warnings: list[str]) -> None:
        self._customs = customs
        self._warnings = warnings
        self.ops: list[Op] = []
        self.wires = 0
        self._expanded = 0
        self._column = 0
        self._measured: set[int] = set()

    def start(self, states: list[Any]) -> None:
        for wire, state in enumerate(states[:MOST_WIRES]):
            if str(state) not in _STARTS:
                raise BadInput(message("Wire {wire} can't start as {state}.", wire=wire + 1, state=quoted(state)))
            self.ops += [Op("sdg" if gate == "S" else gate, wire) for gate in _STARTS[str(state)]]
        self.wires = max((op.target + 1 for op in self.ops), default=0)

    def read(self, circuit: dict[str, Any]) -> None:
        for self._column, cells in enumerate(field(circuit, "cols", list), start=1):
            if not isinstance(cells, list):
                raise BadInput(message("Column {column} must be a list.", column=self._column))
            if any(cell != 1 for cell in cells[MOST_WIRES:]):
                self._warn(MOST_WIRES, tr("Quirk drops whatever lies below 16 wires."))
            for op in list(self._gates_of(cells[:MOST_WIRES])) if cells else ():
                self._add(op)

    def _place(self, wire: int, text: object) -> str:
        return tr("Column {column}, wire {wire}: {text}", column=self._column, wire=wire + 1, text=text)

    def _warn(self, wire: int, text: str) -> None:
        self._warnings.append(self._place(wire, tr("{cause} It is left out.", cause=text)))

    def _gates_of(self, cells: list[Any]) -> Iterator[Op]:
        """Controls apply to every gate in their column."""
        names = [cell.get("id") if isinstance(cell, dict) else cell for cell in cells]
        controls, anti, swaps = (
            tuple(wire for wire, name in enumerate(names) if name == kind) for kind in (CONTROL, ANTI, "Swap")
        )
        self.wires = max([self.wires, *(wire + 1 for wire in (*controls, *anti, *swaps))])
        for wire, (name, cell) in enumerate(zip(names, cells, strict=True)):
            if (type(cell) in (int, float) and cell == 1) or name in (CONTROL, ANTI, "Swap"):
                continue
            try:
                op = self._gate(name, cell, wire)
                if op and any(other != 1 for other in cells[wire + 1 : wire + len(op.targets)]):
                    raise BadInput(message("Something else lies inside this gate."))
            except BadInput as error:
                raise BadInput(self._place(wire, error)) from None
            if op:
                yield replace(op, controls=controls, anti=anti) if controls or anti else op
        if len(swaps) == 2:
            yield Op("swap", swaps[0], controls=controls, anti=anti, partners=swaps[1:])
        elif swaps:
            self._warn(swaps[0], tr("A Swap needs exactly two wires."))

    def _gate(self, name: Any, cell: Any, wire: int) -> Op | None:
        if not isinstance(name, str):
            raise BadInput(message("{cell} is not a gate. An empty cell is the number 1.", cell=quoted(cell)))
        self.wires = max(self.wires, wire + 1)
        if name in FIXED:
            return Op(FIXED[name], wire)
        if name in TURNS:
            return self._turn(name, cell, wire)
        if power := _POWER.fullmatch(name):
            turn = math.pi * evaluate(power[2]).real
            body = (Op(f"r{power[1].lower()}", 0, turn), *global_phase(turn / 2))
            return Op("box", wire, box=Box(name, body))
        if display := _DISPLAY.fullmatch(name):
            self.wires = max(self.wires, min(MOST_WIRES, wire + int(display[1] or 1)))
            return None
        custom = self._customs.get(name, BadInput(message("This app does not know that gate.")))
        if isinstance(custom, BadInput):
            raise BadInput(message("{name}: {cause}", name=quoted(name), cause=custom))
        self.wires = max(self.wires, wire + len(custom.targets))
        if self.wires > MOST_WIRES:
            raise BadInput(message("{name} reaches below Quirk's 16 wires.", name=quoted(name)))
        return custom.rewired(lambda qubit: qubit + wire)

    def _turn(self, name: str, cell: Any, wire: int) -> Op | None:
        formula = cell.get("arg", "t") if isinstance(cell, dict) else "t"
        if not isinstance(formula, str):
            self._warn(wire, tr("Quirk disables {name}, since its formula is not a text.", name=name))
            return None
        value = evaluate(formula)
        if abs(value.imag) > 1e-9:
            raise BadInput(message("{formula} is not a real number.", formula=quoted(formula)))
        return Op(TURNS[name], wire, value.real * (math.pi if TURNS[name] == "p" else 1))

    def _add(self, op: Op) -> None:
        self._expanded += max(1, len(op.box.body)) if op.box else 1
        if self._expanded > MOST_OPS:
            raise too_many_ops()
        if op.gate == "measure" and len(op.qubits) > 1:
            self._warn(op.target, tr("Quirk disables a Measure under a control."))
        elif self._measured and any(map(self._remixes, flattened([op]))):
            self._warn(op.target, tr("Quirk disables {gate} on a measured wire.", gate=op.label))
        else:
            self.ops.append(op)
            if op.gate == "measure":
                self._measured.add(op.target)
            elif op.gate == "swap" and len(self._measured.intersection(op.targets)) == 1:
                self._measured ^= set(op.targets)

    def _remixes(self, op: Op) -> bool:
        """Quirk defers its measurements, so a measured wire must stay a plain bit."""
        touched = self._measured.intersection(op.targets)
        controls = {*op.controls, *op.anti}
        if not touched or op.gate == "measure" or (op.gate in GATES and GATES[op.gate].axis[2] == 1):
            return False
        if op.gate not in ("x", "y", "swap") or not controls <= self._measured:
            return True
        return bool(controls) and len(touched) < len(op.targets)
