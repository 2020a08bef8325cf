"""Asks what to do with work that could not be saved, before the window closes."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from quantumarcade.engine.game import Game
from quantumarcade.errors import BadInput
from quantumarcade.storage.folder import EARLIER, DataFolder
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.controls import button, label
from quantumarcade.widgets.file_dialogs import ask_for_folder
from quantumarcade.widgets.speech import announce

_WORK = {
    "lab": phrase("The Lab's circuit"),
    "progress": phrase("The lessons' stars"),
    "puzzles": phrase("Results of practice, Rush and the daily puzzle"),
    "lessons": phrase("Your lessons"),
    "records": phrase("Best scores, stakes and beaten bots"),
    "players": phrase("The list of players"),
    "homework": phrase("Homework"),
    "work": phrase("Answers to lessons"),
    "settings": phrase("Settings"),
    "jobs": phrase("The list of jobs"),
}


class QuitQuestion(QDialog):
    """Accepted once the window may close. Esc goes back to it."""

    def __init__(self, folder: DataFolder, games: Mapping[str, Game], window: QWidget) -> None:
        super().__init__(window)
        self._folder = folder
        self._games = games
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Quantum Arcade"))
        self.work = label(wrap=True)
        self.problem = label(wrap=True)
        self.again = button(tr("Try again"), self._try_again, "primary")
        self.elsewhere = button(tr("Save elsewhere…"), self._ask_where)
        self.anyway = button(tr("Quit anyway"), self.accept)
        self.back = button(tr("Go back"), self.reject)
        advice = tr(
            "Save elsewhere makes a folder in a place that you choose, such as a USB stick, and quits. "
            "Open its games and circuits later, or copy all that it holds into the data folder."
        )
        row = QHBoxLayout()
        row.addWidget(self.anyway)
        row.addStretch(1)
        for each in (self.back, self.elsewhere, self.again):
            row.addWidget(each)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 18, 22, 18)
        column.setSpacing(12)
        for text in (label(tr("Some work is not saved"), "title"), self.work, self.problem, label(advice, "dim", True)):
            column.addWidget(text)
        column.addLayout(row)
        self.setMinimumWidth(600)
        self.again.setDefault(True)
        self.again.setFocus()
        self._say(tr("Saving in {folder} failed: {cause}.", folder=folder.path, cause=folder.cause))

    def save_in(self, place: Path) -> None:
        try:
            self._folder.save_elsewhere(place)
        except BadInput as error:
            self._say(str(error))
        else:
            self.accept()

    def _ask_where(self) -> None:
        ask_for_folder(self, tr("Save elsewhere"), self.save_in)

    def _try_again(self) -> None:
        folder = self._folder
        if folder.save_all():
            self.accept()
        else:
            self._say(tr("Saving in {folder} failed again: {cause}.", folder=folder.path, cause=folder.cause))

    def _say(self, problem: str) -> None:
        kinds = dict.fromkeys(map(self._in_words, self._folder.unsaved))
        self.work.setText("\n".join(f"• {kind}" for kind in kinds))
        self.problem.setText(problem)
        self.adjustSize()
        announce(self, problem)

    def _in_words(self, name: Path) -> str:
        if name.parent.name == EARLIER.name:
            return tr("Earlier work")
        if name.parent.name == "lessons":
            return tr(_WORK["lessons"])
        if name.stem in self._games:
            return tr(self._games[name.stem].title)
        return tr(_WORK[name.stem]) if name.stem in _WORK else tr("Workshop")
