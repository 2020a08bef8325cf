"""The Lab's work and its undo, which covers wires, names and imports as well as gates."""

from collections.abc import Iterable
from dataclasses import replace

from quantumarcade.quantum.circuit import MOST_OPS, Circuit, Op, Ops
from quantumarcade.quantum.gates import NOISES
from quantumarcade.quantum.sheet import Sheet, numbered, too_many_ops
from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Draft, Edit
from quantumarcade.widgets.bench.setup import Setup, Tile, Wire
from quantumarcade.widgets.bench.sheets import barrier

BLANK = Sheet(Circuit(3), numbered(3))
_ONE_WIRE = ("h", "x", "y", "z", "s", "sdg", "t", "tdg", "sx", "sxdg", "p", "rx", "ry", "rz")
_PALETTE = (
    *map(Tile, _ONE_WIRE),
    Tile("x", controlled=True),
    *map(Tile, ("control", "anti", "swap", "measure", "reset", *NOISES, "note")),
)
_MOST_UNDOS = 500
_MOST_BOXES = 9  # in the palette, where the digits place them


def _palette(sheet: Sheet, boxes: Iterable[Op]) -> tuple[Tile, ...]:
    fitting = (op for op in boxes if len(op.targets) <= len(sheet.names))
    own = (
        Tile("box", box=op.box, height=len(op.targets), box_key=str(number))
        for number, op in enumerate(fitting, start=1)
    )
    return (*_PALETTE, Tile("barrier", pinned=barrier(len(sheet.names))), *own)


class SheetDraft(Draft):
    def __init__(self) -> None:
        super().__init__()
        self._sheets = [BLANK]
        self._later = list[Sheet]()
        self._last: Edit | None = None
        self._boxes: dict[str, Op] = {}  # by name. They outlast their circuit, to serve in the next
        self.lock("")

    @property
    def sheet(self) -> Sheet:
        return self._sheets[-1]

    @property
    def shown_sheet(self) -> Sheet:
        """During a drag, as if the gate were dropped."""
        return self._with_ops(self.preview.after) if self.preview else self.sheet

    def _with_ops(self, ops: Ops) -> Sheet:
        return replace(self.sheet, circuit=replace(self.sheet.circuit, ops=ops))

    @property
    def ops(self) -> Ops:
        return self.sheet.circuit.ops

    @property
    def edit(self) -> Edit | None:
        return self.preview or self._last

    @property
    def can_undo(self) -> bool:
        return len(self._sheets) > 1 and not self.setup.locked

    @property
    def can_redo(self) -> bool:
        return bool(self._later) and not self.setup.locked

    def lock(self, reason: str) -> None:
        # A name with brackets stands for a file's gate with angles, such as u3(…).
        self._boxes |= {op.box.name: op for op in self.ops if op.box and "(" not in op.box.name}
        self._boxes = dict([*self._boxes.items()][-_MOST_BOXES:])
        tip = tr("Click the name to change it.")
        self.setup = Setup(
            tuple(Wire(name, tip=tip) for name in self.sheet.names),
            palette=_palette(self.sheet, self._boxes.values()),
            locked=reason,
            refusal=lambda ops: str(too_many_ops()) if len(ops) > MOST_OPS else "",
            is_free_form=True,
        )

    def begin(self, sheet: Sheet) -> None:
        self._sheets = [sheet]
        self._later = []
        self._show()

    def change(self, sheet: Sheet) -> bool:
        if reason := self.setup.locked or self.setup.refusal(sheet.circuit.ops):
            self.refused.emit(reason)
            return False
        if sheet != self.sheet:
            self._push(sheet)
        self._show()
        return True

    def undo(self) -> None:
        if self.can_undo:
            self._later.append(self._sheets.pop())
            self._show()

    def redo(self) -> None:
        if self.can_redo:
            self._sheets.append(self._later.pop())
            self._show()

    def _record(self, edit: Edit) -> None:
        self._last = edit
        self._push(self._with_ops(edit.after))
        self.lock(self.setup.locked)

    def _push(self, sheet: Sheet) -> None:
        self._sheets = [*self._sheets[-_MOST_UNDOS:], sheet]
        self._later = []

    def _show(self) -> None:
        self.preview = None
        self._last = None
        self.lock(self.setup.locked)
        self.changed.emit()
