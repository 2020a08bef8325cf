"""Writes OpenQASM 2 and 3."""

import re
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from quantumarcade.errors import BadInput
from quantumarcade.quantum.angles import write_angle
from quantumarcade.quantum.circuit import Box, Circuit, Op, Ops
from quantumarcade.quantum.lowering import basic, with_readout
from quantumarcade.text import message

# The standard qelib1.inc has no sx, so strict readers need it defined.
_SX = "gate sx a { sdg a; h a; sdg a; }"
_IN_QELIB = {"cy": "cy", "cz": "cz", "ch": "ch", "crz": "crz", "cp": "cu1", "p": "u1"}
_MOST_NESTED = 4
_IN_STDGATES = ("cx", "cy", "cz", "ch", "cp", "crx", "cry", "crz", "ccx", "cswap")


def real(angle: float) -> str:
    """`3*pi/4`, or a number with a point in it, which OpenQASM 2 wants: 1.0e-10, not 1e-10."""
    written = re.sub(r"(?<=[0-9])pi", "*pi", write_angle(float(angle)))
    return written if "." in written else written.replace("e", ".0e")


def refuse_tiles(ops: Iterable[Op]) -> None:
    """For a format that has neither noise nor post-selection."""
    if tile := next((op for op in ops if op.is_noise or op.post_selects), None):
        raise BadInput(message("This format has no tile like “{tile}”. A Lab circuit keeps it.", tile=tile.title))


def _mark(op: Op, wires: list[str]) -> str:
    return f"// {op.text}" if op.gate == "note" else _call("barrier", op, wires)


def _call(name: str, op: Op, wires: list[str]) -> str:
    angle = "" if op.angle is None else f"({real(op.angle)})"
    return f"{name}{angle} {', '.join(wires[qubit] for qubit in (*op.controls, *op.anti, *op.targets))};"


def to_qasm2(circuit: Circuit) -> str:
    """With the standard library's gates alone. A gate with more than two controls needs Qiskit."""
    refuse_tiles(circuit.ops)
    circuit = with_readout(circuit, keeps_marks=True)
    lowered = (step for op in circuit.ops for step in ([op] if op.is_mark else basic([op], _IN_QELIB)))
    ops = tuple(step for op in lowered for step in _narrowed(op))
    registers = _registers(ops, circuit.bits)
    wires = [f"q[{qubit}]" for qubit in range(circuit.qubits)]
    bits = {bit: (name, bit - span.start) for name, span in registers.items() for bit in span}
    lines = ["OPENQASM 2.0;", 'include "qelib1.inc";', *[_SX] * any(op.name == "sx" for op in ops)]
    lines += [f"qreg q[{circuit.qubits}];", *(f"creg {name}[{len(span)}];" for name, span in registers.items())]
    for op in ops:
        if op.is_mark:
            lines.append(_mark(op, wires))
            continue
        if op.gate == "measure":
            statement = "measure {} -> {}[{}];".format(wires[op.target], *bits[op.written_bit])
        else:
            statement = _call(_IN_QELIB.get(op.name, op.name), op, wires)
        if op.when:
            value = Decimal(sum(digit << bits[bit][1] for bit, digit in op.when))  # Python won't print a long int
            statement = f"if({bits[op.when[0][0]][0]}=={value}) {statement}"
        lines.append(statement)
    return "\n".join(lines) + "\n"


def _narrowed(op: Op) -> Ops:
    if len(op.controls) < 3:
        return (op,)
    from quantumarcade.formats.qasm2_in import narrow_flip

    steps = basic(narrow_flip(len(op.controls)), _IN_QELIB)
    return tuple(replace(step.rewired(op.qubits.__getitem__), when=op.when) for step in steps)


def _registers(ops: Ops, bits: int) -> dict[str, range]:
    """OpenQASM 2 can test only a whole register, so the bits are cut to fit the conditions."""
    tested = {tuple(sorted(bit for bit, _ in op.when)) for op in ops if op.when}
    cuts = sorted({0, bits, *(edge for each in tested for edge in (each[0], each[-1] + 1))})
    spans = [range(*ends) for ends in pairwise(cuts)]
    if not tested <= set(map(tuple, spans)):
        raise BadInput(message("OpenQASM 2 can't say these conditions, whose bits overlap. OpenQASM 3 can."))
    return {f"c{number}" if len(spans) > 1 else "c": span for number, span in enumerate(spans)}


def to_qasm3(circuit: Circuit) -> str:
    """Boxes stay whole, as the file's own gates."""
    refuse_tiles(circuit.ops)
    circuit = with_readout(circuit, keeps_marks=True)
    wires = [f"q[{qubit}]" for qubit in range(circuit.qubits)]
    lines = ["OPENQASM 3.0;", 'include "stdgates.inc";']
    names: dict[tuple[Box, int], str] = {}
    for op in circuit.ops:
        if op.box and (key := (op.box, len(op.targets))) not in names:
            word = re.match(r"[A-Za-z]\w*", op.box.name, re.ASCII)
            names[key] = f"{word[0] if word else 'box'}_{len(names)}"
            own = [f"a{place}" for place in range(len(op.targets))]
            body = " ".join(_gate3(step, step.gate, own) for step in op.box.body)
            lines.append(f"gate {names[key]} {', '.join(own)} {{ {body} }}")
    lines += [f"qubit[{circuit.qubits}] q;", f"bit[{circuit.bits}] c;"]
    for op in circuit.ops:
        if op.is_mark:
            lines.append(_mark(op, wires))
            continue
        if op.gate == "measure":
            statement = f"c[{op.written_bit}] = measure {wires[op.target]};"
        else:
            statement = _gate3(op, names[op.box, len(op.targets)] if op.box else op.gate, wires)
        lines.append(_conditioned(statement, op))
    return "\n".join(lines) + "\n"


def _conditioned(statement: str, op: Op) -> str:
    """Qiskit reads no `&&`, and no parser reads `if`s that are nested 70 deep."""
    if len(op.when) <= _MOST_NESTED:
        for bit, value in reversed(op.when):
            statement = f"if ({'' if value else '!'}c[{bit}]) {{ {statement} }}"
        return statement
    bits, values = zip(*sorted(op.when), strict=True)
    is_range = bits[-1] - bits[0] + 1 == len(bits)
    index = f"{bits[0]}:{bits[-1]}" if is_range else "{" + ", ".join(map(str, bits)) + "}"
    digits = "".join(map(str, reversed(values)))
    return f'if (c[{index}] == "{digits}") {{ {statement} }}'


def _gate3(op: Op, name: str, wires: list[str]) -> str:
    if op.name in _IN_STDGATES and not op.anti:
        return _call(op.name, op, wires)
    counts = (("ctrl", len(op.controls)), ("negctrl", len(op.anti)))
    modifiers = "".join(f"{word}{f'({count})' * (count > 1)} @ " for word, count in counts if count)
    return _call(modifiers + ("inv @ sx" if name == "sxdg" else name), op, wires)
