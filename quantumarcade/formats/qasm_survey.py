"""Holds OpenQASM to the limits before a parser sees it: Qiskit's builds whatever a file asks for, and ANTLR is slow.

This counts, and names the slips that a parser would not. What it can't make out, it leaves for the parser to report.
"""

import re
from dataclasses import dataclass, field
from itertools import accumulate, islice

from quantumarcade.documents import Warn
from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm_common import Cost, on_line, too_wide, unsteady_condition
from quantumarcade.quantum.sheet import MOST_BITS, too_many_bits
from quantumarcade.text import message, plural_message, quoted

_MOST_SYMBOLS_IN_3 = 400_000
_DEEPEST = 100
_MOST_SIGNS = 2_000  # in one statement: the parsers call themselves once for each
_NOT_IN_OUR_3 = re.compile(
    r"\b(for|while|def|defcal|cal|extern|switch|box|delay|input|output|const|let|int|uint|float|angle|bool|complex"
    r"|array|duration|stretch|pow|pragma)\b"
)
_COMMENT = re.compile(r'("[^"\n]{0,200}")|//[^\n]*+|/\*(?:.*?\*/|.*)', re.DOTALL)
_HEADER = re.compile(r"\s*+OPENQASM\s++([^;\s]*)")
_PIECE = re.compile(r"\s*+((?:[^;{}\[]++|\[\s*+\{[^;{}]*+\}|\[)*+)([;{}]|\Z)")  # q[{0, 2}] opens no block
_DECLARATION = re.compile(r"(qreg|creg)\s++(\w++)\s*+(?:\[([^\]]*+)\])?|(qubit|bit)\b\s*+(?:\[([^\]]*+)\])?\s*+(\w++)")
_PREFIX = re.compile(r"(?:else\b\s*+|if\s*+\([^()]*+\)\s*+|(?:ctrl|negctrl|inv)\s*+(?:\([^()]*+\))?\s*+@\s*+)*+")
_WORD = re.compile(r"\w++")
_WHOLE_REGISTER = re.compile(r"\b(\w++)(?!\s*+\[)")
_REGISTER_TEST = re.compile(r"if\s*+\(\s*+(\w++)\s*+==")
_BIT_TEST = re.compile(r"if\s*+\(\s*+\w++\s*+\[")
_SYMBOL = re.compile(r"[\w.]++|\S")
_ANNOTATION = re.compile(r"(?:\A|(?<=[;{}]))(?:\s*+@[^\W\d][^\n]*+)++")
_HUGE_INDEX = re.compile(r"[\[$]\s*+0*+[0-9]{10}")


@dataclass
class Survey:
    """What counting found out about a file that is within the limits."""

    text: str  # without comments, but with its lines where they were
    version: int
    declared: set[str] = field(default_factory=set)  # the names of its gates and registers
    line_of: dict[str, int] = field(default_factory=dict)  # where each gate is first used, as a place in `text`


def at_line(text: str, place: int, cause: object) -> BadInput:
    return BadInput(on_line(text.count("\n", 0, place) + 1, cause))


def survey(text: str, most_qubits: int, warn: Warn) -> Survey:
    has_link = "#circuit=" in text  # from its // on, a link passes for a comment
    text = _COMMENT.sub(lambda found: found[1] or " " + "\n" * found[0].count("\n"), text).replace("\xa0", " ")
    if has_link and ";" not in text:
        raise BadInput(message("Other text stands before the Quirk link. Keep only the link."))
    version = _version(text)
    if version == 3:
        if next(islice(_SYMBOL.finditer(text), _MOST_SYMBOLS_IN_3, None), None):
            raise BadInput(message("The file has more than the limit of 400,000 symbols for OpenQASM 3."))
        text = _without_annotations(text, warn)
    elif foreign := re.search(r"[^\0-\x7f]", text):
        raise at_line(
            text, foreign.start(), message("OpenQASM 2 has no {sign}. Use plain ASCII.", sign=quoted(foreign[0]))
        )
    found = Survey(text, version)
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


def _without_annotations(text: str, warn: Warn) -> str:
    """Each runs to the end of its line, and would hide the statement below it from the count."""
    kept: list[str] = []
    line = 1
    done = 0
    for found in _ANNOTATION.finditer(text):
        line += text.count("\n", done, found.start())
        for offset, annotation in enumerate(found[0].split("\n")):
            if words := annotation.split():
                warn(on_line(line + offset, message("The annotation {name} is ignored.", name=quoted(words[0]))))
        breaks = found[0].count("\n")
        kept += [text[done : found.start()], "\n" * breaks]
        line += breaks
        done = found.end()
    return "".join(kept) + text[done:]


def _check_brackets(statement: str) -> None:
    depths = accumulate(1 if bracket[0] in "([" else -1 for bracket in re.finditer(r"[][()]", statement))
    if any(depth > _DEEPEST for depth in depths):
        raise BadInput(message("Brackets are nested deeper than the limit of 100."))


def _version(text: str) -> int:
    if not (header := _HEADER.match(text)):
        if late := re.search(r"\bOPENQASM\s++[0-9]", text):
            raise at_line(text, late.start(), message("Other text stands before `OPENQASM`. Keep only the circuit."))
        if text.lstrip().startswith("IBMQASM"):
            raise BadInput(message("The header `IBMQASM` is out of date. Write `OPENQASM` in its place."))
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
        self._bit_sizes: dict[str, int] = {}
        self._gates: dict[str, Cost] = {}
        self._opaque: dict[str, str] = {}  # for each gate that is or calls an opaque one, that one's name
        self._whole = Cost()
        self._defining = ""  # the gate whose body this is

    def count(self, statement: str, end: str, place: int) -> None:
        if self._found.version == 3:
            self._check_subset(statement)
        elif _BIT_TEST.match(statement):
            raise BadInput(message("In OpenQASM 2 an `if` tests a whole register, and not one bit of it."))
        if len(statement) > _DEEPEST:
            _check_brackets(statement)
            if (self._found.version == 3 or self._defining) and sum(map(statement.count, "+-*/^!~(")) > _MOST_SIGNS:
                raise BadInput(message("A statement has more than the limit of 2,000 signs and brackets."))
        tested = _REGISTER_TEST.match(statement)
        prefix = _PREFIX.match(statement)
        statement = statement[prefix.end() :] if prefix else statement
        words = [word[0] for word in islice(_WORD.finditer(statement), 2)]
        if end == "}":
            self._defining = ""
        elif tested and not words:  # a block follows; its operations are counted as they are read
            self._whole.tests += self._bit_sizes.get(tested[1], 0)
            self._whole.check()
        elif not words or words[0] in ("OPENQASM", "include"):
            return
        elif words[0] == "barrier":
            if self._defining:  # Qiskit builds it anew for each call
                self._gates[self._defining].calls += 1
        elif words[0] in ("gate", "opaque"):
            self._found.declared.add(words[-1])
            self._gates[words[-1]] = Cost()
            self._defining = words[-1] if end == "{" else ""
            if words[0] == "opaque":
                self._opaque[words[-1]] = words[-1]
        elif (declared := _DECLARATION.match(statement)) and (declared[1] or self._found.version == 3):
            self._declare(*(declared.group(1, 2, 3) if declared[1] else declared.group(4, 6, 5)))
        else:
            self._use(words[0], statement, tested[1] if tested else "", place)

    def _check_subset(self, statement: str) -> None:
        if word := _NOT_IN_OUR_3.search(statement):
            raise BadInput(message("`{word}` is outside the part of OpenQASM 3 that this app reads.", word=word[1]))
        if any(int(number) >= self._most_qubits for number in re.findall(r"\$0*([0-9]{1,9})", statement)):
            raise too_wide(self._most_qubits)
        if re.search(r"ctrl\s*+\((?!\s*+[0-9]{1,2}\s*+\))", statement):
            raise BadInput(message("The number of controls must be a plain number below the limit of qubits."))

    def _declare(self, kind: str, name: str, size_text: str | None) -> None:
        if not (number := re.fullmatch(r"\s*0*([0-9]{1,9})\s*", "1" if size_text is None else size_text)):
            raise BadInput(message("The size of {name} must be a plain whole number.", name=quoted(name)))
        self._found.declared.add(name)
        if kind in ("qreg", "qubit"):
            self._sizes[name] = int(number[1])
            self._qubits += int(number[1])
        else:
            self._bit_sizes[name] = int(number[1])
            self._bits += int(number[1])
        if self._qubits > self._most_qubits:
            raise too_wide(self._most_qubits)
        if self._bits > MOST_BITS:
            raise too_many_bits()

    def _use(self, name: str, statement: str, tested: str, place: int) -> None:
        symbols = len(_SYMBOL.findall(statement))
        if self._defining:
            self._gates[self._defining].add_use(self._gates.get(name), symbols=symbols)
            if name in self._opaque:
                self._opaque.setdefault(self._defining, self._opaque[name])
            return
        if name in self._opaque:
            raise BadInput(
                message("{name} is opaque: the file doesn't say what it does.", name=quoted(self._opaque[name]))
            )
        self._found.line_of.setdefault(name, place)
        registers = _WHOLE_REGISTER.findall(statement)
        times = max([1, *(self._sizes.get(word, 1) for word in registers)])
        if name == "measure" and times > 1 and tested in registers:
            raise unsteady_condition()
        self._whole.add_use(self._gates.get(name), times, tests=self._bit_sizes.get(tested, 0))
        self._whole.check()
