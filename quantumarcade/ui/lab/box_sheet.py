"""Shows what is inside a box."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QHBoxLayout, QWidget

from quantumarcade.quantum.circuit import Box
from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.setup import Fixed, Setup, Wire
from quantumarcade.widgets.controls import button
from quantumarcade.widgets.popup import Popup

_MOST_SHOWN = 2000  # gates


class BoxSheet(Popup):
    def __init__(self, box: Box, wires: Sequence[str], unpack: Callable[[], None], window: QWidget) -> None:
        title = tr("Inside {box}", box=box.name)
        super().__init__(title, window)
        draft = Draft(self)
        gates = tuple(Fixed(op, bright=True, tip=title) for op in box.body[:_MOST_SHOWN])
        draft.reset(Setup(tuple(map(Wire, wires)), (gates,), locked=title))
        self.editor = CircuitEditor(draft)
        self.editor.setFixedHeight(min(420, 40 + 56 * len(wires)))
        self.editor.lay_out()
        self.unpack = button(tr("Put its gates in its place"), self.close)
        self.unpack.clicked.connect(lambda: unpack())
        back = button(tr("Close"), self.close, "primary")
        row = QHBoxLayout()
        row.addStretch(1)
        row.addWidget(self.unpack)
        row.addWidget(back)
        self.column.addWidget(self.editor)
        self.column.addLayout(row)
        self.pop_up(860, back)
