"""Whose turn it is, what to do now, what a bot says, a sentence on the last gate, and the actions."""

from collections.abc import Sequence

from PySide6.QtCore import QStringListModel
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QListView, QVBoxLayout, QWidget

from quantumarcade.widgets.controls import ActionRow, FitLabel, Panel
from quantumarcade.widgets.kit.history import history_view
from quantumarcade.widgets.paint import TOP_LEFT, WRAP
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.table.bot_corner import BotCorner
from quantumarcade.widgets.table.note import Note

_HISTORY_NEEDS = 400  # pixels of panel height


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


class SidePanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.headline = FitLabel(19, bold=True)
        self.prompt = FitLabel(13, "dim", align=TOP_LEFT | WRAP)
        self.bot_corner = BotCorner()
        note = NoteBox()
        self.note = note
        self.note_text = note.text
        self.hint = ActionRow("chip")
        note.heading.addWidget(self.hint)
        self.buttons = ActionRow()
        self.history = QStringListModel(self)
        self._history_view = self._make_history_view()

        note.setMaximumHeight(150)
        self.headline.setFixedHeight(27)
        self.prompt.setMinimumHeight(36)
        self.prompt.setMaximumHeight(64)
        self.buttons.setFixedHeight(38)
        heading = QWidget()
        self._heading_row = QHBoxLayout(heading)
        self._heading_row.setContentsMargins(0, 0, 0, 0)
        self._heading_row.setSpacing(2)
        self._heading_row.addWidget(self.headline, 1)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(14, 10, 14, 12)
        self._column.setSpacing(6)
        for widget, stretch in (
            (heading, 0),
            (self.prompt, 30),
            (self.bot_corner, 25),
            (self._history_view, 20),
            (note, 50),
        ):
            self._column.addWidget(widget, stretch)
        self._column.insertStretch(4, 1)
        self._column.addWidget(self.buttons)
        self.setMinimumWidth(280)

    def _make_history_view(self) -> QListView:
        view = history_view(self.history)
        view.setMinimumHeight(40)
        view.hide()
        return view

    def show_status(self, headline: str, prompt: str) -> None:
        self.headline.setText(headline)
        self.prompt.setText(prompt)

    def show_note(self, note: Note) -> None:
        self.note.show_note(note)

    def show_history(self, lines: Sequence[str]) -> None:
        self.history.setStringList(list(reversed(lines)))

    def add_to_headline(self, widget: QWidget) -> None:
        widget.setFixedSize(self.headline.height(), self.headline.height())
        self._heading_row.addWidget(widget)

    def add_footer(self, widget: QWidget) -> None:
        self._column.addWidget(widget)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._history_view.setVisible(self.height() >= _HISTORY_NEEDS)
