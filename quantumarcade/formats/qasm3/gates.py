"""The standard gates, a file's own, and our operations for a call of either.

Qiskit's importer is not used: it sorts a gate's parameters by name, and drops remainders and annotations silently.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from quantumarcade.formats.qasm3.numbers import Formula, worked_out
from quantumarcade.formats.qasm_common import Cost, box_name
from quantumarcade.quantum.circuit import Box, Op
from quantumarcade.quantum.gates import GATES
from quantumarcade.quantum.lowering import global_phase

Controls = tuple[tuple[int, int], ...]  # each wire, and the value on which it lets the gate act


@dataclass(frozen=True, eq=False)
class Gate:
    """A standard gate, or one that the file defines, which alone has a `cost` and a `body`."""

    name: str
    angles: int
    qubits: int
    controls: int = 0  # how many of its qubits are controls, as in `ccx`
    cost: Cost | None = None
    body: "list[Step]" = field(default_factory=list)


@dataclass(frozen=True)
class Step:
    """One call. In a gate's body, its wires are counted among the gate's own."""

    gate: Gate
    formulas: list[Formula]
    controls: Controls
    on: tuple[int, ...]
    is_inverse: bool


GPHASE = Gate("gphase", 1, 0)
U = Gate("U", 3, 1)
_PLAIN = {name: Gate(name, int(gate.takes_angle), 1) for name, gate in GATES.items() if name != "sxdg"}
_PLAIN["swap"] = Gate("swap", 0, 2)
STANDARD = {
    **_PLAIN,
    **{
        f"c{name}": replace(_PLAIN[name], qubits=_PLAIN[name].qubits + 1, controls=1)
        for name in ("x", "y", "z", "h", "p", "rx", "ry", "rz", "swap")
    },
    "CX": Gate("x", 0, 2, controls=1),
    "ccx": Gate("x", 0, 3, controls=2),
    "phase": _PLAIN["p"],
    "cphase": Gate("p", 1, 2, controls=1),
    "id": Gate("id", 0, 1),
    "u1": _PLAIN["p"],
    "u2": Gate("u2", 2, 1),
    "u3": Gate("u3", 3, 1),
    "cu": Gate("u", 4, 2, controls=1),
}
_INVERSES = {"s": "sdg", "sdg": "s", "t": "tdg", "tdg": "t", "sx": "sxdg"}


class Expander:
    """Turns calls into operations. What the editor has no gate for becomes a named box.

    The specification's U, u2 and u3 differ from Qiskit's by a phase, which shows only under a control.
    """

    def __init__(self, has_qiskits_phases: bool) -> None:
        self._has_qiskits_phases = has_qiskits_phases
        self.disputed: list[str] = []  # the gates of the last call whose phase showed

    def op_for(self, step: Step) -> Op | None:
        """None for an identity."""
        self.disputed = []
        gate = step.gate
        angles = worked_out(step.formulas, ())
        if gate is GPHASE:
            *controls, (wire, value) = step.controls
            body = tuple(_phase_where(0, value, -angles[0] if step.is_inverse else angles[0]))
            op = body[0].rewired(lambda _: wire) if value else Op("box", wire, box=Box(_name(step, angles), body))
            return _under(tuple(controls), op)
        if gate.cost is None and gate.name in _PLAIN:
            return _under(step.controls, _plain(gate.name, angles, step.on, step.is_inverse))
        alone = replace(step, controls=(), on=tuple(range(len(step.on))))
        body = tuple(self._flat(alone, is_controlled=bool(step.controls)))
        if not body and gate.cost is None:
            return None
        return _under(step.controls, Op("box", step.on[0], partners=step.on[1:], box=Box(_name(step, angles), body)))

    def _flat(self, call: Step, is_controlled: bool) -> Iterator[Op]:
        """Without recursion, since definitions can be nested thousands deep."""
        waiting: list[tuple[Step, list[float], Controls, tuple[int, ...], bool]] = [(call, [], (), call.on, False)]
        while waiting:
            step, given, controls, wires, is_inverse = waiting.pop()
            angles = worked_out(step.formulas, given)
            controls += tuple((wires[place], value) for place, value in step.controls)
            on = tuple(wires[place] for place in step.on)
            is_inverse ^= step.is_inverse
            if step.gate.cost is not None:
                inside = step.gate.body if is_inverse else reversed(step.gate.body)
                waiting += [(each, angles, controls, on, is_inverse) for each in inside]
                continue
            turns, phase = self._meaning(step.gate.name, angles, is_controlled or bool(controls))
            for name, angle in reversed(turns) if is_inverse else turns:
                yield _under(controls, _plain(name, angle, on, is_inverse))
            phase = -phase if is_inverse else phase
            if not controls:
                yield from global_phase(phase)
            elif phase:
                yield from (_under(controls[:-1], op) for op in _phase_where(*controls[-1], phase))

    def _meaning(self, name: str, angles: list[float], shows: bool) -> tuple[list[tuple[str, list[float]]], float]:
        """A standard gate as ours, each with its angles, and a global phase."""
        if name in _PLAIN:
            return [(name, angles)], 0
        if name in ("id", "gphase"):
            return [], sum(angles)
        theta, phi, lam = [math.pi / 2, *angles] if name == "u2" else angles[:3]
        turns = [(kind, [angle]) for kind, angle in (("p", lam), ("ry", theta), ("p", phi)) if angle]
        if name == "u":
            return turns, angles[3]
        beyond_qiskit = theta / 2 if name == "U" else -(phi + lam) / 2
        if not (shows and beyond_qiskit):
            return turns, 0
        self.disputed.append(name)
        return turns, 0 if self._has_qiskits_phases else beyond_qiskit


def _name(step: Step, angles: list[float]) -> str:
    return box_name(("u" if step.gate is U else step.gate.name) + "_dg" * step.is_inverse, angles)


def _plain(name: str, angles: list[float], on: tuple[int, ...], is_inverse: bool) -> Op:
    if angles:
        return Op(name, on[0], -angles[0] if is_inverse else angles[0])
    return Op(_INVERSES.get(name, name) if is_inverse else name, on[0], partners=on[1:])


def _phase_where(wire: int, value: int, phase: float) -> list[Op]:
    flips = [Op("x", wire)] * (1 - value)
    return [*flips, Op("p", wire, phase), *flips]


def _under(controls: Controls, op: Op) -> Op:
    if not controls:
        return op
    ones, zeros = (tuple(wire for wire, value in controls if value == wanted) for wanted in (1, 0))
    return replace(op, controls=ones, anti=zeros)
