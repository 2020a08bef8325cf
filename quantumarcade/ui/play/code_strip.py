"""Above a game that began from a class code: the code, whole, for whoever comes late."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QWidget

from quantumarcade.engine.match import Match
from quantumarcade.text import tr
from quantumarcade.widgets.code_label import CodeLabel
from quantumarcade.widgets.controls import button, label


class CodeStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.caption = label(tr("Class code"), "dim")
        self.code = CodeLabel()
        self.no_hints = label(tr("Hints are off"), "dim")
        self.copy = button(tr("Copy"), lambda: QGuiApplication.clipboard().setText(self.code.text()), "link")
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 0, 12, 0)
        row.setSpacing(12)
        row.addWidget(self.caption)
        row.addWidget(self.code, 1)
        row.addWidget(self.no_hints)
        row.addWidget(self.copy)

    def show_match(self, match: Match) -> None:
        self.code.setText(match.code)
        for each in (self.caption, self.code, self.copy):
            each.setVisible(bool(match.code))
        self.no_hints.setVisible(not match.allows_hints)
        self.setVisible(bool(match.code) or not match.allows_hints)
