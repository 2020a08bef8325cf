"""Counts a circuit's operations through its boxes, as the OpenQASM that it came from was counted."""

import re
from collections.abc import Iterable

from quantumarcade.quantum.circuit import Op

LONGEST_STANDARD_GATE = 20  # in gates of ours
# What a file's standard gates become in a box, the longest first. Controls are not named, and zero angles are left out.
_STANDARD_GATES = (
    "h t x tdg h x t x tdg x t x tdg h t x tdg h ",  # rc3x
    "h t x tdg x t x tdg h ",  # rccx
    "h h x rz x h h ",  # rxx
    "p p p x (?:p )?(?:ry )?x (?:ry )?(?:p )?",  # cu
    "x rz x ",  # rzz
    "p rz ",  # gphase
    "p ry p |p ry |ry p |p p ",  # u
)


def operations_in_box(gates: Iterable[str]) -> int:
    """From the names of its gates. A run of them that spells one standard gate counts once."""
    spelt = "".join(f"{gate} " for gate in gates)
    for pattern in _STANDARD_GATES:
        spelt = re.sub(rf"\b(?:{pattern})", "standard ", spelt)
    return max(1, spelt.count(" "))


def operations(ops: Iterable[Op]) -> int:
    return sum(operations_in_box(each.gate for each in op.box.body) if op.box else 1 for op in ops)
