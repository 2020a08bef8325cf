"""The menus and their shortcuts: in the system's menu bar on macOS, and elsewhere behind the top bar's Menu button."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from quantumarcade.text import phrase, tr
from quantumarcade.widgets.page import Commands

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole


@dataclass(frozen=True)
class Item:
    name: str
    label: str
    keys: tuple[_Key | str, ...] = ()  # a standard key is whatever this system uses
    role: _Role = _Role.NoRole  # macOS moves some items to the app's own menu
    is_switch: bool = False


_MENUS: dict[str, tuple[Item | None, ...]] = {
    phrase("&File"): (
        Item("new", phrase("New…"), (_Key.New,)),
        Item("open", phrase("Open…"), (_Key.Open,)),
        Item("earlier", phrase("Open earlier work…")),
        Item("save", phrase("Save as…"), (_Key.Save, _Key.SaveAs)),
        None,
        Item("players", phrase("Players…"), ("Ctrl+Shift+P",)),
        Item("settings", phrase("Settings"), ("Ctrl+,",), _Role.PreferencesRole),
        Item("jobs", phrase("Jobs")),
        Item("quit", phrase("Quit"), ("Ctrl+Q",), _Role.QuitRole),
    ),
    phrase("&Edit"): (
        Item("undo", phrase("Undo"), (_Key.Undo,)),
        Item("redo", phrase("Redo"), (_Key.Redo,)),
        None,
        Item("cut", phrase("Cut"), (_Key.Cut,)),
        Item("copy", phrase("Copy"), (_Key.Copy,)),
        Item("paste", phrase("Paste"), (_Key.Paste,)),
        Item("select_all", phrase("Select all"), (_Key.SelectAll,)),
        None,
        Item("make_box", phrase("Make a box…"), ("Ctrl+G",)),
        Item("open_box", phrase("Open the box"), ("Ctrl+Shift+G",)),
        Item("invert", phrase("Invert"), ("Ctrl+Shift+I",)),
    ),
    phrase("&Game"): (
        Item("play", phrase("Play the move, or run"), ("Ctrl+Return", "Ctrl+Enter")),
        Item("hint", phrase("Hint"), ("Ctrl+I",)),
        Item("review", phrase("Review"), ("Ctrl+Shift+R",)),
        Item("replay", phrase("Replay"), ("Ctrl+R",)),
        Item("open_in_lab", phrase("Open in Lab"), ("Ctrl+L",)),
        None,
        Item("resign", phrase("Resign…")),
    ),
    phrase("&View"): (
        Item("next_tab", phrase("Next tab"), ("Ctrl+PgDown", _Key.NextChild)),
        Item("previous_tab", phrase("Previous tab"), ("Ctrl+PgUp", _Key.PreviousChild)),
        None,
        Item("menu", phrase("Menu"), ("F10",)),
        Item("full_screen", phrase("Full screen"), (_Key.FullScreen, "F11"), is_switch=True),
        Item("reduce_motion", phrase("Reduce motion"), is_switch=True),
        Item("mute", phrase("Mute"), ("Ctrl+Shift+M",), is_switch=True),
    ),
    phrase("&Help"): (
        Item("help", phrase("How to play"), ("F1", _Key.HelpContents)),
        Item("keys", phrase("Keys"), ("Ctrl+K",)),
        Item("about", phrase("About Quantum Arcade"), role=_Role.AboutRole),
    ),
}


class Menus(QMenu):
    def __init__(self, window: QMainWindow, commands: Callable[[], Commands]) -> None:
        super().__init__(window)
        self._commands = commands
        self.items: dict[str, QAction] = {}
        for title, items in _MENUS.items():
            menu = self.addMenu(tr(title))
            menu.aboutToShow.connect(self.refresh)
            for item in items:
                if item:
                    self._add(menu, item)
                else:
                    menu.addSeparator()
            if sys.platform == "darwin":
                window.menuBar().addMenu(menu)
        window.addActions(list(self.items.values()))

    def refresh(self) -> None:
        """Enables what the current tab can do."""
        commands = self._commands()
        for name, action in self.items.items():
            action.setEnabled(name in commands)

    def pop_up_left_of(self, corner: QPoint) -> None:
        self.popup(corner - QPoint(self.sizeHint().width(), 0))

    def _add(self, menu: QMenu, item: Item) -> None:
        action = menu.addAction(tr(item.label))
        self.items[item.name] = action
        bound = ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in item.keys)
        # A sequence that stood twice would be ambiguous, and do nothing.
        action.setShortcuts(list({each.toString(): each for sequences in bound for each in sequences}.values()))
        if item.name == "menu":  # only a key
            menu.removeAction(action)
        action.setMenuRole(item.role)
        action.setCheckable(item.is_switch)
        action.triggered.connect(lambda: self._commands().get(item.name, lambda: None)())
