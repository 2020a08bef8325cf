"""The tabs, the game's set-up, sound, the menu and the backend."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QWidget

from quantumarcade.engine.game import Game
from quantumarcade.quantum.backends import NO_BACKEND, Backend
from quantumarcade.storage.players import Player
from quantumarcade.text import tr
from quantumarcade.widgets.controls import app_logo, button, icon_button, label, plain_tip
from quantumarcade.widgets.icons import set_icon
from quantumarcade.widgets.kit.portraits import portrait_icon
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.theme import colour

HOME = ""
LEARN = ":learn"
LAB = ":lab"
CLASS = ":class"
ROOM = ":room"
SETTINGS = ":settings"
JOBS = ":jobs"
KEYS = ":keys"
ABOUT = ":about"
_ROOMY = 1280
_GAP = 6  # at the least, between the tabs and the buttons


def _bar_button(icon: str, meaning: str, role: str = "dim") -> QPushButton:
    made = icon_button(icon, meaning)
    made.setProperty("kind", "bar")
    made.setFixedSize(34, 34)
    made.setIconSize(QSize(26, 26))
    set_icon(made, icon, role)
    return made


def _name(icon: QPushButton, meaning: str) -> None:
    icon.setAccessibleName(meaning)
    icon.setToolTip(plain_tip(meaning))


def _colour_of(backend: Backend) -> str:
    if backend.is_paid:
        return "bad"
    return "mark" if backend.is_noisy else "good"


class TopBar(QWidget):
    tab_chosen = Signal(str)
    menu_wanted = Signal(QPoint)
    backend_chosen = Signal(object)  # a Backend
    next_backend_chosen = Signal(object)  # a Backend

    def __init__(self, games: Iterable[Game], is_booth: bool = False) -> None:
        super().__init__()
        self._brand = label(tr("Quantum Arcade"), "brand")
        self._brand.setContentsMargins(0, 0, 24, 0)
        names = {HOME: tr("Home"), LEARN: tr("Learn"), **{game.id: tr(game.tab) for game in games}, LAB: tr("Lab")}
        if not is_booth:
            names |= {CLASS: tr("Class"), ROOM: tr("Room")}
        self.tabs = {name: self._tab(name, text) for name, text in names.items()}
        self.help = _bar_button("ringed_question", tr("Help"))
        self.language = _bar_button("globe", tr("Language"))
        self.backend = button("", kind="pill", tip=tr("Where measurements run"))
        self.backend_menu = QMenu(self, toolTipsVisible=True)
        self._backends: tuple[list[Backend], Backend] = ([], NO_BACKEND)
        self.offers_one_offs = False
        self._one_offs: list[QAction] = []
        self.backend_menu.aboutToShow.connect(self._prepare_menu)
        self.backend.setMenu(self.backend_menu)
        self.settings = _bar_button("sliders", tr("Settings"))
        self.settings.clicked.connect(lambda: self.tab_chosen.emit(SETTINGS))
        self.menu = _bar_button("menu", tr("Menu"))
        self.menu.clicked.connect(lambda: self.menu_wanted.emit(self.menu.mapToGlobal(self.menu.rect().bottomRight())))
        self.mute = _bar_button("sound", tr("Mute"))
        self.messages = _bar_button("alert", tr("Show messages"), "mark")
        self.player = button("", kind="bar")
        self.player.setFixedSize(44, 44)
        self.player.setIconSize(QSize(44, 44))
        self.next_visitor = button(tr("Next visitor"), kind="invite")
        self._who: Player | None = None
        self._lay_out()
        self.messages.hide()
        (self.player if is_booth else self.next_visitor).hide()
        (self.settings if is_booth else self.tabs[ROOM]).hide()

    def _lay_out(self) -> None:
        row = QHBoxLayout(self)
        self._row = row
        row.setContentsMargins(15, 0, 10, 0)
        row.setSpacing(0)
        row.addWidget(app_logo(32))
        row.addSpacing(8)
        row.addWidget(self._brand)
        self._tab_row = QHBoxLayout()
        self._tab_row.setContentsMargins(0, 0, _GAP, 0)
        for tab in self.tabs.values():
            self._tab_row.addWidget(tab)
        row.addLayout(self._tab_row)
        row.addStretch(1)
        for each in (self.messages, self.language, self.help, self.mute, self.settings, self.menu):
            row.addWidget(each)
        row.addSpacing(6)
        row.addWidget(self.backend)
        row.addSpacing(6)
        row.addWidget(self.player)
        row.addWidget(self.next_visitor)
        self.setFixedHeight(48)
        self.setMinimumWidth(900)

    def _tab(self, name: str, text: str) -> QPushButton:
        tab = button(text, lambda: self.tab_chosen.emit(name), "tab")
        tab.setCheckable(True)
        return tab

    def neighbour(self, name: str, step: int) -> str:
        names = [each for each, tab in self.tabs.items() if not tab.isHidden()]
        return names[(names.index(name) + step) % len(names)] if name in names else HOME

    def show_tab(self, name: str, has_help: bool) -> None:
        for each, tab in self.tabs.items():
            tab.setChecked(each == name)
        self.help.setVisible(has_help)
        self.language.setVisible(name == HOME)
        _name(self.help, tr("Help") if name.startswith(":") else tr("How to play"))
        self._fit()
        self.update()

    def show_room(self, is_seated: bool) -> None:
        if ROOM in self.tabs:
            self.tabs[ROOM].setVisible(is_seated)
            self._fit()

    def show_player(self, who: Player) -> None:
        if who != self._who:
            self._who = who
            self.player.setIcon(portrait_icon(who.face, 44))
            _name(self.player, tr("{name} is playing. Change or add a player", name=who.shown_name))

    def show_muted(self, muted: bool) -> None:
        if muted:
            set_icon(self.mute, "muted", "bad")
            _name(self.mute, tr("Turn the sound on"))
        else:
            set_icon(self.mute, "sound", "dim")
            _name(self.mute, tr("Mute"))

    def show_messages(self, are_waiting: bool) -> None:
        """Those of a banner that has folded away."""
        if are_waiting == self.messages.isHidden():
            self.messages.setVisible(are_waiting)
            self._fit()

    def show_backends(self, backends: list[Backend], chosen: Backend) -> None:
        if (backends, chosen) == self._backends:
            return
        self._backends = backends, chosen
        set_icon(self.backend, "dot", _colour_of(chosen))
        self._fit()
        if self.backend_menu.actions():
            QTimer.singleShot(0, self, self._fill_menu)
        else:
            self._fill_menu()

    def _fill_menu(self) -> None:
        """Never from inside one of its own actions, which this deletes."""
        backends, chosen = self._backends
        menu = self.backend_menu
        menu.clear()
        for backend in backends:
            action = menu.addAction(backend.menu_name, partial(self.backend_chosen.emit, backend))
            action.setToolTip(plain_tip(backend.description))
            action.setCheckable(True)
            action.setChecked(backend == chosen)
        menu.addSeparator()
        self._one_offs = [
            menu.addAction(
                tr("Next measurement only: {name}", name=each.menu_name), partial(self.next_backend_chosen.emit, each)
            )
            for each in backends
            if each.is_paid and each != chosen
        ]
        menu.addAction(tr("Jobs"), lambda: self.tab_chosen.emit(JOBS))
        menu.addAction(tr("IonQ and other settings"), lambda: self.tab_chosen.emit(SETTINGS))

    def _prepare_menu(self) -> None:
        for action, backend in zip(self.backend_menu.actions(), self._backends[0], strict=False):
            action.setChecked(backend == self._backends[1])
        for action in self._one_offs:
            action.setEnabled(self.offers_one_offs)
            action.setToolTip("" if self.offers_one_offs else plain_tip(tr("Open a game or the Lab first.")))

    def _fit(self) -> None:
        """A narrow bar drops the app's name. What is still too wide comes off the backend's."""
        name = self._backends[1].name
        self.backend.setText(name)
        roomy = self.width() >= _ROOMY
        self._brand.setVisible(roomy)
        self._tab_row.setSpacing(14 if roomy else 4)
        self._row.invalidate()
        if (excess := self._row.sizeHint().width() - self.width()) > 0:
            letters = self.backend.fontMetrics()
            room = letters.size(0, name).width() - excess - 2
            self.backend.setText(letters.elidedText(name, Qt.TextElideMode.ElideRight, room))

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, colour("line"))
            for tab in self.tabs.values():
                if tab.isChecked():
                    painter.box(QRectF(tab.x() + 2, self.height() - 5, tab.width() - 4, 4), 2, "accent")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
