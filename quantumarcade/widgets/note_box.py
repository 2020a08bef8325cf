"""A note under its heading, for the Lab and the lessons."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from quantumarcade.widgets.controls import FitLabel, Panel
from quantumarcade.widgets.paint import TOP_LEFT, WRAP
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.table.note import Note


class NoteBox(Panel):
    def __init__(self) -> None:
        super().__init__("raised")
        self.title = FitLabel(11, "accent_text", bold=True)
        self.text = FitLabel(13, align=TOP_LEFT | WRAP)
        self.setMinimumHeight(74)
        inside = QVBoxLayout(self)
        inside.setContentsMargins(12, 5, 5, 5)
        inside.setSpacing(0)
        self.heading = QHBoxLayout()
        self.heading.addWidget(self.title, 1)
        self.title.setFixedHeight(22)
        inside.addLayout(self.heading)
        inside.addWidget(self.text, 1)

    def show_note(self, note: Note) -> None:
        self.title.setText(note.title.upper())
        self.title.set_role("bad" if note.is_problem else "accent_text")
        self.text.setText(note.text)

    def tell(self, note: Note) -> None:
        """Shows it, and has it read aloud."""
        if note.text != self.text.text():
            announce(self, note.text)
        self.show_note(note)
