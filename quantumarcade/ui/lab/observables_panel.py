"""The Lab's observables: a row for each, with a factor for each wire, and its exact and measured values."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QMenu, QPushButton, QScrollArea, QWidget

from quantumarcade.quantum.estimates import figure
from quantumarcade.quantum.experiments import Curves
from quantumarcade.quantum.observables import LEFT_OUT, MOST_OBSERVABLES, Observable, factors, notation
from quantumarcade.storage.lab_findings import Series
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.charts.figure import Figure
from quantumarcade.widgets.controls import Action, FitLabel, button, icon_button, plain_tip
from quantumarcade.widgets.paint import CENTRE, RIGHT, WRAP
from quantumarcade.widgets.theme import seat_colour

_MEANINGS = {
    "Z": phrase("Z: +1 for 0, −1 for 1"),
    "X": phrase("X: +1 for plus, −1 for minus"),
    "Y": phrase("Y: +1 for +i, −1 for −i"),
    "0": phrase("The chance that it reads 0"),
    "1": phrase("The chance that it reads 1"),
    LEFT_OUT: phrase("Leave this wire out"),
}
_HEADING = 18
_WIDEST_LEAST = 390  # pixels; beyond four wires it may scroll


class _Rows(QGridLayout):
    """Two of these stand side by side, so their rows have the same heights."""

    def __init__(self, holder: QWidget) -> None:
        super().__init__(holder)
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(2)
        self.setRowMinimumHeight(0, _HEADING)
        self.setRowStretch(MOST_OBSERVABLES + 1, 1)

    def put(self, widget: QWidget, row: int, column: int) -> None:
        widget.setFixedHeight(30 if row else _HEADING)
        self.addWidget(widget, row, column)


class ObservablesPanel(Figure):
    changed = Signal(object)  # the observables that are wanted
    pin_wanted = Signal()

    def __init__(self) -> None:
        self._table = QWidget()
        super().__init__(self._table)
        self._table.setAccessibleName(tr("Observables"))
        self._observables: tuple[Observable, ...] = ()
        self._names: tuple[str, ...] = ()
        self.chips: dict[tuple[int, int], QPushButton] = {}  # by row and wire
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.viewport().setAutoFillBackground(False)
        self._menu = QMenu(self)
        row = QHBoxLayout(self._table)
        row.setContentsMargins(0, 2, 0, 0)
        row.addWidget(self._scroll, 1)
        row.addWidget(self._value_columns())

    def _value_columns(self) -> QWidget:
        holder = QWidget()
        grid = _Rows(holder)
        rows = range(MOST_OBSERVABLES)
        self._headings = [FitLabel(11, "dim", align=RIGHT) for _ in range(2)]
        self.exact = [FitLabel(14, "dim", align=RIGHT) for _ in rows]
        self.measured = [FitLabel(15, seat_colour(row), True, RIGHT | WRAP) for row in rows]
        self.removers = [icon_button("close", tr("Remove this observable"), partial(self._remove, row)) for row in rows]
        for heading, text, width in zip(self._headings, (tr("Exact"), tr("Measured")), (50, 112), strict=True):
            heading.setText(text)
            heading.setFixedWidth(width)
            grid.put(heading, 0, self._headings.index(heading))
        self.measured[0].setMinimumWidth(100)
        for row in rows:
            for column, cell in enumerate((self.exact[row], self.measured[row], self.removers[row])):
                grid.put(cell, row + 1, column)
        return holder

    def show_observables(self, observables: tuple[Observable, ...], names: tuple[str, ...]) -> None:
        if (observables, names) == (self._observables, self._names):
            return
        is_reshaped = (len(observables), names) != (len(self._observables), self._names)
        self._observables = observables
        self._names = names
        if is_reshaped:
            self._make_chips()
        for (row, wire), chip in self.chips.items():
            factor = observables[row][wire]
            chip.setText("·" if factor == LEFT_OUT else factor)
            chip.setChecked(factor != LEFT_OUT)
            chip.setAccessibleDescription(tr(_MEANINGS[factor]))
            chip.setToolTip(plain_tip(f"{names[wire]}\n{tr(_MEANINGS[factor])}"))
        for row, remover in enumerate(self.removers):
            remover.setVisible(row < len(observables) > 1)

    def _make_chips(self) -> None:
        holder = QWidget()
        grid = _Rows(holder)
        self.chips = {}
        for wire, name in enumerate(self._names):
            heading = FitLabel(11, "dim", align=CENTRE)
            heading.setText(name)
            heading.setMinimumWidth(30)
            heading.setMaximumWidth(64)
            grid.put(heading, 0, wire + 1)
            grid.setColumnStretch(wire + 1, 100)
        grid.setColumnStretch(len(self._names) + 1, 1)
        for row in range(len(self._observables)):
            dot = FitLabel(14, seat_colour(row))
            dot.setText("●")
            dot.setFixedWidth(16)
            grid.put(dot, row + 1, 0)
            for wire, name in enumerate(self._names):
                chip = button("", partial(self._offer_factors, row, wire), "factor")
                chip.setCheckable(True)
                chip.setMaximumWidth(64)
                chip.setAccessibleName(tr("Observable {number}, {wire}", number=row + 1, wire=name))
                self.chips[row, wire] = chip
                grid.put(chip, row + 1, wire + 1)
        self._scroll.setWidget(holder)
        holder.setAutoFillBackground(False)

    def _offer_factors(self, row: int, wire: int) -> None:
        chip = self.chips[row, wire]
        chip.setChecked(self._observables[row][wire] != LEFT_OUT)  # the click has toggled it
        self._menu.clear()
        for factor, meaning in _MEANINGS.items():
            action = self._menu.addAction(tr(meaning), partial(self.choose, row, wire, factor))
            action.setEnabled(factor != LEFT_OUT or bool(factors(self._observables[row]).keys() - {wire}))
        self._menu.popup(chip.mapToGlobal(chip.rect().bottomLeft()))

    def choose(self, row: int, wire: int, factor: str) -> None:
        wanted = list(self._observables)
        wanted[row] = wanted[row][:wire] + factor + wanted[row][wire + 1 :]
        self.changed.emit(tuple(wanted))

    def _remove(self, row: int) -> None:
        self.changed.emit(self._observables[:row] + self._observables[row + 1 :])

    def show_as_legend(self) -> None:
        """For a sweep, whose plot has the values."""
        self._show_columns(False)
        for label, observable in zip_longest(self.measured, self._observables):
            label.setText(notation(observable, self._names) if observable else "")
        self.buttons.offer([self._adding()])
        self.head(tr("Observables"), tr("Each is a curve. Click a letter to change it."))

    def show_values(self, exact: Curves | None, series: Series, caption: str) -> None:
        self._show_columns(True)
        spoken = []
        for row, (exact_label, measured_label) in enumerate(zip(self.exact, self.measured, strict=True)):
            observable = self._observables[row] if row < len(self._observables) else ""
            estimates = _estimates(series, observable)
            exact_label.setText(figure(exact.values[observable][0]) if exact and observable else "")
            measured_label.setText("\n".join(estimates[-2:]))
            if observable:
                spoken.append(f"{notation(observable, self._names)}: {exact_label.text()}; {'; '.join(estimates)}.")
        pin = Action("pin", tr("Pin"), self.pin_wanted.emit, bool(series), tip=tr("Keep these results in the table."))
        self.buttons.offer([self._adding(), pin])
        self.head(tr("Observables"), caption, " ".join(spoken))

    def _show_columns(self, are_shown: bool) -> None:
        for cell in (*self._headings, *self.exact):
            cell.setVisible(are_shown)
        self.setMinimumWidth(min(_WIDEST_LEAST, (256 if are_shown else 186) + 32 * len(self._names)))

    def _adding(self) -> Action:
        has_room = len(self._observables) < MOST_OBSERVABLES
        wires = len(self._names)
        simple = ((LEFT_OUT * wire + factor).ljust(wires, LEFT_OUT) for factor in "ZXY01" for wire in range(wires))
        more = (*self._observables, next(each for each in simple if each not in self._observables))
        return Action("add", tr("Add"), partial(self.changed.emit, more), enabled=has_room)


def _estimates(series: Series, observable: Observable) -> Sequence[str]:
    readings = (reading for jobs in series.values() for reading in jobs)
    return [str(reading.estimate(observable)) for reading in readings if observable in reading.observables]
