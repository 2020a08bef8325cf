"""Immutable circuits. Qubit 0 is the top wire and the rightmost bit."""

import re
from dataclasses import dataclass

from quantumarcade.core.angles import parse_angle, write_angle
from quantumarcade.core.errors import BadInput, UnreadableMove
from quantumarcade.core.gates import GATES
from quantumarcade.core.text import quoted, tr


@dataclass(frozen=True, slots=True)
class Op:
    """A gate on its target, acting only where all its controls are 1."""

    gate: str
    target: int
    angle: float | None = None
    controls: tuple[int, ...] = ()
    error: float = 0  # Aer's depolarizing parameter, on the gate's qubits, after it
    decay: float = 0  # then the target relaxes for this long, in units of T1 = T2

    @property
    def qubits(self) -> tuple[int, ...]:
        return (*self.controls, self.target)

    @property
    def name(self) -> str:
        return "c" * len(self.controls) + self.gate

    @property
    def label(self) -> str:
        return "C" * len(self.controls) + GATES[self.gate].label

    def __str__(self) -> str:
        angle = "" if self.angle is None else f"({write_angle(self.angle)})"
        return f"{self.name}{angle}:{','.join(map(str, self.qubits))}"


Ops = tuple[Op, ...]


@dataclass(frozen=True, slots=True)
class Circuit:
    qubits: int
    ops: Ops = ()

    def then(self, ops: Ops) -> "Circuit":
        return Circuit(self.qubits, self.ops + ops)


def entangled_groups(circuit: Circuit) -> list[tuple[int, ...]]:
    """The qubits, grouped so that no gate spans two groups."""
    group_of: list[tuple[int, ...]] = [(qubit,) for qubit in range(circuit.qubits)]
    for op in circuit.ops:
        if op.controls:
            merged = tuple(sorted({member for qubit in op.qubits for member in group_of[qubit]}))
            for member in merged:
                group_of[member] = merged
    return list(dict.fromkeys(group_of))


def bit_string(outcome: int, width: int) -> str:
    return format(outcome, f"0{width}b")


_WORD = re.compile(r"(?:\([^()]*\)|\S)+")
_OP = re.compile(r"(c*)([a-bd-z][a-z]*)(?:\(([^()]*)\))?:([0-9]{1,4}(?:,[0-9]{1,4})*)")


def split_move(text: str) -> list[str]:
    """A move's words, in lower case. A space inside an angle's brackets splits nothing."""
    return _WORD.findall(text.lower())


def parse_op(word: str) -> Op:
    """The inverse of `str(op)`: `h:2`, `ry(-pi/2):0`, `cx:0,2`."""
    found = _OP.fullmatch(word)
    if not found:
        raise UnreadableMove(tr("{word} is not a gate on a qubit, such as h:2.", word=quoted(word)))
    prefix, name, angle_text, qubit_list = found.groups()
    if name not in GATES:
        raise UnreadableMove(tr("There is no gate named {name}.", name=quoted(prefix + name)))
    if GATES[name].takes_angle and angle_text is None:
        raise UnreadableMove(tr("{word} needs an angle, as in {name}(pi/2):0.", word=quoted(word), name=name))
    if not GATES[name].takes_angle and angle_text is not None:
        raise UnreadableMove(tr("{word}: this gate takes no angle.", word=quoted(word)))
    *controls, target = qubits = [int(qubit) for qubit in qubit_list.split(",")]
    if len(controls) != len(prefix) or len(set(qubits)) != len(qubits):
        raise UnreadableMove(
            tr("{word} must name {count} different qubit(s).", word=quoted(word), count=len(prefix) + 1)
        )
    try:
        return Op(name, target, None if angle_text is None else parse_angle(angle_text), tuple(controls))
    except BadInput as error:
        raise UnreadableMove(str(error)) from None
