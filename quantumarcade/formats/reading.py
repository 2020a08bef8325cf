"""Tells a circuit's format from its content."""

import re

from quantumarcade.documents import parse_object, worded
from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm_survey import survey
from quantumarcade.formats.quirk_in import read_link, read_quirk
from quantumarcade.quantum.sheet import Sheet, parse_sheet
from quantumarcade.text import Message, message

MOST_QUBITS = 24
# Also behind a comment or a code fence, so that JSON's reader can name that fault.
_JSON = re.compile(r"(?:(?://|#(?!circuit)|```)[^\n]*+\s*+|/\*(?>.*?\*/)\s*+)*+\{", re.DOTALL)
_LINK = re.compile(r"""[<"']?(https?://|\[InternetShortcut]|#?circuit(=|%3D)|\S{0,80}quirk)""", re.IGNORECASE)


def read_circuit(text: str, most_qubits: int = MOST_QUBITS) -> tuple[Sheet, list[str]]:
    """The circuit, and warnings about what was left out of it."""
    text = re.sub(r"\r\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a\0")
    start = text.lstrip()
    if not start:
        raise BadInput(message("There is no circuit: the text is empty."))
    if _JSON.match(start):
        document = parse_object(text)
        if "wires" in document:
            warnings: list[Message] = []
            return parse_sheet(text, warnings.append), worded(warnings)
        if "log" in document:
            raise BadInput(message("This is a saved game, not a circuit."))
        if "cols" not in document:
            raise BadInput(message("This JSON is no circuit: it has neither Quirk's 'cols' nor the Lab's 'wires'."))
        return read_quirk(document)
    if not start.startswith(("//", "/*")) and _LINK.match(start):
        return read_quirk(read_link(start))
    found = survey(text, most_qubits)
    from quantumarcade.formats.qasm_in import read_qasm

    return read_qasm(found), []
