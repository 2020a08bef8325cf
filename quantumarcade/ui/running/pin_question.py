"""A sheet that takes a PIN."""

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from quantumarcade.errors import BadInput
from quantumarcade.storage.lock import Lock
from quantumarcade.text import tr
from quantumarcade.widgets.controls import button, label
from quantumarcade.widgets.popup import Popup
from quantumarcade.widgets.speech import announce


def _pin_field(name: str) -> QLineEdit:
    field = QLineEdit(maxLength=64, placeholderText=name)
    field.setEchoMode(QLineEdit.EchoMode.Password)
    field.setAccessibleName(name)
    return field


class PinQuestion(Popup):
    def __init__(
        self, why: str, check: Callable[[str], None], then: Callable[[], object], window: QWidget | None
    ) -> None:
        """`check` raises BadInput for a PIN that won't do."""
        super().__init__(tr("The teacher's PIN"), window)
        self._check = check
        self._then = then
        self.typed = _pin_field(tr("PIN"))
        self.problem = label(kind="problem", wrap=True)
        self.problem.setMinimumHeight(36)
        self.confirm = button(tr("Unlock"), self._confirm, "primary")
        self.cancel = button(tr("Cancel"), self.close)
        self.typed.returnPressed.connect(self.confirm.click)
        buttons = QHBoxLayout()
        buttons.addWidget(self.cancel, 1)
        buttons.addWidget(self.confirm, 1)
        self.column.addWidget(label(why, wrap=True))
        self.add_fields()
        self.column.addWidget(self.problem)
        self.column.addLayout(buttons)
        self.pop_up(440, self.typed)
        announce(self, why)

    def add_fields(self) -> None:
        self.column.addWidget(self.typed)

    def _confirm(self) -> None:
        try:
            self._check(self.typed.text())
        except BadInput as error:
            self.problem.setText(str(error))
            self.adjustSize()
            self.typed.selectAll()
            self.typed.setFocus()
            announce(self, str(error))
        else:
            self.close()
            self._then()


class NewPinQuestion(PinQuestion):
    def __init__(self, why: str, lock: Lock, then: Callable[[], object], window: QWidget | None) -> None:
        self._lock = lock
        self.again = _pin_field(tr("The same PIN again"))
        super().__init__(why, self._set, then, window)
        self.confirm.setText(tr("Set the PIN"))

    def add_fields(self) -> None:
        super().add_fields()
        self.column.addWidget(self.again)
        self.again.returnPressed.connect(self.confirm.click)
        self.typed.returnPressed.disconnect()
        self.typed.returnPressed.connect(self.again.setFocus)

    def _set(self, typed: str) -> None:
        if typed != self.again.text():
            self.again.clear()
            raise BadInput(tr("The two differ. Type the same PIN in both."))
        self._lock.set_pin(typed)
