"""The table of pinned results, and their signed sum."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QPushButton, QTreeWidget, QTreeWidgetItem

from quantumarcade.quantum.estimates import figure
from quantumarcade.quantum.experiments import Pin, signed_sum, summed_together
from quantumarcade.text import tr
from quantumarcade.widgets.charts.figure import Figure
from quantumarcade.widgets.controls import Action, FitLabel, button, icon_button, plain_tip

SIGNS = {1: "+", -1: "−", 0: "·"}
_SIGN, _CIRCUIT, _OBSERVABLE, _BACKEND, _MEASURED, _EXACT, _REMOVE = range(7)


class PinsPanel(Figure):
    sign_turned = Signal(int)  # in that row
    rows_removed = Signal(object)
    circuit_wanted = Signal(object)  # a Sheet

    def __init__(self) -> None:
        self.table = QTreeWidget()
        super().__init__(self.table)
        self._pins: tuple[Pin, ...] | None = None
        self.signs: list[QPushButton] = []
        self.total = FitLabel(22, "mark", bold=True)
        self.heading.insertWidget(1, self.total, 3)
        self.table.setRootIsDecorated(False)
        self.table.setProperty("kind", "dense")
        self.table.setAccessibleName(tr("Pinned results"))
        self.table.setHeaderLabels(
            ["", tr("Circuit"), tr("Observable"), tr("Backend"), tr("Measured"), tr("Exact"), ""]
        )
        header = self.table.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for column in (_CIRCUIT, _BACKEND):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        header.setMaximumSectionSize(330)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.itemActivated.connect(self._open_circuit)

    def show_pins(self, pins: tuple[Pin, ...]) -> None:
        if pins is self._pins:
            return
        if [pin.key for pin in pins] != [pin.key for pin in self._pins or ()]:
            self._fill(pins)
        self._pins = pins
        for row, pin in enumerate(pins):
            self.signs[row].setText(SIGNS[pin.sign])
            self.signs[row].setChecked(bool(pin.sign))
            self.signs[row].setAccessibleDescription(SIGNS[pin.sign])
        groups = summed_together(pins)
        sums = [signed_sum(group) for group in groups]
        self.total.setText("   ".join(f"S = {measured}" for measured, _ in sums))
        if not pins:
            caption = tr("Measure, then Pin. The rows stay when you change the circuit or the backend.")
        elif len(groups) > 1:
            caption = tr(
                "One S for each backend: {names}.", names=", ".join(each[0].reading.backend.name for each in groups)
            )
        else:
            caption = tr("S adds up the rows. Click a sign to subtract a row, or to leave it out.")
        if exact := dict.fromkeys(figure(value) for _, value in sums if value is not None):
            caption = tr("Exactly {value}.", value="; ".join(exact)) + " " + caption
        clear = Action("clear", tr("Clear"), partial(self.rows_removed.emit, range(len(pins))), enabled=bool(pins))
        self.buttons.offer([clear])
        self.head(tr("Pinned results"), caption, self.total.text())

    def _fill(self, pins: tuple[Pin, ...]) -> None:
        self.table.clear()
        self.signs = []
        for row, pin in enumerate(pins):
            exact = "" if pin.exact is None else figure(pin.exact)
            cells = ["", pin.circuit_name, pin.notation, pin.reading.backend.name, str(pin.estimate), exact]
            item = QTreeWidgetItem(self.table, cells)
            for column in range(_CIRCUIT, _REMOVE):
                item.setToolTip(column, plain_tip(_tip(pin)))
            sign = button("", partial(self._turn, row), "factor")
            sign.setCheckable(True)
            sign.setAccessibleName(tr("The sign of row {number}", number=row + 1))
            remover = icon_button("close", tr("Remove this row"), partial(self.rows_removed.emit, [row]))
            for column, each in ((_SIGN, sign), (_REMOVE, remover)):
                each.setFixedSize(30, 26)
                self.table.setItemWidget(item, column, each)
            self.signs.append(sign)
        self.table.setColumnHidden(_BACKEND, len({pin.reading.backend for pin in pins}) == 1)
        self.table.scrollToBottom()

    def _turn(self, row: int) -> None:
        self.sign_turned.emit(row)

    def _open_circuit(self, item: QTreeWidgetItem) -> None:
        if self._pins and (sheet := self._pins[self.table.indexOfTopLevelItem(item)].sheet):
            self.circuit_wanted.emit(sheet)


def _tip(pin: Pin) -> str:
    reading = pin.reading
    lines = [pin.circuit_name, pin.notation, reading.backend.with_shots(reading.shots)]
    lines += [reading.noise.caption()] if reading.noise else []
    lines += [tr("Double-click to open its circuit.")] if pin.sheet else []
    return "\n".join(lines)
