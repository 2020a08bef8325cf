"""The tabs, the game's set-up, the backend and the menu."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QSize, Signal
from PySide6.QtGui import QActionGroup, QIcon, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QPushButton, QWidget

from quantumarcade.assets import resource
from quantumarcade.backends.catalog import AER, BACKENDS, DESCRIPTIONS, backend_name
from quantumarcade.core.game import Game
from quantumarcade.core.text import tr
from quantumarcade.widgets.controls import button, label, plain_tip
from quantumarcade.widgets.icons import icon

HOME = ""
_BRAND_NEEDS = 1240


def _dropdown(text: str, tip: str) -> QPushButton:
    made = button(text, kind="flat", tip=tip)
    made.setProperty("drops", True)
    return made


class TopBar(QWidget):
    tab_chosen = Signal(str)
    backend_chosen = Signal(str)

    def __init__(self, games: Iterable[Game], menu: QMenu) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(QIcon(str(resource("icons/logo.svg"))).pixmap(QSize(28, 28), self.devicePixelRatioF()))
        self._brand = label(tr("Quantum Arcade"), "brand")
        self.tabs = {HOME: self._tab(HOME, tr("Home"))} | {g.id: self._tab(g.id, tr(g.tab)) for g in games}
        self.setup = _dropdown("", tr("Presets, seats and a new game"))
        self.help = button(tr("How to play"), kind="flat")
        self.backend = button("", kind="pill", tip=tr("Where measurements run"))
        self.backend_menu = self._backend_menu()
        self.backend.setMenu(self.backend_menu)
        self.menu = _dropdown(tr("Game"), "")
        self.menu.clicked.connect(
            lambda: menu.popup(self.mapToGlobal(QPoint(self.width() - menu.sizeHint().width(), 48)))
        )

        row = QHBoxLayout(self)
        row.setContentsMargins(4, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(logo)
        row.addSpacing(8)
        row.addWidget(self._brand)
        for tab in self.tabs.values():
            row.addSpacing(20)
            row.addWidget(tab)
        row.addStretch(1)
        for each in (self.help, self.setup, self.backend, self.menu):
            row.addSpacing(6)
            row.addWidget(each)
        self.setFixedHeight(56)
        self.setMinimumWidth(900)

    def _tab(self, name: str, text: str) -> QPushButton:
        tab = button(text, lambda: self.tab_chosen.emit(name), "tab")
        tab.setCheckable(True)
        return tab

    def _backend_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setToolTipsVisible(True)
        group = QActionGroup(menu)
        for backend in BACKENDS:
            action = menu.addAction(backend_name(backend))
            action.setData(backend)
            action.setToolTip(plain_tip(tr(DESCRIPTIONS[backend])))
            action.setCheckable(True)
            group.addAction(action)
        group.triggered.connect(lambda action: self.backend_chosen.emit(action.data()))
        return menu

    def show_tab(self, name: str, setup: str) -> None:
        for each, tab in self.tabs.items():
            tab.setChecked(each == name)
        self.setup.setText(setup)
        self.setup.setVisible(name != HOME)
        self.help.setVisible(name != HOME)

    def show_backend(self, backend: str) -> None:
        self.backend.setText(backend_name(backend))
        self.backend.setIcon(icon("dot", "good" if backend == AER else "mark"))
        for action in self.backend_menu.actions():
            action.setChecked(action.data() == backend)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._brand.setVisible(self.width() >= _BRAND_NEEDS)
