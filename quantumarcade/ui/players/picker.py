"""Who is playing? One click picks a player. Manage renames, exports and deletes them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QListWidget, QListWidgetItem, QWidget

from quantumarcade.errors import BadInput
from quantumarcade.storage.players import Player, Players, name_key
from quantumarcade.text import isolated, tr, tr_plural
from quantumarcade.ui.players.editor import PlayerEditor
from quantumarcade.ui.running.gate import Gate
from quantumarcade.widgets.controls import Action, ActionRow, label, plain_tip
from quantumarcade.widgets.file_dialogs import ask_for_folder
from quantumarcade.widgets.kit.portraits import PORTRAITS, portrait_icon
from quantumarcade.widgets.popup import Popup

_A_ROW = 6
_TILE = QSize(116, 118)
_FEW = 12  # more than these get a search box


class PlayerPicker(Popup):
    closed = Signal()  # and it is settled who plays

    def __init__(self, players: Players, gate: Gate, tell: Callable[[str], None], window: QWidget) -> None:
        super().__init__(tr("Who is playing?"), window)
        self._players = players
        self._gate = gate
        self._tell = tell
        self._window = window
        self._is_managing = False
        self._listed: list[Player] = []
        self._icons = [portrait_icon(face, 80) for face in range(len(PORTRAITS))]
        self.search = QLineEdit(placeholderText=tr("Find a name"))
        self.search.setAccessibleName(tr("Find a name"))
        self.list = QListWidget()
        self.about = label(kind="dim", wrap=True)
        self.buttons = ActionRow()
        self._lay_out()
        self.search.textChanged.connect(self._fill)
        self.search.returnPressed.connect(self._pick_the_one_found)
        self.list.itemClicked.connect(self._pick)
        self.list.itemActivated.connect(self._pick)
        self.list.itemSelectionChanged.connect(self._offer)
        self._fill()
        self.pop_up(_A_ROW * _TILE.width() + 70, self.search if len(players.all) > _FEW else self.list)

    def _lay_out(self) -> None:
        rows = min(3, (len(self._players.all) - 1) // _A_ROW + 1)
        self.list.setAccessibleName(tr("Players"))
        self.list.setProperty("kind", "tiles")
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setIconSize(QSize(80, 80))
        self.list.setGridSize(_TILE)
        self.list.setFixedHeight(rows * _TILE.height() + 8)
        self.about.setMinimumHeight(36)
        foot = QHBoxLayout()
        foot.addStretch(1)
        foot.addWidget(self.buttons)
        for each in (self.search, self.list, self.about):
            self.column.addWidget(each)
        self.column.addLayout(foot)
        self.search.setVisible(len(self._players.all) > _FEW)

    def _fill(self) -> None:
        wanted = name_key(self.search.text())
        everybody = sorted(self._players.all, key=lambda each: name_key(each.name))  # the same order in any language
        self.list.clear()
        self._listed = [each for each in everybody if wanted in name_key(each.shown_name)]
        for player in self._listed:
            item = QListWidgetItem(self._icons[player.face % len(PORTRAITS)], isolated(player.shown_name), self.list)
            item.setToolTip(plain_tip(player.shown_name))
            item.setSizeHint(_TILE - QSize(4, 4))
            if player == self._players.current:
                self.list.setCurrentItem(item)
        self._offer()

    @property
    def _chosen(self) -> list[Player]:
        return [self._listed[index.row()] for index in self.list.selectedIndexes()]

    def _offer(self) -> None:
        if not self._is_managing:
            self.about.setText(tr("Each player has their own stars, games and records. They stay on this computer."))
            self.buttons.offer(
                [
                    Action("manage", tr("Manage…"), self._manage),
                    Action("mine", tr("My name and face…"), partial(self._edit, self._players.current)),
                    Action("add", tr("New player"), partial(self._edit, None), primary=True),
                ]
            )
            return
        chosen = self._chosen
        self.about.setText(tr("Select players. Ctrl or Shift selects several, and Ctrl+A selects all."))
        self.buttons.offer(
            [
                Action("import", tr("Bring in…"), self._ask_whence, tip=tr("An exported player, or a data folder")),
                Action("export", tr("Export…"), self._ask_whither, enabled=bool(chosen)),
                Action("rename", tr("Rename…"), lambda: self._edit(chosen[0]), enabled=len(chosen) == 1),
                Action("delete", tr("Delete…"), self._ask_to_delete, enabled=bool(chosen)),
                Action("done", tr("Done"), self.close, primary=True),
            ]
        )

    def _pick(self, item: QListWidgetItem) -> None:
        if not self._is_managing:
            self._seat(self._listed[self.list.row(item)])

    def _pick_the_one_found(self) -> None:
        if len(self._listed) == 1:
            self._pick(self.list.item(0))

    def _seat(self, player: Player) -> None:
        self._players.choose(player)
        self.close()

    def _manage(self) -> None:
        self._is_managing = True
        self.heading.setText(tr("Manage players"))
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self._offer()
        self.list.setFocus()

    def _edit(self, player: Player | None) -> None:
        PlayerEditor(self._players, player, (lambda _: self._fill()) if player else self._seat, self)

    def _ask_to_delete(self) -> None:
        chosen = self._chosen
        self.about.setText(
            tr_plural(
                "This erases {count} player's stars, games and homework for good. Export keeps a copy.",
                "This erases {count} players' stars, games and homework for good. Export keeps a copy.",
                len(chosen),
            )
        )
        delete = partial(self._gate.ask, tr("Deleting players needs the PIN."), partial(self._delete, chosen), self)
        label = tr_plural("Delete {count} player", "Delete {count} players", len(chosen))
        self.buttons.offer([Action("confirm", label, delete), Action("keep", tr("Keep"), self._offer, primary=True)])

    def _delete(self, chosen: list[Player]) -> None:
        self._players.delete(chosen)
        self._fill()

    # A file dialog closes any pop-up, so what follows these two uses nothing of this one.

    def _ask_whither(self) -> None:
        export = partial(_export, self._players, self._chosen, self._tell)
        self.close()
        ask_for_folder(self._window, tr("Export into this folder"), export)

    def _ask_whence(self) -> None:
        bring_in = partial(_bring_in, self._players, self._tell)
        self.close()
        ask_for_folder(self._window, tr("Bring in the players of this folder"), bring_in)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()


def _export(players: Players, chosen: list[Player], tell: Callable[[str], None], parent: Path) -> None:
    try:
        tell(tr("The export is in {folder}", folder=players.export(chosen, parent)))
    except BadInput as error:
        tell(str(error))


def _bring_in(players: Players, tell: Callable[[str], None], home: Path) -> None:
    try:
        count = len(players.bring_in(home))
    except BadInput as error:
        tell(str(error))
    else:
        tell(tr_plural("{count} player has been brought in.", "{count} players have been brought in.", count))
