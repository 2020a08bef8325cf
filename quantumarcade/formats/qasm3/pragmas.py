"""Braket's pragmas. Any other might change the odds, so it is refused."""

import math
import re
from collections.abc import Callable
from typing import Any

from quantumarcade.documents import Warn
from quantumarcade.errors import BadInput
from quantumarcade.formats.building import boxed
from quantumarcade.formats.qasm3.calls import Scope, wrong_qubits
from quantumarcade.formats.qasm3.faults import PlacedError, outside_subset
from quantumarcade.formats.qasm3.numbers import worked_out
from quantumarcade.formats.qasm3.registers import members
from quantumarcade.formats.qasm3.syntax import statements
from quantumarcade.formats.unitaries import gates_for, matrix_width
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import message, quoted

# Each channel's tile, the largest chance that Braket allows, and the tile's chance from Braket's.
_NOISES: dict[str, tuple[str, float, Callable[[float], float]]] = {
    "bit_flip": ("bitflip", 1, lambda chance: chance),
    "phase_flip": ("phaseflip", 1, lambda chance: chance),
    "depolarizing": ("depolarise", 0.75, lambda chance: 4 * chance / 3),  # Braket's is the chance of an X, Y or Z
    "amplitude_damping": ("damp", 1, lambda chance: chance),
    "phase_damping": ("phaseflip", 1, lambda chance: (1 - math.sqrt(1 - chance)) / 2),
}
_UNITARY = re.compile(r"braket unitary ?\( ?\[ ?\[(.*)\] ?\] ?\)([^()]*)")
_NOISE = re.compile(r"braket noise ((\w+).*)")


def pragma_ops(node: Any, scope: Scope, warn: Warn) -> list[Op]:
    command = " ".join(node.command.split()).rstrip("; ")
    line = node.span.start_line
    if command in ("braket verbatim", "braket result probability all", "braket result probability"):
        return []
    if command.startswith("braket result "):
        warn(message("The odds are those of the whole circuit, whatever result a pragma asks for."))
        return []
    if unitary := _UNITARY.fullmatch(command):
        return [_unitary(unitary[1], unitary[2], scope, line)]
    if (noise := _NOISE.fullmatch(command)) and noise[2] in _NOISES:
        return _noise(_call(noise[1], line), scope)
    name = " ".join(command.partition("(")[0].split()[:3])
    raise BadInput(message("The pragma {name} may change the odds, and this app can't read it.", name=quoted(name)))


def _call(text: str, line: int) -> Any:
    """Past its first words, a pragma is written like the call of a gate."""
    try:
        calls = statements(f"{text};", first_line=line)
    except BadInput as error:
        raise PlacedError(*error.args) from None
    if len(calls) != 1 or not hasattr(calls[0], "arguments"):
        raise outside_subset()
    return calls[0]


def _wires(call: Any, scope: Scope) -> list[int]:
    return [wire for qubit in call.qubits for wire in members(scope.operand(qubit))]


def _unitary(cells: str, targets: str, scope: Scope, line: int) -> Op:
    texts = [row.split(",") for row in re.split(r"\] ?, ?\[", cells)]
    qubits = matrix_width(texts)
    call = _call(f"unitary({', '.join(map(', '.join, texts))}){targets}", line)
    wires = _wires(call, scope)
    if len(wires) != qubits or len(set(wires)) != qubits:
        raise wrong_qubits("unitary", qubits)
    values = worked_out([scope.numbers.formula(each) for each in call.arguments], ())
    body = gates_for([values[start : start + len(texts)] for start in range(0, len(values), len(texts))])
    # In Braket's matrices the first qubit is the high bit.
    return boxed("unitary", (op.rewired(wires[::-1].__getitem__) for op in body), wires)


def _noise(call: Any, scope: Scope) -> list[Op]:
    tile, most, converted = _NOISES[call.name.name]
    chances = [scope.numbers.real(each) for each in call.arguments]
    if len(chances) != 1 or not 0 <= chances[0] <= most:
        raise BadInput(message("{name} takes one chance, from 0 to {most}.", name=quoted(call.name.name), most=most))
    return [Op(tile, wire, error=converted(chances[0])) for wire in _wires(call, scope)]
