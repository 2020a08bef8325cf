"""Sliders and switches for a damage event."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QScrollArea, QSlider, QVBoxLayout, QWidget

from quantumarcade.games.arena.damage_event import MOST_PLAYERS, Constraint, DamageEvent, Player, Source
from quantumarcade.text import number, tr
from quantumarcade.widgets.controls import button, icon_button, label, plain_tip

PAGE = 8  # players on show at a time
FACTOR_PAGE = 24  # rows of sources and constraints
Factor = tuple[int, int | None]  # a source's place, and that of one of its constraints
T = TypeVar("T")


def _replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return (*items[:index], *items[index + 1 :])


@dataclass(frozen=True)
class RowValues:
    name: str
    is_on: bool
    percent: float


class Row(QWidget):
    """A switch, a name and a percentage: a source, a constraint or a player."""

    edited = Signal(RowValues)
    removed = Signal()

    def __init__(self, values: RowValues, switch_meaning: str, slider_meaning: str, indent: int = 0) -> None:
        super().__init__()
        self._values = values
        self.switch = QCheckBox()
        self.switch.setChecked(values.is_on)
        self.name = QLineEdit(values.name)
        self.name.setFixedWidth(96)
        self.name.setCursorPosition(0)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, 100)
        self.slider.setValue(round(values.percent))
        shown = label(number(values.percent, ".4g") + "%")
        shown.setFixedWidth(46)
        self.remove = icon_button("close", tr("Remove"), self.removed.emit)
        for control, meaning in ((self.switch, switch_meaning), (self.name, tr("Name")), (self.slider, slider_meaning)):
            control.setAccessibleName(meaning)
            control.setToolTip(plain_tip(meaning))
        row = QHBoxLayout(self)
        row.setContentsMargins(indent, 0, 0, 0)
        for widget in (self.switch, self.name, self.slider, shown, self.remove):
            row.addWidget(widget)
        self.switch.toggled.connect(lambda on: self._edit(replace(self._values, is_on=on)))
        self.name.textEdited.connect(lambda text: self._edit(replace(self._values, name=text)))
        self.slider.valueChanged.connect(lambda value: shown.setText(f"{value}%"))
        self.slider.valueChanged.connect(lambda value: self._edit(replace(self._values, percent=value)))

    def _edit(self, values: RowValues) -> None:
        self._values = values
        self.edited.emit(values)


class EventForm(QScrollArea):
    changed = Signal()
    turned = Signal()  # to another page

    def __init__(self, event: DamageEvent) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it follows its fields
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.value = event
        self._page = 0
        self._factor_page = 0
        self._factors: list[Factor] = []
        self.rows: list[Row] = []
        self._earlier: list[DamageEvent] = []  # before each addition, removal or opened file
        self.show_event(event)

    @property
    def page(self) -> range:
        return range(len(self.value.players))[self._page * PAGE :][:PAGE]

    @property
    def factor_page(self) -> list[Factor]:
        first = self._factor_page * FACTOR_PAGE
        return self._factors[first : first + FACTOR_PAGE]

    @property
    def has_factor_pages(self) -> bool:
        return len(self._factors) > FACTOR_PAGE

    def show_event(self, event: DamageEvent) -> None:
        self.value = event
        self._factors = [
            (index, place)
            for index, source in enumerate(event.sources)
            for place in (None, *range(len(source.constraints)))
        ]
        self._factor_page = min(self._factor_page, max(0, len(self._factors) - 1) // FACTOR_PAGE)
        self._page = min(self._page, max(0, len(event.players) - 1) // PAGE)
        scrolled = self.verticalScrollBar().value()
        self.rows = []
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

    def _add_row(
        self, column: QVBoxLayout, row: Row, edit: Callable[[RowValues], None], remove: Callable[[], None]
    ) -> None:
        row.edited.connect(edit)
        row.removed.connect(remove)
        self.rows.append(row)
        column.addWidget(row)

    def _add_button(self, column: QVBoxLayout, name: str, text: str, run: Callable[[], None]) -> None:
        made = button(text, run, "flat")
        made.setObjectName(name)
        column.addWidget(made, 0, Qt.AlignmentFlag.AlignLeft)

    def _add_pager(
        self, column: QVBoxLayout, page: range, count: int, meanings: tuple[str, str], turn: Callable[[int], None]
    ) -> None:
        pager = QHBoxLayout()
        pager.addWidget(icon_button("back", meanings[0], lambda: turn(-1)))
        pager.addWidget(label(tr("{first} to {last} of {all}", first=page[0] + 1, last=page[-1] + 1, all=count), "dim"))
        pager.addWidget(icon_button("forward", meanings[1], lambda: turn(1)))
        pager.addStretch(1)
        column.addLayout(pager)

    def _add_sources(self, column: QVBoxLayout) -> None:
        column.addWidget(label(tr("SOURCES OF DAMAGE, AND WHAT WEAKENS THEM"), "heading"))
        if self.has_factor_pages:
            shown = range(len(self._factors))[self._factor_page * FACTOR_PAGE :][:FACTOR_PAGE]
            meanings = (tr("Earlier sources and constraints"), tr("Later sources and constraints"))
            self._add_pager(column, shown, len(self._factors), meanings, self._turn_factors)
        for index, place in self.factor_page:
            source = self.value.sources[index]
            if place is None:
                row = Row(RowValues(source.name, source.active, source.damage), tr("Active"), tr("Damage"))
                self._add_row(column, row, partial(self._edit_source, index), partial(self._remove_source, index))
            else:
                constraint = source.constraints[place]
                values = RowValues(constraint.name, constraint.active, constraint.keeps)
                row = Row(values, tr("Active"), tr("The share of the damage that is kept"), indent=18)
                edit = partial(self._edit_constraint, index, place)
                self._add_row(column, row, edit, partial(self._remove_constraint, index, place))
            if not source.constraints or place == len(source.constraints) - 1:
                add = partial(self._add_constraint, index)
                self._add_button(column, "add_constraint", "     " + tr("+ Add a constraint"), add)
        self._add_button(column, "add_source", tr("+ Add a source"), self._add_source)

    def _add_players(self, column: QVBoxLayout) -> None:
        players = self.value.players
        page = self.page
        column.addSpacing(8)
        column.addWidget(label(tr("PLAYERS: HIT OR NOT, AND HOW EXPOSED"), "heading"))
        if len(players) > PAGE:
            self._add_pager(column, page, len(players), (tr("Earlier players"), tr("Later players")), self._turn)
        for index in page:
            player = players[index]
            row = Row(RowValues(player.name, player.hit, player.exposure), tr("Hit chance"), tr("Exposure"))
            self._add_row(column, row, partial(self._edit_player, index), partial(self._remove_player, index))
        if len(players) < MOST_PLAYERS:
            self._add_button(column, "add_player", tr("+ Add a player"), self._add_player)

    def _turn(self, pages: int) -> None:
        self._page = max(0, self._page + pages)
        self.show_event(self.value)
        self.turned.emit()

    def _turn_factors(self, pages: int) -> None:
        self._factor_page = max(0, self._factor_page + pages)
        self.show_event(self.value)
        self.turned.emit()

    def replace_event(self, event: DamageEvent) -> None:
        """With new rows, as a step that `undo` takes back."""
        self._earlier.append(self.value)
        self.show_event(event)
        self.changed.emit()

    def undo(self) -> None:
        if self._earlier:
            self.show_event(self._earlier.pop())
            self.changed.emit()

    def _adjust(self, event: DamageEvent) -> None:
        """For a change that the rows already show."""
        self.value = event
        self.changed.emit()

    def _with_source(self, index: int, source: Source) -> DamageEvent:
        return replace(self.value, sources=_replaced(self.value.sources, index, source))

    def _with_constraints(self, index: int, constraints: tuple[Constraint, ...]) -> DamageEvent:
        return self._with_source(index, replace(self.value.sources[index], constraints=constraints))

    def _edit_source(self, index: int, values: RowValues) -> None:
        source = Source(values.name, values.percent, values.is_on, self.value.sources[index].constraints)
        self._adjust(self._with_source(index, source))

    def _edit_constraint(self, index: int, place: int, values: RowValues) -> None:
        constraint = Constraint(values.name, values.percent, values.is_on)
        self._adjust(self._with_constraints(index, _replaced(self.value.sources[index].constraints, place, constraint)))

    def _edit_player(self, index: int, values: RowValues) -> None:
        player = Player(values.name, values.is_on, values.percent)
        self._adjust(replace(self.value, players=_replaced(self.value.players, index, player)))

    def _remove_source(self, index: int) -> None:
        self.replace_event(replace(self.value, sources=_without(self.value.sources, index)))

    def _remove_constraint(self, index: int, place: int) -> None:
        self.replace_event(self._with_constraints(index, _without(self.value.sources[index].constraints, place)))

    def _remove_player(self, index: int) -> None:
        self.replace_event(replace(self.value, players=_without(self.value.players, index)))

    def _add_source(self) -> None:
        self._factor_page = len(self._factors) // FACTOR_PAGE
        self.replace_event(replace(self.value, sources=(*self.value.sources, Source(tr("rifle"), 30))))

    def _add_constraint(self, index: int) -> None:
        self._factor_page = sum(source <= index for source, _ in self._factors) // FACTOR_PAGE
        constraints = (*self.value.sources[index].constraints, Constraint(tr("long range"), 50))
        self.replace_event(self._with_constraints(index, constraints))

    def _add_player(self) -> None:
        count = len(self.value.players)
        self._page = count // PAGE
        name = chr(ord("A") + count) if count < 26 else str(count + 1)
        self.replace_event(replace(self.value, players=(*self.value.players, Player(name))))
