"""Holds OpenQASM to the limits before Qiskit sees it: its readers build whatever a file asks for.

This only counts. What it can't make out, it leaves for Qiskit to report.
"""

import re
from dataclasses import dataclass, field
from itertools import islice

from quantumarcade.errors import BadInput
from quantumarcade.quantum.circuit import MOST_OPS
from quantumarcade.quantum.sheet import MOST_BITS, too_many_bits, too_many_ops
from quantumarcade.text import message, plural_message, quoted

_MOST_CALLS = 10 * MOST_OPS  # of a file's own gates, which may be nested without adding an operation
_NOT_IN_OUR_3 = re.compile(
    r"\b(for|while|def|defcal|cal|extern|switch|box|delay|input|output|const|let|int|uint|float|angle|bool|complex"
    r"|array|duration|stretch|pow|pragma)\b"
)
_COMMENT = re.compile(r'("[^"\n]{0,200}")|//[^\n]*+|/\*(?:.*?\*/|.*)', re.DOTALL)
_HEADER = re.compile(r"\s*+OPENQASM\s++([^;\s]*)")
_PIECE = re.compile(r"\s*+([^;{}]*+)([;{}]|\Z)")
_DECLARATION = re.compile(r"(qreg|creg)\s++(\w++)\s*+(?:\[([^\]]*+)\])?|(qubit|bit)\b\s*+(?:\[([^\]]*+)\])?\s*+(\w++)")
_PREFIX = re.compile(r"(?:else\b\s*+|if\s*+\([^()]*+\)\s*+|(?:ctrl|negctrl|inv)\s*+(?:\([^()]*+\))?\s*+@\s*+)*+")
_WORD = re.compile(r"\w++")
_WHOLE_REGISTER = re.compile(r"\b(\w++)(?!\s*+\[)")
_HUGE_INDEX = re.compile(r"[\[$]\s*+0*+[0-9]{10}")


@dataclass
class Survey:
    """What counting found out about a file that is within the limits."""

    text: str  # without comments, but with its lines where they were
    version: int
    declared: set[str] = field(default_factory=set)  # the names of its gates and registers
    line_of: dict[str, int] = field(default_factory=dict)  # where each gate is first used, as a place in `text`


@dataclass
class _Cost:
    """How much a gate, or the whole file, comes to once it is expanded."""

    ops: int = 0
    calls: int = 0
    opaque: str = ""


def at_line(text: str, place: int, cause: object) -> BadInput:
    return BadInput(message("Line {line}: {cause}", line=text.count("\n", 0, place) + 1, cause=cause))


def survey(text: str, most_qubits: int) -> Survey:
    text = _COMMENT.sub(lambda found: found[1] or " " + "\n" * found[0].count("\n"), text).replace("\xa0", " ")
    found = Survey(text, _version(text))
    if huge := _HUGE_INDEX.search(text):
        raise at_line(
            text,
            huge.start(),
            plural_message(
                "That is far past the limit of {count} qubit.",
                "That is far past the limit of {count} qubits.",
                most_qubits,
            ),
        )
    counter = _Counter(found, most_qubits)
    for piece in _PIECE.finditer(text):
        try:
            counter.count(piece[1], piece[2], piece.start(1))
        except BadInput as error:
            raise at_line(text, piece.start(1), error) from None
    return found


def _version(text: str) -> int:
    if not (header := _HEADER.match(text)):
        if ";" not in text:
            raise BadInput(message("This is neither OpenQASM nor a Quirk link, nor a file that Quantum Arcade saved."))
        return 3 if re.search(r"stdgates\.inc|\bqubit\s*\[", text) else 2
    if not re.fullmatch(r"2(\.0)?|3(\.[0-9])?", header[1]):
        raise at_line(text, header.end(), message("There is no OpenQASM {version}.", version=quoted(header[1])))
    return int(header[1][0])


class _Counter:
    """Adds up a file statement by statement, and refuses it at the first limit that it passes."""

    def __init__(self, found: Survey, most_qubits: int) -> None:
        self._found = found
        self._most_qubits = most_qubits
        self._sizes: dict[str, int] = {}  # of quantum registers
        self._qubits = 0
        self._bits = 0
        self._gates: dict[str, _Cost] = {}
        self._whole = _Cost()
        self._adding_to = self._whole

    def count(self, statement: str, end: str, place: int) -> None:
        if self._found.version == 3:
            self._check_subset(statement)
        prefix = _PREFIX.match(statement)
        statement = statement[prefix.end() :] if prefix else statement
        words = [word[0] for word in islice(_WORD.finditer(statement), 2)]
        if end == "}":
            self._adding_to = self._whole
        elif not words or words[0] in ("OPENQASM", "include", "barrier"):
            return
        elif words[0] in ("gate", "opaque"):
            self._found.declared.add(words[-1])
            self._gates[words[-1]] = _Cost(opaque=words[-1] * (words[0] == "opaque"))
            self._adding_to = self._gates[words[-1]] if end == "{" else self._whole
        elif (declared := _DECLARATION.match(statement)) and (declared[1] or self._found.version == 3):
            self._declare(*(declared.group(1, 2, 3) if declared[1] else declared.group(4, 6, 5)))
        else:
            self._use(words[0], statement, place)

    def _check_subset(self, statement: str) -> None:
        if word := _NOT_IN_OUR_3.search(statement):
            raise BadInput(message("`{word}` is outside the part of OpenQASM 3 that this app reads.", word=word[1]))
        if any(int(number) >= self._most_qubits for number in re.findall(r"\$0*([0-9]{1,9})", statement)):
            raise self._too_wide()
        if re.search(r"ctrl\s*+\((?!\s*+[0-9]{1,2}\s*+\))", statement):
            raise BadInput(message("The number of controls must be a plain number below the limit of qubits."))

    def _too_wide(self) -> BadInput:
        return BadInput(
            plural_message(
                "The circuit has more than the limit of {count} qubit.",
                "The circuit has more than the limit of {count} qubits.",
                self._most_qubits,
            )
        )

    def _declare(self, kind: str, name: str, size_text: str | None) -> None:
        if not (number := re.fullmatch(r"\s*0*([0-9]{1,9})\s*", "1" if size_text is None else size_text)):
            raise BadInput(message("The size of {name} must be a plain whole number.", name=quoted(name)))
        self._found.declared.add(name)
        if kind in ("qreg", "qubit"):
            self._sizes[name] = int(number[1])
            self._qubits += int(number[1])
        else:
            self._bits += int(number[1])
        if self._qubits > self._most_qubits:
            raise self._too_wide()
        if self._bits > MOST_BITS:
            raise too_many_bits()

    def _use(self, name: str, statement: str, place: int) -> None:
        cost = self._gates.get(name)
        total = self._adding_to
        times = 1
        if total is self._whole:
            self._found.line_of.setdefault(name, place)
            times = max([1, *(self._sizes.get(word, 1) for word in _WHOLE_REGISTER.findall(statement))])
        # Capped, so that a tower of definitions does not make numbers with thousands of digits.
        total.ops = min(MOST_OPS + 1, total.ops + times * max(1, cost.ops if cost else 1))
        if cost:
            total.calls = min(_MOST_CALLS + 1, total.calls + times * (cost.calls + 1))
            total.opaque = total.opaque or cost.opaque
        if self._whole.ops > MOST_OPS:
            raise too_many_ops()
        if self._whole.calls > _MOST_CALLS:
            raise BadInput(message("The file's own gates call each other more than the limit of 200,000 times."))
        if self._whole.opaque:
            raise BadInput(message("{name} is opaque: the file doesn't say what it does.", name=quoted(total.opaque)))
