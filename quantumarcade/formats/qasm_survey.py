"""Holds OpenQASM to the limits before a parser sees it: Qiskit's builds whatever a file asks for, and ANTLR is slow.

This counts, and names the slips that a parser would not. What it can't make out, it leaves for the parser to report.
"""

import re
from dataclasses import dataclass, field
from itertools import accumulate, islice

from quantumarcade.documents import Warn
from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm_common import MOST_DECLARED, Cost, on_line, too_wide, unsteady_condition
from quantumarcade.quantum.sheet import MOST_BITS, too_many_bits
from quantumarcade.text import message, plural_message, quoted

_MOST_SYMBOLS = 400_000  # for the reference parser
_DEEPEST = 100
_MOST_SIGNS = 2_000  # in one statement: the parsers call themselves once for each
_NOT_IN_OUR_3 = re.compile(r"\b(while|def|defcal|cal|extern|switch|input|output|array|break|continue)\b")
# As word processors, slides and East Asian keyboards write them.
_TYPESET = str.maketrans(
    dict.fromkeys("“”„‟«»″", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("−–—‐‑", "-")
    | dict.fromkeys("×·⋅∗", "*")
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("\xad\u200b\u200c\u200d\u2060\ufeff", "")
    | {"→": "->", "÷": "/", "≠": "!=", "𝜋": "π"}
    | {chr(0xFEE0 + code): chr(code) for code in range(0x21, 0x7F)}
)
# Devices' own gates, which files declare as opaque, and whose meaning is known all the same.
_KNOWN_OPAQUE = ("delay", "sleep", "ecr", "Rz", "U1q", "ZZ", "RZZ", "Rxxyyzz")
_PRAGMA = re.compile(r"(?:^|(?<=[;{}]))[ \t]*+#?pragma[ \t][^\n]*+", re.MULTILINE)
_OLD_HEADER = re.compile(r"\A(\s*+)(?:IBMQASM|OpenQASM|openqasm)\b")
_COMMENT = re.compile(r'("[^"\n]{0,200}")|//[^\n]*+|/\*(?:.*?\*/|.*)', re.DOTALL)
_HEADER = re.compile(r"\s*+OPENQASM\s++([^;\s]*)")
_PIECE = re.compile(r"\s*+((?:[^;{}\[]++|\[\s*+\{[^;{}]*+\}|\[)*+)([;{}]|\Z)")  # q[{0, 2}] opens no block
_DECLARATION = re.compile(r"(qreg|creg)\s++(\w++)\s*+(?:\[([^\]]*+)\])?|(qubit|bit)\b\s*+(?:\[([^\]]*+)\])?\s*+(\w++)")
_PREFIX = re.compile(r"(?:else\b\s*+|if\s*+\([^()]*+\)\s*+|(?:ctrl|negctrl|inv|pow)\s*+(?:\([^()]*+\))?\s*+@\s*+)*+")
_WORD = re.compile(r"\w++")
_WHOLE_REGISTER = re.compile(r"\b(\w++)(?!\s*+\[)")
_REGISTER_TEST = re.compile(r"if\s*+\(\s*+(\w++)\s*+==")
_ONE_QUBIT = re.compile(r"\b(\w++)\s*+\[\s*+0*([0-9]++)\s*+\]")
_SYMBOL = re.compile(r"[\w.]++|\S")
_ANNOTATION = re.compile(r"(?:\A|(?<=[;{}]))(?:\s*+@[^\W\d][^\n]*+)++")
_HUGE_INDEX = re.compile(r"[\[$]\s*+0*+[0-9]{10}")


@dataclass
class Survey:
    """What counting found out about a file that is within the limits."""

    text: str  # without comments, but with its lines where they were
    version: int
    most_qubits: int
    is_for_qiskit: bool  # it may be OpenQASM 2 to the letter, and has no qubits to leave out
    declared: set[str] = field(default_factory=set)  # the names of its gates and registers
    line_of: dict[str, int] = field(default_factory=dict)  # where each gate is first used, as a place in `text`


def at_line(text: str, place: int, cause: object) -> BadInput:
    return BadInput(on_line(text.count("\n", 0, place) + 1, cause))


def without_comments(text: str) -> str:
    """With its lines where they were."""
    return _COMMENT.sub(lambda found: found[1] or " " + "\n" * found[0].count("\n"), text)


def is_too_long(text: str) -> bool:
    """For the reference parser."""
    return next(islice(_SYMBOL.finditer(text), _MOST_SYMBOLS, None), None) is not None


def survey(text: str, most_qubits: int, warn: Warn) -> Survey:
    text = _OLD_HEADER.sub(r"\1OPENQASM", without_comments(text).translate(_TYPESET))
    version = _version(text)
    if version == 3:
        _check_length(text)
        text = _without_annotations(text, warn)
    found = Survey(text, version, most_qubits, is_for_qiskit=version == 2)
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
    counter = _Counter(found)
    for piece in _PIECE.finditer(_PRAGMA.sub(lambda pragma: " " * len(pragma[0]), text)):
        try:
            counter.count(piece[1], piece[2], piece.start(1))
        except BadInput as error:
            raise at_line(text, piece.start(1), error) from None
    if version == 2 and not found.is_for_qiskit:
        _check_length(text)
    return found


def _check_length(text: str) -> None:
    if is_too_long(text):
        raise BadInput(message("The file has more than the limit of 400,000 symbols."))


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
        if ";" not in text:
            raise BadInput(message("This is neither OpenQASM nor a Quirk link, nor a file that Quantum Arcade saved."))
        return 3 if re.search(r"stdgates\.inc|\bqubit\s*\[|\bqubit\s+\w+\s*;|\$[0-9]", text) else 2
    if not re.fullmatch(r"2(\.0)?|3(\.[0-9])?", header[1]):
        raise at_line(text, header.end(), message("There is no OpenQASM {version}.", version=quoted(header[1])))
    return int(header[1][0])


class _Counter:
    """Adds up a file statement by statement, and refuses it at the first limit that it passes."""

    def __init__(self, found: Survey) -> None:
        self._found = found
        self._most_qubits = found.most_qubits
        self._sizes: dict[str, int] = {}  # of quantum registers
        self._qubits = 0
        self._stirred: set[tuple[str, str]] = set()  # the qubits that gates act on, once too many are declared
        self._bits = 0
        self._bit_sizes: dict[str, int] = {}
        self._gates: dict[str, Cost] = {}
        self._opaque: dict[str, str] = {}  # for each gate that is or calls an opaque one, that one's name
        self._whole = Cost()
        self._defining = ""  # the gate whose body this is

    def count(self, statement: str, end: str, place: int) -> None:
        if self._found.version == 3:
            self._check_subset(statement)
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
        elif not words or words[0] in ("OPENQASM", "include") or self._is_classical(words[0]):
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

    def _is_classical(self, word: str) -> bool:
        return self._found.version == 3 and word in ("const", "let", "for", "box", "int", "uint", "float", "angle")

    def _declare(self, kind: str, name: str, size_text: str | None) -> None:
        if not (number := re.fullmatch(r"\s*0*([0-9]{1,9})\s*", "1" if size_text is None else size_text)):
            self._found.is_for_qiskit = False  # the other reader works the size out, and holds it to the limits
            return
        self._found.declared.add(name)
        if kind in ("qreg", "qubit"):
            self._sizes[name] = int(number[1])
            self._qubits += int(number[1])
        else:
            self._bit_sizes[name] = int(number[1])
            self._bits += int(number[1])
        if self._qubits > MOST_DECLARED:
            raise too_wide(self._most_qubits)
        if self._qubits > self._most_qubits:
            self._found.is_for_qiskit = False
        if self._bits > MOST_BITS:
            raise too_many_bits()

    def _use(self, name: str, statement: str, tested: str, place: int) -> None:
        symbols = len(_SYMBOL.findall(statement))
        if name in _KNOWN_OPAQUE and name in self._opaque:
            del self._opaque[name]
            self._found.is_for_qiskit = False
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
        if self._qubits > self._most_qubits and name not in ("id", "i", "reset", "delay", "gphase"):
            self._stir(statement)
        self._whole.add_use(self._gates.get(name), times, tests=self._bit_sizes.get(tested, 0))
        self._whole.check()

    def _stir(self, statement: str) -> None:
        """So that a long file with too many busy qubits is refused before it is parsed."""
        if "measure" not in statement:
            self._stirred.update(each for each in _ONE_QUBIT.findall(statement) if each[0] in self._sizes)
        if len(self._stirred) > self._most_qubits:
            raise too_wide(self._most_qubits)
