"""Sliders and switches for a damage event."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QScrollArea, QSlider, QVBoxLayout, QWidget

from quantumarcade.games.arena.damage_event import MOST_PLAYERS, Constraint, DamageEvent, Player, Source
from quantumarcade.text import tr
from quantumarcade.widgets.controls import button, icon_button, label, plain_tip

PAGE = 8  # players on show at a time
T = TypeVar("T")
Change = Callable[[dict[str, Any] | None], None]  # new values for an item's fields, or None to remove it


def _changed(items: tuple[T, ...], index: int, values: dict[str, Any] | None) -> tuple[T, ...]:
    item: Any = items[index]
    return (*items[:index], *(() if values is None else (replace(item, **values),)), *items[index + 1 :])


class Row(QWidget):
    """A switch, a name and a percentage."""

    def __init__(self, item: Any, switch: tuple[str, str], figure: tuple[str, str], change: Change) -> None:
        super().__init__()
        self.switch = QCheckBox()
        self.switch.setChecked(getattr(item, switch[0]))
        self.name = QLineEdit(item.name)
        self.name.setFixedWidth(96)
        self.name.setCursorPosition(0)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, 100)
        self.slider.setValue(round(getattr(item, figure[0])))
        shown = label(f"{getattr(item, figure[0]):.4g}%")
        shown.setFixedWidth(46)
        self.remove = icon_button("close", tr("Remove"), lambda: change(None))
        for control, meaning in ((self.switch, switch[1]), (self.name, tr("Name")), (self.slider, figure[1])):
            control.setAccessibleName(meaning)
            control.setToolTip(plain_tip(meaning))
        row = QHBoxLayout(self)
        row.setContentsMargins(18 * isinstance(item, Constraint), 0, 0, 0)
        for widget in (self.switch, self.name, self.slider, shown, self.remove):
            row.addWidget(widget)
        self.switch.toggled.connect(lambda on: change({switch[0]: on}))
        self.name.textEdited.connect(lambda text: change({"name": text}))
        self.slider.valueChanged.connect(lambda value: shown.setText(f"{value}%"))
        self.slider.valueChanged.connect(lambda value: change({figure[0]: value}))


class EventForm(QScrollArea):
    changed = Signal()
    turned = Signal()  # to another page of players

    def __init__(self, event: DamageEvent) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.value, self._page = event, 0
        self.rows: list[Row] = []
        self._earlier: list[DamageEvent] = []  # before each addition, removal or opened file
        self.show_event(event)

    @property
    def page(self) -> range:
        return range(len(self.value.players))[self._page * PAGE :][:PAGE]

    def show_event(self, event: DamageEvent) -> None:
        self.value = event
        self._page = min(self._page, max(0, len(event.players) - 1) // PAGE)
        scrolled, self.rows = self.verticalScrollBar().value(), []
        body = QWidget()
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 6, 0)
        column.setSpacing(4)
        self._add_sources(column)
        self._add_players(column)
        column.addStretch(1)
        if old := self.takeWidget():
            old.deleteLater()  # one of its buttons may be the caller
        self.setWidget(body)
        body.setAutoFillBackground(False)
        self.verticalScrollBar().setValue(scrolled)

    def _add_row(self, column: QVBoxLayout, row: Row) -> None:
        self.rows.append(row)
        column.addWidget(row)

    def _add_button(self, column: QVBoxLayout, name: str, text: str, run: Callable[[], None]) -> None:
        made = button(text, run, "flat")
        made.setObjectName(name)
        column.addWidget(made, 0, Qt.AlignmentFlag.AlignLeft)

    def _add_sources(self, column: QVBoxLayout) -> None:
        column.addWidget(label(tr("SOURCES OF DAMAGE, AND WHAT WEAKENS THEM"), "heading"))
        active = ("active", tr("Active"))
        for index, source in enumerate(self.value.sources):
            self._add_row(column, Row(source, active, ("damage", tr("Damage")), partial(self._change_source, index)))
            for place, constraint in enumerate(source.constraints):
                change = partial(self._change_constraint, index, place)
                self._add_row(
                    column, Row(constraint, active, ("keeps", tr("The share of the damage that is kept")), change)
                )
            self._add_button(
                column, "add_constraint", tr("     + Add a constraint"), partial(self._add_constraint, index)
            )
        self._add_button(column, "add_source", tr("+ Add a source"), self._add_source)

    def _add_players(self, column: QVBoxLayout) -> None:
        players, page = self.value.players, self.page
        column.addSpacing(8)
        column.addWidget(label(tr("PLAYERS: HIT OR NOT, AND HOW EXPOSED"), "heading"))
        if len(players) > PAGE:
            pager = QHBoxLayout()
            pager.addWidget(icon_button("back", tr("Earlier players"), lambda: self._turn(-1)))
            pager.addWidget(
                label(tr("{first} to {last} of {all}", first=page[0] + 1, last=page[-1] + 1, all=len(players)), "dim")
            )
            pager.addWidget(icon_button("forward", tr("Later players"), lambda: self._turn(1)))
            pager.addStretch(1)
            column.addLayout(pager)
        for index in page:
            change = partial(self._change_player, index)
            self._add_row(column, Row(players[index], ("hit", tr("Hit")), ("exposure", tr("Exposure")), change))
        if len(players) < MOST_PLAYERS:
            self._add_button(column, "add_player", tr("+ Add a player"), self._add_player)

    def _turn(self, pages: int) -> None:
        self._page = max(0, self._page + pages)
        self.show_event(self.value)
        self.turned.emit()

    def replace_event(self, event: DamageEvent) -> None:
        self._become(event, rebuild=True)

    def undo(self) -> None:
        if self._earlier:
            self.show_event(self._earlier.pop())
            self.changed.emit()

    def _become(self, event: DamageEvent, rebuild: bool) -> None:
        if rebuild:
            self._earlier.append(self.value)
        self.value = event
        if rebuild:
            self.show_event(event)
        self.changed.emit()

    def _change_source(self, index: int, values: dict[str, Any] | None, rebuild: bool = False) -> None:
        self._become(
            replace(self.value, sources=_changed(self.value.sources, index, values)), rebuild or values is None
        )

    def _change_constraint(self, index: int, place: int, values: dict[str, Any] | None) -> None:
        constraints = _changed(self.value.sources[index].constraints, place, values)
        self._change_source(index, {"constraints": constraints}, rebuild=values is None)

    def _change_player(self, index: int, values: dict[str, Any] | None) -> None:
        self._become(replace(self.value, players=_changed(self.value.players, index, values)), values is None)

    def _add_source(self) -> None:
        self._become(replace(self.value, sources=(*self.value.sources, Source(tr("rifle"), 30))), rebuild=True)

    def _add_constraint(self, index: int) -> None:
        constraints = (*self.value.sources[index].constraints, Constraint(tr("long range"), 50))
        self._change_source(index, {"constraints": constraints}, rebuild=True)

    def _add_player(self) -> None:
        count = len(self.value.players)
        self._page = count // PAGE
        name = chr(ord("A") + count) if count < 26 else str(count + 1)
        self._become(replace(self.value, players=(*self.value.players, Player(name))), rebuild=True)
