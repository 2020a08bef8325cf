"""A game's presets, each one click from a new game against the same seats."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QIcon, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from quantumarcade.engine.game import Preset
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import Options
from quantumarcade.engine.seeds import Seeds
from quantumarcade.storage.records import Record, Records
from quantumarcade.text import tr
from quantumarcade.ui.play.new_games import fate_of_the_old_game, match_under
from quantumarcade.widgets.controls import Emblem, label, plain_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.stakes import draw_chip
from quantumarcade.widgets.paint import LEFT, Painter, blank_picture, square, text_width

_STAKES_LISTED = 4  # of those cleared, so that the menu fits a small screen
_NOTE_WIDTH = 420
_BESIDE_A_NAME = 60  # its tick, and the gap after it
_WIDEST_ABOUT = 460


def _emblem(draw: Emblem) -> QIcon:
    picture = blank_picture(QSize(64, 64), 1)
    with Painter(picture) as painter:
        draw(painter, QPointF(32, 32), 31)
    return QIcon(picture)


def _draw_lock(painter: Painter, centre: QPointF, radius: float) -> None:
    painter.glyph(shape("lock"), square(centre, 1.7 * radius), "icon")


class PresetMenu(QMenu):
    chosen = Signal(object)  # a new Match
    panel_wanted = Signal()

    def __init__(
        self, current: Match, records: Records, fresh_seeds: Callable[[], Seeds], is_saving: bool, parent: QWidget
    ) -> None:
        super().__init__(parent, toolTipsVisible=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._current = current
        self._fresh_seeds = fresh_seeds
        self.abouts: dict[QAction, str] = {}  # painted beside the names
        game = current.game
        self._add_note(tr("New game").upper(), "heading")
        for preset in game.headline_first:
            options = records.options_for(game, preset, current.options)
            action = self._add_game(tr(preset.name), tr(preset.about), options)
            action.setChecked(preset is game.preset_of(current.options))
            if preset.rising:
                self._add_stakes(preset, records.of(game, preset), options)
            if preset.is_headline:
                self.addSeparator()
        self._about_left = _BESIDE_A_NAME + max(text_width(action.text(), 14) for action in self.abouts)
        widest = min(_WIDEST_ABOUT, max(text_width(about, 13) for about in self.abouts.values()))
        self.setMinimumWidth(round(self._about_left + widest) + 28)
        if current.in_progress:
            self._add_note(fate_of_the_old_game(is_saving), "dim")
        self.addSeparator()
        self.addAction(tr("Opponents and options…"), self.panel_wanted.emit)

    def pop_up_above(self, corner: QPoint) -> None:
        self.popup(corner - QPoint(0, self.sizeHint().height() + 4))

    def _add_game(self, name: str, about: str, options: Options) -> QAction:
        action = self.addAction(name.replace("&", "&&"), partial(self._start, options))
        action.setToolTip(plain_tip(self._current.game.summarise(options)))
        action.setCheckable(True)
        self.abouts[action] = about
        return action

    def _add_stakes(self, preset: Preset, record: Record, options: Options) -> None:
        """The highest that are unlocked, and the next."""
        for stake in self._current.game.stakes(preset)[max(0, record.cleared - _STAKES_LISTED) :]:
            about = tr("Cleared") if stake <= record.cleared else tr("Not cleared yet")
            action = self._add_game(tr(preset.climb.name, number=stake), about, {**options, preset.rising: stake})
            if not record.unlocks(stake):
                action.setIcon(_emblem(_draw_lock))
                self.abouts[action] = str(preset.climb.how_to_unlock(stake))
                action.setToolTip(plain_tip(str(preset.climb.how_to_unlock(stake))))
                action.setEnabled(False)
                return
            action.setIcon(_emblem(partial(draw_chip, stake)))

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

    def _start(self, options: Options) -> None:
        self.chosen.emit(match_under(options, self._current, self._fresh_seeds()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with Painter(self) as painter:
            for action, about in self.abouts.items():
                row = QRectF(self.actionGeometry(action)).adjusted(self._about_left, 0, -8, 0)
                painter.text(row, about, 13, "text" if action is self.activeAction() else "dim", align=LEFT)
