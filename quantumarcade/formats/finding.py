"""Finds a circuit in the message, the web page or the script that it was copied with."""

import re

from quantumarcade.documents import Warn
from quantumarcade.formats.qasm_survey import without_comments
from quantumarcade.text import message

_FENCE = re.compile(r"^[ \t]*+(?:```|~~~)[^\n`]*+$", re.MULTILINE)
_HEADER = re.compile(r"\b(?:OPENQASM|IBMQASM|OpenQASM|openqasm)\s++[0-9][0-9.]*+\s*+;")
_QUBITS = re.compile(r"\bqreg\s++\w++\s*+\[|\bqubit\b\s*+(?:\[[^\[\]]*+\]\s*+)?\w++\s*+;|\$[0-9]++\s*+;")
_OTHER_FORMAT = re.compile(r'circuit(?:=|%3D)|"(?:cols|wires)"')
_LAST_STATEMENT = re.compile(r".*(?:[;{}][ \t]*+$|^[ \t]*+#?pragma\b[^\n]*+)", re.DOTALL | re.MULTILINE)
# A statement that was cut short, or lacks its semicolon, must not pass for a sentence.
_STATEMENT = re.compile(r"[a-z#@$\[(]|\w++[(\[]|(?:CX|ZZ)\b|\w++[ \t]++\w++\[")
_QUOTES = ('"""', "'''", "`")


def is_qasm(text: str) -> bool:
    bare = without_comments(text)
    return bool(_HEADER.search(bare) or _QUBITS.search(bare))


def without_surroundings(text: str, warn: Warn) -> str:
    """The circuit alone, on the lines where it was."""
    start, end = _fenced(text) or (0, len(text))
    first_line = text.count("\n", 0, start)
    kept = text[start:end]
    left_out = _FENCE.sub("", text[:start] + "\n" + text[end:])
    if not kept.lstrip().startswith("{") and is_qasm(kept):
        before, kept, after = _around_program(without_comments(kept))
        first_line += before.count("\n")
        left_out += before + after
    if re.search(r"\w", left_out):
        first = first_line + kept.count("\n", 0, len(kept) - len(kept.lstrip())) + 1
        last = first_line + kept.rstrip().count("\n") + 1
        warn(
            message("Only lines {first} to {last} are read. The text around them is left out.", first=first, last=last)
        )
    return "\n" * first_line + kept


def _fenced(text: str) -> tuple[int, int] | None:
    """Where the first block of code with a circuit in it starts and ends."""
    if not _FENCE.search(without_comments(text)):
        return None
    fences = list(_FENCE.finditer(text))
    ends = [*(fence.start() for fence in fences[1:]), len(text)]
    for fence, end in zip(fences[::2], ends[::2], strict=True):
        block = text[fence.end() : end]
        if is_qasm(block) or _OTHER_FORMAT.search(block):
            return fence.end(), end
    return None


def _around_program(text: str) -> tuple[str, str, str]:
    """The words before an OpenQASM program, the program, and the words after it."""
    header = _HEADER.search(text)
    start = header.start() if header and not _QUBITS.search(text, 0, header.start()) else 0
    before = text[:start]
    end = len(text)
    if quote := next(filter(before.rstrip().endswith, _QUOTES), ""):
        end = start + len(text[start:].partition(quote)[0])
    elif (last := _LAST_STATEMENT.match(text, start)) and not _STATEMENT.match(text[last.end() :].lstrip()):
        end = end if ";" in text[last.end() :].lstrip().partition("\n")[0] else last.end()
    return before, text[start:end], text[end:]
