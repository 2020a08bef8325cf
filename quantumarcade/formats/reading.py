"""Tells a circuit's format from its content."""

import re

from quantumarcade.documents import Warn, parse_object, worded
from quantumarcade.errors import BadInput
from quantumarcade.formats.finding import is_qasm, without_surroundings
from quantumarcade.formats.idle import fitted
from quantumarcade.formats.qasm_survey import Survey, is_too_long, survey
from quantumarcade.formats.quirk_in import read_quirk
from quantumarcade.formats.quirk_link import read_link
from quantumarcade.quantum.sheet import Sheet, read_limited_sheet
from quantumarcade.text import Message, message

MOST_QUBITS = 24
# Also behind a comment, so that JSON's reader can name that fault.
_JSON = re.compile(r"(?:(?://|#(?!circuit))[^\n]*+\s*+|/\*(?>.*?\*/)\s*+)*+\{", re.DOTALL)
_LINK = re.compile(r"""[<"']?(https?://|\[InternetShortcut]|#?circuit(=|%3D)|\S{0,80}quirk)""", re.IGNORECASE)
_LINK_IN_TEXT = re.compile(r"#circuit=|%23circuit%3D", re.IGNORECASE)


def read_circuit(text: str, most_qubits: int = MOST_QUBITS) -> tuple[Sheet, list[str]]:
    """The circuit, and warnings about what was left out of it or could be meant otherwise."""
    warnings: list[Message] = []
    sheet = _read(re.sub(r"\r\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a\0"), most_qubits, warnings.append)
    return sheet, worded(warnings)


def _read(text: str, most_qubits: int, warn: Warn) -> Sheet:
    first_line = text.lstrip().partition("\n")[0]
    if not (first_line.startswith("{") or (_LINK.match(first_line) and _LINK_IN_TEXT.search(first_line))):
        text = without_surroundings(text, warn)
    start = text.lstrip()
    if not start:
        raise BadInput(message("There is no circuit: the text is empty."))
    if _JSON.match(start):
        document = parse_object(text)
        if "wires" in document:
            return read_limited_sheet(document, warn)
        if "log" in document:
            raise BadInput(message("This is a saved game, not a circuit."))
        if "cols" not in document:
            raise BadInput(message("This JSON is no circuit: it has neither Quirk's 'cols' nor the Lab's 'wires'."))
        return read_quirk(document, warn)
    if not start.startswith(("//", "/*")) and _LINK.match(start):
        return read_quirk(read_link(start, warn), warn)
    if (link := _LINK_IN_TEXT.search(text)) and not is_qasm(text):
        return read_quirk(read_link(text[link.start() :], warn), warn)
    return fitted(_read_qasm(survey(text, most_qubits, warn), warn), most_qubits, warn)


def _read_qasm(found: Survey, warn: Warn) -> Sheet:
    """Qiskit's parser is fast, but knows only the letter of OpenQASM 2. The reference parser takes all the rest."""
    # Late: a refusal should not wait for a parser to load.
    if found.is_for_qiskit:
        from quantumarcade.formats.qasm2_in import Unparsed, read_qasm2

        try:
            return read_qasm2(found)
        except Unparsed:
            if is_too_long(found.text):
                raise
    from quantumarcade.formats.qasm3.program import read_program

    return read_program(found, warn)
