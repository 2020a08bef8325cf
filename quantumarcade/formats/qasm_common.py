"""What an OpenQASM file may ask for, and the words that both versions share."""

from collections.abc import Iterable
from dataclasses import dataclass

from quantumarcade.errors import BadInput
from quantumarcade.quantum.angles import show_angle
from quantumarcade.quantum.circuit import MOST_OPS, Op
from quantumarcade.quantum.sheet import LONGEST_NAME, too_many_ops
from quantumarcade.text import Language, Message, message, plural_message, speaking

MOST_DECLARED = 10_000  # qubits, as on a whole device. The idle ones are left out
_MOST_CALLS = 10 * MOST_OPS  # of a file's own gates, which may be nested without adding an operation
_MOST_SYMBOLS = 20_000_000
_MOST_TESTS = 2_000_000


@dataclass
class Cost:
    """How much a gate, or the whole file, comes to once it is expanded."""

    ops: int = 0
    calls: int = 0
    symbols: int = 0  # in the angles that must be worked out
    tests: int = 0  # of a classical bit, by an operation
    cases: int = 0  # bits that were looked at to spell conditions out

    def add_use(self, own_gate: "Cost | None", times: int = 1, symbols: int = 0, tests: int = 0) -> None:
        """The sums are capped, so that a tower of definitions does not make numbers with thousands of digits."""
        ops = times * max(1, own_gate.ops if own_gate else 1)
        self.ops = min(MOST_OPS + 1, self.ops + ops)
        self.symbols += symbols
        self.tests += ops * tests
        if own_gate:
            self.calls = min(_MOST_CALLS + 1, self.calls + times * (own_gate.calls + 1))
            self.symbols = min(_MOST_SYMBOLS + 1, self.symbols + times * own_gate.symbols)

    def check(self) -> None:
        if self.ops > MOST_OPS:
            raise too_many_ops()
        if self.calls > _MOST_CALLS:
            raise BadInput(message("The file's own gates call each other more than the limit of 200,000 times."))
        if self.symbols > _MOST_SYMBOLS:
            raise BadInput(message("Written out, the file's own gates are past the limit of 20 million symbols."))
        if max(self.tests, self.cases) > _MOST_TESTS:
            raise BadInput(message("The operations under an `if` test more than the limit of 2 million bits in all."))


def too_wide(most_qubits: int) -> BadInput:
    return BadInput(
        plural_message(
            "The circuit has more than the limit of {count} qubit.",
            "The circuit has more than the limit of {count} qubits.",
            most_qubits,
        )
    )


def unsteady_condition() -> BadInput:
    """Each of our operations tests its condition anew, so none may change it for the next."""
    return BadInput(message("A measurement inside an `if` must not write the bit that it tests."))


def on_line(line: int, cause: object) -> Message:
    return message("Line {line}: {cause}", line=line, cause=cause)


def barrier(wires: Iterable[int]) -> Op:
    first, *others = sorted(set(wires))
    return Op("barrier", first, partners=tuple(others))


def wire_name(register: str, index: int, size: int) -> str:
    return f"{register[: LONGEST_NAME - 2]}{index if size > 1 or register == 'q' else ''}"


def box_name(gate: str, angles: list[float]) -> str:
    with speaking(Language()):  # the name goes into files
        shown = ", ".join(map(show_angle, angles))
    return (f"{gate}({shown})" if shown else gate)[:LONGEST_NAME]
