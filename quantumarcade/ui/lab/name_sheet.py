"""Asks for one name: a box's, or the author's of a report."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from quantumarcade.text import one_line, tr
from quantumarcade.widgets.controls import button, label
from quantumarcade.widgets.popup import Popup


class NameSheet(Popup):
    named = Signal(str)

    def __init__(self, title: str, name: str, longest: int, action: str, window: QWidget) -> None:
        super().__init__(title, window)
        self.objection: Callable[[str], str] = lambda _: ""
        self.box = QLineEdit(name, maxLength=longest)
        self.box.setAccessibleName(title)
        self.box.returnPressed.connect(self._confirm)
        self._problem = label(kind="problem", wrap=True)
        row = QHBoxLayout()
        row.addWidget(self._problem, 1)
        row.addWidget(button(tr("Cancel"), self.close))
        row.addWidget(button(action, self._confirm, "primary"))
        self.column.addWidget(self.box)
        self.column.addLayout(row)

    def ask(self) -> None:
        self.pop_up(480, self.box)
        self.box.selectAll()

    def _confirm(self) -> None:
        name = one_line(self.box.text(), self.box.maxLength())
        self._problem.setText(self.objection(name))
        if not self._problem.text():
            self.close()
            self.named.emit(name)
