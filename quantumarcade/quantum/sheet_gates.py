"""The list of gates in a `.qcircuit` file."""

import math
from functools import partial

from quantumarcade.documents import JsonObject, Warn, field, only_keys, shortened
from quantumarcade.errors import BadInput
from quantumarcade.quantum.circuit import MOST_OPS, Box, Op, Ops, parse_op
from quantumarcade.quantum.gates import GATES, KEEPS, MARKS, NOISES
from quantumarcade.quantum.size import LONGEST_STANDARD_GATE, operations_in_box
from quantumarcade.text import Message, message, quoted

LONGEST_NAME = 32
LONGEST_NOTE = 120
_GATE_KEYS = ("gate", "on", "angle", "controls", "anti", "bit", "when", "name", "gates", "chance", "text")
_NEVER_IN_A_BOX = ("measure", "reset", "box", *NOISES, *KEEPS, *MARKS)


def too_many_ops() -> BadInput:
    return BadInput(
        message("The circuit has more than the limit of 20,000 operations, once its own gates are expanded.")
    )


def write_op(op: Op) -> str | JsonObject:
    if op.is_plain:
        return str(op)
    parts: JsonObject = {"angle": op.angle, "controls": op.controls, "anti": op.anti, "bit": op.bit, "when": op.when}
    parts |= {"chance": op.error if op.is_noise else None, "text": op.text or None}
    box = {"name": op.box.name, "gates": [write_op(each) for each in op.box.body]} if op.box else {}
    return {"gate": op.gate, "on": op.targets} | {key: v for key, v in parts.items() if v not in (None, ())} | box


def check_size(items: object) -> None:
    """Counts through the boxes before any gate is read, which takes far longer. What is amiss is reported later."""
    if not isinstance(items, list):
        return
    total = len(items)
    for item in items:
        body = item.get("gates") if isinstance(item, dict) else None
        if total > MOST_OPS or (isinstance(body, list) and len(body) > MOST_OPS * LONGEST_STANDARD_GATE):
            raise too_many_ops()
        if isinstance(body, list):
            total += operations_in_box(map(_gate_name, body)) - 1
    if total > MOST_OPS:
        raise too_many_ops()


def _gate_name(item: object) -> str:
    written = item.get("gate") if isinstance(item, dict) else item
    name = written.partition(":")[0].partition("(")[0].strip().lower().lstrip("c") if isinstance(written, str) else ""
    return name if name in GATES else "other"


def read_ops(items: list[object], wires: int, bits: int, warn: Warn, in_box: bool = False) -> Ops:
    def warn_at(number: int, cause: Message) -> None:
        warn(_at_gate(number, cause))

    if len(items) > MOST_OPS * (30 if in_box else 1):  # a standard gate of a file may be many of ours
        raise too_many_ops()
    ops = []
    for number, item in enumerate(items, start=1):
        try:
            if isinstance(item, str):
                op = parse_op(item.strip().lower())
            else:
                op = _read_op(item, bits, partial(warn_at, number), in_box)
            qubits = op.qubits
            if len(set(qubits)) < len(qubits) or not all(0 <= qubit < wires for qubit in qubits):
                raise BadInput(message("It must be on different wires, numbered from 0 to {last}.", last=wires - 1))
        except BadInput as error:
            raise BadInput(_at_gate(number, error)) from None
        ops.append(op)
    return tuple(ops)


def _at_gate(number: int, cause: object) -> Message:
    return message("Gate {number}: {cause}", number=number, cause=cause)


def _numbers(item: JsonObject, key: str) -> tuple[int, ...]:
    if any(type(each) is not int for each in field(item, key, list, [])):
        raise BadInput(message("{key} must hold whole numbers.", key=quoted(key)))
    return tuple(item.get(key, ()))


def _read_op(item: object, bits: int, warn: Warn, in_box: bool) -> Op:
    if not isinstance(item, dict):
        raise BadInput(message("{item} is neither a text nor an object.", item=quoted(item)))
    only_keys(item, _GATE_KEYS, warn)
    gate = field(item, "gate", str)
    targets = _numbers(item, "on")
    angle = item.get("angle")
    if gate not in (*GATES, "swap", *(() if in_box else _NEVER_IN_A_BOX)):
        raise BadInput(message("There is no gate named {name}.", name=quoted(gate)))
    if len(targets) != {"swap": 2, "box": max(1, len(targets)), "barrier": max(1, len(targets))}.get(gate, 1):
        raise BadInput(message("'on' has the wrong number of wires for {name}.", name=gate))
    if not (is_real(angle) if gate in GATES and GATES[gate].takes_angle else angle is None):
        raise BadInput(message("{name} can't have the angle {angle}.", name=gate, angle=quoted(angle)))
    bit = field(item, "bit", int, None)
    if bit is not None and not (gate == "measure" and 0 <= bit < bits):
        raise BadInput(message("Only a measurement has a 'bit', and that must be one of the circuit's."))
    op = Op(
        gate,
        targets[0],
        angle,
        _numbers(item, "controls"),
        error=_read_chance(item),
        anti=_numbers(item, "anti"),
        partners=targets[1:],
        bit=bit,
        when=_read_condition(item, bits),
        box=_read_box(item, len(targets), warn),
        text=shortened(field(item, "text", str, ""), LONGEST_NOTE, warn),
    )
    if (op.controls or op.anti) and not (op.is_reversible or op.post_selects):
        raise BadInput(message("{name} can't have a control.", name=quoted(gate)))
    if op.text and gate != "note":
        raise BadInput(message("Only a note has a 'text'."))
    return op


def _read_chance(item: JsonObject) -> float:
    if item["gate"] not in NOISES and "chance" not in item:
        return 0
    if not (item["gate"] in NOISES and is_real(item.get("chance")) and 0 <= item["chance"] <= 1):
        raise BadInput(message("A noise tile, and nothing else, has a 'chance' from 0 to 1."))
    return float(item["chance"])


def _read_condition(item: JsonObject, bits: int) -> tuple[tuple[int, int], ...]:
    wanted: dict[int, int] = {}
    for pair in field(item, "when", list, []):
        is_a_pair = isinstance(pair, list) and [*map(type, pair)] == [int, int]
        if not (is_a_pair and pair[1] in (0, 1) and 0 <= pair[0] < bits):
            raise BadInput(message("'when' must hold pairs of one of the circuit's bits and 0 or 1."))
        bit, value = pair
        if wanted.setdefault(bit, value) != value:
            raise BadInput(message("'when' asks for bit {bit} to be both 0 and 1.", bit=bit))
    return tuple(wanted.items())


def _read_box(item: JsonObject, wires: int, warn: Warn) -> Box | None:
    if item["gate"] == "box":
        body = read_ops(field(item, "gates", list), wires, 0, warn, in_box=True)
        return Box(shortened(field(item, "name", str), LONGEST_NAME, warn), body)
    if item.get("gates"):
        raise BadInput(message("Only a box has 'gates'."))
    if item.get("name"):
        warn(message("Only a box has a 'name', so this one is ignored."))
    return None


def is_real(value: object) -> bool:
    return math.isfinite(value) if type(value) is float else type(value) is int and abs(value) < 1e15
