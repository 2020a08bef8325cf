"""The tabs, the game's set-up, the backend and the menu."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QWidget

from quantumarcade.engine.game import Game
from quantumarcade.quantum.backends import NO_BACKEND, Backend
from quantumarcade.text import tr
from quantumarcade.widgets.controls import app_logo, button, label, plain_tip
from quantumarcade.widgets.icons import set_icon

HOME = ""
LEARN = ":learn"
LAB = ":lab"
SETTINGS = ":settings"
JOBS = ":jobs"
KEYS = ":keys"
ABOUT = ":about"
_ROOMY = 1300
_GAP = 14  # at the least, between the tabs and the buttons


def _dropdown(text: str, tip: str) -> QPushButton:
    made = button(text, kind="flat", tip=tip)
    made.setProperty("drops", True)
    return made


def _colour_of(backend: Backend) -> str:
    if backend.is_paid:
        return "bad"
    return "mark" if backend.is_noisy else "good"


class TopBar(QWidget):
    tab_chosen = Signal(str)
    menu_wanted = Signal(QPoint)
    backend_chosen = Signal(object)  # a Backend
    next_backend_chosen = Signal(object)  # a Backend

    def __init__(self, games: Iterable[Game]) -> None:
        super().__init__()
        self._brand = label(tr("Quantum Arcade"), "brand")
        self._brand.setContentsMargins(0, 0, 14, 0)
        names = {HOME: tr("Home"), LEARN: tr("Learn"), **{game.id: tr(game.tab) for game in games}, LAB: tr("Lab")}
        self.tabs = {name: self._tab(name, text) for name, text in names.items()}
        self.setup = _dropdown("", tr("Presets, seats and a new game"))
        self.help = button("", kind="flat")
        self.backend = button("", kind="pill", tip=tr("Where measurements run"))
        self.backend_menu = QMenu(self, toolTipsVisible=True)
        self._backends: tuple[list[Backend], Backend] = ([], NO_BACKEND)
        self._preset = ""
        self.offers_one_offs = False
        self._one_offs: list[QAction] = []
        self.backend_menu.aboutToShow.connect(self._prepare_menu)
        self.backend.setMenu(self.backend_menu)
        self.settings = button("", lambda: self.tab_chosen.emit(SETTINGS), "flat")
        self.menu = button("", kind="flat")
        self.menu.clicked.connect(lambda: self.menu_wanted.emit(self.mapToGlobal(QPoint(self.width(), 48))))

        row = QHBoxLayout(self)
        self._row = row
        row.setContentsMargins(16, 0, 16, 0)
        row.setSpacing(0)
        row.addWidget(app_logo(32))
        row.addSpacing(8)
        row.addWidget(self._brand)
        self._tab_row = QHBoxLayout()
        self._tab_row.setContentsMargins(4, 0, _GAP, 0)
        for tab in self.tabs.values():
            self._tab_row.addWidget(tab)
        row.addLayout(self._tab_row)
        row.addStretch(1)
        for each in (self.help, self.setup, self.backend, self.menu, self.settings):
            row.addSpacing(2)
            row.addWidget(each)
        self.setFixedHeight(48)
        self.setMinimumWidth(900)

    def _tab(self, name: str, text: str) -> QPushButton:
        tab = button(text, lambda: self.tab_chosen.emit(name), "tab")
        tab.setCheckable(True)
        return tab

    def neighbour(self, name: str, step: int) -> str:
        names = list(self.tabs)
        return names[(names.index(name) + step) % len(names)] if name in names else HOME

    def show_tab(self, name: str, setup: str, has_help: bool) -> None:
        """`setup` is the game's preset, and empty on other pages."""
        for each, tab in self.tabs.items():
            tab.setChecked(each == name)
        self._preset = setup
        self.setup.setVisible(bool(setup))
        self.help.setVisible(has_help)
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
        """A narrow bar has icons for words. What is still too wide comes off the preset and the backend."""
        roomy = self.width() >= _ROOMY
        self._brand.setVisible(roomy)
        self._tab_row.setSpacing(16 if roomy else 12)
        for each, text, glyph in (
            (self.help, tr("How to play") if self._preset else tr("Help"), "question"),
            (self.menu, tr("Menu"), "menu"),
            (self.settings, tr("Settings"), "sliders"),
        ):
            each.setText(text if roomy else "")
            each.setAccessibleName(text)
            each.setToolTip("" if roomy else plain_tip(text))
            set_icon(each, "" if roomy else glyph)
        names = {self.setup: self._preset, self.backend: self._backends[1].name}
        for each, text in names.items():
            each.setText(text)
        self._row.invalidate()
        if (excess := self._row.sizeHint().width() - self.width()) > 0:
            widths = [each.fontMetrics().size(0, text).width() for each, text in names.items()]
            room = sum(widths) - excess - 2
            longest = max(room // 2, room - min(widths))
            for each, text in names.items():
                each.setText(each.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, longest))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
