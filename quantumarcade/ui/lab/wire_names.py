"""Renames a wire in place, after a click on its name or F2."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit

from quantumarcade.quantum.sheet import LONGEST_NAME, Sheet
from quantumarcade.text import tr
from quantumarcade.ui.lab.draft import SheetDraft
from quantumarcade.widgets.bench.bench import Bench
from quantumarcade.widgets.bench.sheets import renamed


class NameBox(QLineEdit):
    retyped = Signal()  # `sheet_as_typed` has changed

    def __init__(self, bench: Bench, draft: SheetDraft) -> None:
        super().__init__(bench)
        self._bench = bench
        self._draft = draft
        self._wire: int | None = None
        self.setMaxLength(LONGEST_NAME)
        self.setAccessibleName(tr("The wire's name"))
        self.hide()
        for watched in (bench.editor, bench.editor.viewport()):
            watched.installEventFilter(self)
        self.editingFinished.connect(self._finish)
        self.textEdited.connect(lambda: self.retyped.emit())
        draft.changed.connect(self._close)

    @property
    def sheet_as_typed(self) -> Sheet:
        if self._wire is None:
            return self._draft.sheet
        return renamed(self._draft.sheet, self._wire, self.text())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        editor = self._bench.editor
        wire = None
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_F2:
            wire = editor.cursor_slot.wire if editor.cursor_slot else 0
        elif event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            wire = editor.grid.wire_at(event.position()) if event.position().x() < editor.grid.lane.left() else None
        if wire is None or self._bench.is_held:
            return False
        self._finish()
        self._wire = wire
        self.setText(self._draft.sheet.names[wire])
        self.setGeometry(editor.x(), editor.y() + round(editor.grid.y(wire)) - 15, 150, 30)
        self.show()
        self.raise_()
        self.setFocus()
        self.selectAll()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
            self.retyped.emit()
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        if (wire := self._wire) is not None:
            self._close()
            self._draft.change(renamed(self._draft.sheet, wire, self.text()))

    def _close(self) -> None:
        self._wire = None
        if self.hasFocus():
            self._bench.editor.setFocus()
        self.hide()
