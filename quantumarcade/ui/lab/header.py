"""Above the Lab: the circuit's title, and where circuits come from and go."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from quantumarcade.learn.examples import examples
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.text import tr
from quantumarcade.ui.lab.exports import EXPORTS
from quantumarcade.widgets.controls import button, dropdown
from quantumarcade.widgets.paint import text_width

_TITLE_SIZES = (22, 18, 15)


class LabHeader(QWidget):
    example_chosen = Signal(object)
    export_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.title = QLineEdit(placeholderText=tr("Name this circuit"), maxLength=80)
        self.title.setProperty("kind", "title")
        self.title.setAccessibleName(tr("The circuit's title"))
        self.examples = dropdown(tr("Examples"), "pill")
        self.new = button(tr("New"), kind="pill")
        self.open = button(tr("Open…"), kind="pill", tip=tr("OpenQASM, Quirk, or a Lab circuit"))
        self.save = button(tr("Save…"), kind="pill")
        self.exports = dropdown(tr("Export"), "pill")
        self.report = button(tr("Report…"), kind="pill", tip=tr("One PDF with the circuit and all its results"))
        self.make_lesson = button(tr("Make a lesson…"), kind="pill")
        self.title.textChanged.connect(self._fit_title)
        self._fill_menus()
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 0, 0, 0)
        row.setSpacing(6)
        row.addWidget(self.title, 1)
        for each in (self.examples, self.new, self.open, self.save, self.exports, self.report, self.make_lesson):
            row.addWidget(each)

    def _fill_menus(self) -> None:
        for example in examples():
            sheet = example.reworded(tr)
            self.examples.menu().addAction(sheet.title, partial(self.example_chosen.emit, sheet))
        for group in EXPORTS:
            self.exports.menu().addSeparator()
            for export in group:
                text = tr(export.label) + "…" * bool(export.file)
                self.exports.menu().addAction(text, partial(self.export_chosen.emit, export))

    def _fit_title(self) -> None:
        room = self.title.width() - 8
        fitting = (size for size in _TITLE_SIZES if text_width(self.title.text(), size, heavy=True) <= room)
        style = f"font-size: {next(fitting, _TITLE_SIZES[-1])}px"
        if style != self.title.styleSheet():
            self.title.setStyleSheet(style)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_title()

    def show_sheet(self, sheet: Sheet) -> None:
        if self.title.text() != sheet.title:
            self.title.setText(sheet.title)
            self.title.setCursorPosition(0)
