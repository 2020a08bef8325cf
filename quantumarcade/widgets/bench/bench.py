"""The bench as a panel: a row of gates above a circuit."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.editing import Editing
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.grid import HEADER, LOWEST_ROW
from quantumarcade.widgets.bench.palette import Palette
from quantumarcade.widgets.controls import draw_panel, icon_button


class Bench(Editing):
    def __init__(self, draft: Draft | None = None) -> None:
        draft = draft or Draft()
        super().__init__(draft, Palette(draft), CircuitEditor(draft), icon_button("undo", tr("Undo")))
        self.redo_button = icon_button("redo", tr("Redo"), self.redo)
        self._lay_out()
        self.angle_editor.raise_()

    def _lay_out(self) -> None:
        header = QHBoxLayout()
        header.setSpacing(2)
        header.addWidget(self.gates, 1)
        header.addSpacing(4)
        header.addWidget(self.undo_button)
        header.addWidget(self.redo_button)
        column = QVBoxLayout(self)
        self.column = column
        column.setContentsMargins(12, 8, 12, 6)
        column.setSpacing(2)
        column.addLayout(header)
        column.addWidget(self.editor, 1)
        self.setMinimumWidth(480)

    @staticmethod
    def height_for(wires: int) -> int:
        """Without scrolling."""
        return 64 + HEADER + LOWEST_ROW * wires

    def _enable_history_buttons(self) -> None:
        super()._enable_history_buttons()
        self.redo_button.setEnabled(self.draft.can_redo)

    def paintEvent(self, event: QPaintEvent) -> None:
        draw_panel(self)
