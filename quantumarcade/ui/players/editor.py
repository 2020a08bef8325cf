"""A name and a face, for a new player or an old one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QLineEdit, QWidget

from quantumarcade.errors import BadInput
from quantumarcade.storage.players import LONGEST_NAME, Player, Players
from quantumarcade.text import tr
from quantumarcade.widgets.controls import button, label
from quantumarcade.widgets.kit.portraits import PORTRAITS, portrait_icon
from quantumarcade.widgets.popup import Popup
from quantumarcade.widgets.speech import announce


class PlayerEditor(Popup):
    """It opens filled in, so that one click is enough."""

    def __init__(
        self,
        players: Players,
        player: Player | None,
        then: Callable[[Player], object],
        window: QWidget,
        title: str = "",
    ) -> None:
        super().__init__(title or (tr("Name and face") if player else tr("New player")), window)
        self._players = players
        self._player = player
        self._then = then
        self.faces = QButtonGroup(self)
        self.name = QLineEdit(player.name if player else "", maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.name.setPlaceholderText(tr("Your name"))
        self.name.setStyleSheet("font-size: 22px; font-weight: 600;")
        self.problem = label(kind="problem", wrap=True)
        self.confirm = button(tr("Save") if player else tr("Play"), self._confirm, "invite")
        self._suggestion = ""
        self._suggests = not title  # a teacher must know the name, and a class can't all be Captain
        self.name.returnPressed.connect(self.confirm.click)
        self._lay_out()
        self._pick((player.face if player else len(players.all)) % len(PORTRAITS))
        self.pop_up(700, self.name)

    def _lay_out(self) -> None:
        row = QHBoxLayout()
        for face, name in enumerate(PORTRAITS):
            each = button("", partial(self._pick, face), tip=tr(name))
            each.setAccessibleName(tr(name))
            each.setCheckable(True)
            each.setIcon(portrait_icon(face, 64))
            each.setIconSize(QSize(64, 64))
            each.setStyleSheet("padding: 3px;")
            self.faces.addButton(each, face)
            row.addWidget(each)
        buttons = QHBoxLayout()
        buttons.addWidget(self.problem, 1)
        buttons.addWidget(button(tr("Cancel"), self.close))
        buttons.addWidget(self.confirm)
        self.confirm.setMinimumWidth(130)
        self.column.addLayout(row)
        self.column.addWidget(self.name)
        self.column.addWidget(label(tr("Any name will do. For homework, use one that your teacher knows."), "dim"))
        self.column.addLayout(buttons)

    def _pick(self, face: int) -> None:
        self.faces.button(face).setChecked(True)
        if self._suggests and self.name.text() in ("", self._suggestion):
            self._suggestion = self._players.unused_name(tr(PORTRAITS[face]))
            self.name.setText(self._suggestion)
            self.name.selectAll()

    def _confirm(self) -> None:
        try:
            if self._player:
                player = self._players.change(self._player, self.name.text(), self.faces.checkedId())
            else:
                player = self._players.add(self.name.text(), self.faces.checkedId())
        except BadInput as error:
            self.problem.setText(str(error))
            announce(self, str(error))
        else:
            self.close()
            self._then(player)
