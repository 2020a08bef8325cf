"""A game's presets, each one click from a new game against the same seats."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from quantumarcade.engine.game import Preset
from quantumarcade.engine.match import Match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.text import tr
from quantumarcade.ui.play.setup_panel import fate_of_the_old_game
from quantumarcade.widgets.controls import label, plain_tip

_NOTE_WIDTH = 260


class PresetMenu(QMenu):
    chosen = Signal(object)  # a new Match
    panel_wanted = Signal()

    def __init__(self, current: Match, fresh_seeds: Callable[[], Seeds], is_saving: bool, parent: QWidget) -> None:
        super().__init__(parent, toolTipsVisible=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._current = current
        self._fresh_seeds = fresh_seeds
        game = current.game
        self._add_note(tr("New game").upper(), "heading")
        for preset in game.presets:
            action = self.addAction(tr(preset.name).replace("&", "&&"), partial(self._start, preset))
            action.setToolTip(plain_tip(game.summarise(game.with_preset(current.options, preset))))
            action.setCheckable(True)
            action.setChecked(preset is game.preset_of(current.options))
        if current.in_progress:
            self._add_note(fate_of_the_old_game(is_saving), "dim")
        self.addSeparator()
        self.addAction(tr("Opponents and options…"), self.panel_wanted.emit)

    def pop_up_above(self, corner: QPoint) -> None:
        self.popup(corner - QPoint(0, self.sizeHint().height() + 4))

    def _add_note(self, text: str, kind: str) -> None:
        note = label(text, kind, wrap=True)
        note.setContentsMargins(10, 4, 10, 4)
        note.ensurePolished()
        note.setFixedSize(_NOTE_WIDTH, note.heightForWidth(_NOTE_WIDTH))
        action = QWidgetAction(self)
        action.setText(text)  # for screen readers
        action.setDefaultWidget(note)
        action.setEnabled(False)
        self.addAction(action)

    def _start(self, preset: Preset) -> None:
        old = self._current
        options = old.game.with_preset(old.options, preset)
        self.chosen.emit(Match(old.game, options, old.seats, self._fresh_seeds(), old.names))
