"""The teacher's PIN, the spending caps, and how to start a booth."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from quantumarcade.errors import BadInput
from quantumarcade.jobs.budget import Budget
from quantumarcade.jobs.ionq.replies import Price
from quantumarcade.storage.lock import HIGHEST_CAP, Lock
from quantumarcade.text import tr
from quantumarcade.ui.running.pin_question import NewPinQuestion
from quantumarcade.widgets.controls import Action, ActionRow, Panel, button, label
from quantumarcade.widgets.decimal_box import DecimalBox


class Cap:
    def __init__(self, name: str) -> None:
        self.is_set = QCheckBox(name)
        self.dollars = DecimalBox(prefix="$", maximum=HIGHEST_CAP)
        self.dollars.setKeyboardTracking(False)
        self.dollars.setAccessibleName(name)
        self.is_set.toggled.connect(self.dollars.setEnabled)

    @property
    def value(self) -> float | None:
        return self.dollars.value() if self.is_set.isChecked() else None

    def show(self, value: float | None) -> None:
        self.dollars.blockSignals(True)
        self.dollars.setValue(value or 0)
        self.dollars.blockSignals(False)
        self.dollars.setEnabled(value is not None)
        self.is_set.setChecked(value is not None)


def _panel(title: str, *paragraphs: str) -> tuple[Panel, QVBoxLayout]:
    panel = Panel()
    column = QVBoxLayout(panel)
    column.setContentsMargins(20, 16, 20, 16)
    column.setSpacing(12)
    column.addWidget(label(title, "title"))
    for each in paragraphs:
        column.addWidget(label(each, wrap=True))
    return panel, column


class LockPage(QWidget):
    booth_wanted = Signal()

    def __init__(self, lock: Lock, budget: Budget) -> None:
        super().__init__()
        self._lock = lock
        self._budget = budget
        self.state = label(kind="section", wrap=True)
        self.buttons = ActionRow()
        self.daily = Cap(tr("A day"))
        self.total = Cap(tr("In all"))
        self.spent = label(kind="dim", wrap=True)
        page = QVBoxLayout(self)
        page.setContentsMargins(0, 0, 0, 0)
        row = QHBoxLayout()
        page.addLayout(row)
        page.addStretch(1)
        row.setSpacing(12)
        for panel, column in (self._pin_panel(), self._cap_panel(), self._booth_panel()):
            column.addStretch(1)
            row.addWidget(panel, 1)
        for cap in (self.daily, self.total):
            cap.is_set.clicked.connect(self._store_caps)
            cap.dollars.valueChanged.connect(self._store_caps)

    def _pin_panel(self) -> tuple[Panel, QVBoxLayout]:
        panel, column = _panel(
            tr("The teacher's PIN"),
            tr("It guards Settings, paid backends, deleting players or their stars, the results and this page."),
        )
        column.addWidget(self.state)
        column.addWidget(self.buttons)
        limits = tr(
            "It does not stop somebody who can change this computer's files. "
            "If you forget it, delete this file, and set the PIN and the caps again:"
        )
        path = QLineEdit(str(self._lock.path), readOnly=True)
        path.setAccessibleName(tr("The lock's file"))
        column.addWidget(label(limits, "dim", wrap=True))
        column.addWidget(path)
        return panel, column

    def _cap_panel(self) -> tuple[Panel, QVBoxLayout]:
        panel, column = _panel(
            tr("Spending cap"),
            tr("No paid job is sent if its price would pass a cap. Jobs still on their way count too."),
        )
        form = QGridLayout()
        for place, cap in enumerate((self.daily, self.total)):
            form.addWidget(cap.is_set, place, 0)
            form.addWidget(cap.dollars, place, 1)
        column.addLayout(form)
        column.addWidget(self.spent)
        column.addWidget(label(tr("Without a PIN, anybody here can lift a cap."), "dim", wrap=True))
        return panel, column

    def _booth_panel(self) -> tuple[Panel, QVBoxLayout]:
        panel, column = _panel(
            tr("A booth for visitors"),
            tr("Bots play until somebody steps up. Each visitor starts afresh, and leaves only a score behind."),
        )
        column.addWidget(button(tr("Restart as a booth"), self.booth_wanted.emit, "primary"))
        advice = tr("Quit it from the menu, with the PIN. The command quantumarcade --kiosk starts one too.")
        column.addWidget(label(advice, "dim", wrap=True))
        return panel, column

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _show(self) -> None:
        try:
            terms = self._lock.read()
            spent = self._budget.spent()
        except BadInput as error:
            self.state.setText(str(error))
            return
        self.state.setText(tr("A PIN is set.") if terms.pin else tr("No PIN is set."))
        change = Action("set", tr("Change it…") if terms.pin else tr("Set a PIN…"), self._ask, primary=not terms.pin)
        self.buttons.offer([change, Action("remove", tr("Remove it"), self._remove, enabled=bool(terms.pin))])
        self.daily.show(terms.daily_cap)
        self.total.show(terms.total_cap)
        self.spent.setText(
            tr("Spent today: {today}. In all: {total}.", today=Price(spent.today), total=Price(spent.in_all))
        )

    def _ask(self) -> None:
        NewPinQuestion(tr("Choose at least four digits or letters."), self._lock, self._show, self.window())

    def _remove(self) -> None:
        try:
            self._lock.remove_pin()
        except BadInput as error:
            self.state.setText(str(error))
        else:
            self._show()

    def _store_caps(self) -> None:
        try:
            self._lock.set_caps(self.daily.value, self.total.value)
        except BadInput as error:
            self._show()
            self.spent.setText(str(error))
