"""Asks what a report should say beside the results."""

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from quantumarcade.text import tr
from quantumarcade.ui.lab.name_sheet import NameSheet


class ReportSheet(NameSheet):
    def __init__(self, author: str, conclusion: str, has_table: bool | None, window: QWidget) -> None:
        """`has_table` is None if nothing is pinned."""
        super().__init__(tr("Whose report is it?"), author, 80, tr("Save the report…"), window)
        self.conclusion = QPlainTextEdit(conclusion, placeholderText=tr("Your conclusion"), tabChangesFocus=True)
        self.conclusion.setProperty("kind", "field")
        self.conclusion.setAccessibleName(tr("Your conclusion"))
        self.conclusion.setFixedHeight(130)
        self.table = QCheckBox(tr("With the pinned results"))
        self.table.setChecked(bool(has_table))
        self.column.insertWidget(2, self.conclusion)
        self.column.insertWidget(3, self.table)
        self.table.setVisible(has_table is not None)
        self.setTabOrder(self.box, self.conclusion)
        self.setTabOrder(self.conclusion, self.table)
