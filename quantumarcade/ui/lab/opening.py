"""Reads a circuit for the Lab, with any results that its file holds. It runs in a worker, so it has no Qt."""

from quantumarcade.documents import JsonObject, parse_object, worded
from quantumarcade.errors import BadInput
from quantumarcade.quantum.circuit import MOST_WIRES
from quantumarcade.quantum.sheet import read_own_sheet
from quantumarcade.storage.lab_findings import read_pins
from quantumarcade.storage.lab_work import Work, read_work
from quantumarcade.text import Message, tr


def read_for_the_lab(text: str) -> tuple[Work, list[str]]:
    """The work, and warnings about what was left out of it."""
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    document = _json_in(text)
    if "wires" not in document:
        from quantumarcade.formats.reading import read_circuit  # late: the window imports this file, and never reads

        sheet, warnings = read_circuit(text, MOST_WIRES)
        return Work(sheet), warnings
    heard: list[Message] = []
    sheet = read_own_sheet(document, heard.append)
    warnings = worded(heard)
    try:
        return read_work(sheet, document), warnings
    except BadInput as error:
        warnings.insert(0, tr("The file's results are left out. {cause}", cause=error))
    try:
        return Work(sheet, pins=read_pins(document)), warnings
    except BadInput:
        return Work(sheet), warnings


def _json_in(text: str) -> JsonObject:
    try:
        return parse_object(text)
    except BadInput:
        return {}
