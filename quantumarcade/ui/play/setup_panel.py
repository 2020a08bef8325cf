"""Presets, options and seats for a new game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from quantumarcade.engine.cast import CAST
from quantumarcade.engine.class_code import SEEDS, write_code
from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.match import Match
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.seeds import Seeds
from quantumarcade.errors import BadInput
from quantumarcade.storage.records import Records
from quantumarcade.text import tr
from quantumarcade.ui.play.new_games import fate_of_the_old_game, seats_for_a_new_game
from quantumarcade.ui.play.option_fields import OptionField, option_field
from quantumarcade.ui.play.seat_picker import NOBODY, SeatPicker
from quantumarcade.widgets.code_label import CodeLabel
from quantumarcade.widgets.controls import FitLabel, button, label, plain_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_star
from quantumarcade.widgets.kit.buttons import BigButton, PaintedButton
from quantumarcade.widgets.kit.cover import draw_cover
from quantumarcade.widgets.kit.stakes import Stakes
from quantumarcade.widgets.paint import CENTRE, LEFT, TOP_LEFT, WRAP, Painter, grown, square

_RULES_WIDTH = 420
_SEATS_WIDTH = 480
_PRESETS_A_ROW = 3
_LOWEST_POSTER = 100


def _fix_height(widget: QWidget, height: int) -> None:
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    widget.setFixedHeight(height)


class Poster(QWidget):
    """The game's cover, in the room that is left over, if there is enough."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() < _LOWEST_POSTER:
            return
        frame = QRectF(self.rect()).adjusted(1, 7, -1, -3)
        spare = max(0, frame.width() - frame.height() * 2) / 2  # a wider frame would crop the subject
        with Painter(self) as painter:
            draw_cover(painter, frame.adjusted(spare, 0, -spare, 0), self._game, 16, "tray_edge", 1.5)


class PresetCard(PaintedButton):
    """The headline's is larger, and says what it is."""

    def __init__(self, preset: Preset) -> None:
        super().__init__()
        self._preset = preset
        self.setText(tr(preset.name).replace("&", "&&"))
        self.setAccessibleDescription(tr(preset.about))
        self.setToolTip(plain_tip(tr(preset.about)))
        self.setCheckable(True)
        _fix_height(self, 64 if preset.is_headline else 36)

    def paint(self, painter: Painter, area: QRectF) -> None:
        face = grown(area, -2)
        is_chosen = self.isChecked()
        fill = "hover" if self.underMouse() else "tray"
        painter.box(face, 12, fill, "mark" if is_chosen else "tray_edge", 3 if is_chosen else 1.3)
        if self.hasFocus():
            painter.box(grown(face, -3.5), 9, None, "focus", 2)
        ink = "mark" if is_chosen else "text"
        if not self._preset.is_headline:
            painter.text(face.adjusted(7, 0, -7, 0), self.label, 14, ink, bold=True)
            return
        draw_star(painter, QPointF(face.left() + 30, face.center().y()), 17, "bright_mix+35>bright_mix-10")
        words = face.adjusted(58, 6, -40, -6)
        painter.text(words.adjusted(0, 0, 0, -20), self.label, 22, ink, align=LEFT, heavy=True)
        painter.text(words.adjusted(0, 28, 0, 0), tr(self._preset.about), 13, "table_dim", align=LEFT)
        if is_chosen:
            painter.glyph(shape("tick"), square(QPointF(face.right() - 24, face.center().y()), 20), ink)


class SetupPanel(QWidget):
    chosen = Signal(object)  # a new Match

    def __init__(
        self,
        current: Match,
        narrator: Narrator,
        records: Records,
        fresh_seeds: Callable[[], Seeds],
        is_saving: bool,
        parent: QWidget,
    ) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(tr("New game"))
        game = current.game
        self._game = game
        self._narrator = narrator
        self._records = records
        self._fresh_seeds = fresh_seeds
        preset = game.preset_of(current.options)
        self._options = records.options_for(game, preset, current.options) if preset else dict(current.options)
        self._coded_seed: int | None = None
        self._plain_height = 0  # without a class code
        self.presets = {each.name: PresetCard(each) for each in game.headline_first}
        self.summary = FitLabel(14, "table_dim", align=TOP_LEFT | WRAP)
        self.stakes = Stakes()
        self.record = FitLabel(14, "text", bold=True, align=CENTRE)
        self.fields: dict[str, OptionField] = {}
        self.seats: list[SeatPicker] = []
        self.code = CodeLabel()
        self.make_code = button(tr("Make a class code"), self._make_code, tip=tr("Everyone types it on Home."))
        self.no_hints = QCheckBox(tr("No hints"))
        self.no_hints.toggled.connect(self._show_code)
        self.start_button = BigButton()
        self.start_button.setText(tr("Start new game"))
        self.start_button.setProperty("kind", "primary")
        self.start_button.clicked.connect(self._start)
        self.stakes.chosen.connect(self._choose_stake)
        self._form = QFormLayout()
        self._lay_out(current, fate_of_the_old_game(is_saving) if current.in_progress else "")
        self._show_options()

    def pop_up(self, bar: QWidget, corner: QPoint | None) -> None:
        """Above `corner`, a point of the screen, if there is one; and always under the bar."""
        self.setFixedSize(self._largest_size())
        self._plain_height = self.height()
        place = bar.mapToGlobal(QPoint(bar.width() - self.width() - 16, bar.height() - 2))
        if corner is not None:
            place = QPoint(min(corner.x(), place.x()), max(place.y(), corner.y() - self.height() - 4))
        self.move(place)
        self.show()
        next((card for card in self.presets.values() if card.isChecked()), self.start_button).setFocus()

    def _largest_size(self) -> QSize:
        """Under any preset, so that choosing one moves no button."""
        chosen = self._options
        size = QSize()
        for options in (*(self._game.with_preset(chosen, each) for each in self._game.presets), chosen):
            self._options = options
            self._show_what_applies()
            self._grid.invalidate()
            self._grid.activate()
            size = size.expandedTo(self._grid.sizeHint())
        return size

    def _lay_out(self, current: Match, warning: str) -> None:
        grid = QGridLayout(self)
        self._grid = grid
        grid.setContentsMargins(20, 14, 20, 12)
        grid.setHorizontalSpacing(22)
        grid.setVerticalSpacing(6)
        grid.setColumnMinimumWidth(0, _RULES_WIDTH)
        grid.setColumnMinimumWidth(1, _SEATS_WIDTH)
        grid.setRowStretch(1, 1)
        grid.addWidget(label(tr("New game"), "title"), 0, 0)
        grid.addWidget(label(tr("Who plays?"), "title"), 0, 1)
        rules = self._rules()
        seats = self._seats(current)
        shorter = seats if len(self.seats) == 1 else rules
        longer = rules if shorter is seats else seats
        shorter.addWidget(Poster(self._game), 1)
        longer.addStretch(1)
        grid.addLayout(rules, 1, 0)
        grid.addLayout(seats, 1, 1)
        coded = QHBoxLayout()
        coded.setSpacing(6)
        coded.addWidget(self.make_code)
        coded.addSpacing(10)
        coded.addWidget(self.no_hints, 1)
        grid.addLayout(coded, 2, 0, Qt.AlignmentFlag.AlignVCenter)
        _fix_height(self.start_button, 58)
        grid.addWidget(self.start_button, 2, 1)
        self._notes = (FitLabel(12, "table_dim"), FitLabel(12, "table_dim", align=CENTRE))
        for column, text in enumerate((tr("A class code gives everybody the same start, seats and bots."), warning)):
            self._notes[column].setText(text)
            grid.addWidget(self._notes[column], 3, column)
        grid.addWidget(self.code, 4, 0, 1, 2)
        self.code.hide()

    def _rules(self) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(6)
        others = QGridLayout()
        others.setSpacing(3)
        for preset in self._game.headline_first:
            card = self.presets[preset.name]
            card.clicked.connect(partial(self._choose, preset))
            if preset.is_headline:
                column.addWidget(card)
            else:
                others.addWidget(card, *divmod(others.count(), _PRESETS_A_ROW))
        column.addLayout(others)
        _fix_height(self.summary, 58)
        column.addWidget(self.summary)
        _fix_height(self.stakes, 114)
        column.addWidget(self.stakes)
        column.addWidget(self.record)
        self._form.setVerticalSpacing(5)
        self._form.setHorizontalSpacing(12)
        for option in self._game.options:
            if option.in_form:
                self.fields[option.key] = option_field(option, self._edited)
                self._form.addRow(label(tr(option.label), "option"), self.fields[option.key].widget)
                self.fields[option.key].widget.setAccessibleName(tr(option.label))
        column.addLayout(self._form)
        return column

    def _seats(self, current: Match) -> QVBoxLayout:
        counts = self._game.seat_counts
        kinds = seats_for_a_new_game(current)
        column = QVBoxLayout()
        column.setSpacing(3 if counts[-1] > 2 else 8)
        for seat in range(counts[-1]):
            is_taken = seat < len(kinds)
            kind = kinds[seat] if is_taken else NOBODY
            name = current.names[seat] if is_taken else ""
            picker = SeatPicker(seat, kind, name, is_optional=seat >= counts[0], is_large=counts[-1] <= 2)
            picker.name.returnPressed.connect(self.start_button.click)
            picker.changed.connect(self._show_code)
            self.seats.append(picker)
            column.addWidget(picker)
        return column

    def _choose(self, preset: Preset) -> None:
        self._options = self._records.options_for(self._game, preset, self._options)
        self._show_options()

    def _choose_stake(self, stake: int) -> None:
        preset = self._game.preset_of(self._options)
        assert preset
        self._options[preset.rising] = stake
        self._summarise("")

    def _show_options(self) -> None:
        for key, each in self.fields.items():
            each.widget.blockSignals(True)
            each.show(self._options[key])
            each.widget.blockSignals(False)
        self._summarise("")

    def _edited(self) -> None:
        try:
            typed = {key: each.read() for key, each in self.fields.items()}
            self._options = self._game.complete_options(self._game.in_force(self._options | typed))
        except BadInput as error:
            self._summarise(str(error))
        else:
            self._summarise("")

    def _summarise(self, problem: str) -> None:
        game = self._game
        preset = game.preset_of(self._options)
        for name, each in self.presets.items():
            each.setChecked(preset is not None and preset.name == name and not problem)
        self.summary.set_role("bad" if problem else "table_dim")
        self.summary.setText(problem or game.summarise(self._options))
        self.start_button.setEnabled(not problem)
        seen = Match(game, self._options, game.default_seats, Seeds(0)).observe(0)
        habits = {bot: self._narrator.habit(bot, seen) for bot in CAST}
        for picker in self.seats:
            picker.show_bots(habits, self._records.of(game, preset).beaten)
        self._show_what_applies()
        self._show_code()

    def _show_what_applies(self) -> None:
        for option in self._game.options:
            if option.in_form:
                self._form.setRowVisible(self.fields[option.key].widget, option.applies(self._options))
        preset = self._game.preset_of(self._options)
        record = self._records.of(self._game, preset)
        remarks = []
        if record.best_score is not None:
            remarks.append(tr("Your best score is {score}.", score=record.best_score))
        if preset and preset.rising:
            stakes = self._game.stakes(preset)
            self.stakes.show_stakes(stakes, self._options[preset.rising], record.cleared, preset.climb)
            if record.cleared + 2 in stakes:
                remarks.append(str(preset.climb.how_to_unlock(record.cleared + 2)))
        self.stakes.setVisible(bool(preset and preset.rising))
        self.record.setText(" ".join(remarks))
        self.record.setVisible(bool(remarks))

    def _make_code(self) -> None:
        self._coded_seed = SEEDS[self._fresh_seeds().setup % len(SEEDS)]
        self._show_code()
        self.code.show()
        self._notes[0].setText(tr("It is copied. Everybody types it on Home, and it stays above your game."))

    def _show_code(self) -> None:
        if self._coded_seed:
            self.code.setText(self._match().code)
            QGuiApplication.clipboard().setText(self.code.text())
            margins = self._grid.contentsMargins()
            room = self.width() - margins.left() - margins.right()
            self.setFixedHeight(self._plain_height + self._grid.verticalSpacing() + self.code.heightForWidth(room))
            self.move(self.x(), min(self.y(), self.screen().geometry().bottom() - self.height()))

    def _start(self) -> None:
        self.chosen.emit(self._match())
        self.close()

    def _match(self) -> Match:
        taken = [picker for picker in self.seats if picker.kind != NOBODY]
        seats = [picker.kind for picker in taken]
        names = [picker.name.text().strip() for picker in taken]
        seeds = self._fresh_seeds()
        if self._coded_seed:
            seeds = Seeds(self._coded_seed, seeds.secret)
        match = Match(self._game, self._options, seats, seeds, names)
        match.allows_hints = not self.no_hints.isChecked()
        match.code = write_code(match) if self._coded_seed else ""
        return match

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            painter.box(QRectF(self.rect()), 0, "table>table_edge", "accent", 4)
