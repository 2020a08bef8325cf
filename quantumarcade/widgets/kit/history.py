"""The moves so far, a click away."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QStringListModel, Qt
from PySide6.QtWidgets import QFrame, QListView, QVBoxLayout, QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.controls import label
from quantumarcade.widgets.kit.part import scale_of


def history_view(model: QStringListModel) -> QListView:
    view = QListView()
    view.setProperty("kind", "log")
    view.setAccessibleName(tr("History"))
    view.setModel(model)
    view.setWordWrap(True)
    view.setLayoutMode(QListView.LayoutMode.Batched)
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
    view.setSelectionMode(QListView.SelectionMode.NoSelection)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return view


class HistoryList(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.lines = QStringListModel(self)
        self.setProperty("kind", "popup")
        view = history_view(self.lines)
        view.setSpacing(2)
        self.setFocusProxy(view)
        column = QVBoxLayout(self)
        column.addWidget(label(tr("History, newest first"), "dim"))
        column.addWidget(view)

    def show_lines(self, lines: Sequence[str]) -> None:
        self.lines.setStringList(list(reversed(lines)) or [tr("Nobody has moved yet.")])

    def open_above(self, button: QWidget) -> None:
        self.resize(340, round(420 * scale_of(button)))
        self.move(button.mapToGlobal(QPoint(button.width() - self.width(), -self.height() - 6)))
        self.show()
        self.setFocus()
