"""Open, Save as, and files that are dropped on the window. A file's content says which tab it belongs to."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QWidget

from quantumarcade.documents import Warn, parse_object, worded
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import SUFFIX, dump_match, load_match
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.storage.saves import Saves
from quantumarcade.text import Message, tr
from quantumarcade.textfiles import read_text
from quantumarcade.widgets.file_dialogs import ask_to_open, ask_to_save

_PATTERNS = "*.qarcade *.qcircuit *.qlesson *.qassignment *.qhandin *.qasm *.json *.txt"


def _keys_of(text: str) -> set[str]:
    with suppress(BadInput):
        return set(parse_object(text))
    return set()


class Files(QObject):
    match_opened = Signal(object)
    lesson_opened = Signal(object, str, str)  # with its text, and the name of its file
    circuit_opened = Signal(object, str)  # its text, which the Lab's worker reads, and where that came from
    assignment_opened = Signal(object)
    hand_in_opened = Signal(object)  # its Path
    event_opened = Signal(object)  # the Path of a workshop's document
    match_saved = Signal(object, str)  # with the name of its file
    refused = Signal(str)
    warned = Signal(str)

    def __init__(self, saves: Callable[[], Saves], window: QWidget) -> None:
        """`saves` gives those of whoever is playing."""
        super().__init__(window)
        self._saves = saves
        self._window = window

    def ask_to_open(self, folder: str = "") -> None:
        kind = tr("Games, circuits, lessons and homework ({patterns})", patterns=_PATTERNS)
        ask_to_open(self._window, tr("Open"), kind, self.open, folder)

    def open(self, path: Path) -> None:
        warnings: list[Message] = []
        try:
            self._open(path, read_text(path), warnings.append)
        except BadInput as error:
            cause = " ".join((str(error), *worded(warnings, most=2)))  # a misspelt key may be why
            self.refused.emit(tr("{name} can't be opened. {cause}", name=path.name, cause=cause))
            return
        if warnings:
            cause = " ".join(worded(warnings, most=3))
            self.warned.emit(tr("{name} is open, but not whole. {cause}", name=path.name, cause=cause))

    def _open(self, path: Path, text: str, warn: Warn) -> None:
        keys = _keys_of(text)
        is_a_circuit = bool(keys & {"cols", "wires"}) or "OPENQASM" in text
        if keys & {"log", "game"} or (path.suffix == SUFFIX and not is_a_circuit):
            self.match_opened.emit(load_match(text, find_game, warn))
        elif keys & {"goal", "prediction", "solution"} or path.suffix == ".qlesson":
            from quantumarcade.learn.lesson_file import parse_lesson  # late, since it brings numpy

            self.lesson_opened.emit(parse_lesson(text, warn), text, path.name)
        elif keys >= {"name", "lessons"} or path.suffix.lower() == ".qhandin":
            self.hand_in_opened.emit(path)
        elif ("title" in keys and keys & {"lessons", "games"}) or path.suffix.lower() == ".qassignment":
            from quantumarcade.classroom.material import parse_assignment  # late, for the same reason

            self.assignment_opened.emit(parse_assignment(text, warn))
        elif keys >= {"sources", "players"}:
            self.event_opened.emit(path)
        else:
            self.circuit_opened.emit(text, path.name)

    def drop(self, data: QMimeData) -> None:
        if not data.hasUrls():
            self.circuit_opened.emit(data.text(), tr("The dropped text"))
        elif (url := data.urls()[0]).isLocalFile():
            self.open(Path(url.toLocalFile()))
        else:
            self.circuit_opened.emit(url.toString(), tr("The dropped link"))

    def ask_to_save(self, match: Match) -> None:
        kind = tr("Saved games (*{suffix})", suffix=SUFFIX)
        ask_to_save(self._window, tr("Save this game"), kind, partial(self.save, match), match.game.id + SUFFIX)

    def save(self, match: Match, path: Path) -> None:
        try:
            self._saves().export(dump_match(match), path)
        except BadInput as error:
            self.refused.emit(tr("The game was not saved. {cause}", cause=error))
        else:
            self.match_saved.emit(match, path.name)
