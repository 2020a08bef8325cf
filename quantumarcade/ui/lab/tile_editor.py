"""Sets a noise tile's chance, or a note's words, beside the tile."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QSlider

from quantumarcade.errors import BadInput
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.sheet_gates import LONGEST_NOTE
from quantumarcade.quantum.sweeps import parse_chance, show_chance
from quantumarcade.text import one_line, tr
from quantumarcade.widgets.bench.bench import Bench
from quantumarcade.widgets.bench.draft import Edit, inserted, without
from quantumarcade.widgets.controls import icon_button


class TileEditor(QFrame):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._bench = bench
        self._draft = bench.draft
        self._index: int | None = None
        self._among: Ops = ()
        self.setProperty("kind", "floating")
        self.box = QLineEdit(maxLength=LONGEST_NOTE)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(100)
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.slider.setAccessibleName(tr("Chance"))
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 6, 6, 6)
        grid.addWidget(self.box, 0, 0)
        grid.addWidget(icon_button("tick", tr("Done"), self.finish), 0, 1)
        grid.addWidget(self.slider, 1, 0, 1, 2)
        self.hide()
        self.box.textEdited.connect(self._preview)
        self.slider.valueChanged.connect(self._slid)
        bench.setting_wanted.connect(self._open)
        bench.settling.connect(self._settle)
        bench.editor.moved.connect(self._follow)
        self._draft.changed.connect(self._close_if_outdated)

    def _open(self, index: int) -> None:
        op = self._draft.ops[index]
        self._index = None
        self.slider.setValue(round(100 * op.error))
        self.slider.setVisible(op.is_noise)
        self._index = index
        self._among = self._draft.ops
        self.box.setText(show_chance(op.error) if op.is_noise else op.text)
        self.box.setAccessibleName(tr("Chance") if op.is_noise else tr("Note"))
        self.box.setPlaceholderText(self.box.accessibleName())
        self.setFixedSize(*((220, 78) if op.is_noise else (280, 46)))
        self._follow()
        self.show()
        self.raise_()
        self.box.setFocus()
        self.box.selectAll()

    def _follow(self) -> None:
        self._close_if_outdated()  # the editor may tell of its move before the draft tells of its change
        if self._index is not None:
            self._bench.put_beside(self, self._bench.editor.settled.slot_of(self._index))

    def _edit(self, index: int) -> Edit:
        ops = self._among
        return Edit(ops, inserted(without(ops, index), index, _as_typed(ops[index], self.box.text())), index)

    def _slid(self, percent: int) -> None:
        if self._index is not None:
            self.box.setText(show_chance(percent / 100))
            self._preview()

    def _preview(self) -> None:
        try:
            self._draft.show_preview(None if self._index is None else self._edit(self._index))
        except BadInput:
            self._draft.show_preview(None)

    def finish(self) -> None:
        if self._index is None:
            return
        try:
            edit = self._edit(self._index)
        except BadInput as error:
            self._draft.refused.emit(str(error))
            return
        self._close()
        self._draft.commit(edit)

    def _settle(self) -> None:
        """The player has turned to something else. What can be read is kept, since the chart is showing it."""
        self.finish()
        self._close()

    def _close_if_outdated(self) -> None:
        if self._index is not None and self._draft.ops != self._among:
            self._close()

    def _close(self) -> None:
        if self._index is not None:
            self._index = None
            if self.isAncestorOf(self.window().focusWidget()):
                self._bench.editor.setFocus()
            self.hide()
            self._draft.show_preview(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finish()
        elif event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)


def _as_typed(op: Op, text: str) -> Op:
    if not op.is_noise:
        return replace(op, text=one_line(text, LONGEST_NOTE))
    return op if text == show_chance(op.error) else replace(op, error=parse_chance(text))
