"""Immutable circuits. Qubit 0 is the top wire and the rightmost bit."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from quantumarcade.errors import BadInput, UnreadableMove
from quantumarcade.quantum.angles import parse_angle, write_angle
from quantumarcade.quantum.gates import GATES, KEEPS, KINDS, MARKS, NAMED_IN_WORDS, NOISES
from quantumarcade.text import message, quoted, tr

MOST_OPS = 20_000
MOST_WIRES = 16  # in the editor


@dataclass(frozen=True, slots=True)
class Box:
    """A named gate. Its body holds no boxes, and counts its qubits from 0."""

    name: str
    body: "Ops"


@dataclass(frozen=True, slots=True)
class Op:
    """A gate on its target, acting only where all its controls are 1. Games use no field after `decay`.

    There is no gate "cx": a CX is an "x" with one control.
    """

    gate: str
    target: int
    angle: float | None = None
    controls: tuple[int, ...] = ()
    error: float = 0  # Aer's depolarizing parameter, on the gate's qubits, after it. Of a noise tile, its chance
    decay: float = 0  # then the target relaxes for this long, in units of T1 = T2
    anti: tuple[int, ...] = ()  # controls that must be 0
    partners: tuple[int, ...] = ()  # the further targets of a swap, a box or a barrier
    bit: int | None = None  # that a measurement writes; None is the one numbered like its wire
    when: tuple[tuple[int, int], ...] = ()  # it acts only if each of these classical bits has this value
    box: Box | None = None
    text: str = ""  # of a note

    @property
    def qubits(self) -> tuple[int, ...]:
        return (*self.controls, *self.anti, *self.partners, self.target)

    @property
    def targets(self) -> tuple[int, ...]:
        return (self.target, *self.partners)

    @property
    def written_bit(self) -> int:
        return self.target if self.bit is None else self.bit

    @property
    def bits(self) -> tuple[int, ...]:
        """The classical bits that it reads or writes."""
        read = tuple(bit for bit, _ in self.when) if self.when else ()
        return (*read, self.written_bit) if self.gate == "measure" else read

    @property
    def condition(self) -> str:
        """Such as "c1=1"; several bits are written with the highest first."""
        bits = sorted(self.when, reverse=True)
        name = f"c{bits[0][0]}" + f"…{bits[-1][0]}" * (len(bits) > 1)
        return f"{name}={''.join(str(value) for _, value in bits[:16])}"

    @property
    def is_plain(self) -> bool:
        """Of the kind that games have, and that `str` writes whole."""
        return self.gate in GATES and not (self.anti or self.when)

    @property
    def is_reversible(self) -> bool:
        return self.gate in GATES or self.gate in ("swap", "box")

    @property
    def is_noise(self) -> bool:
        return self.gate in NOISES

    @property
    def post_selects(self) -> bool:
        return self.gate in KEEPS

    @property
    def is_mark(self) -> bool:
        """It is only there to be read."""
        return self.gate in MARKS

    @property
    def is_one_block(self) -> bool:
        """Its targets are several neighbours, in order."""
        return bool(self.partners) and self.targets == tuple(range(self.target, self.partners[-1] + 1))

    @property
    def name(self) -> str:
        return "c" * len(self.controls) + self.gate

    @property
    def label(self) -> str:
        return "C" * len(self.controls) + (self.box.name if self.box else KINDS[self.gate].label)

    @property
    def title(self) -> str:
        """Its label, in the reader's language."""
        return "C" * len(self.controls) + tr(NAMED_IN_WORDS[self.gate]) if self.gate in NAMED_IN_WORDS else self.label

    def rewired(self, wire: Callable[[int], int]) -> "Op":
        return replace(
            self,
            target=wire(self.target),
            controls=tuple(map(wire, self.controls)),
            anti=tuple(map(wire, self.anti)),
            partners=tuple(map(wire, self.partners)),
        )

    def __str__(self) -> str:
        angle = "" if self.angle is None else f"({write_angle(self.angle)})"
        return f"{self.name}{angle}:{','.join(map(str, self.qubits))}"


Ops = tuple[Op, ...]


@dataclass(frozen=True, slots=True)
class Circuit:
    qubits: int
    ops: Ops = ()
    bits: int = 0  # classical ones. Without them, or without a measurement, every qubit is read at the end

    def then(self, ops: Ops) -> "Circuit":
        return Circuit(self.qubits, self.ops + ops, self.bits)

    def unmarked(self) -> "Circuit":
        """Without barriers and notes."""
        return Circuit(self.qubits, tuple(op for op in self.ops if not op.is_mark), self.bits)

    def reading(self, qubits: tuple[int, ...]) -> "Circuit":
        """With these measured at the end, the first into bit 0."""
        ending = tuple(Op("measure", qubit, bit=bit) for bit, qubit in enumerate(qubits))
        return Circuit(self.qubits, self.ops + ending, len(ending))


def entangled_groups(circuit: Circuit) -> list[tuple[int, ...]]:
    """The qubits, grouped so that no gate spans two groups."""
    group_of: list[tuple[int, ...]] = [(qubit,) for qubit in range(circuit.qubits)]
    for op in circuit.ops:
        if op.controls or op.anti or op.partners:
            merged = tuple(sorted({member for qubit in op.qubits for member in group_of[qubit]}))
            for member in merged:
                group_of[member] = merged
    return list(dict.fromkeys(group_of))


class Packer:
    """Hands out columns, each as far left as it can be."""

    def __init__(self, wires: int) -> None:
        self.free = [0] * wires
        self._free_bits: dict[int, int] = {}

    def column_for(self, qubits: tuple[int, ...], bits: tuple[int, ...] = ()) -> int:
        low = min(qubits)
        high = max(qubits) + 1
        column = max(self.free[low:high])
        if bits:
            column = max(column, *(self._free_bits.get(bit, 0) for bit in bits))
            self._free_bits |= dict.fromkeys(bits, column + 1)
        self.free[low:high] = [column + 1] * (high - low)
        return column


_WORD = re.compile(r"(?:\([^()]*\)|\S)+")
_OP = re.compile(r"(c*)([a-bd-z][a-z]*)(?:\(([^()]*)\))?:([0-9]{1,4}(?:,[0-9]{1,4})*)")


def split_move(text: str) -> list[str]:
    """A move's words, in lower case. A space inside an angle's brackets splits nothing."""
    return _WORD.findall(text.lower())


def parse_op(word: str) -> Op:
    """The inverse of `str(op)`: `h:2`, `ry(-pi/2):0`, `cx:0,2`."""
    found = _OP.fullmatch(word)
    if not found:
        raise UnreadableMove(message("{word} is not a gate on a qubit, such as h:2.", word=quoted(word)))
    prefix, name, angle_text, qubit_list = found.groups()
    if name not in GATES:
        raise UnreadableMove(message("There is no gate named {name}.", name=quoted(prefix + name)))
    if GATES[name].takes_angle and angle_text is None:
        raise UnreadableMove(message("{word} needs an angle, as in {name}(pi/2):0.", word=quoted(word), name=name))
    if not GATES[name].takes_angle and angle_text is not None:
        raise UnreadableMove(message("{word}: this gate takes no angle.", word=quoted(word)))
    qubits = [int(qubit) for qubit in qubit_list.split(",")]
    *controls, target = qubits
    if len(controls) != len(prefix) or len(set(qubits)) != len(qubits):
        raise UnreadableMove(
            message(
                "{word} has the wrong qubits: it takes {count}, with none repeated.",
                word=quoted(word),
                count=len(prefix) + 1,
            )
        )
    try:
        return Op(name, target, None if angle_text is None else parse_angle(angle_text), tuple(controls))
    except BadInput as error:
        raise UnreadableMove(*error.args) from None
