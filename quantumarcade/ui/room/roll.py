"""The teacher's list of who has joined."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QListWidget, QVBoxLayout

from quantumarcade.room import wire
from quantumarcade.text import isolated, tr, tr_plural
from quantumarcade.ui.room.forms import RenameForm
from quantumarcade.widgets.controls import FitLabel, Panel, button, label


class Roll(Panel):
    def __init__(self, send: Callable[[wire.FromTeacher], object]) -> None:
        super().__init__()
        self._send = send
        self._console = wire.Console((), False, 0)
        self.code = FitLabel(26, "mark", bold=True)
        self.count = label(kind="section")
        self.names = QCheckBox(tr("Show names"))
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Who has joined"))
        self.list.setProperty("kind", "rows")
        self.list.setUniformItemSizes(True)
        self.rename = button(tr("Rename…"), self._rename)
        self.remove = button(tr("Remove"), self._remove)
        self.locked = QCheckBox(tr("Lock: nobody new"))
        self.setFixedWidth(250)
        row = QHBoxLayout()
        row.addWidget(self.rename)
        row.addWidget(self.remove)
        self.column = QVBoxLayout(self)
        for each in (self.code, self.count, self.names):
            self.column.addWidget(each)
        self.column.addWidget(self.list, 1)
        self.column.addLayout(row)
        self.column.addWidget(self.locked)
        self.names.setChecked(True)
        self.names.toggled.connect(self._fill)
        self.locked.clicked.connect(self._lock)
        self.list.itemSelectionChanged.connect(self._enable)

    def show_console(self, console: wire.Console) -> None:
        old = self._console
        self._console = console
        self.locked.setChecked(console.is_locked)
        if (console.lesson is None, console.task) != (old.lesson is None, old.task):
            self.names.setChecked(console.lesson is None)  # the projector must not show who is stuck
        if console.members != old.members or not console.members:
            if [each.member for each in old.members] != [each.member for each in console.members[: len(old.members)]]:
                self.list.clearSelection()  # or Remove would hit whoever has moved into that row
            self._fill()

    def _fill(self) -> None:
        members = self._console.members if self.names.isChecked() else ()
        self.count.setText(tr_plural("{count} has joined", "{count} have joined", len(self._console.members)))
        while self.list.count() > len(members):
            self.list.takeItem(self.list.count() - 1)
        self.list.addItems([""] * (len(members) - self.list.count()))
        for row, each in enumerate(members):
            name = "✓ " * each.is_done + isolated(each.name)
            parts = [tr("away")] * (not each.is_online) + [name] + [tr("browser")] * (each.device == "browser")
            self.list.item(row).setText(" · ".join(parts))
        self._enable()

    @property
    def _chosen(self) -> wire.Presence | None:
        return next((self._console.members[each.row()] for each in self.list.selectedIndexes()), None)

    def _enable(self) -> None:
        for each in (self.rename, self.remove):
            each.setEnabled(bool(self.list.selectedIndexes()))

    def _lock(self) -> None:
        self._send(wire.SetLock(self.locked.isChecked()))

    def _rename(self) -> None:
        if chosen := self._chosen:
            RenameForm(chosen, self._send, self.window())

    def _remove(self) -> None:
        if chosen := self._chosen:
            self._send(wire.Remove(chosen.member))
