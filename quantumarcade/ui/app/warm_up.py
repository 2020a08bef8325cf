"""Loads the tabs' code in short slices once the window is up, so that neither Home nor a first click waits for it."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from pkgutil import walk_packages

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QDeadlineTimer, QObject, QTimer

from quantumarcade.engine.game import Game

_SLICE_MILLISECONDS = 5
_SHARED = ("widgets", "ui.play", "ui.learn", "ui.lab", "ui.classroom")


def _steps(packages: Iterable[str]) -> Iterator[object]:
    yield import_module("numpy")
    # PySide builds a class when it is first named, and pyqtgraph's import names them all in one go.
    for library in (QtCore, QtGui, QtWidgets):
        for name in dir(library):
            yield getattr(library, name)
    yield import_module("pyqtgraph")
    for package in packages:
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            yield import_module(module.name)


class WarmUp(QObject):
    def __init__(self, games: Iterable[Game], parent: QObject) -> None:
        super().__init__(parent)
        self._steps = _steps(
            [*(f"quantumarcade.{name}" for name in _SHARED), *(f"{game.package}.view" for game in games)]
        )
        self._timer = QTimer(self, interval=_SLICE_MILLISECONDS)
        self._timer.timeout.connect(self._load_a_slice)
        self._timer.start()

    def _load_a_slice(self) -> None:
        deadline = QDeadlineTimer(_SLICE_MILLISECONDS)
        for _ in self._steps:
            if deadline.hasExpired():
                return
        self._timer.stop()
