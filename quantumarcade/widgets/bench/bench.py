"""The bench as a panel: a row of gates above a circuit."""

from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from quantumarcade.quantum.circuit import Op
from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.editing import Editing
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.grid import HEADER, LOWEST_ROW
from quantumarcade.widgets.bench.guide import Guide
from quantumarcade.widgets.bench.palette import Palette
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.controls import FitLabel, draw_panel, icon_button
from quantumarcade.widgets.paint import RIGHT


class Bench(Editing):
    def __init__(self, draft: Draft | None = None) -> None:
        draft = draft or Draft()
        super().__init__(draft, Palette(draft), CircuitEditor(draft), icon_button("undo", tr("Undo")))
        self.status = FitLabel(13, "dim", align=RIGHT)
        self.redo_button = icon_button("redo", tr("Redo"), self.redo)
        self._lay_out()
        self.guide = Guide(self, self.gates, self.editor)
        self.angle_editor.raise_()

    def _lay_out(self) -> None:
        header = QHBoxLayout()
        self.header = header
        header.setSpacing(2)
        header.addWidget(self.gates, 1)
        header.addWidget(self.status)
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

    def set_up(self, setup: Setup) -> None:
        super().set_up(setup)
        self._fit_status()

    def show_guide(self, op: Op | None, text: str = "") -> None:
        self.guide.point(None if self.draft.preview else op, text, is_first=not self.draft.ops)

    def _enable_history_buttons(self) -> None:
        super()._enable_history_buttons()
        self.redo_button.setEnabled(self.draft.can_redo)

    def paintEvent(self, event: QPaintEvent) -> None:
        draw_panel(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.guide.setGeometry(self.rect())
        self._fit_status()

    def _fit_status(self) -> None:
        """It has what the gates and the three buttons leave."""
        self.status.setFixedWidth(min(240, max(96, self.width() - self.gates.full_width - 130)))
