"""Whose turn it is, what to do now, the scores, a sentence on the last gate, and the actions."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QStringListModel, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QListView, QVBoxLayout, QWidget

from quantumarcade.engine.sides import seat_letter
from quantumarcade.text import tr
from quantumarcade.widgets.controls import ActionRow, FitLabel, Panel
from quantumarcade.widgets.paint import LEFT, RIGHT, TOP_LEFT, WRAP, Painter, text_width
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.table.note import Note

_HISTORY_NEEDS = 340  # pixels of panel height, beside the scores
_ROOMY = 350


@dataclass(frozen=True)
class Score:
    name: str
    value: str
    active: bool = False
    out: bool = False
    detail: str = ""  # in small print, before the value


class Scoreboard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scores: Sequence[Score] = ()
        self._row_height = 28
        self.setAccessibleName(tr("Scores"))

    @property
    def _columns(self) -> int:
        return 1 if len(self.scores) <= 3 else 2

    def show_scores(self, scores: Sequence[Score], roomy: bool) -> None:
        self.scores = scores
        self._row_height = 28 if roomy and len(scores) < 3 else 24
        self.setFixedHeight(self._row_height * -(-len(scores) // self._columns))
        self.setAccessibleDescription(
            ", ".join(f"{score.name}: {score.value} {score.detail}".strip() for score in scores)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() / self._columns
        size = 14 if self._columns == 1 else 12
        with Painter(self) as painter:
            for seat, score in enumerate(self.scores):
                row, column = divmod(seat, self._columns)
                rect = QRectF(column * width, row * self._row_height, width, self._row_height)
                painter.setOpacity(0.45 if score.out else 1)
                if score.active:
                    painter.box(rect, 7, "raised")
                painter.badge(QPointF(rect.left() + 14, rect.center().y()), 9.5, seat)
                value_width = text_width(score.value, size, True) + 9
                painter.text(rect.adjusted(0, 0, -value_width - 8, 0), score.detail, 12, "dim", align=RIGHT)
                value_width += text_width(score.detail, 12) + 12 * bool(score.detail)
                room = rect.adjusted(28, 0, -value_width, 0)
                name = score.name
                if text_width(name, size - 1) > room.width():
                    name = name.removesuffix(f" {seat_letter(seat)}")  # the badge says it too
                if text_width(name, 9) > room.width():
                    name = name.partition(" · ")[0]
                painter.text(room, name, size, align=LEFT)
                painter.text(rect.adjusted(0, 0, -6, 0), score.value, size, bold=True, align=RIGHT)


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
        self.scoreboard = Scoreboard()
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
            (self.scoreboard, 0),
            (self._history_view, 20),
            (note, 50),
        ):
            self._column.addWidget(widget, stretch)
        self._column.insertStretch(4, 1)
        self._column.addWidget(self.buttons)
        self.setMinimumWidth(280)

    def _make_history_view(self) -> QListView:
        view = QListView()
        view.setProperty("kind", "log")
        view.setAccessibleName(tr("History"))
        view.setModel(self.history)
        view.setWordWrap(True)
        view.setLayoutMode(QListView.LayoutMode.Batched)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        view.setSelectionMode(QListView.SelectionMode.NoSelection)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setMinimumHeight(40)
        view.hide()
        return view

    def show_status(self, headline: str, prompt: str) -> None:
        self.headline.setText(headline)
        self.prompt.setText(prompt)

    def show_scores(self, scores: Sequence[Score]) -> None:
        self.scoreboard.show_scores(scores, roomy=self.height() >= _ROOMY)
        self._history_view.setVisible(self.height() >= _HISTORY_NEEDS + self.scoreboard.height())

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
        self.show_scores(self.scoreboard.scores)
