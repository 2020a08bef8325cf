"""Makes a box of the selected gates, shows what one holds, or inverts them."""

from collections.abc import Callable
from functools import partial
from itertools import count

from quantumarcade.errors import BadInput
from quantumarcade.quantum.boxes import boxed, inverse, opened, require_gates
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.sheet_gates import LONGEST_NAME
from quantumarcade.text import one_line, tr
from quantumarcade.ui.lab.box_sheet import BoxSheet
from quantumarcade.ui.lab.name_sheet import NameSheet
from quantumarcade.ui.lab.selection import Selection
from quantumarcade.widgets.bench.bench import Bench
from quantumarcade.widgets.bench.draft import Edit


class Boxing:
    def __init__(self, bench: Bench, selection: Selection) -> None:
        self._bench = bench
        self._draft = bench.draft
        self._selection = selection

    def make(self) -> None:
        ahead, inside, behind = self._parts()
        try:
            require_gates(inside)
        except BadInput as error:
            self._draft.refused.emit(str(error))
            return
        taken = {op.box.name for op in (*ahead, *behind) if op.box}
        suggestion = next(name for number in count(1) if (name := tr("Box {number}", number=number)) not in taken)
        sheet = NameSheet(tr("Name the box"), suggestion, LONGEST_NAME, tr("Make the box"), self._bench.window())
        sheet.objection = lambda name: tr("Another box has that name.") if name in taken else ""
        sheet.named.connect(partial(self._box, suggestion))
        sheet.ask()

    def _box(self, suggestion: str, name: str) -> None:
        self._replace(lambda ops: (boxed(ops, one_line(name, LONGEST_NAME) or suggestion),))

    def open(self) -> None:
        op = next((each for each in self._parts()[1] if each.box), None)
        if op is None or op.box is None:
            self._draft.refused.emit(tr("Click a box first."))
            return
        names = [self._draft.setup.wires[wire].name for wire in op.targets]
        parts = self._parts()
        BoxSheet(op.box, names, lambda: self._replace(opened, parts), self._bench.window())

    def invert(self) -> None:
        self._replace(_inverse_of_gates)

    def _parts(self) -> tuple[Ops, Ops, Ops]:
        self._bench.finished_ops()
        return self._selection.cut_out()

    def _replace(self, change: Callable[[Ops], Ops], parts: tuple[Ops, Ops, Ops] | None = None) -> None:
        ahead, inside, behind = parts or self._parts()
        try:
            changed = change(inside)
        except BadInput as error:
            self._draft.refused.emit(str(error))
            return
        index = len(ahead) if len(changed) == 1 else None
        self._bench.editor.setFocus()
        if self._draft.commit(Edit(self._draft.ops, (*ahead, *changed, *behind), index)):
            self._bench.editor.set_cursor(None if index is None else self._bench.editor.settled.slot_of(index))


def _inverse_of_gates(ops: Ops) -> Ops:
    require_gates(ops)
    return inverse(ops)
