"""The system's Open and Save dialogs, without a nested event loop. They remember the last folder."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from quantumarcade.text import tr

OnChoice = Callable[[Path], None]
_last_folder = ""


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
    dialog = _dialog(parent, title, kind, on_choice, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_for_folder(parent: QWidget, title: str, on_choice: OnChoice) -> None:
    dialog = _dialog(parent, title, tr("Folders"), on_choice)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def ask_to_save(parent: QWidget, title: str, kind: str, on_choice: OnChoice, name: str) -> None:
    dialog = _dialog(parent, title, kind, on_choice)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix[1:])
    dialog.selectFile(name)
    dialog.open()
