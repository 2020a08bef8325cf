"""Beside the Lab's circuit: what to look for, Miso's note, and Run."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from quantumarcade.quantum.sheet import Sheet
from quantumarcade.text import tr
from quantumarcade.ui.lab.note_box import NoteBox
from quantumarcade.widgets.controls import FitLabel
from quantumarcade.widgets.kit.buttons import BigButtons
from quantumarcade.widgets.paint import TOP_LEFT, WRAP


class LabPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.notice = FitLabel(14, align=TOP_LEFT | WRAP)
        self.note = NoteBox()
        self.buttons = BigButtons()
        self.note.setMaximumHeight(220)
        self.buttons.setFixedHeight(56)
        column = QVBoxLayout(self)
        column.setContentsMargins(2, 4, 0, 0)
        column.setSpacing(8)
        column.addWidget(self.notice, 6)
        column.addWidget(self.note, 7)
        column.addWidget(self.buttons)
        self.setMinimumWidth(300)

    def show_sheet(self, sheet: Sheet) -> None:
        welcome = tr(
            "Drag gates onto the wires and watch what changes. Or paste OpenQASM or a Quirk link, or drop a file here."
        )
        self.notice.setText(sheet.notice if sheet.notice or sheet.circuit.bits else welcome)
