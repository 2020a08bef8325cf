"""Packs a circuit into columns, each gate as far left as it can go, and finds where a new one fits."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain

from quantumarcade.core.circuit import Op, Ops
from quantumarcade.widgets.bench.draft import Edit, inserted
from quantumarcade.widgets.bench.setup import Block, Piece, Section, Setup, Tile


@dataclass(frozen=True)
class Slot:
    wire: int
    column: int


def span(qubits: Iterable[int]) -> range:
    """The wires that a gate touches or crosses."""
    wires = list(qubits)
    return range(min(wires), max(wires) + 1)


class Columns:
    def __init__(self, setup: Setup, ops: Ops) -> None:
        self.setup, self.ops = setup, ops
        self.fixed: list[tuple[Piece, int]] = []
        self._free = [0] * len(setup.wires)
        self._pack_sections(setup.before)
        self.first_free = list(self._free)
        self.draft = [self._pack(op.qubits) for op in ops]
        self.next_free = list(self._free)
        if not setup.locked:
            self._free = [column + 1 for column in self._free]  # room for the next drop
        self._pack_sections(setup.after)
        self.count = max(self._free, default=0)

    def _pack_sections(self, sections: tuple[Section, ...]) -> None:
        for section in sections:
            self._free = [max(self._free)] * len(self._free)
            for piece in section:
                self.fixed.append((piece, self._pack(piece.qubits)))
                if isinstance(piece, Block) and piece in self.setup.opened:
                    self.fixed += [(gate, self._pack(piece.qubits)) for gate in piece.gates]

    def _pack(self, qubits: tuple[int, ...]) -> int:
        wires = span(qubits)
        column = max(self._free[wire] for wire in wires)
        for wire in wires:
            self._free[wire] = column + 1
        return column

    def draft_at(self, slot: Slot) -> int | None:
        hits = (i for i, op in enumerate(self.ops) if self.draft[i] == slot.column and slot.wire in op.qubits)
        return next(hits, None)

    def fixed_at(self, slot: Slot) -> Piece | None:
        hits = (piece for piece, column in self.fixed if column == slot.column and slot.wire in span(piece.qubits))
        return next(hits, None)

    def slot_of(self, index: int) -> Slot:
        return Slot(self.ops[index].target, self.draft[index])

    def insertion(self, op: Op, column: int, before: Ops) -> Edit:
        """Puts the gate ahead of whatever the draft has on its wires from this column on."""
        later = (
            index
            for index, other in enumerate(self.ops)
            if self.draft[index] >= column and set(other.qubits) & set(op.qubits)
        )
        index = next(later, len(self.ops))
        return Edit(before, inserted(self.ops, index, op), index)

    def placement(self, tile: Tile, slot: Slot) -> Edit:
        """A new gate. A controlled one takes the nearest wire that the rules allow as its control."""
        others = [wire for wire in range(len(self.setup.wires)) if wire != slot.wire]
        others.sort(key=lambda wire: abs(wire - slot.wire))
        controls = others if tile.controlled and others else [slot.wire]
        kept = tuple(op for op in self.ops if not self.setup.displaces(tile.op(slot.wire), op))
        rest = self if kept == self.ops else Columns(self.setup, kept)
        edits = (rest.insertion(tile.op(slot.wire, control), slot.column, self.ops) for control in controls)
        nearest = next(edits)
        return next((edit for edit in chain([nearest], edits) if not self.setup.refusal(edit.after)), nearest)


def with_end_moved(op: Op, held: int, wire: int) -> Op:
    """Moves the end that is on wire `held`. If another end is already there, the two change places."""
    swap = {held: wire, wire: held}
    *controls, target = (swap.get(qubit, qubit) for qubit in op.qubits)
    return replace(op, target=target, controls=tuple(controls))
