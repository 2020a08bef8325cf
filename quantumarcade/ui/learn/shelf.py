"""The list of lessons that were opened from files or made in the Lab."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QVBoxLayout, QWidget

from quantumarcade.storage.own_lessons import OwnLesson
from quantumarcade.text import isolated, tr
from quantumarcade.widgets.controls import Action, ActionRow, Panel, button, centre_in, label


class Shelf(QWidget):
    chosen = Signal(object)  # an OwnLesson
    removed = Signal(object)
    open_wanted = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._listed: Sequence[OwnLesson] = ()
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Your lessons"))
        self.list.setStyleSheet("QListWidget { font-size: 18px; border: none; } QListWidget::item { padding: 10px; }")
        self.list.itemActivated.connect(self._play)
        self.buttons = ActionRow()
        about = tr("A lesson stays here once you have opened its file. To make one, build its solution in the Lab.")
        heading = QHBoxLayout()
        heading.addWidget(label(tr("Your lessons"), "title"), 1)
        heading.addWidget(button(tr("All lessons"), self.closed.emit))
        panel = Panel()
        panel.setMaximumWidth(860)
        column = QVBoxLayout(panel)
        column.setContentsMargins(20, 14, 20, 16)
        column.addLayout(heading)
        for each in (label(about, "dim", wrap=True), self.list, self.buttons):
            column.addWidget(each)
        centre_in(self, (panel, 1))
        self.setFocusProxy(self.list)

    def show_lessons(self, listed: Sequence[OwnLesson]) -> None:
        self._listed = listed
        self.list.clear()
        for each in listed:
            self.list.addItem(
                f"{'★' * each.stars}{'☆' * (3 - each.stars)}   {isolated(each.title)}   ({isolated(each.source)})"
            )
        self.list.setCurrentRow(0)
        self._offer()

    def _offer(self) -> None:
        has_any = bool(self._listed)
        self.buttons.offer(
            [
                Action("remove", tr("Remove…"), self._ask_to_remove, enabled=has_any),
                Action("open", tr("Open a lesson…"), self.open_wanted.emit, primary=not has_any),
                Action("play", tr("Play"), self._play, primary=has_any, enabled=has_any),
            ]
        )

    def _play(self) -> None:
        self.chosen.emit(self._listed[self.list.currentRow()])

    def _ask_to_remove(self) -> None:
        entry = self._listed[self.list.currentRow()]
        remove = Action(
            "confirm", tr("Remove “{title}” and its stars", title=entry.title[:24]), lambda: self.removed.emit(entry)
        )
        self.buttons.offer([Action("keep", tr("Keep it"), self._offer, primary=True), remove])
