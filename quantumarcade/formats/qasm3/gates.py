"""The standard gates, a file's own, and our operations for a call of either.

Qiskit's importer is not used: it sorts a gate's parameters by name, and drops remainders and annotations silently.
"""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from quantumarcade.errors import BadInput
from quantumarcade.formats.building import Controls, phase_where, under, undone
from quantumarcade.formats.qasm3.numbers import Formula, reals, worked_out
from quantumarcade.formats.qasm_common import Cost, box_name
from quantumarcade.formats.unitaries import MOST_MATRIX_QUBITS, power_of, principal
from quantumarcade.quantum.circuit import Box, Op
from quantumarcade.quantum.gates import GATES
from quantumarcade.quantum.lowering import global_phase
from quantumarcade.text import message, quoted

_MOST_REPEATED = 64  # gates. A longer power of a narrow gate is made from its matrix


@dataclass(frozen=True, eq=False)
class Gate:
    """A standard gate, or one that the file defines, which alone has a `cost` and a `body`."""

    name: str
    angles: int
    qubits: int
    controls: tuple[int, ...] = ()  # the value that each of its first qubits must have, as in `ccx`
    cost: Cost | None = None
    body: "list[Step]" = field(default_factory=list)


@dataclass(frozen=True)
class Step:
    """One call. In a gate's body, its wires are counted among the gate's own."""

    gate: Gate
    formulas: list[Formula]
    controls: Controls
    on: tuple[int, ...]
    is_inverse: bool = False
    powers: tuple[Formula, ...] = ()  # the innermost first. They are taken before it is inverted


GPHASE = Gate("gphase", 1, 0)
U = Gate("U", 3, 1)
RESET = Gate("reset", 0, 1)
PLAIN = {name: Gate(name, int(gate.takes_angle), 1) for name, gate in GATES.items()}
PLAIN["swap"] = Gate("swap", 0, 2)
STANDARD = {
    **{name: gate for name, gate in PLAIN.items() if name != "sxdg"},
    **{
        f"c{name}": replace(PLAIN[name], qubits=PLAIN[name].qubits + 1, controls=(1,))
        for name in ("x", "y", "z", "h", "p", "rx", "ry", "rz", "swap")
    },
    "CX": Gate("x", 0, 2, controls=(1,)),
    "ccx": Gate("x", 0, 3, controls=(1, 1)),
    "phase": PLAIN["p"],
    "cphase": Gate("p", 1, 2, controls=(1,)),
    "id": Gate("id", 0, 1),
    "u1": PLAIN["p"],
    "u2": Gate("u2", 2, 1),
    "u3": Gate("u3", 3, 1),
    "cu": Gate("u", 4, 2, controls=(1,)),
}


class Expander:
    """Turns calls into operations. What the editor has no gate for becomes a named box.

    The specification's U, u2 and u3 differ from Qiskit's by a phase, which shows only under a control.
    """

    def __init__(self, has_qiskits_phases: bool, is_brakets: bool, cost: Cost) -> None:
        self._is_brakets = is_brakets
        self._has_qiskits_phases = has_qiskits_phases
        self._cost = cost  # the file's. What a power comes to is known only here
        self.disputed: list[str] = []  # the gates of the last call whose phase showed

    def ops_for(self, step: Step) -> list[Op]:
        """None for an identity, and several only for a gate that holds a reset."""
        self.disputed = []
        gate = step.gate
        angles = worked_out(step.formulas, ())
        if gate is GPHASE:
            return self._phase(step, angles)
        if gate.cost is None and gate.name in PLAIN and not step.powers:
            op = _plain(gate.name, reals(angles), step.on)
            return [under(step.controls, undone([op])[0] if step.is_inverse else op)]
        alone = replace(step, controls=(), on=tuple(range(len(step.on))))
        body = tuple(self._flat(alone, [], is_controlled=bool(step.controls)))
        if not body and gate.cost is None:
            return []
        ops = []
        for is_gates, run in groupby(body, lambda op: op.is_reversible) if body else [(True, iter(body))]:
            if is_gates:
                box = Box(_name(step, angles), tuple(run))
                ops.append(under(step.controls, Op("box", step.on[0], partners=step.on[1:], box=box)))
            else:
                ops += [op.rewired(step.on.__getitem__) for op in run]
        return ops

    def _phase(self, step: Step, angles: list[Any]) -> list[Op]:
        """Of a `gphase` under controls, the last of which carries it."""
        phase = self._raised_phase(reals(angles)[0], step, [])
        wire, value = step.controls[-1]
        body = tuple(phase_where(((0, value),), -phase if step.is_inverse else phase))
        op = body[0].rewired(lambda _: wire) if value else Op("box", wire, box=Box(_name(step, angles), body))
        return [under(step.controls[:-1], op)]

    def _flat(self, call: Step, outer: list[Any], is_controlled: bool) -> Iterator[Op]:
        """Without recursion, since definitions can be nested thousands deep."""
        waiting: list[tuple[Step, list[Any], Controls, tuple[int, ...], bool]] = [(call, outer, (), call.on, False)]
        while waiting:
            step, given, controls, wires, is_inverse = waiting.pop()
            angles = worked_out(step.formulas, given)
            controls += tuple((wires[place], value) for place, value in step.controls)
            on = tuple(wires[place] for place in step.on)
            is_inverse ^= step.is_inverse
            phase = 0.0
            if step.powers and step.gate is not GPHASE:
                ops = [op.rewired(on.__getitem__) for op in self._raised(step, given, is_controlled or bool(controls))]
            elif step.gate.cost is not None:
                inside = step.gate.body if is_inverse else reversed(step.gate.body)
                waiting += [(each, angles, controls, on, is_inverse) for each in inside]
                continue
            elif step.gate is RESET:
                if is_controlled or controls or is_inverse:
                    raise _modified_reset()
                ops = [Op("reset", on[0])]
            else:
                turns, phase = self._meaning(step.gate.name, reals(angles), is_controlled or bool(controls))
                ops = [_plain(name, angle, on) for name, angle in turns]
                phase = self._raised_phase(phase, step, given)
            yield from (under(controls, op) for op in (undone(ops) if is_inverse else ops))
            phase = -phase if is_inverse else phase
            if not controls:
                yield from global_phase(phase)
            elif phase:
                yield from phase_where(controls, phase)

    def _raised(self, step: Step, given: list[Any], is_controlled: bool) -> list[Op]:
        """On the gate's own wires. Its phase decides which root is meant, so it shows as under a control."""
        qubits = len(step.on)
        exponents = reals(worked_out(step.powers, given))
        shows_phase = is_controlled or not all(exponent.is_integer() for exponent in exponents)
        ops = list(self._flat(Step(step.gate, step.formulas, (), tuple(range(qubits))), given, shows_phase))
        if not all(op.is_reversible for op in ops):
            raise _modified_reset()
        for exponent in exponents:
            repeated = abs(exponent) * len(ops)
            if exponent.is_integer() and (repeated <= _MOST_REPEATED or qubits > 2):
                self._count(int(repeated) - len(ops))
                ops = (ops if exponent > 0 else undone(ops)) * int(abs(exponent)) if ops else []
            elif qubits <= MOST_MATRIX_QUBITS:
                self._count(4**qubits // 4)  # as much as its matrix may take, so that the work is bounded too
                ops, is_on_edge = power_of(ops, qubits, exponent, self._is_brakets and step.gate.angles == 1)
                if is_on_edge and self._is_brakets and step.gate.angles:
                    raise _rounded_root(step.gate.name)
                self._count(len(ops) - 4**qubits // 4)
            else:
                name = quoted(step.gate.name)
                raise BadInput(message("{name} is too wide for a power that is not a whole number.", name=name))
        return ops

    def _raised_phase(self, phase: float, step: Step, given: list[Any]) -> float:
        for exponent in reals(worked_out(step.powers, given)):
            phase = exponent * (cmath.phase(cmath.exp(1j * phase)) if self._is_brakets else principal(phase))
        return phase

    def _count(self, more: int) -> None:
        self._cost.add_use(None, max(0, more))
        self._cost.check()

    def _meaning(self, name: str, angles: list[float], shows: bool) -> tuple[list[tuple[str, list[float]]], float]:
        """A standard gate as ours, each with its angles, and a global phase."""
        if name in PLAIN:
            return [(name, angles)], 0
        if name in ("id", "gphase"):
            return [], angles[0] if name == "gphase" else 0
        theta, phi, lam = [math.pi / 2, *angles] if name == "u2" else angles[:3]
        turns = [(kind, [angle]) for kind, angle in (("p", lam), ("ry", theta), ("p", phi)) if angle]
        if name == "u":
            return turns, angles[3]
        beyond_qiskit = theta / 2 if name == "U" else -(phi + lam) / 2
        if not (shows and beyond_qiskit):
            return turns, 0
        self.disputed.append(name)
        return turns, 0 if self._has_qiskits_phases else beyond_qiskit


def _rounded_root(name: str) -> BadInput:
    """Braket takes the specification's root of −1 only where no angle has been rounded on the way there."""
    return BadInput(message("In Braket, rounding decides which root of {name} this power is.", name=quoted(name)))


def _modified_reset() -> BadInput:
    return BadInput(message("A gate that holds a reset can't take `ctrl`, `inv` or `pow`."))


def _name(step: Step, angles: list[Any]) -> str:
    name = "u" if step.gate is U else step.gate.name
    powers = "".join(f"^{exponent:.4g}" for exponent in worked_out(step.powers, ()))
    is_real = not any(isinstance(angle, complex) for angle in angles)
    return box_name(name + powers + "_dg" * step.is_inverse, angles if is_real else [])


def _plain(name: str, angles: list[float], on: tuple[int, ...]) -> Op:
    return Op(name, on[0], angles[0] if angles else None, partners=on[1:])
