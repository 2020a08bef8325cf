"""Which tool wrote a file, and so what the gates mean that it does not define."""

import re
from typing import Any

from quantumarcade.documents import Warn
from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm3.faults import defined_twice
from quantumarcade.formats.qasm3.gates import STANDARD, Gate, U
from quantumarcade.formats.qasm3.library import BRAKETS_OWN, IN_BRAKET, INCLUDED, known_gate
from quantumarcade.formats.qasm_survey import Survey, at_line
from quantumarcade.text import Message, message, quoted

# Qiskit names a gate's qubits in its own way, and defines CNOT by a U that is right only with its own phase.
_QISKITS_NAMES = re.compile(r"\b_gate_q_0\b")
_QISKITS_CNOT = re.compile(r"\bgate (?:cx|CX) \w++ ?, ?\w++ ?\{ ?ctrl ?@ ?U ?\([^;]{0,80}; ?\}")
_WORDS = ("U", "gphase", "measure", "reset", "if")
_BRAKETS_WORDS = re.compile(rf"pragma braket|[;@{{] ?(?:{'|'.join(sorted(BRAKETS_OWN))})[ (]")
_BRAKETS_START = re.compile(r"OPENQASM 3\.0; bit\[[0-9]+\] b; (?:qubit\[[0-9]+\] q;|[^;]{0,200}\$)")


def check_names(found: Survey) -> None:
    """A misspelt gate in a long OpenQASM 2 file should not wait for the slower parser."""
    for name, place in found.line_of.items():
        if name not in found.declared and name not in _WORDS and not known_gate(name, 2):
            raise at_line(found.text, place, _not_defined(name))


def _not_defined(name: str) -> BadInput:
    return BadInput(message("The gate {name} is not defined.", name=quoted(name)))


class Dialect:
    def __init__(self, text: str, version: int) -> None:
        words = " ".join(text.split())
        others, cnots = _QISKITS_CNOT.subn("", words)
        is_qiskits = bool(cnots or _QISKITS_NAMES.search(text))
        is_bare = version == 3 and not re.search(r"\b(?:include|gate)\b", words)
        is_brakets = is_bare and bool(_BRAKETS_WORDS.search(words))
        self.looks_like_brakets = is_brakets or (is_bare and bool(_BRAKETS_START.match(words)))
        self.has_qiskits_phases = version == 2 or is_qiskits or self.looks_like_brakets
        # Qiskit writes no other `ctrl @`, so somebody else added it, with either phase in mind.
        self.is_certain = version == 2 or is_brakets or (is_qiskits and not re.search("(ctrl|pow) ?[@(]", others))
        self._included = {"U", *["CX"] * (version == 2), *(IN_BRAKET if self.looks_like_brakets else ())}
        self._own: dict[str, tuple[Gate, Any]] = {}  # each with its definition's tree
        self._guessed: dict[str, dict[str, None]] = {}  # the names that were taken from each tool

    def include(self, file: str) -> None:
        if file not in INCLUDED:
            raise BadInput(message("`include` reaches only the standard libraries, and not {file}.", file=quoted(file)))
        self._included |= INCLUDED[file]

    def define(self, gate: Gate, node: Any) -> None:
        """A file's own gate wins over a library's. Older Qiskit repeats a definition for each use."""
        if gate.name == "U" or self._own.setdefault(gate.name, (gate, node))[1] != node:
            raise defined_twice(gate.name)

    def gate(self, name: str, qubits: int) -> Gate:
        if name in self._own:
            return self._own[name][0]
        if name == "U":
            return U
        if not (found := known_gate(name, qubits)):
            raise _not_defined(name)
        gate, tool = found
        if name not in self._included:
            self._guessed.setdefault("OpenQASM" if name in STANDARD else tool, {})[name] = None
        return gate

    def report_guesses(self, warn: Warn) -> None:
        for tool, names in self._guessed.items():
            warn(
                message(
                    "These gates are not defined in the file, and are read as {tool} means them: {names}.",
                    tool=tool,
                    names=", ".join(names),
                )
            )

    def disputed_phase(self, gate: str) -> Message:
        if self.has_qiskits_phases:
            return message(
                "Under a control, Qiskit's {gate} gives other odds than the specification's."
                " The file seems to come from Qiskit or Braket, so Qiskit's is used.",
                gate=gate,
            )
        return message(
            "Under a control, Qiskit's {gate} gives other odds than the specification's, which is used here."
            " For Qiskit's, write `cu`.",
            gate=gate,
        )
