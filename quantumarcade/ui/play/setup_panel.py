"""Presets, options and seats for a new game."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from quantumarcade.engine.cast import CAST
from quantumarcade.engine.class_code import SEEDS, write_code
from quantumarcade.engine.game import Preset
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import CLASSICAL, HUMAN
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.sides import seat_letter
from quantumarcade.errors import BadInput
from quantumarcade.text import phrase, tr
from quantumarcade.ui.play.option_fields import OptionField, option_field
from quantumarcade.widgets.controls import FitLabel, button, label
from quantumarcade.widgets.paint import TOP_LEFT, WRAP

_LEVELS = {"random": phrase("random"), "easy": phrase("easy"), "medium": phrase("medium"), "hard": phrase("hard")}


def fate_of_the_old_game(is_saving: bool) -> str:
    if is_saving:
        return tr("Your unfinished game will move to Menu, File, Open earlier work.")
    return tr("Saving does not work just now. To be sure of your unfinished game, use Save as first.")


class SeatRow(QHBoxLayout):
    def __init__(self, seat: int, kind: str, name: str, optional: bool) -> None:
        super().__init__()
        self.kind = QComboBox()
        self.kind.setAccessibleName(tr("Seat {letter}", letter=seat_letter(seat)))
        self.kind.addItem(tr("Person"), HUMAN)
        for bot in CAST:
            self.kind.addItem(tr("{name} · {level}", name=tr(bot.name), level=tr(_LEVELS[bot.level])), bot.level)
        if kind == CLASSICAL:  # from the command line. It is not offered, since most options have no such bot
            kind = CAST[-1].level
        if optional:
            self.kind.addItem(tr("Nobody"), "")
        self.kind.setCurrentIndex(self.kind.findData(kind))
        self.name = QLineEdit(name, maxLength=24, placeholderText=tr("Name (optional)"))
        self.name.setAccessibleName(tr("Name for seat {letter}", letter=seat_letter(seat)))
        self.addWidget(self.kind, 1)
        self.addWidget(self.name, 1)


class SetupPanel(QFrame):
    chosen = Signal(object)  # a new Match

    def __init__(self, current: Match, fresh_seeds: Callable[[], Seeds], is_saving: bool, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("kind", "popup")
        self._game = current.game
        self._fresh_seeds = fresh_seeds
        self._options = dict(current.options)
        self.summary = FitLabel(13, "dim", align=TOP_LEFT | WRAP)
        self.summary.setFixedHeight(48)
        self.start_button = button(tr("Start new game"), self._start, "primary")
        self.presets = {each.name: self._preset_button(each) for each in self._game.presets}
        self.fields: dict[str, OptionField] = {}
        self.seats: list[SeatRow] = []
        self.code = QLineEdit(readOnly=True, placeholderText=tr("The same board and hands for all"))
        self.code.setAccessibleName(tr("Class code"))
        self.make_code = button(tr("Make one"), self._make_code, tip=tr("Everyone types it on Home."))
        self._coded_seed: int | None = None

        column = QVBoxLayout(self)
        column.setContentsMargins(16, 10, 16, 12)
        column.setSpacing(6)
        column.addWidget(label(tr("New game").upper(), "heading"))
        grid = QGridLayout()
        grid.setSpacing(6)
        for index, each in enumerate(self.presets.values()):
            grid.addWidget(each, *divmod(index, 3))
        column.addLayout(grid)
        column.addWidget(self.summary)
        column.addLayout(self._form(current))
        if current.in_progress:
            column.addWidget(label(fate_of_the_old_game(is_saving), "dim", wrap=True))
        column.addWidget(self.start_button)
        self.setMinimumWidth(470)
        self._show_options()

    def pop_up(self, bar: QWidget, corner: QPoint | None) -> None:
        """Above `corner`, a point of the screen, if there is one; and always under the bar."""
        self.adjustSize()
        place = bar.mapToGlobal(QPoint(bar.width() - self.width() - 16, bar.height() - 2))
        if corner is not None:
            place = QPoint(corner.x(), max(place.y(), corner.y() - self.height() - 4))
        self.move(place)
        self.show()

    def _preset_button(self, preset: Preset) -> QPushButton:
        made = button(tr(preset.name), lambda: self._choose(preset))
        made.setCheckable(True)
        return made

    def _form(self, current: Match) -> QFormLayout:
        form = QFormLayout()
        form.setVerticalSpacing(4)
        for option in self._game.options:
            if option.in_form:
                self.fields[option.key] = option_field(option, self._edited)
                form.addRow(tr(option.label), self.fields[option.key].widget)
        for seat in range(self._game.seat_counts[-1]):
            is_taken = seat < len(current.seats)
            kind = current.seats[seat] if is_taken else ""
            name = current.names[seat] if is_taken else ""
            self.seats.append(SeatRow(seat, kind, name, optional=seat >= self._game.seat_counts[0]))
            form.addRow(tr("Seat {letter}", letter=seat_letter(seat)), self.seats[-1])
            self.seats[-1].name.returnPressed.connect(self.start_button.click)
            self.seats[-1].kind.currentIndexChanged.connect(self._show_code)
        coded = QHBoxLayout()
        coded.addWidget(self.code, 1)
        coded.addWidget(self.make_code)
        form.addRow(tr("Class code"), coded)
        return form

    def _choose(self, preset: Preset) -> None:
        self._options = self._game.with_preset(self._options, preset)
        self._show_options()

    def _show_options(self) -> None:
        for key, each in self.fields.items():
            each.widget.blockSignals(True)
            each.show(self._options[key])
            each.widget.blockSignals(False)
        self._summarise("")

    def _edited(self) -> None:
        try:
            typed = {key: each.read() for key, each in self.fields.items()}
            self._options = self._game.complete_options(self._options | typed)
        except BadInput as error:
            self._summarise(str(error))
        else:
            self._summarise("")

    def _summarise(self, problem: str) -> None:
        preset = self._game.preset_of(self._options)
        for name, each in self.presets.items():
            each.setChecked(preset is not None and preset.name == name and not problem)
        self.summary.set_role("bad" if problem else "dim")
        self.summary.setText(problem or self._game.summarise(self._options))
        self.start_button.setEnabled(not problem)
        self._show_code()

    def _make_code(self) -> None:
        self._coded_seed = SEEDS[self._fresh_seeds().setup % len(SEEDS)]
        self._show_code()
        self.code.setFocus()
        self.code.selectAll()

    def _show_code(self) -> None:
        if self._coded_seed:
            self.code.setText(write_code(self._match()))
            self.code.setCursorPosition(0)

    def _start(self) -> None:
        self.chosen.emit(self._match())
        self.close()

    def _match(self) -> Match:
        taken = [row for row in self.seats if row.kind.currentData()]
        seats = [row.kind.currentData() for row in taken]
        names = [row.name.text().strip() for row in taken]
        seeds = self._fresh_seeds()
        if self._coded_seed:
            seeds = Seeds(self._coded_seed, seeds.secret)
        return Match(self._game, self._options, seats, seeds, names)
