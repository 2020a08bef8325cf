"""The Lab's side panel: what the circuit is, where circuits come from and go, a note, and Run."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QMenu, QPushButton, QVBoxLayout

from quantumarcade.learn.examples import examples
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.text import tr
from quantumarcade.ui.lab.exports import EXPORTS
from quantumarcade.widgets.controls import ActionRow, FitLabel, Panel, button
from quantumarcade.widgets.note_box import NoteBox
from quantumarcade.widgets.paint import TOP_LEFT, WRAP


class LabPanel(Panel):
    example_chosen = Signal(object)
    export_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.title = QLineEdit(placeholderText=tr("Name this circuit"), maxLength=80)
        self.title.setProperty("kind", "title")
        self.title.setAccessibleName(tr("The circuit's title"))
        self.notice = FitLabel(13, "dim", align=TOP_LEFT | WRAP)
        self.note = NoteBox()
        self.buttons = ActionRow()
        self.new = button(tr("New"))
        self.open = button(tr("Open…"), tip=tr("OpenQASM, Quirk, or a Lab circuit"))
        self.make_lesson = button(tr("Make a lesson from this circuit…"))
        self.examples = self._dropdown(tr("Examples"))
        self.exports = self._dropdown(tr("Export"))
        for example in examples():
            sheet = example.reworded(tr)
            self.examples.menu().addAction(sheet.title, partial(self.example_chosen.emit, sheet))
        for group in EXPORTS:
            self.exports.menu().addSeparator()
            for export in group:
                text = tr(export.label) + "…" * bool(export.file)
                self.exports.menu().addAction(text, partial(self.export_chosen.emit, export))

        files = QGridLayout()
        for place, each in enumerate((self.examples, self.new, self.open, self.exports)):
            files.addWidget(each, *divmod(place, 2))
        files.addWidget(self.make_lesson, 2, 0, 1, 2)
        self.note.setMaximumHeight(200)
        self.buttons.setFixedHeight(38)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 12)
        column.setSpacing(6)
        column.addWidget(self.title)
        column.addWidget(self.notice, 4)
        column.addLayout(files)
        column.addWidget(self.note, 5)
        column.addWidget(self.buttons)
        self.setMinimumWidth(280)

    def _dropdown(self, text: str) -> QPushButton:
        made = button(text)
        made.setProperty("drops", True)
        made.setMenu(QMenu(made))
        return made

    def show_sheet(self, sheet: Sheet) -> None:
        if self.title.text() != sheet.title:
            self.title.setText(sheet.title)
            self.title.setCursorPosition(0)
        welcome = tr(
            "Drag gates onto the wires and watch what changes. Or paste OpenQASM or a Quirk link, or drop a file here."
        )
        self.notice.setText(sheet.notice if sheet.notice or sheet.circuit.bits else welcome)
