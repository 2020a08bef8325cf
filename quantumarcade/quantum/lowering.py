"""Rewrites the Lab's richer circuits with the few operations that every backend and format has."""

import cmath
import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from quantumarcade.errors import BadInput
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.gates import GATES, Matrix
from quantumarcade.quantum.measurement import Measure
from quantumarcade.text import message

_KNOWN_EVERYWHERE = ("cy", "cz")


def flattened(ops: Iterable[Op]) -> Iterator[Op]:
    """Without boxes, barriers and notes."""
    for op in ops:
        if op.box is None:
            if not op.is_mark:
                yield op
            continue
        for inner in op.box.body:
            moved = inner.rewired(op.targets.__getitem__)
            yield replace(moved, controls=op.controls + moved.controls, anti=op.anti + moved.anti, when=op.when)


def basic(ops: Iterable[Op], known: Collection[str] = _KNOWN_EVERYWHERE) -> Ops:
    """The games' one-qubit gates, X under any controls, and the gates named in `known`. Global phase may change."""
    lowered: list[Op] = []
    for op in flattened(ops):
        flips = [Op("x", control) for control in op.anti]
        gate = replace(op, controls=op.controls + op.anti, anti=()) if flips else op
        steps = [*flips, *_simpler(gate, known), *flips]
        lowered += [replace(step, when=op.when) for step in steps] if op.when else steps
    return tuple(lowered)


def _simpler(op: Op, known: Collection[str]) -> list[Op]:
    target = op.target
    controls = op.controls
    if op.gate == "x" or op.name in known:
        return [op]
    if op.gate == "swap":
        outer = Op("x", op.partners[0], controls=(target,))
        return [outer, Op("x", target, controls=(*controls, op.partners[0])), outer]
    if not controls:
        stand_ins = {"p": Op("rz", target, op.angle), "sxdg": Op("rx", target, -math.pi / 2)}
        return [stand_ins.get(op.gate, op)]
    # Every gate is a turn about an axis: bring that axis to Z, turn, and go back.
    gate = GATES[op.gate]
    x, y, z = gate.axis
    turn = (op.angle or 0) if gate.turn is None else gate.turn
    back = [Op(name, target, angle) for name, angle in (("ry", math.acos(z)), ("rz", math.atan2(y, x))) if angle]
    there = [replace(each, angle=-(each.angle or 0)) for each in reversed(back)]
    if gate.family == "rotation":
        return [*there, *_controlled_rz(turn, controls, target), *back]
    return [*there, *_controlled_phase(turn, controls, target), *back]


def _controlled_rz(angle: float, controls: tuple[int, ...], target: int) -> list[Op]:
    flip = Op("x", target, controls=controls)
    return [Op("rz", target, angle / 2), flip, Op("rz", target, -angle / 2), flip]


def _controlled_phase(angle: float, controls: tuple[int, ...], target: int) -> list[Op]:
    if not controls:
        return [Op("rz", target, angle)]
    if angle == math.pi:
        return [Op("h", target), Op("x", target, controls=controls), Op("h", target)]
    return _controlled_rz(angle, controls, target) + _controlled_phase(angle / 2, controls[:-1], controls[-1])


def global_phase(angle: float) -> Ops:
    """It shows once the gate that has it is controlled."""
    return (Op("p", 0, 2 * angle), Op("rz", 0, -2 * angle)) if abs(angle) > 1e-15 else ()


def from_matrix(matrix: Matrix) -> Ops:
    """Gates on qubit 0 that make this unitary, global phase included."""
    (a, b), (c, d) = matrix
    phase = cmath.phase(a * d - b * c) / 2
    upper = cmath.phase(a) - phase
    lower = cmath.phase(c) - phase
    turns = (("rz", -upper - lower), ("ry", 2 * math.atan2(abs(c), abs(a))), ("rz", lower - upper))
    return (*(Op(gate, 0, angle) for gate, angle in turns), *global_phase(phase))


def reads_its_wires(circuit: Circuit) -> bool:
    """Whether its outcome is all its qubits, and not a classical register."""
    return not (circuit.bits and any(op.gate == "measure" for op in circuit.ops))


def outcome_width(circuit: Circuit) -> int:
    if reads_its_wires(circuit):
        return circuit.qubits
    return max(circuit.bits, *(op.written_bit + 1 for op in circuit.ops if op.gate == "measure"))


def without_idle_conditions(ops: Ops) -> Ops:
    """A bit that no measurement writes is always 0."""
    written: set[int] = set()
    for op in ops:
        if op.gate == "measure" and all(bit in written or not value for bit, value in op.when):
            written.add(op.written_bit)
    return tuple(
        replace(op, when=tuple(each for each in op.when if each[0] in written)) if op.when else op
        for op in ops
        if all(bit in written or not value for bit, value in op.when)
    )


def with_readout(circuit: Circuit, keeps_marks: bool = False) -> Circuit:
    """With every measurement written out, and its bit named."""
    circuit = circuit if keeps_marks else circuit.unmarked()
    ops = tuple(replace(op, bit=op.written_bit) if op.gate == "measure" else op for op in circuit.ops)
    if not reads_its_wires(circuit):
        bits = max(circuit.bits, *(bit + 1 for op in ops for bit in op.bits))
        ops = without_idle_conditions(ops)
        if not any(op.gate == "measure" for op in ops):  # none of them can happen, so every bit stays 0
            ops += (Op("reset", 0), Op("measure", 0, bit=0))
        return Circuit(circuit.qubits, ops, bits)
    return reading_only(Circuit(circuit.qubits, without_idle_conditions(ops)), tuple(range(circuit.qubits)))


def reading_only(circuit: Circuit, wires: tuple[int, ...]) -> Circuit:
    """For a circuit without classical bits, whose meters are all on these wires: one bit for each of them."""
    ops = tuple(replace(op, bit=wires.index(op.target)) if op.gate == "measure" else op for op in circuit.ops)
    last = {qubit: op for op in ops if not op.is_mark for qubit in op.targets}
    unread = (wire for wire in wires if wire not in last or last[wire].gate != "measure")
    return Circuit(circuit.qubits, (*ops, *(Op("measure", wire, bit=wires.index(wire)) for wire in unread)), len(wires))


def with_flags(program: Circuit) -> Circuit:
    """Each post-selection becomes a measurement into a further bit, which reads 1 in a shot to throw away."""
    ops: list[Op] = []
    bits = program.bits
    qubits = program.qubits
    for op in program.ops:
        if not op.post_selects:
            ops.append(op)
            continue
        if len(op.qubits) == 1:
            flips = [Op("x", op.target)] * (op.gate == "keep1")
            steps = [*flips, Op("measure", op.target, bit=bits), *flips]
        else:  # measuring the wire itself would disturb the shots in which the controls don't hold
            spare = program.qubits
            ones = op.controls + (op.target,) * (op.gate == "keep0")
            zeros = op.anti + (op.target,) * (op.gate == "keep1")
            steps = [Op("x", spare, controls=ones, anti=zeros), Op("measure", spare, bit=bits)]
            qubits = spare + 1
        ops += [replace(step, when=op.when) for step in steps]
        bits += 1
    return Circuit(qubits, tuple(ops), bits)


def pruned(circuit: Circuit) -> Circuit:
    """Without the gates and qubits that no measurement can depend on."""
    kept: list[Op] = []
    needed: set[int] = set()
    for op in reversed(circuit.ops):
        if op.gate == "measure" or op.post_selects or needed.intersection(op.qubits):
            needed.update(op.qubits)
            kept.append(replace(op, bit=op.written_bit) if op.gate == "measure" else op)
    if len(needed) == circuit.qubits:
        return replace(circuit, ops=tuple(reversed(kept)))
    place = {qubit: number for number, qubit in enumerate(sorted(needed))}
    return Circuit(len(place), tuple(op.rewired(place.__getitem__) for op in reversed(kept)), circuit.bits)


@dataclass(frozen=True)
class Split:
    """A circuit's gates, apart from the measurements that can come last."""

    body: Ops
    readout: dict[int, int]  # each bit's qubit
    measured: frozenset[int]

    @property
    def is_dynamic(self) -> bool:
        return any(op.when or not op.is_reversible for op in self.body)


def split_readout(ops: Ops) -> Split:
    """Sets apart the measurements that could as well come last. Being a control does not disturb a reading."""
    if all(op.gate != "measure" for op in ops):  # as in most drags
        return Split(ops, {}, frozenset())
    body: list[Op] = []
    readout: dict[int, int] = {}
    measured: set[int] = set()
    disturbed: set[int] = set()
    needed: set[int] = set()
    for op in reversed(ops):
        if op.gate == "measure" and not op.when and op.target not in disturbed and op.written_bit not in needed:
            readout.setdefault(op.written_bit, op.target)
            measured.add(op.target)
        else:
            body.append(op)
            disturbed.update(op.targets)
            needed.update(op.bits)
    return Split(tuple(reversed(body)), readout, frozenset(measured))


def require_runnable(measure: Measure, backend: Backend) -> None:
    """Says what IonQ would refuse before anything is sent."""
    if not backend.is_remote:
        return
    if tile := next((op for op in measure.circuit.ops if op.is_noise or op.post_selects), None):
        raise BadInput(message("IonQ can't run the tile “{tile}”. Aer can.", tile=tile.title))
    if split_readout(measure.circuit.ops).is_dynamic:
        raise BadInput(message("IonQ can't reset a qubit, use `if`, or go on with a measured qubit. Aer can."))
    if any(len(op.qubits) > backend.limits.widest_gate for op in basic(measure.circuit.ops)):
        raise BadInput(message("IonQ takes at most seven controls on a gate. Aer takes more."))
