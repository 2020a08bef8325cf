"""Open, Save as, and files that are dropped on the window. A file's content says which tab it belongs to."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData

from quantumarcade.documents import parse_object
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import SUFFIX, dump_match
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.storage.saves import read_match
from quantumarcade.text import tr
from quantumarcade.textfiles import read_text
from quantumarcade.widgets.file_dialogs import ask_to_open, ask_to_save

if TYPE_CHECKING:
    from quantumarcade.ui.app.window import MainWindow


def _keys_of(text: str) -> set[str]:
    with suppress(BadInput):
        return set(parse_object(text))
    return set()


class Files:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window

    def ask_to_open(self, folder: str = "") -> None:
        kind = tr("Games, circuits and lessons") + " (*.qarcade *.qcircuit *.qlesson *.qasm *.json *.txt)"
        ask_to_open(self._window, tr("Open"), kind, self.open, folder)

    def open(self, path: Path) -> None:
        window = self._window
        try:
            text = read_text(path)
        except BadInput as error:
            window.banner.add(tr("{name} can't be opened. {cause}", name=path.name, cause=error))
            return
        keys = _keys_of(text)
        if keys & {"log", "game"} or (
            path.suffix == SUFFIX and not keys & {"cols", "wires"} and "OPENQASM" not in text
        ):
            try:
                window.start(read_match(path, find_game))
            except BadInput as error:
                window.banner.add(tr("That game can't be opened. {cause}", cause=error))
        elif keys & {"goal", "prediction", "solution"} or path.suffix == ".qlesson":
            self._open_lesson(text, path.name)
        else:
            window.lab().import_text(text, path.name)

    def _open_lesson(self, text: str, name: str) -> None:
        from quantumarcade.learn.lesson import parse_lesson  # late, since it brings numpy

        try:
            lesson = parse_lesson(text)
        except BadInput as error:
            self._window.banner.add(tr("{name} can't be opened. {cause}", name=name, cause=error))
        else:
            self._window.learn().open_own(lesson, name)

    def drop(self, data: QMimeData) -> None:
        if not data.hasUrls():
            self._window.lab().import_text(data.text(), tr("The dropped text"))
        elif (url := data.urls()[0]).isLocalFile():
            self.open(Path(url.toLocalFile()))
        else:
            self._window.lab().import_text(url.toString(), tr("The dropped link"))

    def ask_to_save(self, match: Match) -> None:
        kind = tr("Saved games (*{suffix})", suffix=SUFFIX)
        ask_to_save(self._window, tr("Save this game"), kind, partial(self.save, match), match.game.id + SUFFIX)

    def save(self, match: Match, path: Path) -> None:
        window = self._window
        try:
            window.services.saves.export(dump_match(match), path)
        except BadInput as error:
            window.banner.add(tr("The game was not saved. {cause}", cause=error))
        else:
            window.tabs[match.game.id].say_saved(path.name)
