"""Changes to a whole sheet: its wires, a pasted piece, and a game's circuit made to fit."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from quantumarcade.errors import BadInput
from quantumarcade.quantum.circuit import MOST_OPS, MOST_WIRES, Circuit, Op, Ops, entangled_groups
from quantumarcade.quantum.observables import LEFT_OUT, factors
from quantumarcade.quantum.sheet import LONGEST_NAME, MOST_BITS, Sheet, too_many_bits, too_many_ops
from quantumarcade.quantum.size import operations
from quantumarcade.text import message, one_line, plural_message, tr, tr_plural
from quantumarcade.widgets.bench.setup import Setup


def with_wires(sheet: Sheet, wires: int) -> Sheet:
    """Adds wires at the bottom, or takes them away with their gates."""
    if not 1 <= wires <= MOST_WIRES:
        raise BadInput(message("A circuit here has from 1 to 16 wires."))
    names = list(sheet.names[:wires])
    while len(names) < wires:
        names.append(next(f"q{number}" for number in count(len(names)) if f"q{number}" not in names))
    whole = barrier(len(sheet.names))
    fitted = (barrier(wires) if op == whole else op for op in sheet.circuit.ops)
    ops = tuple(op for op in fitted if max(op.qubits) < wires)
    observables = tuple(filter(factors, (each[:wires].ljust(wires, LEFT_OUT) for each in sheet.observables)))
    return replace(sheet, circuit=Circuit(wires, ops, sheet.circuit.bits), names=tuple(names), observables=observables)


def barrier(wires: int) -> Op:
    """Across all of them."""
    return Op("barrier", 0, partners=tuple(range(1, wires)))


def renamed(sheet: Sheet, wire: int, name: str) -> Sheet:
    name = one_line(name, LONGEST_NAME) or f"q{wire}"
    return replace(sheet, names=(*sheet.names[:wire], name, *sheet.names[wire + 1 :]))


def piece_of(sheet: Sheet, ops: Ops) -> Sheet:
    """These gates alone, on just the wires that they span."""
    wires = [wire for op in ops for wire in op.qubits]
    top = min(wires)
    end = max(wires) + 1
    bits = sheet.circuit.bits * any(op.when or op.bit is not None for op in ops)
    return Sheet(
        Circuit(end - top, tuple(op.rewired(lambda wire: wire - top) for op in ops), bits), sheet.names[top:end]
    )


def with_piece(sheet: Sheet, piece: Circuit, top: int, ahead: Ops, behind: Ops) -> Sheet:
    """Puts a piece between two parts of the sheet, from wire `top` down. Wires are added as it needs them."""
    if top + piece.qubits > MOST_WIRES:
        raise BadInput(
            plural_message(
                "That is {count} wire tall, and would reach below the 16th from here.",
                "That is {count} wires tall, and would reach below the 16th from here.",
                piece.qubits,
            )
        )
    if operations((*ahead, *piece.ops, *behind)) > MOST_OPS:  # or its file would not open
        raise too_many_ops()
    sheet = with_wires(sheet, max(len(sheet.names), top + piece.qubits))
    moved, bits = _with_own_bits(sheet.circuit, tuple(op.rewired(lambda wire: wire + top) for op in piece.ops))
    return replace(sheet, circuit=Circuit(len(sheet.names), (*ahead, *moved, *behind), bits))


def _with_own_bits(circuit: Circuit, ops: Ops) -> tuple[Ops, int]:
    """A pasted measurement must not overwrite another's reading. Also gives the number of bits in all."""
    if not circuit.bits and not any(op.when for op in ops):
        return tuple(replace(op, bit=None) for op in ops), 0
    taken = {op.written_bit for op in circuit.ops if op.gate == "measure"}
    fresh = count(max([circuit.bits, *(bit + 1 for op in (*circuit.ops, *ops) for bit in op.bits)]))
    new = {bit: next(fresh) for bit in sorted(taken & {op.written_bit for op in ops if op.gate == "measure"})}
    ops = tuple(
        replace(
            op,
            bit=new.get(op.written_bit, op.bit) if op.gate == "measure" else None,
            when=tuple((new.get(bit, bit), value) for bit, value in op.when),
        )
        for op in ops
    )
    bits = max([circuit.bits, *(bit + 1 for op in ops for bit in op.bits)])
    if bits > MOST_BITS:
        raise too_many_bits()
    return ops, bits


def from_bench(title: str, setup: Setup, draft: Ops) -> Sheet:
    """Spare wires come last, and are no part of the circuit yet."""
    ops = setup.ops_around(draft)
    names = [wire.full_name or f"{wire.name} {wire.meaning}" for wire in setup.wires if not wire.spare]
    if not names:
        raise BadInput(message("There is no circuit to open yet."))
    return from_game(title, names, tuple(op for op in ops if max(op.qubits) < len(names)))


def _is_decay(op: Op) -> bool:
    """A reset that acts only now and then is noise."""
    return op.gate == "reset" and op.decay > 0


def from_game(title: str, names: Sequence[str], ops: Ops) -> Sheet:
    """Of more than 16 wires, whole entangled groups are kept, so that what is shown stays true."""
    circuit = Circuit(len(names), ops)
    notice = tr("A copy of the game's circuit. Change it freely: the game stays as it is.")
    busy = {wire for op in ops for wire in op.qubits}
    kept: list[int] = []
    for group in sorted(entangled_groups(circuit), key=lambda group: group[0] not in busy):
        if len(group) > MOST_WIRES:
            raise BadInput(
                plural_message(
                    "This circuit joins {count} wire, and the Lab has 16.",
                    "This circuit joins {count} wires, and the Lab has 16.",
                    len(group),
                )
            )
        if len(kept) + len(group) <= MOST_WIRES:
            kept = sorted([*kept, *group])
    if len(kept) < len(names):
        notice += " " + tr_plural(
            "These are 16 of its {count} wire at most; no gate joins them to the rest.",
            "These are 16 of its {count} wires at most; no gate joins them to the rest.",
            len(names),
        )
    if any(op.error or op.decay for op in ops):
        notice += " " + tr("The game's own noise is left out.")
    clean = tuple(
        replace(op, error=0, decay=0).rewired(kept.index) for op in ops if op.target in kept and not _is_decay(op)
    )
    return Sheet(Circuit(len(kept), clean), tuple(one_line(names[wire], LONGEST_NAME) for wire in kept), title, notice)
