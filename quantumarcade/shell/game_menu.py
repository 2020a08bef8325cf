"""The Game menu, and the shortcuts that come with it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from quantumarcade.core.record import SUFFIX
from quantumarcade.core.text import tr
from quantumarcade.shell.top_bar import ABOUT
from quantumarcade.widgets.file_dialogs import ask_to_open, ask_to_save

if TYPE_CHECKING:
    from quantumarcade.shell.game_tab import GameTab
    from quantumarcade.shell.window import MainWindow

_Key = QKeySequence.StandardKey


class GameMenu(QMenu):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._need_a_game: list[QAction] = []

        self._add_for_game(tr("New game…"), lambda _: window.open_setup(), _Key.New)
        self._add(tr("Open…"), lambda: self._open(""), _Key.Open)
        self._earlier = self._add(tr("Open an earlier game…"), lambda: self._open(str(window.services.saves.earlier)))
        self._add_for_game(tr("Save as…"), self._save_as, _Key.Save)
        self.addSeparator()
        self._add_for_game(tr("Play the move"), lambda tab: tab.play_move(), "Ctrl+Return")
        self._add_for_game(tr("Undo"), lambda tab: tab.undo(), _Key.Undo)
        self._add_for_game(tr("Redo"), lambda tab: tab.view.bench.redo(), _Key.Redo)
        self._add_for_game(
            tr("Replay"), lambda tab: tab.leave_replay() if tab.is_replaying else tab.enter_replay(), "Ctrl+R"
        )
        self.addSeparator()
        self.help = self._add_for_game(tr("How to play"), lambda tab: tab.toggle_help(), "F1")
        self.reduce_motion = self.addAction(tr("Reduce motion"))
        self.reduce_motion.setCheckable(True)
        self.addSeparator()
        self._add(tr("About Quantum Arcade"), lambda: window.show_tab(ABOUT))
        self._add(tr("Quit"), window.close, "Ctrl+Q")
        self.aboutToShow.connect(lambda: self._earlier.setEnabled(window.services.saves.earlier.is_dir()))

    def show_game_actions(self, available: bool) -> None:
        for action in self._need_a_game:
            action.setEnabled(available)

    def _add(self, text: str, run: Callable[[], object], keys: _Key | str = "") -> QAction:
        action = self.addAction(text)
        action.setShortcuts([QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys))
        action.triggered.connect(lambda: run())
        self._window.addAction(action)
        return action

    def _add_for_game(self, text: str, run: Callable[["GameTab"], object], keys: _Key | str) -> QAction:
        self._need_a_game.append(self._add(text, lambda: (tab := self._window.current_tab) and run(tab), keys))
        return self._need_a_game[-1]

    def _open(self, folder: str) -> None:
        ask_to_open(self._window, tr("Open a saved game"), self._kind(), self._window.open_file, folder)

    def _save_as(self, tab: "GameTab") -> None:
        save = partial(self._window.save_file, tab.match)
        ask_to_save(self._window, tr("Save this game"), self._kind(), save, tab.game.id + SUFFIX)

    def _kind(self) -> str:
        return tr("Saved games (*{suffix})", suffix=SUFFIX)
