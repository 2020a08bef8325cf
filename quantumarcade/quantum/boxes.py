"""Gates gathered into a named box, and gates turned round."""

from dataclasses import replace

from quantumarcade.errors import BadInput
from quantumarcade.quantum.circuit import Box, Op, Ops
from quantumarcade.quantum.lowering import flattened
from quantumarcade.quantum.sheet_gates import LONGEST_NAME
from quantumarcade.text import message

_DAGGER = "†"
_OPPOSITES = {"s": "sdg", "sdg": "s", "t": "tdg", "tdg": "t", "sx": "sxdg", "sxdg": "sx"}


def require_gates(ops: Ops) -> None:
    if not any(op.is_reversible for op in ops):
        raise BadInput(message("Select the gates first: drag over them, starting on an empty slot."))
    if other := next((op for op in ops if op.when or not (op.is_reversible or op.is_mark)), None):
        raise BadInput(
            message("That works only on plain gates. Leave “{tile}” out of the selection.", tile=other.title)
        )


def boxed(ops: Ops, name: str) -> Op:
    """On just the wires that the gates touch. Boxes among them give up their own gates."""
    require_gates(ops)
    gates = tuple(flattened(ops))
    wires = sorted({wire for op in ops if op.is_reversible for wire in op.qubits})
    body = tuple(op.rewired(wires.index) for op in gates)
    return Op("box", wires[0], partners=tuple(wires[1:]), box=Box(name, body))


def inverse(ops: Ops) -> Ops:
    """What undoes them, global phase included."""
    return tuple(map(_opposite, reversed(ops)))


def _opposite(op: Op) -> Op:
    if op.box:
        name = op.box.name
        name = name.removesuffix(_DAGGER) if name.endswith(_DAGGER) else name[: LONGEST_NAME - 1] + _DAGGER
        return replace(op, box=Box(name, inverse(op.box.body)))
    if op.angle:
        return replace(op, angle=-op.angle)
    return replace(op, gate=_OPPOSITES.get(op.gate, op.gate))


def opened(ops: Ops) -> Ops:
    """Each box gives way to its gates, which keep its controls."""
    return tuple(each for op in ops for each in (flattened([op]) if op.box else [op]))
