"""The system's Open and Save dialogs, without a nested event loop. They remember the last folder."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from quantumarcade.text import tr

OnChoice = Callable[[Path], None]
Guard = Callable[[Callable[[], None]], None]  # it calls what it is given, or does not
_last_folder = ""
_guard: Guard | None = None


def set_guard(window: QWidget, guard: Guard) -> None:
    """A booth puts its PIN before every one of these dialogs, for as long as its window lasts."""
    global _guard
    _guard = guard
    window.destroyed.connect(lambda: _drop_guard(guard))


def _drop_guard(guard: Guard) -> None:
    global _guard
    if _guard is guard:
        _guard = None


def _open(make: Callable[[], QFileDialog]) -> None:
    if _guard:
        _guard(lambda: make().open())
    else:
        make().open()


def _dialog(parent: QWidget, title: str, kind: str, on_choice: OnChoice, folder: str = "") -> QFileDialog:
    def chosen(name: str) -> None:
        global _last_folder
        if not folder:
            _last_folder = str(Path(name).parent)
        on_choice(Path(name))

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    kinds = ";;".join((kind, tr("All files (*)")))
    dialog = QFileDialog(parent, title, folder or _last_folder or documents, kinds)
    dialog.fileSelected.connect(chosen)
    dialog.finished.connect(dialog.deleteLater)
    return dialog


def ask_to_open(parent: QWidget, title: str, kind: str, on_choice: OnChoice, folder: str = "") -> None:
    def make() -> QFileDialog:
        dialog = _dialog(parent, title, kind, on_choice, folder)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        return dialog

    _open(make)


def ask_for_folder(parent: QWidget, title: str, on_choice: OnChoice) -> None:
    def make() -> QFileDialog:
        dialog = _dialog(parent, title, tr("Folders"), on_choice)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        return dialog

    _open(make)


def ask_to_save(parent: QWidget, title: str, kind: str, on_choice: OnChoice, name: str) -> None:
    def make() -> QFileDialog:
        dialog = _dialog(parent, title, kind, on_choice)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix[1:])
        dialog.selectFile(name)
        return dialog

    _open(make)


def file_name(words: str, suffix: str) -> str:
    """Somebody's words, as a name that every system takes."""
    return (re.sub(r"[^\w]+", "-", words).strip("-")[:60] or "QuantumArcade") + suffix
