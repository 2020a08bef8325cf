"""Packs a circuit into columns, each gate as far left as it can go, and finds where a new one fits."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, combinations

from quantumarcade.quantum.circuit import Op, Ops, Packer
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.bench.draft import Edit, inserted, removal, without
from quantumarcade.widgets.bench.setup import Fixed, Section, Setup, Tile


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
        self.setup = setup
        self.ops = ops
        self.fixed: list[tuple[Fixed, int]] = []
        packer = Packer(len(setup.wires))
        self._packer = packer
        self._pack_sections(setup.before)
        self.first_free = list(packer.free)
        self.draft = [packer.column_for(op.qubits, op.bits) for op in ops]
        self.next_free = list(packer.free)
        if not setup.locked:
            packer.free = [column + 1 for column in packer.free]  # room for the next drop
        self._pack_sections(setup.after)
        self.count = max(packer.free, default=0)

    def _pack_sections(self, sections: tuple[Section, ...]) -> None:
        packer = self._packer
        for section in sections:
            packer.free = [max(packer.free)] * len(packer.free)
            for piece in section:
                self.fixed.append((piece, packer.column_for(piece.qubits)))

    def draft_at(self, slot: Slot) -> int | None:
        hits = (i for i, op in enumerate(self.ops) if self.draft[i] == slot.column and slot.wire in op.qubits)
        return next(hits, None)

    def fixed_at(self, slot: Slot) -> Fixed | None:
        hits = (piece for piece, column in self.fixed if column == slot.column and slot.wire in span(piece.qubits))
        return next(hits, None)

    def slot_of(self, index: int) -> Slot:
        return Slot(self.ops[index].target, self.draft[index])

    def ahead_of(self, column: int) -> Ops:
        return tuple(op for op, at in zip(self.ops, self.draft, strict=True) if at < column)

    def from_column(self, column: int) -> Ops:
        return tuple(op for op, at in zip(self.ops, self.draft, strict=True) if at >= column)

    def insertion(self, op: Op, column: int, before: Ops) -> Edit:
        """Puts the gate ahead of whatever the draft has in its way from this column on."""
        return _fitted(op, self.ops, [at < column for at in self.draft], before)

    def _replacement(self, index: int, op: Op, column: int, passes: bool) -> Edit:
        """Takes a gate off, and puts `op` in this column: with `passes`, after a gate there that it was ahead of."""
        old = self.ops[index]
        ahead = [
            at < column or (passes and at == column and _meet(old, other))
            for other, at in zip(self.ops, self.draft, strict=True)
        ]
        return _fitted(op, without(self.ops, index), ahead[:index] + ahead[index + 1 :], self.ops)

    def move(self, index: int, held: int, goal: Slot) -> Edit:
        """Moves the end that is on wire `held`. If another end is already there, the two change places."""
        swap = {held: goal.wire, goal.wire: held}
        moved = self.ops[index]
        if moved.box and held in moved.targets:  # it keeps its shape, and stops at the top and bottom wires
            room = range(-min(moved.targets), len(self.setup.wires) - max(moved.targets))
            shift = min(max(room[0], goal.wire - held), room[-1])
            swap = {wire: wire + shift for wire in moved.targets}
            left = [wire for wire in swap if wire not in swap.values()]  # for controls that were in its way
            swap |= zip([wire for wire in swap.values() if wire not in swap], left, strict=True)
        if all(tile.pinned != moved for tile in self.setup.palette):
            moved = moved.rewired(lambda wire: swap.get(wire, wire))
        return self._replacement(index, moved, goal.column, passes=goal.column > self.draft[index])

    def removal(self, index: int, held: int) -> Edit:
        """Of the gate, or in free form of just the control that is on wire `held`."""
        op = self.ops[index]
        rest = without(self.ops, index)
        if held in op.targets or not self.setup.is_free_form:
            return removal(self.ops, index)
        controls, anti = (tuple(wire for wire in wires if wire != held) for wires in (op.controls, op.anti))
        return Edit(self.ops, inserted(rest, index, replace(op, controls=controls, anti=anti)), index)

    def placement(self, tile: Tile, slot: Slot) -> Edit:
        """A new gate. One with two ends takes its wire's partner, or else the nearest wire that the rules allow."""
        if tile.is_control:
            return self._with_control(tile, slot)
        slot = Slot(min(slot.wire, len(self.setup.wires) - tile.height), slot.column)
        others = [wire for wire in range(len(self.setup.wires)) if wire != slot.wire]
        if tile.other_ends > len(others):
            problem = tr_plural("That gate needs {count} wire.", "That gate needs {count} wires.", tile.other_ends + 1)
            return Edit(self.ops, self.ops, problem=problem)
        partner = self.setup.partners[slot.wire] if self.setup.partners else None
        others.sort(key=lambda wire: (wire != partner, abs(wire - slot.wire)))
        kept = tuple(op for op in self.ops if not self.setup.displaces(tile.op(slot.wire), op))
        rest = self if len(kept) == len(self.ops) else Columns(self.setup, kept)
        # At the end of its own wire, it also follows all that is on its other wire.
        is_wide = tile.has_two_ends or tile.pinned is not None or tile.height > 1
        column = self.count if is_wide and slot.column >= self.next_free[slot.wire] else slot.column
        edits = (
            rest.insertion(tile.op(slot.wire, *ends), column, self.ops)
            for ends in combinations(others, tile.other_ends)
        )
        nearest = next(edits)
        return next((edit for edit in chain([nearest], edits) if not self.setup.refusal(edit.after)), nearest)

    def _with_control(self, tile: Tile, slot: Slot) -> Edit:
        """It joins the nearest gate in its column, or else one that has slid left from there."""
        reached = {
            wire: index for index, op in enumerate(self.ops) if self.draft[index] <= slot.column for wire in op.qubits
        }
        near = [
            (
                slot.wire in (op.anti if tile.gate == "anti" else op.controls),  # a gate with that dot comes last
                self.draft[index] < slot.column,
                min(abs(wire - slot.wire) for wire in op.qubits),
                index,
            )
            for index, op in ((index, self.ops[index]) for index in set(reached.values()))
            if slot.wire not in op.targets and op.is_reversible and all(reached[wire] == index for wire in op.qubits)
        ]
        if not near:
            problem = tr("A control needs a gate to act on. Drop it above or below a gate on another wire.")
            return Edit(self.ops, self.ops, problem=problem)
        index = min(near)[-1]
        op = self.removal(index, slot.wire).after[index]
        if tile.gate == "anti":
            op = replace(op, anti=(*op.anti, slot.wire))
        else:
            op = replace(op, controls=(*op.controls, slot.wire))
        column = slot.column + (self.draft_at(slot) not in (None, index))  # on a taken slot, it follows that gate
        return self._replacement(index, op, column, passes=False)


def _meet(one: Op, other: Op) -> bool:
    """Whether their order shows, or matters."""
    ours = one.qubits
    theirs = other.qubits
    return (min(ours) <= max(theirs) and min(theirs) <= max(ours)) or bool(set(one.bits) & set(other.bits))


def _fitted(op: Op, ops: Ops, ahead: list[bool], before: Ops) -> Edit:
    """Keeps the draft's order where it can: that is the order in which a move is written."""
    in_the_way = [index for index, other in enumerate(ops) if _meet(op, other)]
    index = next((each for each in in_the_way if not ahead[each]), len(ops))
    if any(ahead[each] for each in in_the_way if each > index):
        ops = tuple(ops[each] for each in sorted(range(len(ops)), key=lambda k: not ahead[k]))
        index = sum(ahead)
    return Edit(before, inserted(ops, index, op), index)
