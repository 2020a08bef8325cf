"""A circuit in the Lab, and its file (`.qcircuit`). docs/lab.md describes the format."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from quantumarcade.documents import field, parse_document, texts
from quantumarcade.errors import BadInput
from quantumarcade.quantum.circuit import MOST_OPS, MOST_WIRES, Box, Circuit, Op, Ops, parse_op
from quantumarcade.quantum.gates import GATES
from quantumarcade.text import message, one_line, quoted

FORMAT = 1
SUFFIX = ".qcircuit"
MOST_BITS = 20_000
LONGEST_NAME = 32


@dataclass(frozen=True)
class Sheet:
    """A circuit with its names and words."""

    circuit: Circuit
    names: tuple[str, ...]  # of the wires
    title: str = ""
    notice: str = ""  # what to look for

    def reworded(self, word: Callable[[str], str]) -> "Sheet":
        """With every text that people read passed through `word`. Only the Lab's examples are translated."""
        return Sheet(self.circuit, tuple(map(word, self.names)), word(self.title), word(self.notice))


def numbered(wires: int) -> tuple[str, ...]:
    return tuple(f"q{wire}" for wire in range(wires))


def too_many_ops() -> BadInput:
    return BadInput(
        message("The circuit has more than the limit of 20,000 operations, once its own gates are expanded.")
    )


def too_many_bits() -> BadInput:
    return BadInput(message("The circuit has more than the limit of 20,000 classical bits."))


def sheet_document(sheet: Sheet) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "title": sheet.title,
        "notice": sheet.notice,
        "wires": sheet.names,
        "bits": sheet.circuit.bits,
        "gates": [_written(op) for op in sheet.circuit.ops],
    }


def dump_sheet(sheet: Sheet) -> str:
    return json.dumps(sheet_document(sheet)) + "\n"


def _written(op: Op) -> Any:
    if op.is_plain:
        return str(op)
    parts = {"angle": op.angle, "controls": op.controls, "anti": op.anti, "bit": op.bit, "when": op.when}
    box = {"name": op.box.name, "gates": [_written(each) for each in op.box.body]} if op.box else {}
    return {"gate": op.gate, "on": op.targets} | {key: v for key, v in parts.items() if v not in (None, ())} | box


def parse_sheet(text: str) -> Sheet:
    return read_sheet(parse_document(text, FORMAT))


def read_sheet(document: dict[str, Any]) -> Sheet:
    names = tuple(one_line(name, LONGEST_NAME) for name in texts(document, "wires"))
    if not 1 <= len(names) <= MOST_WIRES:
        raise BadInput(message("'wires' must name from 1 to the limit of 16 wires."))
    bits = field(document, "bits", int, 0)
    if not 0 <= bits <= MOST_BITS:
        raise BadInput(message("'bits' must be from 0 to the limit of 20,000."))
    ops = read_ops(field(document, "gates", list), len(names), bits)
    title = one_line(field(document, "title", str, ""), 80)
    notice = one_line(field(document, "notice", str, ""), 400)
    return Sheet(Circuit(len(names), ops, bits), names, title, notice)


def read_ops(items: list[Any], wires: int, bits: int = 0, in_box: bool = False) -> Ops:
    if len(items) > MOST_OPS * (30 if in_box else 1):  # a standard gate of a file may be many of ours
        raise too_many_ops()
    ops = []
    for number, item in enumerate(items, start=1):
        try:
            ops.append(parse_op(item.strip().lower()) if isinstance(item, str) else _read_op(item, bits, in_box))
            qubits = ops[-1].qubits
            if len(set(qubits)) < len(qubits) or not all(0 <= qubit < wires for qubit in qubits):
                raise BadInput(message("It must be on different wires, numbered from 0 to {last}.", last=wires - 1))
        except BadInput as error:
            raise BadInput(message("Gate {number}: {cause}", number=number, cause=error)) from None
    return tuple(ops)


def _numbers(item: dict[str, Any], key: str) -> tuple[int, ...]:
    if any(type(each) is not int for each in field(item, key, list, [])):
        raise BadInput(message("{key} must hold whole numbers.", key=quoted(key)))
    return tuple(item.get(key, ()))


def _read_op(item: Any, bits: int, in_box: bool) -> Op:
    if not isinstance(item, dict):
        raise BadInput(message("{item} is neither a text nor an object.", item=quoted(item)))
    gate = field(item, "gate", str)
    targets = _numbers(item, "on")
    angle = item.get("angle")
    if gate not in (*GATES, "swap", *(() if in_box else ("measure", "reset", "box"))):
        raise BadInput(message("There is no gate named {name}.", name=quoted(gate)))
    if len(targets) != {"swap": 2, "box": max(1, len(targets))}.get(gate, 1):
        raise BadInput(message("'on' has the wrong number of wires for {name}.", name=gate))
    if not (_is_real(angle) if gate in GATES and GATES[gate].takes_angle else angle is None):
        raise BadInput(message("{name} can't have the angle {angle}.", name=gate, angle=quoted(angle)))
    bit = field(item, "bit", int, None)
    when = field(item, "when", list, [])
    if bit is not None and not (gate == "measure" and 0 <= bit < bits):
        raise BadInput(message("Only a measurement has a 'bit', and that must be one of the circuit's."))
    for pair in when:
        if not (
            isinstance(pair, list) and [*map(type, pair)] == [int, int] and pair[1] in (0, 1) and 0 <= pair[0] < bits
        ):
            raise BadInput(message("'when' must hold pairs of one of the circuit's bits and 0 or 1."))
    box = None
    if gate == "box":
        body = read_ops(field(item, "gates", list), len(targets), in_box=True)
        box = Box(one_line(field(item, "name", str), LONGEST_NAME), body)
    op = Op(
        gate,
        targets[0],
        angle,
        _numbers(item, "controls"),
        anti=_numbers(item, "anti"),
        partners=targets[1:],
        bit=bit,
        when=tuple(dict(when).items()),
        box=box,
    )
    if not op.is_reversible and len(op.qubits) > 1:
        raise BadInput(message("A measurement or a reset can't have a control."))
    return op


def _is_real(value: Any) -> bool:
    return math.isfinite(value) if type(value) is float else type(value) is int and abs(value) < 1e15
